// Two ways to tell that a file has changed: its stamp, without opening it, and its digest.
#ifndef CHECKROOK_INDEXER_FINGERPRINT_H_
#define CHECKROOK_INDEXER_FINGERPRINT_H_

#include <sys/stat.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/status.h"

namespace checkrook {

struct Stamp {
  // Size, inode and both times. The change time shows an edit whose mtime was put back.
  std::string text;
  int64_t size = 0;
  // False if the file was written so lately that another write could leave the same times.
  bool settled = false;

  // What to store: empty, which equals no stamp, unless settled.
  std::string Trusted() const { return settled ? text : ""; }
};

Stamp StampOf(const struct stat& facts);
// Its text is empty if there is no such file.
Stamp StampOf(const std::string& path);

// A hash of the first bytes of a file, which can be carried on.
class Digest {
 public:
  Digest();
  Digest(const Digest& other);
  Digest& operator=(const Digest& other);
  ~Digest();

  int64_t bytes() const { return bytes_; }
  std::string Text() const;

  void Add(std::string_view bytes);
  // Adds the file's next bytes, up to offset `end` or the end of the file.
  absl::Status AddFile(const std::string& path, int64_t end = INT64_MAX);

 private:
  struct State;
  std::unique_ptr<State> state_;
  int64_t bytes_ = 0;
};

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_FINGERPRINT_H_
