#include "indexer/pipeline.h"

#include <deque>
#include <map>

namespace checkrook {
namespace {

// Enough to keep every thread busy while the writer commits.
constexpr size_t kWaitingChunksPerThread = 6;
constexpr int kMostReadings = 3;

class Pipeline {
 public:
  Pipeline(std::vector<FileJob> jobs, BatchWriter& writer, RecognitionStore& recognitions,
           TaskPool& pool, Budget budget, const RunControl& control, Report& report)
      : jobs_(std::move(jobs)),
        writer_(writer),
        recognitions_(recognitions),
        pool_(pool),
        budget_(budget),
        control_(control),
        report_(report) {
    for (FileJob& job : jobs_) {
      progress_.bytes_in_all += BytesToRead(job);
      job.options.recognitions = &recognitions;
    }
  }

  absl::Status Run() {
    while (!control_.Stopped()) {
      while (HasRoom() && next_job_ < jobs_.size()) ReadAhead();
      if (waiting_.empty()) break;
      RETURN_IF_ERROR(Write(waiting_.front()));
      waiting_.pop_front();
      if (control_.on_progress) control_.on_progress(progress_);
    }
    report_.interrupted = control_.Stopped();
    report_.bytes = progress_.bytes_done;
    const auto lock = recognitions_.Lock();
    RETURN_IF_ERROR(recognitions_.status());
    return writer_.Commit();
  }

 private:
  struct WaitingChunk {
    std::shared_ptr<const Source> source;
    ReadSoFar so_far;
    size_t bytes;
    int64_t file_progress;
    std::future<ChunkWork> work;
  };
  struct Step {
    size_t job;
    std::variant<WaitingChunk, FileEnd> what;
  };

  static int64_t FirstByte(const FileJob& job) {
    return job.generation.checkpoint.offset.value_or(0);
  }
  static int64_t BytesToRead(const FileJob& job) { return job.size - FirstByte(job); }

  // With one thread, reading ahead would only push the chunk out of the cache.
  bool HasRoom() const {
    return waiting_.empty() || (waiting_.size() < kWaitingChunksPerThread * pool_.threads() &&
                                waiting_bytes_ < budget_.waiting_bytes && pool_.threads() > 1);
  }

  void ReadAhead() {
    if (!feed_) feed_.emplace(jobs_[next_job_]);
    std::variant<FedChunk, FileEnd> next = feed_->Next();
    if (auto* end = std::get_if<FileEnd>(&next)) {
      waiting_.push_back({next_job_++, std::move(*end)});
      feed_.reset();
      return;
    }
    auto& [chunk, so_far] = std::get<FedChunk>(next);
    WaitingChunk waiting{chunk.source, std::move(so_far), chunk.bytes.size(), chunk.file_progress};
    waiting.work = pool_.Submit(
        [taken = std::move(chunk)]() mutable { return WorkOn(Chunk(std::move(taken))); });
    waiting_bytes_ += waiting.bytes;
    waiting_.push_back({next_job_, std::move(waiting)});
  }

  absl::Status Write(Step& step) {
    const FileJob& job = jobs_[step.job];
    auto* chunk = std::get_if<WaitingChunk>(&step.what);
    ChunkWork work = chunk != nullptr ? pool_.Take(chunk->work) : ChunkWork();
    const auto lock = recognitions_.Lock();
    RETURN_IF_ERROR(recognitions_.status());
    if (step.job == started_jobs_) {
      RETURN_IF_ERROR(writer_.StartFile(job));
      ++started_jobs_;
    }
    if (chunk == nullptr) return EndFile(job, std::get<FileEnd>(step.what));
    waiting_bytes_ -= chunk->bytes;
    progress_.games += std::ssize(work.rows.games);
    progress_.bytes_done =
        bytes_of_ended_files_ +
        std::clamp<int64_t>(chunk->file_progress - FirstByte(job), 0, BytesToRead(job));
    return writer_.AddChunk(*chunk->source, chunk->so_far, std::move(work));
  }

  absl::Status EndFile(const FileJob& job, const FileEnd& end) {
    absl::Status unread;
    RETURN_IF_ERROR(writer_.EndFile(end, unread));
    progress_.bytes_done = bytes_of_ended_files_ += BytesToRead(job);
    const std::string path = job.generation.path;
    if (absl::IsAborted(unread) && ++readings_[path] < kMostReadings) {
      progress_.bytes_in_all += job.size;
      FileJob again = job;
      again.generation = {.path = path, .recipe = job.generation.recipe};
      again.prefix = nullptr;
      jobs_.push_back(std::move(again));
    } else if (!unread.ok()) {
      report_.failures.push_back({path, std::string(MessageOf(unread))});
    }
    return absl::OkStatus();
  }

  std::vector<FileJob> jobs_;
  BatchWriter& writer_;
  RecognitionStore& recognitions_;
  TaskPool& pool_;
  const Budget budget_;
  const RunControl& control_;
  Report& report_;

  size_t next_job_ = 0;      // Being read.
  size_t started_jobs_ = 0;  // Known to the writer.
  std::optional<ChunkFeed> feed_;
  std::deque<Step> waiting_;
  size_t waiting_bytes_ = 0;
  std::map<std::string, int> readings_;  // Of the files that changed while they were read.
  Progress progress_;
  int64_t bytes_of_ended_files_ = 0;
};

}  // namespace

absl::Status ReadFiles(std::vector<FileJob> jobs, BatchWriter& writer,
                       RecognitionStore& recognitions, TaskPool& pool, Budget budget,
                       const RunControl& control, Report& report) {
  return Pipeline(std::move(jobs), writer, recognitions, pool, budget, control, report).Run();
}

}  // namespace checkrook
