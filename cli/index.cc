#include <sys/stat.h>

#include "base/file.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/database_options.h"
#include "cli/progress_bar.h"
#include "cli/reading_options.h"
#include "cli/variety_options.h"
#include "cli/write_options.h"

namespace checkrook {
namespace {

absl::StatusOr<Shard> ParseShard(const Arguments& arguments) {
  constexpr int64_t kMostShards = 10'000;
  if (!arguments.Has("shard")) return Shard();
  const std::string text = arguments.Value("shard");
  const std::vector<std::string_view> parts = Split(text, '/');
  const Shard shard = {ParseInteger(parts.front()).value_or(0),
                       ParseInteger(parts.back()).value_or(0)};
  if (parts.size() == 2 && shard.index >= 1 && shard.index <= shard.count &&
      shard.count <= kMostShards)
    return shard;
  return BadInput("--shard takes I/N with I from 1 to N, as 2/8, not \"", text, '"');
}

absl::StatusOr<Targets> ParseTargets(const Arguments& arguments) {
  if (std::ranges::count(arguments.operands, "-") > 0)
    return BadInput(
        "standard input cannot be indexed, as hits cite files; save it, or use `checkrook convert "
        "-`");
  Targets targets{.paths = arguments.operands, .forget_settings = arguments.Has("reset-options")};
  ASSIGN_OR_RETURN(const std::vector<const Variety*> defined, LoadVariantFiles(arguments));
  ASSIGN_OR_RETURN(const ReadOptions options, ParseReadingOptions(arguments));
  targets.settings = SettingsOf(options, defined, arguments.All("exclude"));
  ASSIGN_OR_RETURN(targets.shard, ParseShard(arguments));
  return targets;
}

// A shard may be named by its folder.
absl::StatusOr<std::string> DatabaseToWrite(const std::string& path, Shard shard, bool dry_run) {
  if (!IsFolder(path) && !path.ends_with('/')) return path;
  if (shard.count == 0)
    return BadInput(path,
                    " is a folder; name a database file, or one of its shards with --shard I/N");
  if (!dry_run) mkdir(path.c_str(), 0777);  // A failure shows when the lock is taken.
  return Cat(path, path.ends_with('/') ? "" : "/", ShardFileName(shard));
}

// Lists what would be done, and gives its counts.
absl::StatusOr<Report> Preview(const Targets& targets, const std::string& database, bool lists) {
  ASSIGN_OR_RETURN(const Survey survey, PreviewRefresh(targets, database));
  const auto list = [lists, style = CurrentStyle()](std::string_view verb,
                                                    const std::string& path) {
    if (lists) PrintLine(Cat(verb, ' ', Printable(style.ShownPath(path))));
  };
  for (const FileJob& job : survey.plan.jobs)
    list(job.replaced == 0 ? "add    " : "change ", job.generation.path);
  for (const Renaming& renaming : survey.plan.renamed) list("rename ", renaming.new_path);
  for (const Generation& generation : survey.plan.removed) list("remove ", generation.path);
  return ReportOf(survey);
}

absl::StatusOr<Report> RefreshWithBar(const Targets& targets, WriteOptions options,
                                      bool shows_bar) {
  ProgressBar bar;
  if (shows_bar)
    options.control.on_progress = [&bar](const Progress& progress) { bar.Show(progress); };
  return Refresh(targets, options);
}

void PrintReportJson(const Report& report, bool dry_run, double seconds) {
  Json summary = Json::Object();
  for (const auto& [name, count] : report.Counts()) summary.Set(name, count);
  Json errors = Json::Array();
  for (const auto* list : {&report.bad_roots, &report.failures}) {
    for (const Failure& failure : *list)
      errors.Append(
          std::move(Json::Object().Set("path", failure.path).Set("message", failure.cause)));
  }
  PrintLine(summary.Set("errors", std::move(errors))
                .Set("interrupted", report.interrupted)
                .Set("dry_run", dry_run)
                .Set("seconds", seconds)
                .Set("serial_seconds", seconds - report.shared_seconds)
                .Text());
}

void SayReport(const Report& report, bool dry_run, double seconds) {
  std::string files;
  for (const auto& [name, count] : report.Counts()) {
    if (name == "games") break;
    if (count > 0) files += Cat(files.empty() ? "" : ", ", Grouped(count), ' ', name);
  }
  Say(Cat(dry_run ? "Dry run. " : "", "Files: ", files.empty() ? "none" : files, '.'));
  if (report.games > 0) {
    Say(Cat("Read ", Counted(report.games, "game"), " and ", Counted(report.positions, "position"),
            " from ", SizeInWords(report.bytes), " in ", TimeInWords(seconds), '.'));
  }
  if (report.faults > 0) {
    Say(Cat(Counted(report.faults, "fault"), " (", Counted(report.partial, "partial game"),
            "): `checkrook faults` lists them."));
  }
}

absl::StatusOr<ExitCode> RunIndex(const Arguments& arguments) {
  const bool dry_run = arguments.Has("dry-run");
  const bool talks = !arguments.Has("quiet") && !WantsJson(arguments);
  ASSIGN_OR_RETURN(const Targets targets, ParseTargets(arguments));
  ASSIGN_OR_RETURN(WriteOptions options, StartWriting(arguments));
  ASSIGN_OR_RETURN(options.database, DatabaseToWrite(options.database, targets.shard, dry_run));

  const auto start = std::chrono::steady_clock::now();
  const absl::StatusOr<Report> report =
      dry_run ? Preview(targets, options.database, talks)
              : RefreshWithBar(targets, options, !arguments.Has("quiet") && ErrorIsTerminal());
  if (!report.ok()) return ExitForWriteError(report.status());
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

  const OutputStyle style = CurrentStyle();
  for (const auto* list : {&report->bad_roots, &report->failures}) {
    for (const Failure& failure : *list)
      Warn(Cat(style.ShownPath(failure.path), ": ", failure.cause));
  }
  if (WantsJson(arguments)) PrintReportJson(*report, dry_run, seconds);
  if (talks && (report->bad_roots.empty() || report->Counts() != Report().Counts()))
    SayReport(*report, dry_run, seconds);
  if (report->interrupted) {
    Warn("interrupted; the next run goes on from here");
    return InterruptionCode();
  }
  if (!report->bad_roots.empty()) return kExitError;
  return !report->failures.empty() || (arguments.Has("strict") && report->faults > 0)
             ? kExitUnreadSource
             : kExitDone;
}

const CommandRegistration kIndexCommand([] {
  return Command{.name = "index",
                 .summary =
                     "Build or refresh the database from files and folders; with none, from those "
                     "that it knows",
                 .operand = "PATH",
                 .most_operands = kManyOperands,
                 .options = Joined(
                     {WriterOptions(),
                      ReadingOptions(),
                      {{"exclude", "GLOB", "Leave out the files and folders that match", {}, true},
                       {"reset-options", "",
                        "Drop the reading options and excludes that these roots remember"},
                       {"shard", "I/N", "Build only the Ith of N databases"},
                       {"dry-run", "", "List what would be read or removed, and write nothing"},
                       {"strict", "", "Exit with 3 if a game read in this run has a fault"},
                       {"format", "FORMAT", "The summary", {"text", "json", "jsonl"}}}}),
                 .examples =
                     "checkrook index ~/chess/books games.pgn.zst\n"
                     "checkrook index --quiet --wait 3600",
                 .run = RunIndex};
});

}  // namespace
}  // namespace checkrook
