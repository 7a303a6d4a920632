// The options of the commands that open a database.
#ifndef CHECKROOK_CLI_DATABASE_OPTIONS_H_
#define CHECKROOK_CLI_DATABASE_OPTIONS_H_

#include <string>

#include "cli/command.h"

namespace checkrook {

Option DatabaseOption();
// --db, else $CHECKROOK_DB, else checkrook.db.
std::string DatabasePath(const Arguments& arguments);

Option ThreadsOption();
absl::StatusOr<int> ThreadCount(const Arguments& arguments);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_DATABASE_OPTIONS_H_
