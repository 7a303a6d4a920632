// What to say of a command line that is wrong: what was probably meant, where that can be told.
#ifndef CHECKROOK_CLI_USAGE_ERRORS_H_
#define CHECKROOK_CLI_USAGE_ERRORS_H_

#include <span>
#include <string>
#include <string_view>

#include "base/status.h"
#include "cli/command.h"

namespace checkrook {

// The first of the words is no command.
absl::Status UnknownCommand(std::span<const std::string> words);

// `word` is as it was typed, with its dashes.
absl::Status UnknownOption(const Command& command, std::string_view word);

// `operand` is one too many. `words` are all that follow the command's name.
absl::Status UnexpectedOperand(const Command& command, const std::string& operand,
                               std::span<const std::string> words);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_USAGE_ERRORS_H_
