#include "cli/variety_options.h"

namespace checkrook {

std::vector<Option> VarietyOptions(std::string_view help) { return {{"variant", "NAME", help}}; }

absl::StatusOr<const Variety*> ParseVarietyOptions(const Arguments& arguments) {
  if (!arguments.Has("variant")) return nullptr;
  return FindVariety(arguments.Value("variant"));
}

}  // namespace checkrook
