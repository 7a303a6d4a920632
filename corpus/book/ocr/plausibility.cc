#include "corpus/book/ocr/plausibility.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "corpus/book/ocr/glyphs.h"

namespace checkrook {
namespace {

constexpr int kWorth[] = {0, 1, 3, 3, 5, 9, 20};

// What speaks for or against a move. Those that end in a size are runs of four: see SizeOf.
enum Trait : uint8_t {
  kWins = 0,
  kLoses = kWins + 4,
  kRescues = kLoses + 4,
  kThreatens = kRescues + 4,
  kPushesOnFile = kThreatens + 4,  // By distance from the edge.
  kMoverIs = kPushesOnFile + 4,    // A run of six, by kind; likewise the next two.
  kCentralises = kMoverIs + 6,
  kRetreats = kCentralises + 6,
  kCaptures = kRetreats + 6,
  kRecaptures,
  kChecks,
  kCastles,
  kQueens,
  kUnderpromotes,
  kDevelops,
  kKingWalksEarly,
  kPawnRunsLate,
  kUndevelops,
  kBaresKing,
  kPawnNearsQueening,
  kPawnLever,
  kTakesOpenFile,
  kNearsEnemyKing,
  kTraitCount,
};

// Log-odds, in the unit of costs: a softmax fitted to the moves of 1,250 master games.
// clang-format off
constexpr int kMerits[kTraitCount] = {
    6, 17, 22, 30,  // Wins.
    -13, -27, -30, -31,  // Loses.
    6, 26, 23, 28,  // Rescues.
    7, 7, 9, 8,  // Threatens.
    -9, -7, -1, 4,  // Pushes on file.
    0, -3, -4, -5, -5, -2,  // Mover is.
    5, 3, 0, 0, 1, 3,  // Centralises.
    0, 4, 3, -1, 0, -5,  // Retreats.
    9, 23, 14, 27, -2, -34,  // Captures to underpromotes.
    10, -9, -4, -7, -9, 7, -5, 8, 1,  // The rest.
};
// clang-format on

// No move is ruled out: sacrifices are what books are printed for.
constexpr int kMostCost = 85;

int SizeOf(int worth) { return worth <= 1 ? 0 : worth <= 2 ? 1 : worth <= 4 ? 2 : 3; }

int Distance(Square a, Square b) {
  return std::max(std::abs(a % 8 - b % 8), std::abs(a / 8 - b / 8));
}

int DistanceFromCentre(Square square) {
  return (std::abs(2 * (square % 8) - 7) + std::abs(2 * (square / 8) - 7)) / 2;
}

// Those of `targets` that a man at `from` attacks.
Bitboard AttacksOf(Man man, Square from, Bitboard occupied, Bitboard targets = ~Bitboard{0}) {
  if (man.kind() == kPawn) return kLines.pawn_attacks[man.colour()][from] & targets;
  Bitboard attacks = kLines.reach[man.kind()][from] & targets;
  if (man.kind() == kKnight || man.kind() == kKing) return attacks;
  for (Bitboard rest = attacks; rest != 0;) {
    const Square to = PopSquare(rest);
    attacks ^= static_cast<Bitboard>((kLines.between[from][to] & occupied) != 0) << to;
  }
  return attacks;
}

struct Army {
  Bitboard men = 0;
  std::array<Bitboard, kKing + 1> attacks_by{};
  Bitboard attacks = 0;
  Bitboard attacks_twice = 0;

  int CheapestAttacker(Square square) const {
    Kind kind = kPawn;
    while (kind < kKing && (attacks_by[kind] & Bit(square)) == 0) ++kind;
    return kWorth[kind];
  }
};

class Glance {
 public:
  Glance(const ChessPosition& position, Square last_target)
      : position_(position), side_(position.side_to_move()), last_target_(last_target) {
    for (Kind kind = kPawn; kind <= kKing; ++kind) {
      own_.men |= position.Men(side_, kind);
      other_.men |= position.Men(Opponent(side_), kind);
    }
    occupied_ = own_.men | other_.men;
    FindAttacks(own_);
    FindAttacks(other_);
  }

  // Calls `note(trait, times)` for each trait of a move.
  template <class Note>
  void Describe(Move move, Note note) const {
    if (move.type() == MoveType::kCastling) return note(kCastles, 1);
    const Kind kind = position_.ManAt(move.from()).kind();
    DescribeMaterial(move, kind, note);
    const int advance = RankOf(move.to()) - RankOf(move.from());
    const bool queen_about = position_.Men(Opponent(side_), kQueen) != 0;
    note(kMoverIs + kind - kPawn, 1);
    note(kCentralises + kind - kPawn,
         DistanceFromCentre(move.from()) - DistanceFromCentre(move.to()));
    if (advance < 0) note(kRetreats + kind - kPawn, 1);
    if (move.kind() != kNoKind) note(move.kind() == kQueen ? kQueens : kUnderpromotes, 1);
    if ((kind == kKnight || kind == kBishop) && RankOf(move.from()) == 0) {
      note(kDevelops, 1);
    }
    if (kind == kKing && queen_about) note(kKingWalksEarly, 1);
    if (kind == kPawn) return DescribePawn(move, queen_about, note);
    if ((kind == kKnight || kind == kBishop) && RankOf(move.to()) == 0) note(kUndevelops, 1);
    if (kind == kRook) note(kTakesOpenFile, IsOpenFile(move.to()) - IsOpenFile(move.from()));
    const Square king = FirstSquare(position_.Men(Opponent(side_), kKing));
    note(kNearsEnemyKing, Distance(move.from(), king) - Distance(move.to(), king));
  }

