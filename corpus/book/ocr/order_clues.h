// The ways in which a reading may go on from a bookmark, and the clues for and against each.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_ORDER_CLUES_H_
#define CHECKROOK_CORPUS_BOOK_OCR_ORDER_CLUES_H_

#include <vector>

#include "absl/container/inlined_vector.h"
#include "corpus/book/ocr/reading_order.h"

namespace checkrook::ocr {

// The first two ways have no cell. The others are in the order of the text.
inline constexpr size_t kLossWay = 0;
inline constexpr size_t kEndWay = 1;

struct CandidateCells {
  std::vector<CellId> cells;
  std::vector<Clues> clues;
};

CandidateCells CandidatesAfter(const ReadingOrder& order, const Bookmark& bookmark);

struct PricedWay {
  CellId cell = kNoCell;
  int cost = 0;  // Of its clues.
  // For a wrong number. The costs of clues are learnt from the search's own readings, and would
  // come to forgive its passing over a gap.
  int surcharge = 0;
};
using PricedWays = absl::InlinedVector<PricedWay, 64>;

PricedWays PriceWaysAfter(const ReadingOrder& order, const Bookmark& bookmark,
                          const OrderCosts& costs);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_ORDER_CLUES_H_
