#include "rules/any_position.h"

#include <map>
#include <mutex>

#include "base/text.h"
#include "rules/chess_fen.h"
#include "rules/table/fen.h"
#include "rules/table/game_end.h"

namespace checkrook {
namespace {

uint64_t CountSequences(const ChessPosition& position, int depth) {
  if (depth == 0) return 1;
  MoveList moves;
  position.LegalMoves(moves);
  if (depth == 1) return moves.size();
  uint64_t count = 0;
  for (const Move move : moves) {
    ChessPosition next = position;
    next.Play(move);
    count += CountSequences(next, depth - 1);
  }
  return count;
}

uint64_t CountSequences(const TablePosition& position, int depth, Move previous = Move()) {
  if (depth == 0) return 1;
  MoveList moves;
  MovesWhilePlayLasts(position, moves);
  if (depth == 1) return moves.size();
  uint64_t count = 0;
  for (const Move move : moves) {
    if (IsClosingMove(position, previous, move)) continue;
    TablePosition next = position;
    next.Play(move);
    count += CountSequences(next, depth - 1, move);
  }
  return count;
}

const AnyPosition& InitialTablePosition(const Variety& variety) {
  static std::mutex mutex;
  static auto* const known = new std::map<const Variety*, AnyPosition>();
  const std::lock_guard lock(mutex);
  if (const auto found = known->find(&variety); found != known->end()) return found->second;
  return known->try_emplace(&variety, TablePositionsOf(variety, variety.start_fen())->front())
      .first->second;
}

template <Position P>
absl::StatusOr<std::vector<AnyPosition>> AsAnyPositions(
    const absl::StatusOr<std::vector<P>>& positions, std::string_view fen) {
  if (!positions.ok())
    return Within(Cat("bad FEN \"", Abridged(fen, 120), '"'), positions.status());
  return std::vector<AnyPosition>(positions->begin(), positions->end());
}

}  // namespace

const AnyPosition& InitialPosition(const Variety& variety) {
  if (!IsOrthodox(variety)) return InitialTablePosition(variety);
  static const AnyPosition chess(ChessPositionsOf(Chess(), Chess().start_fen())->front());
  static const AnyPosition chess960(ChessPositionsOf(Chess960(), Chess960().start_fen())->front());
  return &variety == &Chess() ? chess : chess960;
}

absl::StatusOr<std::vector<AnyPosition>> PositionsOf(const Variety& variety, std::string_view fen) {
  if (fen.empty() || fen == "start") return std::vector{InitialPosition(variety)};
  if (IsOrthodox(variety)) return AsAnyPositions(ChessPositionsOf(variety, fen), fen);
  for (const StartArray& array : variety.arrays()) {
    if (fen == array.name) return AsAnyPositions(TablePositionsOf(variety, array.fen), fen);
  }
  return AsAnyPositions(TablePositionsOf(variety, fen), fen);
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
