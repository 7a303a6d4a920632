#include "query/library.h"

#include <algorithm>
#include <map>

#include "base/file.h"
#include "schema/runs.h"

namespace checkrook {
namespace {

// An answer from some of the shards would look like a whole one.
absl::Status CheckShards(const std::string& folder,
                         const std::vector<std::unique_ptr<Volume>>& volumes) {
  std::map<int64_t, std::string> paths;
  int64_t count = 0;
  for (const auto& volume : volumes) {
    const std::string& path = volume->snapshot.path();
    ASSIGN_OR_RETURN(const Shard shard, LoadShard(volume->connection()));
    if (shard.count == 0)
      return BadInput(path, " is not a shard; name it with --db, or move it out of the folder");
    if (count != 0 && shard.count != count) {
      return BadInput(path, " is one of ", shard.count, " shards, and ", paths.begin()->second,
                      " one of ", count, "; keep one set in a folder");
    }
    if (!paths.emplace(shard.index, path).second)
      return BadInput(path, " and ", paths[shard.index], " are both shard ", shard.index,
                      "; remove one");
    count = shard.count;
  }
  for (int64_t index = 1; index <= count; ++index) {
    if (paths.contains(index)) continue;
    return absl::NotFoundError(Cat(folder, " lacks shard ", index, '/', count,
                                   "; build it with `checkrook index --shard ", index, '/', count,
                                   '`'));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<std::string>> DatabasesAt(const std::string& path) {
  if (!IsFolder(path)) return std::vector{path};
  const absl::StatusOr<std::vector<std::string>> names = ListFolder(path);
  if (!names.ok()) return Within(path, names.status());
  std::vector<std::string> paths;
  for (const std::string& name : *names) {
    if (name.ends_with(".db")) paths.push_back(Cat(path, path.ends_with('/') ? "" : "/", name));
  }
  if (paths.empty())
    return absl::NotFoundError(
        Cat(path, " is a folder with no shards (*.db) in it; name a database with --db"));
  return paths;
}

absl::Status Library::Add(Snapshot snapshot) {
  Volume& volume = *volumes_.emplace_back(std::make_unique<Volume>(std::move(snapshot)));
  ASSIGN_OR_RETURN(volume.segments, LoadSegments(volume.connection()));
  ASSIGN_OR_RETURN(const std::vector<const Variety*> varieties, volume.games.SeenVarieties());
  for (const Variety* variety : varieties) {
    if (std::ranges::count(varieties_, variety) > 0) continue;
    varieties_.push_back(variety);
    AdoptVariety(*variety);
  }
  std::ranges::stable_sort(
      varieties_, {}, [](const Variety* variety) { return std::string_view{variety->name()}; });
  return absl::OkStatus();
}

absl::StatusOr<Library> Library::Of(Snapshot snapshot) {
  Library library;
  RETURN_IF_ERROR(library.Add(std::move(snapshot)));
  return library;
}

absl::StatusOr<Library> Library::Open(const std::string& path) {
  Library library;
  ASSIGN_OR_RETURN(const std::vector<std::string> paths, DatabasesAt(path));
  for (const std::string& database : paths) {
    ASSIGN_OR_RETURN(Snapshot snapshot, Snapshot::Open(database));
    RETURN_IF_ERROR(library.Add(std::move(snapshot)));
  }
  if (paths.front() != path) RETURN_IF_ERROR(CheckShards(path, library.volumes_));
  return library;
}

absl::Status Library::ConfirmUnchanged() const {
  for (const auto& volume : volumes_) RETURN_IF_ERROR(volume->snapshot.ConfirmUnchanged());
  return absl::OkStatus();
}

}  // namespace checkrook
