#include "cli/help.h"

#include <utility>

#include "base/text.h"
#include "corpus/source/corrections_file.h"
#include "schema/tables.h"

namespace checkrook {
namespace {

constexpr size_t kHelpColumns = 100;

// A term, and its meaning wrapped in a column that starts at `indent`.
std::string HelpEntry(std::string_view term, std::string_view meaning, size_t indent) {
  std::string text;
  std::string line = Cat("  ", term, ' ');
  for (const std::string_view word : Words(meaning)) {
    if (line.size() + word.size() >= kHelpColumns) text += std::exchange(line, "") + '\n';
    if (line.size() < indent) line.resize(indent - 1, ' ');
    line += Cat(' ', word);
  }
  return text + line + '\n';
}

}  // namespace

std::string Usage(const Command& command) {
  std::string operands = Cat(command.operand, command.most_operands > 1 ? "..." : "");
  if (command.least_operands == 0 && !operands.empty()) operands = Cat('[', operands, ']');
  return Cat("checkrook ", command.name, " [OPTION...]", operands.empty() ? "" : " ", operands);
}

std::string Synopsis(const Option& option) {
  return Cat("--", option.name, option.value.empty() ? "" : " ", option.value);
}

std::string Description(const Option& option) {
  std::string text(option.help);
  for (size_t i = 0; i < option.choices.size(); ++i) {
    text += i == 0 ? Cat(": ", option.choices[i], " (the default)") : Cat(", ", option.choices[i]);
  }
  return text;
}

std::string VersionText() {
  return Cat("checkrook " CHECKROOK_VERSION "\ndatabase format ", kFormatVersion,
             "\ncorrections format ", kCorrectionsVersion, "\nreader version ", kReaderVersion,
             '\n');
}

std::string ProgramHelp() {
  std::string text =
      "checkrook: grep for chess literature\n\n"
      "Usage: checkrook COMMAND [OPTION...]\n\n"
      "Commands:\n";
  for (const Command& command : Commands()) text += HelpEntry(command.name, command.summary, 13);
  return text +
         "\nTo begin:\n"
         "  checkrook index ~/chess\n"
         "  checkrook query --after '1. e4 e5 2. f4'\n\n"
         "`checkrook COMMAND --help` lists a command's options; `checkrook --version` names the "
         "release.\n";
}

std::string CommandHelp(const Command& command) {
  std::string text = Cat(command.summary, "\n\nUsage: ", Usage(command), "\n\nOptions:\n");
  for (const Option& option : command.options) {
    text += HelpEntry(Synopsis(option), Description(option), 26);
  }
  if (command.examples.empty()) return text;
  text += "\nExamples:\n";
  for (const std::string_view example : Split(command.examples, '\n'))
    text += Cat("  ", example, '\n');
  return text;
}

}  // namespace checkrook
