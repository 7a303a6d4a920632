// Files for tests: the project's own, and scratch ones.
#ifndef CHECKROOK_TESTS_SUPPORT_PATHS_H_
#define CHECKROOK_TESTS_SUPPORT_PATHS_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace checkrook {

// From the project's root: ProjectPath("tests/data/perft.tsv").
std::string ProjectPath(std::string_view relative);

// The rows of a tab-separated file in tests/data, by the names in its header.
using TableRow = std::map<std::string, std::string>;
std::vector<TableRow> ReadTable(std::string_view name);

// A new folder, removed with all in it when this goes.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::string& path() const { return path_; }
  std::string Path(std::string_view name) const;
  // Makes the file, and any folders that it needs. Returns its path.
  std::string Write(std::string_view name, std::string_view contents) const;

 private:
  std::string path_;
};

}  // namespace checkrook

#endif  // CHECKROOK_TESTS_SUPPORT_PATHS_H_
