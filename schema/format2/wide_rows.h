// The table `game_rows` of formats 1 to 3, which had a column for each part of a game.
#ifndef CHECKROOK_SCHEMA_FORMAT2_WIDE_ROWS_H_
#define CHECKROOK_SCHEMA_FORMAT2_WIDE_ROWS_H_

#include <cstdint>
#include <functional>

#include "schema/game_row.h"
#include "schema/sqlite.h"

namespace checkrook {

// Visits those of these games that are stored, with the id of each one's variety in place of the
// row's pointer. A row's views last only for its visit.
absl::Status ForEachWideRow(
    Connection& connection, IdRange ids,
    const std::function<absl::Status(const GameRow& row, int64_t variety)>& visit);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_FORMAT2_WIDE_ROWS_H_
