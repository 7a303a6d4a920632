#ifndef CHECKROOK_CLI_HELP_H_
#define CHECKROOK_CLI_HELP_H_

#include <string>

#include "cli/command.h"

namespace checkrook {

// The release, and the versions of the formats that it reads and writes.
std::string VersionText();
std::string ProgramHelp();
std::string CommandHelp(const Command& command);

// "checkrook convert [OPTION...] FILE...".
std::string Usage(const Command& command);
// "--fen FEN".
std::string Synopsis(const Option& option);
// The option's help, with its choices if it has any.
std::string Description(const Option& option);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_HELP_H_
