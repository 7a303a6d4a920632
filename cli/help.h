#ifndef CHECKROOK_CLI_HELP_H_
#define CHECKROOK_CLI_HELP_H_

#include <string>

#include "cli/command.h"

namespace checkrook {

std::string ProgramHelp();
std::string CommandHelp(const Command& command);

// "checkrook convert [OPTION...] FILE...".
std::string Usage(const Command& command);
// The option's help, with its choices if it has any.
std::string Description(const Option& option);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_HELP_H_
