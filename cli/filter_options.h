// The filters that `query` and `tree` share.
#ifndef CHECKROOK_CLI_FILTER_OPTIONS_H_
#define CHECKROOK_CLI_FILTER_OPTIONS_H_

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "query/query.h"

namespace checkrook {

// --fen, --after and --notation.
std::vector<Option> PositionOptions();
std::vector<Option> GameFilterOptions();

// Call with the database open, since --variant may name a variety that is stored in it.
absl::StatusOr<Query> ParseSharedFilters(const Arguments& arguments);

// Nothing if the option was not given; empty if it was given so.
std::optional<std::string> Given(const Arguments& arguments, std::string_view name);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_FILTER_OPTIONS_H_
