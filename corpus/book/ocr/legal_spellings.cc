#include "corpus/book/ocr/legal_spellings.h"

#include <algorithm>
#include <utility>

#include <cstdlib>
#include "notation/resolve/fit.h"
#include "rules/any_position.h"

namespace checkrook::ocr {
namespace {

// Needless detail costs nothing, since many books always give it. These do:
constexpr int kLooseNameCost = 18;  // "KR" for the rook on that wing, "BP" for what was one.
constexpr int kAmbiguityCost = 28;  // Writers mostly say enough to leave one move.
constexpr int kUnsignedCost = 45;   // A capture or a promotion that is not written as one.

}  // namespace

ChessPosition InitialChessPosition() {
  static const ChessPosition position = [] {
    const AnyPosition& initial = InitialPosition(Chess());
    ChessSetup setup{.castling_rooks = Bit(0) | Bit(7) | Bit(56) | Bit(63)};
    for (Square square = 0; square < 64; ++square) setup.men[square] = initial.ManAt(square);
    return ChessPosition(Chess(), setup);
  }();
  return position;
}

bool LegalSpellings::Choices::HasPlainly(int label) const {
  return std::any_of(begin(), end(), [label](Choice choice) {
    return choice.label == label && choice.cost < kLooseNameCost;
  });
}

LegalSpellings::LegalSpellings(const Script& script) : descriptive_(script.descriptive) {}

void LegalSpellings::SetPosition(const ChessPosition& position, Square last_target) {
  position_ = &position;
  last_target_ = last_target;
  judged_ = false;
  MoveList moves;
  position.LegalMoves(moves);
  size_ = moves.size();
  if (parts_.size() < size_) {
    prospects_.resize(size_);
    gists_.resize(size_);
    parts_.resize(size_);
  }
  const int flip = descriptive_ && position.side_to_move() == kBlack ? 56 : 0;
  std::array<uint64_t, kKing + 1> seen{};
  shared_kin_ = {};
  for (size_t i = 0; i < moves.size(); ++i) {
    const Move move = prospects_[i].move = moves[i];
    if (move.type() == MoveType::kCastling) {
      gists_[i] = {kNoKind, kKing, kCastlesDeed};
      continue;
    }
    const Kind mover = position.ManAt(move.from()).kind();
    const Kind victim =
        move.type() == MoveType::kEnPassant ? kPawn : position.ManAt(move.to()).kind();
    const int takes = descriptive_ ? kTakesManDeed + victim : kTakesOnDeed + move.to();
    const int deed = victim == kNoKind ? kGoesDeed + (move.to() ^ flip) : takes;
    // A square and its mirror image, which is on the other wing, have one name.
    const int kin = victim == kNoKind ? std::min(move.to(), move.to() ^ 7) : 8 * victim + 7;
    gists_[i] = {mover, victim, static_cast<uint8_t>(deed), static_cast<uint8_t>(kin)};
    shared_kin_[mover] |= seen[mover] & Bit(kin);
    seen[mover] |= Bit(kin);
  }
}

bool LegalSpellings::IsAmbiguous(size_t i, Choice mover, Choice deed) {
  if ((shared_kin_[gists_[i].mover] & Bit(gists_[i].kin)) == 0) return false;
  for (size_t other = 0; other < size(); ++other) {
    if (gists_[other].kin != gists_[i].kin || gists_[other].mover != gists_[i].mover ||
        other == i || move(other).kind() != move(i).kind())
      continue;
    const Parts& parts = PartsOf(other);
    if (parts.movers.HasPlainly(mover.label) && parts.deeds.HasPlainly(deed.label)) return true;
  }
  return false;
}

void LegalSpellings::AddNames(Square square, int label, Choices& names) const {
  const ChessPosition& position = *position_;
  const Man man = position.ManAt(square);
  names.Add(label + PlainManName(man.kind()), 0);
  if (!descriptive_ || man.kind() >= kQueen) return;
  const int file = square % 8;
  const int home = position.HomeFile(square) == kUnknownFile ? file : position.HomeFile(square);
  if (man.kind() == kPawn) {
    for (const int named : {file, home}) {
      const int cost = named == file ? 0 : 2 * kLooseNameCost;
      names.Add(label + PawnName(FullFileName(named)), cost);
      if (named != 3 && named != 4) names.Add(label + PawnName(ShortFileName(named)), cost);
      if (home == file) break;
    }
    return;
  }
  names.Add(label + WingedManName(man.kind(), home > 3), 0);
  const Bitboard twin = position.Men(man.colour(), man.kind()) & ~Bit(square);
  const bool looks_otherwise =
      twin == 0 || (home > 3 ? file <= FirstSquare(twin) % 8 : file >= FirstSquare(twin) % 8);
  if (man.kind() != kBishop) {
    names.Add(label + WingedManName(man.kind(), home <= 3),
              (looks_otherwise ? 1 : 3) * kLooseNameCost);
  }
}

void LegalSpellings::AddSquare(Square square, int label, Choices& names) const {
  const int file = square % 8;
  const int rank =
      descriptive_ && position_->side_to_move() == kBlack ? 7 - square / 8 : square / 8;
  names.Add(label + SquareName(FullFileName(file), rank), 0);
  if (descriptive_ && file != 3 && file != 4)
    names.Add(label + SquareName(ShortFileName(file), rank), 0);
}

const LegalSpellings::Parts& LegalSpellings::PartsOf(size_t i) {
  Parts& parts = parts_[i];
  if (std::exchange(gists_[i].spelt, true)) return parts;
  const Move move = prospects_[i].move;
  parts.movers.Clear();
  parts.deeds.Clear();
  AddNames(move.from(), kMoverLabel, parts.movers);
  if (gists_[i].victim == kNoKind) {
    AddSquare(move.to(), kGoesLabel, parts.deeds);
    if (descriptive_ && gists_[i].mover == kPawn)
      parts.deeds.Add(std::abs(move.to() - move.from()) == 8 ? kOneStepLabel : kTwoStepsLabel, 0);
    if (descriptive_ && move.kind() == kQueen) parts.deeds.Add(kQueensLabel, 0);
  } else if (descriptive_) {
    AddNames(VictimSquare(move, position_->variety()), kVictimLabel, parts.deeds);
  } else {
    AddSquare(move.to(), kTakesOnLabel, parts.deeds);
    if (gists_[i].mover == kPawn) {
      parts.deeds.Add(kTakesOnLabel + SquareName(FullFileName(move.to() % 8), kUnnamedRank),
                      kLooseNameCost);
    }
  }
  return parts;
}

// Calls `visit(cost, labels...)`, at least for the nearest spelling if that is within the limit.
template <class Visit>
void LegalSpellings::ForEachSpelling(size_t i, const LabelCosts& printed, int limit, Visit visit) {
  const auto cost_of = [&printed](int label) -> int { return printed[static_cast<size_t>(label)]; };
  const Move move = prospects_[i].move;
  const int check = GivesCheck(*position_, move) ? kCheckLabel : kQuietLabel;
  if (move.type() == MoveType::kCastling) {
    const int wing = move.to() > move.from() ? kCastlesShortLabel : kCastlesLongLabel;
    const bool either =
        std::ranges::count(std::span(gists_).first(size_), kNoKind, &Gist::mover) > 1;
    const int vague = either && wing == kCastlesLongLabel ? kAmbiguityCost : 0;
    visit(cost_of(wing) + cost_of(check), wing, check);
    visit(cost_of(kCastlesLabel) + vague + cost_of(check), kCastlesLabel, check);
    return;
  }
  if (last_target_ == (move.to() ^ 56) && position_->ManAt(last_target_).kind() == gists_[i].mover)
    visit(cost_of(kSameLabel) + cost_of(check), kSameLabel, check);
  constexpr int kNoOrigin = kOriginLabel + kUnnamedSquare;
  constexpr int kNoPlace = kPlaceLabel + kUnnamedSquare;
  for (const Choice mover : PartsOf(i).movers) {
    const int head = cost_of(mover.label) + mover.cost + cost_of(check);
    if (head > limit) continue;
    for (const Choice deed : parts_[i].deeds) {
      int cost = head + cost_of(deed.label) + deed.cost;
      if (cost > limit) continue;
      int promotion = kPromotionLabel + (deed.label == kQueensLabel ? kNoKind : move.kind());
      if (move.kind() == kQueen && cost_of(kPromotionLabel) + kUnsignedCost < cost_of(promotion)) {
        promotion = kPromotionLabel;
        cost += kUnsignedCost / 2;
      }
      cost += cost_of(promotion);
      const auto spell = [&](int origin, int place, int style) {
        visit(cost + cost_of(origin) + cost_of(place) + style, mover.label, origin, deed.label,
              place, promotion, check);
      };
      spell(kNoOrigin, kNoPlace, IsAmbiguous(i, mover, deed) ? kAmbiguityCost : 0);
      if (descriptive_ && cost_of(kNoOrigin) + cost_of(kNoPlace) == 0) continue;
      Choices origins;
      AddSquare(move.from(), kOriginLabel, origins);
      const int rank = (origins.begin()->label - kOriginLabel) % 9;
      origins.Add(kOriginLabel + SquareName(kUnnamedFile, rank), 0);
      origins.Add(kOriginLabel + SquareName(FullFileName(move.from() % 8), kUnnamedRank), 0);
      for (const Choice origin : origins) spell(origin.label, kNoPlace, origin.cost);
      Choices places;
      AddSquare(move.to(), kPlaceLabel, places);
      for (const Choice place : places) spell(kNoOrigin, place.label, place.cost);
    }
  }
}

int LegalSpellings::ExactCost(size_t i, const LabelCosts& printed, int limit) {
  int least = kUnreachable;
  ForEachSpelling(i, printed, limit,
                  [&least](int cost, auto...) { least = std::min(least, cost); });
  return least;
}

LegalSpellings::Labels LegalSpellings::NearestSpelling(Move move, const LabelCosts& printed) {
  const auto i = static_cast<size_t>(std::ranges::find(prospects_, move, &Prospect::move) -
                                     prospects_.begin());
  int least = kUnreachable;
  Labels nearest;
  ForEachSpelling(i, printed, kUnreachable, [&](int cost, auto... labels) {
    if (cost >= least) return;
    least = cost;
    nearest = {static_cast<int16_t>(labels)...};
  });
  return nearest;
}

}  // namespace checkrook::ocr
