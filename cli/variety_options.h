// The options that name a variety, for every command that takes one.
#ifndef CHECKROOK_CLI_VARIETY_OPTIONS_H_
#define CHECKROOK_CLI_VARIETY_OPTIONS_H_

#include <string_view>
#include <vector>

#include "cli/command.h"
#include "rules/variety.h"

namespace checkrook {

// `help` says what --variant does in this command.
std::vector<Option> VarietyOptions(std::string_view help);

// Null if the user named none.
absl::StatusOr<const Variety*> ParseVarietyOptions(const Arguments& arguments);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_VARIETY_OPTIONS_H_
