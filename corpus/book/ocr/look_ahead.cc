#include "corpus/book/ocr/look_ahead.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include "base/processor.h"

namespace checkrook::ocr {
namespace {

constexpr int kUnplayableCost = 70;
// One wrong turn spoils what follows, so later moves count for less, and at this depth for nothing.
constexpr int kFadingPlies = 60;
constexpr int kMostIntentionCost = 50;
constexpr int kWrongCheckCost = 25;
constexpr int kNoRecaptureCost = 4;
constexpr int kTwoReadingsCost = 12;

// A board on which any man may be put anywhere.
class Sketch {
 public:
  Sketch(const ChessPosition& position, Square last_target)
      : side_(position.side_to_move()), last_target_(last_target) {
    for (const Colour colour : {kWhite, kBlack}) {
      for (Kind kind = kPawn; kind <= kKing; ++kind) {
        men_[colour][kind] = position.Men(colour, kind);
        men_[colour][kNoKind] |= men_[colour][kind];
      }
    }
  }

  int Play(const Intentions& intentions) {
    best_ = {};
    for (const Intentions::Intention& intention :
         std::span(intentions.nearest).first(intentions.size)) {
      if (intention.cost > best_.cost) break;
      Try(intention, intentions);
    }
    if (best_.cost == kUnplayableCost && intentions.size > 0) Force(intentions.nearest[0]);
    if (best_.from != kNoSquare) Make();
    last_target_ = best_.to;
    side_ = Opponent(side_);
    return intentions.lost ? 0 : best_.cost + (best_.rivalled ? kTwoReadingsCost : 0);
  }

 private:
  struct Candidate {
    int cost = kUnplayableCost;
    Kind mover = kNoKind;
    Square from = kNoSquare;
    Square to = kNoSquare;
    bool rivalled = false;
  };

  Bitboard Occupied() const { return men_[kWhite][kNoKind] | men_[kBlack][kNoKind]; }
  Bitboard Theirs(Kind kind) const { return men_[Opponent(side_)][kind]; }

  void Try(const Intentions::Intention& intention, const Intentions& all) {
    if (intention.mover == kNoKind) return TryCastling(intention);
    Bitboard targets =
        intention.victim != kNoKind
            ? Theirs(intention.victim)
            : Bit(intention.target) & (intention.takes ? Theirs(kNoKind) : ~Occupied());
    const Bitboard movers = men_[side_][intention.mover];
    const BySquare<Bitboard>& whence =
        kLines.origins[intention.takes][Man(side_, intention.mover).code()];
    while (targets != 0) {
      const Square to = PopSquare(targets);
      for (Bitboard origins = movers & whence[to]; origins != 0;) {
        const Square from = PopSquare(origins);
        if ((kLines.between[to][from] & Occupied()) == 0) Weigh(intention, from, to, all);
      }
    }
  }

  void Weigh(const Intentions::Intention& intention, Square from, Square to,
             const Intentions& all) {
    const Square king = FirstSquare(Theirs(kKing)) % 64;
    const Bitboard checks = kLines.origins[1][Man(side_, intention.mover).code()][king] >> to &
                            Bitboard{(kLines.between[king][to] & Occupied()) == 0} &
                            Bitboard{Theirs(kKing) != 0};
    int cost = intention.cost + all.by_check[checks] +
               (intention.takes && to != last_target_ ? kNoRecaptureCost : 0);
    if ((intention.files >> from % 8 & 1) == 0 && !FitsWing(intention, from))
      cost += kTwoReadingsCost;
    if (intention.victim == kPawn && (all.pawn_files >> to % 8 & 1) == 0) cost += kTwoReadingsCost;
    if (cost < best_.cost) {
      best_ = {cost, intention.mover, from, to};
    } else if (cost == best_.cost && cost < kUnplayableCost) {
      best_.rivalled = true;
    }
  }

  bool FitsWing(const Intentions::Intention& intention, Square from) const {
    if (intention.mover == kPawn) return false;
    const Bitboard twin = men_[side_][intention.mover] & ~Bit(from);
    return twin == 0 || (intention.wings & (from % 8 > FirstSquare(twin) % 8 ? 2 : 1)) != 0;
  }

  void TryCastling(const Intentions::Intention& intention) {
    const Square king = (intention.target & 56) + 4;
    const Square rook = intention.target > king ? king + 3 : king - 4;
    if (intention.cost < best_.cost && (men_[side_][kKing] & Bit(king)) != 0 &&
        (men_[side_][kRook] & Bit(rook)) != 0 && (kLines.between[king][rook] & Occupied()) == 0) {
      best_ = {intention.cost, kNoKind, rook, intention.target};
    }
  }

  // Takes the nearest man that could ever get there, so that one fault does not spoil the rest.
  void Force(const Intentions::Intention& intention) {
    const Square to = intention.target;
    if (intention.mover == kNoKind || intention.victim != kNoKind ||
        (men_[side_][kNoKind] & Bit(to)) != 0)
      return;
    int least = 16;
    for (Bitboard men = men_[side_][intention.mover]; men != 0;) {
      const Square from = PopSquare(men);
      const int files = std::abs(from % 8 - to % 8);
      const int distance = files + std::abs(from / 8 - to / 8);
      if (distance >= least || (intention.mover == kPawn && files > 0) ||
          (intention.mover == kBishop && distance % 2 == 1)) {
        continue;
      }
      least = distance;
      best_ = {kUnplayableCost, intention.mover, from, to};
    }
  }

