#include "corpus/binding/archive_binder.h"

#include <unistd.h>

#include <cerrno>

#include "corpus/binding/editions.h"
#include "corpus/binding/file_names.h"
#include "corpus/binding/joined_pages.h"
#include "corpus/binding/page_runs.h"
#include "corpus/container/temporary_file.h"

namespace checkrook {

bool ArchiveBinder::MayWant(const Chunk& chunk) {
  const Source& source = *chunk.source;
  return !source.member.empty() && MayBeArranged(source.member);
}

absl::StatusOr<Chunk> ArchiveBinder::Waiting::Load() const {
  Chunk loaded = chunk;
  loaded.bytes.resize(size);
  if (pread(file->descriptor(), loaded.bytes.data(), size, offset) != std::ssize(loaded.bytes))
    return SystemError("cannot read a temporary file", errno);
  return loaded;
}

absl::Status ArchiveBinder::Survey() {
  std::map<std::string, FileGlance> glances;
  Bundle bundle{.glance = [&glances](const std::string& member) { return glances[member]; }};
  absl::Status status = reader_.LookAhead([&](const Source& source, ByteStream* bytes) {
    const FileGlance glance = bytes != nullptr ? GlanceAt(source, *bytes) : FileGlance();
    const bool is_left_out =
        bytes != nullptr && glance.format == SourceFormat::kSkipped && glance.manifest == nullptr;
    const bool is_long_list =
        !glance.IsBook() && glance.manifest == nullptr && glance.size > kLargestPageBytes;
    if (!MayBeArranged(source.member) || is_left_out || is_long_list) {
      bundle.has_other_sources |= !is_left_out;
      return true;
    }
    BundledFile& file = bundle.files[source.member] = {.size = glance.size};
    glances[source.member] = glance;
    const std::string home(HomeOfPage(source.member));
    const std::shared_ptr<const SourceCorrections> common = reader_.CorrectionsOf(home);
    bundle.folders[home] = {.corrected = !home.empty() && reader_.corrections().contains(home),
                            .one_book = common != nullptr ? common->one_book : std::nullopt};
    if (reader_.corrections().contains(source.member)) {
      file.corrected = true;
      file.stands_alone = source.corrections->DescribesAnotherWorkThan(
          common != nullptr ? *common : SourceCorrections());
    }
    return !options_.IsInterrupted();
  });
  // Any other error will be met again, after the members that are sound.
  if (EndsFile(status)) return status;
  if (options_.IsInterrupted()) return absl::CancelledError("interrupted");
  arrangement_ = Arrange(bundle);
  PlanGatherings();
  return absl::OkStatus();
}

void ArchiveBinder::PlanGatherings() {
  std::map<const EditionSet*, std::shared_ptr<Gathering>> of_editions;
  for (const auto& [path, role] : arrangement_) {
    if (!role.why_spare.empty()) continue;
    std::shared_ptr<Gathering> gathering = std::make_shared<Gathering>();
    if (role.editions != nullptr)
      gathering = of_editions.emplace(role.editions.get(), gathering).first->second;
    gathering->paths.push_back(path);
    if (role.binding != nullptr && !role.binding->manifest.empty())
      manifests_.insert(role.binding->manifest);
    const std::vector<BoundPage> alone = {{path}};
    for (const BoundPage& page : role.binding != nullptr ? role.binding->pages : alone) {
      gatherings_[page.path] = gathering;
      ++gathering->awaited;
    }
  }
}

absl::Status ArchiveBinder::Add(Chunk chunk, std::vector<Chunk>& ready) {
  const std::string member = chunk.source->member;
  const int64_t progress = chunk.file_progress;
  const auto awaited = gatherings_.find(member);
  if (awaited == gatherings_.end()) {
    const auto placed = arrangement_.find(member);
    if (manifests_.contains(member)) return absl::OkStatus();
    if (placed == arrangement_.end() || member.empty()) {
      ready.push_back(std::move(chunk));
    } else if (chunk.last && !placed->second.why_spare.empty()) {
      ready.push_back(SpareChunk(member, placed->second.why_spare));
      ready.back().file_progress = progress;
    }
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(Hold(std::move(chunk)));
  const std::shared_ptr<Gathering> gathering = std::move(gatherings_.extract(awaited).mapped());
  return --gathering->awaited == 0 ? Release(*gathering, progress, ready) : absl::OkStatus();
}

absl::Status ArchiveBinder::Hold(Chunk chunk) {
  if (waiting_.empty()) {
    ASSIGN_OR_RETURN(File file, TemporaryFile());
    spool_ = std::make_shared<File>(std::move(file));
    spooled_ = 0;
  }
  const std::string bytes = std::exchange(chunk.bytes, {});
  RETURN_IF_ERROR(WriteAll(*spool_, bytes));
  waiting_[chunk.source->member] = {chunk, spool_, spooled_, bytes.size()};
  spooled_ += std::ssize(bytes);
  return absl::OkStatus();
}

absl::StatusOr<Chunk> ArchiveBinder::ChunkAt(const std::string& path) {
  const std::shared_ptr<const Binding>& binding = arrangement_.at(path).binding;
  if (binding == nullptr) return waiting_.at(path).Load();
  const Source source{
      .member = path, .options = options_, .corrections = reader_.CorrectionsOf(binding->home)};
  return ChunkOfPages(*binding, source, path_, [this](const std::string& page) -> PageLoader {
    const Waiting& waiting = waiting_.at(page);
    return {static_cast<int64_t>(waiting.size), [waiting] { return waiting.Load(); }};
  });
}

absl::Status ArchiveBinder::Release(const Gathering& gathering, int64_t progress,
                                    std::vector<Chunk>& ready) {
  const auto wording_of = [this](const Edition& edition) {
    EditionText wording;
    absl::StatusOr<Chunk> chunk = ChunkAt(edition.path);
    if (chunk.ok()) {
      wording.Add(*std::move(chunk));
    } else {
      wording.Spoil();
    }
    return wording;
  };
  for (const std::string& path : gathering.paths) {
    std::string why = WhySpare(path, arrangement_.at(path), wording_of);
    ASSIGN_OR_RETURN(Chunk chunk, why.empty() ? ChunkAt(path) : SpareChunk(path, std::move(why)));
    chunk.file_progress = progress;
    ready.push_back(std::move(chunk));
  }
  for (const std::string& path : gathering.paths) {
    waiting_.erase(path);
    if (const std::shared_ptr<const Binding>& binding = arrangement_.at(path).binding) {
      for (const BoundPage& page : binding->pages) waiting_.erase(page.path);
    }
  }
  return absl::OkStatus();
}

}  // namespace checkrook
