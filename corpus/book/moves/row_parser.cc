#include "corpus/book/moves/row_parser.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/language/glossary.h"
#include "corpus/language/sides.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kMostRowBytes = 260;
constexpr size_t kMostIllegibleBytes = 32;
constexpr size_t kFootnoteMarkBytes = 5;

// A cell ends at a wide gap, at a rule, or where the row's number is printed again.
size_t CellLength(std::string_view text, int number) {
  const size_t worn =
      text.starts_with(kWornMark) ? std::min(text.find(kWornEndMark), text.size()) : 0;
  if (worn > 0) return worn + CellLength(text.substr(worn), number);
  size_t length = std::min({text.find("   "), text.find('|'), text.size()});
  if (number != 0) {
    length = std::min({length, text.find(Cat(' ', number, ". ")), text.size()});
    // In "P to K 4. P to Q 4", the figure is a rank.
    if (length < text.size() && text[length] == ' ' && IsDigit(text[length + 1]) && length > 0 &&
        std::string_view("KQRBNt").find(text[length - 1]) != std::string_view::npos) {
      return CellLength(text, 0);
    }
  }
  return length;
}

void SkipRule(Cursor& text) {
  while (text.Take(' ') || text.Take('|') || text.Take(kBoldMark)) {
  }
}

// Passes the stops and bracketed remarks between two moves that no wide gap parts. A bracket that
// has a figure before a stop holds a variation, which is left to the reader of prose.
void SkipAsides(Cursor& text) {
  static const RE2 numbered(R"((?:^|\W)\d+ ?[.)])");
  while (true) {
    while (text.TakeAny({" ", ".", ",", ":", "*", "\x01", "'", "^"})) {
    }
    if (text.Peek() != '(' && text.Peek() != '{') return;
    const size_t close = text.Rest().find(text.Peek() == '(' ? ')' : '}');
    if (close == std::string_view::npos ||
        RE2::PartialMatch(re2::StringPiece(text.at(), close + 1), numbered))
      return;
    text.Skip(close + 1);
  }
}

bool TellsEnding(std::string_view cell) {
  static const Glossary anywhere{&Language::resigns, &Language::wins,  &Language::drawn,
                                 &Language::game,    &Language::white, &Language::black,
                                 &Language::to_move};
  static const Glossary first{&Language::mate, &Language::and_word, &Language::etcetera};
  return anywhere.OccursIn(cell) || first.FieldOpening(cell) != nullptr;
}

bool LooksLikeMove(std::string_view cell) {
  static const RE2 long_word(R"((?i)\b[a-z]{7})");
  return cell.size() >= 2 && cell.size() <= kMostIllegibleBytes && IsLetter(cell[0]) &&
         std::ranges::any_of(cell, [](char c) { return IsUpper(c) || IsDigit(c); }) &&
         !RE2::PartialMatch(std::string(cell), long_word) && !TellsEnding(cell);
}

// The "W." of "W. Steinitz v. A. Burn" labels no move.
bool IsAllNames(std::string_view cell) {
  static const Glossary joining{&Language::versus, &Language::particle};
  return std::ranges::none_of(Words(cell), [](std::string_view word) {
    return IsDigit(word[0]) ||
           (IsLower(word[0]) && !word.ends_with('.') && joining.FieldOfWhole(word) == nullptr);
  });
}

// The first word, up to a stop or a space.
std::string_view WordOpening(const Cursor& text) {
  return {text.at(), std::ranges::find_if(text.Rest(),
                                          [](char c) { return c == ' ' || c == '.' || c == ':'; })};
}

// One short word with a move's sign in it, such as "Kt-P".
bool IsMisprintedMove(std::string_view cell) {
  static const RE2 shape(R"([KQRBNP]\S{0,3}[-x][\w.]{1,5}[!?]*|\S{0,3}[-x][KQRBNP]\w{0,5}[!?]*)");
  return cell.size() < kMostIllegibleBytes && std::ranges::count_if(cell, IsLower) <= 3 &&
         RE2::FullMatch(std::string(cell), shape);
}

class RowParser {
 public:
  RowParser(std::string_view line, const MoveScanner& scanner)
      : line_(line), text_(line), scanner_(scanner) {}

  std::optional<Row> Parse(bool labelled) {
    while (text_.TakeAny({" ", "|", ":", "\x01"})) {
    }
    const char* start = text_.at();
    side_ = TakeSideLabel(labelled);
    row_.number = TakeMoveNumber(text_);
    if (row_.number != 0) SkipRule(text_);
    if (!side_) side_ = TakeSideLabel(labelled);
    row_.spaced = side_.has_value();
    if (!TakeCell(start, row_.number)) return std::nullopt;
    start = text_.at();
    Cursor ahead = text_;
    const int number = TakeMoveNumber(ahead);
    // Another number is a misprint of the pair's own, unless a pair of moves follows it.
    if (number != 0 && (number == row_.number || row_.number == 0 || IsLastCell(ahead)))
      text_ = ahead;
    row_.second_column = WidthOf(line_.substr(0, static_cast<size_t>(start - line_.data())));
    if (row_.number == 0 && row_.moves.empty()) row_.number = number;
    if (!text_.AtEnd() && !IsDigit(text_.Peek()) && !TakeCell(start, row_.number) &&
        !row_.moves.empty()) {
      row_.moves.back().remark = std::string_view(start, static_cast<size_t>(line_.end() - start));
    }
    if (row_.moves.empty()) return std::nullopt;
    if (row_.cells == 2 && first_cell_filled_) row_.moves.front().turn = Turn::kFirst;
    TakeRest();
    return std::move(row_);
  }

