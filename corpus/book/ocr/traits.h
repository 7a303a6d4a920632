// What a player sees of a move at a glance: what it wins, risks, guards and threatens, and where
// the man comes from and goes to.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_TRAITS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_TRAITS_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "rules/attacks.h"
#include "rules/chess_position.h"

namespace checkrook::ocr {

// Most are the first of a run. A stage is the opening, the middle game or the ending; a size is
// that of a pawn, two pawns, a piece or more.
enum Trait : uint16_t {
  kWins = 0,  // By size; likewise the next five.
  kLoses = kWins + 4,
  kRescues = kLoses + 4,
  kThreatens = kRescues + 4,
  kGuards = kThreatens + 4,
  kAbandons = kGuards + 4,
  kTakes = kAbandons + 4,            // By mover, victim, and whether that is guarded.
  kRecaptures = kTakes + 6 * 5 * 2,  // By mover; likewise the next five.
  kAnswersCheck = kRecaptures + 6,
  kGainsScope = kAnswersCheck + 6,
  kEyesKing = kGainsScope + 6,
  kPawnGuardsIt = kEyesKing + 6,
  kStandsAttacked = kPawnGuardsIt + 6,
  kNearsKing = kStandsAttacked + 6,    // By stage and mover.
  kGoesNearLast = kNearsKing + 3 * 6,  // By the distance to the man that has just moved.
  kLeavesNearLast = kGoesNearLast + 8,
  kChecks = kLeavesNearLast + 8,       // Safely, or not.
  kCastles = kChecks + 2,              // By stage, short and long.
  kPassedPawnRuns = kCastles + 3 * 2,  // By stage.
  kQueens = kPassedPawnRuns + 3,
  kUnderpromotes,
  kAttacksLast,
  kPins,
  kBaresKing,
  kForfeitsCastling,
  kPawnLever,
  kPawnsAbreast,
  kTakesOpenFile,
  kGoesTo,  // By stage, mover and square, seen from his side.
  kComesFrom = kGoesTo + 3 * 6 * 64,
  kTraitCount = kComesFrom + 3 * 6 * 64,
};

class Glance {
 public:
  // `last_target` is where the last move went; kNoSquare if that is not known.
  Glance(const ChessPosition& position, Square last_target);

  // Calls `note(trait, times)` for each trait of a legal move; `times` may be 0.
  template <class Note>
  void Describe(Move move, Note note) const {
    WithMover(move, [&](const auto& mover) {
      mover.DescribeLeaving(note);
      mover.DescribeArrival(move, note);
    });
  }

  // The same in two parts, the first of which is shared by all the moves of one man. `visit` is
  // given the move's man, or its Castling.
  template <class Visit>
  void WithMover(Move move, Visit visit) const;

 private:
  struct Army {
    Bitboard men = 0;
    std::array<Bitboard, kKing + 1> attacks_by{};  // By that kind, or a lesser.
    Bitboard attacks = 0;
    Bitboard attacks_twice = 0;
    Square king = 0;
  };

  struct Castling {
    template <class Note>
    void DescribeLeaving(Note /*note*/) const {}
    template <class Note>
    void DescribeArrival(Move move, Note note) const {
      note(kCastles + 2 * stage + (move.to() < move.from() ? 1 : 0), 1);
    }

    int stage;
  };

  template <Kind kKind>
  class Mover;

  static constexpr int kWorth[] = {0, 1, 3, 3, 5, 9, 20};
  static const BySquare<BySquare<uint8_t>> kDistances;

  static int Has(Bitboard squares, Square square) {
    return static_cast<int>(squares >> square & 1);
  }
  static int SizeOf(int worth) { return worth <= 1 ? 0 : worth <= 2 ? 1 : worth <= 4 ? 2 : 3; }

  void Survey();
  void Muster(Colour colour, Army& army);
  // The squares from which a man of this kind would pin another to the king or a queen.
  Bitboard PinningSquares(Kind kind) const;

