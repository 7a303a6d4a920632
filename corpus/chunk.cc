#include "corpus/chunk.h"

#include <algorithm>
#include <utility>

#include "corpus/binding/joined_pages.h"
#include "corpus/container/decoding.h"
#include "corpus/corrections/correcting.h"
#include "corpus/formats/format_table.h"
#include "corpus/records/pgn_reader.h"
#include "corpus/records/records.h"
#include "corpus/records/sheet_reader.h"
#include "corpus/source_text.h"

namespace checkrook {
namespace {

// Raise this when corpus/book changes what it yields: `index` then reads every book again.
constexpr int kBookReaderVersion = 5;

void ReadDecoded(const DecodedText& decoded, RecordReader read, const Chunk& chunk,
                 GameSink& sink) {
  const Source& source = *chunk.source;
  if (const std::optional<Fault> fault = decoded.FaultFrom(chunk.first_line)) sink.OnFault(*fault);
  const auto read_text = [&](std::string_view text, const ReadOptions& options, GameSink& to) {
    if (source.sheet != nullptr)
      return ReadSheet(text, chunk.first_line, *source.sheet, options, to);
    read(text, chunk.first_line, options, to);
  };
  if (source.corrections != nullptr) sink.OnImprint(source.corrections->imprint);
  if (source.corrections == nullptr || source.corrections->lines.empty())
    return read_text(decoded.text(), source.options, sink);
  ReadCorrectedRecords(decoded.text(), chunk, read_text, sink);
}

void ReadOtherRecords(const Chunk& chunk, GameSink& sink) {
  // Some janggi programs leave this byte, which none of these files' encodings defines.
  std::string bytes = chunk.bytes;
  std::erase(bytes, '\xFF');
  const DecodedText decoded(bytes, chunk.source->options,
                            {.declared = UsualEncodingOfRecords(bytes)});
  const RecordReader read = FindRecordReader(decoded.text());
  ReadDecoded(decoded, read != nullptr ? read : ReadPgn, chunk, sink);
}

}  // namespace

std::string ReaderStamp(SourceFormat format) {
  const FormatRow& row = RowOf(format);
  std::string stamp = Cat(row.name, ' ', kReaderVersion, '.', row.version);
  if (IsBookFormat(format)) stamp += Cat('.', kBookReaderVersion);
  if (format == SourceFormat::kPages) {
    int versions = 0;
    for (const FormatRow& of_page : FormatRows()) versions += of_page.version;
    stamp += Cat('.', versions);
  }
  // A new format may read what was skipped.
  if (format == SourceFormat::kSkipped) stamp += Cat('.', FormatRows().size());
  return stamp;
}

bool IsCurrentReader(std::string_view stamp) {
  return std::ranges::any_of(
      FormatRows(), [stamp](const FormatRow& row) { return ReaderStamp(row.format) == stamp; });
}

absl::Status ReadChunk(const Chunk& chunk, GameSink& sink) {
  RETURN_IF_ERROR(chunk.failure);
  if (chunk.fault) sink.OnFault(*chunk.fault);
  const Source& source = *chunk.source;
  if (source.format == SourceFormat::kPgn) {
    ReadDecoded(DecodedText(chunk.bytes, source.options), ReadPgn, chunk, sink);
  } else if (source.format == SourceFormat::kRecords) {
    ReadOtherRecords(chunk, sink);
  } else if (source.format == SourceFormat::kPages && !chunk.last) {
    RecogniseAhead(chunk);
  } else if (source.format != SourceFormat::kSkipped) {
    ASSIGN_OR_RETURN(SourceText text, TextOfSource(chunk, sink, Pictures::kSeen));
    FlatDocument flat = Flattened(std::exchange(text.document, {}));
    ReadCorrectedBook(std::move(flat), text.corrections, source.options, sink);
    if (source.options.IsInterrupted()) return absl::CancelledError("interrupted");
  }
  return absl::OkStatus();
}

}  // namespace checkrook
