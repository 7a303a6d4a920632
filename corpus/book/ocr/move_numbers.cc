#include "corpus/book/ocr/move_numbers.h"

#include <algorithm>
#include <array>

namespace checkrook::ocr {
namespace {

constexpr int kAnyNumberCost = 62;   // Of taking glyphs for a number that they are nothing like.
constexpr int kNoSequenceCost = 36;  // Of a number's having no neighbour on one side.
constexpr int kOneMissingCost = 18;
// The next of a sequence may be so many numbers away: blocks side by side take turns.
constexpr size_t kSequenceReach = 6;
constexpr int kReachCost = 3;

// Of 0, and of what lies past the last number. No sum of costs here passes a byte.
constexpr uint8_t kNoNumberCost = 150;

// A whole number of vectors long, so that the compiler makes vectors of its loops.
constexpr size_t kNumberSlots = 208;
using ByNumber = std::array<uint8_t, kNumberSlots>;

uint8_t LeastOf(ByNumber costs) {
  uint8_t least = kNoNumberCost;
  for (const uint8_t cost : costs) least = cost < least ? cost : least;
  return least;
}

// What each value costs the next numeral, in view of those that have come before it.
class Sequence {
 public:
  // The numbers rise if `direction` is 1, and fall if it is -1.
  explicit Sequence(int direction) : direction_(direction) {
    for (ByNumber& offer : offers_) offer.fill(kNoSequenceCost);
  }

  // Gives those costs, and goes on past a numeral of this look.
  ByNumber Pass(const ByNumber& look) {
    ByNumber cost;
    cost.fill(kNoSequenceCost);
    for (size_t back = 0; back < kSequenceReach; ++back) {
      // A copy, or the compiler must allow for an overlap and makes no vectors.
      const ByNumber offer = offers_[(passed_ + kSequenceReach - 1 - back) % kSequenceReach];
      const auto reach = static_cast<uint8_t>(back * kReachCost);
      for (size_t n = 0; n < kNumberSlots; ++n)
        cost[n] = std::min(cost[n], static_cast<uint8_t>(offer[n] + reach));
    }
    ByNumber own;
    for (size_t n = 0; n < kNumberSlots; ++n) own[n] = static_cast<uint8_t>(cost[n] + look[n]);
    const uint8_t least = LeastOf(own);
    constexpr size_t kGuard = 2;
    std::array<uint8_t, kNumberSlots + 2 * kGuard> total;
    total.fill(kNoNumberCost);
    std::ranges::copy(own, total.begin() + kGuard);
    const uint8_t* const one_off = &total[kGuard] - direction_;
    const uint8_t* const two_off = one_off - direction_;
    ByNumber offer;
    for (size_t n = 0; n < kNumberSlots; ++n) {
      offer[n] =
          std::min(std::min(uint8_t{kNoSequenceCost}, static_cast<uint8_t>(one_off[n] - least)),
                   static_cast<uint8_t>(two_off[n] - least + kOneMissingCost));
    }
    offers_[passed_++ % kSequenceReach] = offer;
    return cost;
  }

 private:
  int direction_;
  size_t passed_ = 0;
  std::array<ByNumber, kSequenceReach> offers_;  // What the latest numerals offer the next.
};

// The value that most of a column's numbers imply for the first; 0 if no two agree.
int FirstOfColumn(std::span<const std::string> column, Likenesses& likenesses) {
  std::vector<int> firsts;
  for (const std::string& glyphs : column) {
    firsts.push_back(likenesses.OfNumber(glyphs).nearest - static_cast<int>(firsts.size()));
  }
  int best = 0;
  ptrdiff_t most = 1;
  for (const int first : firsts) {
    const ptrdiff_t votes = std::ranges::count(firsts, first);
    if (votes <= most) continue;
    best = std::max(first, 1);
    most = votes;
  }
  return best;
}

ByNumber LookOf(const std::string& glyphs, Likenesses& likenesses) {
  ByNumber look{};
  std::ranges::copy(likenesses.OfNumber(glyphs).extra, look.begin());
  for (uint8_t& cost : look) cost = std::min<uint8_t>(cost, kAnyNumberCost);
  std::fill(look.begin() + kMaxMoveNumber + 1, look.end(), look[0] = kNoNumberCost);
  return look;
}

}  // namespace

std::vector<CellNumber> SettleNumerals(std::span<const std::string> glyphs,
                                       Likenesses& likenesses) {
  std::vector<CellNumber> numbers(glyphs.size());
  Sequence rising(1);
  for (size_t i = 0; i < glyphs.size(); ++i) {
    numbers[i].own = std::make_unique<NumberLikeness>();
    std::copy_n(rising.Pass(LookOf(glyphs[i], likenesses)).begin(), kMaxMoveNumber + 1,
                numbers[i].own->extra.begin());
  }
  Sequence falling(-1);
  for (size_t i = glyphs.size(); i-- > 0;) {
    NumberLikeness& own = *numbers[i].own;
    ByNumber before{};
    std::ranges::copy(own.extra, before.begin());
    ByNumber total = LookOf(glyphs[i], likenesses);
    const ByNumber after = falling.Pass(total);
    for (size_t n = 0; n < kNumberSlots; ++n)
      total[n] = static_cast<uint8_t>(total[n] + before[n] + after[n]);
    const uint8_t least = LeastOf(total);
    for (uint8_t& cost : total) cost = static_cast<uint8_t>(cost - least);
    std::copy_n(total.begin(), own.extra.size(), own.extra.begin());
    const auto nearest = static_cast<size_t>(std::ranges::find(total, 0) - total.begin());
    own.nearest = static_cast<int>(nearest);
    numbers[i].firm = std::min(before[nearest], after[nearest]) < kNoSequenceCost - kReachCost * 4;
  }
  return numbers;
}

std::vector<CellNumber> SettleNumbers(std::span<const Cell> cells, Likenesses& likenesses) {
  std::vector<CellNumber> numbers(cells.size());
  std::vector<size_t> numbered;
  std::vector<std::string> numerals;
  for (size_t i = 0; i < cells.size(); ++i) {
    const Cell& cell = cells[i];
    numbers[i].adrift = FirstOfColumn(cell.loose_numbers, likenesses);
    if (cell.number.empty() && (numbers[i].adrift != 0 || cell.loose_numbers.empty())) continue;
    numbered.push_back(i);
    numerals.push_back(cell.number.empty() ? cell.loose_numbers.back() : cell.number);
  }
  std::vector<CellNumber> settled = SettleNumerals(numerals, likenesses);
  for (size_t i = 0; i < settled.size(); ++i) {
    if (settled[i].firm || !cells[numbered[i]].number.empty()) {
      numbers[numbered[i]] = std::move(settled[i]);
    } else {
      numbers[numbered[i]].adrift = settled[i].own->nearest;
    }
  }
  return numbers;
}

}  // namespace checkrook::ocr
