#include "corpus/book/moves/rows.h"

#include <algorithm>

#include "base/shared_work.h"
#include "base/text.h"
#include "corpus/book/layout/headings.h"
#include "corpus/language/glossary.h"
#include "corpus/language/letters.h"

namespace checkrook {
namespace {

constexpr size_t kMostRemarkBytes = 36;
constexpr size_t kMostWordsInCell = 7;
constexpr size_t kProseWidth = 48;  // A line at least so wide may be a paragraph's.
constexpr size_t kNeighbourReach = 6;
constexpr size_t kNumberWidth = 7;  // With the gap after it.

// Whether the words after a move are such as end a line of play, rather than go on with a sentence.
bool EndsLine(std::string_view remark) {
  static const Glossary closing{&Language::and_word, &Language::or_word, &Language::with,
                                &Language::etcetera, &Language::wins,    &Language::mate,
                                &Language::resigns,  &Language::drawn,   &Language::verdict};
  const auto* small = std::ranges::find_if(remark, IsLower);
  const std::string_view head(remark.begin(), small);
  if (CountLetters(remark).small == 0 || OpensWithCapital(remark) ||
      std::ranges::any_of(head, [](char c) { return IsUpper(c) || c == '(' || c == '&'; }))
    return true;
  const std::vector<Term> terms = closing.TermsIn(remark);
  const auto first =
      std::ranges::find_if(terms, [](const Term& term) { return !IsDigit(term.word[0]); });
  return first == terms.end() || first->field != nullptr;
}

bool IsAside(std::string_view remark) {
  return (remark.starts_with('(') && remark.ends_with(')')) ||
         (remark.starts_with('{') && remark.ends_with('}'));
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
    ShareMaking(
        scanners_[0]->pool(), rows_.size(), [this](size_t index) { return RowAt(index); },
        [this](size_t index, std::optional<Row> row) {
          if (row && StandsApart(*row, index)) rows_[index] = std::move(row);
        });
    for (size_t index = 0; index < rows_.size(); ++index) {
      std::optional<Row>& row = rows_[index];
      if (row && !std::ranges::all_of(row->moves, IsLegible) && !IsAmongMoves(index)) row.reset();
    }
    for (size_t index = 1; index + 1 < rows_.size(); ++index) RescueBetweenRows(index);
    DropLists();
    for (size_t index = 0; index < rows_.size(); ++index) {
      if (rows_[index]) Complete(*rows_[index], index);
    }
    return std::move(rows_);
  }

 private:
  std::optional<Row> RowAt(size_t index) const {
    if (IsBlank(text_.Line(index))) return std::nullopt;
    const auto opens_white = [&](size_t i) { return Trim(text_.Line(i)).starts_with("W. "); };
    const bool labelled = opens_white(index - 1) || opens_white(index + 1) ||
                          opens_white(index - 2) || opens_white(index + 2) ||
                          NumberAloneAt(index - 1) != 0;
    return ParseRow(text_.Line(index), *scanners_[index], labelled);
  }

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
    if (row.moves[0].written.spec.side || text_.lines()[index].table != 0) return true;
    if (!row.rest.empty() || (!row.spaced && HoldsNumberedMove(remark, *scanners_[index])))
      return false;
    const bool wordy = Words(row.moves[0].remark).size() > kMostWordsInCell &&
                       !IsAside(row.moves[0].remark) && CellsOf(line).size() == 1;
    if (row.spaced && row.cells == 2 && row.number != 0) return !wordy;
    if ((remark.size() > (row.number == 0 ? 2 : kMostRemarkBytes) && !IsAside(remark)) ||
        remark.starts_with(';'))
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

  // The line between rows 7 and 9 is row 8, whatever became of its number.
  void RescueBetweenRows(size_t index) {
    constexpr size_t kMostNumberBytes = 6;
    const std::optional<Row>& above = rows_[index - 1];
    const std::optional<Row>& below = rows_[index + 1];
    if (!above || !below || above->number == 0 || below->number != above->number + 2 ||
        (rows_[index] && rows_[index]->cells == 2 &&
         std::ranges::all_of(rows_[index]->moves, IsLegible))) {
      return;
    }
    const std::string_view line = text_.Line(index);
    for (size_t at = IndentOf(line) + 1;
         at < std::min(line.size(), IndentOf(line) + kMostNumberBytes); ++at) {
      if (!IsLetter(line[at]) || IsLetter(line[at - 1])) continue;
      std::optional<Row> row = ParseRow(line.substr(at), *scanners_[index]);
      if (!row || row->moves.size() != 2) continue;
      row->number = above->number + 1;
      row->second_column += at;
      for (PrintedMove& move : row->moves) {
        move.number = row->number;
        move.begin += at;
        move.end += at;
      }
      rows_[index] = std::move(row);
      return;
    }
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

  // Of the nearest row in a direction, 1 or -1; 0 if none is near.
  int NumberOfNeighbour(size_t index, int direction) const {
    for (size_t step = 1; step <= kNeighbourReach * 4; ++step) {
      const size_t near = direction > 0 ? index + step : index - step;
      if (near < rows_.size() && rows_[near] && !rows_[near]->moves.empty())
        return rows_[near]->number;
    }
    return 0;
  }

  // A line that opens with Black's move may have it on the left, and go on with the next number.
  bool MayBeBlacks(size_t index) const {
    const int number = rows_[index]->number;
    return number > 1 && NumberOfNeighbour(index, 1) == number + 1 &&
           NumberOfNeighbour(index, -1) != number - 1;
  }

  // A move alone in its row may show whose it is by its column, or by the number above it.
  void Complete(Row& row, size_t index) {
    for (PrintedMove& move : row.moves) {
      move.begin += text_.StartOf(index);
      move.end += text_.StartOf(index);
      const BookLine& line = text_.lines()[index];
      move.table = line.table;
      if (line.settled) move.settled = &*line.settled;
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
        if (rows_[near]->moves.empty() || CellsOf(text_.Line(near)).size() < 2) continue;
        const Row& full = *rows_[near];
        const size_t left = full.moves[0].turn == Turn::kSecond ? IndentOf(text_.Line(near))
                                                                : ColumnOf(full.moves[0], near);
        const std::string_view line = text_.Line(index);
        // Each table of a web page has widths of its own.
        const bool at_margin = move.number != 0 &&
                               IndentOf(line) <= IndentOf(text_.Line(near)) + 1 &&
                               ColumnOf(move, index) <= IndentOf(line) + kNumberWidth;
        const bool right =
            !at_margin &&
            ColumnOf(move, index) > std::max((left + full.second_column * 2) / 3, left + 4);
        // Where indents are lost, Black's own number puts his move at the margin too.
        const bool flush = IndentOf(line) == 0 && IndentOf(text_.Line(near)) == 0 &&
                           Columns(text_.Line(near), full.second_column, full.second_column + 1)
                                   .find_first_of("123456789") == 0;
        if (flush) return;
        if (right) {
          move.turn = Turn::kSecond;
        } else if (move.number != 0 && !MayBeBlacks(index)) {
          move.turn = Turn::kFirst;
        }
        return;
      }
    }
  }

  const BookText& text_;
  const std::vector<const MoveScanner*>& scanners_;
  std::vector<std::optional<Row>> rows_;
};

}  // namespace

std::vector<std::optional<Row>> FindRows(const BookText& text,
                                         const std::vector<const MoveScanner*>& scanners) {
  return RowFinder(text, scanners).FindAll();
}

}  // namespace checkrook
