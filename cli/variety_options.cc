#include "cli/variety_options.h"

#include "base/file.h"

namespace checkrook {

Option VariantFileOption() {
  return {.name = "variant-file",
          .value = "FILE",
          .help = "Define varieties of chess from this file; see `checkrook varieties`",
          .repeatable = true};
}

std::vector<Option> VarietyOptions(std::string_view help) {
  return {{"variant", "NAME", help}, VariantFileOption()};
}

absl::StatusOr<std::vector<const Variety*>> LoadVariantFiles(const Arguments& arguments) {
  std::vector<const Variety*> loaded;
  for (const std::string& path : arguments.All("variant-file")) {
    ASSIGN_OR_RETURN(const std::string text, ReadFile(path));
    ASSIGN_OR_RETURN(const std::vector<const Variety*> defined, LoadVarieties(path, text));
    loaded.insert(loaded.end(), defined.begin(), defined.end());
  }
  return loaded;
}

absl::StatusOr<const Variety*> ParseVarietyOptions(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const std::vector<const Variety*> loaded, LoadVariantFiles(arguments));
  if (arguments.Has("variant")) return FindVariety(arguments.Value("variant"));
  return loaded.size() == 1 ? loaded.front() : nullptr;
}

}  // namespace checkrook
