#include "corpus/file_reader.h"

#include <algorithm>

#include "base/file.h"
#include "corpus/pgn/pgn_reader.h"

namespace checkrook {
namespace {

constexpr size_t kChunkBytes = 1 << 20;
constexpr size_t kReadAheadBytes = 64 << 10;

}  // namespace

class FileReader::State {
 public:
  State(File file, const ReadOptions& options, Bookmark from)
      : file_(std::move(file)),
        source_(std::make_shared<Source>(Source{.options = options})),
        next_(from) {}

  absl::StatusOr<std::optional<Chunk>> Next() {
    if (finished_) return std::nullopt;
    Chunk chunk{
        .source = source_, .bytes = std::move(rest_), .first_line = next_.line, .bookmark = next_};
    size_t cut = std::string::npos;
    for (size_t wanted = kChunkBytes + kReadAheadBytes; cut == std::string::npos && !finished_;
         wanted *= 2) {
      RETURN_IF_ERROR(file_.ReadUpTo(wanted, chunk.bytes));
      cut = FindRecordStart(chunk.bytes, kChunkBytes);
      finished_ = cut == std::string::npos && chunk.bytes.size() < wanted;
    }
    rest_ = chunk.bytes.substr(std::min(cut, chunk.bytes.size()));
    chunk.bytes.resize(chunk.bytes.size() - rest_.size());
    next_.offset += std::ssize(chunk.bytes);
    next_.line += std::ranges::count(chunk.bytes, '\n');
    chunk.file_progress = next_.offset;
    return chunk;
  }

 private:
  File file_;
  std::shared_ptr<const Source> source_;
  Bookmark next_;
  std::string rest_;
  bool finished_ = false;
};

absl::StatusOr<FileReader> FileReader::Open(const std::string& path, const ReadOptions& options,
                                            Bookmark from) {
  ASSIGN_OR_RETURN(File file, File::Open(path));
  if (from.offset != 0) RETURN_IF_ERROR(file.Seek(from.offset));
  return FileReader(std::make_unique<State>(std::move(file), options, from));
}

FileReader::FileReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
FileReader::FileReader(FileReader&& other) noexcept = default;
FileReader& FileReader::operator=(FileReader&& other) noexcept = default;
FileReader::~FileReader() = default;

absl::StatusOr<std::optional<Chunk>> FileReader::Next() { return state_->Next(); }

}  // namespace checkrook
