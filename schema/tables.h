// The database's format: its tables and views, and the steps from each version to the next.
#ifndef CHECKROOK_SCHEMA_TABLES_H_
#define CHECKROOK_SCHEMA_TABLES_H_

#include <cstdint>
#include <span>
#include <string_view>

#include "schema/sqlite.h"

namespace checkrook {

inline constexpr int32_t kApplicationId = 0x43686B52;  // "ChkR".
inline constexpr int kFormatVersion = 4;

// Step N takes a database from format N to N + 1; step 0 makes the tables. A released step never
// changes: a new format adds one, and a database of the old format to tests/data/formats.
using Migration = absl::Status (*)(Connection& connection);
std::span<const Migration> Migrations();

// Takes the steps that the database has not taken, in one transaction.
absl::Status Migrate(Connection& connection, std::span<const Migration> steps = Migrations());

// The `settings` table: facts about the whole database. One that is absent is 0.
absl::StatusOr<int64_t> Setting(Connection& connection, std::string_view name);
absl::Status SetSetting(Connection& connection, std::string_view name, int64_t value);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_TABLES_H_
