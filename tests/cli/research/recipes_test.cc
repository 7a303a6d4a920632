// Runs each command of docs/recipes.md, and looks for the lines that the page shows under it.
#include "base/file.h"
#include "tests/cli/research/scores.h"

namespace checkrook {
namespace {

struct Recipe {
  std::string command;
  std::vector<std::string> answer;
};

std::vector<Recipe> RecipesOn(std::string_view page) {
  std::vector<Recipe> recipes;
  bool in_console = false;
  for (const std::string_view line : Split(page, '\n')) {
    if (line.starts_with("```")) {
      in_console = line == "```console";
    } else if (in_console && line.starts_with("$ ")) {
      recipes.push_back({std::string(line.substr(2))});
    } else if (in_console && recipes.back().command.ends_with('\\')) {
      recipes.back().command += Cat('\n', line);
    } else if (in_console && Trim(line) != "…") {
      recipes.back().answer.emplace_back(line);
    }
  }
  return recipes;
}

// Other lines may come between, so that a new sample spoils no recipe. "…" stands for the rest of a
// line.
void ExpectAnswer(const Recipe& recipe, const std::string& output) {
  const std::vector<std::string_view> lines = Split(output, '\n');
  auto next = lines.begin();
  for (const std::string& wanted : recipe.answer) {
    const size_t cut = wanted.find("…");
    next = std::find_if(next, lines.end(), [&](std::string_view line) {
      return line.substr(0, cut) == wanted.substr(0, cut);
    });
    ASSERT_NE(next++, lines.end()) << recipe.command << "\nlacks: " << wanted << "\nin:\n"
                                   << output;
  }
}

void ExpectThePageHolds(std::string_view page, size_t fewest_recipes) {
  const Shelf shelf;
  shelf.Output(
      Cat("mkdir corpus && cp -r ", ShellQuoted(ProjectPath("corpus/samples")), " corpus"));
  const std::vector<Recipe> recipes = RecipesOn(ReadFile(ProjectPath(page)).value());
  ASSERT_GE(recipes.size(), fewest_recipes);
  for (const Recipe& recipe : recipes) ExpectAnswer(recipe, shelf.Output(recipe.command));
}

TEST(RecipesTest, EachGivesTheAnswerOnThePage) { ExpectThePageHolds("docs/recipes.md", 15); }
TEST(RecipesTest, SoDoesTheReadmes) { ExpectThePageHolds("README.md", 2); }

}  // namespace
}  // namespace checkrook
