#include "rules/definition/file.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {
namespace {

constexpr size_t kMaxNameBytes = 60;
constexpr size_t kMaxLineBytes = 4000;
constexpr size_t kMaxSections = 200;
constexpr size_t kMaxSettings = 1000;  // Of one variety, inherited ones included.

absl::StatusOr<VarietySection> ParseHeading(std::string_view line) {
  const std::string name = Squeezed(line.substr(1, line.size() - 2));
  const auto is_allowed = [](char c) { return IsAlphanumeric(c) || c == '-' || c == ' '; };
  if (!line.ends_with(']') || name.empty() || name.size() > kMaxNameBytes ||
      !IsAlphanumeric(name[0]) || !std::ranges::all_of(name, is_allowed)) {
    return BadInput("a heading should be a short name of letters, digits, spaces and hyphens, as ",
                    "[great-chess]; a parent is named by \"parent = chess\"");
  }
  return VarietySection{.name = name, .text = Cat('[', name, "]\n")};
}

absl::Status AddSetting(std::string_view line, int number, VarietySection& section) {
  const size_t equals = line.find('=');
  const std::vector<std::string_view> words = Words(line.substr(0, equals));
  if (equals == std::string_view::npos || words.empty() || words.size() > 2)
    return BadInput('"', Abridged(line, 40), "\" should be a setting, as \"size = 8x8\"");
  const VarietySetting setting{Lowered(words[0]), std::string(words.size() > 1 ? words[1] : ""),
                               Squeezed(line.substr(equals + 1)), number};
  const std::string left = Squeezed(Cat(setting.key, ' ', setting.subject));
  if (setting.value.empty()) return BadInput('"', left, "\" has no value");
  if (const VarietySetting* earlier = section.Find(setting.key, setting.subject))
    return BadInput('"', left, "\" was already set on line ", earlier->line);
  if (section.settings.size() == kMaxSettings)
    return BadInput("a variety may have at most ", kMaxSettings, " settings");
  section.settings.push_back(setting);
  section.text += Cat(left, " = ", setting.value, '\n');
  return absl::OkStatus();
}

absl::Status ParseVarietyLine(std::string_view line, int number,
                              std::vector<VarietySection>& sections) {
  if (line.size() > kMaxLineBytes) return BadInput("the line is over ", kMaxLineBytes, " bytes");
  if (const std::string squeezed = Squeezed(line); Printable(squeezed) != squeezed)
    return BadInput("the line is not UTF-8 text");
  if (line[0] != '[') {
    if (sections.empty()) return BadInput("a heading such as [great-chess] should come first");
    return AddSetting(line, number, sections.back());
  }
  if (sections.size() == kMaxSections)
    return BadInput("a file may define at most ", kMaxSections, " varieties");
  ASSIGN_OR_RETURN(VarietySection section, ParseHeading(line));
  section.line = number;
  sections.push_back(std::move(section));
  return absl::OkStatus();
}

bool IsNamed(const VarietySection& section, std::string_view name) {
  const VarietySetting* aliases = section.Find("aliases");
  const std::string names = Cat(section.name, ',', aliases != nullptr ? aliases->value : "");
  return std::ranges::any_of(Split(names, ','), [plain = PlainName(name)](std::string_view known) {
    return PlainName(known) == plain;
  });
}

// A setting takes the place of its parent's, so that an inherited man keeps its number.
absl::Status Inherit(const VarietySection& parent, VarietySection& heir) {
  std::vector<VarietySetting> own = std::move(heir.settings);
  heir.settings.clear();
  const bool has_start = std::ranges::any_of(own, [](const VarietySetting& setting) {
    return setting.key == "start" && setting.subject.empty();
  });
  for (VarietySetting setting : parent.settings) {
    if (setting.key == "aliases" || (setting.key == "start" && has_start)) continue;
    setting.line = heir.line;
    if (setting.heir_of.empty()) setting.heir_of = parent.name;
    heir.settings.push_back(std::move(setting));
  }
  for (VarietySetting& setting : own) {
    if (const VarietySetting* inherited = heir.Find(setting.key, setting.subject)) {
      heir.settings[static_cast<size_t>(inherited - heir.settings.data())] = std::move(setting);
    } else {
      heir.settings.push_back(std::move(setting));
    }
  }
  if (heir.settings.size() <= kMaxSettings) return absl::OkStatus();
  return BadInput("a variety may have at most ", kMaxSettings, " settings");
}

// "man Q = none" takes the man away, with all that is inherited about it.
void RemoveMen(VarietySection& section) {
  std::vector<std::string> removed;
  for (const VarietySetting& setting : section.settings) {
    if (setting.key == "man" && setting.value == "none") removed.push_back(setting.subject);
  }
  std::erase_if(section.settings, [&](const VarietySetting& setting) {
    return (setting.key == "man" || !setting.heir_of.empty()) && !setting.subject.empty() &&
           std::ranges::count(removed, setting.subject) > 0;
  });
}

absl::Status FindParent(const std::vector<VarietySection>& earlier,
                        const std::vector<VarietySection>& built_in, VarietySection& heir) {
  if (heir.Find("parent") == nullptr) return absl::OkStatus();
  const VarietySetting setting = *heir.Find("parent");
  const auto is_parent = [&](const VarietySection& section) {
    return IsNamed(section, setting.value);
  };
  if (const auto parent = std::ranges::find_if(earlier, is_parent); parent != earlier.end()) {
    heir.text = parent->text + heir.text;
    return AtSetting(setting, Inherit(*parent, heir));
  }
  if (const auto parent = std::ranges::find_if(built_in, is_parent); parent != built_in.end())
    return AtSetting(setting, Inherit(*parent, heir));
  std::string known;
  for (const VarietySection& section : built_in) known += Cat(section.name, ", ");
  return AtSetting(setting, BadInput('"', Abridged(setting.value, kMaxNameBytes),
                                     "\" should be one of ", known, "or a variety defined above"));
}

}  // namespace

