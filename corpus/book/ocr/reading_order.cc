#include "corpus/book/ocr/reading_order.h"

#include <algorithm>
#include <cstdlib>

#include "corpus/book/ocr/legal_spellings.h"

namespace checkrook {
namespace {

constexpr CellId kFarthestNumbered = 400;  // Cells ahead; a page of notes may lie between.
constexpr CellId kFarthestInColumn = 100;
constexpr int kMostOrderCost = 100;

// Numbers.
constexpr int kNearNumberCost = 45;  // The most at which a number draws a reading to its cell.
constexpr int kWrongNumberCost = 52;
constexpr int kDriftCost = 25;  // Wrong, but one more than the last.
constexpr int kNoNumberCost = 32;
constexpr int kLooseNumberCost = 6;
constexpr int kNumberedBlackCost = 15;
// Departures from the order of the text.
constexpr int kJumpCost = 12;
constexpr int kPassedOverCost = 25;  // For each nearer cell with the same number.
constexpr int kMidBlockCost = 30;    // The cell continues moves that this reading has not used.
constexpr int kOtherGameCost = 60;
constexpr int kPastEndingCost = 60;
constexpr int kMostProseCost = 15;
constexpr int kOtherColumnCost = 18;
constexpr int kInProseCost = 35;
// A move that is in no cell.
constexpr int kShownLossCost = 35;
constexpr int kLikelyLossCost = 40;
constexpr int kLossCost = 75;
constexpr int kUnlikelyLossCost = 105;
// In Black's column.
constexpr int kFirstSkipCost = 40;
constexpr int kFurtherSkipCost = 14;
constexpr int kOtherRowCost = 35;   // Against the pairing that a line shows.
constexpr int kOtherTurnCost = 24;  // Against the pairing that alternate lines show.
constexpr int kBlockStartCosts[] = {80, 70, 50, 30};  // By Break.

}  // namespace

void Bookmark::Use(CellId cell, Colour side) {
  if (cell > front) {
    used <<= static_cast<size_t>(cell - front);
    front = cell;
  }
  used.set(static_cast<size_t>(front - cell));
  last[side] = cell;
}

// Gathers the next cells of one bookmark.
class ReadingOrder::Finder {
 public:
  Finder(const ReadingOrder& order, const Bookmark& bookmark, int ply)
      : order_(order),
        bookmark_(bookmark),
        side_(ply % 2 == 0 ? kWhite : kBlack),
        number_(ply / 2 + 1),
        black_(bookmark.last[kBlack]),
        white_(bookmark.last[kWhite]),
        anchor_(white_ != kNoCell ? white_ : std::max(black_, bookmark.first - 1)),
        running_text_(order.cell(bookmark.first).in_prose) {}

  void AddWhiteCells() {
    const CellId next = FirstAfter(anchor_, [this](CellId id) { return IsNumbered(id); });
    if (next != kNoCell) {
      const bool drifts = white_ != kNoCell && order_.NumberOf(next) == order_.NumberOf(white_) + 1;
      Add(next, anchor_,
          std::min(order_.NumberCost(next, number_), drifts ? kDriftCost : kWrongNumberCost));
    }
    AddByNumber(kJumpCost, true);
    const int bare = white_ == kNoCell || IsNumbered(white_) ? kNoNumberCost : kLooseNumberCost;
    const CellId headed =
        FirstAfter(bookmark_.first, [this](CellId id) { return order_.cell(id).column == kWhite; });
    if (headed != kNoCell) Add(headed, anchor_, headed == anchor_ + 1 ? 0 : 2 * kJumpCost);
    for (const CellId from : {anchor_, black_, bookmark_.front}) {
      if (from == kNoCell) continue;
      const CellId id = FirstAfter(from, [](CellId) { return true; });
      if (id == kNoCell || IsNumbered(id)) continue;
      const bool in_row = order_.cell(id).before == Break::kSameLine && from == white_;
      Add(id, from, std::min(bare, order_.NumberCost(id, number_)) + (in_row ? kOtherRowCost : 0));
    }
    const CellId head = FirstAfter(bookmark_.first, [](CellId) { return true; });
    if (head != kNoCell && !IsNumbered(head)) Add(head, head, kNoNumberCost + kJumpCost);
  }

