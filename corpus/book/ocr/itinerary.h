// What one game's search has learnt of the ways on from its bookmarks.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_ITINERARY_H_
#define CHECKROOK_CORPUS_BOOK_OCR_ITINERARY_H_

#include <deque>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/container/node_hash_map.h"
#include "corpus/book/ocr/look_ahead.h"
#include "corpus/book/ocr/reading_order.h"

namespace checkrook::ocr {

// The next few moves by the likeliest order of the cells, and the cost of that order.
struct Route {
  static constexpr size_t kPlies = 36;

  absl::InlinedVector<const Intentions*, kPlies> moves;
  int cost = 0;
};

// No cell may be taken or given back while it lives. Its answers last as long as it does.
class Itinerary {
 public:
  explicit Itinerary(ReadingOrder& order) : order_(order) {}

  const NextCells& Next(const Bookmark& bookmark) { return StageAt(bookmark).next; }
  // It may be cut short at any cost of `limit` or more.
  const Route& RouteFrom(const Bookmark& bookmark, int limit = kUnreachable);
  // How many bookmarks it has had to look into.
  size_t size() const { return stages_.size(); }

 private:
  struct Stage;
  struct Journey {
    Route route;
    Stage* reached;  // Null at its end.
  };
  struct Stage {
    Bookmark bookmark;
    NextCells next;
    Journey* journey = nullptr;
    // The likeliest step, once a route has taken it.
    const Intentions* move = nullptr;
    Stage* after = nullptr;
  };

  Stage& StageAt(const Bookmark& bookmark);
  const Intentions& IntentionsOf(CellId id, Colour side);

  ReadingOrder& order_;
  absl::node_hash_map<std::pair<Key, int>, Stage> stages_;
  std::deque<Journey> journeys_;
  absl::node_hash_map<std::pair<CellId, int>, Intentions> intentions_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_ITINERARY_H_
