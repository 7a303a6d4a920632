#include "corpus/chunk.h"

#include "corpus/pgn/pgn_reader.h"

namespace checkrook {

absl::Status ReadChunk(const Chunk& chunk, GameSink& sink) {
  ReadPgn(chunk.bytes, chunk.first_line, chunk.source->options, sink);
  return absl::OkStatus();
}

}  // namespace checkrook
