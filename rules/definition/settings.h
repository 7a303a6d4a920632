#ifndef CHECKROOK_RULES_DEFINITION_SETTINGS_H_
#define CHECKROOK_RULES_DEFINITION_SETTINGS_H_

#include "base/status.h"
#include "rules/definition/file.h"
#include "rules/variety.h"

namespace checkrook {

// What a section's settings mean. Its arrays are left unchecked, since that needs the move tables.
// An error reads "LINE: reason".
absl::StatusOr<VarietyFacts> InterpretSettings(const VarietySection& section);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_DEFINITION_SETTINGS_H_
