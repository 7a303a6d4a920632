// The rules that end a game while moves remain. Only perft heeds them, since old records play on.
#ifndef CHECKROOK_RULES_TABLE_GAME_END_H_
#define CHECKROOK_RULES_TABLE_GAME_END_H_

#include "rules/table/position.h"

namespace checkrook {

// Appends the moves that the variety's endings leave to the side to move: none if the game is over.
void MovesWhilePlayLasts(const TablePosition& position, MoveList& moves);

// Whether one of those moves is the last of the game, whatever position it gives. `previous`
// is the move before it, or the null move if that is not known.
bool IsClosingMove(const TablePosition& position, Move previous, Move move);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_TABLE_GAME_END_H_
