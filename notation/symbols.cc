#include "notation/symbols.h"

#include <algorithm>
#include <array>
#include <limits>

namespace checkrook {
namespace {

constexpr Symbol Judgement(std::string_view name, Nag nag, std::string_view spellings = "") {
  return {name, nag, nag, nag, 0, spellings};
}
constexpr Symbol Family(std::string_view name, Nag first, Nag last, Nag nag = 0,
                        std::string_view spellings = "") {
  return {name, nag == 0 ? first : nag, first, last, 0, spellings};
}
constexpr Symbol Check(std::string_view name, CheckSet check, std::string_view spellings,
                       std::string_view murray, std::string_view descriptive) {
  return {name, 0, 0, 0, check, spellings, murray, descriptive};
}

// Glyphs up to $139 are the PGN standard's. Those from $140 are the ones in common use for the rest
// of the Informant's signs.
constexpr auto kSymbols = std::to_array<Symbol>({
    Check("check", kCheck, "+|†", "+|ch", "ch|ch.|+"),
    Check("double-check", kDoubleCheck, "++", "++|dbl +", "dbl ch|dble. ch.|double ch"),
    Check("discovered-check", kDiscoveredCheck, "", "+d|dis ch|dis +", "dis ch|dis. ch.|disc. ch."),
    Check("checkrook", kCheckrook, "", "+ r", ""),
    Check("mate", kMate, "#|++|‡|≠", "m.|mate", "mate|checkmate"),
    {.name = "unspecified", .murray = "∼|~|∞", .descriptive = "moves|any"},
    Judgement("good", 1, "!"),
    Judgement("bad", 2, "?"),
    Judgement("brilliant", 3, "!!|‼|!!!"),
    Judgement("blunder", 4, "??|⁇|???"),
    Judgement("interesting", 5, "!?|⁉"),
    Judgement("dubious", 6, "?!|⁈"),
    Family("forced", 7, 8, 7, "□|◻"),
    Judgement("worst", 9),
    Family("even", 10, 12, 10, "="),
    Judgement("unclear", 13, "∞"),
    Judgement("white-slightly-better", 14, "⩲|+=|+/="),
    Judgement("black-slightly-better", 15, "⩱|=+|=/+"),
    Judgement("white-better", 16, "±|+/-|+/−|+/–"),
    Judgement("black-better", 17, "∓|-/+|−/+|–/+"),
    Judgement("white-winning", 18, "+-|+−|+–|+—"),
    Judgement("black-winning", 19, "-+|−+|–+|—+"),
    Judgement("white-crushing", 20, "+--"),
    Judgement("black-crushing", 21, "--+"),
    Family("zugzwang", 22, 23, 22, "⨀|⊙"),
    Family("space", 24, 29, 26, "○"),
    Family("development", 30, 35, 32, "⟳|↻|↑↑"),
    Family("initiative", 36, 39, 36, "↑"),
    Family("attack", 40, 41, 40, "→|->"),
    Family("insufficient-compensation", 42, 43),
    Family("compensation", 44, 47, 44, "=/∞|=∞|∞/=|⯹|©"),
    Family("centre-control", 48, 53),
    Family("kingside-control", 54, 59),
    Family("queenside-control", 60, 65),
    Family("first-rank", 66, 69),
    Family("king-safety", 70, 73),
    Family("king-placement", 74, 77),
    Family("pawn-structure", 78, 85),
    Family("knight-placement", 86, 89),
    Family("bishop-placement", 90, 93),
    Family("rook-placement", 94, 97),
    Family("queen-placement", 98, 101),
    Family("coordination", 102, 105),
    Family("opening-play", 106, 113),
    Family("middlegame-play", 114, 121),
    Family("ending-play", 122, 129),
    Family("counterplay", 130, 135, 132, "⇆|⇄|<=>"),
    Family("time-trouble", 136, 139, 138, "⨁|⊕"),
    Judgement("with-the-idea", 140, "∆|Δ|△"),
    Judgement("aimed-against", 141, "∇|▽"),
    Judgement("better-is", 142, "⌓|≥|>="),
    Judgement("worse-is", 143, "≤|<="),
    Judgement("equivalent-is", 144),
    Judgement("editorial-comment", 145, "RR"),
    Judgement("novelty", 146, "N|TN"),
    Family("diagram", 220, 221),
    Judgement("space-advantage", 238),
    Judgement("file", 239, "⇔|⟺"),
    Judgement("diagonal", 240, "⇗"),
    Judgement("centre", 241, "⊞"),
    Judgement("kingside", 242, "⟫|≫"),
    Judgement("queenside", 243, "⟪|≪"),
    Judgement("weak-point", 244, "✕"),
    Judgement("ending", 245, "⊥"),
    Judgement("bishop-pair", 246, "◫"),
    Judgement("opposite-bishops", 247, "◨"),
    Judgement("same-colour-bishops", 248),
    Judgement("united-pawns", 249, "⯺"),
    Judgement("separated-pawns", 250, "⯻"),
    Judgement("doubled-pawns", 251, "⯼"),
    Judgement("passed-pawn", 252, "⯽"),
    Judgement("more-pawns", 253),
    Judgement("with", 254, "∟"),
    Judgement("without", 255, "⯾"),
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

// The first symbol that has this spelling in one column of the table.
const Symbol* FindSpelling(std::string_view wanted, std::string_view Symbol::*column) {
  for (const Symbol& symbol : kSymbols) {
    const std::string spellings = WithoutSpaces(symbol.*column);
    if (std::ranges::count(SplitSpellings(spellings), wanted) > 0) return &symbol;
  }
  return nullptr;
}

}  // namespace

std::span<const Symbol> Symbols() { return kSymbols; }

std::vector<std::string_view> SplitSpellings(std::string_view spellings) {
  return spellings.empty() ? std::vector<std::string_view>() : Split(spellings, '|');
}

std::string SpellingOf(Nag nag) {
  // The other glyphs of a family say more than its sign does.
  const auto* symbol = std::ranges::find(kSymbols, nag, &Symbol::nag);
  if (nag == 0 || symbol == kSymbols.end() || symbol->spellings.empty()) return Cat('$', nag);
  return std::string(symbol->spellings.substr(0, symbol->spellings.find('|')));
}

std::optional<Nag> TakeJudgement(Cursor& text) {
  if (text.Peek() == '$') return TakeNagNumber(text);
  static const auto signs = [] {
    std::vector<std::pair<std::string_view, Nag>> longest_first;
    for (const Symbol& symbol : kSymbols) {
      if (symbol.nag == 0) continue;
      for (const std::string_view sign : SplitSpellings(symbol.spellings))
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
  const auto* named = std::ranges::find(kSymbols, Lowered(wanted), &Symbol::name);
  const Symbol* symbol = named != kSymbols.end() ? named : nullptr;
  for (const auto column : {&Symbol::spellings, &Symbol::murray, &Symbol::descriptive}) {
    if (symbol == nullptr) symbol = FindSpelling(wanted, column);
  }
  if (symbol != nullptr) {
    return SymbolTest{.first_nag = symbol->first_nag,
                      .last_nag = symbol->last_nag,
                      .check = symbol->check,
                      .unspecified = symbol->nag == 0 && symbol->check == 0};
  }
  Cursor cursor(wanted);
  const Nag nag = cursor.Peek() == '$' ? TakeNagNumber(cursor).value_or(0) : 0;
  if (nag != 0 && cursor.AtEnd()) return SymbolTest{.first_nag = nag, .last_nag = nag};
  return BadInput("unknown symbol \"", text, "\"; `checkrook symbols` lists them");
}

}  // namespace checkrook
