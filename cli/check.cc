#include "base/text.h"
#include "cli/console.h"
#include "cli/database_options.h"
#include "indexer/verify.h"
#include "query/library.h"

namespace checkrook {
namespace {

absl::StatusOr<std::vector<std::string>> DamageOf(const std::string& path, int threads) {
  absl::StatusOr<Snapshot> snapshot = Snapshot::Open(path);
  if (absl::IsDataLoss(snapshot.status()))
    return std::vector{std::string(DamageIn(snapshot.status()))};
  RETURN_IF_ERROR(snapshot.status());
  std::vector<std::string> complaints = Verify(*snapshot, threads);
  RETURN_IF_ERROR(snapshot->ConfirmUnchanged());
  return complaints;
}

absl::StatusOr<ExitCode> RunCheck(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const int threads, ThreadCount(arguments));
  ASSIGN_OR_RETURN(const std::vector<std::string> databases, DatabasesAt(DatabasePath(arguments)));
  bool sound = true;
  for (const std::string& path : databases) {
    ASSIGN_OR_RETURN(const std::vector<std::string> complaints, DamageOf(path, threads));
    for (const std::string& complaint : complaints)
      PrintLine(Printable(Cat(path, ": damaged: ", complaint)));
    if (complaints.empty() && !arguments.Has("quiet")) PrintLine(Printable(path) + ": ok");
    sound = sound && complaints.empty();
  }
  if (sound) {
    RETURN_IF_ERROR(Library::Open(DatabasePath(arguments)).status());  // Are all the shards there?
    return kExitDone;
  }
  Warn(
      "move a damaged database away, and build it again from its sources with `checkrook index "
      "PATH...`");
  return kExitNothing;
}

const CommandRegistration kCheckCommand([] {
  return Command{.name = "check",
                 .summary = "Check the database for damage",
                 .options = {DatabaseOption(),
                             ThreadsOption(),
                             {"quiet", "", "Say nothing unless there is damage"}},
                 .examples = "checkrook check --db library.db",
                 .run = RunCheck};
});

}  // namespace
}  // namespace checkrook
