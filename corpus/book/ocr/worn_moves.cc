#include "corpus/book/ocr/worn_moves.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/shared_work.h"
#include "base/text.h"
#include "corpus/book/ocr/glyphs.h"
#include "corpus/book/ocr/line_parser.h"
#include "corpus/book/ocr/move_numbers.h"
#include "corpus/language/glossary.h"

namespace checkrook::ocr {
namespace {

constexpr size_t kSoundMoveReach =
    240;  // Damage is looked for only so near a sound move, in bytes.
constexpr size_t kWordsOfMove = 7;
constexpr int kMostPlainDamage = 110;
constexpr int kMostFaintDamage = 190;

bool HasSigns(std::string_view text) {
  return std::ranges::any_of(text, [](char c) {
    return IsAlphanumeric(c) || (static_cast<uint8_t>(c) >= 0xC3 && static_cast<uint8_t>(c) < 0xE0);
  });
}

// Of what stands before a sound number: "l 7" may be 17, but "If 7" is not.
bool IsPartOfNumber(std::string_view before) {
  return HasSigns(before) &&
         !(IsSpace(before.back()) && std::ranges::count_if(before, IsLetter) > 1);
}

bool IsWordBeforeMove(std::string_view number) {
  static const Glossary words{&Language::if_word, &Language::or_word};
  return number.size() > 1 && std::ranges::all_of(number, IsLetter) &&
         words.OccursIn(number, &kEnglish);
}

bool EndsInNumberOfLine(std::string_view text) {
  return std::ranges::none_of(text.substr(text.rfind('\n')), IsLetter);
}

// The number and stop with which a text begins; 0 if it has none.
int NumberOfRow(std::string_view text) {
  const size_t stop = text.substr(0, 4).find('.');
  return stop == std::string_view::npos
             ? 0
             : static_cast<int>(ParseInteger(text.substr(0, stop)).value_or(0));
}

// The first of some ordered stretches that ends after an offset.
template <class Stretch>
auto FirstEndingAfter(std::span<const Stretch> stretches, size_t offset) {
  return std::ranges::upper_bound(stretches, offset, {}, &Stretch::end);
}

// The stretches that hold a word which is neither prose nor all part of a sound move. None runs on
// from one row of a table into the next.
class WindowFinder {
 public:
  WindowFinder(const BookText& text, std::span<const MoveToken> tokens, const Script& script)
      : text_(text), tokens_(tokens), script_(script) {}

  std::vector<Passage> FindAll() {
    const std::string_view all = text_.all();
    int row = 0;
    for (size_t begin = 0, end = 0; begin < all.size(); begin = end) {
      while (begin < all.size() && IsSpace(all[begin])) ++begin;
      const auto line_ends = std::ranges::count(text_.Between(end, begin), '\n');
      if (line_ends > 0) {
        const int above = std::exchange(row, NumberOfRow(all.substr(begin)));
        if (line_ends > 1 || (above != 0 && row == above + 1)) EndStretch();
      }
      for (end = begin; end < all.size() && !IsSpace(all[end]);) ++end;
      AddWord({begin, end});
    }
    EndStretch();
    return std::move(windows_);
  }

 private:
  void AddWord(Passage word) {
    const auto token = FirstEndingAfter(tokens_, word.begin);
    const size_t since = token == tokens_.begin() ? SIZE_MAX : word.begin - token[-1].end;
    if (since > kSoundMoveReach &&
        (token == tokens_.end() || token->begin > word.end + kSoundMoveReach))
      return EndStretch();
    std::string stray;
    size_t from = word.begin;
    for (auto inside = token; inside != tokens_.end() && inside->begin < word.end; ++inside) {
      stray += text_.Between(from, inside->begin);
      from = inside->end;
    }
    if (from == word.begin && IsProseWord(text_.Between(word.begin, word.end), script_))
      return EndStretch();
    stray += text_.Between(from, word.end);
    const bool in_lower_case = std::ranges::all_of(stray, IsLower);
    const bool after_sign = from != word.begin || since <= 2 ||
                            (!strays_.empty() && strays_.back() + 1 == stretch_.size());
    // A speck inside a word parts a move as well as a letter does.
    const bool inside =
        from != word.begin && stray.find_first_not_of(".,;:()[]!?") != std::string::npos;
    if ((HasSigns(stray) && (!in_lower_case || after_sign)) || inside)
      strays_.push_back(stretch_.size());
    stretch_.push_back(word);
  }

