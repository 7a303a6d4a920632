#include "indexer/pipeline.h"

#include "indexer/chunk_queue.h"

namespace checkrook {
namespace {

constexpr int kMostReadings = 3;

class Pipeline {
 public:
  Pipeline(BatchWriter& writer, RecognitionStore& recognitions, const RunControl& control,
           Report& report)
      : writer_(writer), recognitions_(recognitions), control_(control), report_(report) {}

  absl::Status Run(std::vector<FileJob> jobs, TaskPool& pool, Budget budget) {
    for (; !jobs.empty() && !control_.Stopped(); ++reading_) {
      for (FileJob& job : jobs) {
        progress_.bytes_in_all += BytesToRead(job);
        job.options.recognitions = &recognitions_;
        job.options.interrupted = control_.stop;
        job.options.pool = pool.threads() > 1 ? &pool : nullptr;
      }
      ChunkQueue queue(std::move(jobs), pool, budget.waiting_bytes);
      RETURN_IF_ERROR(WriteAll(queue));
      report_.cutting_seconds += queue.cutting_time().count();
      jobs = std::exchange(changed_, {});
    }
    report_.interrupted = control_.Stopped();
    report_.bytes = progress_.bytes_done;
    const auto lock = recognitions_.Lock();
    RETURN_IF_ERROR(recognitions_.status());
    return writer_.Commit();
  }

 private:
  static int64_t FirstByte(const FileJob& job) {
    return job.generation.checkpoint.offset.value_or(0);
  }
  static int64_t BytesToRead(const FileJob& job) { return job.size - FirstByte(job); }

  absl::Status WriteAll(ChunkQueue& queue) {
    while (!control_.Stopped()) {
      std::optional<WriterStep> step = queue.Next();
      // A reader that was told to stop may have given up half-way.
      if (!step || control_.Stopped()) break;
      RETURN_IF_ERROR(Write(queue.job(step->job), *step));
      if (control_.on_progress) control_.on_progress(progress_);
    }
    return absl::OkStatus();
  }

  absl::Status Write(const FileJob& job, WriterStep& step) {
    const auto lock = recognitions_.Lock();
    RETURN_IF_ERROR(recognitions_.status());
    auto* chunk = std::get_if<WorkedChunk>(&step.what);
    if (!std::exchange(in_file_, chunk != nullptr)) RETURN_IF_ERROR(writer_.StartFile(job));
    if (chunk == nullptr) return EndFile(job, std::get<FileEnd>(step.what));
    progress_.games += std::ssize(chunk->work.rows.games);
    progress_.bytes_done =
        bytes_of_ended_files_ +
        std::clamp<int64_t>(chunk->file_progress - FirstByte(job), 0, BytesToRead(job));
    return writer_.AddChunk(*chunk->source, chunk->so_far, std::move(chunk->work));
  }

  absl::Status EndFile(const FileJob& job, const FileEnd& end) {
    absl::Status unread;
    RETURN_IF_ERROR(writer_.EndFile(end, unread));
    progress_.bytes_done = bytes_of_ended_files_ += BytesToRead(job);
    if (absl::IsAborted(unread) && reading_ < kMostReadings) {
      FileJob& again = changed_.emplace_back(job);
      again.generation = {.path = job.generation.path,
                          .identity = job.generation.identity,
                          .recipe = job.generation.recipe};
      again.prefix = nullptr;
      again.may_be_ruined = true;
    } else if (!unread.ok()) {
      report_.failures.push_back({job.generation.path, std::string(MessageOf(unread))});
    }
    return absl::OkStatus();
  }

  BatchWriter& writer_;
  RecognitionStore& recognitions_;
  const RunControl& control_;
  Report& report_;

  int reading_ = 1;
  std::vector<FileJob> changed_;  // While they were read, and so to be read again.
  bool in_file_ = false;          // The writer is between StartFile and EndFile.
  Progress progress_;
  int64_t bytes_of_ended_files_ = 0;
};

}  // namespace

absl::Status ReadFiles(std::vector<FileJob> jobs, BatchWriter& writer,
                       RecognitionStore& recognitions, TaskPool& pool, Budget budget,
                       const RunControl& control, Report& report) {
  return Pipeline(writer, recognitions, control, report).Run(std::move(jobs), pool, budget);
}

}  // namespace checkrook
