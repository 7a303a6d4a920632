#include "corpus/file_reader.h"

#include <algorithm>

#include "base/file.h"
#include "corpus/pgn/pgn_reader.h"
#include "corpus/source/lines.h"
#include "corpus/source/prose.h"
#include "corpus/source/unicode.h"

namespace checkrook {
namespace {

constexpr size_t kChunkBytes = 1 << 20;
constexpr size_t kReadAheadBytes = 64 << 10;

}  // namespace

class FileReader::State {
 public:
  State(File file, const ReadOptions& options, Bookmark from, bool named_pgn)
      : file_(std::move(file)),
        source_(std::make_shared<Source>(Source{.options = options})),
        named_pgn_(named_pgn),
        next_(from) {}

  absl::StatusOr<std::optional<Chunk>> Next() {
    if (finished_) return std::nullopt;
    Chunk chunk{
        .source = source_, .bytes = std::move(rest_), .first_line = next_.line, .bookmark = next_};
    size_t cut = std::string::npos;
    for (size_t wanted = kChunkBytes + kReadAheadBytes; cut == std::string::npos && !finished_;
         wanted *= 2) {
      RETURN_IF_ERROR(file_.ReadUpTo(wanted, chunk.bytes));
      if (next_.offset == 0 && wanted == kChunkBytes + kReadAheadBytes &&
          IsProse(Utf8WithStrayBytes(chunk.bytes.substr(0, kReadAheadBytes)), named_pgn_,
                  source_->options)) {
        source_->format = SourceFormat::kText;
      }
      if (source_->format == SourceFormat::kPgn) cut = FindRecordStart(chunk.bytes, kChunkBytes);
      finished_ = cut == std::string::npos && chunk.bytes.size() < wanted;
    }
    rest_ = chunk.bytes.substr(std::min(cut, chunk.bytes.size()));
    chunk.bytes.resize(chunk.bytes.size() - rest_.size());
    next_.offset += std::ssize(chunk.bytes);
    next_.line += CountLineEnds(chunk.bytes);
    chunk.file_progress = next_.offset;
    return chunk;
  }

 private:
  File file_;
  std::shared_ptr<Source> source_;
  bool named_pgn_;
  Bookmark next_;
  std::string rest_;
  bool finished_ = false;
};

absl::StatusOr<FileReader> FileReader::Open(const std::string& path, const ReadOptions& options,
                                            Bookmark from) {
  ASSIGN_OR_RETURN(File file, File::Open(path));
  if (from.offset != 0) RETURN_IF_ERROR(file.Seek(from.offset));
  return FileReader(
      std::make_unique<State>(std::move(file), options, from, Lowered(path).ends_with(".pgn")));
}

FileReader::FileReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
FileReader::FileReader(FileReader&& other) noexcept = default;
FileReader& FileReader::operator=(FileReader&& other) noexcept = default;
FileReader::~FileReader() = default;

absl::StatusOr<std::optional<Chunk>> FileReader::Next() { return state_->Next(); }

}  // namespace checkrook
