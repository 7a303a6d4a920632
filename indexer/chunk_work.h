// A worker's share of indexing: from a chunk's bytes to rows and postings.
#ifndef CHECKROOK_INDEXER_CHUNK_WORK_H_
#define CHECKROOK_INDEXER_CHUNK_WORK_H_

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "corpus/chunk.h"
#include "schema/game_row.h"
#include "schema/postings.h"

namespace checkrook {

struct ChunkFault {
  std::optional<size_t> game;  // In the chunk.
  std::string page;
  Fault fault;
};

struct ChunkWork {
  absl::Status status;  // An error if the source could not be read.
  RowBatch rows;
  SegmentPart postings;
  std::vector<ChunkFault> faults;
  std::optional<Imprint> imprint;
  std::string paragraphs;  // Packed.
  MoveCounts moves;
  std::vector<PageFile> pages;
  std::vector<std::pair<std::string, std::string>> unread_pages;  // With their causes.
  std::map<std::string, std::string> pictures;                    // Their stamps, by path.
  bool has_zeros = false;  // A text with a disk block's worth of them.
};

ChunkWork WorkOn(const Chunk& chunk);

// Why a source was not read when memory ran out. The run goes on, so that one large book does not
// keep out all the files after it.
inline absl::Status TooLargeForMemory() {
  return absl::ResourceExhaustedError(
      "memory ran out while it was read; allow more, or try --threads 1");
}

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_CHUNK_WORK_H_