  // Prose names men and squares too, but with no number or move beside them, and not on a line of
  // their own.
  bool MayHoldScore() const {
    const Passage whole{stretch_.front().begin, stretch_.back().end};
    const auto token = FirstEndingAfter(tokens_, whole.begin);
    const std::string_view all = text_.all();
    return (token != tokens_.end() && token->begin < whole.end) ||
           text_.Between(whole.begin, whole.end).size() >=
               Trim(text_.Line(text_.IndexAt(whole.begin))).size() ||
           std::ranges::any_of(stretch_, [all](Passage word) { return IsDigit(all[word.begin]); });
  }

  // A window reaches a move's length to either side, and cuts no sound move in two.
  void EndStretch() {
    if (!strays_.empty() && !MayHoldScore()) strays_.clear();
    for (const size_t stray : strays_) {
      Passage window{stretch_[stray - std::min(stray, kWordsOfMove)].begin,
                     stretch_[std::min(stretch_.size() - 1, stray + kWordsOfMove)].end};
      for (const size_t edge : {window.begin, window.end}) {
        const auto token = FirstEndingAfter(tokens_, edge);
        if (token == tokens_.end() || token->begin >= edge) continue;
        window = {std::min(window.begin, token->begin), std::max(window.end, token->end)};
      }
      if (!windows_.empty() && window.begin <= windows_.back().end) {
        windows_.back().end = std::max(windows_.back().end, window.end);
      } else {
        windows_.push_back(window);
      }
    }
    stretch_.clear();
    strays_.clear();
  }

  const BookText& text_;
  std::span<const MoveToken> tokens_;
  const Script& script_;
  std::vector<Passage> stretch_;  // Words, with no prose among them.
  std::vector<size_t> strays_;    // Indexes into that.
  std::vector<Passage> windows_;
};

// A move as the grammars or the likenesses have it.
struct Proof {
  Passage number;  // Empty if it has none.
  Passage move;
  size_t end = 0;
  int sound_number = 0;  // What a grammar read there.
  bool worn = false;
  bool overrules = false;  // A grammar read a part of it as a move.
  bool faint = false;

  size_t begin() const { return numbered() ? number.begin : move.begin; }
  bool numbered() const { return number.end > number.begin; }
};

Proof ProofOf(const MoveToken& token) {
  return {.number = token.number == 0 ? Passage() : Passage{token.begin, token.move.begin},
          .move = token.move,
          .end = token.end,
          .sound_number = token.number};
}

class Proofreader {
 public:
  Proofreader(const BookText& text, const MoveScanner& scanner, std::span<const MoveToken> tokens,
              BookWear& wear)
      : text_(text), scanner_(scanner), tokens_(tokens), wear_(wear), parser_(wear.confusions()) {}

  void Read(std::span<const Passage> windows, const ReadOptions& options) {
    ShareMaking(
        options.pool, windows.size(),
        [&](size_t i) {
          return options.IsInterrupted() ? ParsedLine() : parser_.Parse(TextOf(windows[i]));
        },
        [this](size_t /*i*/, const ParsedLine& parsed) {
          for (size_t i = 0; i < parsed.cells.size(); ++i)
            AddCell(parsed.cells[i], parsed.extents[i]);
        });
  }

  std::vector<TextEdit> Finish() {
    AddTokensUpTo(SIZE_MAX);
    DropStrays();
    const auto is_plain = [this](const Proof& proof) {
      return (proof.worn && !proof.faint) ||
             (proof.numbered() && proof.sound_number == 0 && IsMisreadNumber(proof));
    };
    wear_.SetShare(static_cast<size_t>(std::ranges::count_if(proofs_, is_plain)), proofs_.size());
    std::vector<std::string> numerals;
    for (const Proof& proof : proofs_) {
      if (!proof.numbered()) continue;
      std::string glyphs = GlyphsOf(TextOf(proof.number)).text;
      while (glyphs.size() > 1 && !IsAlphanumeric(glyphs.back())) glyphs.pop_back();
      numerals.push_back(proof.sound_number != 0 ? Cat(proof.sound_number) : glyphs);
    }
    const std::vector<CellNumber> numbers = SettleNumerals(numerals, wear_.likenesses());
    std::vector<TextEdit> edits;
    auto number = numbers.begin();
    for (const Proof& proof : proofs_) {
      if (proof.numbered()) MendNumber(proof, *number++, edits);
      if (!proof.worn || (!wear_.IsWorn() && (proof.overrules || proof.faint || !proof.numbered() ||
                                              std::ranges::none_of(TextOf(proof.move), IsLetter))))
        continue;
      edits.push_back({proof.move.begin, proof.move.end,
                       Cat(kWornMark, Squeezed(TextOf(proof.move)), kWornEndMark)});
    }
    return edits;
  }

 private:
  std::string_view TextOf(Passage passage) const {
    return text_.Between(passage.begin, passage.end);
  }
  Passage PassageOf(std::string_view part) const {
    return part.empty() ? Passage()
                        : Passage{text_.OffsetOf(part.begin()), text_.OffsetOf(part.end())};
  }

