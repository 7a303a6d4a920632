#ifndef CHECKROOK_QUERY_TREE_H_
#define CHECKROOK_QUERY_TREE_H_

#include <string>
#include <vector>

#include "query/library.h"
#include "query/query.h"

namespace checkrook {

struct Branch {
  std::string uci;
  std::string san;
  MoveTally tally;
};

// The moves that main lines play from the query's position, the commonest first. A game counts
// once, at its first visit. The query names the position by `fen` or `after`, and may have game
// filters. With `unique`, the copies of a game count as one.
absl::StatusOr<std::vector<Branch>> MovesFrom(Query query, Library& library, int threads,
                                              bool unique = false);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_TREE_H_
