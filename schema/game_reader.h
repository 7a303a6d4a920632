#ifndef CHECKROOK_SCHEMA_GAME_READER_H_
#define CHECKROOK_SCHEMA_GAME_READER_H_

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "schema/game_row.h"
#include "schema/sqlite.h"

namespace checkrook {

// Which parts of a row to fetch, besides its id, variety, status, start and moves.
struct RowParts {
  bool tags = false;  // With the day and the lines.
  bool notes = false;
};

// Reads the games, with their `names` and `varieties`, whether or not they are published.
class GameReader {
 public:
  explicit GameReader(Connection& connection) : connection_(connection) {}

  // The varieties that games of this database have, or had.
  absl::StatusOr<std::vector<const Variety*>> Varieties();
  // Those of its published games. `variety_uses` names one game of each variety in each batch.
  absl::StatusOr<std::vector<const Variety*>> SeenVarieties();

  // Visits the rows with these ids, which must ascend. A row's views last only for its visit,
  // which must fetch no other row.
  absl::Status ForEachRow(std::span<const GameId> ids, RowParts parts,
                          const std::function<absl::Status(const GameRow&)>& visit);

  // The same, for rows that have their tags and no moves.
  absl::Status ForEachHeading(std::span<const GameId> ids,
                              const std::function<absl::Status(const GameRow&)>& visit);

  // Empty for 0. The view lasts as long as this reader.
  absl::StatusOr<std::string_view> Name(NameId id);
  // Of a row fetched with its tags.
  absl::StatusOr<std::vector<Tag>> Tags(const GameRow& row);

  // All of a game but its faults.
  absl::StatusOr<DecodedGame> Load(GameId id);

 private:
  absl::Status LoadVarieties();

  Connection& connection_;
  std::vector<const Variety*> varieties_;  // By id; null for 0, and empty until loaded.
  absl::flat_hash_map<NameId, std::string_view> names_;
  Arena name_texts_;
};

// The row with its views moved into the arena.
GameRow KeepRow(const GameRow& row, Arena& arena);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_GAME_READER_H_
