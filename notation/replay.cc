#include "notation/replay.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {

absl::StatusOr<AnyPosition> StartPositionOfGame(const Game& game) {
  if (!game.anchored()) return BadInput("the game has no position");
  return ParseFen(*game.variety, game.start_fen);
}

void Retrace(const Game& game, const AnyPosition& start, Trace& trace) {
  const auto ends_line = [&game](NodeId id) {
    return id >= game.main_plies &&
           (id + 1 == game.nodes.size() || game.nodes[id + 1].parent != id ||
            !game.nodes[id + 1].played());
  };
  start.Visit([&](const auto& board) {
    trace.Start(board);
    Replay(
        game, board,
        [&](NodeId id, const auto& position) {
          if (game.nodes[id].move.kind() != kNoKind) trace.NoteMaterial(position);
        },
        [&](NodeId id, const auto& position) {
          trace.NoteMove(game.nodes[id].move, position, game.nodes[id].in_variation);
          if (ends_line(id)) trace.NoteMaterial(position);
        });
  });
}

std::vector<Move> PathTo(const Game& game, NodeId node) {
  std::vector<Move> moves;
  for (; node != kRootNode; node = game.nodes[node].parent) moves.push_back(game.nodes[node].move);
  std::ranges::reverse(moves);
  return moves;
}

AnyPosition PositionAt(const Game& game, const AnyPosition& start, NodeId node) {
  AnyPosition position = start;
  for (const Move move : PathTo(game, node)) position.Play(move);
  return position;
}

std::string KnownFen(const Game& game, const AnyPosition& position) {
  std::string fen = position.Fen();
  if (game.start_fen.empty()) return fen;
  const size_t given = Words(game.start_fen).size();
  const std::vector<std::string_view> fields = Words(fen);
  if (given == 1) return std::string(fields[0]);
  if (given == 2 && fields.size() > 2 && fields[2] != "-") return Cat(fields[0], ' ', fields[1]);
  return fen;
}

}  // namespace checkrook
