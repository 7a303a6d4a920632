// What CQL asks of one 8 by 8 board, as sets of squares.
#ifndef CHECKROOK_QUERY_CQL_GEOMETRY_H_
#define CHECKROOK_QUERY_CQL_GEOMETRY_H_

#include <array>
#include <cstdint>
#include <span>

#include "query/cql/expression.h"

namespace checkrook {

// The eight directions are numbered clockwise from up. A set has a bit for each.
using Directions = uint8_t;
inline constexpr Directions kOrthogonalDirections = 0x55;
inline constexpr Directions kEveryDirection = 0xFF;
inline constexpr std::array<int, 8> kFileSteps = {0, 1, 1, 1, 0, -1, -1, -1};
inline constexpr std::array<int, 8> kRankSteps = {1, 1, 0, -1, -1, -1, 0, 1};

inline constexpr Bitboard kLightSquares = 0x55AA55AA55AA55AA;

struct alignas(64) CqlBoard {
  static constexpr size_t LaneOf(Colour colour) { return colour == kWhite ? 0 : 7; }

  Bitboard Of(Colour colour) const { return lanes[LaneOf(colour)]; }
  Bitboard OfKind(Kind kind) const { return lanes[kind]; }
  Bitboard Of(Colour colour, Kind kind) const { return Of(colour) & OfKind(kind); }
  Bitboard Occupied() const { return Of(kWhite) | Of(kBlack); }
  Colour ColourAt(Square square) const { return static_cast<Colour>(Of(kBlack) >> square & 1); }
  // kNoKind for an empty square, or a man that has none of the six letters.
  Kind KindAt(Square square) const;

  [[gnu::always_inline]] Bitboard Squares(CqlMen men) const {
    if (men == kCqlAnything) return kEverySquare;
    if (men == kCqlWhiteMen || men == kCqlBlackMen)
      return Of(men == kCqlWhiteMen ? kWhite : kBlack);
    const Man man = Man::FromCode(static_cast<unsigned>(FirstSquare(men)));
    if (men == CqlMenOf(man.kind())) return OfKind(man.kind());
    return men == kCqlEmpty || Several(men) ? SquaresOfSeveral(men) : Of(man.colour(), man.kind());
  }
  Bitboard SquaresOfSeveral(CqlMen men) const;

  // White's men, each kind of either colour, and Black's men.
  std::array<Bitboard, 8> lanes;
};

// The men that go any distance along ranks and files, and along diagonals.
struct SlidingMen {
  Bitboard straight = 0;
  Bitboard diagonal = 0;
};

inline SlidingMen OrthodoxSliders(const CqlBoard& board) {
  return {board.OfKind(kRook) | board.OfKind(kQueen), board.OfKind(kBishop) | board.OfKind(kQueen)};
}

// What leaves the board is lost.
Bitboard ShiftedSquares(Bitboard squares, int files, int ranks);
// From `least` to `most` steps away in any of the directions, through any men.
Bitboard SquaresToward(Bitboard squares, Directions directions, int64_t least, int64_t most);
Bitboard SquaresBetween(Bitboard some, Bitboard others);
// The last squares of the rays on which a square of each set follows one of the set before, with
// only empty squares between them.
Bitboard EndsOfRays(std::span<const Bitboard> sets, Directions directions, Bitboard occupied);

// The pinning men, the pinned ones, and the squares behind them.
std::array<Bitboard, 3> PinsAmong(const CqlBoard& board, SlidingMen sliders, Bitboard from,
                                  Bitboard through, Bitboard to);

// By the rules of orthodox chess.
Bitboard OrthodoxAttacksFrom(const CqlBoard& board, Square from);
Bitboard OrthodoxAttackersOf(const CqlBoard& board, Square target);

// The passed, connected, isolated or doubled pawns of both colours. A connected pawn has a fellow
// anywhere on a neighbouring file.
Bitboard PawnsCalled(CqlOp op, const CqlBoard& board);

int PowerOf(const CqlBoard& board, Bitboard squares);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_CQL_GEOMETRY_H_
