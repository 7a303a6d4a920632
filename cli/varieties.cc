#include <algorithm>

#include "base/json.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/output.h"
#include "cli/variety_options.h"
#include "rules/definition/built_in.h"

namespace checkrook {
namespace {

std::string MurrayLetterOf(const KindOfMan& man) {
  return man.murray_letter == 'N' ? "Kt" : Cat(man.murray_letter);
}

Json VarietyJson(const Variety& variety) {
  Json aliases = Json::Array();
  for (const std::string& alias : variety.aliases()) aliases.Append(alias);
  Json men = Json::Array();
  for (Kind kind = 1; kind <= variety.last_kind(); ++kind) {
    const KindOfMan& man = variety.man(kind);
    Json letters = Json::Object();
    letters.Set("name", man.name).Set("fen", man.fen_letter).Set("san", Cat(man.letter));
    men.Append(std::move(letters.Set("murray", MurrayLetterOf(man))));
  }
  Json json = Json::Object();
  json.Set("variant", variety.name()).Set("aliases", std::move(aliases));
  json.Set("files", variety.files()).Set("ranks", variety.ranks());
  json.Set("start_fen", variety.start_fen()).Set("men", std::move(men));
  json.Set("definition", Json::OrNull(DefinitionText(variety)));
  return json;
}

std::string VarietyRow(const Variety& variety, size_t name_width) {
  constexpr size_t kSizeWidth = 7;
  std::string row = variety.name();
  row.resize(name_width + 2, ' ');
  row += Cat(variety.files(), 'x', variety.ranks());
  const size_t start = name_width + 2 + kSizeWidth;
  for (const std::string& alias : variety.aliases())
    row += Cat(row.size() < start ? std::string(start - row.size(), ' ') : ", ", alias);
  return row;
}

absl::StatusOr<ExitCode> RunVarieties(const Arguments& arguments) {
  const bool as_json = WantsJson(arguments);
  ASSIGN_OR_RETURN(const std::vector<const Variety*> loaded, LoadVariantFiles(arguments));
  if (!arguments.operands.empty()) {
    ASSIGN_OR_RETURN(const Variety* variety, FindVariety(arguments.operands.front()));
    const std::string text = DefinitionText(*variety);
    if (!as_json && text.empty())
      return BadInput("a variety file cannot express the castling of ", variety->name());
    Print(as_json ? VarietyJson(*variety).Text() + '\n' : text);
    return kExitDone;
  }
  std::vector<const Variety*> all = BuiltInVarieties();
  all.insert(all.end(), loaded.begin(), loaded.end());
  size_t name_width = 0;
  for (const Variety* variety : all) name_width = std::max(name_width, variety->name().size());
  for (const Variety* variety : all)
    PrintLine(as_json ? VarietyJson(*variety).Text() : VarietyRow(*variety, name_width));
  return kExitDone;
}

const CommandRegistration kVarietiesCommand([] {
  return Command{.name = "varieties",
                 .summary = "List the varieties of chess, or print the rules of one",
                 .operand = "NAME",
                 .most_operands = 1,
                 .options = {ListFormatOption(), VariantFileOption()},
                 .examples =
                     "checkrook varieties\n"
                     "checkrook varieties xiangqi\n"
                     "checkrook varieties --variant-file mine.ini",
                 .run = RunVarieties};
});

}  // namespace
}  // namespace checkrook
