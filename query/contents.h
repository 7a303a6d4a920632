#ifndef CHECKROOK_QUERY_CONTENTS_H_
#define CHECKROOK_QUERY_CONTENTS_H_

#include <cstdint>

#include "query/library.h"

namespace checkrook {

// What is published in a library.
struct Contents {
  int64_t sources = 0;  // That have games.
  int64_t games = 0;
  int64_t partial = 0;
  int64_t unanchored = 0;
};

absl::StatusOr<Contents> CountContents(Library& library);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_CONTENTS_H_
