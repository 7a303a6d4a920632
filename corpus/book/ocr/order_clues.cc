#include "corpus/book/ocr/order_clues.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include "base/processor.h"
#include "corpus/book/ocr/cell_window.h"
#include "corpus/book/ocr/cells_in_view.h"

namespace checkrook::ocr {
namespace {

constexpr int kNearNumberCost = 25;
constexpr int kFaintNumberCost = 65;
constexpr int kDriftSurcharge = 8;
constexpr int kWrongSurcharge = 25;
constexpr int kPassedRowSurcharge = 70;
constexpr CellId kCellsOfTwoRows = 4;

// How a cell's number suits the move. A figure is a number that is in no sequence.
enum NumberFit : uint8_t {
  kNoNumber,
  kAdriftNumber,
  kRightFigure,
  kStrayFigure,
  kRightNumber,
  kNearNumber,
  kFaintNumber,
  kDriftedNumber,
  kWrongNumber,
  kNumberFits
};

// Stands for a list of clues where only their cost is wanted.
struct ClueTotal {
  void Add(Clue first, int member = 0) { cost += costs->CostOf(side, first + member); }

  const OrderCosts* costs;
  Colour side;
  int cost = 0;
};

// `Evidence` is Clues or ClueTotal.
template <class Evidence>
class WayFinder {
 public:
  WayFinder(const ReadingOrder& order, const Bookmark& bookmark)
      : order_(order),
        bookmark_(bookmark),
        side_(bookmark.side()),
        number_(bookmark.number()),
        own_(bookmark.last[side_]),
        other_(bookmark.last[Opponent(side_)]),
        origin_(own_ != kNoCell                        ? own_
                : side_ == kBlack && other_ != kNoCell ? other_
                                                       : bookmark.first - 1),
        anchor_(side_ == kBlack && !bookmark.lost[kWhite] ? std::max(origin_, other_) : origin_),
        running_text_(order.IsInProse(bookmark.first)),
        ended_(HasEnding(own_) || HasEnding(other_)),
        view_(order, bookmark) {}

  // Calls `note(cell, evidence, surcharge)` for each way.
  template <class Note>
  void Find(const Evidence& none, Note note) {
    Evidence clues = none;
    AddLoss(clues);
    note(kNoCell, clues, 0);
    clues = none;
    AddEnd(clues);
    note(kNoCell, clues, 0);
    bool number_seen = false;
    view_.ForEachWorthTrying(origin_, anchor_, [&](CellId id) {
      if (!IsInReach(id)) return;
      Evidence own = none;
      const NumberFit fit = FitOfNumber(id);
      AddLook(id, fit, own);
      AddStep(id, own);
      AddPassed(id, own);
      if (order_.IsNumbered(id) && order_.NumberOf(id) == number_ && id > origin_) {
        if (number_seen) own.Add(kSecondOfNumberClue);
        number_seen = number_seen || view_.IsFree(id);
      }
      note(id, own, Surcharge(id, fit));
    });
  }

 private:
  bool HasEnding(CellId id) const { return id != kNoCell && order_.facts(id).ends; }

  // A reading cannot leave for another game's table until it is well under way.
  bool IsInReach(CellId id) const {
    constexpr int kUnderWay = 8;
    const CellId first = bookmark_.first;
    return number_ > kUnderWay ||
           (order_.facts(id).headlines == order_.facts(first).headlines &&
            (id < first || order_.OpeningsUpTo(id) == order_.OpeningsUpTo(first)));
  }

  NumberFit FitOfNumber(CellId id) const {
    if (order_.NumberOf(id) == 0) {
      const int adrift = order_.facts(id).adrift;
      return adrift > 0 && std::abs(adrift - number_) <= 1 ? kAdriftNumber : kNoNumber;
    }
    const int cost = order_.NumberCost(id, number_);
    if (!order_.IsNumbered(id)) return cost <= kNearNumberCost ? kRightFigure : kStrayFigure;
    if (cost <= kNearNumberCost) return cost == 0 ? kRightNumber : kNearNumber;
    if (cost <= kFaintNumberCost) return kFaintNumber;
    const bool drifts = own_ != kNoCell && !bookmark_.lost[side_] &&
                        order_.NumberOf(id) == order_.NumberOf(own_) + 1;
    return drifts ? kDriftedNumber : kWrongNumber;
  }

  int Surcharge(CellId id, NumberFit fit) const {
    const bool of_another_row = order_.SlotOf(id) == Slot::kReplies &&
                                view_.IsFreeNumbered(id - 1) && order_.NumberOf(id - 1) != number_;
    for (CellId passed = std::max(origin_ + 1, id - kCellsOfTwoRows);
         fit == kWrongNumber && passed < id; ++passed) {
      if (view_.IsFreeNumbered(passed) && order_.NumberOf(passed) == number_)
        return kPassedRowSurcharge;
    }
    return fit == kWrongNumber || of_another_row ? kWrongSurcharge
           : fit == kDriftedNumber               ? kDriftSurcharge
                                                 : 0;
  }

