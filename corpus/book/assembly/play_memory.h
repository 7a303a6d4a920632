// What came of the hard runs of a book, so that an assembly need not play again what an earlier
// one has, or a scout.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_PLAY_MEMORY_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_PLAY_MEMORY_H_

#include <cstdint>
#include <mutex>
#include <span>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/container/node_hash_map.h"
#include "corpus/book/assembly/run_play.h"

namespace checkrook {

struct RunToPlay {
  const AnyPosition& start;
  Square last_target;
  std::span<const PrintedMove* const> moves;
  size_t wanted;
  bool mend;
};

// It must be cleared when the book's wear or confusions change. Threads may share it.
class PlayMemory {
 public:
  struct Outcome {
    PlayedRun play;
    int64_t work = 0;  // In positions looked at.
  };

  // Valid until it is cleared; null if the run is not known.
  const Outcome* Find(const RunToPlay& run) const;
  // It keeps only what took long.
  void Add(const RunToPlay& run, const PlayedRun& play, int64_t work);
  void Clear();

 private:
  mutable std::mutex mutex_;
  absl::flat_hash_set<std::pair<Key, int64_t>> beginnings_;  // Quicker to test than the next.
  absl::node_hash_map<uint64_t, Outcome> outcomes_;          // By fingerprint.
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_PLAY_MEMORY_H_
