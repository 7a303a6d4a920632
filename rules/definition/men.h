// The settings of a variety file that concern its men. Each applies the draft's setting in hand.
#ifndef CHECKROOK_RULES_DEFINITION_MEN_H_
#define CHECKROOK_RULES_DEFINITION_MEN_H_

#include <string>
#include <string_view>

#include "base/status.h"
#include "rules/definition/draft.h"
#include "rules/definition/file.h"

namespace checkrook {

absl::StatusOr<Kind> KindOfLetter(const VarietyDraft& draft, std::string_view letter);

absl::Status AddMan(VarietyDraft& draft);
absl::Status SetKinds(const VarietyDraft& draft, KindSet& set);
absl::Status SetPromotions(VarietyDraft& draft);
// Of the subject, or of every man.
absl::Status SetZone(VarietyDraft& draft, Zone ManRules::*field);
absl::Status SetLetters(const VarietyDraft& draft, char& first, std::string& others);
absl::Status AddFenLetters(VarietyDraft& draft);
absl::Status SetGlyphs(VarietyDraft& draft);

// Fills in what follows from all the settings, for the man `draft.kind`.
absl::Status CompleteMan(const VarietySection& section, VarietyDraft& draft);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_DEFINITION_MEN_H_
