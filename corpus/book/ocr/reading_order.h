// Which cell may hold a game's next move. OCR gives out a table by rows, by columns or by patches
// of each, so White's moves and Black's are followed as two streams.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_READING_ORDER_H_
#define CHECKROOK_CORPUS_BOOK_OCR_READING_ORDER_H_

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "corpus/book/ocr/cells.h"
#include "corpus/book/ocr/likeness.h"

namespace checkrook {

using CellId = int32_t;
inline constexpr CellId kNoCell = -1;

// How far a reading has got in the text.
struct Bookmark {
  static constexpr CellId kMemory = 320;  // No reading turns back more cells than this.

  CellId first = kNoCell;                           // Where the game is thought to begin.
  CellId front = kNoCell;                           // The farthest cell used.
  std::array<CellId, 2> last = {kNoCell, kNoCell};  // By colour.
  std::bitset<kMemory> used;                        // Counted back from the front.

  void Use(CellId cell, Colour side);
};

struct NextCell {
  CellId cell;
  int cost;
};

struct NextCells {
  std::vector<NextCell> cells;  // The cheapest first.
  int loss_cost = 0;            // Of the move's being in none of them: OCR drops whole lines.
};

class ReadingOrder {
 public:
  ReadingOrder(std::span<const Cell> cells, Likenesses& likenesses);

  const Script& script() const { return likenesses_.script(); }
  CellId size() const { return static_cast<CellId>(cells_.size()); }
  const Cell& cell(CellId id) const { return cells_[static_cast<size_t>(id)]; }
  const MoveLikeness& LikenessOf(CellId id);

  // The cost of taking a cell's number, or one loose before it, for `number`.
  int NumberCost(CellId id, int number) const;
  // What its own number most looks like; 0 if it has none.
  int NumberOf(CellId id) const;
  // It is numbered 1, in a table, and looks like a first move.
  bool OpensGame(CellId id) const { return facts(id + 1).openings != facts(id).openings; }

  // A cell that a game has taken is closed to all others.
  void Take(CellId id) { facts_[static_cast<size_t>(id)].taken = true; }
  bool IsTaken(CellId id) const { return facts(id).taken; }
  bool IsOpen(CellId id, const Bookmark& bookmark) const;

  // For the half-move `ply`, from 0.
  NextCells Next(const Bookmark& bookmark, int ply) const;

 private:
  struct Facts {
    const MoveLikeness* move = nullptr;
    const NumberLikeness* number = nullptr;
    std::vector<const NumberLikeness*> loose_numbers;
    int openings = 0;  // Of games, before this cell.
    bool taken = false;
  };
  class Finder;

  const Facts& facts(CellId id) const { return facts_[static_cast<size_t>(id)]; }
  bool LooksLikeFirstMove(CellId id);

  std::span<const Cell> cells_;
  Likenesses& likenesses_;
  std::vector<Facts> facts_;                   // One more than there are cells.
  std::vector<std::vector<CellId>> numbered_;  // By number: the cells that may bear it.
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_OCR_READING_ORDER_H_
