// How a book's OCR orders the cells of a table: a cost for each clue to where a game goes on.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_ORDER_COSTS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_ORDER_COSTS_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/shared_work.h"
#include "rules/types.h"

namespace checkrook::ocr {

// Most are the first of a run, and order_costs.cc lists each run's members. "Own" is the side to
// move.
enum Clue : uint8_t {
  // The cell itself.
  kNumberClue = 0,
  kSlotClue = kNumberClue + 18,
  kHeadingClue = kSlotClue + 7,
  kProseClue = kHeadingClue + 4,
  kFaintClue = kProseClue + 2,
  kFillsGapClue,
  kMidBlockClue,
  kSecondOfNumberClue,
  kCommaClue,
  kHeadedClue,
  // The step to it.
  kDownColumnClue,
  kAlongRowClue = kDownColumnClue + 4,
  kPastOwnClue = kAlongRowClue + 8,
  kPastOtherClue = kPastOwnClue + 16,
  kBackClue = kPastOtherClue + 16,
  kBlockStartClue = kBackClue + 3,
  kBlocksPassedClue = kBlockStartClue + 5,
  kLengthClue = kBlocksPassedClue + 4,
  kFirstCellClue = kLengthClue + 2,
  kAfterOtherClue,
  kLeavesColumnClue,
  // What lies on the way.
  kNotesClue,
  kOpeningClue = kNotesClue + 8,
  kHeadlineClue,
  kPastEndingClue,
  // No cell.
  kLostClue,
  kLossShownClue = kLostClue + 4,
  kEndClue = kLossShownClue + 4,
  kClueCount = kEndClue + 3,
};

// Those of one way to go on.
class Clues {
 public:
  void Add(Clue first, int member = 0) { clues_[size_++] = static_cast<uint8_t>(first + member); }
  const uint8_t* begin() const { return clues_.data(); }
  const uint8_t* end() const { return begin() + size_; }

 private:
  std::array<uint8_t, 19> clues_{};
  uint8_t size_ = 0;
};

// Begins with the habits of OCR at large, and learns those of one book.
class OrderCosts {
 public:
  OrderCosts();

  // Only the differences between the ways of one choice mean anything.
  int CostOf(Colour side, int clue) const { return costs_[side][static_cast<size_t>(clue)]; }

  // Notes which of several ways a reading took, where the later moves bear it out.
  void Observe(Colour side, std::vector<Clues> ways, size_t taken);
  bool HasSeenEnough(Colour side) const;
  // From now on costs follow what has been observed since the last call.
  void Refine(TaskPool* pool = nullptr);

 private:
  struct Choice {
    std::vector<Clues> ways;
    size_t taken;
  };

  std::array<std::array<int, kClueCount>, 2> costs_{};
  std::array<std::vector<Choice>, 2> observed_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_ORDER_COSTS_H_
