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

Option VariantFileOption();

// The varieties that --variant-file defines, which are known by name from then on.
absl::StatusOr<std::vector<const Variety*>> LoadVariantFiles(const Arguments& arguments);

// The variety that --variant names, or else the only one that --variant-file defines, or else null.
absl::StatusOr<const Variety*> ParseVarietyOptions(const Arguments& arguments);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_VARIETY_OPTIONS_H_
