#include "schema/game_writer.h"

#include <map>
#include <vector>

#include "schema/game_reader.h"
#include "schema/notes_codec.h"
#include "schema/prose.h"
#include "schema/tables.h"

namespace checkrook {
namespace {

constexpr size_t kCacheBytesPerName = 48;
constexpr std::string_view kLastGameSetting = "last_game";
constexpr std::string_view kNamesKeptSetting = "names_kept";

constexpr size_t kRowsPerInsert = 16;
constexpr std::string_view kValuesAfterId = "?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?";

// The rows follow the table's last, which spares SQLite a search for each. OR FAIL spares the
// statement a journal of its own; after an error the whole batch is dropped.
std::string AppendManyRows() {
  std::string sql =
      "INSERT OR FAIL INTO game_rows (variety, status, start_fen, moves, day, event, site, date, "
      "round, white, black, result, white_elo, black_elo, eco, more_names, first_line, lines, "
      "plies, checks, more_values, marks, notes) VALUES ";
  for (size_t i = 0; i < kRowsPerInsert; ++i) sql += Cat(i == 0 ? "(" : ",(", kValuesAfterId, ')');
  return sql;
}

}  // namespace

absl::Status GameWriter::Start() {
  ASSIGN_OR_RETURN(last_id_, Setting(connection_, kLastGameSetting));
  Statement& rows = connection_.Query("SELECT id, text FROM names");
  while (cached_bytes_ < cache_bytes_ / 2 && rows.Next()) Remember(rows.Bytes(1), rows.Int(0));
  return rows.Finish();
}

void GameWriter::Remember(std::string_view name, NameId id) {
  if (cached_bytes_ > cache_bytes_) {
    name_ids_.clear();
    name_texts_ = Arena();
    cached_bytes_ = 0;
  }
  name_ids_.emplace(name_texts_.Keep(name), id);
  cached_bytes_ += name.size() + kCacheBytesPerName;
}

absl::StatusOr<NameId> GameWriter::StoreName(std::string_view name) {
  if (const auto found = name_ids_.find(name); found != name_ids_.end()) return found->second;
  ASSIGN_OR_RETURN(const NameId id,
                   connection_.Insert("INSERT INTO names (text) VALUES (?)", name));
  Remember(name, id);
  return id;
}

absl::StatusOr<int64_t> GameWriter::StoreVariety(const Variety& variety) {
  ASSIGN_OR_RETURN(const int64_t id,
                   connection_.Int("SELECT id FROM varieties WHERE name = ? AND definition = ?",
                                   variety.name(), variety.definition()));
  if (id != 0) return id;
  return connection_.Insert("INSERT INTO varieties (name, definition) VALUES (?, ?)",
                            variety.name(), variety.definition());
}

absl::StatusOr<IdRange> GameWriter::Insert(const RowBatch& batch) {
  if (last_id_ < 0) RETURN_IF_ERROR(Start());
  std::vector<NameId> name_ids = {0};
  for (const std::string_view name : batch.names) {
    ASSIGN_OR_RETURN(name_ids.emplace_back(), StoreName(name));
  }
  const GameId first = last_id_ + 1;
  std::map<const Variety*, int64_t> variety_ids = {{nullptr, 0}};
  for (GameId id = first; const GameRow& row : batch.games) {
    if (const auto [known, is_first] = variety_ids.try_emplace(row.variety); is_first) {
      ASSIGN_OR_RETURN(known->second, StoreVariety(*row.variety));
      RETURN_IF_ERROR(connection_.Run("INSERT INTO variety_uses VALUES (?, ?)", known->second, id));
    }
    ++id;
  }
  Statement& insert_one =
      connection_.Query(Cat("INSERT INTO game_rows VALUES (?,", kValuesAfterId, ')'));
  static const std::string append_sql = AppendManyRows();
  Statement& append_many = connection_.Query(append_sql);
  for (std::span<const GameRow> rest = batch.games; !rest.empty();) {
    // Ids are never used twice, so the first may leave a gap.
    const size_t count = last_id_ >= first && rest.size() >= kRowsPerInsert ? kRowsPerInsert : 1;
    Statement& insert = count == 1 ? insert_one.With(last_id_ + 1) : append_many.With();
    last_id_ += static_cast<GameId>(count);
    for (const GameRow& row : rest.first(count)) {
      insert.And(IntOrNull{variety_ids[row.variety]}, row.status, TextOrNull{row.start_fen},
                 Blob{row.moves}, IntOrNull{row.day});
      for (const NameId name : row.names)
        insert.And(IntOrNull{name_ids[static_cast<size_t>(name)]});
      insert.And(row.first_line, row.last_line - row.first_line, row.plies, row.checks,
                 TextOrNull{row.more_values}, TextOrNull{row.marks}, Blob{row.notes});
    }
    RETURN_IF_ERROR(insert.Run());
    rest = rest.subspan(count);
  }
  for (const ProseRow& prose : batch.prose) {
    RETURN_IF_ERROR(
        AddProse(connection_, {first + static_cast<GameId>(prose.game), prose.node}, prose.text));
  }
  RETURN_IF_ERROR(SetSetting(connection_, kLastGameSetting, last_id_));
  return IdRange{first, last_id_};
}

absl::Status DeleteGames(Connection& connection, IdRange ids) {
  DecodedGame decoded;
  RETURN_IF_ERROR(
      GameReader(connection)
          .ForEachRow(ids.Ids(), {.notes = true}, [&](const GameRow& row) -> absl::Status {
            if (row.notes.empty()) return absl::OkStatus();
            RETURN_IF_ERROR(DecodeRow(row, decoded));
            for (const Note& note : decoded.game.notes) {
              const std::string prose = ProseOf(note);
              if (!prose.empty())
                RETURN_IF_ERROR(RemoveProse(connection, {row.id, note.node}, prose));
            }
            return absl::OkStatus();
          }));
  RETURN_IF_ERROR(
      connection.Run("DELETE FROM variety_uses WHERE variety IN (SELECT id FROM varieties) AND "
                     "game BETWEEN ? AND ?",
                     ids.first, ids.last));
  return connection.Run("DELETE FROM game_rows WHERE id BETWEEN ? AND ?", ids.first, ids.last);
}

absl::Status DropUnusedNames(Connection& connection) {
  ASSIGN_OR_RETURN(const int64_t kept, Setting(connection, kNamesKeptSetting));
  ASSIGN_OR_RETURN(const int64_t count, connection.Int("SELECT count(*) FROM names"));
  if (count <= kept + kept / 4) return absl::OkStatus();
  ASSIGN_OR_RETURN(const int64_t last, connection.Int("SELECT max(id) FROM names"));
  std::vector<bool> used(static_cast<size_t>(last) + 1);
  Statement& games = connection.Query(
      "SELECT event, site, date, round, white, black, result, white_elo, black_elo, eco, "
      "more_names FROM game_rows");
  while (games.Next()) {
    for (int column = 0; column < kNameColumns; ++column)
      used[static_cast<size_t>(std::clamp<int64_t>(games.Int(column), 0, last))] = true;
  }
  RETURN_IF_ERROR(games.Finish());
  for (size_t first = 1, end = 1; first < used.size(); first = end + 1) {
    for (end = first; end < used.size() && !used[end];) ++end;
    if (end > first)
      RETURN_IF_ERROR(connection.Run("DELETE FROM names WHERE id >= ? AND id < ?",
                                     static_cast<int64_t>(first), static_cast<int64_t>(end)));
  }
  return SetSetting(connection, kNamesKeptSetting, std::count(used.begin() + 1, used.end(), true));
}

}  // namespace checkrook