  void AddBlackCells() {
    const CellId mate = anchor_ + 1;
    const bool paired =
        white_ > black_ && IsOpen(mate) && order_.cell(mate).before == Break::kSameLine;
    if (paired) {
      // A footnote's figure after White's move looks like a number before Black's.
      const int figure =
          order_.cell(mate).number.size() == 1 ? kNumberedBlackCost : kWrongNumberCost;
      Add(mate, anchor_, IsNumbered(mate) ? std::min(figure, order_.NumberCost(mate, number_)) : 0);
    }
    int unpaired = paired && !IsNumbered(mate) ? kOtherRowCost : 0;
    if (!paired && order_.NumberOf(std::max(0, white_)) == number_ && IsFree(mate) &&
        IsAlone(white_) && IsAlone(mate) && !order_.cell(mate).faint) {
      Add(mate, anchor_, 0);
      unpaired = kJumpCost;
    }
    for (const CellId from : {anchor_, black_}) {
      if (from == kNoCell) continue;
      AddColumnAfter(from, unpaired);
      if (IsOpen(from + 1) && IsNumbered(from + 1))
        Add(from + 1, from, kWrongNumberCost + unpaired);
    }
    for (CellId id = anchor_ - 1; id > anchor_ - kFarthestInColumn && id >= 0; --id) {
      if (!IsFree(id) || IsNumbered(id) || (IsFree(id - 1) && !IsNumbered(id - 1))) continue;
      Add(id, anchor_, kFirstSkipCost + unpaired + ClaimOn(id));
    }
    AddByNumber(kNumberedBlackCost + unpaired, false);
  }

  NextCells Finish() {
    std::ranges::stable_sort(found_, {}, &NextCell::cost);
    const int loss_cost = side_ == kWhite ? WhiteLossCost() : BlackLossCost();
    return {std::move(found_), loss_cost};
  }

 private:
  bool IsOpen(CellId id) const { return order_.IsOpen(id, bookmark_); }
  // Open, and in the kind of text that the game is in.
  bool IsFree(CellId id) const {
    return IsOpen(id) && (running_text_ || !order_.cell(id).in_prose);
  }
  bool IsNumbered(CellId id) const { return order_.facts(id).number != nullptr; }

  template <class Test>
  CellId FirstAfter(CellId from, Test test) const {
    for (CellId id = from + 1; id < std::min(order_.size(), from + kFarthestNumbered); ++id) {
      if (IsFree(id) && test(id)) return id;
    }
    return kNoCell;
  }

  // What lies between two cells, and the kind of text that the second is in.
  int WayCost(CellId from, CellId to) const {
    from = std::max(from, bookmark_.first);
    const auto [low, high] = std::minmax(from, to);
    int openings = order_.facts(high + 1).openings - order_.facts(low + 1).openings;
    if (low < bookmark_.first && bookmark_.first <= high && order_.OpensGame(bookmark_.first))
      --openings;
    const int prose = order_.cell(high).prose_lines - order_.cell(low).prose_lines;
    const bool ended = prose > 1 && std::ranges::any_of(bookmark_.last, [this](CellId id) {
                         return id != kNoCell && order_.cell(id).ending != Ending::kNone;
                       });
    return openings * kOtherGameCost + (ended ? kPastEndingCost : 0) +
           (running_text_ ? 0 : std::min(kMostProseCost, prose * 3)) * (to < from ? 3 : 1) +
           (order_.cell(to).in_prose && !running_text_ ? kInProseCost : 0);
  }