  int SlotMember(CellId id) const {
    const Slot slot = order_.SlotOf(id);
    if (slot == Slot::kLeads) return 1;
    if (slot == Slot::kReplies) {
      return id - 1 == other_ && !bookmark_.lost[Opponent(side_)] ? 2
             : view_.IsOpen(id - 1)                               ? 3
                                                                  : 4;
    }
    if (order_.IsNumbered(id) || !view_.IsFreeNumbered(id - 1) ||
        order_.facts(id).before == Break::kText)
      return 0;
    return id > 1 && order_.IsNumbered(id - 2) ? 6 : 5;
  }

  void AddLook(CellId id, NumberFit fit, Evidence& clues) const {
    const ReadingOrder::Facts& cell = order_.facts(id);
    const bool after_number = own_ == kNoCell ? side_ == kWhite : order_.IsNumbered(own_);
    clues.Add(kNumberClue, fit + (after_number ? kNumberFits : 0));
    clues.Add(kSlotClue, SlotMember(id));
    if (cell.column && !order_.IsNumbered(id)) {
      clues.Add(kHeadingClue,
                (cell.column == side_ ? 0 : 2) + (cell.before == Break::kText ? 0 : 1));
    }
    if (cell.in_prose && !running_text_) clues.Add(kProseClue, cell.opens_line ? 0 : 1);
    if (cell.faint) clues.Add(kFaintClue);
    if (!running_text_ && cell.comma) clues.Add(kCommaClue);
    if (side_ == kWhite && order_.NumberOf(id) != number_ && FillsGap(id)) clues.Add(kFillsGapClue);
    if (order_.IsNumbered(id) && IsMidBlock(id)) clues.Add(kMidBlockClue);
  }

  // Whether the numbers that follow, counted back to a cell, give it the one that is wanted.
  bool FillsGap(CellId id) const {
    constexpr CellId kLongestColumn = 30;
    const uint64_t rows = view_.RowsFrom(id + 1, kLongestColumn - 1);
    uint64_t numbered = rows & view_.NumberedFrom(id + 1);
    for (int numbers = 0; numbered != 0 && numbers < 2; ++numbers, numbered &= numbered - 1) {
      const int distance = 1 + std::countr_zero(numbered);
      const int gap = order_.NumberOf(id + distance) - number_;
      if (gap == std::popcount(rows & (BitOf(distance) - 1)) ||
          (gap == 1 && distance <= 4 && order_.SlotOf(id) == Slot::kLeads))
        return true;
    }
    return false;
  }

  // Whether the move before this one in its block is there, unused.
  bool IsMidBlock(CellId id) const {
    for (CellId before = id - 1; before >= id - 4; --before) {
      if (view_.IsFreeNumbered(before) && order_.NumberOf(before) == number_ - 1) return true;
    }
    return false;
  }

  void AddStep(CellId id, Evidence& clues) const {
    const int gap = static_cast<int>(order_.facts(id).before);
    if (id == bookmark_.first && own_ == kNoCell) return clues.Add(kFirstCellClue);
    if (own_ != kNoCell && id == own_ + 1) return clues.Add(kDownColumnClue, gap);
    const bool from_white = side_ == kBlack && anchor_ == other_ && id > other_;
    if (from_white && own_ != kNoCell && view_.IsFreeBare(own_ + 1) &&
        order_.facts(own_ + 1).before != Break::kText && !order_.facts(own_ + 1).faint) {
      clues.Add(kLeavesColumnClue);
    }
    if (from_white && id == other_ + 1) {
      return clues.Add(kAlongRowClue, gap + (order_.IsNumbered(other_) ? 0 : 4));
    }
    const CellId from = from_white ? other_ : origin_;
    const CellsInView::Tally passed = id > from ? view_.Between(from, id) : view_.Between(id, from);
    if (id > from) {
      clues.Add(from_white ? kPastOtherClue : kPastOwnClue,
                4 * std::min<int>(passed.numbered, 3) + std::min<int>(passed.bare, 3));
    } else {
      clues.Add(kBackClue, from - id <= 6 ? 0 : 1);
    }
    if (id < bookmark_.first) clues.Add(kBackClue, 2);
    if (order_.IsNumbered(id)) return;
    if (!from_white && other_ != kNoCell && id > other_ && view_.Between(other_, id).bare == 0 &&
        (side_ == kBlack || view_.Between(other_, id).numbered == 0)) {
      clues.Add(kAfterOtherClue);
    }
    if (id < from || passed.bare >= 3) {
      clues.Add(kBlockStartClue, BlockStartMember(id));
      clues.Add(kBlocksPassedClue, std::min<int>(passed.blocks, 3));
    }
    if (side_ == kBlack && other_ != kNoCell && view_.BeginsRun(id) && WhitesLeft() > 1) {
      const int excess = std::abs(view_.RunFrom(id) - WhitesLeft());
      if (excess <= 1) clues.Add(kLengthClue, excess);
    }
  }

