// The layout of a variety file, which docs/variety-files.md describes: sections headed "[name]",
// each a list of settings "key = value" or "key subject = value". Databases store this text, so
// whatever a release accepts must keep its meaning in every later one.
#ifndef CHECKROOK_RULES_DEFINITION_FILE_H_
#define CHECKROOK_RULES_DEFINITION_FILE_H_

#include <string>
#include <string_view>
#include <vector>

#include "base/status.h"

namespace checkrook {

struct VarietySetting {
  std::string key;
  std::string subject;
  std::string value;
  int line = 0;
  std::string heir_of;  // The variety that it is inherited from; `line` is then the heir's heading.
};

// One variety, with what it inherits.
struct VarietySection {
  std::string name;
  int line = 0;
  std::vector<VarietySetting> settings;  // At most one for each key and subject.
  // Its own lines after those of its ancestors in the file, without comments or spare spaces.
  std::string text;

  // Null if there is none.
  const VarietySetting* Find(std::string_view key, std::string_view subject = "") const;
};

// A parent is an earlier section, or one of `built_in`. An error reads "LINE: reason".
absl::StatusOr<std::vector<VarietySection>> ParseVarietyFile(
    std::string_view text, const std::vector<VarietySection>& built_in);

// "LINE: reason", naming the setting.
absl::Status AtSetting(const VarietySetting& setting, const absl::Status& status);

// A variety's name as names are compared: "Grand Chess" is "grand".
std::string PlainName(std::string_view name);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_DEFINITION_FILE_H_
