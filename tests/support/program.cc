#include "tests/support/program.h"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>

#include "base/file.h"
#include "tests/support/paths.h"

namespace checkrook {

std::string ProgramPath() { return CHECKROOK_BINARY; }

std::string ShellQuoted(std::string_view word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

Outcome RunShell(std::string_view line, std::string_view input) {
  const ScratchFolder streams;
  const std::string command =
      Cat("PATH=", ShellQuoted(std::filesystem::path(ProgramPath()).parent_path().string()),
          ":$PATH; (", line, "\n) <", ShellQuoted(streams.Write("in", input)), " >",
          ShellQuoted(streams.Path("out")), " 2>", ShellQuoted(streams.Path("err")));
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          ReadFile(streams.Path("out")).value(), ReadFile(streams.Path("err")).value()};
}

Outcome RunCheckrook(const std::vector<std::string>& arguments, std::string_view input) {
  std::string line = "checkrook";
  for (const std::string& argument : arguments) line += Cat(' ', ShellQuoted(argument));
  return RunShell(line, input);
}

}  // namespace checkrook
