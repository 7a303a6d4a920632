#include "cli/usage_errors.h"

#include <algorithm>
#include <vector>

#include "base/text.h"

namespace checkrook {
namespace {

// Letters added, dropped, changed, or swapped with a neighbour.
size_t Slips(std::string_view typed, std::string_view name) {
  std::vector<std::vector<size_t>> slips(typed.size() + 1, std::vector<size_t>(name.size() + 1));
  for (size_t i = 0; i <= typed.size(); ++i) {
    for (size_t j = 0; j <= name.size(); ++j) {
      size_t& least = slips[i][j] = std::max(i, j);
      if (i == 0 || j == 0) continue;
      least = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                        slips[i - 1][j - 1] + (typed[i - 1] == name[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1])
        least = std::min(least, slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

// The name of the command or option that the word misspells or abridges; empty if there is none.
template <class Named>
std::string_view NameMeant(std::string_view word, const std::vector<Named>& all) {
  constexpr size_t kLongestName = 32;
  const std::string typed = Lowered(word.substr(0, kLongestName));
  std::string_view meant;
  size_t fewest = (typed.size() + 1) / 4 + 1;
  for (const Named& named : all) {
    const bool abridged = typed.size() > 2 && named.name.starts_with(typed);
    const size_t slips = std::min(Slips(typed, named.name), abridged ? 1 : fewest);
    if (slips >= fewest) continue;
    fewest = slips;
    meant = named.name;
  }
  return meant;
}

// "--player 'Paul Morphy'", if the word at `at` may be the second of an option's value.
std::string WithQuotes(const Command& command, std::span<const std::string> words, size_t at) {
  if (at < 2 || at >= words.size() || !words[at - 2].starts_with("--") ||
      words[at].find(' ') != std::string::npos)
    return "";
  const auto option = std::ranges::find(command.options, words[at - 2].substr(2), &Option::name);
  if (option == command.options.end() || option->value.empty() || !option->choices.empty())
    return "";
  std::string value = words[at - 1];
  for (; at < words.size() && !words[at].starts_with("--"); ++at) value += Cat(' ', words[at]);
  return Cat("--", option->name, " '", value, '\'');
}

}  // namespace

absl::Status UnknownCommand(std::span<const std::string> words) {
  const std::vector<Command> commands = Commands();
  if (const std::string_view meant = NameMeant(words[0], commands); !meant.empty())
    return BadInput("unknown command \"", words[0], "\"; did you mean ", meant, '?');
  for (const std::string& word : words) {
    if (std::ranges::count(commands, word, &Command::name) > 0)
      return BadInput("the command comes first, as in `checkrook ", word, " ...`");
  }
  return BadInput("unknown command \"", words[0],
                  "\"; `index` reads files, `query` searches them, and --help lists the rest");
}

absl::Status UnknownOption(const Command& command, std::string_view word) {
  std::string_view name = word.substr(0, word.find('='));
  while (name.starts_with('-')) name.remove_prefix(1);
  const std::string_view meant = NameMeant(name, command.options);
  return BadInput("unknown option ", word,
                  meant.empty() ? "" : Cat(" (did you mean --", meant, "?)"));
}

absl::Status UnexpectedOperand(const Command& command, const std::string& operand,
                               std::span<const std::string> words) {
  const auto at = static_cast<size_t>(std::ranges::find(words, operand) - words.begin());
  std::string remedy = WithQuotes(command, words, at);
  if (!remedy.empty()) {
    remedy = "a value with spaces needs quotes, as in " + remedy;
  } else if (command.most_operands > 0) {
    remedy = Cat(command.name, " takes one ", command.operand, ", in quotes if it has spaces");
  } else {
    remedy = Cat(command.name, " takes only options, as in `",
                 Split(command.examples, '\n').front(), '`');
  }
  return BadInput("unexpected argument \"", operand, "\"; ", remedy);
}

}  // namespace checkrook
