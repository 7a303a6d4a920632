#include "cli/database_options.h"

#include <cstdlib>

#include "base/task_pool.h"

namespace checkrook {

Option DatabaseOption() {
  return {"db", "FILE",
          "The database, or a folder of shards (default: $CHECKROOK_DB, else checkrook.db)"};
}

std::string DatabasePath(const Arguments& arguments) {
  if (!arguments.Value("db").empty()) return arguments.Value("db");
  const char* named = std::getenv("CHECKROOK_DB");
  return named != nullptr && *named != '\0' ? named : "checkrook.db";
}

Option ThreadsOption() {
  return {"threads", "N", "Use this many threads (default: one for each processor)"};
}

absl::StatusOr<int> ThreadCount(const Arguments& arguments) {
  constexpr int kMostThreads = 1024;
  ASSIGN_OR_RETURN(const int64_t threads,
                   arguments.Number("threads", AvailableThreads(), 1, kMostThreads));
  return static_cast<int>(threads);
}

}  // namespace checkrook
