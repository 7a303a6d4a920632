#include "schema/tables.h"

#include <algorithm>
#include <array>

#include "schema/format2/steps.h"
#include "schema/format3/steps.h"
#include "schema/format4/steps.h"

namespace checkrook {
namespace {

// Every query parses these statements as it opens the file, so they carry no comments. Each table
// is explained in the header that reads and writes it.
constexpr std::string_view kTables = R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE roots (path TEXT PRIMARY KEY, settings TEXT) WITHOUT ROWID;
CREATE TABLE runs (id INTEGER PRIMARY KEY, started INT, finished INT, outcome TEXT, counts TEXT);
CREATE TABLE unread (path TEXT PRIMARY KEY, cause TEXT, run INT) WITHOUT ROWID;
CREATE TABLE recognised (key TEXT PRIMARY KEY, text BLOB);
CREATE TABLE files (id INTEGER PRIMARY KEY, path TEXT, published INT, stamp TEXT, recipe TEXT,
  bytes INT, digest TEXT, chunk INT, offset INT, line INT, number INT,
  base INT, base_line INT, base_number INT);
CREATE TABLE source_rows (id INTEGER PRIMARY KEY, file INT, member TEXT, path TEXT, key TEXT,
  title TEXT, author TEXT, published INT);
CREATE INDEX source_file ON source_rows (file);
CREATE TABLE spans (first INTEGER PRIMARY KEY, last INT, source INT, number INT, segment INT, state INT);
CREATE INDEX span_source ON spans (source);
CREATE INDEX span_unseen ON spans (first, last) WHERE state <> 1;
CREATE TABLE varieties (id INTEGER PRIMARY KEY, name TEXT, definition TEXT);
CREATE TABLE variety_uses (variety INT, game INT, PRIMARY KEY (variety, game)) WITHOUT ROWID;
CREATE TABLE names (id INTEGER PRIMARY KEY, text TEXT);
CREATE TABLE game_rows (id INTEGER PRIMARY KEY, variety INT, status INT, start_fen TEXT, moves BLOB,
  day INT, event INT, site INT, date INT, round INT, white INT, black INT, result INT,
  white_elo INT, black_elo INT, eco INT, more_names INT, first_line INT, lines INT, plies INT,
  checks INT, more_values TEXT, marks TEXT, notes BLOB);
CREATE TABLE fault_rows (source INT, number INT, line INT, page TEXT, ply INT, kind TEXT,
  message TEXT, run INT);
CREATE INDEX fault_source ON fault_rows (source, line);
CREATE TABLE segments (id INTEGER PRIMARY KEY, games INT, positions INT, bucket_bits INT, ranges BLOB);
CREATE TABLE summaries (id INTEGER PRIMARY KEY, data BLOB);
CREATE TABLE buckets (id INTEGER PRIMARY KEY, data BLOB);
CREATE VIRTUAL TABLE prose USING fts5(text, content='', columnsize=0,
  tokenize='unicode61 remove_diacritics 2');
)sql";

// The views are the promised interface, described in docs/database.md.
constexpr std::string_view kViews = R"sql(
CREATE VIEW seen AS
SELECT key || '-' || (number + g.id - first) AS game, path AS source, number + g.id - first AS number,
  title, author, published, g.*
FROM spans JOIN source_rows s ON s.id = source JOIN game_rows g ON g.id BETWEEN first AND last
WHERE state = 1;

CREATE VIEW games AS
SELECT game, source, number, first_line, first_line + lines AS last_line, title, author, published,
  (SELECT name FROM varieties WHERE id = variety) AS variant,
  CASE status WHEN 0 THEN 'ok' WHEN 1 THEN 'partial' ELSE 'unanchored' END AS status,
  start_fen, plies, day / 10000 AS year,
  (SELECT text FROM names WHERE id = event) AS event,
  (SELECT text FROM names WHERE id = site) AS site,
  (SELECT text FROM names WHERE id = date) AS date,
  (SELECT text FROM names WHERE id = round) AS round,
  (SELECT text FROM names WHERE id = white) AS white,
  (SELECT text FROM names WHERE id = black) AS black,
  (SELECT text FROM names WHERE id = result) AS result,
  (SELECT text FROM names WHERE id = eco) AS eco
FROM seen;

CREATE VIEW tags AS
SELECT game, t.key AS name, text AS value
FROM seen, json_each(json_object('Event', event, 'Site', site, 'Date', date, 'Round', round,
  'White', white, 'Black', black, 'Result', result, 'WhiteElo', white_elo, 'BlackElo', black_elo,
  'ECO', eco)) t JOIN names n ON n.id = t.value
UNION ALL
SELECT game, t.value, more_values ->> t.key
FROM seen JOIN names n ON n.id = more_names, json_each(text) t;

CREATE VIEW symbols AS
SELECT game, value ->> 0 AS ply, value ->> 1 AS in_variation, value ->> 2 AS symbol, value ->> 3 AS nag
FROM seen, json_each(marks)
UNION ALL
SELECT game, NULL, NOT checks >> key & 1, value, NULL
FROM seen, json_each('["check","double-check","discovered-check","checkrook","mate"]')
WHERE checks >> key & 33;

CREATE VIEW faults AS
SELECT s.path AS source, f.line, page, key || '-' || f.number AS game, ply, kind, message, run
FROM fault_rows f JOIN source_rows s ON s.id = source JOIN files ON files.id = file
WHERE files.published
UNION ALL
SELECT path, NULL, NULL, NULL, NULL, 'unread', cause, run FROM unread;
)sql";

absl::Status CreateFormat1(Connection& connection) {
  return connection.RunScript(
      Cat("PRAGMA application_id = ", kApplicationId, ';', kTables, kViews));
}

absl::Status MigrateToFormat2(Connection& connection) {
  RETURN_IF_ERROR(MigrateSourcesToFormat2(connection));
  return MigrateSearchToFormat2(connection);
}

absl::Status MigrateToFormat3(Connection& connection) {
  RETURN_IF_ERROR(MigrateParagraphsToFormat3(connection));
  return MigrateRostersToFormat3(connection);
}

constexpr std::array<Migration, kFormatVersion> kMigrations = {
    CreateFormat1, MigrateToFormat2, MigrateToFormat3, MigrateGamesToFormat4};

}  // namespace

std::span<const Migration> Migrations() { return kMigrations; }

absl::Status Migrate(Connection& connection, std::span<const Migration> steps) {
  const auto due = [&]() -> absl::StatusOr<std::span<const Migration>> {
    ASSIGN_OR_RETURN(const int64_t version, connection.Int("PRAGMA user_version"));
    return steps.subspan(std::min(static_cast<size_t>(version), steps.size()));
  };
  ASSIGN_OR_RETURN(std::span<const Migration> to_take, due());
  if (to_take.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(connection.Run("BEGIN IMMEDIATE"));
  // Another process may have taken them while this one waited.
  ASSIGN_OR_RETURN(to_take, due());
  if (to_take.empty()) return connection.Run("COMMIT");
  for (const Migration step : to_take) {
    if (absl::Status status = step(connection); !status.ok()) {
      connection.Run("ROLLBACK").IgnoreError();
      return status;
    }
  }
  return connection.RunScript(Cat("PRAGMA user_version = ", steps.size(), "; COMMIT"));
}

absl::StatusOr<int64_t> Setting(Connection& connection, std::string_view name) {
  return connection.Int("SELECT value FROM settings WHERE name = ?", name);
}

absl::Status SetSetting(Connection& connection, std::string_view name, int64_t value) {
  return connection.Run("REPLACE INTO settings VALUES (?, ?)", name, value);
}

}  // namespace checkrook
