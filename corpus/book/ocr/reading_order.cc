#include "corpus/book/ocr/reading_order.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "corpus/book/ocr/cell_window.h"
#include "corpus/book/ocr/legal_spellings.h"
#include "corpus/book/ocr/order_clues.h"
#include "notation/resolve/fit.h"

namespace checkrook::ocr {
namespace {

constexpr int kMostOrderCost = 100;
constexpr int kLikeNumberCost = 12;
constexpr int kPossibleNumberCost = 50;

}  // namespace

ReadingOrder::ReadingOrder(std::span<const Cell> cells, Likenesses& likenesses,
                           OrderCosts& order_costs)
    : cells_(cells),
      likenesses_(likenesses),
      order_costs_(order_costs),
      shared_(std::make_shared<Shared>(
          Shared{SettleNumbers(cells, likenesses), std::vector<Facts>(cells.size()),
                 std::vector<Sorts>(cells.size() / 64 + 3),
                 std::vector<std::atomic<const MoveLikeness*>>(cells.size())})),
      facts_(shared_->facts),
      sorts_(shared_->sorts),
      untaken_(sorts_.size()) {
  for (size_t i = 0; i < cells.size(); ++i) {
    const Cell& cell = cells[i];
    const CellNumber& number = shared_->numbers[i];
    Facts& own = facts_[i];
    own = {.headlines = cell.headlines,
           .prose_lines = cell.prose_lines,
           .number_likeness = number.own.get(),
           .number = static_cast<uint8_t>(number.own ? number.own->nearest : 0),
           .adrift = static_cast<uint8_t>(number.adrift),
           .before = cell.before,
           .column = cell.column,
           .numbered = number.firm,
           .in_prose = cell.in_prose,
           .faint = cell.faint,
           .opens_line = cell.opens_line,
           .under_headings = cell.under_headings,
           .comma = cell.marks.find_first_of(",;") != std::string::npos,
           .ends = cell.ending != Ending::kNone,
           .bound = cell.bound != nullptr};
    if (cells[i].before != Break::kSameLine) continue;
    Facts& before = facts_[i - 1];
    if (before.slot == Slot::kReplies || (own.numbered && own.number != before.number)) continue;
    before.slot = Slot::kLeads;
    own.slot = Slot::kReplies;
  }
  for (CellId id = size() - 1, headline = size(); id >= 0; --id) {
    facts_[static_cast<size_t>(id)].next_headline = headline;
    if (id > 0 && cell(id - 1).headlines != cell(id).headlines) headline = id;
  }
  FindOpenings();
  SortCells();
}

void ReadingOrder::SortCells() {
  const auto follows_gap = [this](CellId id) {
    return facts(id).before == Break::kBlankLine && facts(id - 1).before == Break::kNextLine;
  };
  for (CellId id = 0; id < size(); ++id) {
    SetTaken(id, false);
    const Facts& own = facts(id);
    Sorts& sorts = sorts_[static_cast<size_t>(WordOf(id)) + 1];
    const auto add = [id](uint64_t& sort, bool is_of_it) { sort |= is_of_it ? BitOf(id) : 0; };
    add(sorts.numbered, own.numbered);
    add(sorts.in_prose, own.in_prose);
    add(sorts.faint, own.faint);
    add(sorts.opens_line, own.opens_line);
    add(sorts.opens_game, OpensGame(id));
    add(sorts.alone, own.slot == Slot::kAlone);
    add(sorts.replies, own.slot == Slot::kReplies);
    add(sorts.adrift, own.adrift > 0);
    add(sorts.after_text, own.before == Break::kText);
    // A scrap may stand before a block's first move.
    add(sorts.after_gap, follows_gap(id) || (id > 0 && IsFaint(id - 1) && follows_gap(id - 1)));
    for (size_t number = 1; own.number != 0 && number <= kMaxMoveNumber; ++number)
      add(sorts.like_number[number], own.number_likeness->extra[number] <= kPossibleNumberCost);
  }
}

// Black's column may be numbered from 1 as well, after a column of White's that has no replies.
void ReadingOrder::FindOpenings() {
  constexpr int kStrayCells = 2;
  CellId unanswered = kNoCell;
  int replies = 0;
  for (CellId id = 0; id < size(); ++id) {
    bool opens = !IsInProse(id) && SlotOf(id) != Slot::kReplies &&
                 (NumberCost(id, 1) <= kLikeNumberCost || facts(id).adrift == 1) &&
                 !IsAmongLaterMoves(id) && LooksLikeFirstMove(id);
    if (opens && unanswered != kNoCell && cell(id).headlines == cell(unanswered).headlines) {
      opens = false;
      unanswered = kNoCell;
    } else if (opens) {
      unanswered = IsNumbered(id) ? id : kNoCell;
      replies = 0;
    } else if (!IsInProse(id) && !IsFaint(id) &&
               (!IsNumbered(id) || NumberOf(id) == NumberOf(id - (id > 0 ? 1 : 0))) &&
               ++replies > kStrayCells) {
      unanswered = kNoCell;
    }
    facts_[static_cast<size_t>(id)].openings = OpeningsUpTo(id - 1) + (opens ? 1 : 0);
  }
}

// "1" is often what is left of "15".
bool ReadingOrder::IsAmongLaterMoves(CellId id) const {
  int later = 0;
  for (CellId next = id + 1; next < std::min(size(), id + 16); ++next) {
    if (NumberCost(next, 2) <= kLikeNumberCost || NumberCost(next, 3) == 0) return false;
    if (NumberOf(next) > 10) ++later;
  }
  return later > 2;
}

bool ReadingOrder::LooksLikeFirstMove(CellId id) const {
  constexpr int kLikeMoveCost = 25;
  const ChessPosition initial = InitialChessPosition();
  if (const MoveSpec* bound = cell(id).bound) {
    Fits fits;
    FindFits(initial, *bound, kNoSquare, fits);
    return !fits.empty();
  }
  LegalSpellings legal(likenesses_.script());
  legal.SetPosition(initial, kNoSquare);
  for (size_t i = 0; i < legal.size(); ++i) {
    if (legal.SpellingCost(i, LikenessOf(id), kLikeMoveCost) <= kLikeMoveCost) return true;
  }
  return false;
}

const MoveLikeness& ReadingOrder::LikenessOf(CellId id) const {
  std::atomic<const MoveLikeness*>& known = shared_->moves[static_cast<size_t>(id)];
  const MoveLikeness* likeness = known.load(std::memory_order_acquire);
  if (likeness == nullptr)
    known.store(likeness = &likenesses_.OfMove(cell(id).glyphs), std::memory_order_release);
  return *likeness;
}

NextCells ReadingOrder::Next(const Bookmark& bookmark) const {
  const PricedWays ways = PriceWaysAfter(*this, bookmark, order_costs_);
  const int shift = ShiftToShares(ways);
  NextCells next{.loss_cost = ways[kLossWay].cost + shift, .end_cost = ways[kEndWay].cost + shift};
  for (const PricedWay& way : ways) {
    const int cost = way.cost + shift + way.surcharge;
    if (way.cell == kNoCell || cost > kMostOrderCost) continue;
    if (next.cells.size() == NextCells::kMost) {
      if (cost >= next.cells.back().cost) continue;
      next.cells.pop_back();
    }
    size_t place = next.cells.size();
    for (next.cells.emplace_back(); place > 0 && next.cells[place - 1].cost > cost; --place)
      next.cells[place] = next.cells[place - 1];
    next.cells[place] = {way.cell, cost};
  }
  return next;
}

int ReadingOrder::NumbersAhead(const Bookmark& bookmark) const {
  constexpr int kMovesLookedFor = 8;
  constexpr CellId kAtHand = 120;
  const CellId front = std::max(bookmark.front, bookmark.first);
  const int next = (bookmark.plies + 1) / 2 + 1;
  const CellId begin = std::max(bookmark.first, front - kAtHand);
  CellId end = std::min(NextHeadline(front), front + kAtHand);
  unsigned found = 0;
  for (int word = WordOf(begin); 64 * word < end; ++word) {
    const Sorts& own = sorts(word);
    if (const uint64_t openings = own.opens_game & CellsBetween(front + 1, end, word);
        openings != 0)
      end = 64 * word + std::countr_zero(openings);
    uint64_t numbers = 0;
    for (int number = next; number < std::min(next + kMovesLookedFor, kMaxMoveNumber + 1); ++number)
      numbers |= own.like_number[static_cast<size_t>(number)];
    numbers &= own.numbered & (IsInProse(bookmark.first) ? own.numbered : ~own.in_prose);
    for (uint64_t cells =
             (numbers | own.adrift) & OpenIn(word, bookmark) & CellsBetween(begin, end, word);
         cells != 0; cells &= cells - 1) {
      const CellId id = 64 * word + std::countr_zero(cells);
      const int adrift = facts(id).adrift;
      if (adrift > 0 && std::abs(adrift - next) <= kMovesLookedFor) found |= 3;
      const auto ahead = static_cast<unsigned>(NumberOf(id) - next);
      if (ahead < kMovesLookedFor && (numbers & BitOf(id)) != 0) found |= 1U << ahead;
    }
    // A column of numbers goes on after the cell that bears it has been used.
    for (uint64_t cells = own.adrift & bookmark.UsedIn(word) & CellsBetween(begin, end, word);
         cells != 0; cells &= cells - 1) {
      const CellId id = 64 * word + std::countr_zero(cells);
      const int first = facts(id).adrift;
      const int left = first + static_cast<int>(cell(id).loose_numbers.size()) - next;
      if (first <= next) found |= (1U << std::clamp(left, 0, kMovesLookedFor)) - 1;
    }
  }
  return std::popcount(found);
}

void ReadingOrder::ObserveStep(const Bookmark& bookmark, CellId next) {
  if (order_costs_.HasSeenEnough(bookmark.side())) return;
  CandidateCells ways = CandidatesAfter(*this, bookmark);
  const auto taken = static_cast<size_t>(std::ranges::find(ways.cells, next) - ways.cells.begin());
  if (taken < ways.cells.size())
    order_costs_.Observe(bookmark.side(), std::move(ways.clues), taken);
}

void ReadingOrder::ObserveEnd(const Bookmark& bookmark) {
  order_costs_.Observe(bookmark.side(), CandidatesAfter(*this, bookmark).clues, kEndWay);
}

}  // namespace checkrook::ocr
