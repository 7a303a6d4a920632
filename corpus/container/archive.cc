#include "corpus/container/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

#include "base/text.h"
#include "corpus/container/decoding.h"
#include "corpus/container/limits.h"

namespace checkrook {
namespace {

// libarchive gives names in the thread's locale, and none at all if it cannot spell them.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(kUtf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(previous_); }

 private:
  locale_t previous_;
};

// Naming each format keeps libarchive from guessing, and its XML formats out of the program.
void Expect(Packing packing, archive* reader) {
  if (packing == Packing::kZip) archive_read_support_format_zip_seekable(reader);
  if (packing == Packing::kSevenZip) archive_read_support_format_7zip(reader);
  if (packing == Packing::kTar) archive_read_support_format_tar(reader);
  if (packing == Packing::kBzip2) archive_read_support_filter_bzip2(reader);
  if (packing == Packing::kXz) archive_read_support_filter_xz(reader);
  if (packing == Packing::kZstd) archive_read_support_filter_zstd(reader);
  if (IsCompression(packing)) {
    archive_read_support_format_raw(reader);
    archive_read_support_format_empty(reader);
  }
}

std::string MemberPath(archive_entry* entry) {
  const char* given = archive_entry_pathname(entry);
  std::string_view bytes = given != nullptr ? given : "";
  while (bytes.starts_with("./") || bytes.starts_with('/')) bytes.remove_prefix(1);
  // Old archives hold names in whatever code page their maker used.
  const std::string path = Printable(DecodedText(bytes, {}).text());
  return path.empty() ? "unnamed" : path;
}

}  // namespace

absl::Status Expansion::Add(size_t bytes) {
  unpacked += static_cast<int64_t>(bytes);
  RETURN_IF_ERROR(CheckShare(1));
  return watch ? watch() : absl::OkStatus();
}

absl::Status Expansion::AddMember() {
  ++members;
  return Add(0);
}

absl::Status Expansion::CheckShare(double share) const {
  if (static_cast<double>(unpacked - kMaxExpansionRatio * packed) > kExpansionAllowance * share) {
    return absl::ResourceExhaustedError(
        Cat("unpacks to more than ", kMaxExpansionRatio,
            " times its size, the limit; unpack it to have it read"));
  }
  if (static_cast<double>(members) <= kMaxMembers * share) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      Cat("has more than ", Grouped(kMaxMembers), " members, the limit"));
}

class Archive::MemberStream : public ByteStream {
 public:
  explicit MemberStream(Archive& archive) : archive_(archive) {}

 private:
  absl::Status Produce(std::string& bytes) override {
    return ProduceWith(bytes, [this](char* buffer, size_t size) -> absl::StatusOr<size_t> {
      const la_ssize_t count = archive_read_data(archive_.archive_, buffer, size);
      RETURN_IF_ERROR(archive_.Check(count));
      RETURN_IF_ERROR(archive_.expansion_.Add(static_cast<size_t>(count)));
      return static_cast<size_t>(count);
    });
  }

  Archive& archive_;
};

Archive::Archive(Packing packing, Expansion& expansion)
    : packing_(packing), expansion_(expansion), archive_(archive_read_new()) {
  Expect(packing, archive_);
}

Archive::~Archive() { archive_read_free(archive_); }

absl::Status Archive::Open(ByteStream& input) {
  input_ = &input;
  const auto read = [](archive*, void* data, const void** buffer) -> la_ssize_t {
    Archive& self = *static_cast<Archive*>(data);
    const absl::StatusOr<std::string_view> block = self.input_->TakeBlock();
    self.input_status_ = block.status();
    if (!block.ok()) return ARCHIVE_FATAL;
    *buffer = block->data();
    return std::ssize(*block);
  };
  RETURN_IF_ERROR(Check(archive_read_open(archive_, this, nullptr, read, nullptr)));
  // Where it does not know a header, libarchive passes the packed bytes on as they are.
  const bool unpacks = archive_filter_code(archive_, 0) != ARCHIVE_FILTER_NONE;
  return unpacks || !IsCompression(packing_) ? absl::OkStatus() : Damaged(packing_, "bad header");
}

absl::Status Archive::Open(const File& file) {
  RETURN_IF_ERROR(file.Seek(0));
  return Check(archive_read_open_fd(archive_, file.descriptor(), ByteStream::kBlockBytes));
}

absl::Status Archive::Open(std::string_view bytes) {
  return Check(archive_read_open_memory(archive_, bytes.data(), bytes.size()));
}

absl::StatusOr<std::optional<std::string>> Archive::NextMember() {
  const Utf8Locale locale;
  while (true) {
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(archive_, &entry);
    if (result == ARCHIVE_EOF) return std::nullopt;
    // A warning is about a name or an attribute.
    if (result != ARCHIVE_WARN) RETURN_IF_ERROR(Check(result));
    RETURN_IF_ERROR(expansion_.AddMember());
    if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr) {
      stated_size_.reset();
      if (archive_entry_size_is_set(entry) != 0) stated_size_ = archive_entry_size(entry);
      return MemberPath(entry);
    }
  }
}

std::unique_ptr<ByteStream> Archive::Contents() { return std::make_unique<MemberStream>(*this); }

absl::Status Archive::Check(int64_t result) const {
  if (result >= 0) return absl::OkStatus();
  RETURN_IF_ERROR(input_status_);
  const char* given = archive_error_string(archive_);
  const std::string cause = Lowered(Trim(given != nullptr ? given : ""));
  if (cause.find("passphrase") != std::string::npos ||
      cause.find("encrypted") != std::string::npos) {
    return BadInput("is encrypted; unpack it to have it read");
  }
  // Deflate64 in a zip, and the window of `zstd --long`.
  for (const char* words : {"unsupported", "not supported", "too much memory"}) {
    if (cause.find(words) == std::string::npos) continue;
    return BadInput("is packed in a way that checkrook cannot unpack (", Printable(cause),
                    "); unpack it to have it read");
  }
  return Damaged(packing_,
                 cause.starts_with("unrecognized") ? "no table of contents" : Printable(cause));
}

absl::Status Damaged(Packing packing, std::string_view cause) {
  return BadInput("damaged or incomplete ", NameOf(packing), " data", cause.empty() ? "" : ": ",
                  cause);
}

}  // namespace checkrook
