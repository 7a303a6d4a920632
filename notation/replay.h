// Walking a game's tree on a board.
#ifndef CHECKROOK_NOTATION_REPLAY_H_
#define CHECKROOK_NOTATION_REPLAY_H_

#include <map>
#include <vector>

#include "notation/game.h"
#include "rules/any_position.h"

namespace checkrook {

// For each played node but the root, in order: calls before(node, position), plays the node's move,
// and calls after(node, position).
template <Position P, class Before, class After>
void Replay(const Game& game, const P& start, Before before, After after) {
  std::map<NodeId, P> forks;
  for (NodeId id = game.main_plies + 1; id < game.nodes.size(); ++id) {
    const Node& node = game.nodes[id];
    if (node.played() && node.parent != id - 1) forks.try_emplace(node.parent, start);
  }
  auto next_fork = forks.upper_bound(kRootNode);
  P position = start;
  for (NodeId id = 1; id < game.nodes.size(); ++id) {
    const Node& node = game.nodes[id];
    if (!node.played()) continue;
    if (node.parent != id - 1) position = forks.at(node.parent);
    before(id, static_cast<const P&>(position));
    position.Play(node.move);
    after(id, static_cast<const P&>(position));
    if (next_fork != forks.end() && next_fork->first == id) (next_fork++)->second = position;
  }
}

// An error if the game is unanchored.
absl::StatusOr<AnyPosition> StartPositionOfGame(const Game& game);

// Makes the trace of a game by playing it.
void Retrace(const Game& game, const AnyPosition& start, Trace& trace);

// The moves from the root to a played node.
std::vector<Move> PathTo(const Game& game, NodeId node);

AnyPosition PositionAt(const Game& game, const AnyPosition& start, NodeId node);

// The FEN of a position in the game, without the fields that its start leaves unknown.
std::string KnownFen(const Game& game, const AnyPosition& position);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_REPLAY_H_
