#include "indexer/batch_writer.h"

#include "indexer/segment_work.h"
#include "schema/faults.h"

namespace checkrook {
namespace {

// Books and scans fill a batch slowly, and a kill should not cost more work than this.
constexpr std::chrono::seconds kLongestBatch{30};

}  // namespace

BatchWriter::BatchWriter(WritableDatabase& database, TaskPool& pool, Budget budget, int64_t run,
                         Report& report)
    : database_(database),
      connection_(database.connection()),
      pool_(pool),
      budget_(budget),
      run_(run),
      report_(report),
      games_(connection_, budget.name_cache_bytes) {}

absl::Status BatchWriter::Begin() {
  if (segment_ != nullptr) return absl::OkStatus();
  RETURN_IF_ERROR(database_.Begin());
  ASSIGN_OR_RETURN(segment_id_, NextSegmentId(connection_));
  segment_ = std::make_shared<SegmentBuilder>();
  begun_ = std::chrono::steady_clock::now();
  return absl::OkStatus();
}

absl::Status BatchWriter::Commit() {
  if (segment_ == nullptr) return absl::OkStatus();
  if (file_) {
    // With no digest, the next run starts this file again and meets its error again.
    Generation saved = file_->generation;
    if (!file_->status.ok() || !file_->unread_members.empty()) saved.digest.clear();
    RETURN_IF_ERROR(SaveGeneration(connection_, saved));
  }
  if (segment_->games() > 0)
    RETURN_IF_ERROR(WriteSegment(connection_, segment_id_, segment_, pool_));
  segment_ = nullptr;
  return database_.Commit();
}

absl::Status BatchWriter::StartFile(const FileJob& job) {
  RETURN_IF_ERROR(Begin());
  file_ = {.generation = job.generation,
           .replaced = job.replaced,
           .replaced_is_whole = job.replaced_is_whole,
           .next_number = job.generation.checkpoint.number};
  return job.generation.id != 0 ? RewindGeneration(connection_, job.generation)
                                : SaveGeneration(connection_, file_->generation);
}

bool BatchWriter::BatchIsFullFor(const ChunkWork& work) const {
  return segment_->games() + work.rows.games.size() > SegmentBuilder::kMostGames ||
         segment_->postings() + work.postings.size() > budget_.segment_postings ||
         std::chrono::steady_clock::now() - begun_ > kLongestBatch;
}

absl::Status BatchWriter::AddChunk(const Source& source, const ReadSoFar& so_far, ChunkWork work) {
  if (!work.status.ok() && !source.member.empty() && !file_->replaced_is_whole) {
    file_->unread_members.push_back(
        {SourcePath(file_->generation.path, source.member), std::string(MessageOf(work.status))});
    return absl::OkStatus();
  }
  file_->status.Update(source.member.empty() ? work.status : Within(source.member, work.status));
  if (!file_->status.ok()) return absl::OkStatus();
  if (source.format == SourceFormat::kSkipped) {
    ++file_->read.skipped;
    file_->is_binary = source.member.empty();
    if (file_->is_binary)
      report_.skipped_files.push_back({file_->generation.path, Cat(source.why_skipped)});
    file_->generation.bytes = so_far.bytes;
    file_->generation.digest = so_far.digest;
    return absl::OkStatus();
  }
  if (BatchIsFullFor(work)) {
    RETURN_IF_ERROR(Commit());
    RETURN_IF_ERROR(Begin());
  }
  ASSIGN_OR_RETURN(const int64_t source_id,
                   OpenSource(connection_, file_->generation, source.member));
  if (file_->source != 0 && file_->source != source_id) file_->next_number = 1;
  file_->source = source_id;
  file_->generation.checkpoint = so_far.checkpoint;
  file_->generation.checkpoint.number = file_->next_number;
  file_->generation.bytes = so_far.bytes;
  file_->generation.digest = so_far.digest;
  if (const std::optional<Imprint>& imprint = work.imprint) {
    RETURN_IF_ERROR(DescribeSource(
        connection_, source_id,
        {.title = imprint->title, .author = imprint->author, .published = imprint->published}));
  }
  for (const ChunkFault& fault : work.faults) {
    const int64_t number = fault.game ? file_->next_number + static_cast<int64_t>(*fault.game) : 0;
    RETURN_IF_ERROR(AddFault(connection_, source_id, number, fault.fault, fault.page, run_));
  }
  file_->read.faults += std::ssize(work.faults);
  return work.rows.games.empty() ? absl::OkStatus() : AddGames(std::move(work));
}

absl::Status BatchWriter::AddGames(ChunkWork work) {
  ASSIGN_OR_RETURN(const IdRange ids, games_.Insert(work.rows));
  RETURN_IF_ERROR(AddHiddenSpan(connection_, ids, file_->source, file_->next_number, segment_id_));
  file_->next_number += ids.size();
  Report& read = file_->read;
  read.games += ids.size();
  read.positions += static_cast<int64_t>(work.postings.size());
  read.partial += std::ranges::count(work.rows.games, GameStatus::kPartial, &GameRow::status);
  read.unanchored += std::ranges::count(work.rows.games, GameStatus::kUnanchored, &GameRow::status);
  segment_->Add(ids, std::move(work.postings));
  return absl::OkStatus();
}

absl::Status BatchWriter::EndFile(const FileEnd& end, absl::Status& unread) {
  OpenFile file = *std::exchange(file_, std::nullopt);
  unread = end.status.ok() ? file.status : end.status;
  if (!unread.ok()) return DropGeneration(connection_, file.generation.id);
  file.generation.stamp = end.stamp;
  // No recipe equals an empty one, so each run tries the archive again.
  if (!file.unread_members.empty()) file.generation.recipe.clear();
  std::ranges::move(file.unread_members, std::back_inserter(report_.failures));
  RETURN_IF_ERROR(PublishGeneration(connection_, file.generation, file.replaced));
  if (!file.is_binary) ++(file.replaced != 0 ? report_.changed : report_.added);
  for (const auto count : {&Report::skipped, &Report::games, &Report::partial, &Report::unanchored,
                           &Report::positions, &Report::faults}) {
    report_.*count += file.read.*count;
  }
  return absl::OkStatus();
}

}  // namespace checkrook