  void Add(CellId id, CellId from, int cost) {
    cost += WayCost(from, id) + (order_.cell(id).column == Opponent(side_) ? kOtherColumnCost : 0);
    if (cost > kMostOrderCost) return;
    const auto known = std::ranges::find(found_, id, &NextCell::cell);
    if (known == found_.end()) {
      found_.push_back({id, cost});
    } else {
      known->cost = std::min(known->cost, cost);
    }
  }

  // Whether the move before this one in its block is there, unused.
  bool IsMidBlock(CellId id) const {
    for (CellId before = id - 1; before >= id - 4 && before >= 0; --before) {
      if (IsFree(before) && order_.NumberOf(before) == number_ - 1) return true;
    }
    return false;
  }

  void AddByNumber(int cost, bool white) {
    const std::vector<CellId>& numbered = order_.numbered_[static_cast<size_t>(number_)];
    int passed_over = 0;
    for (auto id = std::ranges::lower_bound(numbered,
                                            white ? bookmark_.front - Bookmark::kMemory : anchor_);
         id != numbered.end() && *id < bookmark_.front + kFarthestNumbered; ++id) {
      if (!IsOpen(*id)) continue;
      Add(*id, anchor_,
          cost + passed_over + order_.NumberCost(*id, number_) +
              (IsMidBlock(*id) ? kMidBlockCost : 0));
      if (*id > anchor_ && IsFree(*id) && order_.NumberOf(*id) == number_)
        passed_over += kPassedOverCost;
    }
  }

  // How strongly an unused White move just before a cell lays claim to it.
  int ClaimOn(CellId id) const {
    if (!IsFree(id - 1)) return 0;
    if (order_.cell(id).before == Break::kSameLine) return kOtherRowCost;
    if (!IsNumbered(id - 1) || !IsAlone(id) || order_.NumberOf(id - 1) == number_) return 0;
    return IsAlone(id - 1) ? kOtherTurnCost : kJumpCost;
  }

  // Numbered between two that are not, or the other way about.
  bool IsAlone(CellId id) const {
    const auto unlike = [&](CellId other) {
      return other < 0 || other == order_.size() || IsNumbered(other) != IsNumbered(id);
    };
    return unlike(id - 1) && unlike(id + 1);
  }

  void AddColumnAfter(CellId from, int cost) {
    int skips = 0;
    int cells = 0;
    for (CellId id = from + 1;
         id < order_.size() && id < from + kFarthestNumbered && cells < kFarthestInColumn; ++id) {
      if (!IsFree(id)) continue;
      ++cells;
      if (IsNumbered(id)) continue;
      const int claim = ClaimOn(id);
      const bool after_column = IsFree(id - 1) && !IsNumbered(id - 1) && !order_.cell(id - 1).faint;
      const int jump = kBlockStartCosts[static_cast<size_t>(after_column ? order_.cell(id).before
                                                                         : Break::kText)];
      Add(id, from,
          cost + claim + std::min(skips, jump + cells / 3) +
              (id == from + 1 ? 0 : kLooseNumberCost));
      if (order_.cell(id).column == kWhite) continue;
      skips += claim > 0 || order_.cell(id).faint ? kFurtherSkipCost / 2
               : skips < kFirstSkipCost           ? kFirstSkipCost
                                                  : kFurtherSkipCost;
    }
  }

  int WhiteLossCost() const {
    if (found_.empty()) return kLossCost;
    const int ahead = order_.NumberOf(found_[0].cell) - number_;
    return ahead > 0 && ahead <= 3 && found_[0].cost > kJumpCost ? kShownLossCost : kLossCost;
  }

