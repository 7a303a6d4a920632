// The one resolver: plays what a text says on a board.
#ifndef CHECKROOK_NOTATION_RESOLVER_H_
#define CHECKROOK_NOTATION_RESOLVER_H_

#include <string>
#include <string_view>

#include "notation/game.h"
#include "notation/readings.h"
#include "notation/score.h"
#include "rules/any_position.h"

namespace checkrook {

// The most readings of an ambiguous move that are kept, as uncertain variations.
inline constexpr size_t kMaxUncertainReadings = 4;

// Sets the game's nodes, notes and status from the score, and adds to its faults. The game must
// have no moves yet.
//
// A line stops before a move that no legal move fits, or that stays ambiguous; its remaining moves
// are kept unplayed. A few lasting readings are kept as uncertain variations.
void Resolve(const Score& score, const AnyPosition& start, Game& game);

// The same for a score that has no position: every move is kept unplayed.
void KeepUnanchored(const Score& score, Game& game);

// The words of faults, for readers that build their own trees. The faults' plies are left at 0.
std::string QuotedMove(const WrittenMove& written);
Fault FalseCheckFault(const WrittenMove& written);
// Why a line stops before a move, whose `number` is as "19...". It is ambiguous if `readings` last.
Fault StopFault(const AnyPosition& position, std::string_view number, const WrittenMove& written,
                const Readings& readings);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_RESOLVER_H_
