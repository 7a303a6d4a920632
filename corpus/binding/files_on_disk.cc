#include "corpus/binding/files_on_disk.h"

#include <sys/stat.h>

#include <algorithm>

#include "corpus/binding/editions.h"
#include "corpus/binding/file_names.h"
#include "corpus/binding/joined_pages.h"
#include "corpus/file_reader.h"
#include "corpus/source_reader.h"

namespace checkrook {
namespace {

// `heading` is what the corrections of its folder say of it.
absl::StatusOr<Chunk> LoadPageOnDisk(const std::string& path, const ReadOptions& options,
                                     const std::optional<SourceCorrections>& heading) {
  ASSIGN_OR_RETURN(File file, File::Open(path));
  ASSIGN_OR_RETURN(FileCorrections own, LoadCorrections(path, options));
  if (heading) {
    const auto [entry, is_new] = own.emplace("", *heading);
    std::vector<LineCorrection>& lines = entry->second.lines;
    if (!is_new) lines.insert(lines.end(), heading->lines.begin(), heading->lines.end());
  }
  SourceReader reader(std::move(file), std::string(LastNameOf(path)), options, std::move(own));
  reader.FindPicturesBeside(path);
  ASSIGN_OR_RETURN(std::optional<Chunk> page, reader.Next());
  if (!page || !page->source->member.empty()) return BadInput("is an archive, and not a page");
  if (!page->last) return BadInput("is a long list of games, and not a page");
  return *std::move(page);
}

EditionText WordingOnDisk(const Edition& edition, ReadOptions options) {
  options.recognitions = nullptr;
  EditionText wording;
  absl::StatusOr<FileReader> reader =
      FileReader::Open(edition.path, options, {}, {.binding = edition.binding});
  if (!reader.ok()) wording.Spoil();
  for (bool goes_on = reader.ok(); goes_on;) {
    absl::StatusOr<std::optional<Chunk>> next = reader->Next();
    if (!next.ok()) wording.Spoil();
    std::optional<Chunk> chunk = std::move(next).value_or(std::nullopt);
    goes_on = chunk && wording.Add(*std::move(chunk));
  }
  return wording;
}

}  // namespace

FileGlance GlanceAtFile(const std::string& path, const ReadOptions& options) {
  FileGlance glance;
  absl::StatusOr<File> file = File::Open(path);
  if (!file.ok()) return glance;
  SourceReader(*std::move(file), std::string(LastNameOf(path)), options, {})
      .LookAtEach([&glance](const Source& source, ByteStream* bytes) {
        if (source.member.empty() && bytes != nullptr) glance = GlanceAt(source, *bytes);
        return false;
      })
      .IgnoreError();  // Whoever reads it will say so.
  return glance;
}

BundledFile DescribeFile(const std::string& path, int64_t size, bool corrected,
                         const ReadOptions& options) {
  if (!corrected) return {.size = size};
  // A mistake in them is reported when the page is read.
  FileCorrections own = LoadCorrections(path, options).value_or(FileCorrections());
  return {.size = size, .corrected = true, .stands_alone = own[""].DescribesAnotherWorkThan({})};
}

absl::StatusOr<BundledFolder> DescribeFolder(const std::string& path, bool corrected,
                                             const ReadOptions& options) {
  if (!corrected) return BundledFolder();
  ASSIGN_OR_RETURN(FileCorrections all, LoadCorrections(path, options));
  return BundledFolder{.corrected = true, .one_book = all[""].one_book};
}

std::string WhySpareOnDisk(const std::string& path, const FileRole& role,
                           const ReadOptions& options) {
  return WhySpare(path, role,
                  [&options](const Edition& edition) { return WordingOnDisk(edition, options); });
}

absl::StatusOr<Chunk> BookOnDisk(const Binding& binding, const ReadOptions& options) {
  ASSIGN_OR_RETURN(FileCorrections corrections, LoadCorrections(binding.home, options));
  const auto common = std::make_shared<SourceCorrections>(std::move(corrections[""]));
  corrections.erase("");
  for (const auto& [name, said] : corrections) {
    if (!File::Open(Cat(binding.home, '/', name)).ok())
      return BadInput(said.origin, ": there is no such page");
  }
  const ReadOptions of_pages = common->Over(options);
  const Source source{.options = options, .corrections = common};
  return ChunkOfPages(binding, source, "", [&](const std::string& page) -> PageLoader {
    std::optional<SourceCorrections> heading;
    if (page.starts_with(binding.home + '/')) {
      if (auto own = corrections.extract(page.substr(binding.home.size() + 1)))
        heading = std::move(own.mapped());
    }
    struct stat inode {};
    return {stat(page.c_str(), &inode) == 0 ? inode.st_size : 0,
            [page, of_pages, heading] { return LoadPageOnDisk(page, of_pages, heading); }};
  });
}

}  // namespace checkrook
