// Running the real binary.
#ifndef CHECKROOK_TESTS_SUPPORT_PROGRAM_H_
#define CHECKROOK_TESTS_SUPPORT_PROGRAM_H_

#include <string>
#include <string_view>
#include <vector>

namespace checkrook {

struct Outcome {
  int exit_code = 0;  // 128 and the signal, if one ended it.
  std::string output;
  std::string errors;
};

std::string ProgramPath();

// Runs checkrook with these arguments and this standard input.
Outcome RunCheckrook(const std::vector<std::string>& arguments, std::string_view input = "");

// Runs a line of sh, with `checkrook` on its PATH.
Outcome RunShell(std::string_view line, std::string_view input = "");

std::string ShellQuoted(std::string_view word);

}  // namespace checkrook

#endif  // CHECKROOK_TESTS_SUPPORT_PROGRAM_H_