 private:
  int RankOf(Square square) const { return side_ == kWhite ? square / 8 : 7 - square / 8; }
  int IsOpenFile(Square square) const {
    return (position_.Men(side_, kPawn) & (0x0101010101010101ULL << square % 8)) == 0 ? 1 : 0;
  }

  template <class Note>
  void DescribePawn(Move move, bool queen_about, Note note) const {
    const int file = move.from() % 8;
    note(kPushesOnFile + std::min(file, 7 - file), 1);
    if (!queen_about) note(kPawnRunsLate, 1);
    if (queen_about && Distance(move.from(), FirstSquare(position_.Men(side_, kKing))) == 1 &&
        (file < 3 || file > 4)) {
      note(kBaresKing, 1);
    }
    note(kPawnNearsQueening, std::max(0, RankOf(move.to()) - 3));
    if ((other_.attacks_by[kPawn] & Bit(move.to())) != 0) note(kPawnLever, 1);
  }

  void FindAttacks(Army& army) const {
    for (Bitboard men = army.men; men != 0;) {
      const Square from = PopSquare(men);
      const Man man = position_.ManAt(from);
      const Bitboard attacks = AttacksOf(man, from, occupied_);
      army.attacks_by[man.kind()] |= attacks;
      army.attacks_twice |= army.attacks & attacks;
      army.attacks |= attacks;
    }
  }

  // What a man of the moving side stands to lose on a square.
  int Risk(Kind kind, Square square, Bitboard defended) const {
    if ((other_.attacks & Bit(square)) == 0 || kind == kKing) return 0;
    if ((defended & Bit(square)) == 0) return kWorth[kind];
    return std::max(0, kWorth[kind] - other_.CheapestAttacker(square));
  }

  template <class Note>
  void DescribeMaterial(Move move, Kind kind, Note note) const {
    const Kind victim =
        move.type() == MoveType::kEnPassant ? kPawn : position_.ManAt(move.to()).kind();
    const bool pushed = kind == kPawn && victim == kNoKind;
    const int gain =
        kWorth[victim] - Risk(kind, move.to(), pushed ? own_.attacks : own_.attacks_twice);
    if (gain != 0) note(gain > 0 ? kWins + SizeOf(gain) : kLoses + SizeOf(-gain), 1);
    if (victim != kNoKind) note(move.to() == last_target_ ? kRecaptures : kCaptures, 1);
    if (gain < 0) return;
    if (const int risk = Risk(kind, move.from(), own_.attacks); risk > 0) {
      note(kRescues + SizeOf(risk), 1);
    }
    int threat = 0;
    for (Bitboard men = AttacksOf(Man(side_, kind), move.to(), occupied_, other_.men); men != 0;) {
      const Square square = PopSquare(men);
      const Kind target = position_.ManAt(square).kind();
      const int price = (other_.attacks & Bit(square)) != 0 ? kWorth[kind] : 0;
      if (target == kKing) note(kChecks, 1);
      if (target != kKing) threat = std::max(threat, kWorth[target] - price);
    }
    if (threat > 0) note(kThreatens + SizeOf(threat), 1);
  }

  const ChessPosition& position_;
  Colour side_;
  Square last_target_;
  Army own_;
  Army other_;
  Bitboard occupied_ = 0;
};

// The odds of a move that is so much worse than the best.
double OddsOf(int shortfall) {
  static const auto odds = [] {
    std::array<double, kMostCost + 1> table{};
    for (size_t i = 0; i < table.size(); ++i)
      table[i] = std::exp(-static_cast<double>(i) / kCostPerNat);
    return table;
  }();
  return odds[static_cast<size_t>(std::min(shortfall, kMostCost))];
}

}  // namespace

bool GivesCheck(const ChessPosition& position, Move move) {
  ChessPosition after = position;
  after.Play(move);
  return after.InCheck();
}

void JudgeProspects(const ChessPosition& position, Square last_target,
                    std::span<Prospect> prospects) {
  if (prospects.empty()) return;
  const Glance glance(position, last_target);
  for (Prospect& prospect : prospects) {
    prospect.cost = 0;
    glance.Describe(prospect.move,
                    [&](int trait, int times) { prospect.cost -= kMerits[trait] * times; });
  }
  const int least = std::ranges::min(prospects, {}, &Prospect::cost).cost;
  double total = 0;
  for (const Prospect& prospect : prospects) total += OddsOf(prospect.cost - least);
  const auto share = static_cast<int>(std::lround(kCostPerNat * std::log(total)));
  for (Prospect& prospect : prospects) {
    prospect.cost = std::min(kMostCost, prospect.cost - least + share);
  }
}

}  // namespace checkrook
