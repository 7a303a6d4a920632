#include "cli/command.h"
#include "cli/completions.h"
#include "cli/console.h"
#include "cli/manual.h"

namespace checkrook {
namespace {

absl::StatusOr<ExitCode> RunGenerate(const Arguments& arguments) {
  const std::string& kind = arguments.operands.front();
  if (kind != "man" && kind != "bash" && kind != "zsh")
    return BadInput("generate takes one of man, bash, zsh, not \"", kind, '"');
  Print(kind == "man" ? ManualPage() : kind == "bash" ? BashCompletions() : ZshCompletions());
  return kExitDone;
}

const CommandRegistration kGenerateCommand([] {
  return Command{.name = "generate",
                 .summary = "Print the manual page (man), or completions for a shell (bash, zsh)",
                 .operand = "KIND",
                 .least_operands = 1,
                 .most_operands = 1,
                 .examples =
                     "checkrook generate man | man -l -\n"
                     "source <(checkrook generate bash)",
                 .run = RunGenerate};
});

}  // namespace
}  // namespace checkrook
