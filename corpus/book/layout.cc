#include "corpus/book/layout.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "base/text.h"
#include "corpus/book/rows.h"

namespace checkrook {
namespace {

constexpr int kMostBlocksAbreast = 4;
constexpr size_t kColumnSlack = 3;
constexpr size_t kMostTableWidth = 400;

BookLine Rewritten(const BookLine& line, std::string text) {
  return {.text = std::move(text), .number = line.number, .page = line.page};
}

bool Near(size_t a, size_t b) { return std::max(a, b) - std::min(a, b) <= kColumnSlack; }

struct Fraction {
  int number = 0;
  size_t column = 0;  // Where its number begins.
};

// "1 ---- 2 ------ 3 ------".
std::vector<Fraction> FractionsOf(std::string_view line) {
  std::vector<Fraction> fractions;
  if (line.size() > kMostTableWidth) return {};
  Cursor text(line);
  for (text.SkipSpaces(); !text.AtEnd(); text.SkipSpaces()) {
    const size_t column = WidthOf(text.Since(Cursor(line)));
    const int number = TakeMoveNumber(text);
    int width = 0;
    while (text.TakeDash() || text.TakeAny({"_", "─"})) ++width;
    if (number == 0 || width < 2) return {};
    fractions.push_back({number, column});
  }
  return fractions;
}

// One pair of moves of a fraction, as rows.
struct FractionRows {
  Fraction fraction;
  BookLines rows;
};

// The fractions whose rule is the line after `index`; none if there is no such rule.
std::vector<FractionRows> FractionsAt(const BookLines& lines, size_t index,
                                      const MoveScanner& scanner) {
  if (index + 1 >= lines.size()) return {};
  const std::vector<Fraction> fractions = FractionsOf(lines[index + 1].text);
  if (fractions.empty()) return {};
  const BookLine& above = lines[index];
  const BookLine below = index + 2 < lines.size() ? lines[index + 2] : BookLine();
  std::vector<FractionRows> found;
  bool any_move = false;
  for (size_t i = 0; i < fractions.size(); ++i) {
    const size_t from = i == 0 ? 0 : fractions[i].column + 1;
    const size_t to = i + 1 < fractions.size() ? fractions[i + 1].column + 1 : kMostTableWidth;
    const std::string white = Squeezed(Columns(above.text, from, to));
    const std::string black = Squeezed(Columns(below.text, from, to));
    any_move = any_move || scanner.Opens(Cursor(white)) || scanner.Opens(Cursor(black));
    BookLines& rows = found.emplace_back(FractionRows{.fraction = fractions[i]}).rows;
    if (std::ranges::any_of(white, IsLetter))
      rows.push_back(Rewritten(above, Cat(fractions[i].number, ". ", white, "    ...")));
    if (std::ranges::any_of(black, IsLetter))
      rows.push_back(Rewritten(below, Cat(fractions[i].number, ". ...    ", black)));
  }
  return any_move ? found : std::vector<FractionRows>();
}

// A table of fractions is read across, unless its numbers rise down the columns.
void AppendFractions(std::vector<FractionRows> table, BookLines& rows) {
  const auto under_first =
      std::find_if(table.begin() + 1, table.end(), [&](const FractionRows& other) {
        return Near(other.fraction.column, table[0].fraction.column);
      });
  if (under_first != table.end() && under_first->fraction.number == table[0].fraction.number + 1) {
    std::map<size_t, size_t> block_of;
    for (const FractionRows& cell : table) block_of[cell.fraction.column] = 0;
    for (auto column = std::next(block_of.begin()); column != block_of.end(); ++column) {
      const auto& [left, block] = *std::prev(column);
      column->second = block + (Near(left, column->first) ? 0 : 1);
    }
    std::ranges::stable_sort(
        table, {}, [&](const FractionRows& cell) { return block_of[cell.fraction.column]; });
  }
  for (size_t i = 0; i < table.size(); ++i) {
    const bool goes_on = i > 0 && table[i].fraction.number == table[i - 1].fraction.number + 1;
    if (!goes_on && !table[i].rows.empty()) rows.push_back(Rewritten(table[i].rows[0], ""));
    rows.insert(rows.end(), table[i].rows.begin(), table[i].rows.end());
  }
}

BookLines WithFractionsAsRows(BookLines lines, const MoveScanner& scanner) {
  constexpr size_t kFractionLines = 3;
  constexpr size_t kMostBlankLines = 4;
  BookLines rows;
  for (size_t index = 0; index < lines.size();) {
    std::vector<FractionRows> table;
    for (size_t next = index;
         next < lines.size() && next <= index + (table.empty() ? 0 : kMostBlankLines);) {
      const std::vector<FractionRows> found = FractionsAt(lines, next, scanner);
      table.insert(table.end(), found.begin(), found.end());
      if (!found.empty()) {
        index = next += kFractionLines;
      } else if (IsBlank(lines[next].text) && lines[next].diagram == BookLine::kNoDiagram) {
        ++next;
      } else {
        break;
      }
    }
    if (table.empty()) {
      rows.push_back(std::move(lines[index++]));
    } else {
      AppendFractions(std::move(table), rows);
    }
  }
  return rows;
}

// Where a second block begins on a line, and the numbers of both rows.
struct Seam {
  size_t column = 0;
  int left = 0;
  int right = 0;
};

std::optional<Seam> SeamOf(std::string_view line, const MoveScanner& scanner) {
  const std::optional<Row> row = ParseRow(line, scanner);
  if (!row || row->rest.empty() || row->number == 0) return std::nullopt;
  Cursor rest(row->rest);
  const int right = TakeMoveNumber(rest);
  return Seam{WidthOf(line) - WidthOf(row->rest), row->number, right};
}

// The column at which a line of a table parts; nothing if it runs across the seam.
std::optional<size_t> PartingOf(std::string_view line, size_t seam, const MoveScanner& scanner) {
  if (const std::optional<Seam> own = SeamOf(line, scanner)) return own->column;
  const size_t from = seam - std::min(seam, kColumnSlack);
  for (size_t column = from; column <= seam + kColumnSlack; ++column) {
    const std::string_view gutter = Columns(line, column - std::min<size_t>(column, 2), column);
    if (IsBlank(gutter) || Trim(gutter) == "|") return column;
  }
  return std::nullopt;
}

// Returns whether any blocks were parted.
bool PartBlocks(BookLines& lines, const MoveScanner& scanner) {
  BookLines parted;
  bool any = false;
  for (size_t index = 0; index < lines.size();) {
    const std::optional<Seam> first = SeamOf(lines[index].text, scanner);
    const size_t step = index + 2 < lines.size() && IsBlank(lines[index + 1].text) ? 2 : 1;
    const std::optional<Seam> second = first && index + step < lines.size()
                                           ? SeamOf(lines[index + step].text, scanner)
                                           : std::nullopt;
    if (!second || second->left != first->left + 1 || second->right != first->right + 1) {
      parted.push_back(std::move(lines[index++]));
      continue;
    }
    BookLines right;
    for (size_t row = 0; index < lines.size(); ++index, ++row) {
      const std::string& text = lines[index].text;
      if (IsBlank(text) && step == 2 && row % 2 == 1) continue;
      const std::optional<size_t> column = PartingOf(text, first->column, scanner);
      if (!column || IsBlank(text)) break;
      parted.push_back(Rewritten(lines[index], std::string(Columns(text, 0, *column))));
      const size_t indent =
          Near(*column, first->column) ? *column + kColumnSlack - first->column : 0;
      const std::string_view rest = Columns(text, *column, kMostTableWidth);
      if (!IsBlank(rest))
        right.push_back(Rewritten(lines[index], Cat(std::string(indent, ' '), rest)));
    }
    parted.push_back(Rewritten(parted.back(), ""));
    parted.insert(parted.end(), right.begin(), right.end());
    any = true;
  }
  lines = std::move(parted);
  return any;
}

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
  lines = WithFractionsAsRows(std::move(lines), scanner);
  for (int blocks = 1; blocks < kMostBlocksAbreast && PartBlocks(lines, scanner);) ++blocks;
  for (size_t index = 0; index + 1 < lines.size(); ++index) {
    RejoinWrappedMove(lines[index], lines[index + 1], scanner);
  }
  return lines;
}

}  // namespace checkrook
