#ifndef CHECKROOK_RULES_CHESS_POSITION_H_
#define CHECKROOK_RULES_CHESS_POSITION_H_

#include <array>
#include <string>

#include "rules/bitboard.h"
#include "rules/position.h"
#include "rules/types.h"
#include "rules/variety.h"

namespace checkrook {

// The fields of a FEN, as values.
struct ChessSetup {
  BySquare<Man> men;
  Colour side_to_move = kWhite;
  Bitboard castling_rooks = 0;
  Square en_passant = kNoSquare;
  int halfmove_clock = 0;
  int move_number = 1;
};

// Orthodox chess and Chess960 on bitboards; `Position` describes the methods. A side may lack its
// king, as in teaching positions.
class ChessPosition {
 public:
  // Needs at most one king a side, no pawn on an end rank, and each castling rook on the home rank
  // with its king. An en passant square is kept only if the capture is legal.
  ChessPosition(const Variety& variety, const ChessSetup& setup);

  const Variety& variety() const { return *variety_; }
  Colour side_to_move() const { return side_; }
  int move_number() const { return move_number_; }
  Key key() const { return key_; }
  Man ManAt(Square square) const { return Man::FromCode(squares_[square] & kManBits); }
  int HomeFile(Square square) const { return (squares_[square] >> kHomeShift) - 1; }
  bool InCheck() const { return checkers_ != 0; }

  void LegalMoves(MoveList& moves) const;
  void LegalMovesTo(KindSet kinds, Square to, MoveList& moves) const;
  void Play(Move move);
  CheckSet ChecksBy(Move move) const { return InCheck() ? KindsOfCheck(move) : 0; }
  std::string Fen() const;
  std::string Uci(Move move) const;

  Bitboard Men(Colour colour) const { return by_colour_[colour]; }
  Bitboard Men(Colour colour, Kind kind) const { return by_colour_[colour] & by_kind_[kind]; }
  Square en_passant() const { return en_passant_; }
  void AddCastlings(MoveList& moves) const;
  // Short cuts for all but promotion, castling and taking in passing, defined in plain_moves.h. The
  // first finds the one man of this kind among PlainOrigins that can legally go to `to`, taking or
  // not as stated; kNoSquare if that is not plain to see.
  Square SoleOrigin(Colour mover, Kind kind, Bitboard origins, Square to, bool takes) const;
  void PlayPlain(Colour mover, Kind kind, Square from, Square to);
  // True of no position that play can reach.
  bool WaitingSideInCheck() const;

 private:
  // A square's byte holds Man::code() and, above it, one more than the man's home file.
  static constexpr unsigned kManBits = 15;
  static constexpr unsigned kHomeShift = 4;

  Bitboard Occupied() const { return by_colour_[kWhite] | by_colour_[kBlack]; }
  int Forward() const { return side_ == kWhite ? 8 : -8; }
  void Put(uint8_t contents, Square square);
  uint8_t Lift(Square square);
  void PlayUnusual(Move move);
  void EndTurn(Colour mover);
  void Castle(Move move);
  void LoseCastlingRights(Bitboard rooks);
  void OfferEnPassant(Square square);
  void FindCheckers();

  // The rooks, bishops and queens of any colour that would attack `target` on an empty board.
  Bitboard SlidersAimedAt(Square target) const;
  // Those of `men`, none of them a pawn, that attack `target`.
  Bitboard PiecesAttacking(Square target, Bitboard men, Bitboard occupied) const;
  Bitboard Attackers(Square target, Colour colour, Bitboard occupied) const;
  bool LeavesKingSafe(Square from, Square to, Square victim) const;
  void AddPawnMovesTo(Square to, MoveList& moves) const;

  bool HasEscape() const;
  CheckSet KindsOfCheck(Move move) const;

  std::array<Bitboard, kKing + 1> by_kind_{};
  std::array<Bitboard, 2> by_colour_{};
  Bitboard castling_rooks_ = 0;
  Bitboard checkers_ = 0;
  Key key_ = 0;
  const Variety* variety_;
  BySquare<uint8_t> squares_;
  Square en_passant_ = kNoSquare;
  int halfmove_clock_;
  int move_number_;
  Colour side_;
};

static_assert(Position<ChessPosition>);

// Where castling leaves the king and the rook, in Chess960 too.
constexpr Square CastledKing(Move move) {
  return (move.from() & 56) + (move.to() > move.from() ? 6 : 2);
}
constexpr Square CastledRook(Move move) {
  return (move.from() & 56) + (move.to() > move.from() ? 5 : 3);
}

}  // namespace checkrook

#endif  // CHECKROOK_RULES_CHESS_POSITION_H_
