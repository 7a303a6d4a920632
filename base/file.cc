#include "base/file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace checkrook {

absl::StatusOr<File> File::Open(const std::string& path) {
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return SystemError("cannot be opened", errno);
  return File(descriptor);
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

absl::Status File::Seek(int64_t offset) const {
  return lseek(descriptor_, offset, SEEK_SET) < 0 ? SystemError("cannot be read", errno)
                                                  : absl::OkStatus();
}

absl::Status File::ReadUpTo(size_t size, std::string& bytes) const {
  size_t filled = bytes.size();
  if (filled >= size) return absl::OkStatus();
  bytes.resize(size);
  ssize_t count = 1;
  while (filled < size && (count > 0 || (count < 0 && errno == EINTR))) {
    count = read(descriptor_, bytes.data() + filled, size - filled);
    if (count > 0) filled += static_cast<size_t>(count);
  }
  const int error_number = errno;
  bytes.resize(filled);
  return count < 0 ? SystemError("cannot be read", error_number) : absl::OkStatus();
}

absl::StatusOr<std::string> ReadFile(const std::string& path) {
  const absl::StatusOr<File> file = File::Open(path);
  if (!file.ok()) return Within(path, file.status());
  std::string bytes;
  for (size_t size = 1 << 16;; size *= 2) {
    RETURN_IF_ERROR(Within(path, file->ReadUpTo(size, bytes)));
    if (bytes.size() < size) return bytes;
  }
}

}  // namespace checkrook
