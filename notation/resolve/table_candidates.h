#ifndef CHECKROOK_NOTATION_RESOLVE_TABLE_CANDIDATES_H_
#define CHECKROOK_NOTATION_RESOLVE_TABLE_CANDIDATES_H_

#include "notation/move_spec.h"
#include "rules/table/position.h"

namespace checkrook {

// As AddCandidates in fit.h, for the specs that say which man of the table-driven board moves, or
// where he comes from. Returns false, having added nothing, for any other spec.
bool AddCandidatesByOrigin(const TablePosition& position, const MoveSpec& spec, MoveList& moves);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_RESOLVE_TABLE_CANDIDATES_H_
