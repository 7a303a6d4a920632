#ifndef CHECKROOK_SCHEMA_GAME_WRITER_H_
#define CHECKROOK_SCHEMA_GAME_WRITER_H_

#include <map>
#include <string_view>

#include "absl/container/flat_hash_map.h"
#include "schema/game_row.h"
#include "schema/id_range.h"
#include "schema/sqlite.h"

namespace checkrook {

// Writes `game_rows` with their `names`, `varieties` and `prose`. It remembers what it has written,
// so it must not outlive a transaction that is rolled back, or a call of DropUnusedNames.
class GameWriter {
 public:
  // Names are shared through a cache of about `cache_bytes`. Past that a name may be stored twice,
  // which costs room but changes no answer.
  GameWriter(Connection& connection, size_t cache_bytes)
      : connection_(connection), cache_bytes_(cache_bytes) {}

  // Gives the games the next ids. There must be at least one.
  absl::StatusOr<IdRange> Insert(const RowBatch& batch);

 private:
  absl::Status Start();
  void Remember(std::string_view name, NameId id);
  absl::StatusOr<NameId> StoreName(std::string_view name);
  absl::StatusOr<int64_t> StoreVariety(const Variety& variety);

  Connection& connection_;
  size_t cache_bytes_;
  GameId last_id_ = -1;  // Until Start.
  absl::flat_hash_map<std::string_view, NameId, std::hash<std::string_view>> name_ids_;
  Arena name_texts_;
  size_t cached_bytes_ = 0;
};

// Deletes games with their prose.
absl::Status DeleteGames(Connection& connection, IdRange ids);

// Deletes the names that no game uses, if enough have been added to make that worth a pass.
absl::Status DropUnusedNames(Connection& connection);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_GAME_WRITER_H_
