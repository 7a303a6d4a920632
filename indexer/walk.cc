#include "indexer/walk.h"

#include <algorithm>
#include <cerrno>
#include <set>

#include "base/file.h"
#include "corpus/file_reader.h"

namespace checkrook {
namespace {

bool CorrectsOneOf(const std::string& name, const std::vector<std::string>& sorted_names) {
  const std::string ending = CorrectionsPath("");
  return name.ends_with(ending) &&
         std::ranges::binary_search(sorted_names, name.substr(0, name.size() - ending.size()));
}

class Walker {
 public:
  Walker(const SettingsByRoot& roots, const std::string& database)
      : roots_(roots), database_(database) {}

  Listing Walk(const std::string& root) {
    Visit(root, *roots_.find(root), !StampOf(CorrectionsPath(root)).text.empty());
    // Links come last, so that a folder is cited by its own path if it has one here.
    while (!linked_folders_.empty()) {
      for (const auto& [path, linking_root] : std::exchange(linked_folders_, {}))
        Visit(path, *linking_root, false, true);
    }
    return std::move(listing_);
  }

 private:
  using Root = SettingsByRoot::value_type;

  bool IsDatabaseFile(std::string_view path) const {
    if (!path.starts_with(database_)) return false;
    path.remove_prefix(database_.size());
    return path.starts_with(".building") || path.empty() || path == ".lock" || path == "-wal" ||
           path == "-shm" || path == "-journal";
  }

  void Visit(const std::string& path, const Root& root, bool has_corrections,
             bool follows_link = false) {
    struct stat facts {};
    const bool is_link = lstat(path.c_str(), &facts) == 0 && S_ISLNK(facts.st_mode);
    if ((is_link || facts.st_mode == 0) && stat(path.c_str(), &facts) != 0) {
      const absl::Status error = SystemError("cannot be read", errno);
      if (errno == ELOOP || (errno == ENOENT && !is_link)) {
        ++listing_.skipped;
      } else {
        // A link may lead to a disk that is not mounted.
        listing_.unlisted.push_back({path, std::string(MessageOf(error))});
      }
    } else if (S_ISREG(facts.st_mode)) {
      listing_.files.push_back({path, StampOf(facts), &root.second, has_corrections});
    } else if (S_ISDIR(facts.st_mode) && is_link && !follows_link) {
      linked_folders_.emplace_back(path, &root);
    } else if (S_ISDIR(facts.st_mode) && entered_.emplace(facts.st_dev, facts.st_ino).second) {
      Enter(path, root);
    } else {
      ++listing_.skipped;
    }
  }

  void Enter(const std::string& folder, const Root& root) {
    const absl::StatusOr<std::vector<std::string>> names = ListFolder(folder);
    if (!names.ok()) {
      listing_.unlisted.push_back({folder, std::string(MessageOf(names.status()))});
      return;
    }
    for (const std::string& name : *names) {
      const std::string path = Cat(folder == "/" ? "" : folder, '/', name);
      const bool has_corrections = std::ranges::binary_search(*names, CorrectionsPath(name));
      if (const auto inner = roots_.find(path); inner != roots_.end()) {
        Visit(path, *inner, has_corrections);
      } else if (IsDatabaseFile(path) || CorrectsOneOf(name, *names)) {
        continue;
      } else if (root.second.Excludes(root.first, path)) {
        ++listing_.excluded;
      } else if (name.starts_with('.')) {
        ++listing_.skipped;
      } else if (name.ends_with(CorrectionsPath(""))) {
        listing_.stray_corrections.push_back(path);
      } else {
        Visit(path, root, has_corrections);
      }
    }
  }

  const SettingsByRoot& roots_;
  const std::string& database_;
  std::set<std::pair<dev_t, ino_t>> entered_;
  std::vector<std::pair<std::string, const Root*>> linked_folders_;
  Listing listing_;
};

}  // namespace

Listing Walk(const std::string& root, const SettingsByRoot& roots, const std::string& database) {
  return Walker(roots, database).Walk(root);
}

}  // namespace checkrook
