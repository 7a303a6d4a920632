// Who played each game, packed so that a search by name need not read the games: the table
// `rosters`. A row is for the games from `first` to `last`, and has the Opponents of each, as it
// lies here. It stays until the last of those games is deleted.
#ifndef CHECKROOK_SCHEMA_ROSTERS_H_
#define CHECKROOK_SCHEMA_ROSTERS_H_

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "schema/id_range.h"
#include "schema/names.h"
#include "schema/sqlite.h"

namespace checkrook {

// Rows of `names`; 0 for none.
struct Opponents {
  uint32_t white = 0;
  uint32_t black = 0;
};
static_assert(sizeof(Opponents) == 8);

absl::Status AddRoster(Connection& connection, GameId first, std::span<const Opponents> pairings);
// Call once these games are deleted.
absl::Status DeleteRosters(Connection& connection, IdRange ids);

// In order. The games may be unpublished or deleted.
absl::Status ForEachRoster(
    Connection& connection,
    const std::function<void(GameId first, std::span<const Opponents>)>& visit);
// Visits each name that a roster has, and the others too if that is quicker. Returns one more than
// the largest id that it can be given.
absl::StatusOr<size_t> ForEachPlayerName(
    Connection& connection, const std::function<void(NameId, std::string_view)>& visit);

absl::Status VerifyRosters(Connection& connection);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_ROSTERS_H_
