#include "query/cql/geometry.h"

#include <algorithm>
#include <cstdlib>

namespace checkrook {
namespace {

Bitboard Stepped(Bitboard squares, size_t direction, int steps = 1) {
  return ShiftedSquares(squares, steps * kFileSteps[direction], steps * kRankSteps[direction]);
}

// One step or more, of which all but the last end on `open` squares.
Bitboard Slid(Bitboard squares, size_t direction, Bitboard open) {
  Bitboard reached = 0;
  for (; squares != 0; squares &= open) {
    squares = Stepped(squares, direction);
    reached |= squares;
  }
  return reached;
}

Bitboard SquaresAbove(Bitboard squares) {
  for (const int shift : {8, 16, 32}) squares |= squares << shift;
  return squares << 8;
}

Bitboard SquaresBelow(Bitboard squares) {
  for (const int shift : {8, 16, 32}) squares |= squares >> shift;
  return squares >> 8;
}

Bitboard SquaresBeside(Bitboard squares) { return StepLeft(squares) | StepRight(squares); }

Bitboard AimedAt(Square target, SlidingMen sliders) {
  return (kLines.reach[kRook][target] & sliders.straight) |
         (kLines.reach[kBishop][target] & sliders.diagonal);
}

Bitboard PassedPawns(const CqlBoard& board) {
  const Bitboard white = board.Of(kWhite, kPawn);
  const Bitboard black = board.Of(kBlack, kPawn);
  return (white & ~SquaresBelow(black | SquaresBeside(black))) |
         (black & ~SquaresAbove(white | SquaresBeside(white)));
}

Bitboard ConnectedPawns(const CqlBoard& board) {
  Bitboard connected = 0;
  for (const Colour colour : {kWhite, kBlack}) {
    const Bitboard pawns = board.Of(colour, kPawn);
    connected |= pawns & SquaresBeside(pawns | SquaresAbove(pawns) | SquaresBelow(pawns));
  }
  return connected;
}

Bitboard DoubledPawns(const CqlBoard& board) {
  Bitboard doubled = 0;
  for (const Colour colour : {kWhite, kBlack}) {
    const Bitboard pawns = board.Of(colour, kPawn);
    doubled |= pawns & (SquaresAbove(pawns) | SquaresBelow(pawns));
  }
  return doubled;
}

}  // namespace

Kind CqlBoard::KindAt(Square square) const {
  for (Kind kind = kPawn; kind <= kKing; ++kind) {
    if ((OfKind(kind) & Bit(square)) != 0) return kind;
  }
  return kNoKind;
}

Bitboard CqlBoard::SquaresOfSeveral(CqlMen men) const {
  Bitboard squares = (men & kCqlEmpty) != 0 ? ~Occupied() : 0;
  Bitboard codes = men & ~Bitboard{kCqlEmpty};
  for (const Colour colour : {kWhite, kBlack}) {
    const Bitboard all = colour == kWhite ? kCqlWhiteMen : kCqlBlackMen;
    if ((codes & all) != all) continue;
    squares |= Of(colour);
    codes ^= all;
  }
  while (codes != 0) {
    const Man man = Man::FromCode(static_cast<unsigned>(PopSquare(codes)));
    squares |= Of(man.colour(), man.kind());
  }
  return squares;
}

Bitboard ShiftedSquares(Bitboard squares, int files, int ranks) {
  if (std::abs(files) > 7 || std::abs(ranks) > 7) return 0;
  squares = files >= 0 ? (squares & kFirstFile * (0xFFU >> files)) << files
                       : squares >> -files & kFirstFile * (0xFFU >> -files);
  return ranks >= 0 ? squares << 8 * ranks : squares >> -8 * ranks;
}

Bitboard SquaresToward(Bitboard squares, Directions directions, int64_t least, int64_t most) {
  Bitboard reached = 0;
  for (Bitboard rest = directions; rest != 0;) {
    const auto direction = static_cast<size_t>(PopSquare(rest));
    for (int64_t steps = std::max<int64_t>(least, -7); steps <= std::min<int64_t>(most, 7); ++steps)
      reached |= Stepped(squares, direction, static_cast<int>(steps));
  }
  return reached;
}

Bitboard SquaresBetween(Bitboard some, Bitboard others) {
  Bitboard between = 0;
  while (some != 0) {
    const Square from = PopSquare(some);
    for (Bitboard ends = others & kLines.reach[kQueen][from]; ends != 0;)
      between |= kLines.between[from][PopSquare(ends)];
  }
  return between;
}

Bitboard EndsOfRays(std::span<const Bitboard> sets, Directions directions, Bitboard occupied) {
  Bitboard ends = 0;
  for (Bitboard rest = directions; rest != 0;) {
    const auto direction = static_cast<size_t>(PopSquare(rest));
    Bitboard reached = sets.front();
    for (const Bitboard set : sets.subspan(1)) reached = Slid(reached, direction, ~occupied) & set;
    ends |= reached;
  }
  return ends;
}

std::array<Bitboard, 3> PinsAmong(const CqlBoard& board, SlidingMen sliders, Bitboard from,
                                  Bitboard through, Bitboard to) {
  std::array<Bitboard, 3> pins{};
  for (const Colour colour : {kWhite, kBlack}) {
    const Bitboard pinnable = through & board.Of(colour);
    const Bitboard enemies = board.Of(Opponent(colour));
    for (Bitboard targets = pinnable == 0 ? 0 : to & ~enemies; targets != 0;) {
      const Square target = PopSquare(targets);
      for (Bitboard pinners = AimedAt(target, sliders) & from & enemies; pinners != 0;) {
        const Square pinner = PopSquare(pinners);
        const Bitboard between = kLines.between[target][pinner] & board.Occupied();
        if (Several(between) || (between & pinnable) == 0) continue;
        pins[0] |= Bit(pinner);
        pins[1] |= between;
        pins[2] |= Bit(target);
      }
    }
  }
  return pins;
}

Bitboard OrthodoxAttacksFrom(const CqlBoard& board, Square from) {
  const Kind kind = board.KindAt(from);
  if (kind <= kPawn) return kind == kPawn ? kLines.pawn_attacks[board.ColourAt(from)][from] : 0;
  Bitboard attacked = kLines.reach[kind][from];
  if (kind == kKnight || kind == kKing) return attacked;
  for (Bitboard blockers = attacked & board.Occupied(); blockers != 0; blockers &= attacked) {
    const Square blocker = PopSquare(blockers);
    attacked &= ~kLines.RayThrough(from, blocker) | kLines.between[from][blocker] | Bit(blocker);
  }
  return attacked;
}

Bitboard OrthodoxAttackersOf(const CqlBoard& board, Square target) {
  Bitboard attackers = (kLines.reach[kKnight][target] & board.OfKind(kKnight)) |
                       (kLines.reach[kKing][target] & board.OfKind(kKing)) |
                       (kLines.pawn_attacks[kBlack][target] & board.Of(kWhite, kPawn)) |
                       (kLines.pawn_attacks[kWhite][target] & board.Of(kBlack, kPawn));
  for (Bitboard aimed = AimedAt(target, OrthodoxSliders(board)); aimed != 0;) {
    const Square from = PopSquare(aimed);
    if ((kLines.between[target][from] & board.Occupied()) == 0) attackers |= Bit(from);
  }
  return attackers;
}

Bitboard PawnsCalled(CqlOp op, const CqlBoard& board) {
  if (op == CqlOp::kPassedPawns) return PassedPawns(board);
  if (op == CqlOp::kDoubledPawns) return DoubledPawns(board);
  return ConnectedPawns(board) ^ (op == CqlOp::kIsolatedPawns ? board.OfKind(kPawn) : 0);
}

int PowerOf(const CqlBoard& board, Bitboard squares) {
  const auto count = [squares](Bitboard men) { return std::popcount(men & squares); };
  return count(board.OfKind(kPawn)) + 3 * count(board.OfKind(kKnight) | board.OfKind(kBishop)) +
         5 * count(board.OfKind(kRook)) + 9 * count(board.OfKind(kQueen));
}

}  // namespace checkrook
