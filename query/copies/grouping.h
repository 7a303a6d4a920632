#ifndef CHECKROOK_QUERY_COPIES_GROUPING_H_
#define CHECKROOK_QUERY_COPIES_GROUPING_H_

#include <cstdint>
#include <span>
#include <vector>

#include "query/copies/sketch.h"

namespace checkrook {

// For each sketch, the index of the first that records the same game: its own, if it has no earlier
// copy. Takes time in proportion to n log n.
std::vector<uint32_t> FirstCopies(std::span<const Sketch> sketches);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_COPIES_GROUPING_H_
