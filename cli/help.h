#ifndef CHECKROOK_CLI_HELP_H_
#define CHECKROOK_CLI_HELP_H_

#include <string>
#include <string_view>

#include "cli/command.h"

namespace checkrook {

inline constexpr std::string_view kFirstStepsText =
    "To begin, read your books and PGN files into a database (checkrook.db, in the current "
    "folder), "
    "search it, and open a hit by the FILE:LINE with which it begins:";
inline constexpr std::string_view kFirstSteps =
    "checkrook index ~/chess\n"
    "checkrook query --after '1. P-K4 P-K4 2. P-KB4'\n"
    "checkrook show lasker.txt:1846";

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
