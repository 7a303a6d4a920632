#include "rules/chess_position.h"

#include "rules/attacks.h"
#include "rules/chess_fen.h"
#include "rules/plain_moves.h"
#include "rules/zobrist.h"

namespace checkrook {
namespace {

// Men are known by their home files only in a game that seems to start from an initial array.
bool LooksLikeInitialArray(const ChessSetup& setup) {
  for (Square square = 16; square < 48; ++square) {
    if (setup.men[square]) return false;
  }
  return setup.men[11] == Man(kWhite, kPawn) || setup.men[12] == Man(kWhite, kPawn);
}

}  // namespace

ChessPosition::ChessPosition(const Variety& variety, const ChessSetup& setup)
    : castling_rooks_(setup.castling_rooks),
      variety_(&variety),
      halfmove_clock_(setup.halfmove_clock),
      move_number_(setup.move_number),
      side_(setup.side_to_move) {
  const bool at_home = LooksLikeInitialArray(setup);
  for (Square square = 0; square < 64; ++square) {
    const int home = at_home ? square % 8 + 1 : 0;
    if (const Man man = setup.men[square])
      Put(static_cast<uint8_t>(man.code() | home << kHomeShift), square);
  }
  for (Bitboard rooks = castling_rooks_; rooks != 0;) key_ ^= kChessKeys.castling[PopSquare(rooks)];
  if (side_ == kWhite) key_ ^= kChessKeys.white_to_move;
  FindCheckers();
  const Square passed = setup.en_passant;
  if (passed / 8 == (side_ == kWhite ? 5 : 2) && !ManAt(passed) && !ManAt(passed + Forward()) &&
      ManAt(passed - Forward()) == Man(Opponent(side_), kPawn)) {
    OfferEnPassant(passed);
  }
}

inline void ChessPosition::Put(uint8_t contents, Square square) {
  const Man man = Man::FromCode(contents & kManBits);
  squares_[square] = contents;
  by_kind_[man.kind()] |= Bit(square);
  by_colour_[man.colour()] |= Bit(square);
  key_ ^= kChessKeys.man[man.code()][square];
}

// Harmless on an empty square, which spares the hot path a branch on captures.
inline uint8_t ChessPosition::Lift(Square square) {
  const uint8_t contents = squares_[square];
  const Man man = Man::FromCode(contents & kManBits);
  squares_[square] = 0;
  by_kind_[man.kind()] &= ~Bit(square);
  by_colour_[man.colour()] &= ~Bit(square);
  key_ ^= kChessKeys.man[man.code()][square];
  return contents;
}

inline Bitboard ChessPosition::PiecesAttacking(Square target, Bitboard men,
                                               Bitboard occupied) const {
  Bitboard attackers = men & ((kLines.reach[kKnight][target] & by_kind_[kKnight]) |
                              (kLines.reach[kKing][target] & by_kind_[kKing]));
  for (Bitboard sliders = men & SlidersAimedAt(target); sliders != 0;) {
    const Square from = PopSquare(sliders);
    attackers |= static_cast<Bitboard>((kLines.between[target][from] & occupied) == 0) << from;
  }
  return attackers;
}

inline Bitboard ChessPosition::Attackers(Square target, Colour colour, Bitboard occupied) const {
  return PiecesAttacking(target, by_colour_[colour], occupied) |
         (kLines.pawn_attacks[Opponent(colour)][target] & Men(colour, kPawn));
}

void ChessPosition::FindCheckers() {
  const Bitboard king = Men(side_, kKing);
  checkers_ = king == 0 ? 0 : Attackers(FirstSquare(king), Opponent(side_), Occupied());
}

bool ChessPosition::LeavesKingSafe(Square from, Square to, Square victim) const {
  const Bitboard king = Men(side_, kKing);
  if (king == 0) return true;
  const Bitboard vacated = Bit(from) | (Bit(victim) ^ Bit(to));
  if ((checkers_ | ((kLines.reach[kQueen][FirstSquare(king)] | king) & vacated)) == 0) return true;
  const Square guarded = king == Bit(from) ? to : FirstSquare(king);
  const Bitboard occupied = (Occupied() & ~vacated) | Bit(to);
  return (Attackers(guarded, Opponent(side_), occupied) & ~Bit(victim)) == 0;
}

bool ChessPosition::WaitingSideInCheck() const {
  const Bitboard king = Men(Opponent(side_), kKing);
  return king != 0 && Attackers(FirstSquare(king), side_, Occupied()) != 0;
}

inline void ChessPosition::AddPawnMovesTo(Square to, MoveList& moves) const {
  if (to / 8 == (side_ == kWhite ? 0 : 7)) return;
  const Bitboard pawns = Men(side_, kPawn);
  const Square behind = to - Forward();
  Bitboard origins = 0;
  if (squares_[to] == 0) {
    const bool double_step = to / 8 == (side_ == kWhite ? 3 : 4) && squares_[behind] == 0;
    origins = Bit(double_step ? behind - Forward() : behind);
  }
  if (squares_[to] != 0 || to == en_passant_) origins |= kLines.pawn_attacks[Opponent(side_)][to];
  for (origins &= pawns; origins != 0;) {
    const Square from = PopSquare(origins);
    const bool in_passing = to == en_passant_;
    if (!LeavesKingSafe(from, to, in_passing ? behind : to)) continue;
    if (to < 8 || to >= 56) {
      for (const Kind kind : {kQueen, kRook, kBishop, kKnight}) {
        moves.emplace_back(from, to, MoveType::kNormal, kind);
      }
    } else {
      moves.emplace_back(from, to, in_passing ? MoveType::kEnPassant : MoveType::kNormal);
    }
  }
}

void ChessPosition::LegalMovesTo(KindSet kinds, Square to, MoveList& moves) const {
  if ((by_colour_[side_] & Bit(to)) != 0) return;
  if ((kinds & KindBit(kPawn)) != 0) AddPawnMovesTo(to, moves);
  constexpr KindSet kPieces = KindBit(kKing + 1) - KindBit(kKnight);
  const Bitboard occupied = Occupied();
  for (kinds &= kPieces; kinds != 0;) {
    const auto kind = static_cast<Kind>(PopSquare(kinds));
    for (Bitboard men = Men(side_, kind) & kLines.reach[kind][to]; men != 0;) {
      const Square from = PopSquare(men);
      if ((kLines.between[to][from] & occupied) == 0 && LeavesKingSafe(from, to, to)) {
        moves.emplace_back(from, to);
      }
    }
  }
}

void ChessPosition::AddCastlings(MoveList& moves) const {
  if (InCheck()) return;
  for (Bitboard rooks = castling_rooks_ & by_colour_[side_]; rooks != 0;) {
    const Move move(FirstSquare(Men(side_, kKing)), PopSquare(rooks), MoveType::kCastling);
    const Bitboard others = Occupied() ^ Bit(move.from()) ^ Bit(move.to());
    Bitboard king_path = kLines.between[move.from()][CastledKing(move)] | Bit(CastledKing(move));
    const Bitboard rook_path =
        kLines.between[move.to()][CastledRook(move)] | Bit(CastledRook(move));
    bool possible = ((king_path | rook_path) & others) == 0;
    while (possible && king_path != 0) {
      possible = Attackers(PopSquare(king_path), Opponent(side_), others) == 0;
    }
    if (possible) moves.push_back(move);
  }
}

void ChessPosition::LegalMoves(MoveList& moves) const {
  const Bitboard own = by_colour_[side_];
  const Bitboard occupied = Occupied();
  // Only the king and pinned men can leave it in check, unless it is in check already.
  Bitboard wary = InCheck() ? own : Men(side_, kKing);
  if (const Bitboard king = Men(side_, kKing); king != 0) {
    for (Bitboard sliders = SlidersAimedAt(FirstSquare(king)) & ~own; sliders != 0;) {
      const Bitboard between = kLines.between[FirstSquare(king)][PopSquare(sliders)] & occupied;
      wary |= Several(between) ? 0 : between;
    }
  }
  const Bitboard pawns = Men(side_, kPawn);
  for (Bitboard men = own & ~pawns; men != 0;) {
    const Square from = PopSquare(men);
    for (Bitboard targets = AttacksOf(ManAt(from), from, occupied) & ~own; targets != 0;) {
      const Square to = PopSquare(targets);
      if ((wary & Bit(from)) == 0 || LeavesKingSafe(from, to, to)) moves.emplace_back(from, to);
    }
  }
  const auto stepped = [this](Bitboard men) { return StepAhead(men, side_); };
  const Bitboard once = stepped(pawns) & ~occupied;
  const Bitboard twice = stepped(once) & ~occupied & RankBits(side_ == kWhite ? 3 : 4);
  const Bitboard takes = stepped(StepLeft(pawns) | StepRight(pawns)) &
                         ((occupied & ~own) | (en_passant_ == kNoSquare ? 0 : Bit(en_passant_)));
  const Bitboard unusual =
      takes | RankBits(0) | RankBits(7) | stepped((pawns & wary) | stepped(pawns & wary));
  for (Bitboard targets = once | twice | takes; targets != 0;) {
    const Square to = PopSquare(targets);
    if ((unusual & Bit(to)) != 0) {
      AddPawnMovesTo(to, moves);
    } else {
      moves.emplace_back(to - Forward() * (1 + static_cast<int>(twice >> to & 1)), to);
    }
  }
  AddCastlings(moves);
}

void ChessPosition::LoseCastlingRights(Bitboard rooks) {
  for (Bitboard lost = castling_rooks_ & rooks; lost != 0;)
    key_ ^= kChessKeys.castling[PopSquare(lost)];
  castling_rooks_ &= ~rooks;
}

void ChessPosition::OfferEnPassant(Square square) {
  for (Bitboard pawns = kLines.pawn_attacks[Opponent(side_)][square] & Men(side_, kPawn);
       pawns != 0;) {
    if (LeavesKingSafe(PopSquare(pawns), square, square - Forward())) {
      en_passant_ = square;
      key_ ^= kChessKeys.en_passant[static_cast<size_t>(square % 8)];
      return;
    }
  }
}

void ChessPosition::Castle(Move move) {
  LoseCastlingRights(by_colour_[side_]);
  const uint8_t king = Lift(move.from());
  const uint8_t rook = Lift(move.to());
  Put(king, CastledKing(move));
  Put(rook, CastledRook(move));
}

void ChessPosition::PlayUnusual(Move move) {
  ++halfmove_clock_;
  if (move.type() == MoveType::kCastling) {
    Castle(move);
  } else if (move.type() != MoveType::kNull) {
    LoseCastlingRights(Bit(move.to()));
    Lift(move.type() == MoveType::kEnPassant ? move.to() - Forward() : move.to());
    const uint8_t pawn = Lift(move.from());
    Put(move.kind() == kNoKind ? pawn : Man(side_, move.kind()).code(), move.to());
    halfmove_clock_ = 0;
  }
  EndTurn(side_);
  FindCheckers();
}

void ChessPosition::Play(Move move) {
  if (move != Move(move.from(), move.to())) return PlayUnusual(move);
  PlayPlain(side_, ManAt(move.from()).kind(), move.from(), move.to());
}

bool ChessPosition::HasEscape() const {
  const Square king = FirstSquare(Men(side_, kKing));
  for (Bitboard steps = kLines.reach[kKing][king] & ~by_colour_[side_]; steps != 0;) {
    const Square to = PopSquare(steps);
    if (LeavesKingSafe(king, to, to)) return true;
  }
  MoveList moves;
  const Square checker = FirstSquare(checkers_);
  Bitboard remedies = kLines.between[king][checker] | Bit(checker);
  if (en_passant_ != kNoSquare) remedies |= Bit(en_passant_);
  while (remedies != 0 && moves.empty()) LegalMovesTo(kEveryKind, PopSquare(remedies), moves);
  return !moves.empty();
}

CheckSet ChessPosition::KindsOfCheck(Move move) const {
  const bool castled = move.type() == MoveType::kCastling;
  const Square arrived = castled ? CastledRook(move) : move.to();
  CheckSet checks = kCheck;
  if (Several(checkers_)) checks |= kDoubleCheck;
  if ((checkers_ & ~Bit(arrived)) != 0) checks |= kDiscoveredCheck;
  if ((checkers_ & Bit(arrived)) != 0) {
    for (Bitboard rooks = Men(side_, kRook); rooks != 0;) {
      if ((Attackers(PopSquare(rooks), Opponent(side_), Occupied()) & Bit(arrived)) != 0) {
        checks |= kCheckrook;
      }
    }
  }
  if (!HasEscape()) checks |= kMate;
  return checks;
}

std::string ChessPosition::Fen() const {
  ChessSetup setup{.side_to_move = side_,
                   .castling_rooks = castling_rooks_,
                   .en_passant = en_passant_,
                   .halfmove_clock = halfmove_clock_,
                   .move_number = move_number_};
  for (Square square = 0; square < 64; ++square) setup.men[square] = ManAt(square);
  return WriteChessFen(setup);
}

std::string ChessPosition::Uci(Move move) const {
  if (move.type() == MoveType::kNull) return "0000";
  const bool two_steps = move.type() == MoveType::kCastling && variety_ == &Chess();
  std::string uci = variety_->SquareName(move.from()) +
                    variety_->SquareName(two_steps ? CastledKing(move) : move.to());
  if (move.kind() != kNoKind) uci += " pnbrqk"[move.kind()];
  return uci;
}

}  // namespace checkrook
