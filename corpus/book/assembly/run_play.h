// Playing a run of a book's moves from one position, mending what is damaged on the way.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_RUN_PLAY_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_RUN_PLAY_H_

#include <cstdint>
#include <span>
#include <vector>

#include "corpus/book/moves/move_scanner.h"
#include "corpus/book/ocr/wear.h"
#include "notation/resolve/readings.h"
#include "rules/any_position.h"

namespace checkrook {

struct PlayedRun {
  std::vector<PlayedMove> moves;
  Readings undecided;  // If it stops at an ambiguous move: the readings that last, from there on.
  bool misprinted = false;  // Those readings are mends, of a move that has no legal one.
  int later_strain = 0;     // Of the first of them.
  int doubts = 0;           // False checks, and signs that the print lacks.

  // How many of the moves have some legal reading.
  size_t reach() const { return moves.size() + (undecided.empty() ? 0 : undecided[0].size()); }
};

class PlayMemory;

// What all the runs of one book share.
struct PlayMeans {
  ocr::BookWear* wear = nullptr;
  // In positions looked at. When it is spent, no search is widened.
  int64_t budget = 0;
  PlayMemory* memory = nullptr;  // May be null.
};

// Plays `wanted` of the moves, unless one is illegal or stays ambiguous; the others serve to choose
// between readings. A worn move may be any that it looks like. With `mend`, so may a sound one, if
// the moves after it bear that out.
PlayedRun PlayRun(const AnyPosition& start, Square last_target,
                  std::span<const PrintedMove* const> moves, size_t wanted, bool mend,
                  PlayMeans& means);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_RUN_PLAY_H_
