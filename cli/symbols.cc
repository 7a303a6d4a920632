#include "notation/symbols.h"

#include <algorithm>
#include <array>

#include "base/json.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/output.h"

namespace checkrook {
namespace {

Json SpellingsJson(std::string_view spellings) {
  Json array = Json::Array();
  for (const std::string_view spelling : SplitSpellings(spellings)) array.Append(spelling);
  return array;
}

void PrintSymbolJson(const Symbol& symbol) {
  Json nags = Json::Array();
  for (Nag nag = symbol.first_nag; nag != 0 && nag <= symbol.last_nag; ++nag) nags.Append(nag);
  PrintLine(Json::Object()
                .Set("name", symbol.name)
                .Set("nag", Json::OrNull(symbol.nag))
                .Set("nags", std::move(nags))
                .Set("spellings", SpellingsJson(symbol.spellings))
                .Set("murray", SpellingsJson(symbol.murray))
                .Set("descriptive", SpellingsJson(symbol.descriptive))
                .Text());
}

std::string SpacedSpellings(std::string_view spellings) {
  std::string spaced;
  for (const std::string_view spelling : SplitSpellings(spellings))
    spaced += Cat(spaced.empty() ? "" : "  ", spelling);
  return spaced;
}

void PrintSymbolRow(std::initializer_list<std::string_view> cells) {
  constexpr std::array<int, 4> kWidths = {27, 16, 22, 1};
  std::string row;
  for (size_t column = 0; const std::string_view cell : cells) {
    row += cell;
    row.append(static_cast<size_t>(std::max(1, kWidths[column++] - ColumnsOf(cell))), ' ');
  }
  PrintLine(Trim(row));
}

void PrintSymbolTables() {
  PrintSymbolRow({"SIGN OF A MOVE", "ALGEBRAIC", "MURRAY", "DESCRIPTIVE"});
  for (const Symbol& symbol : Symbols()) {
    if (symbol.nag != 0) continue;
    PrintSymbolRow({symbol.name, SpacedSpellings(symbol.spellings), SpacedSpellings(symbol.murray),
                    SpacedSpellings(symbol.descriptive)});
  }
  PrintLine("");
  PrintSymbolRow({"JUDGEMENT", "NAG", "IN EVERY NOTATION"});
  for (const Symbol& symbol : Symbols()) {
    if (symbol.nag == 0) continue;
    const std::string last = symbol.last_nag > symbol.first_nag ? Cat("-$", symbol.last_nag) : "";
    PrintSymbolRow(
        {symbol.name, Cat('$', symbol.first_nag, last), SpacedSpellings(symbol.spellings)});
  }
  PrintLine("\n`query --symbol` takes any of these. There, ++ is double-check and ∞ is unclear.");
}

absl::StatusOr<ExitCode> RunSymbols(const Arguments& arguments) {
  if (WantsJson(arguments)) {
    std::ranges::for_each(Symbols(), PrintSymbolJson);
  } else {
    PrintSymbolTables();
  }
  return kExitDone;
}

const CommandRegistration kSymbolsCommand([] {
  return Command{.name = "symbols",
                 .summary = "List the annotation symbols, with their names and spellings",
                 .options = {ListFormatOption()},
                 .examples = "checkrook symbols",
                 .run = RunSymbols};
});

}  // namespace
}  // namespace checkrook
