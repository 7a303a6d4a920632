#ifndef CHECKROOK_INDEXER_CHUNK_QUEUE_H_
#define CHECKROOK_INDEXER_CHUNK_QUEUE_H_

#include <chrono>
#include <deque>
#include <future>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "base/task_pool.h"
#include "indexer/chunk_feed.h"
#include "indexer/chunk_work.h"

namespace checkrook {

struct WorkedChunk {
  std::shared_ptr<const Source> source;
  ReadSoFar so_far;
  size_t bytes = 0;
  int64_t file_progress = 0;
  ChunkWork work;
};

// What the writer is to do next.
struct WriterStep {
  size_t job;
  std::variant<WorkedChunk, FileEnd> what;
};

// The chunks of some files, worked on by the pool and handed over in order. The pool's threads take
// turns to cut a chunk, so the writer does no reading, and a text is parsed in the cache that it
// was read into. For the pool's owner alone.
class ChunkQueue {
 public:
  // No more is read ahead while `most_waiting_bytes` of text have not been handed over.
  ChunkQueue(std::vector<FileJob> jobs, TaskPool& pool, size_t most_waiting_bytes);
  ChunkQueue(const ChunkQueue&) = delete;
  ChunkQueue& operator=(const ChunkQueue&) = delete;
  // Tasks that have not begun will read nothing.
  ~ChunkQueue();

  const FileJob& job(size_t index) const;
  // Each job's chunks, and then its end. Nothing after the last job's.
  std::optional<WriterStep> Next();
  // The time spent reading and cutting, which only one thread can do at once.
  std::chrono::duration<double> cutting_time() const;

 private:
  class Cutting;
  void SubmitTurn();

  std::shared_ptr<Cutting> cutting_;  // Tasks may outlive the queue.
  TaskPool& pool_;
  std::future<void> last_turn_;
  std::deque<std::future<std::optional<WriterStep>>> waiting_;
  size_t jobs_left_;
};

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_CHUNK_QUEUE_H_
