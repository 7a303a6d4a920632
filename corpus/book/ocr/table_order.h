// Putting right the tables whose moves OCR has given out of order, by a search through their cells.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_TABLE_ORDER_H_
#define CHECKROOK_CORPUS_BOOK_OCR_TABLE_ORDER_H_

#include <optional>
#include <span>

#include <string_view>
#include "corpus/book/layout/book_text.h"
#include "corpus/book/ocr/cells.h"
#include "corpus/book/ocr/order_costs.h"
#include "corpus/book/ocr/repertoire.h"
#include "corpus/book/ocr/trouble.h"
#include "corpus/book/ocr/wear.h"
#include "corpus/corrections/bound_moves.h"
#include "corpus/reading.h"

namespace checkrook::ocr {

// What the search knows of a book besides its wear.
struct BookLore {
  OrderCosts order_costs;
  Repertoire repertoire;
  bool learnt = false;  // From the whole book, so that a part that is read again teaches nothing.
  // Its tables mostly stand in order. One that does not has a misprint or is of no one game, so the
  // search learns nothing, spares its effort and is wary of short games.
  bool orderly = false;
  std::span<const BoundMove> bound;
};

// Rewrites as rows, in their order, the tables in the `searched` lines of which the search can read
// more than the first reading did. Nothing if there are none. The sink is told of those that are
// past reading. The search reads the `text` as it was given; what it leaves alone has the words of
// `marked`, which is that text edited. The wear must have a script.
std::optional<BookLines> WithTablesInOrder(const BookText& text, std::string_view marked,
                                           ChosenLines searched, const FirstReading& first,
                                           BookWear& wear, BookLore& lore,
                                           const ReadOptions& options, GameSink& sink);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_TABLE_ORDER_H_
