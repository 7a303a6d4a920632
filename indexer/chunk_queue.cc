#include "indexer/chunk_queue.h"

#include <atomic>

namespace checkrook {
namespace {

// Enough to keep every thread busy while the writer commits.
constexpr size_t kWaitingChunksPerThread = 6;

}  // namespace

// What the turns share.
class ChunkQueue::Cutting {
 public:
  Cutting(std::vector<FileJob> jobs, size_t most_waiting_bytes)
      : jobs_(std::move(jobs)), most_waiting_bytes_(most_waiting_bytes) {}

  const std::vector<FileJob>& jobs() const { return jobs_; }
  std::chrono::duration<double> time() const { return std::chrono::duration<double>(seconds_); }
  bool MayReadOn() const { return !ended_ && waiting_bytes_ < most_waiting_bytes_; }
  void Release(size_t bytes) { waiting_bytes_ -= bytes; }
  void End() { ended_ = true; }

  // One task's work. `turn` is kept, or broken by an exception, as soon as the next task may cut.
  std::optional<WriterStep> TakeTurn(std::promise<void> turn) {
    Chunk chunk;
    std::optional<WriterStep> step = Cut(chunk);
    turn.set_value();
    if (auto* worked = step ? std::get_if<WorkedChunk>(&step->what) : nullptr)
      worked->work = WorkOn(chunk);
    return step;
  }

 private:
  std::optional<WriterStep> Cut(Chunk& chunk) {
    if (!MayReadOn()) return std::nullopt;
    const auto start = std::chrono::steady_clock::now();
    if (!feed_) feed_.emplace(jobs_[next_job_]);
    std::variant<FedChunk, FileEnd> next = feed_->Next();
    seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (auto* end = std::get_if<FileEnd>(&next)) {
      feed_.reset();
      if (next_job_ + 1 == jobs_.size()) End();
      return WriterStep{next_job_++, std::move(*end)};
    }
    auto& fed = std::get<FedChunk>(next);
    chunk = std::move(fed.chunk);
    waiting_bytes_ += chunk.bytes.size();
    return WriterStep{next_job_, WorkedChunk{chunk.source, std::move(fed.so_far),
                                             chunk.bytes.size(), chunk.file_progress}};
  }

  const std::vector<FileJob> jobs_;
  const size_t most_waiting_bytes_;
  std::atomic<size_t> waiting_bytes_ = 0;
  std::atomic<double> seconds_ = 0;
  std::atomic<bool> ended_ = false;
  // These belong to the task whose turn it is.
  size_t next_job_ = 0;
  std::optional<ChunkFeed> feed_;
};

ChunkQueue::ChunkQueue(std::vector<FileJob> jobs, TaskPool& pool, size_t most_waiting_bytes)
    : cutting_(std::make_shared<Cutting>(std::move(jobs), most_waiting_bytes)),
      pool_(pool),
      jobs_left_(cutting_->jobs().size()) {}

ChunkQueue::~ChunkQueue() { cutting_->End(); }

const FileJob& ChunkQueue::job(size_t index) const { return cutting_->jobs()[index]; }

std::chrono::duration<double> ChunkQueue::cutting_time() const { return cutting_->time(); }

// The pool begins its tasks in order, so the turn that a task waits for has always begun.
void ChunkQueue::SubmitTurn() {
  std::promise<void> turn;
  std::future<void> before = std::exchange(last_turn_, turn.get_future());
  waiting_.push_back(pool_.Submit(
      [cutting = cutting_, before = std::move(before), turn = std::move(turn)]() mutable {
        std::promise<void> own = std::move(turn);
        if (before.valid()) before.get();
        return cutting->TakeTurn(std::move(own));
      }));
}

std::optional<WriterStep> ChunkQueue::Next() {
  // With one thread, reading ahead would only push the chunk out of the cache.
  const size_t most_waiting = pool_.threads() == 1 ? 1 : kWaitingChunksPerThread * pool_.threads();
  while (jobs_left_ > 0) {
    while (waiting_.empty() || (waiting_.size() < most_waiting && cutting_->MayReadOn()))
      SubmitTurn();
    std::optional<WriterStep> step = pool_.Take(waiting_.front());
    waiting_.pop_front();
    if (!step) continue;
    if (const auto* worked = std::get_if<WorkedChunk>(&step->what)) {
      cutting_->Release(worked->bytes);
    } else {
      --jobs_left_;
    }
    return step;
  }
  return std::nullopt;
}

}  // namespace checkrook
