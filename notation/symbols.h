// The one table of annotation symbols.
#ifndef CHECKROOK_NOTATION_SYMBOLS_H_
#define CHECKROOK_NOTATION_SYMBOLS_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/status.h"
#include "notation/cursor.h"
#include "notation/game.h"

namespace checkrook {

// A judgement, a kind of check, or (with neither set) Murray's sign for an unspecified move.
struct Symbol {
  std::string_view name;
  Nag nag = 0;
  CheckSet check = 0;
  std::string_view spellings;  // Parted by "|"; the first is the one that we print.
};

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
