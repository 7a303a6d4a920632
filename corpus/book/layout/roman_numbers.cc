#include "corpus/book/layout/roman_numbers.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "base/text.h"
#include "corpus/book/moves/row_parser.h"
#include "corpus/language/letters.h"

namespace checkrook {
namespace {

constexpr int kLeastRomanMoves = 3;
// In lines between one numeral and the next. Notes may part the later moves.
constexpr size_t kOpeningNumeralGap = 5;
constexpr size_t kLaterNumeralGap = 80;

struct RomanNumber {
  size_t line = 0;
  size_t column = 0;  // In bytes.
  size_t length = 0;
  int value = 0;
};

bool OpensUnnumberedRow(std::string_view text, const MoveScanner& scanner) {
  const std::optional<Row> row = ParseRow(text, scanner, true);
  return row && row->number == 0 && row->moves[0].written.spec.form != Form::kIllegible;
}

// On the numeral's line or, if it stands alone, below it.
bool MoveFollowsNumeral(const BookLines& lines, size_t index, size_t end,
                        const MoveScanner& scanner) {
  const std::string_view text = lines[index].text;
  std::string_view rest = Trim(text.substr(end));
  for (size_t below = index + 1; rest.empty() && below < std::min(lines.size(), index + 3); ++below)
    rest = Trim(lines[below].text);
  return !rest.empty() && !IsDigit(rest[0]) &&
         (scanner.Opens(Cursor(rest)) || OpensUnnumberedRow(rest, scanner));
}

std::vector<RomanNumber> NumeralsBeforeMoves(const BookLines& lines, const MoveScanner& scanner) {
  std::vector<RomanNumber> found;
  for (size_t index = 0; index < lines.size(); ++index) {
    const std::string_view text = lines[index].text;
    const auto is_figure = [](char c) { return c == 'I' || c == 'V' || c == 'X' || c == 'L'; };
    for (size_t at = 0, end = 0; at < text.size(); at = std::max(at + 1, end)) {
      if (!is_figure(text[at])) continue;
      end = std::min(text.size(), text.find_first_not_of("IVXL", at));
      const std::string_view numeral = text.substr(at, end - at);
      if ((at == 0 || IsSpace(text[at - 1])) && numeral.size() <= 8 &&
          text.substr(end).starts_with('.') && MoveFollowsNumeral(lines, index, end + 1, scanner))
        found.push_back({index, at, numeral.size(), NumeralValue(numeral)});
    }
  }
  return found;
}

// A row may print its number twice.
bool CountsOn(const RomanNumber& last, const RomanNumber& next) {
  const size_t gap = last.value < kLeastRomanMoves ? kOpeningNumeralGap : kLaterNumeralGap;
  return next.line - last.line <= gap && (next.value == last.value || next.value == last.value + 1);
}

}  // namespace

void RewriteRomanMoveNumbers(BookLines& lines, const MoveScanner& scanner) {
  const std::vector<RomanNumber> numerals = NumeralsBeforeMoves(lines, scanner);
  std::vector<RomanNumber> numbers;
  for (size_t first = 0, end = 0; first < numerals.size(); first = end) {
    end = first + 1;
    if (numerals[first].value != 1) continue;
    while (end < numerals.size() && CountsOn(numerals[end - 1], numerals[end])) ++end;
    if (numerals[end - 1].value < kLeastRomanMoves) continue;
    for (size_t i = first; i < end; ++i) numbers.push_back(numerals[i]);
  }
  for (const RomanNumber& number : std::views::reverse(numbers)) {
    // Spaces keep the columns where they were.
    std::string figures = std::to_string(number.value);
    figures.insert(0, number.length - std::min(number.length, figures.size()), ' ');
    lines[number.line].text.replace(number.column, number.length, figures);
  }
}

}  // namespace checkrook
