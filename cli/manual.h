#ifndef CHECKROOK_CLI_MANUAL_H_
#define CHECKROOK_CLI_MANUAL_H_

#include <string>

namespace checkrook {

// checkrook(1), in roff.
std::string ManualPage();

}  // namespace checkrook

#endif  // CHECKROOK_CLI_MANUAL_H_
