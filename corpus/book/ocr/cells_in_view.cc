#include "corpus/book/ocr/cells_in_view.h"

#include <utility>

namespace checkrook::ocr {
namespace {

// In cells. A page of notes may lie ahead, and the top of the next block behind.
constexpr CellId kLookAhead = 300;
constexpr CellId kLookBack = 200;
constexpr int kFreeCellsAhead = 110;
constexpr CellId kBeforeFirstMove = 40;
constexpr CellId kPastHeadline = 12;
constexpr CellId kMargin = 4;  // A clue may lie so far before its cell.
static_assert(kMargin + kLookBack + kLookAhead < 64 * (CellWindow::kWords - 1));

// How many a reading may pass over.
constexpr int kMostBarePassed = 4;
constexpr int kMostBlocksPassed = 5;
constexpr CellId kMostCellsBack = 5;
constexpr CellId kMostProsePassed = 5;

}  // namespace

CellsInView::CellsInView(const ReadingOrder& order, const Bookmark& bookmark)
    : order_(order),
      bookmark_(bookmark),
      low_(std::max({0, bookmark.first - kBeforeFirstMove, bookmark.front - kLookBack})),
      first_word_(WordOf(low_ - kMargin)),
      open_(first_word_),
      free_(first_word_),
      numbered_(first_word_),
      bare_(first_word_),
      blocks_(first_word_),
      rows_(first_word_),
      numbered_column_(first_word_),
      bare_column_(first_word_) {
  const CellId front = std::max(bookmark.front, bookmark.first);
  high_ = std::min({order.size(), front + kLookAhead, order.NextHeadline(front) + kPastHeadline});
  const bool running_text = order.IsInProse(bookmark.first);
  uint64_t after_bare = 0;
  for (int word = first_word_; 64 * word <= high_; ++word) {
    const ReadingOrder::Sorts& sorts = order.sorts(word);
    const uint64_t open = order.OpenIn(word, bookmark);
    const uint64_t free = running_text ? open : open & ~sorts.in_prose;
    const uint64_t bare = free & ~sorts.numbered;
    const uint64_t begin_runs =
        ~(bare << 1 | std::exchange(after_bare, bare >> 63)) | sorts.after_text;
    open_.Append(open);
    free_.Append(free);
    numbered_.Append(free & sorts.numbered);
    bare_.Append(bare & ~sorts.faint);
    blocks_.Append(bare & ~sorts.faint & ~sorts.replies & begin_runs);
    rows_.Append(free & ~sorts.replies);
    numbered_column_.Append(free & sorts.numbered & sorts.alone);
    bare_column_.Append(bare & sorts.alone & ~sorts.after_text);
  }
  high_ = std::min(high_, free_.WithBefore(free_.Before(front + 1) + kFreeCellsAhead - 1) + 1);
}

CellId CellsInView::NumberedAfter(CellId id) const {
  for (id = std::max(low_, id + 1); id < high_; id += 64) {
    if (const uint64_t cells = numbered_.From(id); cells != 0)
      return id + std::countr_zero(cells) < high_ ? id + std::countr_zero(cells) : kNoCell;
  }
  return kNoCell;
}

int CellsInView::RunFrom(CellId id) const {
  const CellWindow& column = order_.IsNumbered(id) ? numbered_column_ : bare_column_;
  CellId end = id + 1;
  for (int more = 64; more == 64; end += more) more = std::countr_one(column.From(end));
  return std::max(1, std::min(end, high_) - id);
}

CellsInView::Reach CellsInView::ReachFrom(CellId origin, CellId anchor) const {
  const auto passing = [this](const CellWindow& cells, int most, CellId from) -> Stretch {
    if (from == kNoCell) return {};
    return {from + 1, cells.WithBefore(cells.Before(InView(from + 1)) + most) + 1};
  };
  const CellId other = bookmark_.last[Opponent(bookmark_.side())];
  const int most_numbered = bookmark_.side() == kWhite ? 1 : 0;
  return {
      .numbered = {passing(numbered_, most_numbered, origin),
                   passing(numbered_, most_numbered, other)},
      .bare = {passing(bare_, kMostBarePassed, origin), passing(bare_, kMostBarePassed, other)},
      .behind = {origin - kMostCellsBack, origin},
      .blocks = {blocks_.WithBefore(blocks_.Before(InView(anchor)) - kMostBlocksPassed - 1),
                 blocks_.WithBefore(blocks_.Before(InView(anchor + 1)) + kMostBlocksPassed) + 1}};
}

uint64_t CellsInView::WorthTrying(const Reach& reach, int word) const {
  const auto in = [word](Stretch stretch) {
    return CellsBetween(stretch.begin, stretch.end, word);
  };
  const auto only = [word](CellId id) { return WordOf(id) == word ? BitOf(id) : 0; };
  const ReadingOrder::Sorts& sorts = order_.sorts(word);
  const auto index = static_cast<size_t>(word - first_word_);
  const uint64_t free = free_.Word(index);
  const uint64_t bare = free & ~sorts.numbered;
  const Colour side = bookmark_.side();
  const int number = bookmark_.number();

  uint64_t cells = number > kMaxMoveNumber ? 0 : sorts.like_number[static_cast<size_t>(number)];
  for (uint64_t alike = side == kWhite ? 0 : cells; alike != 0; alike &= alike - 1) {
    const CellId id = 64 * word + std::countr_zero(alike);
    if (order_.NumberOf(id) != number) cells ^= BitOf(id);
  }
  const CellId own = bookmark_.last[side];
  cells |= only(own + 1) | only(bookmark_.last[Opponent(side)] + 1) | only(bookmark_.first);
  if (side == kWhite) cells |= ~free & sorts.opens_line & in({own + 1, own + kMostProsePassed + 2});
  cells |= numbered_.Word(index) & (in(reach.numbered[0]) | in(reach.numbered[1]));
  cells |= bare & (in(reach.bare[0]) | in(reach.bare[1]));
  // In a table whose lines are all parted by blank lines, those mean nothing.
  const uint64_t begin_blocks =
      sorts.after_gap | ~(bare << 1 | (IsFreeBare(64 * word - 1) ? 1U : 0U));
  cells |= bare & ~sorts.replies &
           (in(reach.behind) | sorts.after_text | sorts.adrift | (begin_blocks & in(reach.blocks)));
  return cells & open_.Word(index) & in({low_, high_});
}

}  // namespace checkrook::ocr
