// The legal moves of a TablePosition.
#include <algorithm>

#include <cstdlib>
#include "rules/castling.h"
#include "rules/table/move_tables.h"
#include "rules/table/position.h"

namespace checkrook {
namespace {

constexpr uint32_t kEveryFile = ~uint32_t{0};

// Whether the moves last added, which are one man's, include this one.
bool WasJustAdded(const MoveList& moves, Square from, Square to) {
  for (auto move = moves.rbegin(); move != moves.rend() && move->from() == from; ++move) {
    if (move->to() == to && move->type() != MoveType::kDrop) return true;
  }
  return false;
}

}  // namespace

int TablePosition::CountOf(Man man) const {
  return static_cast<int>(std::ranges::count(cells_, man, &Cell::man));
}

bool TablePosition::MayPromoteTo(Kind kind) const {
  const int limit = rules_->men[kind].limit;
  return limit == 0 || CountOf(Man(side_, kind)) < limit;
}

// Adds a legal move in each of its forms, promoting and not.
void TablePosition::AddPromotions(Move move, MoveList& moves) const {
  const Man man = ManAt(move.from());
  const ManRules& rules = rules_->men[man.kind()];
  const PromotionRule rule = rules_->promotion_rule;
  const bool in_zone =
      rules.promotion_zone.Has(side_, move.to()) ||
      (rule == PromotionRule::kShogi && rules.promotion_zone.Has(side_, move.from()));
  if (rules.promotions.empty() || !in_zone || rule == PromotionRule::kSittuyin) {
    moves.push_back(move);
    return;
  }
  for (const Kind kind : rules.promotions) {
    if (MayPromoteTo(kind)) moves.emplace_back(move.from(), move.to(), move.type(), kind);
  }
  if (rule != PromotionRule::kForced && !tables_->RaysOf(man, move.to()).empty())
    moves.push_back(move);
}

// Whether the king could walk the rest of his leap by a shortest way, and not be attacked on it.
bool TablePosition::HasSafePath(Square king, Square at, Square to) const {
  const int across = variety_->FileOf(to) - variety_->FileOf(at);
  const int along = variety_->RankOf(to) - variety_->RankOf(at);
  if (std::max(std::abs(across), std::abs(along)) <= 1) return true;
  const auto goes_by = [&](int right, int up) {
    const Square next = at + std::clamp(right, -1, 1) + std::clamp(up, -1, 1) * variety_->files();
    return !IsAttacked(next, ManAt(king), {.left = king}) && HasSafePath(king, next, to);
  };
  return goes_by(across, along) ||
         (across != 0 && along != 0 && std::abs(across) != std::abs(along) &&
          (std::abs(across) > std::abs(along) ? goes_by(across, 0) : goes_by(0, along)));
}

bool TablePosition::HasPrivilege(Square from, Square to, Manner manner) const {
  if ((manner & kBeforeCaptures) != 0 && square_count() - CountOf(Man()) < tables_->men_in_array())
    return false;
  return (manner & kFirstMove) == 0 ||
         (!CellAt(from).moved &&
          (from != king(side_) || (!in_check_ && HasSafePath(from, from, to))));
}

// The way from `from` to `to` is clear; adds the move if it may end there.
void TablePosition::AddArrival(Square from, Square to, Manner manner, MoveList& moves) const {
  const Man man = ManAt(from);
  Change change{.arrived = to, .man = man, .left = from};
  if (const Man victim = ManAt(to)) {
    if (victim.colour() == side_ || (manner & kMayCapture) == 0 ||
        ((manner & kHops) != 0 && (rules_->unhoppable & KindBit(victim.kind())) != 0)) {
      return;
    }
  } else if ((manner & kMayMove) == 0) {
    if (to != en_passant_ || (rules_->pawns & KindBit(man.kind())) == 0 ||
        variety_->RankOf(from) != variety_->RankOf(to - Forward())) {
      return;
    }
    change.also_left = to - Forward();
  }
  if (manner >= kFirstMove && !HasPrivilege(from, to, manner)) return;
  if (tables_->Overlaps(man.kind()) && WasJustAdded(moves, from, to)) return;
  if (!LeavesKingSafe(change)) return;
  AddPromotions(
      Move(from, to, change.also_left == kNoSquare ? MoveType::kNormal : MoveType::kEnPassant),
      moves);
}

void TablePosition::AddMovesFrom(Square from, MoveList& moves) const {
  for (const Ray& ray : tables_->RaysOf(ManAt(from), from)) {
    const std::span<const uint16_t> squares = tables_->SquaresOf(ray);
    size_t next = 0;
    if ((ray.manner & kHops) != 0) {
      while (next < squares.size() && !ManAt(squares[next])) ++next;
      if (next == squares.size() ||
          (rules_->unhoppable & KindBit(ManAt(squares[next++]).kind())) != 0) {
        continue;
      }
    }
    for (; next < squares.size(); ++next) {
      if (next >= ray.gates) AddArrival(from, squares[next], ray.manner, moves);
      if (ManAt(squares[next]) || (ray.manner & kLandsBehind) != 0) break;
    }
  }
}

// Sittuyin's promotion: on the spot or one leap of the new man away, where it attacks no man and
// uncovers no check.
void TablePosition::AddPromotionMoves(Square from, MoveList& moves) const {
  const ManRules& rules = rules_->men[ManAt(from).kind()];
  if (rules.promotions.empty() ||
      (!rules.promotion_zone.Has(side_, from) && CountOf(ManAt(from)) > 1)) {
    return;
  }
  const auto add = [&](Man promoted, Square to) {
    const Move move(from, to, MoveType::kNormal, promoted.kind());
    if (!LeavesKingSafe({.arrived = to, .man = promoted, .left = from})) return;
    TablePosition next = *this;
    next.Play(move);
    bool quiet = !next.InCheck();
    for (Square square = 0; quiet && square < square_count(); ++square)
      quiet = !ManAt(square) || ManAt(square).colour() == side_ || !next.Attacks(to, square);
    if (quiet && std::ranges::count(moves, move) == 0) moves.push_back(move);
  };
  for (const Kind kind : rules.promotions) {
    if (!MayPromoteTo(kind)) continue;
    add(Man(side_, kind), from);
    for (const Ray& ray : tables_->RaysOf(Man(side_, kind), from)) {
      const Square to = tables_->SquaresOf(ray).front();
      if (ray.gates == 0 && (ray.manner & (kMayMove | kHops)) == kMayMove && !ManAt(to))
        add(Man(side_, kind), to);
    }
  }
}

void TablePosition::AddCastling(Move move, MoveList& moves) const {
  const Landing landing = LandingOf(*variety_, move);
  const Change lifted{.left = move.from(), .also_left = move.to()};
  const auto [low, high] = std::minmax({move.from(), move.to(), landing.king, landing.rook});
  for (Square square = low; square <= high; ++square) {
    const bool crossed = (square - move.from()) * (square - landing.king) < 0;
    if (ManAfter(lifted, square) || (crossed && IsAttacked(square, ManAt(move.from()), lifted)))
      return;
  }
  TablePosition next = *this;
  next.Play(move);
  if (!next.WaitingSideInCheck()) moves.push_back(move);
}

void TablePosition::AddCastlings(MoveList& moves) const {
  for (int right = side_ * 2; right < side_ * 2 + 2 && !in_check_; ++right) {
    if ((castling_rights_ >> right & 1) == 0) continue;
    const auto [king, rook, kind] = tables_->castling(right);
    if (!rules_->free_castling) {
      AddCastling(Move(king, rook, MoveType::kCastling), moves);
      continue;
    }
    for (int far = 1; far <= std::min(kLongestCastling, std::abs(rook - king)); ++far) {
      for (int near = 0; near < far; ++near)
        AddCastling(FreeCastling(*variety_, king, rook, far, near), moves);
    }
  }
}

bool TablePosition::MayDrop(Kind kind, Square to) const {
  const Man man(side_, kind);
  if (ManAt(to) || !rules_->men[kind].drop_zone.Has(side_, to) ||
      tables_->RaysOf(man, to).empty()) {
    return false;
  }
  const bool pawn = (rules_->pawns & KindBit(kind)) != 0;
  if (pawn && rules_->one_pawn_a_file) {
    for (Square square = variety_->FileOf(to); square < square_count();
         square += variety_->files()) {
      if (ManAt(square) == man) return false;
    }
  }
  if (!LeavesKingSafe({.arrived = to, .man = man})) return false;
  if (!pawn || !rules_->no_mate_by_dropped_pawn) return true;
  TablePosition next = *this;
  next.Play(Move(0, to, MoveType::kDrop, kind));
  return !next.InCheck() || next.HasLegalMove();
}

void TablePosition::AddDrops(MoveList& moves) const {
  for (Kind kind = 1; !hands_.empty() && kind <= variety_->last_kind(); ++kind) {
    for (Square to = 0; InHand(side_, kind) > 0 && to < square_count(); ++to) {
      if (MayDrop(kind, to)) moves.emplace_back(0, to, MoveType::kDrop, kind);
    }
  }
}

bool TablePosition::MustDrop() const {
  if (rules_->hands != Hands::kSetup) return false;
  MoveList drops;
  AddDrops(drops);
  return !drops.empty();
}

void TablePosition::LegalMovesOf(KindSet kinds, uint32_t files, MoveList& moves) const {
  if (MustDrop()) return;
  const int width = variety_->files();
  for (int file = 0; file < width; ++file) {
    for (Square from = file; (files >> file & 1) != 0 && from < square_count(); from += width) {
      const Man man = ManAt(from);
      if (!man || man.colour() != side_ || (kinds & KindBit(man.kind())) == 0) continue;
      AddMovesFrom(from, moves);
      if (rules_->promotion_rule == PromotionRule::kSittuyin) AddPromotionMoves(from, moves);
      if (from != king(side_)) continue;
      AddCastlings(moves);
      if (rules_->passes && !in_check_) moves.emplace_back(from, from, MoveType::kPass);
    }
  }
}

void TablePosition::LegalMoves(MoveList& moves) const {
  LegalMovesOf(kEveryKind, kEveryFile, moves);
  AddDrops(moves);
}

void TablePosition::LegalMovesTo(KindSet kinds, Square to, MoveList& moves) const {
  for (Kind kind = 1; !hands_.empty() && kind <= variety_->last_kind(); ++kind) {
    if ((kinds & KindBit(kind)) != 0 && InHand(side_, kind) > 0 && MayDrop(kind, to))
      moves.emplace_back(0, to, MoveType::kDrop, kind);
  }
  if (rules_->promotion_rule == PromotionRule::kSittuyin || to == king(side_)) {
    // These moves and the pass are not in the tables.
    MoveList all;
    LegalMovesOf(kinds, kEveryFile, all);
    for (const Move move : all) {
      if (move.to() == to && move.type() != MoveType::kCastling) moves.push_back(move);
    }
    return;
  }
  if (MustDrop()) return;
  for (Kind kind = 1; kind <= variety_->last_kind(); ++kind) {
    if ((kinds & KindBit(kind)) == 0) continue;
    for (const Approach& approach : tables_->ApproachesTo(to, Man(side_, kind))) {
      if (ManAt(approach.from) == approach.man && IsClear(approach, {}))
        AddArrival(approach.from, to, approach.manner, moves);
    }
  }
}

bool TablePosition::HasLegalMove() const {
  MoveList moves;
  LegalMovesOf(KindBit(rules_->king), kEveryFile, moves);
  for (int file = 0; moves.empty() && file < variety_->files(); ++file)
    LegalMovesOf(kEveryKind, uint32_t{1} << file, moves);
  if (moves.empty()) AddDrops(moves);
  return !moves.empty();
}

}  // namespace checkrook
