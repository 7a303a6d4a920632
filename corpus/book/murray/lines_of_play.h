// Murray's lines of play: "1 Kf6, Rf8 + (or Ra6 +; 2 Be6 +); 2 Kg6; 3 Rc8 m."
#ifndef CHECKROOK_CORPUS_BOOK_MURRAY_LINES_OF_PLAY_H_
#define CHECKROOK_CORPUS_BOOK_MURRAY_LINES_OF_PLAY_H_

#include <span>
#include <vector>
#include "corpus/book/moves/runs.h"

namespace checkrook {

// Each run has a move for every reply that the print leaves out, and knows its bracket, but not its
// sentence or its wording. They are in the order of the text. No line begins in the `unread`
// passages.
BookMoves FindLinesOfPlay(const BookText& text, std::span<const Passage> unread,
                          const ReadOptions& options);

// Whether the print leaves the move out.
inline bool IsLeftOut(const PrintedMove& move) {
  return move.written.printed.empty() && !move.asides->bound_index;
}

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_MURRAY_LINES_OF_PLAY_H_