  void Shift(Kind kind, Square from, Square to) {
    men_[side_][kind] ^= Bit(from) ^ Bit(to);
    men_[side_][kNoKind] ^= Bit(from) ^ Bit(to);
  }

  void Make() {
    if (best_.mover == kNoKind) {
      const Square king = (best_.to & 56) + 4;
      Shift(kKing, king, best_.to);
      return Shift(kRook, best_.from, (king + best_.to) / 2);
    }
    if ((Theirs(kNoKind) & Bit(best_.to)) != 0) {
      for (Bitboard& men : men_[Opponent(side_)]) men &= ~Bit(best_.to);
    }
    Shift(best_.mover, best_.from, best_.to);
    const Bitboard queened = men_[side_][kPawn] & (RankBits(0) | RankBits(7));
    if (queened == 0) return;
    men_[side_][kPawn] ^= queened;
    men_[side_][kQueen] |= queened;
  }

  std::array<std::array<Bitboard, kKing + 1>, 2> men_{};  // By colour and kind; kNoKind has all.
  Colour side_;
  Square last_target_;
  Candidate best_;
};

// The files on which a pawn has a name that is printed, for the part of a move that `label` begins.
uint8_t FilesOfPawn(const LabelCosts& labels, int label) {
  unsigned files = 0;
  for (int file = 0; file < 8; ++file) {
    if (labels[IndexOf(label + PawnName(FullFileName(file)))] == 0 ||
        labels[IndexOf(label + PawnName(ShortFileName(file)))] == 0)
      files |= 1U << file;
  }
  return static_cast<uint8_t>(files);
}

void SetName(const LabelCosts& labels, Intentions::Intention& intention) {
  const auto printed = [&labels](int label) { return labels[IndexOf(label)] == 0; };
  const Kind kind = intention.mover;
  intention.files = 0xFF;
  if (kind == kNoKind || kind == kBishop || kind >= kQueen ||
      (printed(kMoverLabel + PlainManName(kind)) && printed(kOriginLabel + kUnnamedSquare)))
    return;
  intention.files = kind == kPawn ? FilesOfPawn(labels, kMoverLabel) : 0;
  for (int file = 0; file < 8; ++file) {
    if (printed(kOriginLabel + SquareName(FullFileName(file), kUnnamedRank)))
      intention.files |= static_cast<uint8_t>(1U << file);
  }
  if (kind == kPawn) return;
  if (printed(kMoverLabel + WingedManName(kind, false))) intention.wings |= 1;
  if (printed(kMoverLabel + WingedManName(kind, true))) intention.wings |= 2;
}

}  // namespace

Intentions::Intentions(const MoveLikeness& printed, const Script& script, Colour side)
    : lost(false),
      by_check{std::min<uint8_t>(kWrongCheckCost, printed.labels[kQuietLabel]),
               std::min<uint8_t>(kWrongCheckCost, printed.labels[kCheckLabel])},
      pawn_files(printed.labels[kVictimLabel + PlainManName(kPawn)] == 0
                     ? uint8_t{0xFF}
                     : FilesOfPawn(printed.labels, kVictimLabel)) {
  const auto label = [&](int name) -> int { return printed.labels[IndexOf(name)]; };
  const auto deed = [&](int name) -> int { return printed.by_deed[IndexOf(name)]; };
  const auto add = [this](Kind mover, Kind victim, bool takes, Square target, int cost) {
    if (cost > kMostIntentionCost || (size == nearest.size() && cost >= nearest.back().cost))
      return;
    if (size < nearest.size()) ++size;
    size_t place = size - 1U;
    for (; place > 0 && nearest[place - 1].cost > cost; --place)
      nearest[place] = nearest[place - 1];
    nearest[place] = {mover, victim, takes, static_cast<uint8_t>(target),
                      static_cast<uint8_t>(cost)};
  };
  const int home = side == kWhite ? 0 : 56;
  add(kNoKind, kNoKind, false, home + 6, std::min(label(kCastlesShortLabel), label(kCastlesLabel)));
  add(kNoKind, kNoKind, false, home + 2,
      std::min(label(kCastlesLongLabel), label(kCastlesLabel) + 1));
  for (Kind mover = kPawn; mover <= kKing; ++mover) {
    const int cost = printed.by_mover[mover];
    for (Square square = 0; square < 64 && cost <= kMostIntentionCost; ++square) {
      add(mover, kNoKind, false, square ^ (script.descriptive ? home : 0),
          cost + deed(kGoesDeed + square));
      add(mover, kNoKind, true, square, cost + deed(kTakesOnDeed + square));
    }
    for (Kind victim = kPawn; victim < kKing && script.descriptive; ++victim)
      add(mover, victim, true, 0, cost + deed(kTakesManDeed + victim));
  }
  for (Intention& intention : std::span(nearest).first(size)) SetName(printed.labels, intention);
}

int LookAheadCost(const ChessPosition& position, Square last_target,
                  std::span<const Intentions* const> moves, int limit) {
  return RunHot([&] {
    Sketch sketch(position, last_target);
    int cost = 0;
    for (size_t i = 0; i < moves.size() && cost <= limit; ++i)
      cost += sketch.Play(*moves[i]) * (kFadingPlies - static_cast<int>(i)) / kFadingPlies;
    return cost;
  });
}

}  // namespace checkrook::ocr
