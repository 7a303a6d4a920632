// The only file that includes CLI11, which is slow to compile.
#include "cli/parser.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>

#include "base/text.h"
#include "cli/usage_errors.h"

namespace checkrook {
namespace {

// CLI11 lets a flag have a value, as in "--strict=no".
bool IsTurnedOff(const Option& option, const std::vector<std::string>& values) {
  constexpr auto kWordsForNo = std::to_array<std::string_view>({"false", "no", "off", "0"});
  return option.value.empty() && std::ranges::count(kWordsForNo, Lowered(values.back())) > 0;
}

absl::Status CheckValues(const Option& option, const std::vector<std::string>& values) {
  if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
    return BadInput("--", option.name, " can be given only once");
  }
  if (option.choices.empty() || std::ranges::count(option.choices, values.back()) > 0)
    return absl::OkStatus();
  std::string choices;
  for (const std::string_view choice : option.choices)
    choices += Cat(choices.empty() ? "" : ", ", choice);
  return BadInput("--", option.name, " takes one of ", choices, ", not \"", values.back(), '"');
}

// Writes each option's value as "--name=value", so that a value such as "-+" or "--" is not taken
// for an option.
absl::Status JoinValues(const Command& command, std::vector<std::string>& words) {
  for (size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    if (!words[i].starts_with("--")) continue;
    const auto option = std::ranges::find(command.options, words[i].substr(2), &Option::name);
    if (option == command.options.end() || option->value.empty()) continue;
    const std::string next = i + 1 < words.size() ? words[i + 1] : "--end";
    if (next.size() > 2 && next.starts_with("--") && IsLower(next[2]))
      return BadInput(words[i], " needs its ", option->value, " after it");
    if (next.starts_with('-')) {
      words[i] += Cat('=', next);
      words.erase(words.begin() + static_cast<ptrdiff_t>(i) + 1);
    } else {
      ++i;
    }
  }
  return absl::OkStatus();
}

absl::Status CheckOperands(const Command& command, const std::vector<std::string>& operands,
                           const std::vector<std::string>& words) {
  if (operands.size() < command.least_operands)
    return BadInput(command.name, " needs a ", command.operand);
  if (operands.size() <= command.most_operands) return absl::OkStatus();
  return UnexpectedOperand(command, operands[command.most_operands], words);
}

}  // namespace

absl::StatusOr<Arguments> ParseArguments(const Command& command, std::vector<std::string> words) {
  CLI::App app;
  app.allow_extras();
  for (const Option& option : command.options) {
    const std::string name = Cat("--", option.name);
    // Results are read as they were typed: a list option would strip brackets and split at commas.
    (option.value.empty() ? app.add_flag(name)
                          : app.add_option(name)->expected(1)->allow_extra_args(false))
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
  RETURN_IF_ERROR(JoinValues(command, words));
  Arguments arguments;
  const auto literal = std::ranges::find(words, "--");
  const std::vector<std::string> literal_operands(literal == words.end() ? literal : literal + 1,
                                                  words.end());
  words.erase(literal, words.end());
  try {
    std::vector<std::string> last_first(words.rbegin(), words.rend());
    app.parse(last_first);
  } catch (const CLI::CallForHelp&) {
    return Arguments{.options = {{"help", {}}}};
  } catch (const CLI::ParseError& error) {
    return BadInput(error.what());
  }
  for (const std::string& word : app.remaining()) {
    if (word.size() > 1 && word[0] == '-') return UnknownOption(command, word);
    arguments.operands.push_back(word);
  }
  arguments.operands.insert(arguments.operands.end(), literal_operands.begin(),
                            literal_operands.end());
  RETURN_IF_ERROR(CheckOperands(command, arguments.operands, words));
  for (const Option& option : command.options) {
    std::vector<std::string> values = app.get_option(Cat("--", option.name))->results();
    if (values.empty() && !option.choices.empty()) values.emplace_back(option.choices.front());
    if (values.empty() || IsTurnedOff(option, values)) continue;
    RETURN_IF_ERROR(CheckValues(option, values));
    arguments.options.emplace(option.name, std::move(values));
  }
  return arguments;
}

}  // namespace checkrook
