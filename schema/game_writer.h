#ifndef CHECKROOK_SCHEMA_GAME_WRITER_H_
#define CHECKROOK_SCHEMA_GAME_WRITER_H_

#include <map>
#include <span>
#include <vector>

#include "schema/game_records.h"
#include "schema/game_row.h"
#include "schema/id_range.h"
#include "schema/names.h"
#include "schema/rosters.h"
#include "schema/sqlite.h"

namespace checkrook {

using VarietyIds = std::map<const Variety*, int64_t>;

// A batch of games that have their ids, and lack only their records.
struct EnrolledGames {
  IdRange ids;
  RowBatch rows;
  std::vector<NameId> names;  // The stored id of each of the batch's.
  VarietyIds varieties;
};

// Those records, which any thread may make.
class PackedGames {
 public:
  explicit PackedGames(const EnrolledGames& games);

  absl::Status Store(Connection& connection);

 private:
  GameId first_;
  GameRecords records_;
  std::vector<Opponents> pairings_;
};

// Writes the `names`, `varieties`, `game_grades` and `prose` of games. It may last only as long as
// a NameWriter may.
class GameWriter {
 public:
  GameWriter(Connection& connection, size_t name_cache_bytes)
      : connection_(connection), names_(connection, name_cache_bytes) {}

  // Gives the games the next ids. There must be at least one. Their PackedGames must be stored in
  // the same transaction.
  absl::StatusOr<EnrolledGames> Enrol(RowBatch batch);

 private:
  absl::StatusOr<int64_t> StoreVariety(const Variety& variety);
  absl::StatusOr<VarietyIds> StoreVarieties(std::span<const GameRow> rows);

  Connection& connection_;
  NameWriter names_;
  GameId last_id_ = -1;  // Until it is loaded.
};

// Deletes games with their grades and prose.
absl::Status DeleteGames(Connection& connection, IdRange ids);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_GAME_WRITER_H_
