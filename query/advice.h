#ifndef CHECKROOK_QUERY_ADVICE_H_
#define CHECKROOK_QUERY_ADVICE_H_

#include <string>
#include <vector>

#include "query/search.h"

namespace checkrook {

// What a user should know when a search of positions has found nothing: that its board occurs with
// other rights, and how many games could not be seen into. A FEN without kings, which only a
// teaching position could have matched, is an error at this point.
absl::StatusOr<std::vector<std::string>> AdviceOnNothing(const Query& query, Library& library,
                                                         int threads);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_ADVICE_H_
