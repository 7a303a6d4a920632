#include "indexer/batch_writer.h"

#include <algorithm>
#include <iterator>
#include "corpus/move_counter.h"
#include "indexer/pictures.h"
#include "indexer/readers.h"
#include "indexer/segment_work.h"
#include "schema/faults.h"
#include "schema/page_files.h"
#include "schema/paragraphs.h"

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
    if (!file_->status.ok() || file_->salvage.HasSeenSigns()) saved.digest.clear();
    RETURN_IF_ERROR(SaveGeneration(connection_, saved));
  }
  RETURN_IF_ERROR(StorePackedGames());
  if (segment_->games() > 0)
    RETURN_IF_ERROR(WriteSegment(connection_, segment_id_, segment_, pool_));
  segment_ = nullptr;
  return database_.Commit();
}

absl::Status BatchWriter::StartFile(const FileJob& job) {
  RETURN_IF_ERROR(Begin());
  const Checkpoint& checkpoint = job.generation.checkpoint;
  file_ = {.generation = job.generation,
           .replaced = job.replaced,
           .is_continued = checkpoint.chunk > 0,
           .next_number = checkpoint.number,
           .moves = {checkpoint.printed_moves, checkpoint.played_moves}};
  // A file that only grew has lost nothing.
  if (job.replaced != 0 && job.generation.base == 0) {
    ASSIGN_OR_RETURN(std::vector<StoredSource> old, SourcesOf(connection_, job.replaced));
    file_->salvage = Salvage(std::move(old), job.may_be_ruined);
  }
  return job.generation.id != 0 ? RewindGeneration(connection_, job.generation)
                                : SaveGeneration(connection_, file_->generation);
}

bool BatchWriter::BatchIsFullFor(const ChunkWork& work) const {
  return segment_->games() + work.rows.games.size() > SegmentBuilder::kMostGames ||
         segment_->postings() + work.postings.size() > budget_.segment_postings ||
         std::chrono::steady_clock::now() - begun_ > kLongestBatch;
}

absl::Status BatchWriter::AddChunk(const Source& source, const ReadSoFar& so_far, ChunkWork work) {
  if (source.member.empty()) file_->status.Update(work.status);
  if (!file_->status.ok()) return absl::OkStatus();
  Generation& generation = file_->generation;
  AddReader(source.format, generation.readers);
  file_->salvage.Watch(source, work);
  if (!work.status.ok()) return absl::OkStatus();
  if (source.format == SourceFormat::kSkipped) {
    ++file_->read.skipped;
    if (source.member.empty()) file_->why_skipped = source.why_skipped;
    if (!source.member.empty() && source.is_spare)
      file_->read.skipped_files.push_back(
          {SourcePath(generation.path, source.member), source.why_skipped});
    generation.bytes = so_far.bytes;
    generation.digest = so_far.digest;
    return absl::OkStatus();
  }
  if (BatchIsFullFor(work)) {
    RETURN_IF_ERROR(Commit());
    RETURN_IF_ERROR(Begin());
  }
  RETURN_IF_ERROR(EnterSource(source));
  MoveCounts& moves = file_->moves;
  generation.checkpoint = so_far.checkpoint;
  generation.checkpoint.number = file_->next_number;
  generation.checkpoint.printed_moves = moves.printed;
  generation.checkpoint.played_moves = moves.played;
  generation.bytes = so_far.bytes;
  generation.digest = so_far.digest;
  moves.printed += work.moves.printed;
  moves.played += work.moves.played;
  RETURN_IF_ERROR(SetMoveCounts(connection_, file_->source, moves.printed, moves.played));
  if (const std::optional<Imprint>& imprint = work.imprint) {
    RETURN_IF_ERROR(DescribeSource(
        connection_, file_->source,
        {.title = imprint->title, .author = imprint->author, .published = imprint->published}));
  }
  RememberPictures(work.pictures, generation);
  RETURN_IF_ERROR(SavePageFiles(connection_, file_->source, work.pages));
  if (!work.paragraphs.empty())
    RETURN_IF_ERROR(SaveParagraphs(connection_, file_->source, work.paragraphs));
  for (const auto& [path, cause] : work.unread_pages) file_->read.failures.push_back({path, cause});
  RETURN_IF_ERROR(AddFaults(work.faults));
  return work.rows.games.empty() ? absl::OkStatus() : AddGames(std::move(work));
}