  // What a man of the moving side stands to lose on a square.
  int Risk(Kind kind, Square square, Bitboard guarded) const {
    if (kind == kKing || Has(other_.attacks, square) == 0) return 0;
    const int attacker = kWorth[kQueen] - 4 * Has(other_.attacks_by[kRook], square) -
                         2 * Has(other_.attacks_by[kBishop], square) -
                         2 * Has(other_.attacks_by[kPawn], square);
    return std::max(0, kWorth[kind] - attacker * Has(guarded, square));
  }

  // The worth of the best of these men, if that is no more than a queen's.
  int BestOf(Bitboard men) const {
    return (men != 0 ? 1 : 0) + ((men & pieces_) != 0 ? 2 : 0) +
           ((men & major_pieces_) != 0 ? 2 : 0) + ((men & queens_) != 0 ? 4 : 0);
  }

  const ChessPosition& position_;
  Colour side_;
  Square flip_;  // Turns a square into the mover's view of it.
  Square last_target_;
  int stage_ = 0;
  Bitboard occupied_ = 0;
  // Of either side, and with the kings.
  Bitboard pieces_ = 0;
  Bitboard major_pieces_ = 0;
  Bitboard queens_ = 0;
  Bitboard open_files_ = 0;  // Of the mover's pawns.
  Bitboard passed_ = 0;      // Where a pawn of his would be.
  Bitboard at_risk_ = 0;     // His men that stand to be lost.
  Army own_;
  Army other_;
  std::array<Bitboard, 64> attacks_from_;  // Only where pieces stand.
};

template <Kind kKind>
class Glance::Mover {
 public:
  Mover(const Glance& glance, Square from)
      : board_(glance),
        from_(from),
        table_((glance.stage_ * 6 + kIndex) * 64),
        before_(kKind == kPawn ? kLines.pawn_attacks[glance.side_][from]
                               : glance.attacks_from_[static_cast<size_t>(from)]),
        wards_(before_ & glance.own_.men & glance.other_.attacks & ~glance.own_.attacks_twice),
        needy_(glance.at_risk_ & ~before_ & ~Bit(from)),
        pinning_(kKind == kBishop || kKind == kRook ? glance.PinningSquares(kKind) : 0) {}

  template <class Note>
  void DescribeLeaving(Note note) const {
    note(kComesFrom + table_ + (from_ ^ board_.flip_), 1);
    if (board_.last_target_ != kNoSquare)
      note(kLeavesNearLast + kDistances[board_.last_target_][from_], 1);
    if (board_.position_.InCheck()) note(kAnswersCheck + kIndex, 1);
    note(kNearsKing + board_.stage_ * 6 + kIndex, kDistances[board_.other_.king][from_]);
    note(kGainsScope + kIndex, -std::popcount(before_ & ~board_.own_.men));
    note(kStandsAttacked + kIndex, Has(board_.other_.attacks, from_));
    if (kKind == kRook) note(kTakesOpenFile, -Has(board_.open_files_, from_));
    if (kKind == kKing && (from_ ^ board_.flip_) == 4 && board_.stage_ < 2)
      note(kForfeitsCastling, 1);
  }

  template <class Note>
  void DescribeArrival(Move move, Note note) const {
    const Square to = move.to();
    note(kGoesTo + table_ + (to ^ board_.flip_), 1);
    if (board_.last_target_ != kNoSquare)
      note(kGoesNearLast + kDistances[board_.last_target_][to], 1);
    note(kNearsKing + board_.stage_ * 6 + kIndex, -kDistances[board_.other_.king][to]);
    const Bitboard attacks = AttacksOf<kKind>(board_.side_, to, board_.occupied_ ^ Bit(from_));
    note(kGainsScope + kIndex, std::popcount(attacks & ~board_.own_.men));
    note(kEyesKing + kIndex,
         (attacks & ~before_ & kLines.reach[kKing][board_.other_.king]) != 0 ? 1 : 0);
    note(kPawnGuardsIt + kIndex, Has(board_.own_.attacks_by[kPawn], to));
    if (kKind == kPawn) DescribePawn(move, note);
    if (kKind == kRook) note(kTakesOpenFile, Has(board_.open_files_, to));
    note(kPins, Has(pinning_, to));
    DescribeMaterial(move, attacks, note);
  }

 private:
  static constexpr int kIndex = kKind - kPawn;

