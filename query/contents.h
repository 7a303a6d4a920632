// How much a library has published.
#ifndef CHECKROOK_QUERY_CONTENTS_H_
#define CHECKROOK_QUERY_CONTENTS_H_

#include <cstdint>
#include <span>

#include "query/library.h"
#include "query/query.h"

namespace checkrook {

// Games with moves that have no position.
struct Incomplete {
  int64_t partial = 0;
  int64_t unanchored = 0;
};

struct Contents {
  int64_t sources = 0;  // That have games.
  int64_t games = 0;
  Incomplete incomplete;
};

absl::StatusOr<Contents> CountContents(Library& library);

// Among the games of these varieties that pass the filters.
absl::StatusOr<Incomplete> CountIncomplete(Library& library, const GameFilters& filters,
                                           std::span<const Variety* const> varieties);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_CONTENTS_H_
