#include "tests/support/paths.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "base/file.h"
#include "base/text.h"

namespace checkrook {

std::string ProjectPath(std::string_view relative) {
  return Cat(CHECKROOK_SOURCE_DIR "/", relative);
}

std::vector<TableRow> ReadTable(std::string_view name) {
  const std::string text = ReadFile(ProjectPath(Cat("tests/data/", name))).value();
  const std::vector<std::string_view> lines = Split(text, '\n');
  const std::vector<std::string_view> header = Split(lines[0], '\t');
  std::vector<TableRow> rows;
  for (size_t i = 1; i < lines.size() && !lines[i].empty(); ++i) {
    TableRow& row = rows.emplace_back();
    std::vector<std::string_view> cells = Split(lines[i], '\t');
    cells.resize(header.size());
    for (size_t column = 0; column < header.size(); ++column)
      row.emplace(header[column], cells[column]);
  }
  return rows;
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::canonical(std::filesystem::temp_directory_path()) /
            "checkrook-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) std::abort();
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::Path(std::string_view name) const { return Cat(path_, '/', name); }

std::string ScratchFolder::Write(std::string_view name, std::string_view contents) const {
  std::string path = Path(name);
  std::filesystem::create_directories(std::filesystem::path(path).parent_path());
  std::ofstream(path, std::ios::binary) << contents;
  return path;
}

}  // namespace checkrook
