#include "base/text.h"
#include "cli/console.h"
#include "cli/write_options.h"
#include "query/library.h"

namespace checkrook {
namespace {

absl::StatusOr<ExitCode> RunForget(const Arguments& arguments) {
  ASSIGN_OR_RETURN(WriteOptions options, StartWriting(arguments));
  ASSIGN_OR_RETURN(const std::vector<std::string> databases, DatabasesAt(options.database));
  absl::StatusOr<Forgotten> all;
  for (const std::string& database : databases) {
    options.database = database;
    const absl::StatusOr<Forgotten> some = Forget(arguments.operands, options);
    // A file is in only one of the shards.
    if (!some.ok() && !absl::IsNotFound(some.status())) return ExitForWriteError(some.status());
    if (!all.ok()) {
      all = some;
    } else if (some.ok()) {
      all->files += some->files;
      all->games += some->games;
    }
  }
  RETURN_IF_ERROR(all.status());
  if (!arguments.Has("quiet"))
    Say(Cat("Forgot ", Counted(all->files, "file"), " with ", Counted(all->games, "game"), '.'));
  for (const std::string& path : all->still_under_a_root)
    Warn(Cat(path, " is still under a root; `checkrook index --exclude` keeps it out"));
  return kExitDone;
}

const CommandRegistration kForgetCommand([] {
  return Command{
      .name = "forget",
      .summary = "Remove roots, folders or files from the database; the files themselves stay",
      .operand = "PATH",
      .least_operands = 1,
      .most_operands = kManyOperands,
      .options = WriterOptions(),
      .examples = "checkrook forget /mnt/old-disk",
      .run = RunForget};
});

}  // namespace
}  // namespace checkrook
