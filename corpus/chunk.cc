#include "corpus/chunk.h"

#include "corpus/book/book_reader.h"
#include "corpus/pgn/pgn_reader.h"
#include "corpus/source/lines.h"
#include "corpus/source/plain_text.h"
#include "corpus/source/unicode.h"

namespace checkrook {

absl::Status ReadChunk(const Chunk& chunk, GameSink& sink) {
  std::string cleaned;
  std::string_view text = chunk.bytes;
  if (PlainLength(text) < text.size()) {
    while (!text.empty()) {
      AppendCleaned(Utf8WithStrayBytes(TakeLine(text)), cleaned);
      cleaned += '\n';
    }
    text = cleaned;
  }
  if (chunk.source->format == SourceFormat::kText) {
    ReadBook(PlainDocument(text), {}, chunk.source->options, sink);
  } else {
    ReadPgn(text, chunk.first_line, chunk.source->options, sink);
  }
  return absl::OkStatus();
}

}  // namespace checkrook
