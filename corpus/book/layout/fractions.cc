#include "corpus/book/layout/fractions.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "base/text.h"
#include "corpus/book/layout/line_splicer.h"

namespace checkrook {
namespace {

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
        return IsNearColumn(other.fraction.column, table[0].fraction.column);
      });
  if (under_first != table.end() && under_first->fraction.number == table[0].fraction.number + 1) {
    std::map<size_t, size_t> block_of;
    for (const FractionRows& cell : table) block_of[cell.fraction.column] = 0;
    for (auto column = std::next(block_of.begin()); column != block_of.end(); ++column) {
      const auto& [left, block] = *std::prev(column);
      column->second = block + (IsNearColumn(left, column->first) ? 0 : 1);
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

}  // namespace

BookLines WithFractionsAsRows(BookLines lines, const MoveScanner& scanner) {
  constexpr size_t kFractionLines = 3;
  constexpr size_t kMostBlankLines = 4;
  LineSplicer splicer(lines);
  for (size_t index = 0; index < lines.size();) {
    const size_t begin = index;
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
      ++index;
    } else {
      AppendFractions(std::move(table), splicer.Replace(begin));
      splicer.ResumeAt(index);
    }
  }
  splicer.Finish();
  return lines;
}

}  // namespace checkrook
