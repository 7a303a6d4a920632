#include "rules/table/game_end.h"

#include <array>

#include "rules/table/rules.h"

namespace checkrook {
namespace {

bool EndsByBareKing(const TablePosition& position) {
  const Variety& variety = position.variety();
  const Endings& endings = variety.table_rules()->endings;
  if (!endings.baring && !endings.bare_king) return false;
  std::array<int, 2> men{};
  for (Square square = 0; square < variety.files() * variety.ranks(); ++square) {
    if (const Man man = position.ManAt(square)) ++men[man.colour()];
  }
  const int mover = men[position.side_to_move()];
  const int waiter = men[Opponent(position.side_to_move())];
  if (endings.bare_king) return mover == 1 || waiter == 1;
  // A king that has just been bared has one move in which to take the other's last man.
  return (waiter == 1 && mover > 1) || (mover == 1 && waiter > 2);
}

bool IsFaced(const TablePosition& position) {
  return position.variety().table_rules()->endings.facing_kings && position.KingsFace();
}

}  // namespace

void MovesWhilePlayLasts(const TablePosition& position, MoveList& moves) {
  if (EndsByBareKing(position)) return;
  if (!IsFaced(position)) return position.LegalMoves(moves);
  MoveList legal;
  position.LegalMoves(legal);
  for (const Move move : legal) {
    TablePosition next = position;
    next.Play(move);
    if (!next.KingsFace()) moves.push_back(move);
  }
  // The draw may be accepted even in check.
  const Square king = position.king(position.side_to_move());
  moves.emplace_back(king, king, MoveType::kPass);
}

bool IsClosingMove(const TablePosition& position, Move previous, Move move) {
  if (move.type() != MoveType::kPass) return false;
  return IsFaced(position) || (position.variety().table_rules()->endings.two_passes &&
                               previous.type() == MoveType::kPass);
}

}  // namespace checkrook
