// The options that `index` and `convert` share.
#ifndef CHECKROOK_CLI_READING_OPTIONS_H_
#define CHECKROOK_CLI_READING_OPTIONS_H_

#include <vector>

#include "cli/command.h"
#include "corpus/reading.h"

namespace checkrook {

std::vector<Option> ReadingOptions();
absl::StatusOr<ReadOptions> ParseReadingOptions(const Arguments& arguments);

}  // namespace checkrook

#endif  // CHECKROOK_CLI_READING_OPTIONS_H_
