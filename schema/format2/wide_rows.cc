#include "schema/format2/wide_rows.h"

#include <algorithm>

namespace checkrook {

absl::Status ForEachWideRow(
    Connection& connection, IdRange ids,
    const std::function<absl::Status(const GameRow& row, int64_t variety)>& visit) {
  Statement& rows = connection.Query(
      "SELECT id, variety, status, start_fen, moves, notes, day, more_values, first_line, lines, "
      "plies, checks, marks, event, site, date, round, white, black, result, white_elo, black_elo, "
      "eco, more_names FROM game_rows WHERE id BETWEEN ? AND ?",
      ids.first, ids.last);
  absl::Status status;
  while (status.ok() && rows.Next()) {
    GameRow row{.id = rows.Int(0),
                .status = static_cast<GameStatus>(std::clamp<int64_t>(rows.Int(2), 0, 2)),
                .start_fen = rows.Bytes(3),
                .moves = rows.Bytes(4),
                .notes = rows.Bytes(5),
                .day = static_cast<int>(rows.Int(6)),
                .more_values = rows.Bytes(7),
                .first_line = rows.Int(8) % kLargestId,
                .plies = rows.Int(10),
                .checks = static_cast<int>(rows.Int(11)),
                .marks = rows.Bytes(12)};
    row.last_line = row.first_line + static_cast<int32_t>(rows.Int(9));
    for (int column = 13; NameId & name : row.names) name = rows.Int(column++);
    status = visit(row, rows.Int(1));
  }
  status.Update(rows.Finish());
  return status;
}

}  // namespace checkrook
