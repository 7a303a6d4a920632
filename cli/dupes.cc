#include "base/text.h"
#include "cli/console.h"
#include "cli/database_options.h"
#include "cli/filter_options.h"
#include "cli/output.h"
#include "query/copies/comparison.h"
#include "query/show/locate.h"

namespace checkrook {
namespace {

absl::StatusOr<CopyCensus> TakeCensus(const Arguments& arguments, Library& library) {
  ASSIGN_OR_RETURN(const int threads, ThreadCount(arguments));
  if (arguments.operands.empty()) {
    ASSIGN_OR_RETURN(const Query query, ParseSharedFilters(arguments));
    return FindCopies(library, query.game, threads);
  }
  for (const Option& filter : GameFilterOptions()) {
    if (arguments.Has(filter.name))
      return BadInput("a GAME and --", filter.name, " both choose the groups; give one of them");
  }
  ASSIGN_OR_RETURN(const Located located, Locate(arguments.operands.front(), library));
  NameOtherGames(located);
  return FindCopiesOf(located.game, library, threads);
}

absl::Status KeepDifferingGroups(std::vector<CopyGroup>& groups) {
  std::vector<CopyGroup> differing;
  for (CopyGroup& group : groups) {
    ASSIGN_OR_RETURN(const std::vector<Copy> copies, CompareCopies(group));
    if (CopiesDiffer(copies)) differing.push_back(std::move(group));
  }
  groups = std::move(differing);
  return absl::OkStatus();
}

absl::Status PrintGroups(const std::vector<CopyGroup>& groups, const Arguments& arguments,
                         Quota quota) {
  const OutputStyle style = CurrentStyle();
  const bool json = WantsJson(arguments);
  for (const CopyGroup& group : groups) {
    if (!quota.Admit()) continue;
    ASSIGN_OR_RETURN(const std::vector<Copy> copies, CompareCopies(group));
    if (json) {
      PrintData(CopiesJson(copies) + '\n');
    } else {
      Print(Cat(&group == &groups.front() ? "" : "\n", CopiesText(copies, style)));
    }
  }
  quota.Finish();
  return absl::OkStatus();
}

std::string CensusSummary(const CopyCensus& census) {
  if (census.groups.empty()) return Cat("no copies found among ", Counted(census.games, "game"));
  int64_t further = 0;
  for (const CopyGroup& group : census.groups) further += std::ssize(group) - 1;
  return Cat(Counted(std::ssize(census.groups), "group"), ", with ", Grouped(further),
             further == 1 ? " copy" : " copies", " besides the first of each, among ",
             Counted(census.games, "game"));
}

absl::StatusOr<ExitCode> RunDupes(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const Quota quota, Quota::For(arguments));
  ASSIGN_OR_RETURN(Library library, Library::Open(DatabasePath(arguments)));
  ASSIGN_OR_RETURN(CopyCensus census, TakeCensus(arguments, library));
  if (arguments.Has("differing")) RETURN_IF_ERROR(KeepDifferingGroups(census.groups));
  if (!arguments.Has("count")) RETURN_IF_ERROR(PrintGroups(census.groups, arguments, quota));
  RETURN_IF_ERROR(library.ConfirmUnchanged());
  if (arguments.Has("count")) {
    PrintLine(std::to_string(census.groups.size()));
  } else if (arguments.operands.empty()) {
    Say(CensusSummary(census));
  } else if (census.groups.empty()) {
    Say(arguments.Has("differing") ? "no copy of this game differs from it"
                                   : "this game has no other copy");
  }
  return kExitDone;
}

const CommandRegistration kDupesCommand([] {
  return Command{
      .name = "dupes",
      .summary = "List the games that are printed more than once, and where the copies differ",
      .details =
          "With a GAME, named as for `checkrook show`, it lists only that game's copies. It "
          "changes nothing.",
      .operand = "GAME",
      .most_operands = 1,
      .options = Joined({{{"differing", "", "Only groups whose copies differ in their moves"},
                          {"count", "", "Print only the number of groups"},
                          Quota::LimitOption()},
                         GameFilterOptions(),
                         Headed("Results and database",
                                {ListFormatOption(), DatabaseOption(), ThreadsOption()})}),
      .examples =
          "checkrook dupes games.pgn:12\n"
          "checkrook dupes --differing --source lasker.txt",
      .run = RunDupes};
});

}  // namespace
}  // namespace checkrook
