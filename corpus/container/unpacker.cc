#include "corpus/container/unpacker.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "corpus/container/compression.h"
#include "corpus/container/limits.h"
#include "corpus/container/temporary_file.h"

namespace checkrook {
namespace {

// Shares of a limit: at the first a scout is sent, and from the second it judges the rest of the
// file by what it has seen.
constexpr double kShareToScout = 1.0 / 64;
constexpr double kShareToForecast = 1.0 / 3;
// No fewer bytes unpack to much.
constexpr int64_t kLeastBomb = 32;

// Reads to the end, into `copy` if there is one.
absl::Status Drain(ByteStream& input, const File* copy) {
  while (true) {
    ASSIGN_OR_RETURN(const std::string_view block, input.TakeBlock());
    if (block.empty()) return absl::OkStatus();
    if (copy != nullptr) RETURN_IF_ERROR(WriteAll(*copy, block));
  }
}

std::string WithoutCompressionExtension(const std::string& name) {
  const std::string extension = ExtensionOf(name);
  const std::string stem = name.substr(0, name.rfind('.'));
  if (extension == "tgz" || extension == "tbz2" || extension == "txz") return stem + ".tar";
  return IsCompressionExtension(extension) ? stem : name;
}

}  // namespace

Unpacker::Unpacker(File file, std::string name) : file_(std::move(file)), name_(std::move(name)) {
  struct stat status {};
  seekable_ = fstat(file_.descriptor(), &status) == 0 && S_ISREG(status.st_mode) &&
              lseek(file_.descriptor(), 0, SEEK_CUR) == 0;
  if (!seekable_) return;
  size_ = status.st_size;
  expansion_.watch = [this] { return Watch(); };
}

Unpacker::~Unpacker() {
  while (!levels_.empty()) levels_.pop_back();
}

absl::StatusOr<std::optional<Unpacked>> Unpacker::Next() {
  if (!std::exchange(started_, true)) {
    Unpacked item{.name = name_,
                  .bytes = std::make_unique<FileStream>(file_, expansion_.packed),
                  .plain = seekable_};
    ASSIGN_OR_RETURN(const bool is_leaf, Unwrap(item, 0));
    if (is_leaf) return item;
  }
  while (!levels_.empty()) {
    absl::StatusOr<std::optional<Unpacked>> item = NextOfArchive();
    if (!item.ok()) {
      Unpacked failed{.member = levels_.back().member, .failure = item.status()};
      levels_.pop_back();
      if (levels_.empty() || EndsFile(failed.failure)) return failed.failure;
      return failed;
    }
    if (*item) return item;
  }
  return std::nullopt;
}

// Nothing if it has only entered or left an archive.
absl::StatusOr<std::optional<Unpacked>> Unpacker::NextOfArchive() {
  Level& level = levels_.back();
  ASSIGN_OR_RETURN(const std::optional<std::string> path, level.archive->NextMember());
  if (!path) {
    // The checksum of a .tar.gz comes after the end of the archive.
    if (level.input != nullptr) RETURN_IF_ERROR(Drain(*level.input, nullptr));
    levels_.pop_back();
    return std::nullopt;
  }
  if (scouting_ && level.archive->stated_size().value_or(kLeastBomb) < kLeastBomb)
    return Unpacked();
  Unpacked item{.member = UniquePath(level.member.empty() ? *path : Cat(level.member, '/', *path)),
                .name = path->substr(path->rfind('/') + 1),
                .bytes = level.archive->Contents(),
                .stated_size = level.archive->stated_size()};
  const absl::StatusOr<bool> is_leaf = Unwrap(item, level.nesting);
  if (is_leaf.ok() && !*is_leaf) return std::nullopt;
  if (EndsFile(is_leaf.status())) return is_leaf.status();
  item.failure = is_leaf.status();
  return item;
}

// Decompresses the item. If it is an archive, enters it and returns false.
absl::StatusOr<bool> Unpacker::Unwrap(Unpacked& item, int nesting) {
  while (true) {
    ASSIGN_OR_RETURN(const std::string_view head, item.bytes->Peek(kHeadBytes));
    const Packing packing = PackingOf(head, item.name);
    if (packing == Packing::kNone) return true;
    if (++nesting > kMaxNesting) {
      return BadInput("is packed more than ", kMaxNesting, " levels deep, the limit");
    }
    if (head.empty()) return Damaged(packing, "the file is empty");
    if (!IsCompression(packing)) {
      RETURN_IF_ERROR(Enter(item, packing, nesting));
      return false;
    }
    ASSIGN_OR_RETURN(item.bytes, Decompressed(std::move(item.bytes), packing, expansion_));
    item.name = WithoutCompressionExtension(item.name);
    item.plain = false;
    item.stated_size.reset();
  }
}

absl::Status Unpacker::Enter(Unpacked& item, Packing packing, int nesting) {
  Level level{.member = item.member,
              .nesting = nesting,
              .archive = std::make_unique<Archive>(packing, expansion_)};
  // An archive may have to be read twice, which a pipe cannot.
  if (!Archive::NeedsSeeking(packing) && (seekable_ || !levels_.empty())) {
    level.input = std::move(item.bytes);
    RETURN_IF_ERROR(level.archive->Open(*level.input));
  } else if (item.plain) {
    // Its members are read out of order, so the whole file counts as read.
    expansion_.packed = size_;
    RETURN_IF_ERROR(level.archive->Open(file_));
  } else {
    ASSIGN_OR_RETURN(level.copy, TemporaryFile());
    RETURN_IF_ERROR(Drain(*item.bytes, &*level.copy));
    RETURN_IF_ERROR(level.archive->Open(*level.copy));
  }
  levels_.push_back(std::move(level));
  return absl::OkStatus();
}

// An archive may hold one path twice, and a citation must tell the two apart.
std::string Unpacker::UniquePath(const std::string& path) {
  std::string unique = path;
  for (int& copies = paths_[path]; ++copies > 1;) {
    unique = Cat(path, " (", copies, ')');
    if (paths_.emplace(unique, 1).second) break;
  }
  return unique;
}

absl::StatusOr<std::unique_ptr<ByteStream>> Unpacker::Reopen(int64_t offset) {
  RETURN_IF_ERROR(file_.Seek(offset));
  expansion_.packed = offset;
  return std::make_unique<FileStream>(file_, expansion_.packed);
}

absl::Status Unpacker::FromTheTop(
    const std::function<absl::Status(File, const std::string& name)>& read) {
  const File* file = &file_;
  if (!levels_.empty()) {
    if (const std::optional<File>& copy = levels_.front().copy) file = &*copy;
  }
  return Lend(*file, read);
}

absl::Status Unpacker::Lend(
    const File& file, const std::function<absl::Status(File, const std::string& name)>& read) {
  const off_t place = lseek(file.descriptor(), 0, SEEK_CUR);
  RETURN_IF_ERROR(file.Seek(0));
  absl::Status status = read(File(fcntl(file.descriptor(), F_DUPFD_CLOEXEC, 0)), name_);
  RETURN_IF_ERROR(file.Seek(place));
  return status;
}

// Whether it is packed far more tightly than any text can be.
bool Unpacker::IsSwelling() {
  constexpr auto kLeast = static_cast<int64_t>(kExpansionAllowance * kShareToScout);
  return expansion_.unpacked > kLeast &&
         expansion_.unpacked > kLeast + kMaxExpansionRatio * progress();
}

double Unpacker::ShareRead() {
  return static_cast<double>(progress()) / static_cast<double>(size_);
}

// Reading what is unpacked takes many times as long as unpacking it, so a file that seems bound
// for a limit is first run through without being read.
absl::Status Unpacker::Watch() {
  if (scouting_) {
    // Members are quick to count.
    const Expansion bytes{.packed = expansion_.packed, .unpacked = expansion_.unpacked};
    return bytes.CheckShare(kShareToForecast).ok() ? absl::OkStatus()
                                                   : bytes.CheckShare(ShareRead());
  }
  if (scouted_ || (expansion_.CheckShare(kShareToScout).ok() && !IsSwelling()))
    return absl::OkStatus();
  scouted_ = true;
  return Lend(file_, [this](File again, const std::string& name) {
    return Unpacker(std::move(again), name).Scout(expansion_.members);
  });
}

// Goes on while a limit is in sight. Those are its only errors.
absl::Status Unpacker::Scout(int64_t members_passed) {
  scouting_ = true;
  while (expansion_.members <= members_passed || IsSwelling() ||
         !expansion_.CheckShare(ShareRead() / 2).ok()) {
    absl::StatusOr<std::optional<Unpacked>> item = Next();
    if (item.ok() && !*item) break;
    absl::Status status = item.ok() ? PassOver(**item) : item.status();
    if (EndsFile(status)) return status;
    if (!item.ok()) break;
  }
  return absl::OkStatus();
}

absl::Status Unpacker::PassOver(Unpacked& item) {
  if (!item.failure.ok() || item.bytes == nullptr) return item.failure;
  // Only an archive that is sought in can skip a member without unpacking it.
  if (!item.stated_size || levels_.back().input != nullptr) return Drain(*item.bytes, nullptr);
  constexpr int64_t kLargestSize = int64_t{1} << 60;
  constexpr auto kCounted = static_cast<int64_t>(kHeadBytes);
  return expansion_.Add(
      static_cast<size_t>(std::clamp(*item.stated_size, kCounted, kLargestSize) - kCounted));
}

int64_t Unpacker::progress() {
  if (!seekable_ || levels_.empty()) return expansion_.packed;
  return progress_ = std::max<int64_t>(progress_, lseek(file_.descriptor(), 0, SEEK_CUR));
}

}  // namespace checkrook
