#include "schema/faults.h"

#include <utility>

#include "schema/game_records.h"
#include "schema/page_files.h"

namespace checkrook {

absl::Status AddFault(Connection& connection, int64_t source, int64_t number, const Fault& fault,
                      std::string_view page, int64_t run) {
  return connection.Run("INSERT INTO fault_rows VALUES (?, ?, ?, ?, ?, ?, ?, ?)", source,
                        IntOrNull{number}, fault.line, TextOrNull{page}, IntOrNull{fault.ply},
                        NameOf(fault.kind), fault.message, run);
}

absl::Status KeepFirstFaults(Connection& connection, int64_t generation, FaultKind kind) {
  return connection.Run(
      "DELETE FROM fault_rows WHERE rowid IN (SELECT id FROM (SELECT f.rowid AS id, row_number() "
      "OVER (PARTITION BY source ORDER BY line) AS place FROM source_rows s JOIN fault_rows f ON "
      "source = s.id WHERE file = ? AND kind = ?) WHERE place > 1)",
      generation, NameOf(kind));
}

absl::Status MarkUnread(Connection& connection, std::string_view path, std::string_view cause,
                        int64_t run) {
  return connection.Run(
      "INSERT INTO unread VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET cause = ?2, run = ?3 WHERE "
      "cause <> ?2",
      path, cause, run);
}

absl::StatusOr<std::vector<std::string>> UnreadPaths(Connection& connection) {
  std::vector<std::string> paths;
  Statement& rows = connection.Query("SELECT path FROM unread");
  while (rows.Next()) paths.push_back(rows.Text(0));
  RETURN_IF_ERROR(rows.Finish());
  return paths;
}

absl::Status ClearUnread(Connection& connection, std::string_view path) {
  return connection.Run("DELETE FROM unread WHERE path = ?", path);
}

Fault FaultAt(const Statement& row, int first_column) {
  return {.line = row.Int(first_column),
          .ply = static_cast<int>(row.Int(first_column + 1)),
          .kind = FindFaultKind(row.Bytes(first_column + 2)).value_or(FaultKind::kSyntax),
          .message = row.Text(first_column + 3)};
}

absl::StatusOr<std::vector<FaultRow>> LoadFaults(Connection& connection, bool only_new) {
  std::vector<FaultRow> faults;
  ASSIGN_OR_RETURN(const BooksOfPages books, LoadBooksOfPages(connection));
  Statement& rows = connection.Query(
      "SELECT source, game, page, line, ply, kind, message FROM faults "
      "WHERE NOT ? OR run = (SELECT max(id) FROM runs) ORDER BY source, line, ply",
      only_new);
  while (rows.Next()) {
    FaultRow row{rows.Text(0), rows.Text(1), rows.Text(2), FaultAt(rows, 3)};
    const auto book = books.find(row.source);
    row.place = book != books.end() ? book->second.Cite(row.fault.line)
                                    : CitedLine{row.source, row.fault.line};
    faults.push_back(std::move(row));
  }
  RETURN_IF_ERROR(rows.Finish());
  return faults;
}

absl::StatusOr<int64_t> CountFaults(Connection& connection) {
  return connection.Int("SELECT count(*) FROM faults");
}

absl::StatusOr<std::vector<SourceTotals>> LoadSourceTotals(Connection& connection) {
  std::vector<SourceTotals> totals;
  Statement& rows = connection.Query(
      "SELECT s.id, s.path, s.printed NOT NULL, s.printed, s.played, first, last "
      "FROM source_rows s JOIN files f ON f.id = file AND f.published "
      "LEFT JOIN spans ON source = s.id ORDER BY s.id");
  absl::Status status;
  for (int64_t source = 0; status.ok() && rows.Next();) {
    if (std::exchange(source, rows.Int(0)) != rows.Int(0) || totals.empty())
      totals.push_back({rows.Text(1)});
    SourceTotals& total = totals.back();
    if (rows.Int(2) != 0) {
      total.printed_moves = rows.Int(3);
      total.played_moves = rows.Int(4);
    }
    const auto count = [&total](const GameRow& row) {
      ++total.games;
      total.partial += row.status == GameStatus::kPartial ? 1 : 0;
      total.unanchored += row.status == GameStatus::kUnanchored ? 1 : 0;
      total.plies += row.plies;
    };
    status = ForEachStoredHeading(connection, {rows.Int(5), rows.Int(6)}, count);
  }
  RETURN_IF_ERROR(rows.Finish());
  RETURN_IF_ERROR(status);
  return totals;
}

}  // namespace checkrook
