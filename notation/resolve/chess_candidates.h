#ifndef CHECKROOK_NOTATION_RESOLVE_CHESS_CANDIDATES_H_
#define CHECKROOK_NOTATION_RESOLVE_CHESS_CANDIDATES_H_

#include "notation/move_spec.h"
#include "rules/chess_position.h"

namespace checkrook {

// As AddCandidates in fit.h, for a described move of orthodox chess that names its man, and its
// victim or its rank. Returns false, having added nothing, for any other spec.
bool AddCandidatesByTarget(const ChessPosition& position, const MoveSpec& spec, MoveList& moves);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_RESOLVE_CHESS_CANDIDATES_H_
