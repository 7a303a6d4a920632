// Shell scripts that complete the commands, their options, and the values that can be listed.
#ifndef CHECKROOK_CLI_COMPLETIONS_H_
#define CHECKROOK_CLI_COMPLETIONS_H_

#include <string>

namespace checkrook {

std::string BashCompletions();
std::string ZshCompletions();

}  // namespace checkrook

#endif  // CHECKROOK_CLI_COMPLETIONS_H_