  template <class Note>
  void DescribeMaterial(Move move, Bitboard attacks, Note note) const {
    const Army& own = board_.own_;
    const Army& other = board_.other_;
    const Square to = move.to();
    const bool in_passing = kKind == kPawn && move.type() == MoveType::kEnPassant;
    int gain = 0;
    if (in_passing || Has(other.men | other.attacks, to) != 0) {
      const Kind victim = in_passing ? kPawn : board_.position_.ManAt(to).kind();
      const bool pushed = kKind == kPawn && victim == kNoKind;
      gain = kWorth[victim] - board_.Risk(kKind, to, pushed ? own.attacks : own.attacks_twice);
      note((gain > 0 ? kWins : kLoses) + SizeOf(std::abs(gain)), gain != 0 ? 1 : 0);
      if (victim != kNoKind) {
        note(kTakes + (kIndex * 5 + victim - kPawn) * 2 + Has(other.attacks, to), 1);
        note(kRecaptures + kIndex, to == board_.last_target_ ? 1 : 0);
      }
    }
    if (Has(attacks, other.king) != 0) note(kChecks + (gain < 0 ? 1 : 0), 1);
    if (gain < 0) return;
    if (Has(board_.at_risk_, from_) != 0)
      note(kRescues + SizeOf(board_.Risk(kKind, from_, own.attacks)), 1);
    if (const Bitboard men = attacks & needy_; men != 0)
      note(kGuards + SizeOf(board_.BestOf(men)), 1);
    if (const Bitboard men = wards_ & ~attacks; men != 0)
      note(kAbandons + SizeOf(board_.BestOf(men)), 1);
    const Bitboard targets = attacks & other.men & ~Bit(other.king);
    if (board_.last_target_ != kNoSquare) note(kAttacksLast, Has(targets, board_.last_target_));
    const Bitboard greater = kKind == kPawn     ? board_.pieces_
                             : kKind <= kBishop ? board_.major_pieces_
                             : kKind == kRook   ? board_.queens_
                                                : 0;
    if ((targets & (~other.attacks | greater)) == 0) return;
    note(kThreatens + SizeOf(std::max(board_.BestOf(targets & ~other.attacks),
                                      board_.BestOf(targets & other.attacks) - kWorth[kKind])),
         1);
  }

  template <class Note>
  void DescribePawn(Move move, Note note) const {
    const Square to = move.to();
    if (move.kind() != kNoKind) note(move.kind() == kQueen ? kQueens : kUnderpromotes, 1);
    constexpr Bitboard kWings = 0xE7 * kFirstFile;
    if (board_.stage_ < 2)
      note(kBaresKing, Has(kLines.reach[kKing][board_.own_.king], from_) & Has(kWings, to));
    note(kPassedPawnRuns + board_.stage_, Has(board_.passed_, to));
    note(kPawnLever, Has(board_.other_.attacks_by[kPawn], to));
    const Bitboard beside = kLines.reach[kKing][to] & RankBits(to / 8);
    note(kPawnsAbreast, (beside & board_.position_.Men(board_.side_, kPawn)) != 0 ? 1 : 0);
  }

  const Glance& board_;
  Square from_;
  int table_;        // Of its squares, in a run of such tables.
  Bitboard before_;  // What it attacks from where it stands.
  Bitboard wards_;   // The men under attack that it alone guards,
  Bitboard needy_;   // and those at risk that it does not guard.
  Bitboard pinning_;
};

template <class Visit>
void Glance::WithMover(Move move, Visit visit) const {
  if (move.type() == MoveType::kCastling) return visit(Castling{stage_});
  switch (position_.ManAt(move.from()).kind()) {
    case kPawn:
      return visit(Mover<kPawn>(*this, move.from()));
    case kKnight:
      return visit(Mover<kKnight>(*this, move.from()));
    case kBishop:
      return visit(Mover<kBishop>(*this, move.from()));
    case kRook:
      return visit(Mover<kRook>(*this, move.from()));
    case kQueen:
      return visit(Mover<kQueen>(*this, move.from()));
    default:
      return visit(Mover<kKing>(*this, move.from()));
  }
}

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_TRAITS_H_
