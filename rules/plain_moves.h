// The part of ChessPosition that nearly every move goes through, for its callers to inline. Which
// man moves is as good as random, so it branches only on what is rare. Each function is told whose
// turn it is, so that a caller who knows gets the arithmetic on colours for nothing.
#ifndef CHECKROOK_RULES_PLAIN_MOVES_H_
#define CHECKROOK_RULES_PLAIN_MOVES_H_

#include <utility>

#include "rules/chess_position.h"
#include "rules/zobrist.h"

namespace checkrook {

// The squares on these files from which the man could reach `to` on an empty board, short of
// promoting.
inline Bitboard PlainOrigins(Man man, uint8_t files, Square to, bool takes) {
  const bool promotes = man.kind() == kPawn && (to < 8 || to >= 56);
  return promotes ? 0 : kLines.origins[takes][man.code()][to] & files * kFirstFile;
}

inline Bitboard ChessPosition::SlidersAimedAt(Square target) const {
  return (kLines.reach[kRook][target] & (by_kind_[kRook] | by_kind_[kQueen])) |
         (kLines.reach[kBishop][target] & (by_kind_[kBishop] | by_kind_[kQueen]));
}

inline void ChessPosition::EndTurn(Colour mover) {
  if (en_passant_ != kNoSquare) [[unlikely]] {
    key_ ^= kChessKeys.en_passant[static_cast<size_t>(en_passant_ % 8)];
    en_passant_ = kNoSquare;
  }
  move_number_ += mover;
  side_ = Opponent(mover);
  key_ ^= kChessKeys.white_to_move;
}

[[gnu::always_inline]] inline Square ChessPosition::SoleOrigin(Colour mover, Kind kind,
                                                               Bitboard origins, Square to,
                                                               bool takes) const {
  const Bitboard occupied = Occupied();
  const Bitboard enemies = by_colour_[Opponent(mover)];
  const Bitboard king = Men(mover, kKing);
  Bitboard men = Men(mover, kind) & origins;
  if (Several(men)) {
    const Bitboard rest = men & (men - 1);
    const bool first_is_blocked = (kLines.between[to][FirstSquare(men)] & occupied) != 0;
    if (Several(rest) ||
        (!first_is_blocked && (kLines.between[to][FirstSquare(rest)] & occupied) == 0))
      return kNoSquare;
    men = first_is_blocked ? rest : men ^ rest;
  }
  if (men == 0 || king == 0) [[unlikely]]
    return kNoSquare;
  const Square from = FirstSquare(men);
  const Bitboard must_be_empty = kLines.between[to][from] & occupied;
  const Bitboard wrong_target = ((enemies ^ (Bitboard{0} - takes)) | by_colour_[mover]) & Bit(to);
  if ((must_be_empty | wrong_target) != 0) [[unlikely]]
    return kNoSquare;
  const Bitboard pinners =
      kLines.RayThrough(FirstSquare(king), from) & SlidersAimedAt(FirstSquare(king)) & enemies;
  return (pinners | checkers_ | (king & men)) == 0 || LeavesKingSafe(from, to, to) ? from
                                                                                   : kNoSquare;
}

[[gnu::always_inline]] inline void ChessPosition::PlayPlain(Colour mover, Kind kind, Square from,
                                                            Square to) {
  const Colour other = Opponent(mover);
  const unsigned man = 2U * kind + mover;
  const unsigned victim = squares_[to] & kManBits;
  const Bitboard target = Bit(to);
  const Bitboard ends = Bit(from) | target;
  if (castling_rooks_ != 0) {
    const Bitboard disturbed = ends | (kind == kKing ? by_colour_[mover] : 0);
    if ((castling_rooks_ & disturbed) != 0) [[unlikely]]
      LoseCastlingRights(disturbed);
  }
  key_ ^= kChessKeys.man[man][from] ^ kChessKeys.man[man][to] ^ kChessKeys.man[victim][to];
  by_kind_[victim >> 1] &= ~target;
  by_kind_[kind] ^= ends;
  by_colour_[mover] ^= ends;
  by_colour_[other] &= ~target;
  const bool is_reversible = (victim | static_cast<unsigned>(kind == kPawn)) == 0;
  halfmove_clock_ = (halfmove_clock_ + 1) & -static_cast<int>(is_reversible);
  EndTurn(mover);
  squares_[to] = std::exchange(squares_[from], 0);

  const Bitboard kings = Men(other, kKing);
  if (kings != 0) [[likely]] {
    const Square king = FirstSquare(kings);
    checkers_ = kLines.origins[1][man][king] & target;
    const Bitboard uncovered =
        kLines.RayThrough(king, from) & SlidersAimedAt(king) & by_colour_[mover];
    if ((checkers_ | uncovered) != 0) FindCheckers();
  } else {
    checkers_ = 0;
  }
  const Bitboard stepped_twice =
      by_kind_[kPawn] & target & (mover == kWhite ? ends << 16 : ends >> 16);
  if (((stepped_twice << 1 | stepped_twice >> 1) & Men(other, kPawn)) != 0) [[unlikely]]
    OfferEnPassant((from + to) / 2);
}

}  // namespace checkrook

#endif  // CHECKROOK_RULES_PLAIN_MOVES_H_
