// Sets of squares on the 8 by 8 board, and the lines between them.
#ifndef CHECKROOK_RULES_BITBOARD_H_
#define CHECKROOK_RULES_BITBOARD_H_

#include <array>
#include <bit>
#include <cstdint>

#include "rules/types.h"

namespace checkrook {

using Bitboard = uint64_t;

inline constexpr Bitboard kFirstFile = 0x0101010101010101;

constexpr Bitboard Bit(Square square) { return Bitboard{1} << square; }
constexpr Bitboard RankBits(int rank) { return Bitboard{0xFF} << (8 * rank); }
constexpr Square FirstSquare(Bitboard squares) { return std::countr_zero(squares); }
constexpr Square LastSquare(Bitboard squares) { return 63 - std::countl_zero(squares); }
constexpr bool Several(Bitboard squares) { return (squares & (squares - 1)) != 0; }
// A rank forward for that side; and a file towards the queen's side and towards the king's.
constexpr Bitboard StepAhead(Bitboard squares, Colour colour) {
  return colour == kWhite ? squares << 8 : squares >> 8;
}
constexpr Bitboard StepLeft(Bitboard squares) { return (squares & ~kFirstFile) >> 1; }
constexpr Bitboard StepRight(Bitboard squares) { return squares << 1 & ~kFirstFile; }
constexpr Square PopSquare(Bitboard& squares) {
  const Square first = FirstSquare(squares);
  squares &= squares - 1;
  return first;
}

// An array indexed by Square.
template <class Value>
struct BySquare {
  constexpr Value& operator[](Square square) { return values[static_cast<size_t>(square)]; }
  constexpr const Value& operator[](Square square) const {
    return values[static_cast<size_t>(square)];
  }
  std::array<Value, 64> values{};
};

// Reading a move asks "can this man reach that square?", which `reach` and `between` answer. Magic
// bitboards would add a megabyte to build at each start, and would be no faster at that question.
struct BoardLines {
  std::array<BySquare<Bitboard>, 2> pawn_attacks;   // By colour.
  std::array<BySquare<Bitboard>, kKing + 1> reach;  // By kind, on an empty board; not for pawns.
  BySquare<BySquare<Bitboard>> between;             // Empty unless the two are on one line.
  // Whence a man can come to a square on an empty board: by whether it captures, and Man::code().
  std::array<std::array<BySquare<Bitboard>, 2 * kKing + 2>, 2> origins;
  BySquare<BySquare<uint8_t>> heading;     // From one square to another; 0 if on no line.
  BySquare<std::array<Bitboard, 16>> ray;  // From a square to the edge, by heading.

  // The squares from `start` through `through` to the edge; none unless the two are on one line.
  constexpr Bitboard RayThrough(Square start, Square through) const {
    return ray[start][heading[start][through]];
  }
};
extern const BoardLines kLines;

}  // namespace checkrook

#endif  // CHECKROOK_RULES_BITBOARD_H_
