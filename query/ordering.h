#ifndef CHECKROOK_QUERY_ORDERING_H_
#define CHECKROOK_QUERY_ORDERING_H_

#include <vector>

#include "query/search.h"

namespace checkrook {

enum class SortKey : uint8_t { kSource, kDate, kPublished, kPly };

// Smallest first, or largest if reversed; unknowns last either way. The matches come in the order
// of their sources, which settles ties, and need their details to be sorted by date.
void SortMatches(SortKey key, bool reversed, std::vector<Match>& matches);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_ORDERING_H_
