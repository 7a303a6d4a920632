#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.h"

namespace checkrook {
namespace {

using ::testing::HasSubstr;

TEST(ConvertTest, TurnsDescriptiveIntoPgn) {
  const Outcome outcome = RunCheckrook({"convert", "-"}, "1. P-K4 P-K4 2. Kt-KB3! {Best} 1 - 0\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.output,
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
            "[Black \"?\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 $1 {Best} 1-0\n\n");
}

TEST(ConvertTest, WritesAnotherNotation) {
  EXPECT_THAT(
      RunCheckrook({"convert", "--write-notation", "murray", "-"}, "e2e4 d7d5 e4d5\n").output,
      HasSubstr("1. Pe4 Pd5 2. P × P *"));
  EXPECT_EQ(RunCheckrook({"convert", "--write-notation=murray", "--format=jsonl", "-"}).exit_code,
            2);
}

TEST(ConvertTest, AFaultIsAnErrorOnlyIfStrict) {
  const Outcome outcome = RunCheckrook({"convert", "-"}, "1. e4 e5 2. Ke3 Nc6\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.output, HasSubstr("1. e4 e5 {Not played: Ke3 Nc6} *"));
  EXPECT_THAT(outcome.errors, HasSubstr("-:1: illegal: 2.\"Ke3\""));
  EXPECT_EQ(RunCheckrook({"convert", "--strict", "-"}, "1. e4 e5 2. Ke3\n").exit_code, 3);
}

TEST(ConvertTest, TakesANotationByAnyOfItsNames) {
  EXPECT_THAT(RunCheckrook({"convert", "--notation", "italian", "-"}, "1. e4 e5 2. Re2\n").output,
              HasSubstr("2. Ke2"));
}

TEST(SymbolsCommandTest, ListsNamesGlyphsAndSpellings) {
  EXPECT_THAT(RunCheckrook({"symbols"}).output, ::testing::ContainsRegex("white-better +\\$16 +±"));
  EXPECT_THAT(RunCheckrook({"symbols", "--format", "jsonl"}).output,
              HasSubstr(R"({"name":"even","nag":10,"nags":[10,11,12],"spellings":["="],)"));
}

}  // namespace
}  // namespace checkrook
