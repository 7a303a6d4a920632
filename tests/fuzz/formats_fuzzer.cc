// The formats of documents and of records. The first byte picks the reader, from 'a' on. A document
// is followed only as far as its lines, since the book fuzzer reads those.
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <pugixml.hpp>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "corpus/binding/mets.h"
#include "corpus/container/decoding.h"
#include "corpus/container/signature.h"
#include "corpus/fonts/chess_fonts.h"
#include "corpus/formats/format_table.h"
#include "corpus/records/records.h"
#include "tests/fuzz/fuzzing.h"

namespace checkrook {
namespace {

// As far as it is sound, with its elements closed, since most changes to XML would only break it.
std::string SoundXml(std::string_view text) {
  pugi::xml_document tree;
  if (tree.load_buffer(text.data(), text.size()) || tree.document_element().empty())
    return std::string(text);
  std::ostringstream sound;
  tree.save(sound, "", pugi::format_raw | pugi::format_no_declaration);
  return sound.str();
}

std::string LittleEndian(uint64_t number, size_t bytes) {
  return {reinterpret_cast<const char*>(&number), bytes};
}

// The input is the members in turn, parted by form feeds. They are stored, not compressed.
std::string Zipped(std::string_view names, std::string_view input) {
  const std::vector<std::string_view> paths = Words(names);
  const std::vector<std::string_view> parts = Split(input, '\f');
  const size_t count = std::min(paths.size(), parts.size());
  std::string members;
  std::string contents;
  for (size_t i = 0; i < count; ++i) {
    const std::string part = paths[i].ends_with(".html") ? Cat(parts[i]) : SoundXml(parts[i]);
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(part.data()), part.size());
    const std::string size = LittleEndian(part.size(), 4);
    const std::string header = Cat(std::string(10, '\0'), LittleEndian(sum, 4), size, size,
                                   LittleEndian(paths[i].size(), 4));
    contents += Cat("PK\1\2", std::string(2, '\0'), header, std::string(10, '\0'),
                    LittleEndian(members.size(), 4), paths[i]);
    members += Cat("PK\3\4", header, paths[i], part);
  }
  return Cat(members, contents, "PK\5\6", std::string(4, '\0'), LittleEndian(count, 2),
             LittleEndian(count, 2), LittleEndian(contents.size(), 4),
             LittleEndian(members.size(), 4), std::string(2, '\0'));
}

template <SourceFormat kFormat>
void AsDocument(std::string_view input) {
  UsingSink sink;
  const absl::StatusOr<Document> document = DocumentOf(input, {.format = kFormat}, sink);
  if (!document.ok()) return;
  int64_t number = 0;
  for (DocumentLine& line : LinesOf(*document)) {
    Require(line.number >= std::exchange(number, line.number), "lines are in order");
    Require(line.text.find_first_of("\n\r\t") == std::string::npos, "a line is one line");
    for (const ByteRange& bold : line.bold)
      Require(bold.begin <= bold.end && bold.end <= line.text.size(), "bold type is in its line");
    for (const FontRank& rank : FontRanksIn(line.text))
      Require(rank.begin < rank.end && rank.end <= line.text.size(), "a rank is in its line");
    RestoreFigurines(line.text);
  }
}

template <SourceFormat kFormat>
void AsXml(std::string_view input) {
  AsDocument<kFormat>(SoundXml(input));
}

void AsEpub(std::string_view input) {
  AsDocument<SourceFormat::kEpub>(
      Zipped("a.opf a.html a.css nav.html a.ncx META-INF/container.xml", input));
}

void AsDocx(std::string_view input) {
  AsDocument<SourceFormat::kDocx>(
      Zipped("word/document.xml word/styles.xml word/numbering.xml word/footnotes.xml "
             "word/_rels/document.xml.rels docProps/core.xml",
             input));
}

// With no pandoc to be found, this is the rewriting that comes before it.
void AsRtf(std::string_view input) {
  setenv("PATH", "/nonexistent", 1);
  AsDocument<SourceFormat::kRtf>(input);
}

void AsMets(std::string_view input) { ReadMets(SoundXml(input)).IgnoreError(); }

template <RecordReader kRead>
void AsRecords(std::string_view input) {
  UsingSink sink;
  kRead(DecodedText(input, {}).text(), 1, {}, sink);
}

// A table, or else a list or PGN.
void AsSheet(std::string_view input) {
  Source source{.name = "a.csv"};
  RecogniseSheet(input, source);
  ReadSource(std::move(source), input);
}

constexpr auto kReaders = std::to_array<void (*)(std::string_view)>({
    AsXml<SourceFormat::kAlto>,
    AsXml<SourceFormat::kPageXml>,
    AsXml<SourceFormat::kAbbyy>,
    AsXml<SourceFormat::kDjvuXml>,
    AsDocument<SourceFormat::kHocr>,
    AsXml<SourceFormat::kTei>,
    AsXml<SourceFormat::kFb2>,
    AsXml<SourceFormat::kOdt>,
    AsDocument<SourceFormat::kLatex>,
    AsDocument<SourceFormat::kWikitext>,
    AsDocument<SourceFormat::kHtml>,
    AsDocument<SourceFormat::kMarkdown>,
    AsDocument<SourceFormat::kText>,
    AsEpub,
    AsDocx,
    AsRtf,
    AsMets,
    AsRecords<ReadKif>,
    AsRecords<ReadCsa>,
    AsRecords<ReadGib>,
    AsRecords<ReadWxf>,
    AsRecords<ReadPopeye>,
    AsSheet,
});

}  // namespace

void Fuzz(std::string_view input) {
  if (input.empty()) return;
  const auto choice = static_cast<unsigned char>(input[0] - 'a');
  if (choice < kReaders.size()) kReaders[choice](input.substr(1));
}

}  // namespace checkrook