 private:
  bool IsLastCell(Cursor text) const {
    PrintedMove move;
    if (!row_.spaced || !scanner_.Take(text, move)) return false;
    SkipAsides(text);
    return text.AtEnd();
  }

  std::optional<Colour> TakeSideLabel(bool labelled) {
    Cursor ahead = text_;
    std::optional<Colour> side;
    if (ahead.TakeAny({"W. ", "W: "})) {
      side = kWhite;
    } else if (labelled && ahead.TakeAny({"B. ", "B: "})) {
      side = kBlack;
    } else if (ahead.Rest().size() < 48 && ahead.Rest().find(',') == std::string_view::npos &&
               ahead.Rest().find(';') == std::string_view::npos) {
      side = TakeSideName(ahead);
    }
    ahead.SkipSpaces();
    if (side) text_ = ahead;
    return side;
  }

  // "White. 1. P. to K. 4th".
  std::optional<Colour> TakeSideName(Cursor& text) const {
    constexpr size_t kShortestName = 3;
    const std::string_view word = WordOpening(text);
    if (word.size() < kShortestName || word[0] == kWornMark || std::ranges::any_of(word, IsDigit))
      return std::nullopt;
    const std::optional<Colour> side = SideNamed(word);
    text.Skip(word.size());
    if (!side || !text.TakeAny({". ", ": ", " "})) return std::nullopt;
    text.SkipSpaces();
    Cursor move = text;
    if ((TakeMoveNumber(move) == 0 && row_.number == 0) || !scanner_.Opens(move))
      return std::nullopt;
    return side;
  }

  // "12. P-K4    If 12. PxP".
  void SkipSupposition(int number) {
    static const Glossary supposes{&Language::if_word};
    Cursor ahead = text_;
    const std::string_view word = WordOpening(ahead);
    ahead.Skip(word.size());
    if (number != 0 && ahead.Take(' ') && TakeMoveNumber(ahead) == number &&
        supposes.FieldOfWhole(word) != nullptr)
      text_ = ahead;
  }

  bool TakeCell(const char* start, int number) {
    if (row_.cells == 1) SkipSupposition(number);
    if (const Cursor gap = text_; TakeGap(text_)) {
      row_.spaced |= text_.Since(gap).ends_with("   ");
      ++row_.cells;
      SkipRule(text_);
      return true;
    }
    PrintedMove move{
        .number = number, .turn = row_.cells == 0 ? Turn::kUnknown : Turn::kSecond, .in_row = true};
    const size_t length = CellLength(text_.Rest(), row_.cells == 0 ? number : 0);
    const bool bounded = length < text_.Rest().size();
    Cursor cell(text_.Rest().substr(0, length));
    if (!scanner_.Take(cell, move)) {
      const bool expected =
          side_ || (number != 0 && (bounded || row_.spaced || IsMisprintedMove(Trim(cell.Rest()))));
      const bool move_like =
          side_ ? !IsInCapitals(cell.Rest()) && Words(cell.Rest()).size() > 2 &&
                      !IsAllNames(cell.Rest())
                : LooksLikeMove(Trim(cell.Rest())) || IsMisprintedMove(Trim(cell.Rest()));
      if (!expected || !move_like) return false;
      move.written = {.spec = {.form = Form::kIllegible}, .printed = Trim(cell.Rest())};
      cell.Skip(cell.Rest().size());
    }
    move.written.spec.side = side_;
    move.begin = static_cast<size_t>(start - line_.data());
    move.end = static_cast<size_t>(cell.at() - line_.data());
    Cursor after = cell;
    SkipAsides(after);
    Cursor numbered = after;
    TakeMoveNumber(numbered);
    // With no wide gap, the next cell begins where a move does.
    const bool next_move =
        !side_ && (scanner_.Opens(numbered) || TakeGap(numbered) ||
                   (row_.cells == 0 && number != 0 && IsMisprintedMove(Trim(after.Rest()))));
    const std::string_view aside = Trim(next_move ? after.Since(cell) : cell.Rest());
    if (!next_move || Words(aside).size() > 1 || aside.size() > kFootnoteMarkBytes)
      move.remark = aside;
    row_.spaced |= row_.cells == 0 && (next_move ? after.Since(cell).ends_with("  ") : bounded);
    text_.Skip(next_move ? static_cast<size_t>(after.at() - text_.at()) : length);
    SkipRule(text_);
    first_cell_filled_ |= row_.cells == 0;
    ++row_.cells;
    row_.moves.push_back(std::move(move));
    return true;
  }

  void TakeRest() {
    Cursor ahead = text_;
    TakeMoveNumber(ahead);
    SkipRule(ahead);
    TakeGap(ahead);
    if (scanner_.Opens(ahead)) row_.rest = text_.Rest();
  }

  std::string_view line_;
  Cursor text_;
  const MoveScanner& scanner_;
  Row row_;
  std::optional<Colour> side_;
  bool first_cell_filled_ = false;
};

}  // namespace

std::optional<Row> ParseRow(std::string_view line, const MoveScanner& scanner, bool labelled) {
  if (line.size() > kMostRowBytes || IsBlank(line) || scanner.IsInterrupted()) return std::nullopt;
  return RowParser(line, scanner).Parse(labelled);
}

}  // namespace checkrook
