#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/status.h"
#include "tests/support/program.h"

namespace checkrook {
namespace {

using ::testing::HasSubstr;

// What bash offers for the last of these words.
std::string BashOffers(std::string_view words) {
  return RunShell("bash", Cat("source <(checkrook generate bash)\nCOMP_WORDS=(checkrook ", words,
                              ")\nCOMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n_checkrook\n"
                              "echo \"${COMPREPLY[*]}\"\n"))
      .output;
}

TEST(GenerateTest, BashCompletesCommandsOptionsAndValues) {
  EXPECT_EQ(BashOffers("conv"), "convert\n");
  EXPECT_EQ(BashOffers("query --mate"), "--material\n");
  EXPECT_EQ(BashOffers("query --variant xia"), "xiangqi\n");
  EXPECT_EQ(BashOffers("convert --format = js"), "jsonl\n");
  EXPECT_EQ(BashOffers("show --notation ''"), "san figurine murray descriptive\n");
  EXPECT_EQ(BashOffers("query --fen ''"), "\n");
}

TEST(GenerateTest, TheManualAndZshHaveTheCommandsOptions) {
  EXPECT_THAT(RunCheckrook({"generate", "man"}).output, HasSubstr("\n\\-\\-start\\-fen FEN\n"));
  EXPECT_THAT(RunCheckrook({"generate", "zsh"}).output, HasSubstr("'--start-fen=["));
  EXPECT_EQ(RunCheckrook({"generate", "fish"}).exit_code, 2);
}

TEST(ProgramTest, TheVersionNamesTheFormats) {
  EXPECT_THAT(RunCheckrook({"--version"}).output,
              ::testing::ContainsRegex("^checkrook [0-9.]+\ndatabase format [0-9]+\n"));
}

TEST(ProgramTest, AValueMayBeginWithADash) {
  EXPECT_THAT(RunCheckrook({"perft", "--fen", "--"}).errors, HasSubstr("bad FEN \"--\""));
  EXPECT_THAT(RunCheckrook({"perft", "--fen", "--depth", "1"}).errors,
              HasSubstr("--fen needs its FEN"));
}

}  // namespace
}  // namespace checkrook
