// How far a reading has got among the cells of a book.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_BOOKMARK_H_
#define CHECKROOK_CORPUS_BOOK_OCR_BOOKMARK_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include "rules/types.h"

namespace checkrook::ocr {

using CellId = int32_t;
inline constexpr CellId kNoCell = -1;

// Sets of cells are kept as bits, 64 to a word.
constexpr int WordOf(CellId id) { return id >> 6; }
constexpr uint64_t BitOf(CellId id) { return uint64_t{1} << (id & 63); }

struct Bookmark {
  CellId first = kNoCell;                           // Where the game is thought to begin.
  CellId front = kNoCell;                           // The farthest cell used.
  std::array<CellId, 2> last = {kNoCell, kNoCell};  // By colour.
  std::array<bool, 2> lost{};                       // By colour: its latest move had no cell.
  int16_t plies = 0;
  // The front's word, and those before it. No reading turns back farther.
  std::array<uint64_t, 5> used{};

  Colour side() const { return plies % 2 == 0 ? kWhite : kBlack; }
  int number() const { return plies / 2 + 1; }

  uint64_t UsedIn(int word) const {
    const int back = WordOf(front) - word;
    return back < 0 ? 0 : back < std::ssize(used) ? used[static_cast<size_t>(back)] : ~uint64_t{0};
  }
  bool HasUsed(CellId id) const { return (UsedIn(WordOf(id)) & BitOf(id)) != 0; }

  // Goes on by a half-move, which is lost if the cell is kNoCell.
  void Use(CellId cell) {
    const Colour mover = side();
    ++plies;
    lost[mover] = cell == kNoCell;
    if (cell == kNoCell) return;
    for (int words = std::min(WordOf(cell) - WordOf(front), static_cast<int>(used.size()));
         words > 0; --words)
      used = {0, used[0], used[1], used[2], used[3]};
    front = std::max(front, cell);
    const auto back = static_cast<size_t>(WordOf(front) - WordOf(cell));
    if (back < used.size()) used[back] |= BitOf(cell);
    last[mover] = cell;
  }

  // Bookmarks of one length that agree in this have nearly always used the same cells.
  Key key() const {
    return std::bit_cast<Key>(last) ^ static_cast<Key>(lost[kWhite]) << 30U ^
           static_cast<Key>(lost[kBlack]) << 62U;
  }
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_BOOKMARK_H_
