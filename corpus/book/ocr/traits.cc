#include "corpus/book/ocr/traits.h"

#include <algorithm>
#include <bit>

namespace checkrook::ocr {
namespace {

constexpr BySquare<BySquare<uint8_t>> MeasureDistances() {
  BySquare<BySquare<uint8_t>> distances;
  for (Square a = 0; a < 64; ++a) {
    for (Square b = 0; b < 64; ++b) {
      distances[a][b] = static_cast<uint8_t>(
          std::max({a % 8 - b % 8, b % 8 - a % 8, a / 8 - b / 8, b / 8 - a / 8}));
    }
  }
  return distances;
}

// The squares, and all that lie ahead of them for a pawn of this colour.
Bitboard FilledAhead(Bitboard squares, Colour colour) {
  for (const int step : {8, 16, 32})
    squares |= colour == kWhite ? squares << step : squares >> step;
  return squares;
}

// The squares that pawns of this colour attack towards either edge.
std::array<Bitboard, 2> PawnAttacks(Bitboard pawns, Colour colour) {
  return {StepLeft(StepAhead(pawns, colour)), StepRight(StepAhead(pawns, colour))};
}

}  // namespace

constinit const BySquare<BySquare<uint8_t>> Glance::kDistances = MeasureDistances();

Glance::Glance(const ChessPosition& position, Square last_target)
    : position_(position),
      side_(position.side_to_move()),
      flip_(side_ == kWhite ? 0 : 56),
      last_target_(last_target) {
  Survey();
  Muster(Opponent(side_), other_);
  Muster(side_, own_);
  for (Bitboard men = own_.men & other_.attacks; men != 0;) {
    const Square square = PopSquare(men);
    if (Risk(position.ManAt(square).kind(), square, own_.attacks) > 0) at_risk_ |= Bit(square);
  }
}

void Glance::Survey() {
  constexpr int kOpeningMoves = 10;
  constexpr int kEndingForce = 13;
  const Colour other = Opponent(side_);
  const auto all = [this](Kind kind) {
    return position_.Men(kWhite, kind) | position_.Men(kBlack, kind);
  };
  queens_ = all(kQueen) | all(kKing);
  major_pieces_ = queens_ | all(kRook);
  pieces_ = major_pieces_ | all(kBishop) | all(kKnight);
  own_.men = position_.Men(side_);
  other_.men = position_.Men(other);
  occupied_ = own_.men | other_.men;
  int force = 0;
  for (Kind kind = kKnight; kind < kKing; ++kind)
    force += kWorth[kind] * std::popcount(position_.Men(other, kind));
  stage_ = position_.move_number() <= kOpeningMoves ? 0 : force > kEndingForce ? 1 : 2;
  open_files_ = ~FilledAhead(FilledAhead(position_.Men(side_, kPawn), kWhite), kBlack);
  const Bitboard pawns = position_.Men(other, kPawn);
  const std::array<Bitboard, 2> attacks = PawnAttacks(pawns, other);
  passed_ = ~FilledAhead(attacks[0] | attacks[1] | StepAhead(pawns, other), other);
}

void Glance::Muster(Colour colour, Army& army) {
  army.king = FirstSquare(position_.Men(colour, kKing));
  const Bitboard pawns = position_.Men(colour, kPawn);
  const std::array<Bitboard, 2> by_pawns = PawnAttacks(pawns, colour);
  army.attacks = army.attacks_by[kPawn] = by_pawns[0] | by_pawns[1];
  army.attacks_twice = by_pawns[0] & by_pawns[1];
  for (Bitboard men = army.men & ~pawns; men != 0;) {
    const Square from = PopSquare(men);
    const Man man = position_.ManAt(from);
    const Bitboard attacks = attacks_from_[static_cast<size_t>(from)] =
        AttacksOf(man, from, occupied_);
    army.attacks_by[man.kind()] |= attacks;
    army.attacks_twice |= army.attacks & attacks;
    army.attacks |= attacks;
  }
  for (Kind kind = kKnight; kind <= kKing; ++kind)
    army.attacks_by[kind] |= army.attacks_by[kind - 1U];
}

Bitboard Glance::PinningSquares(Kind kind) const {
  const auto seen_from = [&](Square square, Bitboard occupied) {
    return kind == kBishop ? DiagonalAttacks(square, occupied) : StraightAttacks(square, occupied);
  };
  Bitboard squares = 0;
  for (Bitboard targets = other_.men & queens_; targets != 0;) {
    const Square target = PopSquare(targets);
    const Bitboard seen = seen_from(target, occupied_);
    squares |= seen_from(target, occupied_ & ~(seen & other_.men)) & ~seen;
  }
  return squares;
}

}  // namespace checkrook::ocr
