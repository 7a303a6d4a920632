#include "corpus/book/book_reader.h"

#include <string>

#include "corpus/pgn/pgn_reader.h"

namespace checkrook {

void ReadBook(const Document& document, const Corrections& /*corrections*/,
              const ReadOptions& options, GameSink& sink) {
  std::string text;
  for (const DocumentLine& line : document.lines) text += line.text + '\n';
  sink.OnImprint(document.metadata);
  ReadPgn(text, 1, options, sink);
}

}  // namespace checkrook
