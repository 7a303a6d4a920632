// The cells to which a reading might go on from a bookmark, and how they lie.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_CELLS_IN_VIEW_H_
#define CHECKROOK_CORPUS_BOOK_OCR_CELLS_IN_VIEW_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include "corpus/book/ocr/bookmark.h"
#include "corpus/book/ocr/cell_window.h"
#include "corpus/book/ocr/reading_order.h"

namespace checkrook::ocr {

// A cell is open if no game has used it, and free if it is also in the kind of text that the game
// is in. It is bare if it has no firm number.
class CellsInView {
 public:
  // Of free cells. Faint ones do not count as bare.
  struct Tally {
    int numbered = 0;
    int bare = 0;
    int blocks = 0;  // Bare cells that begin a run.
  };

  CellsInView(const ReadingOrder& order, const Bookmark& bookmark);

  bool IsOpen(CellId id) const { return open_.Has(id); }
  bool IsFree(CellId id) const { return free_.Has(id); }
  bool IsFreeNumbered(CellId id) const { return numbered_.Has(id); }
  bool IsFreeBare(CellId id) const { return IsFree(id) && !IsFreeNumbered(id); }
  bool BeginsRun(CellId id) const {
    return !IsFreeBare(id - 1) || order_.facts(id).before == Break::kText;
  }

  // Between two cells, the first of which is the earlier.
  Tally Between(CellId from, CellId to) const {
    const CellId begin = InView(from + 1);
    const CellId end = InView(to);
    return {numbered_.Before(end) - numbered_.Before(begin),
            bare_.Before(end) - bare_.Before(begin), blocks_.Before(end) - blocks_.Before(begin)};
  }

  // Free cells from this one on, as bits: those of the next `count` that are no replies, and those
  // that are numbered.
  uint64_t RowsFrom(CellId id, int count) const {
    return rows_.From(id) & (BitOf(std::min(count, high_ - id)) - 1);
  }
  uint64_t NumberedFrom(CellId id) const { return numbered_.From(id); }
  // kNoCell if none is in view.
  CellId NumberedAfter(CellId id) const;

  // How many cells from this one on are like it, one to a line.
  int RunFrom(CellId id) const;

  // Calls `visit` for the open cells that are near at hand, or have the number that is wanted, or
  // begin a block. `origin` is the last cell of the side to move, and `anchor` that of its row.
  template <class Visit>
  void ForEachWorthTrying(CellId origin, CellId anchor, Visit visit) const {
    const Reach reach = ReachFrom(origin, anchor);
    for (int word = WordOf(low_); 64 * word < high_; ++word) {
      for (uint64_t cells = WorthTrying(reach, word); cells != 0; cells &= cells - 1)
        visit(64 * word + std::countr_zero(cells));
    }
  }

 private:
  struct Stretch {
    CellId begin = 0;
    CellId end = 0;
  };
  struct Reach {
    std::array<Stretch, 2> numbered;  // After each side's last cell.
    std::array<Stretch, 2> bare;
    Stretch behind;
    Stretch blocks;
  };

  CellId InView(CellId id) const { return std::clamp(id, low_, high_); }
  Reach ReachFrom(CellId origin, CellId anchor) const;
  uint64_t WorthTrying(const Reach& reach, int word) const;

  const ReadingOrder& order_;
  const Bookmark& bookmark_;
  CellId low_;
  CellId high_;
  int first_word_;
  CellWindow open_;
  CellWindow free_;
  CellWindow numbered_;
  CellWindow bare_;
  CellWindow blocks_;
  CellWindow rows_;
  CellWindow numbered_column_;  // Those that may go on a run.
  CellWindow bare_column_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_CELLS_IN_VIEW_H_
