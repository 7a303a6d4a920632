#ifndef CHECKROOK_INDEXER_BUDGET_H_
#define CHECKROOK_INDEXER_BUDGET_H_

#include <algorithm>
#include <cstddef>

#include "schema/postings.h"

namespace checkrook {

// How a run's memory is shared out. What is left over is for SQLite, the threads and the allocator.
struct Budget {
  static constexpr size_t kDefaultMebibytes = 384;
  static constexpr size_t kLeastMebibytes = 32;

  size_t segment_postings;  // A segment is closed before it has more.
  size_t
      waiting_bytes;  // Of text read ahead of the writer. Its rows and postings take thrice that.
  size_t name_cache_bytes;

  static constexpr Budget Of(size_t mebibytes) {
    // Beyond this a partition no longer sorts in the cache, and compaction takes too big a bite.
    constexpr size_t kMostPostings = 6 << 20;
    const size_t bytes = mebibytes << 20;
    return {std::min(kMostPostings, bytes / 4 / sizeof(Posting)), bytes / 16, bytes / 16};
  }
};

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_BUDGET_H_