absl::Status BatchWriter::EnterSource(const Source& source) {
  ASSIGN_OR_RETURN(const int64_t id, OpenSource(connection_, file_->generation, source.member));
  if (file_->source != 0 && file_->source != id) {
    file_->next_number = 1;
    file_->moves = {};
    file_->has_encoding_fault = false;
  }
  file_->source = id;
  return absl::OkStatus();
}

absl::Status BatchWriter::AddFaults(const std::vector<ChunkFault>& faults) {
  for (const auto& [game, page, fault] : faults) {
    if (fault.kind == FaultKind::kEncoding && std::exchange(file_->has_encoding_fault, true))
      continue;
    const int64_t number = game ? file_->next_number + static_cast<int64_t>(*game) : 0;
    RETURN_IF_ERROR(AddFault(connection_, file_->source, number, fault, page, run_));
    ++file_->read.faults;
  }
  return absl::OkStatus();
}

absl::Status BatchWriter::StorePackedGames() {
  return packing_.valid() ? pool_.Take(packing_).Store(connection_) : absl::OkStatus();
}

absl::Status BatchWriter::AddGames(ChunkWork work) {
  ASSIGN_OR_RETURN(EnrolledGames games, games_.Enrol(std::move(work.rows)));
  const IdRange ids = games.ids;
  RETURN_IF_ERROR(AddHiddenSpan(connection_, ids, file_->source, file_->next_number, segment_id_));
  file_->next_number += ids.size();
  Report& read = file_->read;
  read.games += ids.size();
  read.positions += static_cast<int64_t>(work.postings.size());
  read.partial += std::ranges::count(games.rows.games, GameStatus::kPartial, &GameRow::status);
  read.unanchored +=
      std::ranges::count(games.rows.games, GameStatus::kUnanchored, &GameRow::status);
  segment_->Add(ids, std::move(work.postings));
  RETURN_IF_ERROR(StorePackedGames());
  packing_ = pool_.Submit(
      [enrolled = std::move(games)]() mutable { return PackedGames(std::exchange(enrolled, {})); },
      /*urgent=*/true);
  return absl::OkStatus();
}

absl::Status BatchWriter::EndFile(const FileEnd& end, absl::Status& unread) {
  OpenFile file = *std::exchange(file_, std::nullopt);
  unread = end.status.ok() ? file.status : end.status;
  Generation& generation = file.generation;
  if (!unread.ok()) return DropGeneration(connection_, generation.id);
  ASSIGN_OR_RETURN(const std::vector<StoredSource> sources, SourcesOf(connection_, generation.id));
  const Salvaged salvaged = file.salvage.Judge(sources);
  if (const auto whole = salvaged.unread.find(""); whole != salvaged.unread.end()) {
    unread = BadInput(whole->second);
    return DropGeneration(connection_, generation.id);
  }
  for (const int64_t source : salvaged.dropped) RETURN_IF_ERROR(DropSource(connection_, source));
  for (const int64_t source : salvaged.kept)
    RETURN_IF_ERROR(HandOverSource(connection_, source, generation.id));
  generation.stamp = end.stamp;
  // No recipe equals an empty one, so each run tries the archive again.
  if (!salvaged.unread.empty() || !file.read.failures.empty()) generation.recipe.clear();
  RETURN_IF_ERROR(PublishGeneration(connection_, generation, file.replaced));
  AddToReport(file, sources, salvaged);
  return file.is_continued ? KeepFirstFaults(connection_, generation.id, FaultKind::kEncoding)
                           : absl::OkStatus();
}

void BatchWriter::AddToReport(const OpenFile& file, const std::vector<StoredSource>& sources,
                              const Salvaged& salvaged) {
  const std::string& path = file.generation.path;
  for (const auto& [member, cause] : salvaged.unread)
    report_.failures.push_back({SourcePath(path, member), cause});
  std::ranges::copy(file.read.failures, std::back_inserter(report_.failures));
  std::ranges::copy(file.read.skipped_files, std::back_inserter(report_.skipped_files));
  for (const StoredSource& source : sources) {
    const MoveCounts moves = {source.printed_moves, source.played_moves};
    if (IsMostlyUnplayed(moves) && !salvaged.dropped.contains(source.id))
      report_.mostly_unplayed.push_back({SourcePath(path, source.member), moves});
  }
  if (file.why_skipped) {
    report_.skipped_files.push_back({path, *file.why_skipped});
  } else {
    ++(file.replaced != 0 ? report_.changed : report_.added);
  }
  for (const auto count : {&Report::skipped, &Report::games, &Report::partial, &Report::unanchored,
                           &Report::positions, &Report::faults}) {
    report_.*count += file.read.*count;
  }
}

}  // namespace checkrook
