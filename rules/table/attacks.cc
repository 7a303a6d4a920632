// What the men of a TablePosition attack, now or after a move that has not been played.
#include <algorithm>

#include "rules/table/move_tables.h"
#include "rules/table/position.h"

namespace checkrook {

Man TablePosition::ManAfter(const Change& change, Square square) const {
  if (square == change.arrived) return change.man;
  return square == change.left || square == change.also_left ? Man() : ManAt(square);
}

bool TablePosition::IsClear(const Approach& approach, const Change& change) const {
  const std::span<const uint16_t> passed = tables_->SquaresOf(approach);
  bool needs_screen = (approach.manner & kHops) != 0;
  for (const Square square : passed) {
    const Man man = ManAfter(change, square);
    if (!man) continue;
    if (!needs_screen || (rules_->unhoppable & KindBit(man.kind())) != 0 ||
        ((approach.manner & kLandsBehind) != 0 && square != passed.back())) {
      return false;
    }
    needs_screen = false;
  }
  return !needs_screen;
}

// The approach's man must stand at its origin before the change.
bool TablePosition::Threatens(const Approach& approach, Man victim, const Change& change) const {
  const bool immune =
      (approach.manner & kHops) != 0 && (rules_->unhoppable & KindBit(victim.kind())) != 0;
  return (approach.manner & kMayCapture) != 0 && !immune &&
         ManAfter(change, approach.from) == approach.man && IsClear(approach, change);
}

bool TablePosition::IsAttacked(Square square, Man victim, const Change& change) const {
  const Cell* const cells = cells_.data();
  const Colour enemy = Opponent(victim.colour());
  for (const Post& post : tables_->PostsAgainst(square, enemy)) {
    const Man man = cells[post.from].man;
    // PostBit keeps the colours apart.
    if ((post.men & PostBit(man)) == 0) continue;
    for (const Approach& approach : tables_->ApproachesTo(square, man)) {
      if (approach.from == post.from && Threatens(approach, victim, change)) return true;
    }
  }
  return false;
}

bool TablePosition::Attacks(Square from, Square to) const {
  const Man man = ManAt(from);
  return std::ranges::any_of(tables_->ApproachesTo(to, man), [&](const Approach& approach) {
    return approach.from == from && Threatens(approach, ManAt(to), {});
  });
}

bool TablePosition::KingsFace(Square one, Square other, const Change& change) const {
  const int files = variety_->files();
  if (one == kNoSquare || other == kNoSquare || (one - other) % files != 0) return false;
  for (Square square = std::min(one, other) + files; square < std::max(one, other);
       square += files) {
    if (ManAfter(change, square)) return false;
  }
  return true;
}

bool TablePosition::KingsFace() const { return KingsFace(king(kWhite), king(kBlack), {}); }

bool TablePosition::LeavesKingSafe(const Change& change) const {
  const Square guarded = change.man.kind() == rules_->king ? change.arrived : king(side_);
  if (guarded == kNoSquare) return true;
  const auto is_in_line = [&](Square square) {
    return square != kNoSquare && tables_->Passes(guarded, Opponent(side_), square);
  };
  // A king that stays is attacked anew only if a way to him is cleared, or is given a screen.
  const bool at_risk = in_check_ || guarded != king(side_) || is_in_line(change.left) ||
                       is_in_line(change.also_left) ||
                       (tables_->has_hoppers() && is_in_line(change.arrived));
  return !(at_risk && IsAttacked(guarded, Man(side_, rules_->king), change)) &&
         (rules_->kings_may_face || !KingsFace(guarded, king(Opponent(side_)), change));
}

bool TablePosition::WaitingSideInCheck() const {
  const Square waiting = king(Opponent(side_));
  return waiting != kNoSquare &&
         (IsAttacked(waiting, ManAt(waiting), {}) || (!rules_->kings_may_face && KingsFace()));
}

}  // namespace checkrook
