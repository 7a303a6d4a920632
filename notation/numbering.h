#ifndef CHECKROOK_NOTATION_NUMBERING_H_
#define CHECKROOK_NOTATION_NUMBERING_H_

#include <cstddef>
#include <cstdint>
#include <optional>

namespace checkrook {

// A move number counted in half-moves: 2 for White's first move, 3 for Black's.
using NumberedPly = int64_t;
inline constexpr NumberedPly kFirstNumberedPly = 2;

// Holds the move numbers of one line against the moves that were read. The numbers are the only
// witness that a move is missing, since the moves after it may well be legal without it.
class Numbering {
 public:
  // Notes the number before move `index`. Returns whether the last number led to expect it.
  bool Note(NumberedPly ply, size_t index) {
    // Black's move may repeat White's number with no dots to say so.
    if (ExpectsBlacks(ply, index)) ++ply;
    const NumberedPly start = ply - static_cast<NumberedPly>(index);
    const bool expected = start == start_ || (!numbered() && index == 0);
    if (start == confirmed_start_) {
      gap_.reset();
    } else if (confirmed_start_ == kNone) {
      if (start == start_) confirmed_start_ = start;
    } else if (!gap_ && start > confirmed_start_) {
      gap_ = index;
    }
    if (!numbered()) first_ = start;
    start_ = start;
    last_ = ply;
    return expected;
  }

  bool numbered() const { return start_ != kNone; }
  // Of the line's first move, by its first number.
  std::optional<NumberedPly> first() const {
    return numbered() ? std::optional(first_) : std::nullopt;
  }
  NumberedPly last() const { return last_; }
  // The move from which the numbers run ahead of the moves and never come back.
  std::optional<size_t> gap() const { return gap_; }

  // Whether move `index` is due to be Black's reply to White's move `ply`.
  bool ExpectsBlacks(NumberedPly ply, size_t index) const {
    return ply % 2 == 0 && start_ + static_cast<NumberedPly>(index) == ply + 1;
  }
  // Whether a line of `count` moves has just the moves that its last number has room for.
  bool FillsLastNumber(size_t count) const {
    return numbered() && start_ + static_cast<NumberedPly>(count) == (last_ | 1) + 1;
  }

 private:
  static constexpr NumberedPly kNone = INT64_MIN;

  NumberedPly start_ = kNone;            // Of the line's first move, by the last number,
  NumberedPly confirmed_start_ = kNone;  // and by the first two numbers that agreed.
  NumberedPly first_ = 0;
  NumberedPly last_ = 0;
  std::optional<size_t> gap_;
};

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_NUMBERING_H_
