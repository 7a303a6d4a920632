// A GameRow as it is stored: two records, in the tables of packs.h.
//
// Its moves are all that a replay reads:
//   varint   16 times the variety's id, 4 times the status, 2 with a FEN, and 1 with notes
//   string   the FEN, and the notes, each if it has one
//   bytes    the tree
//
// Its heading is all that the views read. It is a JSON array of numbers, with 0 for none: the day,
// the name of each TagColumn, the first line, the lines after that, the plies, the checks, the
// status and the variety's id. If the game has a FEN, marks or more values, all three follow, each
// null if it has none. A tab stands before more values.
#ifndef CHECKROOK_SCHEMA_GAME_RECORDS_H_
#define CHECKROOK_SCHEMA_GAME_RECORDS_H_

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "schema/game_row.h"
#include "schema/packs.h"

namespace checkrook {

// A row's references to other tables, which a RowBatch does not yet know.
struct StoredIds {
  GameId game = 0;
  int64_t variety = 0;
  std::array<NameId, kNameColumns> names{};
};

// As Packs, for both tables.
class GameRecords {
 public:
  void Add(const GameRow& row, const StoredIds& ids);
  absl::Status Store(Connection& connection);

 private:
  Packs moves_{PackTable::kMoves};
  Packs headings_{PackTable::kHeadings};
  std::string record_;
};

// Sets the status, start, moves and notes, and gives the variety's id. False if it is damaged.
bool TakeMovesRecord(std::string_view record, GameRow& row, uint64_t& variety);
// Sets the day, names, more values, lines, plies and status. Likewise.
bool TakeHeading(std::string_view record, GameRow& row);

// Visits the headings of those of these games that are stored.
absl::Status ForEachStoredHeading(Connection& connection, IdRange ids,
                                  const std::function<void(const GameRow&)>& visit);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_GAME_RECORDS_H_