  void AddTokensUpTo(size_t offset) {
    for (; next_ < tokens_.size() && tokens_[next_].move.end <= offset; ++next_)
      Add(ProofOf(tokens_[next_]));
  }

  // What the move before has taken is no part of this one's number.
  void Add(Proof proof) {
    if (!proofs_.empty() && proof.begin() < proofs_.back().move.end) {
      proof.number = {std::min(proofs_.back().move.end, proof.number.end), proof.number.end};
      proof.sound_number = 0;
      if (!HasSigns(TextOf(proof.number))) proof.number = {};
    }
    if (proofs_.empty() || proof.move.begin >= proofs_.back().move.end) proofs_.push_back(proof);
  }

  // The likenesses know fewer forms than the grammars, so a cell may add to a sound move, and never
  // take from one.
  void AddCell(const Cell& cell, const CellExtent& extent) {
    Proof proof{.number = PassageOf(extent.number),
                .move = PassageOf(extent.move),
                .end = PassageOf(extent.whole).end,
                .worn = true,
                .faint = cell.damage > kMostPlainDamage};
    if (proof.move.end == 0 || cell.damage > kMostFaintDamage) return;
    // "to", "by" and "is" are like numbers, and "1788" is like a number and a square.
    if ((std::ranges::all_of(extent.number, IsLower) && !OpensLine(proof.number.begin)) ||
        IsWordBeforeMove(extent.number))
      proof.number = {};
    if (proof.number.end == proof.move.begin && std::ranges::none_of(extent.move, IsLetter)) return;
    if (extent.whole.find_first_not_of("IVX.") == std::string_view::npos) return;
    AddTokensUpTo(proof.move.begin);
    size_t after = next_;
    while (after < tokens_.size() && tokens_[after].move.begin < proof.move.end) ++after;
    if (after == next_) {
      Cursor move(extent.move);
      PrintedMove sound;
      proof.worn = !scanner_.Take(move, sound) || !move.AtEnd();
      if (EndsInMisreadStop(proof)) {
        proof.end = ++proof.move.end;
        proof.worn = true;
      }
      if (IsWhole(proof) && (proof.worn || proof.numbered())) Add(proof);
      return;
    }
    const MoveToken& first = tokens_[next_];
    const MoveToken& last = tokens_[after - 1];
    if (HasSigns(text_.Between(first.move.begin, proof.move.begin))) return;
    const std::string_view rest = text_.Between(last.end, proof.move.end);
    const bool adds = after > next_ + 1 ||
                      HasSigns(text_.Between(proof.move.begin, first.move.begin)) ||
                      (HasSigns(rest) &&
                       (rest.find('\n') == std::string_view::npos ||
                        (first.descriptive && !EndsInNumberOfLine(rest))) &&
                       !(rest.starts_with(", ") && rest.find('h') == std::string_view::npos));
    proof.overrules = adds && (first.number == 0 || proof.move.begin > first.begin) &&
                      !HasSigns(text_.Between(proof.end, last.move.end)) && IsWhole(proof);
    if (!proof.overrules) {
      proof.move = first.move;
      proof.end = first.end;
      proof.worn = proof.faint = false;
      proof.number.end = std::min(proof.number.end, first.move.begin);
      after = next_ + 1;
    }
    if (first.number != 0 && proof.move.begin >= first.move.begin &&
        !(proof.numbered() && IsPartOfNumber(text_.Between(proof.number.begin, first.begin)))) {
      proof.number = {first.begin, first.move.begin};
      proof.sound_number = first.number;
    }
    next_ = after;
    Add(proof);
  }

  bool IsMisreadNumber(const Proof& proof) const {
    const std::string_view printed = TextOf(proof.number);
    const bool roman = printed.find_first_not_of("IVX") == printed.find('.');
    return !roman && OpensLine(proof.number.begin) && std::ranges::any_of(printed, IsLetter) &&
           !printed.starts_with("W.") && !printed.starts_with("B.") &&
           printed.find_first_of("()") == std::string_view::npos;
  }

  bool OpensLine(size_t offset) const {
    return !HasSigns(text_.Between(text_.StartOf(text_.IndexAt(offset)), offset));
  }

  // "23. R-B2c".
  bool EndsInMisreadStop(const Proof& proof) const {
    const std::string_view tail = text_.Between(proof.move.end - 1, proof.move.end + 2);
    return proof.numbered() && tail.size() == 3 && IsDigit(tail[0]) && IsLower(tail[1]) &&
           IsSpace(tail[2]);
  }

  // Whether it neither begins nor ends inside a word.
  bool IsWhole(const Proof& proof) const {
    const std::string_view all = text_.all();
    return !IsLower(all[proof.end]) && (proof.begin() == 0 || !IsLower(all[proof.begin() - 1]));
  }

