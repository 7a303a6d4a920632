#include "indexer/fingerprint.h"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include <algorithm>
#include <ctime>

#include "absl/strings/str_format.h"
#include "base/file.h"

namespace checkrook {
namespace {

// The coarsest times in use, FAT's, step by two seconds.
constexpr time_t kSettlingSeconds = 2;
constexpr int64_t kDigestBlockBytes = 256 << 10;

}  // namespace

Stamp StampOf(const struct stat& facts) {
  return {.text = Cat(facts.st_size, ' ', facts.st_ino, ' ', facts.st_mtim.tv_sec, '.',
                      facts.st_mtim.tv_nsec, ' ', facts.st_ctim.tv_sec, '.', facts.st_ctim.tv_nsec),
          .size = facts.st_size,
          .settled = facts.st_ctim.tv_sec + kSettlingSeconds < std::time(nullptr)};
}

Stamp StampOf(const std::string& path) {
  struct stat facts {};
  return stat(path.c_str(), &facts) == 0 && S_ISREG(facts.st_mode) ? StampOf(facts) : Stamp();
}

struct Digest::State {
  XXH3_state_t hash;
};

Digest::Digest() : state_(std::make_unique<State>()) { XXH3_128bits_reset(&state_->hash); }
Digest::Digest(const Digest& other)
    : state_(std::make_unique<State>(*other.state_)), bytes_(other.bytes_) {}
Digest::~Digest() = default;

Digest& Digest::operator=(const Digest& other) {
  if (this == &other) return *this;
  *state_ = *other.state_;
  bytes_ = other.bytes_;
  return *this;
}

std::string Digest::Text() const {
  const XXH128_hash_t hash = XXH3_128bits_digest(&state_->hash);
  return absl::StrFormat("%016x%016x", hash.high64, hash.low64);
}

void Digest::Add(std::string_view bytes) {
  XXH3_128bits_update(&state_->hash, bytes.data(), bytes.size());
  bytes_ += std::ssize(bytes);
}

absl::Status Digest::AddFile(const std::string& path, int64_t end) {
  ASSIGN_OR_RETURN(const File file, File::Open(path));
  RETURN_IF_ERROR(file.Seek(bytes_));
  for (std::string block; bytes_ < end; block.clear()) {
    RETURN_IF_ERROR(
        file.ReadUpTo(static_cast<size_t>(std::min(kDigestBlockBytes, end - bytes_)), block));
    if (block.empty()) break;
    Add(block);
  }
  return absl::OkStatus();
}

}  // namespace checkrook
