#include "cli/completions.h"

#include "cli/command.h"
#include "notation/notation.h"
#include "notation/symbols.h"
#include "rules/variety.h"

namespace checkrook {
namespace {

// The values to offer for an option, each after a space.
std::string OfferedValues(const Option& option) {
  std::string words;
  for (const std::string_view choice : option.choices) words += Cat(' ', choice);
  if (!words.empty()) return words;
  if (option.name == "variant") {
    for (const Variety* variety : BuiltInVarieties()) words += Cat(' ', variety->name());
  } else if (option.name == "notation") {
    for (const Notation& notation : Notations()) words += Cat(' ', notation.name);
  } else if (option.name == "symbol") {
    for (const Symbol& symbol : Symbols()) words += Cat(' ', symbol.name);
  }
  return words;
}

// By what help calls a value or an operand. A GAME may be FILE:LINE.
bool IsPathName(std::string_view name) {
  return name.find("FILE") != std::string_view::npos || name == "PATH" || name == "GAME";
}

constexpr std::string_view kBashOpening = R"(# bash completion for checkrook
_checkrook() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local offers='' paths=''
  # Bash parts --name=value into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  case $COMP_CWORD:${COMP_WORDS[1]} in
)";

constexpr std::string_view kBashEnding = R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
  if [[ -n $paths && $word != -* ]]; then compopt -o default; fi
}
complete -F _checkrook checkrook
)";

std::string BashCase(const Command& command) {
  std::string text = Cat("    *:", command.name, ")\n      case $before in\n");
  std::string names;
  for (const Option& option : command.options) {
    names += Cat("--", option.name, ' ');
    if (option.value.empty()) continue;
    text +=
        Cat("        --", option.name, ") ",
            IsPathName(option.value) ? "paths=yes" : Cat("offers='", OfferedValues(option), '\''),
            " ;;\n");
  }
  const std::string offers = Cat("offers='", names, "--help'");
  return Cat(text, "        *) ",
             IsPathName(command.operand) ? Cat("paths=yes; [[ $word != -* ]] || ", offers) : offers,
             " ;;\n      esac ;;\n");
}

// For a description between single quotes.
std::string ZshEscaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']' || c == ':' || c == '\\') escaped += '\\';
    escaped += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return escaped;
}

std::string ZshCase(const Command& command) {
  std::string text = Cat("    ", command.name, ")\n      _arguments -S \\\n");
  for (const Option& option : command.options) {
    text += Cat("        '", option.repeatable ? "*" : "", "--", option.name,
                option.value.empty() ? "" : "=", '[', ZshEscaped(option.help), ']');
    if (!option.value.empty()) {
      const std::string values = OfferedValues(option);
      text += Cat(':', ZshEscaped(option.value), ':',
                  IsPathName(option.value) ? "_files"
                  : values.empty()         ? " "
                                           : Cat('(', values, " )"));
    }
    text += "' \\\n";
  }
  if (!command.operand.empty()) {
    text += Cat("        '*:", ZshEscaped(command.operand), ':',
                IsPathName(command.operand) ? "_files" : " ", "' \\\n");
  }
  return text + "        '--help[List the options]' ;;\n";
}

}  // namespace

std::string BashCompletions() {
  std::string names;
  std::string cases;
  for (const Command& command : Commands()) {
    names += Cat(command.name, ' ');
    cases += BashCase(command);
  }
  return Cat(kBashOpening, "    1:* | 2:help) offers='", names, "--help --version' ;;\n", cases,
             kBashEnding);
}

std::string ZshCompletions() {
  std::string names;
  std::string cases;
  for (const Command& command : Commands()) {
    names += Cat("    '", command.name, ':', ZshEscaped(command.summary), "'\n");
    cases += ZshCase(command);
  }
  return Cat("#compdef checkrook\n\nif (( CURRENT == 2 )); then\n  local -a names=(\n", names,
             "  )\n  _describe command names\nelse\n  shift words\n  (( CURRENT-- ))\n"
             "  case $words[1] in\n",
             cases, "  esac\nfi\n");
}

}  // namespace checkrook
