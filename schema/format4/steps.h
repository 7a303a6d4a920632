// The step from format 3 to format 4.
#ifndef CHECKROOK_SCHEMA_FORMAT4_STEPS_H_
#define CHECKROOK_SCHEMA_FORMAT4_STEPS_H_

#include "schema/sqlite.h"

namespace checkrook {

// The games move from a row each into packs.
absl::Status MigrateGamesToFormat4(Connection& connection);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_FORMAT4_STEPS_H_
