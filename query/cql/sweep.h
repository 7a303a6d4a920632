// The quick way for CQL through a plain game. A filter that only looks at the board is worked out
// a part at a time for many places, where the evaluator walks all its parts again for each place.
#ifndef CHECKROOK_QUERY_CQL_SWEEP_H_
#define CHECKROOK_QUERY_CQL_SWEEP_H_

#include "query/cql/expression.h"
#include "query/cql/game.h"

namespace checkrook {

bool CanSweep(const CqlExpression& filter);

// Keeps those of the game's places at which the filter matches, as PredicateLeaf::Screen does.
void Sweep(const CqlExpression& filter, CqlGame& game, PlySet& places, bool first_suffices);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_CQL_SWEEP_H_
