#include "notation/symbols.h"

#include <algorithm>
#include <array>
#include <limits>

namespace checkrook {
namespace {

constexpr Nag kEvenGame = 10;
constexpr Nag kLastEvenGame = 12;

constexpr auto kSymbols = std::to_array<Symbol>({
    {"good", 1, 0, "!"},
    {"bad", 2, 0, "?"},
    {"brilliant", 3, 0, "!!|‼"},
    {"blunder", 4, 0, "??|⁇"},
    {"interesting", 5, 0, "!?|⁉"},
    {"dubious", 6, 0, "?!|⁈"},
    {"forced", 7, 0, "□"},
    {"even", kEvenGame, 0, "="},
    {"unclear", 13, 0, "∞"},
    {"white-slightly-better", 14, 0, "⩲|+=|+/="},
    {"black-slightly-better", 15, 0, "⩱|=+|=/+"},
    {"white-better", 16, 0, "±|+/-|+/−"},
    {"black-better", 17, 0, "∓|-/+|−/+"},
    {"white-winning", 18, 0, "+-|+−|+–"},
    {"black-winning", 19, 0, "-+|−+|–+"},
    {"zugzwang", 22, 0, "⨀|⊙"},
    {"novelty", 146, 0, "N|TN"},
    {"check", 0, kCheck, "+|ch|ch.|†"},
    {"double-check", 0, kDoubleCheck, "++|dbl +|dbl ch"},
    {"discovered-check", 0, kDiscoveredCheck, "+d|dis ch|dis +"},
    {"checkrook", 0, kCheckrook, "+ r"},
    {"mate", 0, kMate, "#|m.|‡"},
    {"unspecified", 0, 0, "∼|~"},
});

std::optional<Nag> TakeNagNumber(Cursor& text) {
  size_t length = 1;
  while (IsDigit(text.Peek(length))) ++length;
  const std::optional<int64_t> number = ParseInteger(text.Rest().substr(1, length - 1));
  if (!number || *number > std::numeric_limits<Nag>::max()) return std::nullopt;
  text.Skip(length);
  return static_cast<Nag>(*number);
}

std::string WithoutSpaces(std::string_view text) {
  std::string joined(text);
  std::erase_if(joined, IsSpace);
  return joined;
}

}  // namespace

std::span<const Symbol> Symbols() { return kSymbols; }

std::string SpellingOf(Nag nag) {
  const auto* symbol = std::ranges::find(kSymbols, nag, &Symbol::nag);
  if (nag == 0 || symbol == kSymbols.end()) return Cat('$', nag);
  return std::string(symbol->spellings.substr(0, symbol->spellings.find('|')));
}

std::optional<Nag> TakeJudgement(Cursor& text) {
  if (text.Peek() == '$') return TakeNagNumber(text);
  static const auto signs = [] {
    std::vector<std::pair<std::string_view, Nag>> longest_first;
    for (const Symbol& symbol : kSymbols) {
      if (symbol.nag == 0) continue;
      for (const std::string_view sign : Split(symbol.spellings, '|'))
        longest_first.emplace_back(sign, symbol.nag);
    }
    std::ranges::stable_sort(longest_first, std::greater(),
                             [](const auto& sign) { return sign.first.size(); });
    return longest_first;
  }();
  for (const auto& [sign, nag] : signs) {
    if (sign[0] == text.Peek() && (IsLetter(sign[0]) ? text.TakeWord(sign) : text.Take(sign)))
      return nag;
  }
  return std::nullopt;
}

absl::StatusOr<SymbolTest> ParseSymbolTest(std::string_view text) {
  const std::string wanted = WithoutSpaces(text);
  for (const Symbol& symbol : kSymbols) {
    const std::string spellings = WithoutSpaces(symbol.spellings);
    if (!EqualIgnoringCase(wanted, symbol.name) &&
        std::ranges::count(Split(spellings, '|'), wanted) == 0)
      continue;
    return SymbolTest{.first_nag = symbol.nag,
                      .last_nag = symbol.nag == kEvenGame ? kLastEvenGame : symbol.nag,
                      .check = symbol.check,
                      .unspecified = symbol.nag == 0 && symbol.check == 0};
  }
  Cursor cursor(wanted);
  const Nag nag = cursor.Peek() == '$' ? TakeNagNumber(cursor).value_or(0) : 0;
  if (nag != 0 && cursor.AtEnd()) return SymbolTest{.first_nag = nag, .last_nag = nag};
  return BadInput("unknown symbol \"", text, "\"; `checkrook symbols` lists them");
}

}  // namespace checkrook
