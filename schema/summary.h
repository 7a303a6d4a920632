#ifndef CHECKROOK_SCHEMA_SUMMARY_H_
#define CHECKROOK_SCHEMA_SUMMARY_H_

#include <array>
#include <cstdint>

#include "rules/types.h"

namespace checkrook {

// What a query can learn of a game without fetching it. A segment stores these eight bytes for each
// of its games, as they lie here.
struct Summary {
  // Bits of `facts`.
  static constexpr uint8_t kHasNags = 1;
  static constexpr uint8_t kHasProse = 2;
  static constexpr uint8_t kHasUnspecified = 4;
  static constexpr uint8_t kPartial = 8;
  static constexpr uint8_t kUnanchored = 16;
  static constexpr uint8_t kOtherBoard = 32;  // Of a known variety that is not orthodox.

  // For pawn to queen, the fewest that each side has anywhere in the game: White's in the low four
  // bits, Black's in the high. Zeros unless the game is orthodox and anchored.
  std::array<uint8_t, kQueen> fewest{};
  // Given on the board, or as written where there is no position.
  CheckSet main_line_checks = 0;
  CheckSet variation_checks = 0;
  uint8_t facts = 0;

  int Fewest(Colour colour, Kind kind) const { return fewest[kind - 1U] >> (4 * colour) & 15; }
  bool operator==(const Summary&) const = default;
};
static_assert(sizeof(Summary) == 8);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_SUMMARY_H_
