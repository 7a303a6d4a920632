#include "corpus/book/ocr/order_costs.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "corpus/book/ocr/glyphs.h"

namespace checkrook::ocr {
namespace {

// For White's move and for Black's: the mean of what Refine makes of three tournament books.
// clang-format off
constexpr int kUsualOrderCosts[][2] = {
    // Number: none, adrift, stray and right, stray, right, near, faintly like, one on from the last,
    // wrong. First after a cell with no number, then after one with.
    {16, 3}, {2, 15}, {1, 14}, {36, 19}, {-14, 23}, {13, 41}, {31, 49}, {30, 60}, {56, 75},
    {35, 0}, {20, 20}, {1, 0}, {41, 15}, {-29, -5}, {13, 20}, {43, 39}, {11, 39}, {64, 52},
    // Slot: alone, leads a row, replies to the last move, to another move, to a cell that is used,
    // follows a lone numbered cell, follows several.
    {2, -1}, {-17, 34}, {36, -34}, {37, 44}, {25, 20}, {25, 24}, {13, 5},
    // Heading: own, own and higher up; the other side's, likewise.
    {-19, -21}, {-7, -3}, {32, 31}, {17, 26},
    // In prose: at the start of a line, or inside it.
    {15, 18}, {31, 21},
    // Faint; fills a gap in the numbers; its block has begun without us.
    {21, 28}, {-10, 0}, {23, 20},
    // An earlier cell has its number; a comma follows it; it is past prose, but under a heading.
    {14, 10}, {22, 14}, {-10, -5},
    // Straight after own last cell: on its line, the next line, after a blank line, after text.
    {11, 15}, {-34, -32}, {-19, -15}, {-3, 5},
    // Straight after White's cell, likewise: if it has a number, and if not.
    {0, -10}, {0, -5}, {0, -28}, {0, 8},
    {0, -3}, {0, 30}, {0, 11}, {0, 5},
    // Past 0, 1, 2 or more free cells with no number (across) and with one (down), from own last.
    {-7, 14}, {16, 45}, {23, 48}, {17, 45},
    {3, -1}, {-7, -3}, {13, 34}, {20, 44},
    {0, 15}, {9, 20}, {13, 27}, {15, 40},
    {20, 16}, {22, 30}, {14, 36}, {20, 49},
    // Likewise from White's cell, if that is later.
    {0, 1}, {0, 39}, {0, 45}, {0, 23},
    {0, 9}, {0, 20}, {0, 37}, {0, 38},
    {0, 4}, {0, 29}, {0, 26}, {0, 32},
    {0, 3}, {0, 22}, {0, 35}, {0, 36},
    // Back: a little, farther, to before the game's first move.
    {17, 40}, {8, 31}, {-5, -9},
    // After a jump, the cell follows: text, a number, a used cell, a blank line, its like.
    {-4, 0}, {9, 5}, {1, -8}, {9, 9}, {28, 31},
    // Blocks jumped over: 0, 1, 2, more.
    {-2, 11}, {8, 6}, {8, 13}, {13, 8},
    // Black's block is as long as White's, or nearly.
    {0, -22}, {0, -2},
    // Where the game was thought to begin; the first after the other side's; own column goes on.
    {-15, -15}, {-6, -18}, {0, 7},
    // Lines of prose passed: 1 or 2, up to 10, up to 30, more. Forward, then back.
    {5, 14}, {19, 16}, {16, 25}, {7, 21},
    {12, 9}, {33, 24}, {41, 38}, {52, 55},
    // Another game's first move, a headline, or this game's ending is passed.
    {35, 44}, {35, 31}, {32, 48},
    // Lost: after no loss, after the other side's, after its own, after both.
    {69, 56}, {60, 28}, {50, 49}, {40, 10},
    // The loss shows: in the numbers, in a short column, there with a break, in a row with no reply.
    {-36, 0}, {0, -19}, {0, -35}, {0, -19},
    // The end: unmarked, marked, with more numbers to come.
    {24, 25}, {0, -3}, {49, 54},
};
// clang-format on
static_assert(std::size(kUsualOrderCosts) == kClueCount);

constexpr size_t kEnoughChoices = 8000;
constexpr int kLessonRounds = 12;
// How hard a cost, in nats, is drawn back to the usual one: as by this many observations.
constexpr double kUsualWeight = 2;

using ByClue = std::array<double, kClueCount>;

// Adds the slope and the curvature of one choice's log-likelihood.
void AddEvidence(std::span<const Clues> ways, size_t taken, const ByClue& odds_of_clue,
                 ByClue& slope, ByClue& curvature) {
  ByClue expected{};
  double total = 0;
  for (const Clues& way : ways) {
    double odds = 1;
    for (const uint8_t clue : way) odds *= odds_of_clue[clue];
    for (const uint8_t clue : way) expected[clue] += odds;
    total += odds;
  }
  for (const uint8_t clue : ways[taken]) slope[clue] += 1;
  for (size_t clue = 0; clue < kClueCount; ++clue) {
    const double share = expected[clue] * (1 / total);
    slope[clue] -= share;
    curvature[clue] += share * (1 - share);
  }
}

}  // namespace

OrderCosts::OrderCosts() { Refine(); }

bool OrderCosts::HasSeenEnough(Colour side) const {
  return observed_[side].size() >= kEnoughChoices;
}

void OrderCosts::Observe(Colour side, std::vector<Clues> ways, size_t taken) {
  if (!HasSeenEnough(side)) observed_[side].push_back({std::move(ways), taken});
}

// Newton's method, a clue at a time. Clues go together, so each takes only part of its step.
void OrderCosts::Refine(TaskPool* pool) {
  constexpr double kShareOfStep = 0.3;
  static constexpr double kLongestStep = 0.5;
  ShareWork(pool, costs_.size(), [this](size_t side) {
    ByClue usual;
    for (size_t clue = 0; clue < kClueCount; ++clue) {
      usual[clue] = kUsualOrderCosts[clue][side] / kCostPerNat;
    }
    ByClue nats = usual;
    for (int round = 0; round < kLessonRounds; ++round) {
      ByClue slope{};
      ByClue curvature{};
      ByClue odds;
      std::ranges::transform(nats, odds.begin(), [](double cost) { return std::exp(-cost); });
      for (const auto& [ways, taken] : observed_[side]) {
        AddEvidence(ways, taken, odds, slope, curvature);
      }
      for (size_t clue = 0; clue < kClueCount; ++clue) {
        const double step = (slope[clue] + kUsualWeight * (nats[clue] - usual[clue])) /
                            (curvature[clue] + kUsualWeight);
        nats[clue] -= std::clamp(kShareOfStep * step, -kLongestStep, kLongestStep);
      }
    }
    for (size_t clue = 0; clue < kClueCount; ++clue) {
      costs_[side][clue] = static_cast<int>(std::lround(nats[clue] * kCostPerNat));
    }
    observed_[side] = std::vector<Choice>();
  });
}

}  // namespace checkrook::ocr