  // A dropped line leaves a gap, and a column shorter than White's.
  int BlackLossCost() const {
    if (found_.empty() || found_[0].cost >= kOtherTurnCost) return kLikelyLossCost;
    const CellId next = found_[0].cell;
    if (white_ == kNoCell || IsNumbered(next) || order_.cell(next).before == Break::kSameLine)
      return kLossCost;
    const auto run_end = [this](CellId id, bool numbered) {
      while (IsFree(id + 1) && IsNumbered(id + 1) == numbered &&
             order_.cell(id + 1).before != Break::kSameLine &&
             (numbered || order_.cell(id + 1).before != Break::kText))
        ++id;
      return id;
    };
    const CellId last = run_end(next, false);
    const int whites = order_.NumberOf(run_end(white_, true)) - number_ + 1;
    const int missing =
        whites - (last - next + 1) - (order_.cell(last).ending != Ending::kNone ? 1 : 0);
    const bool gap = next != black_ + 1 || order_.cell(next).before != Break::kNextLine;
    if (missing > 0 && missing <= 4) return gap ? kLikelyLossCost : kLossCost;
    return gap ? kLossCost : kUnlikelyLossCost;
  }

  const ReadingOrder& order_;
  const Bookmark& bookmark_;
  Colour side_;
  int number_;
  CellId black_;
  CellId white_;
  CellId anchor_;  // White's last cell, or what must do for it.
  bool running_text_;
  std::vector<NextCell> found_;
};

ReadingOrder::ReadingOrder(std::span<const Cell> cells, Likenesses& likenesses)
    : cells_(cells),
      likenesses_(likenesses),
      facts_(cells.size() + 1),
      numbered_(kMaxMoveNumber + 1) {
  for (CellId id = 0; id < size(); ++id) {
    Facts& known = facts_[static_cast<size_t>(id)];
    if (!cell(id).number.empty()) known.number = &likenesses.OfNumber(cell(id).number);
    for (const std::string& loose : cell(id).loose_numbers) {
      known.loose_numbers.push_back(&likenesses.OfNumber(loose));
    }
    const bool any = known.number != nullptr || !known.loose_numbers.empty();
    for (int number = 1; any && number <= kMaxMoveNumber; ++number) {
      if (NumberCost(id, number) <= kNearNumberCost)
        numbered_[static_cast<size_t>(number)].push_back(id);
    }
    const bool opens = !cell(id).in_prose && cell(id).before != Break::kSameLine &&
                       NumberCost(id, 1) <= kJumpCost && LooksLikeFirstMove(id);
    facts_[static_cast<size_t>(id) + 1].openings = known.openings + (opens ? 1 : 0);
  }
}

bool ReadingOrder::LooksLikeFirstMove(CellId id) {
  const ChessPosition initial = InitialChessPosition();
  LegalSpellings legal(likenesses_.script());
  legal.SetPosition(initial, kNoSquare);
  for (size_t i = 0; i < legal.size(); ++i) {
    if (legal.SpellingCost(i, LikenessOf(id), kDriftCost) <= kDriftCost) return true;
  }
  return false;
}

const MoveLikeness& ReadingOrder::LikenessOf(CellId id) {
  const MoveLikeness*& known = facts_[static_cast<size_t>(id)].move;
  if (known == nullptr) known = &likenesses_.OfMove(cell(id).glyphs);
  return *known;
}

int ReadingOrder::NumberCost(CellId id, int number) const {
  const auto index = static_cast<size_t>(number);
  if (facts(id).number != nullptr) return facts(id).number->extra[index];
  int cost = kNotThisSign;
  for (const NumberLikeness* loose : facts(id).loose_numbers) {
    cost = std::min(cost, loose->extra[index] + kLooseNumberCost);
  }
  return cost;
}

int ReadingOrder::NumberOf(CellId id) const {
  return facts(id).number == nullptr ? 0 : facts(id).number->nearest;
}

bool ReadingOrder::IsOpen(CellId id, const Bookmark& bookmark) const {
  if (id < 0 || id >= size() || IsTaken(id)) return false;
  const CellId back = bookmark.front - id;
  return back < 0 || (back < Bookmark::kMemory && !bookmark.used[static_cast<size_t>(back)]);
}

NextCells ReadingOrder::Next(const Bookmark& bookmark, int ply) const {
  Finder finder(*this, bookmark, ply);
  ply % 2 == 0 ? finder.AddWhiteCells() : finder.AddBlackCells();
  return finder.Finish();
}

}  // namespace checkrook
