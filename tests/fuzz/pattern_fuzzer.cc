// What a query parses: --moves, --symbol, --pieces, --pawns, --material and a date.
#include "notation/date.h"
#include "query/board_filter.h"
#include "query/pattern_automaton.h"
#include "tests/fuzz/fuzzing.h"

namespace checkrook {

void Fuzz(std::string_view input) {
  const Variety& variety = TakeVariety(input);
  constexpr Transform kBoth = kFlipped | kMirrored;
  if (absl::StatusOr<Pattern> pattern = ParsePattern(input, variety, nullptr); pattern.ok())
    const PatternAutomaton automaton(Transformed(*std::move(pattern), kBoth, variety), variety);
  ParseSymbolTest(input).IgnoreError();
  SortableDate(input);
  const std::string text(input);
  BoardTest::Compile({.pieces = text}, variety, kBoth).IgnoreError();
  BoardTest::Compile({.pawns = text}, variety, kBoth).IgnoreError();
  BoardTest::Compile({.material = text}, variety, kBoth).IgnoreError();
}

}  // namespace checkrook
