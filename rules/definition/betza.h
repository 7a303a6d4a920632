#ifndef CHECKROOK_RULES_DEFINITION_BETZA_H_
#define CHECKROOK_RULES_DEFINITION_BETZA_H_

#include <string_view>
#include <vector>

#include "base/status.h"
#include "rules/table/rules.h"

namespace checkrook {

// Reads Ralph Betza's notation for the moves of a man, as "mRcpR". docs/variety-files.md lists the
// letters.
absl::StatusOr<std::vector<Gait>> ParseBetza(std::string_view text);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_DEFINITION_BETZA_H_
