#ifndef CHECKROOK_CORPUS_CONTAINER_UNPACKER_H_
#define CHECKROOK_CORPUS_CONTAINER_UNPACKER_H_

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/file.h"
#include "corpus/container/archive.h"

namespace checkrook {

// Something that is packed no further: a plain file, or what is inside a packed one.
struct Unpacked {
  std::string member;  // As Source::member.
  std::string name;    // The last part of its path, without the extensions of compression.
  std::unique_ptr<ByteStream> bytes;   // Must go before the next call to the unpacker.
  bool plain = false;                  // These are the own bytes of a file that can be sought in.
  std::optional<int64_t> stated_size;  // Of the bytes, by their archive.
  absl::Status failure;                // Instead of bytes, for a member that cannot be unpacked.
};

// Walks through a file's layers of compression and archives, depth first.
class Unpacker {
 public:
  Unpacker(File file, std::string name);
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker();

  // Nothing at the end. An error is the whole file's.
  absl::StatusOr<std::optional<Unpacked>> Next();

  // A plain file's bytes from an offset on, in place of those that Next gave.
  absl::StatusOr<std::unique_ptr<ByteStream>> Reopen(int64_t offset);

  // Lends the outermost open archive from its start, and then goes on where it was.
  absl::Status FromTheTop(const std::function<absl::Status(File, const std::string& name)>& read);

  // How many of the file's bytes have been read.
  int64_t progress();

 private:
  struct Level {
    std::string member;
    int nesting = 0;
    std::unique_ptr<ByteStream> input;
    std::optional<File> copy;  // Of `input`, for a format that must seek.
    std::unique_ptr<Archive> archive;
  };

  absl::StatusOr<bool> Unwrap(Unpacked& item, int nesting);
  absl::Status Enter(Unpacked& item, Packing packing, int nesting);
  absl::StatusOr<std::optional<Unpacked>> NextOfArchive();
  absl::Status Lend(const File& file,
                    const std::function<absl::Status(File, const std::string& name)>& read);
  bool IsSwelling();
  double ShareRead();
  absl::Status Watch();
  absl::Status Scout(int64_t members_passed);
  absl::Status PassOver(Unpacked& item);
  std::string UniquePath(const std::string& path);

  File file_;
  std::string name_;
  int64_t size_ = 0;  // If it can be sought in.
  bool seekable_ = false;
  bool scouting_ = false;
  bool scouted_ = false;
  bool started_ = false;
  int64_t progress_ = 0;
  Expansion expansion_;
  std::vector<Level> levels_;  // The open archives, the innermost last.
  std::map<std::string, int> paths_;
};

// Whether an error inside a member ends the reading of the whole file.
inline bool EndsFile(const absl::Status& status) { return absl::IsResourceExhausted(status); }

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_CONTAINER_UNPACKER_H_
