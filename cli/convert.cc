#include "cli/command.h"
#include "cli/console.h"
#include "cli/reading_options.h"
#include "corpus/file_reader.h"
#include "notation/json_writer.h"
#include "notation/pgn_writer.h"

namespace checkrook {
namespace {

class ConvertingSink : public GameSink {
 public:
  explicit ConvertingSink(bool as_json) : as_json_(as_json) {}

  void StartSource(std::string path) { path_ = std::move(path); }
  const std::string& path() const { return path_; }
  bool saw_fault() const { return saw_fault_; }

  void OnGame(const Game& game) override {
    saw_fault_ |= !game.faults.empty();
    if (as_json_) {
      PrintLine(GameJson(game, path_).Text());
      return;
    }
    Print(WritePgn(game));
    for (const Fault& fault : game.faults) OnFault(fault);
  }

  void OnFault(const Fault& fault) override {
    saw_fault_ = true;
    Say(Cat(path_, ':', fault.line, ": ", fault.kind, ": ", fault.message));
  }

 private:
  bool as_json_;
  std::string path_;
  bool saw_fault_ = false;
};

absl::Status ConvertFile(const std::string& path, const ReadOptions& options,
                         ConvertingSink& sink) {
  ASSIGN_OR_RETURN(FileReader reader, FileReader::Open(path, options));
  while (true) {
    ASSIGN_OR_RETURN(const std::optional<Chunk> chunk, reader.Next());
    if (!chunk) return absl::OkStatus();
    sink.StartSource(SourcePath(path, chunk->source->member));
    RETURN_IF_ERROR(ReadChunk(*chunk, sink));
  }
}

absl::StatusOr<ExitCode> RunConvert(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const ReadOptions options, ParseReadingOptions(arguments));
  ConvertingSink sink(arguments.Value("format") == "jsonl");
  ExitCode code = kExitDone;
  for (const std::string& path : arguments.operands) {
    const absl::Status status = ConvertFile(path, options, sink);
    if (status.ok()) continue;
    Warn(MessageOf(Within(path, status)));
    if (code != kExitError) code = absl::IsNotFound(status) ? kExitError : kExitUnreadSource;
  }
  return code == kExitDone && arguments.Has("strict") && sink.saw_fault() ? kExitUnreadSource
                                                                          : code;
}

const CommandRegistration kConvertCommand([] {
  return Command{.name = "convert",
                 .summary = "Turn notation text into PGN or JSON, with no database",
                 .operand = "FILE",
                 .least_operands = 1,
                 .most_operands = kManyOperands,
                 .options = Joined({{{"format", "FORMAT", "What to write", {"pgn", "jsonl"}},
                                     {"strict", "", "Exit with 3 if any game has a fault"}},
                                    ReadingOptions()}),
                 .examples =
                     "checkrook convert old-book.txt > games.pgn\n"
                     "echo '1 Pe4, Pe5; 2 Pf4, P × P' | checkrook convert -",
                 .run = RunConvert};
});

}  // namespace
}  // namespace checkrook
