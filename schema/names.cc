#include "schema/names.h"

#include <xxhash.h>

#include <algorithm>

#include "schema/bulk_insert.h"
#include "schema/game_records.h"
#include "schema/tables.h"

namespace checkrook {
namespace {

constexpr size_t kCacheBytesPerName = 56;
constexpr NameId kLargestNameId = NameId{1} << 33;
constexpr size_t kNamesFetchedAhead = 24;
constexpr std::string_view kNamesKeptSetting = "names_kept";

}  // namespace

NameHash NameHash::Of(std::string_view text) {
  const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
  return {hash.low64, hash.high64};
}

NameWriter::NameWriter(Connection& connection, size_t cache_bytes)
    : connection_(connection), most_cached_(cache_bytes / kCacheBytesPerName) {}

absl::Status NameWriter::Start() {
  ASSIGN_OR_RETURN(last_id_, connection_.Int("SELECT max(id) FROM names"));
  if (last_id_ < 0 || last_id_ > kLargestNameId) return Damaged("the values of tags");
  Statement& rows = connection_.Query("SELECT id, text FROM names");
  while (ids_.size() < most_cached_ / 2 && rows.Next())
    ids_.emplace(NameHash::Of(rows.Bytes(1)), rows.Int(0));
  return rows.Finish();
}

absl::StatusOr<std::vector<NameId>> NameWriter::Store(std::span<const HashedName> names) {
  if (last_id_ < 0) RETURN_IF_ERROR(Start());
  if (ids_.size() > most_cached_) ids_.clear();
  std::vector<NameId> ids = {0};
  ids.reserve(names.size() + 1);
  std::vector<std::string_view> added;
  for (size_t i = 0; i < names.size(); ++i) {
    ids_.prefetch(names[std::min(i + kNamesFetchedAhead, names.size() - 1)].hash);
    const auto [known, is_new] = ids_.try_emplace(names[i].hash, last_id_ + 1);
    if (is_new) added.push_back(names[i].text);
    last_id_ += is_new ? 1 : 0;
    ids.push_back(known->second);
  }
  // SQLite gives each the id after the last, which spares it a search.
  RETURN_IF_ERROR(InsertRows<std::string_view>(
      connection_, "names", "NULL,?", added,
      [](Statement& insert, std::string_view name) { insert.And(name); }));
  return ids;
}

absl::Status DropUnusedNames(Connection& connection) {
  ASSIGN_OR_RETURN(const int64_t kept, Setting(connection, kNamesKeptSetting));
  ASSIGN_OR_RETURN(const int64_t count, connection.Int("SELECT count(*) FROM names"));
  if (count <= kept + kept / 4) return absl::OkStatus();
  ASSIGN_OR_RETURN(const int64_t last, connection.Int("SELECT max(id) FROM names"));
  if (last < count || last > kLargestNameId) return Damaged("the values of tags");
  std::vector<bool> used(static_cast<size_t>(last) + 1);
  RETURN_IF_ERROR(ForEachStoredHeading(connection, kEveryGame, [&](const GameRow& row) {
    for (const NameId name : row.names)
      used[static_cast<size_t>(std::clamp<int64_t>(name, 0, last))] = true;
  }));
  for (size_t first = 1, end = 1; first < used.size(); first = end + 1) {
    for (end = first; end < used.size() && !used[end];) ++end;
    if (end > first)
      RETURN_IF_ERROR(connection.Run("DELETE FROM names WHERE id >= ? AND id < ?",
                                     static_cast<int64_t>(first), static_cast<int64_t>(end)));
  }
  return SetSetting(connection, kNamesKeptSetting, std::count(used.begin() + 1, used.end(), true));
}

}  // namespace checkrook
