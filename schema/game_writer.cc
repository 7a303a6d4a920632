#include "schema/game_writer.h"

#include <utility>

#include "schema/game_reader.h"
#include "schema/notes_codec.h"
#include "schema/prose.h"
#include "schema/tables.h"

namespace checkrook {
namespace {

constexpr std::string_view kLastGameSetting = "last_game";

}  // namespace

PackedGames::PackedGames(const EnrolledGames& games) : first_(games.ids.first) {
  pairings_.reserve(games.rows.games.size());
  for (StoredIds ids{.game = first_}; const GameRow& row : games.rows.games) {
    ids.variety = games.varieties.at(row.variety);
    for (size_t column = 0; column < kNameColumns; ++column)
      ids.names[column] = games.names[static_cast<size_t>(row.names[column])];
    records_.Add(row, ids);
    pairings_.push_back(
        {static_cast<uint32_t>(ids.names[kWhiteTag]), static_cast<uint32_t>(ids.names[kBlackTag])});
    ++ids.game;
  }
}

absl::Status PackedGames::Store(Connection& connection) {
  RETURN_IF_ERROR(records_.Store(connection));
  return AddRoster(connection, first_, pairings_);
}

absl::StatusOr<int64_t> GameWriter::StoreVariety(const Variety& variety) {
  ASSIGN_OR_RETURN(const int64_t id,
                   connection_.Int("SELECT id FROM varieties WHERE name = ? AND definition = ?",
                                   variety.name(), variety.definition()));
  if (id != 0) return id;
  return connection_.Insert("INSERT INTO varieties (name, definition) VALUES (?, ?)",
                            variety.name(), variety.definition());
}

absl::StatusOr<VarietyIds> GameWriter::StoreVarieties(std::span<const GameRow> rows) {
  VarietyIds ids = {{nullptr, 0}};
  for (GameId game = last_id_ + 1; const GameRow& row : rows) {
    if (const auto [known, is_first] = ids.try_emplace(row.variety); is_first) {
      ASSIGN_OR_RETURN(known->second, StoreVariety(*row.variety));
      RETURN_IF_ERROR(
          connection_.Run("INSERT INTO variety_uses VALUES (?, ?)", known->second, game));
    }
    ++game;
  }
  return ids;
}

absl::StatusOr<EnrolledGames> GameWriter::Enrol(RowBatch batch) {
  if (last_id_ < 0) {
    ASSIGN_OR_RETURN(last_id_, Setting(connection_, kLastGameSetting));
    if (last_id_ < 0 || last_id_ > kLargestId) return Damaged("the count of games");
  }
  const IdRange ids = {last_id_ + 1, last_id_ + std::ssize(batch.games)};
  ASSIGN_OR_RETURN(std::vector<NameId> names, names_.Store(batch.names));
  ASSIGN_OR_RETURN(VarietyIds varieties, StoreVarieties(batch.games));
  for (GameId id = ids.first; const GameRow& row : batch.games)
    RETURN_IF_ERROR(InsertGrades(connection_, id++, row.grades));
  for (const ProseRow& prose : batch.prose) {
    RETURN_IF_ERROR(AddProse(connection_, {ids.first + static_cast<GameId>(prose.game), prose.node},
                             prose.text));
  }
  last_id_ = ids.last;
  RETURN_IF_ERROR(SetSetting(connection_, kLastGameSetting, last_id_));
  return EnrolledGames{ids, std::move(batch), std::move(names), std::move(varieties)};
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
  RETURN_IF_ERROR(DeleteGrades(connection, ids));
  for (const PackTable table : {PackTable::kMoves, PackTable::kHeadings})
    RETURN_IF_ERROR(DeleteRecords(connection, table, ids));
  return DeleteRosters(connection, ids);
}

}  // namespace checkrook
