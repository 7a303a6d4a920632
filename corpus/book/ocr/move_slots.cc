#include "corpus/book/ocr/move_slots.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include "base/text.h"

namespace checkrook::ocr {
namespace {

constexpr size_t kMostSlotBytes = 9;
constexpr int kMostSlotDamage = 110;

// The words between one move's number and the next's.
struct NumberedSlots {
  int number = 0;
  std::vector<std::string_view> words;  // No more than three.
};

std::vector<NumberedSlots> NumberedSlotsOf(std::string_view text) {
  std::vector<NumberedSlots> pairs;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    for (end = begin; end < text.size() && !IsSpace(text[end]);) ++end;
    Cursor word(text.substr(begin, end - begin));
    Cursor after = word;
    if (const int number = IsDigit(word.Peek()) ? TakeMoveNumber(after) : 0;
        number != 0 && (after.AtEnd() || after.Since(word).ends_with('.'))) {
      pairs.push_back({number});
      word = after;
    }
    if (!word.AtEnd() && !pairs.empty() && pairs.back().words.size() < 3)
      pairs.back().words.push_back(word.Rest());
  }
  return pairs;
}

class SlotFiller {
 public:
  SlotFiller(const BookText& text, const MoveScanner& scanner, BookWear& wear)
      : text_(text), scanner_(scanner), wear_(wear), pairs_(NumberedSlotsOf(text.all())) {}

  std::vector<TextEdit> FillAll() {
    for (size_t i = 0; i + 1 < pairs_.size(); ++i) {
      const std::vector<std::string_view>& words = pairs_[i].words;
      if (!GoesOn(i)) continue;
      if (words.size() == 1 && (!SpecOf(words[0]) || HasShortMoves(i - 1) || HasShortMoves(i + 1)))
        Part(words[0]);
      if (words.size() != 2 || !(GoesOn(i - 1) || GoesOn(i + 1))) continue;
      const bool first_sound = SpecOf(words[0]).has_value();
      if (first_sound != SpecOf(words[1]).has_value()) Mark(words[first_sound ? 1 : 0]);
    }
    return std::move(edits_);
  }

 private:
  bool GoesOn(size_t i) const {
    return i < pairs_.size() - 1 && pairs_[i].words.size() < 3 &&
           pairs_[i + 1].number == pairs_[i].number + 1;
  }

  // If the word is a move, with no more than stops after it.
  std::optional<MoveSpec> SpecOf(std::string_view word) const {
    Cursor text(word);
    PrintedMove move;
    const bool whole =
        scanner_.Take(text, move) && std::ranges::none_of(text.Rest(), IsAlphanumeric);
    return whole ? std::optional(move.written.spec) : std::nullopt;
  }

  // In such a book, "e4e5" is not one move.
  bool HasShortMoves(size_t i) const {
    return i < pairs_.size() && pairs_[i].words.size() == 2 &&
           std::ranges::all_of(pairs_[i].words, [this](std::string_view word) {
             const std::optional<MoveSpec> spec = SpecOf(word);
             return spec && spec->from_rank == kAnyRank;
           });
  }

  void Part(std::string_view word) {
    for (size_t at = 2; at + 2 <= word.size() && word.size() <= 2 * kMostSlotBytes; ++at) {
      if (IsLetter(word[at - 1]) || !IsLetter(word[at]) || !SpecOf(word.substr(0, at)) ||
          !SpecOf(word.substr(at)))
        continue;
      const size_t offset = text_.OffsetOf(word.data()) + at;
      edits_.push_back({offset, offset, " "});
      return;
    }
  }

  void Mark(std::string_view word) {
    if (word.size() < 2 || word.size() > kMostSlotBytes || word.starts_with("..") ||
        std::ranges::any_of(word, [](char c) { return static_cast<uint8_t>(c) < ' '; }) ||
        word.find_first_of("(){}[]") != std::string_view::npos ||
        std::ranges::none_of(word, IsLetter) || wear_.LikenessOf(word).cost > kMostSlotDamage)
      return;
    const size_t offset = text_.OffsetOf(word.data());
    edits_.push_back({offset, offset + word.size(), Cat(kWornMark, word, kWornEndMark)});
  }

  const BookText& text_;
  const MoveScanner& scanner_;
  BookWear& wear_;
  std::vector<NumberedSlots> pairs_;
  std::vector<TextEdit> edits_;
};

}  // namespace

std::vector<TextEdit> FillMoveSlots(const BookText& text, const MoveScanner& scanner,
                                    BookWear& wear) {
  return SlotFiller(text, scanner, wear).FillAll();
}

}  // namespace checkrook::ocr
