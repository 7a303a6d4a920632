// Archives and compressed files.
#ifndef CHECKROOK_CORPUS_CONTAINER_ARCHIVE_H_
#define CHECKROOK_CORPUS_CONTAINER_ARCHIVE_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/file.h"
#include "base/status.h"
#include "corpus/container/byte_stream.h"
#include "corpus/container/signature.h"

struct archive;

namespace checkrook {

// Counts all that one file unpacks to, against the limits on expansion.
struct Expansion {
  int64_t packed = 0;  // How much of the file has been read.
  int64_t unpacked = 0;
  int64_t members = 0;

  std::function<absl::Status()> watch;  // If it is set, it is asked after each addition.

  // The errors are kResourceExhausted.
  absl::Status Add(size_t bytes);
  absl::Status AddMember();
  // Whether no more than this share of each limit has been used.
  absl::Status CheckShare(double share) const;
};

// Reads the files of an archive in order, through libarchive. A compressed stream is an archive of
// one file.
class Archive {
 public:
  // Zip and 7z have their tables at the end, so they cannot be streamed.
  static bool NeedsSeeking(Packing packing) {
    return packing == Packing::kZip || packing == Packing::kSevenZip;
  }

  Archive(Packing packing, Expansion& expansion);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive();

  // Call one of these first. The input must outlive the archive.
  absl::Status Open(ByteStream& input);
  absl::Status Open(const File& file);
  absl::Status Open(std::string_view bytes);

  // Moves to the next regular file, and gives its path in UTF-8; nothing at the end.
  absl::StatusOr<std::optional<std::string>> NextMember();
  // The contents of that file, until the next call of NextMember.
  std::unique_ptr<ByteStream> Contents();
  // Its size, if the archive states it.
  std::optional<int64_t> stated_size() const { return stated_size_; }

 private:
  class MemberStream;
  absl::Status Check(int64_t result) const;

  Packing packing_;
  Expansion& expansion_;
  archive* archive_;
  ByteStream* input_ = nullptr;
  absl::Status input_status_;
  std::optional<int64_t> stated_size_;
};

// The error for packed bytes that cannot be unpacked.
absl::Status Damaged(Packing packing, std::string_view cause);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_CONTAINER_ARCHIVE_H_
