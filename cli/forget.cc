#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.h"
#include "cli/console.h"
#include "cli/write_options.h"
#include "query/library.h"

namespace checkrook {
namespace {

// NotFound only if no database has the paths.
absl::Status ForgetInEach(const std::vector<std::string>& databases,
                          const std::vector<std::string>& paths, WriteOptions options,
                          Forgotten& all) {
  absl::Status missing;
  bool found = false;
  for (const std::string& database : databases) {
    options.database = database;
    const absl::StatusOr<Forgotten> some = Forget(paths, options);
    if (absl::IsNotFound(some.status())) {
      missing = some.status();
      continue;
    }
    RETURN_IF_ERROR(some.status());
    all.files += some->files;
    all.games += some->games;
    if (!std::exchange(found, true))
      std::ranges::copy(some->still_under_a_root, std::back_inserter(all.still_under_a_root));
  }
  return found ? absl::OkStatus() : missing;
}

absl::StatusOr<ExitCode> RunForget(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const WriteOptions options, StartWriting(arguments));
  ASSIGN_OR_RETURN(const std::vector<std::string> databases, DatabasesAt(options.database));
  Forgotten all;
  absl::Status status;
  if (databases.size() == 1) {
    status = ForgetInEach(databases, arguments.operands, options, all);
  } else {
    // A database refuses all the paths if it lacks one, and a file is in only one of the shards.
    for (const std::string& path : arguments.operands) {
      if (status.ok()) status = ForgetInEach(databases, {path}, options, all);
    }
  }
  if (!arguments.Has("quiet") && (status.ok() || all.files > 0))
    Say(Cat("Forgot ", Counted(all.files, "file"), " with ", Counted(all.games, "game"), '.'));
  for (const std::string& path : all.still_under_a_root) {
    Warn(Cat(path,
             " is in an indexed folder, so the next run will read it again; "
             "`checkrook index --exclude NAME` keeps it out"));
  }
  if (!status.ok()) return ExitForWriteError(status);
  return kExitDone;
}

const CommandRegistration kForgetCommand([] {
  return Command{.name = "forget",
                 .summary = "Remove folders or files from the database; the files themselves stay",
                 .operand = "PATH",
                 .least_operands = 1,
                 .most_operands = kManyOperands,
                 .options = WriterOptions(),
                 .examples = "checkrook forget /mnt/old-disk",
                 .run = RunForget};
});

}  // namespace
}  // namespace checkrook
