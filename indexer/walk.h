// Listing the files under a root, without opening any.
#ifndef CHECKROOK_INDEXER_WALK_H_
#define CHECKROOK_INDEXER_WALK_H_

#include <map>
#include <string>
#include <vector>

#include "indexer/fingerprint.h"
#include "indexer/root_settings.h"

namespace checkrook {

using SettingsByRoot = std::map<std::string, RootSettings, std::less<>>;

struct FoundFile {
  std::string path;
  Stamp stamp;
  const RootSettings* settings;  // Of the innermost root that holds it.
  bool has_corrections = false;
};

struct Failure {
  std::string path;
  std::string cause;
};

struct Listing {
  std::vector<FoundFile> files;
  std::vector<Failure> unlisted;  // What is under these paths is unknown.
  int64_t skipped = 0;            // Hidden files and folders, pipes, devices, and loops of links.
  int64_t excluded = 0;
  std::vector<std::string> stray_corrections;  // Named after no file.
};

// Follows symbolic links, but enters no folder twice. Leaves out corrections files, and the files
// of the database at `database`. `root` must be in `roots`.
Listing Walk(const std::string& root, const SettingsByRoot& roots, const std::string& database);

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_WALK_H_
