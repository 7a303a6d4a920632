#ifndef CHECKROOK_RULES_DEFINITION_DRAFT_H_
#define CHECKROOK_RULES_DEFINITION_DRAFT_H_

#include <memory>
#include <string_view>

#include "rules/definition/zones.h"
#include "rules/table/rules.h"
#include "rules/variety.h"

namespace checkrook {

// A variety that is being defined.
struct VarietyDraft {
  VarietyFacts facts;
  std::shared_ptr<TableRules> rules = std::make_shared<TableRules>();
  ZoneReader zones{0, 0};
  size_t gaits = 0;

  // For the setting in hand.
  std::string_view subject;
  std::string_view value;
  Kind kind = kNoKind;  // If the subject is a man.

  KindOfMan& man() { return facts.men[kind - 1U]; }
};

}  // namespace checkrook

#endif  // CHECKROOK_RULES_DEFINITION_DRAFT_H_
