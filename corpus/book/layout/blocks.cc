#include "corpus/book/layout/blocks.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/shared_work.h"
#include "base/text.h"
#include "corpus/book/layout/line_splicer.h"
#include "corpus/book/moves/row_parser.h"

namespace checkrook {
namespace {

// Where a second block begins on a line, and the numbers of both rows.
struct Seam {
  size_t column = 0;
  int left = 0;
  int right = 0;
  bool one_move = false;  // Each block has one, so it may be a pair with a misprinted number.
};

std::optional<Seam> SeamOf(std::string_view line, const MoveScanner& scanner) {
  if (std::ranges::none_of(line, IsDigit)) return std::nullopt;
  const std::optional<Row> row = ParseRow(line, scanner);
  if (!row || row->number == 0) return std::nullopt;
  const bool one_move = row->rest.empty();
  const size_t column = one_move ? row->second_column : WidthOf(line) - WidthOf(row->rest);
  Cursor rest(Columns(line, column, kMostTableWidth));
  const int right = TakeMoveNumber(rest);
  if (one_move && (row->cells != 2 || right < row->number + 2)) return std::nullopt;
  return Seam{column, row->number, right, one_move};
}

// The column at which a line of a table parts; nothing if it runs across the seam.
std::optional<size_t> PartingOf(std::string_view line, size_t seam, const MoveScanner& scanner) {
  if (const std::optional<Seam> own = SeamOf(line, scanner)) return own->column;
  // Tabs keep no columns, so a row with no second block may reach past the seam.
  if (const std::optional<Row> row = ParseRow(line, scanner);
      row && row->number != 0 && row->moves.size() == 2 && row->moves[1].remark.empty() &&
      IndentOf(line) + kColumnSlack < seam &&
      line.find(' ', row->moves[1].end + 1) == std::string_view::npos)
    return WidthOf(line);
  const size_t from = seam - std::min(seam, kColumnSlack);
  for (size_t column = from; column <= seam + kColumnSlack; ++column) {
    const std::string_view gutter = Columns(line, column - std::min<size_t>(column, 2), column);
    if (IsBlank(gutter) || Trim(gutter) == "|") return column;
  }
  return std::nullopt;
}

// Where a line such as "White  Black  White  Black" or "GAME I.  GAME II." begins again.
std::optional<size_t> SecondHalfOf(std::string_view line) {
  std::vector<std::string_view> cells = CellsOf(line);
  std::erase(cells, "|");
  if (cells.empty() || cells.size() % 2 != 0) return std::nullopt;
  const std::string_view second = cells[cells.size() / 2];
  const auto first_word = [](std::string_view cell) {
    cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of("| ")));
    return cell.substr(0, cell.find(' '));
  };
  if (first_word(cells[0]) != first_word(second)) return std::nullopt;
  return static_cast<size_t>(second.data() - line.data());
}

class BlockParter {
 public:
  BlockParter(BookLines& lines, const MoveScanner& scanner) : lines_(lines), scanner_(scanner) {
    ShareMaking(
        scanner.pool(), lines.size(),
        [&](size_t index) { return lines[index].table == 0 && SeamOf(lines[index].text, scanner); },
        [this](size_t /*index*/, bool seamed) { may_have_seam_.push_back(seamed); });
  }

  // Parts each table in two. Returns whether there was any.
  bool PartAll() {
    LineSplicer splicer(lines_);
    std::vector<bool> may_have_seam;
    for (size_t index = 0; index < lines_.size();) {
      const Seam seam =
          may_have_seam_[index] ? SeamOf(lines_[index].text, scanner_).value_or(Seam()) : Seam();
      if (seam.left == 0 || !OpensTable(seam, index)) {
        may_have_seam.push_back(may_have_seam_[index++]);
        continue;
      }
      BookLines& parted = splicer.Replace(index);
      splicer.ResumeAt(index = PartTable(seam, index, parted));
      may_have_seam.resize(parted.size(), true);
    }
    may_have_seam_ = std::move(may_have_seam);
    return splicer.Finish();
  }

 private:
  // Rows may have a blank line between them.
  size_t RowAfter(size_t index) const {
    return index + (index + 2 < lines_.size() && IsBlank(lines_[index + 1].text) ? 2 : 1);
  }

