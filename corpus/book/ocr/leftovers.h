// The moves that no game could play: they are put in order by their numbers and places alone.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LEFTOVERS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LEFTOVERS_H_

#include <vector>

#include "corpus/book/ocr/reading_order.h"

namespace checkrook::ocr {

// Half-moves in turn, from `first_ply`; kNoCell stands for one that is lost. The last is never
// lost.
struct Fragment {
  int first_ply = 0;
  std::vector<CellId> cells;
};

// Follows a table on from a bookmark, and takes the cells.
Fragment TakeTail(ReadingOrder& order, const Bookmark& bookmark);

// Takes every table of some length that is still left.
std::vector<Fragment> TakeFragments(ReadingOrder& order);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LEFTOVERS_H_
