// Building and writing segments on many threads.
#ifndef CHECKROOK_INDEXER_SEGMENT_WORK_H_
#define CHECKROOK_INDEXER_SEGMENT_WORK_H_

#include <functional>
#include <memory>
#include <vector>

#include "base/task_pool.h"
#include "schema/segments.h"

namespace checkrook {

// Packs the slices in parallel, and hands them over in order on this thread.
absl::Status PackSlices(const std::shared_ptr<const SegmentBuilder>& builder, TaskPool& pool,
                        const std::function<absl::Status(size_t index, const PackedSlice&)>& take);

absl::Status WriteSegment(Connection& connection, int64_t id,
                          const std::shared_ptr<const SegmentBuilder>& builder, TaskPool& pool);

// Gathers a segment's parts by replaying stored games. The ranges must ascend.
absl::StatusOr<std::shared_ptr<const SegmentBuilder>> ReplayStoredGames(
    Connection& connection, const std::vector<IdRange>& ranges, TaskPool& pool);

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_SEGMENT_WORK_H_
