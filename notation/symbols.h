// The one table of annotation symbols.
#ifndef CHECKROOK_NOTATION_SYMBOLS_H_
#define CHECKROOK_NOTATION_SYMBOLS_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.h"
#include "notation/cursor.h"
#include "notation/game.h"

namespace checkrook {

// A judgement, a kind of check, or (with neither set) Murray's sign for an unspecified move.
struct Symbol {
  std::string_view name;
  Nag nag = 0;        // The glyph that its signs stand for,
  Nag first_nag = 0;  // and those that its name covers: for either side, and in every degree.
  Nag last_nag = 0;
  CheckSet check = 0;
  // Parted by "|"; the first is the one that we print. A judgement is spelt alike everywhere.
  std::string_view spellings;
  std::string_view murray;
  std::string_view descriptive;
};

std::vector<std::string_view> SplitSpellings(std::string_view spellings);

std::span<const Symbol> Symbols();

// "!" for 1, "±" for 16, "$220" for one that has no sign.
std::string SpellingOf(Nag nag);

// Reads the longest judgement sign here, or "$" and a number.
std::optional<Nag> TakeJudgement(Cursor& text);

// What a query means by a symbol. Exactly one part is set.
struct SymbolTest {
  Nag first_nag = 0;  // A range, since "=" covers $10 to $12.
  Nag last_nag = 0;
  CheckSet check = 0;
  bool unspecified = false;

  bool Covers(Nag nag) const { return first_nag != 0 && nag >= first_nag && nag <= last_nag; }
};

// Takes a name or any spelling.
absl::StatusOr<SymbolTest> ParseSymbolTest(std::string_view text);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_SYMBOLS_H_
