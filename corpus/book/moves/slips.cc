#include "corpus/book/moves/slips.h"

#include <string>

#include "base/text.h"

namespace checkrook {
namespace {

constexpr size_t kMostMoveBytes = 120;

// The word at the cursor with a proofreader's slips put right: a letter for the figure 1 in "K-Bl"
// and "KR-KI", a capital for a file in "B-C5". Empty if it has none.
std::string WithoutSlips(const Cursor& text) {
  constexpr size_t kMostBytes = 12;
  size_t length = 0;
  while (length < kMostBytes && (IsAlphanumeric(text.Peek(length)) || text.Peek(length) == '-'))
    ++length;
  const std::string_view word = text.Rest().substr(0, length);
  const size_t dash = word.find('-');
  if (length < 4 || dash == std::string_view::npos) return "";
  if (word.back() == 'l' || word.back() == 'I') return Cat(word.substr(0, length - 1), '1');
  const char file = word[length - 2];
  const bool capital_file =
      dash + 3 == length && IsDigit(word.back()) && file >= 'A' && file <= 'H' && file != 'B';
  return capital_file ? Cat(word.substr(0, dash + 1), ToLower(file), word.back()) : "";
}

// The offset of the stray space in "Ra1- d1" or "Bf8-e 7"; 0 if there is none.
size_t StraySpaceIn(const Cursor& text) {
  constexpr size_t kMostBytesBefore = 4;
  const auto is_file = [](char c) { return c >= 'a' && c <= 'h'; };
  for (size_t dash = 1; dash <= kMostBytesBefore && IsAlphanumeric(text.Peek(dash - 1)); ++dash) {
    if (text.Peek(dash) != '-' || !IsDigit(text.Peek(dash + 3))) continue;
    if (IsSpace(text.Peek(dash + 1)) && is_file(text.Peek(dash + 2))) return dash + 1;
    if (is_file(text.Peek(dash + 1)) && text.Peek(dash + 2) == ' ') return dash + 2;
  }
  return 0;
}

}  // namespace

MoveText::MoveText(const Cursor& text)
    : text_(text), stray_space_(StraySpaceIn(text)), mended_(WithoutSlips(text)) {}

size_t MoveText::MoveLength(const Notation& notation, const Variety& variety,
                            MoveSpec& spec) const {
  if (stray_space_ != 0) {
    const std::string closed =
        std::string(text_.Rest().substr(0, kMostMoveBytes)).erase(stray_space_, 1);
    Cursor ahead(closed);
    const size_t length =
        TakeMove(notation, variety, ahead, spec) ? Trim(ahead.Since(Cursor(closed))).size() : 0;
    if (length > stray_space_) return length + 1;
  }
  if (IsUpper(text_.Peek()) && text_.Peek() <= 'H' && IsDigit(text_.Peek(1)) &&
      text_.Peek() != 'B') {
    // The capital of "C4 x d5" begins its line.
    const std::string small = Cat(ToLower(text_.Peek()), text_.Rest().substr(1, kMostMoveBytes));
    Cursor ahead(small);
    if (TakeMove(notation, variety, ahead, spec) && spec.from_rank != kAnyRank)
      return Trim(ahead.Since(Cursor(small))).size();
  }
  Cursor word(mended_);
  if (!mended_.empty() && TakeMove(notation, variety, word, spec) && word.AtEnd())
    return mended_.size();
  const Cursor start(text_.Rest().substr(0, kMostMoveBytes));
  Cursor ahead = start;
  const bool read = TakeMove(notation, variety, ahead, spec);
  return read && spec.form != Form::kNull ? Trim(ahead.Since(start)).size() : 0;
}

}  // namespace checkrook
