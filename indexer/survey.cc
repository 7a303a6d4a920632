#include "indexer/survey.h"

#include <xxhash.h>

#include <algorithm>
#include <cerrno>
#include <set>

#include "base/file.h"

namespace checkrook {
namespace {

// The innermost root that holds the path and is not the path itself; end() if there is none.
template <class Map>
auto RootAround(const Map& roots, std::string path) {
  while (path.size() > 1) {
    path = FolderOf(path);
    if (const auto root = roots.find(path); root != roots.end()) return root;
  }
  return roots.end();
}

template <class Paths>
bool IsUnderAny(const std::string& path, const Paths& roots) {
  return roots.contains(path) || RootAround(roots, path) != roots.end();
}

absl::Status CheckRoot(const std::string& path) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0) return SystemError("cannot be found", errno);
  if (S_ISREG(facts.st_mode)) return absl::OkStatus();
  return S_ISDIR(facts.st_mode) ? ListFolder(path).status()
                                : BadInput("it is neither a file nor a folder");
}

bool BelongsTo(Shard shard, std::string_view path) {
  return shard.count == 0 ||
         std::cmp_equal(XXH3_64bits(path.data(), path.size()) % static_cast<uint64_t>(shard.count),
                        shard.index - 1);
}

class Surveyor {
 public:
  Surveyor(Roots known_roots, std::vector<Generation> known_files)
      : known_(std::move(known_roots)), files_(std::move(known_files)) {
    std::ranges::sort(files_, {}, &Generation::path);
  }

  absl::StatusOr<Survey> Run(const Targets& targets, const std::string& database) {
    std::set<std::string> named;
    for (const std::string& path : targets.paths) named.insert(AbsolutePath(path));
    if (named.empty()) {
      for (const auto& [path, settings] : known_) named.insert(path);
    }
    for (const std::string& path : named) RETURN_IF_ERROR(Name(path, targets));
    for (const auto& [path, values] : known_) {
      if (!IsUnderAny(path, named) || settings_.contains(path)) continue;
      ASSIGN_OR_RETURN(settings_[path], ParseRootSettings(values));
    }
    Listing listing;
    for (const auto& [root, settings] : settings_) {
      if (const absl::Status status = CheckRoot(root); !status.ok()) {
        RejectRoot(root, MessageOf(status));
      } else if (RootAround(settings_, root) == settings_.end()) {
        Append(Walk(root, settings_, database), root, listing);
      }
    }
    RejectEmptiedRoots(listing);
    std::erase_if(listing.files,
                  [&](const FoundFile& file) { return !BelongsTo(targets.shard, file.path); });
    std::erase_if(listing.unlisted,
                  [&](const Failure& failure) { return IsUnderAny(failure.path, rejected_); });
    std::erase_if(files_, [&](const Generation& file) {
      return !IsUnderAny(file.path, named) || IsUnderAny(file.path, rejected_);
    });
    survey_.skipped = listing.skipped;
    survey_.plan = MakePlan(listing, std::move(files_));
    return std::move(survey_);
  }

 private:
  // A path inside a root takes that root's settings, and becomes a root only if given its own.
  absl::Status Name(const std::string& path, const Targets& targets) {
    const auto around = RootAround(known_, path);
    const bool is_inner = !known_.contains(path) && around != known_.end();
    NamedValues values = is_inner                ? around->second
                         : known_.contains(path) ? known_[path]
                                                 : NamedValues();
    if (targets.forget_settings) values.clear();
    for (const auto& [name, value] : targets.settings) values[name] = value;
    if (!is_inner || values != around->second) survey_.roots[path] = values;
    ASSIGN_OR_RETURN(settings_[path], ParseRootSettings(values));
    return absl::OkStatus();
  }

  void Append(Listing found, const std::string& root, Listing& listing) {
    survey_.walked.push_back(root);
    if (found.excluded > 0) with_exclusions_.insert(root);
    std::ranges::move(found.files, std::back_inserter(listing.files));
    std::ranges::move(found.unlisted, std::back_inserter(listing.unlisted));
    listing.skipped += found.skipped;
    std::ranges::move(found.stray_corrections, std::back_inserter(survey_.stray_corrections));
  }

  template <class Files>
  static bool HasFileUnder(const Files& sorted, const std::string& root) {
    const auto path_of = &Files::value_type::path;
    const auto first = std::ranges::lower_bound(sorted, root + '/', {}, path_of);
    return (first != sorted.end() && IsWithin(first->path, root)) ||
           std::ranges::binary_search(sorted, root, {}, path_of);
  }

  // An empty folder where files were is most often a disk that is not mounted.
  void RejectEmptiedRoots(Listing& listing) {
    std::ranges::sort(listing.files, {}, &FoundFile::path);
    for (const auto& [root, settings] : settings_) {
      if (!IsUnderAny(root, rejected_) && !with_exclusions_.contains(root) &&
          !HasFileUnder(listing.files, root) && HasFileUnder(files_, root)) {
        RejectRoot(root, "it has no files any more");
      }
    }
  }

  void RejectRoot(const std::string& root, std::string_view cause) {
    const bool known = known_.contains(root) || HasFileUnder(files_, root);
    survey_.bad_roots.push_back(
        {root, Cat(cause, known ? "; its games are kept until you `checkrook forget` it (if it has "
                                  "moved, index its new path too)"
                                : "")});
    survey_.roots.erase(root);
    rejected_.insert(root);
  }

  Roots known_;
  std::vector<Generation> files_;
  SettingsByRoot settings_;  // Of the roots to be refreshed.
  std::set<std::string> rejected_;
  std::set<std::string> with_exclusions_;
  Survey survey_;
};

}  // namespace

absl::StatusOr<Survey> SurveyFiles(const Targets& targets, const std::string& database,
                                   Roots known_roots, std::vector<Generation> known_files) {
  if (targets.paths.empty() && known_roots.empty())
    return BadInput("name a file or a folder to index; the database knows none yet");
  return Surveyor(std::move(known_roots), std::move(known_files))
      .Run(targets, AbsolutePath(database));
}

}  // namespace checkrook
