#include "corpus/book/layout.h"

#include <algorithm>
#include <cstdlib>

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

BookLines WithFractionsAsRows(BookLines lines, const MoveScanner& scanner) {
  BookLines rows;
  for (size_t index = 0; index < lines.size(); ++index) {
    const std::vector<Fraction> fractions =
        index + 1 < lines.size() ? FractionsOf(lines[index + 1].text) : std::vector<Fraction>();
    const bool has_below = index + 2 < lines.size();
    if (fractions.empty() || !(scanner.Opens(Cursor(Trim(lines[index].text))) ||
                               (has_below && scanner.Opens(Cursor(Trim(lines[index + 2].text)))))) {
      rows.push_back(std::move(lines[index]));
      continue;
    }
    const BookLine& above = lines[index];
    const BookLine below = has_below ? lines[index + 2] : BookLine();
    rows.push_back(Rewritten(above, ""));
    rows.back().diagram = above.diagram;
    for (size_t i = 0; i < fractions.size(); ++i) {
      const size_t from = i == 0 ? 0 : fractions[i].column + 1;
      const size_t to = i + 1 < fractions.size() ? fractions[i + 1].column + 1 : kMostTableWidth;
      const std::string white = Squeezed(Columns(above.text, from, to));
      const std::string black = Squeezed(Columns(below.text, from, to));
      if (!white.empty())
        rows.push_back(Rewritten(above, Cat(fractions[i].number, ". ", white, "    ...")));
      if (!black.empty())
        rows.push_back(Rewritten(below, Cat(fractions[i].number, ". ...    ", black)));
    }
    index += 2;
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

bool Near(size_t a, size_t b) { return std::max(a, b) - std::min(a, b) <= kColumnSlack; }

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