  int BlockStartMember(CellId id) const {
    const Break before = order_.facts(id).before;
    if (before == Break::kText) return 0;
    if (!view_.IsFreeBare(id - 1)) return view_.IsFree(id - 1) ? 1 : 2;
    return before == Break::kBlankLine ? 3 : 4;
  }

  // In White's column, counting the move that Black is to answer.
  int WhitesLeft() const {
    if (whites_left_ == 0) whites_left_ = view_.RunFrom(other_);
    return whites_left_;
  }

  void AddPassed(CellId id, Evidence& clues) const {
    const CellId from = std::max(id > anchor_ || id < origin_ ? anchor_ : origin_, bookmark_.first);
    // The other side's moves may have led the way.
    const CellId reached = id > from ? std::clamp(bookmark_.front, from, id) : from;
    const auto [low, high] = std::minmax(reached, id);
    const int prose = order_.facts(high).prose_lines - order_.facts(low).prose_lines;
    if (prose > 0 && !running_text_ && order_.facts(id).before != Break::kSameLine) {
      clues.Add(kNotesClue, (id < from ? 4 : 0) + (prose <= 2    ? 0
                                                   : prose <= 10 ? 1
                                                   : prose <= 30 ? 2
                                                                 : 3));
    }
    if (prose > 0 && id > from && order_.facts(id).under_headings) clues.Add(kHeadedClue);
    const bool own_opening = low < bookmark_.first && order_.OpensGame(bookmark_.first);
    if (order_.OpeningsUpTo(high) - order_.OpeningsUpTo(low) > (own_opening ? 1 : 0))
      clues.Add(kOpeningClue);
    if (order_.facts(id).headlines != order_.facts(from).headlines) clues.Add(kHeadlineClue);
    if (ended_ && prose > 1) clues.Add(kPastEndingClue);
  }

  // Whether White's numbers go on without this one.
  bool NumbersSkip() const {
    // A whole column may be gone.
    const int most_missing = bookmark_.last[kWhite] == kNoCell ? 12 : 6;
    CellId id = bookmark_.last[kWhite] == kNoCell ? bookmark_.first - 1 : bookmark_.last[kWhite];
    for (int seen = 0; seen < 4 && (id = view_.NumberedAfter(id)) != kNoCell; ++seen) {
      const int ahead = order_.NumberOf(id) - number_;
      if (ahead >= 0 && ahead <= most_missing) return ahead > 0;
    }
    return false;
  }

  void AddLoss(Evidence& clues) const {
    clues.Add(kLostClue,
              (bookmark_.lost[Opponent(side_)] ? 1 : 0) + (bookmark_.lost[side_] ? 2 : 0));
    if (side_ == kWhite && NumbersSkip()) clues.Add(kLossShownClue);
    if (side_ == kWhite || bookmark_.lost[kWhite] || own_ == kNoCell) return;
    if (own_ > other_ && view_.IsFreeBare(own_ + 1)) {
      const int missing = WhitesLeft() - view_.RunFrom(own_ + 1);
      if (missing > 0 && missing <= 4) {
        clues.Add(kLossShownClue, order_.facts(own_ + 1).before == Break::kNextLine ? 1 : 2);
      }
    } else if (order_.SlotOf(own_) == Slot::kReplies && order_.SlotOf(other_) != Slot::kLeads) {
      clues.Add(kLossShownClue, 3);
    }
  }

  void AddEnd(Evidence& clues) const {
    clues.Add(kEndClue, ended_ ? 1 : 0);
    if (order_.NumbersAhead(bookmark_) > 1) clues.Add(kEndClue, 2);
  }

  const ReadingOrder& order_;
  const Bookmark& bookmark_;
  Colour side_;
  int number_;
  CellId own_;     // The last cell of the side to move,
  CellId other_;   // and of the other side.
  CellId origin_;  // The former, or what must do for it.
  CellId anchor_;  // For Black, the later of the two.
  bool running_text_;
  bool ended_;
  mutable int whites_left_ = 0;
  CellsInView view_;
};

}  // namespace

CandidateCells CandidatesAfter(const ReadingOrder& order, const Bookmark& bookmark) {
  CandidateCells ways;
  WayFinder<Clues>(order, bookmark)
      .Find({}, [&ways](CellId id, const Clues& clues, int /*surcharge*/) {
        ways.cells.push_back(id);
        ways.clues.push_back(clues);
      });
  return ways;
}

PricedWays PriceWaysAfter(const ReadingOrder& order, const Bookmark& bookmark,
                          const OrderCosts& costs) {
  PricedWays ways;
  RunHot([&] {
    WayFinder<ClueTotal>(order, bookmark)
        .Find({&costs, bookmark.side()}, [&ways](CellId id, const ClueTotal& clues, int surcharge) {
          ways.push_back({id, clues.cost, surcharge});
        });
  });
  return ways;
}

}  // namespace checkrook::ocr
