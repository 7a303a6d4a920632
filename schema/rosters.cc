#include "schema/rosters.h"

#include <algorithm>
#include <cstring>

#include "schema/game_records.h"

namespace checkrook {
namespace {

// Stepping over this many names costs about as much as seeking anew.
constexpr int64_t kNamesWorthASeek = 12;
// Visiting a name costs about as much as reading the rosters of this many games.
constexpr int64_t kGamesWorthAName = 6;

}  // namespace

absl::Status AddRoster(Connection& connection, GameId first, std::span<const Opponents> pairings) {
  if (pairings.empty()) return absl::OkStatus();
  return connection.Run(
      "INSERT INTO rosters VALUES (?, ?, ?)", first, first + std::ssize(pairings) - 1,
      Blob{{reinterpret_cast<const char*>(pairings.data()), pairings.size_bytes()}});
}

absl::Status DeleteRosters(Connection& connection, IdRange ids) {
  return connection.Run(
      "DELETE FROM rosters WHERE first BETWEEN (SELECT coalesce(max(first), 0) FROM rosters WHERE "
      "first <= ?1) AND ?2 "
      "AND coalesce((SELECT p.first > rosters.last FROM move_packs p "
      "WHERE p.last >= rosters.first LIMIT 1), 1)",
      ids.first, ids.last);
}

absl::Status ForEachRoster(
    Connection& connection,
    const std::function<void(GameId first, std::span<const Opponents>)>& visit) {
  std::vector<Opponents> pairings;
  GameId next = 0;
  Statement& rows = connection.Query("SELECT first, last, pairings FROM rosters ORDER BY first");
  while (rows.Next()) {
    const IdRange ids = {rows.Int(0), rows.Int(1)};
    const std::string_view bytes = rows.Bytes(2);
    if (ids.first < next || ids.last < ids.first || ids.last > kLargestId ||
        std::ssize(bytes) != ids.size() * int64_t{sizeof(Opponents)}) {
      RETURN_IF_ERROR(rows.Finish());
      return Damaged("a list of players");
    }
    pairings.resize(static_cast<size_t>(ids.size()));
    std::memcpy(pairings.data(), bytes.data(), bytes.size());
    visit(ids.first, pairings);
    next = ids.last + 1;
  }
  return rows.Finish();
}

absl::StatusOr<size_t> ForEachPlayerName(
    Connection& connection, const std::function<void(NameId, std::string_view)>& visit) {
  ASSIGN_OR_RETURN(const int64_t last, connection.Int("SELECT max(id) FROM names"));
  if (last < 0 || last > INT32_MAX) return Damaged("the values of tags");
  ASSIGN_OR_RETURN(
      const int64_t games,
      connection.Int("SELECT (SELECT max(last) FROM move_packs) - min(last) FROM move_packs"));
  const bool visits_all = last * kGamesWorthAName < games;
  // A deleted game's name may be gone. The extra byte is for those.
  std::vector<uint8_t> is_used(static_cast<size_t>(last) + 2, visits_all ? 1 : 0);
  const auto mark = [marks = is_used.data(), end = is_used.size() - 1](
                        GameId /*first*/, std::span<const Opponents> pairings) {
    for (const Opponents pairing : pairings)
      marks[std::min<size_t>(pairing.white, end)] = marks[std::min<size_t>(pairing.black, end)] = 1;
  };
  if (!visits_all) RETURN_IF_ERROR(ForEachRoster(connection, mark));
  Statement& rows = connection.Query("SELECT id, text FROM names WHERE id >= ?", int64_t{1});
  for (NameId id = 1, at = 0; id <= last; ++id) {
    if (is_used[static_cast<size_t>(id)] == 0) continue;
    if (id > at + kNamesWorthASeek) rows.With(id);
    while (at < id) at = rows.Next() ? rows.Int(0) : last + 1;
    if (at == id) visit(id, rows.Bytes(1));
  }
  RETURN_IF_ERROR(rows.Finish());
  return is_used.size() - 1;
}

absl::Status VerifyRosters(Connection& connection) {
  int64_t agreeing = 0;
  absl::Status status;
  RETURN_IF_ERROR(ForEachRoster(connection, [&](GameId first, std::span<const Opponents> pairings) {
    const auto compare = [&](const GameRow& row) {
      const Opponents pairing = pairings[static_cast<size_t>(row.id - first)];
      if (pairing.white == row.names[kWhiteTag] && pairing.black == row.names[kBlackTag])
        ++agreeing;
    };
    status.Update(
        ForEachStoredHeading(connection, {first, first + std::ssize(pairings) - 1}, compare));
  }));
  RETURN_IF_ERROR(status);
  ASSIGN_OR_RETURN(const int64_t games,
                   connection.Int("SELECT sum(last - first + 1) FROM heading_packs"));
  return agreeing == games ? absl::OkStatus()
                           : Damaged("the lists of players disagree with the games");
}

}  // namespace checkrook
