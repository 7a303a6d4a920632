#include "corpus/book/ocr/leftovers.h"

#include <algorithm>

namespace checkrook::ocr {
namespace {

// With no board to confirm it, a cell must be nearly where it is expected.
constexpr int kMostLeftoverCost = 12;
constexpr int kMostNumberedCost = 45;
constexpr int kMostLostInARow = 4;
constexpr int kFewestFragmentMoves = 4;

Fragment Follow(const ReadingOrder& order, Bookmark bookmark) {
  int ply = bookmark.plies;
  Fragment fragment{ply};
  for (int lost = 0; lost <= kMostLostInARow && ply < 2 * kMaxMoveNumber; ++ply) {
    const auto next = order.Next(bookmark).cells;
    const bool white = ply % 2 == 0;
    const bool numbered = !next.empty() && white && order.IsNumbered(next[0].cell) &&
                          order.NumberOf(next[0].cell) == ply / 2 + 1;
    const bool found = !next.empty() &&
                       next[0].cost <= (numbered ? kMostNumberedCost : kMostLeftoverCost) &&
                       !order.cell(next[0].cell).in_prose &&
                       (lost < 2 || (white && order.NumberOf(next[0].cell) == ply / 2 + 1));
    fragment.cells.push_back(found ? next[0].cell : kNoCell);
    bookmark.Use(fragment.cells.back());
    lost = found && (!white || order.NumberCost(next[0].cell, ply / 2 + 1) <= kMostLeftoverCost) &&
                   !order.cell(next[0].cell).faint
               ? 0
               : lost + 1;
  }
  while (!fragment.cells.empty() &&
         (fragment.cells.back() == kNoCell || order.cell(fragment.cells.back()).faint)) {
    fragment.cells.pop_back();
  }
  return fragment;
}

void TakeCells(const Fragment& fragment, ReadingOrder& order) {
  for (const CellId id : fragment.cells) {
    if (id != kNoCell) order.SetTaken(id, true);
  }
}

}  // namespace

Fragment TakeTail(ReadingOrder& order, const Bookmark& bookmark) {
  Fragment tail = Follow(order, bookmark);
  TakeCells(tail, order);
  return tail;
}

std::vector<Fragment> TakeFragments(ReadingOrder& order) {
  std::vector<Fragment> fragments;
  for (CellId id = 0; id < order.size(); ++id) {
    if (order.IsTaken(id) || order.cell(id).in_prose || !order.IsNumbered(id)) continue;
    Fragment fragment =
        Follow(order, {.first = id, .plies = static_cast<int16_t>(2 * order.NumberOf(id) - 2)});
    const auto found = std::ranges::count_if(fragment.cells, [&order](CellId cell) {
      return cell != kNoCell && !order.cell(cell).faint;
    });
    int numbered = 0;
    for (size_t i = 0; i < fragment.cells.size(); i += 2) {
      const CellId white = fragment.cells[i];
      if (white != kNoCell && order.IsNumbered(white) &&
          order.NumberOf(white) == order.NumberOf(id) + static_cast<int>(i / 2))
        ++numbered;
    }
    // With many gaps or few numbers, the order is a guess.
    if (found < kFewestFragmentMoves || fragment.cells[0] != id ||
        found * 4 < std::ssize(fragment.cells) * 3 || numbered * 3 < std::ssize(fragment.cells))
      continue;
    TakeCells(fragment, order);
    fragments.push_back(std::move(fragment));
  }
  return fragments;
}

}  // namespace checkrook::ocr
