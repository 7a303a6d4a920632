#include "schema/game_lookup.h"

#include <set>
#include <utility>

#include "base/text.h"
#include "schema/faults.h"
#include "schema/game_records.h"

namespace checkrook {

absl::StatusOr<std::optional<SeenSpan>> FindPublicId(Connection& connection, std::string_view id) {
  const std::vector<std::string_view> parts = Split(id, '-');
  const std::optional<int64_t> number = parts.size() == 2 ? ParseInteger(parts[1]) : std::nullopt;
  if (!number) return std::nullopt;
  ASSIGN_OR_RETURN(const GameId game,
                   connection.Int("SELECT first + ?2 - number FROM source_rows CROSS JOIN spans "
                                  "ON source = id WHERE key = ?1 AND state = 1 "
                                  "AND ?2 BETWEEN number AND number + last - first",
                                  parts[0], *number));
  if (game == 0) return std::nullopt;
  ASSIGN_OR_RETURN(const std::vector<SeenSpan> spans, SeenSpansOf(connection, {&game, 1}));
  if (spans.empty()) return Damaged("a range of games");
  return SeenSpan{{game, game}, *number, spans.front().source};
}

absl::StatusOr<std::vector<GameId>> GamesAtLine(Connection& connection, IdRange ids, int64_t line) {
  std::set<std::pair<int64_t, GameId>> by_length;
  RETURN_IF_ERROR(ForEachStoredHeading(connection, ids, [&](const GameRow& row) {
    if (row.first_line <= line && line <= row.last_line)
      by_length.emplace(row.last_line - row.first_line, row.id);
  }));
  std::vector<GameId> games;
  games.reserve(by_length.size());
  for (const auto& [length, id] : by_length) games.push_back(id);
  return games;
}

absl::StatusOr<std::vector<Fault>> FaultsOfGame(Connection& connection, GameId id) {
  std::vector<Fault> faults;
  Statement& rows = connection.Query(
      "SELECT line, ply, kind, message FROM "
      "(SELECT * FROM spans WHERE first <= ?1 ORDER BY first DESC LIMIT 1) s "
      "CROSS JOIN fault_rows f ON f.source = s.source AND f.number = s.number + ?1 - first "
      "ORDER BY line, f.rowid",
      id);
  while (rows.Next()) faults.push_back(FaultAt(rows, 0));
  RETURN_IF_ERROR(rows.Finish());
  return faults;
}

absl::Status HoldState(Connection& connection) {
  // A statement that has not finished keeps its read transaction open.
  Statement& rows = connection.Query("SELECT 'held' FROM sqlite_schema");
  return rows.Next() ? absl::OkStatus() : rows.Finish();
}

}  // namespace checkrook
