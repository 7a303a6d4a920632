#include "cli/command.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace checkrook {
namespace {

constinit const CommandRegistration* last_registration = nullptr;

}  // namespace

std::vector<std::string> Arguments::All(std::string_view name) const {
  const auto found = options.find(name);
  return found == options.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::Given(std::string_view name) const {
  const std::vector<std::string> values = All(name);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::string Arguments::Value(std::string_view name) const { return Given(name).value_or(""); }

absl::StatusOr<int64_t> Arguments::Number(std::string_view name, int64_t otherwise, int64_t least,
                                          int64_t most) const {
  if (!Has(name)) return otherwise;
  const std::optional<int64_t> number = ParseInteger(Value(name));
  if (number && *number >= least && *number <= most) return *number;
  const std::string range =
      most == INT64_MAX ? Cat("of ", least, " or more") : Cat("from ", least, " to ", most);
  return BadInput("--", name, " takes a whole number ", range, ", not \"", Value(name), '"');
}

CommandRegistration::CommandRegistration(Command (*describe)()) noexcept
    : describe_(describe), next_(std::exchange(last_registration, this)) {}

std::vector<Command> Commands() {
  std::vector<Command> commands;
  for (const CommandRegistration* entry = last_registration; entry != nullptr;
       entry = entry->next_) {
    commands.push_back(entry->describe_());
  }
  std::ranges::sort(commands, {}, &Command::name);
  return commands;
}

std::vector<Option> Joined(std::initializer_list<std::vector<Option>> lists) {
  std::vector<Option> options;
  for (const std::vector<Option>& list : lists)
    options.insert(options.end(), list.begin(), list.end());
  return options;
}

std::vector<Option> Headed(std::string_view heading, std::vector<Option> options) {
  options.front().heading = heading;
  return options;
}

}  // namespace checkrook
