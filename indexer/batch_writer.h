#ifndef CHECKROOK_INDEXER_BATCH_WRITER_H_
#define CHECKROOK_INDEXER_BATCH_WRITER_H_

#include <chrono>
#include <future>
#include <memory>

#include "base/task_pool.h"
#include "indexer/budget.h"
#include "indexer/chunk_feed.h"
#include "indexer/chunk_work.h"
#include "indexer/report.h"
#include "indexer/salvage.h"
#include "schema/database.h"
#include "schema/game_writer.h"
#include "schema/segment_builder.h"

namespace checkrook {

// The one writer. It takes finished chunks in the order of the text, and commits them in batches: a
// batch is some games, their segment, and how far each file has been read.
class BatchWriter {
 public:
  BatchWriter(WritableDatabase& database, TaskPool& pool, Budget budget, int64_t run,
              Report& report);

  // Calls come as StartFile, any number of AddChunk, EndFile.
  absl::Status StartFile(const FileJob& job);
  absl::Status AddChunk(const Source& source, const ReadSoFar& so_far, ChunkWork work);
  // Publishes the file, or drops it and sets `unread` to the reason.
  absl::Status EndFile(const FileEnd& end, absl::Status& unread);

  absl::Status Commit();

 private:
  // The file being written.
  struct OpenFile {
    Generation generation;
    int64_t replaced = 0;
    bool is_continued = false;  // Its first chunks were read by an earlier run.
    int64_t source = 0;
    int64_t next_number = 1;
    MoveCounts moves;  // Of the source, so far.
    bool has_encoding_fault = false;
    std::optional<std::string> why_skipped;  // If the whole file is.
    absl::Status status;
    Salvage salvage;
    Report read;  // Joins the run's report if the file is published.
  };

  absl::Status Begin();
  bool BatchIsFullFor(const ChunkWork& work) const;
  absl::Status EnterSource(const Source& source);
  absl::Status AddFaults(const std::vector<ChunkFault>& faults);
  absl::Status AddGames(ChunkWork work);
  absl::Status StorePackedGames();
  void AddToReport(const OpenFile& file, const std::vector<StoredSource>& sources,
                   const Salvaged& salvaged);

  WritableDatabase& database_;
  Connection& connection_;
  TaskPool& pool_;
  const Budget budget_;
  const int64_t run_;
  Report& report_;
  GameWriter games_;

  std::optional<OpenFile> file_;
  // Of the open batch; null if none is open.
  std::shared_ptr<SegmentBuilder> segment_;
  int64_t segment_id_ = 0;
  std::future<PackedGames> packing_;  // The last chunk's games, until they are stored.
  std::chrono::steady_clock::time_point begun_;
};

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_BATCH_WRITER_H_
