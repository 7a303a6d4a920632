#include "schema/game_reader.h"

#include <optional>

#include "schema/game_records.h"

namespace checkrook {
namespace {

absl::Status SeekGame(PackCursor& cursor, GameId id) {
  if (cursor.Seek(id) && cursor.id() == id) return absl::OkStatus();
  RETURN_IF_ERROR(cursor.Finish());
  return Damaged("a game is missing");
}

absl::Status ReadHeadingOf(PackCursor& headings, GameRow& row) {
  RETURN_IF_ERROR(SeekGame(headings, row.id));
  return TakeHeading(headings.record(), row) ? absl::OkStatus() : Damaged("a game's tags");
}

}  // namespace

absl::Status GameReader::LoadVarieties() {
  if (!varieties_.empty()) return absl::OkStatus();
  std::vector<const Variety*> varieties = {nullptr};
  Statement& rows = connection_.Query("SELECT id, name, definition FROM varieties ORDER BY id");
  while (rows.Next()) {
    if (rows.Int(0) != std::ssize(varieties)) return Damaged("the list of varieties");
    const absl::StatusOr<const Variety*> variety = StoredVariety(rows.Bytes(1), rows.Bytes(2));
    if (!variety.ok())
      return Damaged(Cat(MessageOf(variety.status()), "; or a later checkrook made it"));
    varieties.push_back(*variety);
  }
  RETURN_IF_ERROR(rows.Finish());
  varieties_ = std::move(varieties);
  return absl::OkStatus();
}

absl::StatusOr<std::vector<const Variety*>> GameReader::Varieties() {
  RETURN_IF_ERROR(LoadVarieties());
  return std::vector(varieties_.begin() + 1, varieties_.end());
}

absl::StatusOr<std::vector<const Variety*>> GameReader::SeenVarieties() {
  RETURN_IF_ERROR(LoadVarieties());
  std::vector<const Variety*> seen;
  for (size_t id = 1; id < varieties_.size(); ++id) {
    ASSIGN_OR_RETURN(
        const int64_t used,
        connection_.Int(
            "SELECT 1 FROM variety_uses WHERE variety = ? AND "
            "(SELECT state FROM spans WHERE first <= game ORDER BY first DESC LIMIT 1) = 1",
            static_cast<int64_t>(id)));
    if (used != 0) seen.push_back(varieties_[id]);
  }
  return seen;
}

absl::Status GameReader::ForEachRow(std::span<const GameId> ids, RowParts parts,
                                    const std::function<absl::Status(const GameRow&)>& visit) {
  RETURN_IF_ERROR(LoadVarieties());
  PackCursor moves(connection_, PackTable::kMoves);
  std::optional<PackCursor> headings;
  if (parts.tags) headings.emplace(connection_, PackTable::kHeadings);
  GameRow row;
  for (const GameId id : ids) {
    row.id = id;
    if (headings) RETURN_IF_ERROR(ReadHeadingOf(*headings, row));
    RETURN_IF_ERROR(SeekGame(moves, id));
    uint64_t variety = 0;
    if (!TakeMovesRecord(moves.record(), row, variety)) return Damaged("a game's moves");
    if (variety >= varieties_.size()) return Damaged("a game's variety");
    row.variety = varieties_[variety];
    if (!parts.notes) row.notes = {};
    RETURN_IF_ERROR(visit(row));
  }
  return absl::OkStatus();
}

absl::Status GameReader::ForEachHeading(std::span<const GameId> ids,
                                        const std::function<absl::Status(const GameRow&)>& visit) {
  PackCursor headings(connection_, PackTable::kHeadings);
  GameRow row;
  for (const GameId id : ids) {
    row.id = id;
    RETURN_IF_ERROR(ReadHeadingOf(headings, row));
    RETURN_IF_ERROR(visit(row));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string_view> GameReader::Name(NameId id) {
  if (id == 0) return std::string_view();
  if (const auto found = names_.find(id); found != names_.end()) return found->second;
  Statement& rows = connection_.Query("SELECT text FROM names WHERE id = ?", id);
  const bool found = rows.Next();
  const std::string_view name = found ? name_texts_.Keep(rows.Bytes(0)) : "";
  RETURN_IF_ERROR(rows.Finish());
  if (!found) return Damaged("a tag's value is missing");
  return names_[id] = name;
}

absl::StatusOr<std::vector<Tag>> GameReader::Tags(const GameRow& row) {
  std::vector<Tag> tags;
  for (size_t column = 0; column < kColumnTags.size(); ++column) {
    if (row.names[column] == 0) continue;
    ASSIGN_OR_RETURN(const std::string_view value, Name(row.names[column]));
    tags.push_back({std::string(kColumnTags[column]), std::string(value)});
  }
  ASSIGN_OR_RETURN(const std::string_view more_names, Name(row.names[kMoreNames]));
  RETURN_IF_ERROR(DecodeMoreTags(more_names, row.more_values, tags));
  return tags;
}

absl::StatusOr<DecodedGame> GameReader::Load(GameId id) {
  DecodedGame decoded;
  RETURN_IF_ERROR(
      ForEachRow({&id, 1}, {.tags = true, .notes = true}, [&](const GameRow& row) -> absl::Status {
        RETURN_IF_ERROR(DecodeRow(row, decoded));
        ASSIGN_OR_RETURN(decoded.game.tags, Tags(row));
        return absl::OkStatus();
      }));
  return decoded;
}

GameRow KeepRow(const GameRow& row, Arena& arena) {
  GameRow kept = row;
  for (std::string_view* view : {&kept.start_fen, &kept.moves, &kept.notes, &kept.more_values})
    *view = arena.Keep(*view);
  return kept;
}

}  // namespace checkrook