const VarietySetting* VarietySection::Find(std::string_view key, std::string_view subject) const {
  const auto found = std::ranges::find_if(settings, [&](const VarietySetting& setting) {
    return setting.key == key && setting.subject == subject;
  });
  return found != settings.end() ? &*found : nullptr;
}

absl::StatusOr<std::vector<VarietySection>> ParseVarietyFile(
    std::string_view text, const std::vector<VarietySection>& built_in) {
  text = WithoutUtf8Mark(text);
  std::vector<VarietySection> written;
  int number = 0;
  const bool has_line_feeds = text.find('\n') != std::string_view::npos;
  for (std::string_view line : Split(text, has_line_feeds ? '\n' : '\r')) {
    ++number;
    line = Trim(line.substr(0, line.find('#')));
    if (!line.empty())
      RETURN_IF_ERROR(Within(Cat(number), ParseVarietyLine(line, number, written)));
  }
  if (written.empty()) return BadInput("1: the file defines no variety");
  std::vector<VarietySection> sections;
  for (VarietySection& section : written) {
    RETURN_IF_ERROR(FindParent(sections, built_in, section));
    RemoveMen(section);
    sections.push_back(std::move(section));
  }
  return sections;
}

absl::Status AtSetting(const VarietySetting& setting, const absl::Status& status) {
  if (status.ok()) return status;
  return Within(Cat(setting.line, ": ", Squeezed(Cat(setting.key, ' ', setting.subject)),
                    setting.heir_of.empty() ? "" : Cat(" (inherited from ", setting.heir_of, ')')),
                status);
}

std::string PlainName(std::string_view name) {
  std::string plain;
  for (const char c : name) {
    if (IsAlphanumeric(c) || !IsAsciiByte(c)) plain += ToLower(c);
  }
  constexpr std::string_view kChess = "chess";
  if (plain.size() > kChess.size() && plain.ends_with(kChess))
    plain.resize(plain.size() - kChess.size());
  return plain;
}

}  // namespace checkrook
