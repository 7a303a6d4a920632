// The table `names`: the values of tags, each stored once and shared by the games that have it.
#ifndef CHECKROOK_SCHEMA_NAMES_H_
#define CHECKROOK_SCHEMA_NAMES_H_

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "schema/sqlite.h"

namespace checkrook {

using NameId = int64_t;  // A row of `names`; 0 for none.

// 128 bits of hash, which stand for a name's text so that a look-up touches one place in memory.
struct NameHash {
  uint64_t low;
  uint64_t high;

  static NameHash Of(std::string_view text);
  bool operator==(const NameHash&) const = default;

  struct Hasher {
    size_t operator()(const NameHash& hash) const { return hash.low; }
  };
};
using NameIds = absl::flat_hash_map<NameHash, NameId, NameHash::Hasher>;

struct HashedName {
  std::string_view text;
  NameHash hash;
};

// It remembers what it has written, so it must not outlive a transaction that is rolled back, or a
// call of DropUnusedNames.
class NameWriter {
 public:
  // Names are shared through a cache of about `cache_bytes`. Past that a name may be stored twice,
  // which costs room but changes no answer.
  NameWriter(Connection& connection, size_t cache_bytes);

  // Stores those that are new. Returns 0, and then the id of each.
  absl::StatusOr<std::vector<NameId>> Store(std::span<const HashedName> names);

 private:
  absl::Status Start();

  Connection& connection_;
  const size_t most_cached_;
  NameId last_id_ = -1;  // Until Start.
  NameIds ids_;
};

// Deletes the names that no game uses, if enough have been added to make that worth a pass.
absl::Status DropUnusedNames(Connection& connection);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_NAMES_H_
