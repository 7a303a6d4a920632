#include "schema/game_reader.h"

namespace checkrook {
namespace {

// Stepping over this many rows costs about as much as seeking anew.
constexpr GameId kRowsWorthASeek = 12;

enum RowColumn : uint8_t {
  kIdColumn,
  kVarietyColumn,
  kStatusColumn,
  kStartColumn,
  kMovesColumn,
  kNotesColumn,
  kDayColumn,
  kFirstLineColumn,
  kLinesColumn,
  kMoreValuesColumn,
  kFirstNameColumn,
};

// Runs `SELECT id` with further columns, and stops at each of the ids.
template <class Visit>
absl::Status StepThrough(Connection& connection, std::string_view columns,
                         std::span<const GameId> ids, Visit visit) {
  if (ids.empty()) return absl::OkStatus();
  Statement& rows =
      connection.Query(Cat("SELECT id, ", columns, " FROM game_rows WHERE id >= ?"), ids.front());
  GameId at = ids.front() - 1;
  for (const GameId id : ids) {
    if (id > at + kRowsWorthASeek) rows.With(id);
    while (at < id && rows.Next()) at = rows.Int(kIdColumn);
    if (absl::Status status = at == id ? visit(id, rows) : Damaged("a game is missing");
        !status.ok()) {
      RETURN_IF_ERROR(rows.Finish());
      return status;
    }
  }
  return rows.Finish();
}

std::string ColumnsOf(RowParts parts) {
  std::string columns = "variety, status, start_fen, moves";
  if (!parts.tags) return columns + (parts.notes ? ", notes" : "");
  columns += Cat(parts.notes ? ", notes" : ", NULL", ", day, first_line, lines, more_values");
  for (const std::string_view name : kNameColumnsInSql) columns += Cat(", ", name);
  return columns;
}

void ReadTagColumns(const Statement& rows, GameRow& row) {
  row.day = static_cast<int>(rows.Int(kDayColumn));
  row.first_line = rows.Int(kFirstLineColumn);
  row.last_line = row.first_line + static_cast<int32_t>(rows.Int(kLinesColumn));
  row.more_values = rows.Bytes(kMoreValuesColumn);
  for (size_t i = 0; i < kNameColumns; ++i)
    row.names[i] = rows.Int(kFirstNameColumn + static_cast<int>(i));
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
  GameRow row;
  return StepThrough(connection_, ColumnsOf(parts), ids, [&](GameId id, const Statement& rows) {
    const int64_t variety = rows.Int(kVarietyColumn);
    if (variety < 0 || variety >= std::ssize(varieties_)) return Damaged("a game's variety");
    row.id = id;
    row.variety = varieties_[static_cast<size_t>(variety)];
    row.status = static_cast<GameStatus>(std::clamp<int64_t>(rows.Int(kStatusColumn), 0, 2));
    row.start_fen = rows.Bytes(kStartColumn);
    row.moves = rows.Bytes(kMovesColumn);
    if (parts.notes) row.notes = rows.Bytes(kNotesColumn);
    if (parts.tags) ReadTagColumns(rows, row);
    return visit(row);
  });
}

absl::Status GameReader::ForEachHeading(std::span<const GameId> ids,
                                        std::span<const TagColumn> columns,
                                        const std::function<absl::Status(const GameRow&)>& visit) {
  std::string wanted = "day";
  for (const TagColumn column : columns)
    wanted += Cat(", ", kNameColumnsInSql[column], column == kMoreNames ? ", more_values" : "");
  GameRow row;
  return StepThrough(connection_, wanted, ids, [&](GameId id, const Statement& rows) {
    int at = kIdColumn;
    row.id = id;
    row.day = static_cast<int>(rows.Int(++at));
    for (const TagColumn column : columns) {
      row.names[column] = rows.Int(++at);
      if (column == kMoreNames) row.more_values = rows.Bytes(++at);
    }
    return visit(row);
  });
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
