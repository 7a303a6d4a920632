// What a player sees of a move at a glance: what it wins, risks, guards and threatens, and where
// the man comes from and goes to.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_TRAITS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_TRAITS_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "rules/chess_position.h"
#include "rules/attacks.h"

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

  // Calls `note(trait, times)` for each trait of a legal move, and with 0 for many that it lacks:
  // which it has is as good as random, so branches would cost more.
  template <class Note>
  void Describe(Move move, Note note) const {
    if (move.type() == MoveType::kCastling) {
      return note(kCastles + 2 * stage_ + (move.to() < move.from() ? 1 : 0), 1);
    }
    const Square from = move.from();
    const Square to = move.to();
    const Man man = position_.ManAt(from);
    const Kind kind = man.kind();
    const int mover = kind - kPawn;
    const int table = (stage_ * 6 + mover) * 64;
    note(kGoesTo + table + (to ^ flip_), 1);
    note(kComesFrom + table + (from ^ flip_), 1);
    if (last_target_ != kNoSquare) {
      note(kGoesNearLast + kDistances[last_target_][to], 1);
      note(kLeavesNearLast + kDistances[last_target_][from], 1);
    }
    if (position_.InCheck()) note(kAnswersCheck + mover, 1);
    note(kNearsKing + stage_ * 6 + mover,
         kDistances[other_.king][from] - kDistances[other_.king][to]);

    const Bitboard attacks = AttacksOf(man, to, occupied_ ^ Bit(from));
    DescribeMaterial(move, kind, attacks, note);
    const Bitboard before = attacks_from_[static_cast<size_t>(from)];
    note(kGainsScope + mover,
         std::popcount(attacks & ~own_.men) - std::popcount(before & ~own_.men));
    note(kEyesKing + mover, Any(attacks & ~before & kLines.reach[kKing][other_.king]));
    note(kPawnGuardsIt + mover, Has(own_.attacks_by[kPawn], to));
    note(kStandsAttacked + mover, Has(other_.attacks, from));
    if (kind == kPawn) return DescribePawn(move, note);
    note(kTakesOpenFile, (Has(open_files_, to) - Has(open_files_, from)) * int{kind == kRook});
    note(kForfeitsCastling, int{kind == kKing} & int{(from ^ flip_) == 4} & int{stage_ < 2});
    note(kPins, Has(pinning_[kind], to));
  }

 private:
  struct Army {
    Bitboard men = 0;
    std::array<Bitboard, kKing + 1> attacks_by{};  // By that kind, or a lesser.
    Bitboard attacks = 0;
    Bitboard attacks_twice = 0;
    Square king = 0;
  };

  static constexpr int kWorth[] = {0, 1, 3, 3, 5, 9, 20};
  static constexpr int kMostAtRisk[] = {0, 1, 3, 3, 5, 9, 0};
  static const BySquare<BySquare<uint8_t>> kDistances;

  static int Any(Bitboard squares) { return squares != 0 ? 1 : 0; }
  static int Has(Bitboard squares, Square square) { return static_cast<int>(squares >> square & 1); }
  static int SizeOf(int worth) { return int{worth > 1} + int{worth > 2} + int{worth > 4}; }

  void Survey();
  void Muster(Colour colour, Army& army);
  // The squares from which a man of this kind would pin another to the king or a queen.
  Bitboard PinningSquares(Kind kind) const;

  // What a man of the moving side stands to lose on a square.
  int Risk(Kind kind, Square square, Bitboard guarded) const {
    const int attacker = kWorth[kQueen] - 4 * Has(other_.attacks_by[kRook], square) -
                         2 * Has(other_.attacks_by[kBishop], square) -
                         2 * Has(other_.attacks_by[kPawn], square);
    return Has(other_.attacks, square) *
           std::max(0, kMostAtRisk[kind] - attacker * Has(guarded, square));
  }

  // The size of the best of these men, and its worth if that is no more than a queen's.
  int SizeOfBest(Bitboard men) const { return 2 * Any(men & pieces_) + Any(men & major_pieces_); }
  int WorthOfBest(Bitboard men) const {
    return Any(men) + 2 * Any(men & pieces_) + 2 * Any(men & major_pieces_) + 4 * Any(men & queens_);
  }

  template <class Note>
  void DescribeMaterial(Move move, Kind kind, Bitboard attacks, Note note) const {
    const Square from = move.from();
    const Square to = move.to();
    const Kind victim = move.type() == MoveType::kEnPassant ? kPawn : position_.ManAt(to).kind();
    const Bitboard pushed = Bitboard{0} - Bitboard{kind + victim == kPawn};
    const int gain = kWorth[victim] - Risk(kind, to, own_.attacks_twice | (own_.attacks & pushed));
    note(kWins + (kLoses - kWins) * int{gain < 0} + SizeOf(std::abs(gain)), int{gain != 0});
    note(kTakes + ((kind - kPawn) * 5 + victim - kPawn) * 2 + Has(other_.attacks, to),
         int{victim != kNoKind});
    note(kRecaptures + kind - kPawn, int{victim != kNoKind} & int{to == last_target_});
    note(kChecks + int{gain < 0}, Has(attacks, other_.king));

    const int safe = int{gain >= 0};
    note(kRescues + size_at_risk_[from], safe & Has(at_risk_, from));
    const Bitboard before = attacks_from_[static_cast<size_t>(from)];
    const Bitboard guarded = attacks & ~before & at_risk_ & ~Bit(from);
    note(kGuards + SizeOfBest(guarded), safe & Any(guarded));
    const Bitboard abandoned = before & ~attacks & own_.men & other_.attacks & ~own_.attacks_twice;
    note(kAbandons + SizeOfBest(abandoned), safe & Any(abandoned));
    const Bitboard targets = attacks & other_.men & ~Bit(other_.king);
    const int threat = std::max(WorthOfBest(targets & ~other_.attacks),
                                WorthOfBest(targets & other_.attacks) - kWorth[kind]);
    note(kThreatens + SizeOf(threat), safe & int{threat > 0});
    note(kAttacksLast, safe & Any(targets & last_mover_));
  }

  template <class Note>
  void DescribePawn(Move move, Note note) const {
    const Square to = move.to();
    if (move.kind() != kNoKind) note(move.kind() == kQueen ? kQueens : kUnderpromotes, 1);
    note(kBaresKing, int{stage_ < 2} & Has(kLines.reach[kKing][own_.king], move.from()) &
                         Has(~(SlidingLines::kFirstFile * 0x18), to));
    note(kPassedPawnRuns + stage_, Has(passed_, to));
    note(kPawnLever, Has(other_.attacks_by[kPawn], to));
    note(kPawnsAbreast,
         Any(kLines.reach[kKing][to] & RankBits(to / 8) & position_.Men(side_, kPawn)));
  }

  const ChessPosition& position_;
  Colour side_;
  Square flip_;  // Turns a square into the mover's view of it.
  Square last_target_;
  Bitboard last_mover_;
  int stage_ = 0;
  Bitboard occupied_ = 0;
  // Of either side, and with the kings.
  Bitboard pieces_ = 0;
  Bitboard major_pieces_ = 0;
  Bitboard queens_ = 0;
  Bitboard open_files_ = 0;  // Of the mover's pawns.
  Bitboard passed_ = 0;      // Where a pawn of his would be.
  Bitboard at_risk_ = 0;     // His men that stand to be lost.
  BySquare<uint8_t> size_at_risk_;
  std::array<Bitboard, kKing + 1> pinning_{};  // By kind; only for the bishop and the rook.
  Army own_;
  Army other_;
  std::array<Bitboard, 64> attacks_from_;  // Only of his men.
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_TRAITS_H_
