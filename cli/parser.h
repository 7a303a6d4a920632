#ifndef CHECKROOK_CLI_PARSER_H_
#define CHECKROOK_CLI_PARSER_H_

#include <string>
#include <vector>

#include "base/status.h"
#include "cli/command.h"

namespace checkrook {

// Parses the words after the command's name. "--help" yields the option "help" and nothing else.
absl::StatusOr<Arguments> ParseArguments(const Command& command, std::vector<std::string> words);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_PARSER_H_
