#include "corpus/book/layout/column_tables.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.h"
#include "corpus/book/layout/line_splicer.h"

namespace checkrook {
namespace {

// Fewer would be an ordinary table of White's and Black's moves.
constexpr size_t kLeastTableColumns = 3;
constexpr size_t kMostNarrowLines = 30;  // Before the columns part.

struct TableCell {
  size_t column = 0;
  std::string_view move;
};

// One side's moves of one number.
struct TableLine {
  size_t index = 0;
  int number = 0;
  std::vector<TableCell> cells;
};

// Nothing unless every cell is a move, or a sign that it is the same as in the column before.
std::optional<TableLine> TableLineAt(const BookLines& lines, size_t index,
                                     const MoveScanner& scanner) {
  if (index >= lines.size() || lines[index].text.size() > kMostTableWidth) return std::nullopt;
  const std::string_view whole = lines[index].text;
  Cursor text(Trim(whole));
  TableLine line{.index = index, .number = TakeMoveNumber(text)};
  for (const std::string_view cell : CellsOf(text.Rest())) {
    if (std::ranges::none_of(cell, IsAlphanumeric)) continue;
    Cursor rest(cell);
    PrintedMove move;
    if (!scanner.Take(rest, move) || std::ranges::any_of(rest.Rest(), IsDigit)) return std::nullopt;
    line.cells.push_back(
        {WidthOf(whole.substr(0, static_cast<size_t>(cell.data() - whole.data()))), cell});
  }
  return line.cells.empty() ? std::nullopt : std::optional(std::move(line));
}

const TableCell* CellUnder(size_t column, const TableLine& line) {
  const auto cell = std::ranges::find_if(
      line.cells, [&](const TableCell& other) { return IsNearColumn(other.column, column); });
  return cell == line.cells.end() ? nullptr : &*cell;
}

// White's and Black's lines by turns. Empty unless some line has enough columns.
std::vector<TableLine> ColumnTableAt(const BookLines& lines, size_t index,
                                     const MoveScanner& scanner) {
  std::vector<TableLine> table;
  bool wide = false;
  while (std::optional<TableLine> line = TableLineAt(lines, index, scanner)) {
    const bool whites = table.size() % 2 == 0;
    const int first = table.empty() ? line->number : table[0].number;
    const int number = whites && first != 0 ? first + static_cast<int>(table.size() / 2) : 0;
    if (line->number != number) break;
    table.push_back(*std::move(line));
    ++index;
    if (!whites && index < lines.size() && IsBlank(lines[index].text) &&
        lines[index].diagram == BookLine::kNoDiagram) {
      ++index;
    }
    wide |= table.back().cells.size() >= kLeastTableColumns;
    if (!wide && table.size() >= (table[0].number == 0 ? 1 : kMostNarrowLines)) break;
  }
  if (!wide || table.size() < 2) table.clear();
  return table;
}

// The first from this one on that has cells enough for a table, or the end.
size_t NextWideLine(const BookLines& lines, size_t index) {
  const auto is_filled = [](std::string_view cell) {
    return std::ranges::any_of(cell, IsAlphanumeric);
  };
  for (; index < lines.size(); ++index) {
    Cursor text(Trim(lines[index].text));
    TakeMoveNumber(text);
    if (text.Rest().find("  ") != text.Rest().rfind("  ") &&
        std::cmp_greater_equal(std::ranges::count_if(CellsOf(text.Rest()), is_filled),
                               kLeastTableColumns))
      break;
  }
  return index;
}

std::string RowOf(int number, std::string_view move, bool whites) {
  return Cat(number == 0 ? "    " : Cat(number, ". "), whites ? "" : "...    ", move,
             whites ? "    ..." : "");
}

// A column takes the moves above its own first from the column before it.
void AppendDownColumns(const std::vector<TableLine>& table, const BookLines& lines,
                       BookLines& rows) {
  const TableLine& widest =
      *std::ranges::max_element(table, {}, [](const TableLine& line) { return line.cells.size(); });
  BookLines play;
  for (const TableCell& head : widest.cells) {
    size_t ply = 0;
    while (CellUnder(head.column, table[ply]) == nullptr) ++ply;
    play.resize(std::min(play.size(), ply));
    for (; ply < table.size(); ++ply) {
      const TableCell* cell = CellUnder(head.column, table[ply]);
      if (cell == nullptr) break;
      const int number = table[0].number + static_cast<int>(ply / 2);
      play.push_back(Rewritten(lines[table[ply].index], RowOf(number, cell->move, ply % 2 == 0)));
    }
    rows.insert(rows.end(), play.begin(), play.end());
    rows.push_back(Rewritten(play.back(), ""));
  }
}

void AppendAcross(const std::vector<TableLine>& table, const BookLines& lines, BookLines& rows) {
  for (size_t white = 0; white < table.size(); white += 2) {
    for (const TableCell& cell : table[white].cells) {
      rows.push_back(Rewritten(lines[table[white].index], RowOf(0, cell.move, true)));
      const TableCell* reply =
          white + 1 < table.size() ? CellUnder(cell.column, table[white + 1]) : nullptr;
      if (reply != nullptr)
        rows.push_back(Rewritten(lines[table[white + 1].index], RowOf(0, reply->move, false)));
    }
  }
}

}  // namespace

BookLines WithColumnTablesAsRows(BookLines lines, const MoveScanner& scanner) {
  LineSplicer splicer(lines);
  // A blank line may follow every other one.
  constexpr size_t kMostNarrowReach = 2 * kMostNarrowLines;
  for (size_t index = 0, next_wide = NextWideLine(lines, 0); index < lines.size();) {
    if (next_wide < index) next_wide = NextWideLine(lines, index);
    const std::vector<TableLine> table = index + kMostNarrowReach >= next_wide
                                             ? ColumnTableAt(lines, index, scanner)
                                             : std::vector<TableLine>();
    if (table.empty()) {
      ++index;
      continue;
    }
    (table[0].number != 0 ? AppendDownColumns : AppendAcross)(table, lines, splicer.Replace(index));
    splicer.ResumeAt(index = table.back().index + 1);
  }
  splicer.Finish();
  return lines;
}

}  // namespace checkrook
