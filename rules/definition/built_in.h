#ifndef CHECKROOK_RULES_DEFINITION_BUILT_IN_H_
#define CHECKROOK_RULES_DEFINITION_BUILT_IN_H_

#include <string>
#include <string_view>

#include "rules/variety.h"

namespace checkrook {

// The variety file of the built-in varieties. Its first section is orthodox chess, which serves
// only as a parent. Databases store men by their numbers and users' varieties inherit from these,
// so a section's men, their order and its rules must never change.
std::string_view BuiltInDefinitions();

// A variety as a variety file writes it; for a built-in one, its own section alone. Empty for
// Chess960, which the format cannot express.
std::string DefinitionText(const Variety& variety);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_DEFINITION_BUILT_IN_H_