  int NumberOfRow(size_t index) const {
    if (index >= lines_.size()) return 0;
    const std::optional<Row> row = ParseRow(lines_[index].text, scanner_);
    return row ? row->number : 0;
  }

  // In running text, the next line's number is not the one after this line's first.
  bool OpensTable(const Seam& seam, size_t index) const {
    size_t next = RowAfter(index);
    // Black's moves may have a line of their own.
    if (next < lines_.size() && NumberAt(lines_[next].text) == 0 &&
        CellsOf(lines_[next].text).size() > 1 && scanner_.Opens(Cursor(Trim(lines_[next].text)))) {
      next = RowAfter(next);
    }
    if (NumberOfRow(next) != seam.left + 1 || seam.right == seam.left + 1) return false;
    const std::optional<Seam> below = SeamOf(lines_[next].text, scanner_);
    return below ? below->right == seam.right + 1 : !seam.one_move && seam.right > seam.left + 1;
  }

  // Returns the right halves of the headings above a table, unless they only repeat the left.
  static BookLines PartHeadings(BookLines& parted) {
    constexpr size_t kHeadingLines = 6;
    BookLines right;
    for (size_t at = parted.size() - std::min(parted.size(), kHeadingLines); at < parted.size();
         ++at) {
      std::string& text = parted[at].text;
      const std::optional<size_t> half = SecondHalfOf(text);
      if (!half || std::ranges::none_of(text, IsLetter) || NumberAt(text) != 0) continue;
      const std::string second = text.substr(*half);
      text.resize(*half);
      if (LettersOf(second) != LettersOf(text)) right.push_back(Rewritten(parted[at], second));
    }
    return right;
  }

  static int NumberAt(std::string_view line) {
    Cursor text(Trim(line));
    return TakeMoveNumber(text);
  }

  static std::string LettersOf(std::string text) {
    std::erase_if(text, [](char c) { return !IsAlphanumeric(c); });
    return text;
  }

  // After a blank line the table goes on only with the left block's next number.
  std::optional<size_t> LineAfter(size_t index, int number, const Seam& seam) const {
    const size_t next = RowAfter(index);
    if (next == lines_.size() || IsBlank(lines_[next].text)) return std::nullopt;
    const bool goes_on =
        next == index + 1 || (lines_[index + 1].diagram == BookLine::kNoDiagram &&
                              NumberOfRow(next) == number + 1 && number + 1 != seam.right);
    return goes_on ? std::optional(next) : std::nullopt;
  }

  // Returns the index of the line after the table.
  size_t PartTable(const Seam& seam, size_t index, BookLines& parted) const {
    BookLines right = PartHeadings(parted);
    for (int number = seam.left;;) {
      const std::string& text = lines_[index].text;
      const std::optional<size_t> column = PartingOf(text, seam.column, scanner_);
      if (!column) break;
      number = std::max(number, NumberOfRow(index));
      parted.push_back(Rewritten(lines_[index], std::string(Columns(text, 0, *column))));
      const size_t indent =
          IsNearColumn(*column, seam.column) ? *column + kColumnSlack - seam.column : 0;
      const std::string_view rest = Columns(text, *column, kMostTableWidth);
      if (std::ranges::any_of(rest, IsAlphanumeric))
        right.push_back(Rewritten(lines_[index], Cat(std::string(indent, ' '), rest)));
      const std::optional<size_t> next = LineAfter(index, number, seam);
      index = next.value_or(index + 1);
      if (!next) break;
    }
    parted.push_back(Rewritten(parted.back(), ""));
    parted.insert(parted.end(), right.begin(), right.end());
    return index;
  }

  BookLines& lines_;
  const MoveScanner& scanner_;
  std::vector<bool> may_have_seam_;  // By line.
};

}  // namespace

void PartBlocks(BookLines& lines, const MoveScanner& scanner) {
  constexpr int kMostBlocksAbreast = 4;
  BlockParter parter(lines, scanner);
  for (int blocks = 1; blocks < kMostBlocksAbreast && parter.PartAll();) ++blocks;
}

}  // namespace checkrook
