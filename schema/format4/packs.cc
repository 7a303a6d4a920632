#include "schema/format2/wide_rows.h"
#include "schema/format4/steps.h"
#include "schema/game_records.h"

namespace checkrook {
namespace {

constexpr int64_t kGamesHeldAtOnce = 4096;

constexpr const char* kPackTables = R"sql(
CREATE TABLE move_packs (last INTEGER PRIMARY KEY, first INT, records BLOB);
CREATE TABLE heading_packs (last INTEGER PRIMARY KEY, first INT, records TEXT);
)sql";

// The other views read `seen`, which keeps its columns. The OFFSET stops SQLite from merging the
// inner query into a user's, so that a join can index `game` and reads the packs once.
constexpr const char* kViewOfPacks = R"sql(
DROP VIEW seen;
DROP TABLE game_rows;
CREATE VIEW seen AS
SELECT game, source, number, title, author, published, id, nullif(h ->> 0, 0) AS day,
  h ->> 1 AS event, h ->> 2 AS site, h ->> 3 AS date, h ->> 4 AS round, h ->> 5 AS white,
  h ->> 6 AS black, h ->> 7 AS result, h ->> 8 AS white_elo, h ->> 9 AS black_elo, h ->> 10 AS eco,
  h ->> 11 AS more_names, CAST(h ->> 12 AS INT) AS first_line, h ->> 13 AS lines,
  CAST(h ->> 14 AS INT) AS plies, h ->> 15 AS checks, h ->> 16 AS status, h ->> 17 AS variety,
  CAST(h ->> 18 AS TEXT) AS start_fen, h ->> 19 AS marks, h ->> 20 AS more_values
FROM (SELECT s.key || '-' || (number + p.first + g.key - r.first) AS game, s.path AS source,
    number + p.first + g.key - r.first AS number, title, author, published,
    p.first + g.key AS id, value AS h
  FROM spans r CROSS JOIN source_rows s ON s.id = source
  CROSS JOIN heading_packs p
    ON p.last BETWEEN r.first AND (SELECT min(last) FROM heading_packs WHERE last >= r.last)
  CROSS JOIN json_each(records) g ON p.first + g.key BETWEEN r.first AND r.last
  WHERE state = 1 LIMIT -1 OFFSET 0);
PRAGMA incremental_vacuum;
)sql";

}  // namespace

absl::Status MigrateGamesToFormat4(Connection& connection) {
  RETURN_IF_ERROR(connection.RunScript(kPackTables));
  GameRecords records;
  int64_t count = 0;
  const auto pack = [&](const GameRow& row, int64_t variety) {
    records.Add(row, {row.id, variety, row.names});
    return ++count % kGamesHeldAtOnce == 0 ? records.Store(connection) : absl::OkStatus();
  };
  RETURN_IF_ERROR(ForEachWideRow(connection, kEveryGame, pack));
  RETURN_IF_ERROR(records.Store(connection));
  return connection.RunScript(kViewOfPacks);
}

}  // namespace checkrook
