// Keeping a database that is refreshed every night as small and as quick as a fresh one.
#ifndef CHECKROOK_INDEXER_COMPACTION_H_
#define CHECKROOK_INDEXER_COMPACTION_H_

#include "base/task_pool.h"
#include "indexer/budget.h"
#include "indexer/pipeline.h"
#include "schema/database.h"

namespace checkrook {

// Rebuilds the segments in which many games are retired, and merges small ones. It replays stored
// moves and reads no source. Each new segment is a transaction, and changes no answer.
absl::Status Compact(WritableDatabase& database, TaskPool& pool, Budget budget,
                     const RunControl& control);

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_COMPACTION_H_
