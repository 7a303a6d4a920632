#ifndef CHECKROOK_QUERY_ADVICE_H_
#define CHECKROOK_QUERY_ADVICE_H_

#include <string>
#include <vector>

#include "query/search.h"

namespace checkrook {

// What a user should know when a search has found nothing: that --source names no file, that its
// board occurs with other rights, and how many games could not be seen into. A FEN without kings,
// which only a teaching position could have matched, is an error at this point.
absl::StatusOr<std::vector<std::string>> AdviceOnNothing(const Query& query, Library& library,
                                                         int threads);

// For a position that was searched for as orthodox chess and fits this variety too: how many of
// its games match. Empty if none does.
absl::StatusOr<std::string> AdviceOnVariety(Query query, const Variety& variety, Library& library,
                                            int threads);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_ADVICE_H_
