#include "rules/any_position.h"

#include "base/text.h"
#include "rules/chess_fen.h"

namespace checkrook {
namespace {

template <Position P>
uint64_t CountSequences(const P& position, int depth) {
  if (depth == 0) return 1;
  MoveList moves;
  position.LegalMoves(moves);
  if (depth == 1) return moves.size();
  uint64_t count = 0;
  for (const Move move : moves) {
    P next = position;
    next.Play(move);
    count += CountSequences(next, depth - 1);
  }
  return count;
}

}  // namespace

const AnyPosition& InitialPosition(const Variety& variety) {
  static const AnyPosition chess(ChessPositionsOf(Chess(), Chess().start_fen())->front());
  static const AnyPosition chess960(ChessPositionsOf(Chess960(), Chess960().start_fen())->front());
  return &variety == &Chess() ? chess : chess960;
}

absl::StatusOr<std::vector<AnyPosition>> PositionsOf(const Variety& variety, std::string_view fen) {
  if (fen.empty() || fen == "start") return std::vector{InitialPosition(variety)};
  const auto positions = ChessPositionsOf(variety, fen);
  if (!positions.ok())
    return Within(Cat("bad FEN \"", Abridged(fen, 120), '"'), positions.status());
  return std::vector<AnyPosition>(positions->begin(), positions->end());
}

absl::StatusOr<AnyPosition> ParseFen(const Variety& variety, std::string_view fen) {
  if (fen.empty()) return InitialPosition(variety);
  ASSIGN_OR_RETURN(const std::vector<AnyPosition> positions, PositionsOf(variety, fen));
  return positions.front();
}

uint64_t Perft(const AnyPosition& position, int depth) {
  return position.Visit([depth](const auto& board) { return CountSequences(board, depth); });
}

}  // namespace checkrook
