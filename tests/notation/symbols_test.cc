#include "notation/symbols.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace checkrook {
namespace {

TEST(SymbolsTest, EverySpellingOfAJudgementIsReadAsIt) {
  for (const Symbol& symbol : Symbols()) {
    if (symbol.nag == 0) continue;
    for (const std::string_view spelling : SplitSpellings(symbol.spellings)) {
      Cursor text(spelling);
      EXPECT_EQ(TakeJudgement(text), symbol.nag) << spelling;
      EXPECT_TRUE(text.AtEnd()) << spelling;
      EXPECT_TRUE(ParseSymbolTest(spelling).value().Covers(symbol.nag)) << spelling;
    }
  }
}

TEST(SymbolsTest, EveryStandardGlyphHasOneName) {
  for (Nag nag = 1; nag <= 139; ++nag) {
    const auto covers = [nag](const Symbol& symbol) {
      return ParseSymbolTest(symbol.name).value().Covers(nag);
    };
    EXPECT_EQ(std::ranges::count_if(Symbols(), covers), 1) << nag;
  }
}

TEST(SymbolsTest, AQuerySettlesTheSignsThatNotationsUseDifferently) {
  EXPECT_EQ(ParseSymbolTest("++")->check, kDoubleCheck);
  EXPECT_TRUE(ParseSymbolTest("∞")->Covers(13));
  EXPECT_TRUE(ParseSymbolTest("∼")->unspecified);
  EXPECT_EQ(ParseSymbolTest("+r")->check, kCheckrook);
  EXPECT_TRUE(ParseSymbolTest("=")->Covers(12));
  EXPECT_FALSE(ParseSymbolTest("$10")->Covers(12));
  EXPECT_FALSE(ParseSymbolTest("!")->Covers(3));
  for (const std::string_view bad : {"", "$", "$0", "$99999999", "splendid"})
    EXPECT_FALSE(ParseSymbolTest(bad).ok()) << bad;
}

}  // namespace
}  // namespace checkrook