  // A damaged move is believed only in a line of play: with a number, or next to another move.
  void DropStrays() {
    const auto adjoin = [this](size_t i) {
      if (i == 0 || i >= proofs_.size()) return false;
      const std::string_view between = text_.Between(proofs_[i - 1].end, proofs_[i].begin());
      return between.size() < kSoundMoveReach &&
             std::ranges::count_if(between, IsAlphanumeric) <= 1;
    };
    std::vector<Proof> kept;
    for (size_t i = 0; i < proofs_.size(); ++i) {
      const Proof& proof = proofs_[i];
      const bool has_figure = std::ranges::any_of(TextOf(proof.number), IsDigit);
      const bool follows = adjoin(i) && (proof.numbered() || proofs_[i - 1].numbered());
      const bool precedes = adjoin(i + 1) && (proof.numbered() || proofs_[i + 1].numbered()) &&
                            (proof.numbered() || adjoin(i) || OpensLine(proof.begin()));
      const int signs = (has_figure ? 1 : 0) + (follows ? 1 : 0) + (precedes ? 1 : 0);
      const bool slight =
          proof.faint ||
          std::ranges::none_of(TextOf(proof.move),
                               [](char c) { return IsUpper(c) || IsDigit(c) || c == 'x'; }) ||
          std::ranges::none_of(TextOf(proof.move), IsLetter);
      // "No. 2. Mate in two" has a number, and is no move.
      const bool is_word = !follows && !precedes &&
                           std::ranges::none_of(TextOf(proof.move), IsDigit) &&
                           !OpensLine(proof.begin());
      if (!proof.worn || (signs >= (slight ? 2 : 1) && !is_word)) kept.push_back(proof);
    }
    proofs_ = std::move(kept);
  }

  void MendNumber(const Proof& proof, const CellNumber& number,
                  std::vector<TextEdit>& edits) const {
    const int value = number.own->nearest;
    const std::string_view printed = Trim(TextOf(proof.number));
    const bool has_figure = std::ranges::any_of(printed, IsDigit);
    // "If" and "W." are like numbers too.
    const bool is_word =
        !has_figure &&
        (!wear_.IsWorn() || printed == "W." || (printed == "B." && !wear_.IsMuchWorn()) ||
         (printed.size() > 1 && IsLetter(printed.back()) && !OpensLine(proof.number.begin)));
    if (is_word || printed.find_first_of(wear_.IsWorn() ? "\n" : "\n ") != std::string_view::npos ||
        HasSigns(text_.Between(proof.number.end, proof.move.begin)))
      return;
    Cursor read(text_.Between(proof.number.begin, proof.move.begin));
    const int sound = TakeMoveNumber(read);
    TakeGap(read);
    if (sound != 0 && read.AtEnd() ? value == sound || !number.firm || !wear_.IsWorn()
                                   : !number.firm && !(has_figure && wear_.IsWorn()))
      return;
    const std::string_view before = text_.Between(proof.number.begin, proof.move.begin);
    const bool opened = proof.number.begin > 0 && text_.all()[proof.number.begin - 1] == '(';
    const bool closed = before.find(')') != std::string_view::npos ||
                        (opened && before.find('.') == std::string::npos);
    const bool skips = std::ranges::count(before, '.') > 2 || before.find("…") != std::string::npos;
    const size_t end = proof.number.begin + Trim(before).size();
    edits.push_back({proof.number.begin, end,
                     Cat(printed.starts_with('(') ? "(" : "", value, closed ? ")" : ".",
                         skips ? " ..." : "", end == proof.move.begin ? " " : "")});
  }

  const BookText& text_;
  const MoveScanner& scanner_;
  std::span<const MoveToken> tokens_;
  BookWear& wear_;
  LineParser parser_;
  std::vector<Proof> proofs_;
  size_t next_ = 0;  // The first token that is not yet among them.
};

}  // namespace

std::vector<TextEdit> MarkWornMoves(const BookText& text, const MoveScanner& scanner,
                                    std::span<const MoveToken> tokens,
                                    std::span<const Passage> unread, BookWear& wear,
                                    const ReadOptions& options) {
  if (!wear.script()) return {};
  std::vector<Passage> windows = WindowFinder(text, tokens, *wear.script()).FindAll();
  std::erase_if(windows, [unread](Passage window) {
    const auto passage = FirstEndingAfter(unread, window.begin);
    return passage != unread.end() && passage->begin < window.end;
  });
  if (windows.empty()) return {};
  Proofreader proofreader(text, scanner, tokens, wear);
  proofreader.Read(windows, options);
  if (options.IsInterrupted()) return {};
  return proofreader.Finish();
}

}  // namespace checkrook::ocr
