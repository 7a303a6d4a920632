#include "corpus/book/rows.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/book/headings.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kMostRowBytes = 260;
constexpr size_t kMostIllegibleBytes = 32;
constexpr size_t kMostRemarkBytes = 36;
constexpr size_t kProseWidth = 48;  // A line at least so wide may be a paragraph's.
constexpr size_t kNeighbourReach = 6;

// A cell ends at a wide gap, at a rule, or where the row's number is printed again.
size_t CellLength(std::string_view text, int number) {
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

// Passes the stops and short bracketed remarks between two moves that no wide gap parts.
void SkipAsides(Cursor& text) {
  while (true) {
    while (text.TakeAny({" ", ".", ",", ":", "*", "\x01"})) {
    }
    Cursor numbered = text;
    const size_t close = text.Rest().substr(0, 16).find(')');
    if (text.Peek() != '(' || close == std::string_view::npos || TakeMoveNumber(numbered) != 0)
      return;
    text.Skip(close + 1);
  }
}

bool LooksLikeMove(std::string_view cell) {
  static const RE2 ending(
      R"((?i)resign|\bwins?\b|\bwon\b|draw|\bmates? in\b|^mates?\b|^and\b|\bgame\b|abandon|white|black|^etc|^&c|\b[a-z]{7}|^[01½]\W+[01½])");
  return cell.size() >= 2 && cell.size() <= kMostIllegibleBytes && IsLetter(cell[0]) &&
         std::ranges::any_of(cell, [](char c) { return IsUpper(c) || IsDigit(c); }) &&
         !RE2::PartialMatch(std::string(cell), ending);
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
    const bool in_full =
        ahead.Rest().size() < 48 && ahead.Rest().find_first_of(",;") == std::string_view::npos;
    const bool white = ahead.TakeAny({"W. ", "W: "}) || (in_full && TakeSideName(ahead, "White"));
    if (!white && !(labelled && ahead.TakeAny({"B. ", "B: "})) &&
        !(in_full && TakeSideName(ahead, "Black")))
      return std::nullopt;
    ahead.SkipSpaces();
    text_ = ahead;
    return white ? kWhite : kBlack;
  }

  // "White. 1. P. to K. 4th".
  bool TakeSideName(Cursor& text, std::string_view name) const {
    Cursor ahead = text;
    if (!ahead.Take(name) || !ahead.TakeAny({". ", ": ", " "})) return false;
    ahead.SkipSpaces();
    Cursor move = ahead;
    if ((TakeMoveNumber(move) == 0 && row_.number == 0) || !scanner_.Opens(move)) return false;
    text = ahead;
    return true;
  }

  bool TakeCell(const char* start, int number) {
    if (Cursor ahead = text_;
        row_.cells == 1 && ahead.Take("If ") && TakeMoveNumber(ahead) == number)
      text_ = ahead;
    if (TakeGap(text_)) {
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
      const bool expected = side_ || (number != 0 && (bounded || row_.spaced));
      const bool move_like = side_ ? !IsInCapitals(cell.Rest()) && Words(cell.Rest()).size() > 2
                                   : LooksLikeMove(Trim(cell.Rest()));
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
    const bool next_move = !side_ && (scanner_.Opens(numbered) || TakeGap(numbered));
    if (!next_move) move.remark = Trim(cell.Rest());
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

// Whether the words after a move are such as end a line of play, rather than go on with a sentence.
bool EndsLine(std::string_view remark) {
  static const RE2 closing(
      R"(^[^a-z]*(?:$|[A-Z(&]|(?:and|with|wins?|winning|etc|mates?|resigns|or|draws?|best)\b))");
  return RE2::PartialMatch(std::string(remark), closing);
}

bool IsLegible(const PrintedMove& move) { return move.written.spec.form != Form::kIllegible; }

bool HoldsNumberedMove(std::string_view remark, const MoveScanner& scanner) {
  for (size_t at = 0; at < remark.size(); ++at) {
    Cursor text(remark.substr(at));
    if (at > 0 && IsAlphanumeric(remark[at - 1])) continue;
    if (TakeMoveNumber(text) != 0 && (TakeGap(text) || text.AtEnd() || scanner.Opens(text)))
      return true;
  }
  return false;
}

class RowFinder {
 public:
  RowFinder(const BookText& text, const std::vector<const MoveScanner*>& scanners)
      : text_(text), scanners_(scanners), rows_(text.lines().size()) {}

  std::vector<std::optional<Row>> FindAll() {
    for (size_t index = 0; index < rows_.size(); ++index) {
      const auto opens_white = [&](size_t i) { return Trim(text_.Line(i)).starts_with("W. "); };
      const bool labelled = opens_white(index - 1) || opens_white(index + 1) ||
                            opens_white(index - 2) || opens_white(index + 2) ||
                            NumberAloneAt(index - 1) != 0;
      std::optional<Row> row = ParseRow(text_.Line(index), *scanners_[index], labelled);
      if (row && StandsApart(*row, index)) rows_[index] = std::move(row);
    }
    for (size_t index = 0; index < rows_.size(); ++index) {
      std::optional<Row>& row = rows_[index];
      if (row && !std::ranges::all_of(row->moves, IsLegible) && !IsAmongMoves(index)) row.reset();
    }
    DropLists();
    for (size_t index = 0; index < rows_.size(); ++index) {
      if (rows_[index]) Complete(*rows_[index], index);
    }
    return std::move(rows_);
  }

 private:
  int NumberAloneAt(size_t index) const {
    Cursor line(Trim(text_.Line(index)));
    const int number = TakeMoveNumber(line);
    return line.AtEnd() ? number : 0;
  }

  bool StandsApart(const Row& row, size_t index) const {
    const std::string_view line = text_.Line(index);
    const std::string_view above = text_.Line(index - 1);
    const std::string_view below = text_.Line(index + 1);
    const std::string_view remark = row.moves.back().remark;
    if (row.moves[0].written.spec.side) return true;
    if (!row.rest.empty() || (!row.spaced && HoldsNumberedMove(remark, *scanners_[index])))
      return false;
    if (row.spaced && row.cells == 2 && row.number != 0) return true;
    if (remark.size() > (row.number == 0 ? 2 : kMostRemarkBytes) || remark.starts_with(';'))
      return false;
    const bool after_row = index > 0 && rows_[index - 1];
    if (row.cells == 1 && !row.spaced && !after_row && !EndsLine(remark)) return false;
    // The words of a cell may wrap, and name a move.
    const bool wraps = after_row ? rows_[index - 1]->cells == 2 && rows_[index - 1]->number != 0
                                 : IndentOf(above) > 3 && !IsBlank(above) && !HeadsColumns(above);
    if (row.number == 0 && row.cells == 1 && wraps && NumberAloneAt(index - 1) == 0) return false;
    const bool opens = after_row || IsBlank(above) || IndentOf(line) > IndentOf(above) + 3 ||
                       WidthOf(Squeezed(above)) < kProseWidth / 2 || Trim(above).ends_with(':') ||
                       Trim(above).ends_with("--");
    const bool runs_on = WidthOf(line) >= kProseWidth && !IsBlank(below) && !row.spaced &&
                         !after_row && !IsDigit(Trim(below)[0]);
    return opens && !runs_on && (row.number != 0 || row.spaced || after_row || IndentOf(line) > 3);
  }

  // Whether a row with a neighbouring number is near, which this one's illegible cell does not
  // doubt.
  bool IsAmongMoves(size_t index) const {
    const Row& row = *rows_[index];
    if (row.moves[0].written.spec.side ||
        (row.moves.size() == 2 && std::ranges::any_of(row.moves, IsLegible)))
      return true;
    for (size_t near = index - std::min(index, kNeighbourReach);
         near < std::min(rows_.size(), index + kNeighbourReach); ++near) {
      if (rows_[near] && near != index && std::abs(rows_[near]->number - row.number) <= 1 &&
          std::ranges::all_of(rows_[near]->moves, IsLegible)) {
        return true;
      }
    }
    return false;
  }

  // Rows numbered 1, 2, 3 with a move each are a list of choices, or one side's moves.
  void DropLists() {
    constexpr size_t kLeastListRows = 3;
    for (size_t first = 0, end = 0; first < rows_.size(); first = std::max(end, first + 1)) {
      for (end = first;
           end < rows_.size() && rows_[end] && rows_[end]->cells == 1 && rows_[end]->number != 0 &&
           rows_[end]->number == rows_[first]->number + static_cast<int>(end - first);) {
        ++end;
      }
      for (size_t index = first; end - first >= kLeastListRows && index < end; ++index)
        rows_[index]->moves.clear();
    }
  }

  size_t ColumnOf(const PrintedMove& move, size_t index) const {
    return WidthOf(
        text_.Between(text_.StartOf(index), text_.OffsetOf(move.written.printed.data())));
  }

  // A move alone in its row may show whose it is by its column, or by the number above it.
  void Complete(Row& row, size_t index) {
    for (PrintedMove& move : row.moves) {
      move.begin += text_.StartOf(index);
      move.end += text_.StartOf(index);
    }
    if (row.cells != 1 || row.moves.empty()) return;
    PrintedMove& move = row.moves[0];
    if (move.number == 0) {
      move.number = NumberAloneAt(index - (IsBlank(text_.Line(index - 1)) ? 2 : 1));
      if (move.number != 0) move.turn = Turn::kFirst;
    }
    if (move.written.spec.side || move.turn != Turn::kUnknown) return;
    for (size_t step = 1; step <= kNeighbourReach * 4; ++step) {
      for (const size_t near : {index + step, index - step}) {
        if (near >= rows_.size() || !rows_[near] || rows_[near]->cells != 2 || !rows_[near]->spaced)
          continue;
        if (rows_[near]->moves.empty()) continue;
        const Row& full = *rows_[near];
        const size_t left = full.moves[0].turn == Turn::kSecond ? IndentOf(text_.Line(near))
                                                                : ColumnOf(full.moves[0], near);
        const bool right =
            ColumnOf(move, index) > std::max((left + full.second_column * 2) / 3, left + 4);
        move.turn = right ? Turn::kSecond : move.number != 0 ? Turn::kFirst : Turn::kUnknown;
        return;
      }
    }
  }

  const BookText& text_;
  const std::vector<const MoveScanner*>& scanners_;
  std::vector<std::optional<Row>> rows_;
};

}  // namespace

std::optional<Row> ParseRow(std::string_view line, const MoveScanner& scanner, bool labelled) {
  if (line.size() > kMostRowBytes || IsBlank(line)) return std::nullopt;
  return RowParser(line, scanner).Parse(labelled);
}

std::vector<std::optional<Row>> FindRows(const BookText& text,
                                         const std::vector<const MoveScanner*>& scanners) {
  return RowFinder(text, scanners).FindAll();
}

}  // namespace checkrook
