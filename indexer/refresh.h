// The commands that write a database.
#ifndef CHECKROOK_INDEXER_REFRESH_H_
#define CHECKROOK_INDEXER_REFRESH_H_

#include <chrono>
#include <string>
#include <vector>

#include "indexer/budget.h"
#include "indexer/pipeline.h"
#include "indexer/report.h"
#include "indexer/survey.h"

namespace checkrook {

struct WriteOptions {
  std::string database;
  int threads = 1;
  Budget budget = Budget::Of(Budget::kDefaultMebibytes);
  std::chrono::seconds wait{0};  // For the lock.
  RunControl control;
};

// Brings the database into step with the files, making it if need be. Whatever happens, even an
// error, it still answers with all that it held, and the next run goes on from the last commit.
// Unavailable if another run holds it.
absl::StatusOr<Report> Refresh(const Targets& targets, const WriteOptions& options);

// What Refresh would do with each file, short of reading it. Writes nothing.
absl::StatusOr<Survey> PreviewRefresh(const Targets& targets, const std::string& database);
// The counts that a survey alone can give.
Report ReportOf(const Survey& survey);

struct Forgotten {
  int64_t files = 0;
  int64_t games = 0;
  std::vector<std::string> still_under_a_root;  // The next refresh will find these again.
};

// Removes the roots and sources at or under these paths.
absl::StatusOr<Forgotten> Forget(const std::vector<std::string>& paths,
                                 const WriteOptions& options);

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_REFRESH_H_
