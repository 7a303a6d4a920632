#include "corpus/book/layout/layout.h"

#include "base/text.h"
#include "corpus/book/layout/blocks.h"
#include "corpus/book/layout/column_tables.h"
#include "corpus/book/layout/fractions.h"
#include "corpus/book/layout/lone_numbers.h"
#include "corpus/book/layout/roman_numbers.h"
#include "corpus/book/moves/row_parser.h"

namespace checkrook {
namespace {

// Joins the line below to the cell that it stands under, if the move is the longer for it.
void RejoinWrappedMove(BookLine& line, BookLine& below, const MoveScanner& scanner) {
  const std::string_view tail = Trim(below.text);
  if (tail.empty() || IndentOf(below.text) <= IndentOf(line.text) + 1 ||
      tail.find("   ") != std::string_view::npos)
    return;
  const std::optional<Row> row = ParseRow(line.text, scanner, true);
  if (!row || (row->number == 0 && !row->spaced)) return;
  const bool second = row->cells == 2 && IndentOf(below.text) >= row->second_column;
  const PrintedMove& move = second ? row->moves.back() : row->moves.front();
  if (move.worn) return;
  const std::string_view printed = move.written.printed;
  const char* cell_end = move.remark.empty() ? line.text.data() + move.end : move.remark.end();
  const std::string joined = Cat(
      std::string_view(printed.data(), static_cast<size_t>(cell_end - printed.data())), ' ', tail);
  Cursor text(joined);
  PrintedMove whole;
  if (!scanner.Take(text, whole) || whole.written.printed.size() + tail.size() <= joined.size())
    return;
  line.text.insert(static_cast<size_t>(cell_end - line.text.data()), Cat(' ', tail));
  below.text.clear();
}

}  // namespace

BookLines InReadingOrder(BookLines lines, const MoveScanner& scanner) {
  RewriteRomanMoveNumbers(lines, scanner);
  JoinLoneNumbers(lines, scanner);
  lines = WithFractionsAsRows(std::move(lines), scanner);
  lines = WithColumnTablesAsRows(std::move(lines), scanner);
  PartBlocks(lines, scanner);
  for (size_t index = 0; index + 1 < lines.size(); ++index) {
    RejoinWrappedMove(lines[index], lines[index + 1], scanner);
  }
  return lines;
}

}  // namespace checkrook
