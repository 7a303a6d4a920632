#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/status.h"
#include "tests/corpus/book/test_book.h"

namespace checkrook {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

// Morphy's game at the opera, with one piece of its text changed. Move N is on line N.
Game OperaGameWith(std::string_view right, std::string_view wrong) {
  std::string text = R"(   1. P-K4       P-K4
   2. Kt-KB3     P-Q3
   3. P-Q4       B-Kt5
   4. PxP        BxKt
   5. QxB        PxP
   6. B-QB4      Kt-KB3
   7. Q-QKt3     Q-K2
   8. Kt-B3      P-B3
   9. B-KKt5     P-Kt4
  10. KtxP       PxKt
  11. BxKtPch    QKt-Q2
  12. O-O-O      R-Q1
  13. RxKt       RxR
  14. R-Q1       Q-K3
  15. BxRch      KtxB
  16. Q-Kt8ch    KtxQ
  17. R-Q8 mate
)";
  const FileYield book = ReadTestBook(text.replace(text.find(right), right.size(), wrong));
  EXPECT_EQ(book.games.size(), 1U);
  return book.games.empty() ? Game() : book.games[0];
}

TEST(BookMisprintsTest, AMendThatLaterMovesConfirmIsListedAndUncertain) {
  const Game game = OperaGameWith("Q-QKt3", "Q-QKt4");
  EXPECT_THAT(TreeOf(game), AllOf(HasSubstr(" ~Qb3 "), EndsWith("Rd8#")));
  EXPECT_THAT(FaultKindsOf(game), ElementsAre("7 repaired"));
  EXPECT_THAT(game.faults.at(0).message, AllOf(HasSubstr("Q-QKt4"), HasSubstr("Qb3")));
}

TEST(BookMisprintsTest, MisprintsOfEachPartAreMended) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {{"QxB", "KtxB"},
                                                                            {"BxKt\n", "BxR\n"},

                                                                            {"KtxP ", "Kt-P "},
                                                                            {"PxKt", "P-Kt"}};
  for (const auto& [right, wrong] : cases) {
    const Game game = OperaGameWith(right, wrong);
    EXPECT_THAT(TreeOf(game), AllOf(HasSubstr("~"), EndsWith("Rd8#"))) << wrong;
  }
}

TEST(BookMisprintsTest, AMoveThatThePrintHasLostIsSupplied) {
  const Game game = OperaGameWith("       PxKt\n", "\n\nA fine stroke.\n\n");
  EXPECT_THAT(TreeOf(game), AllOf(HasSubstr(" ~cxb5 "), EndsWith("Rd8#")));
  EXPECT_THAT(game.faults.at(0).message, HasSubstr("not printed"));
}

TEST(BookMisprintsTest, AMisprintThatNothingConfirmsStopsTheGame) {
  const Game game = OperaGameWith("Q-Kt8ch", "Q-R8ch");
  EXPECT_EQ(game.status, GameStatus::kPartial);
  EXPECT_THAT(TreeOf(game), EndsWith("Nxd7 <Q-R8ch> <KtxQ> <R-Q8 mate>"));
  EXPECT_THAT(FaultKindsOf(game), ElementsAre("16 illegal"));
}

TEST(BookMisprintsTest, ALetterForAFigureIsNoMisprint) {
  const Game game = OperaGameWith("14. R-Q1", "l4. R-Ql");
  EXPECT_EQ(game.main_plies, 33U);
  EXPECT_THAT(FaultKindsOf(game), ElementsAre());
}

TEST(BookMisprintsTest, ARowWhoseNumberIsDamagedIsStillRead) {
  for (const std::string_view number : {" 8 . ", " S. ", " 8, ", " &. ", " 8.' "})
    EXPECT_EQ(OperaGameWith(" 8. ", number).main_plies, 33U) << number;
}

TEST(BookMisprintsTest, WhatIsLeftOfThePrintChoosesBetweenMends) {
  EXPECT_THAT(TreeOf(OperaGameWith("Q-K2", "Q-2")), AllOf(HasSubstr(" ~Qe7 "), EndsWith("Rd8#")));
}

TEST(BookMisprintsTest, AFalseCheckAndAJumpInTheNumbersAreListed) {
  EXPECT_THAT(FaultKindsOf(OperaGameWith("Q-K2", "Q-K2ch")), ElementsAre("7 false-check"));
  EXPECT_THAT(FaultKindsOf(OperaGameWith(" 8. ", "18. ")), ElementsAre("8 numbering"));
}

TEST(BookMisprintsTest, ARowMayBeLostWhereTheNumbersJumpAndGoOn) {
  const Game lost = OperaGameWith("   8. Kt-B3      P-B3\n", "");
  ASSERT_GT(lost.main_plies, 15U);
  EXPECT_EQ(lost.nodes[14].grade, Grade::kCertain);
  EXPECT_NE(lost.nodes[15].grade, Grade::kCertain);
  constexpr std::string_view kOpening =
      "  1. P-K4     P-K4\n  2. Kt-KB3   Kt-QB3\n  3. B-Kt5    P-QR3\n";
  EXPECT_EQ(
      GradeOfPrinted(
          Cat(kOpening, "  5. B-R4     Kt-B3\n  6. O-O      B-K2\n  7. R-K1     P-QKt4\n"), "O-O"),
      Grade::kProbable);
  EXPECT_EQ(
      GradeOfPrinted(
          Cat(kOpening, "  5. B-R4     Kt-B3\n  5. O-O      B-K2\n  6. R-K1     P-QKt4\n"), "O-O"),
      Grade::kCertain);
}

TEST(BookMisprintsTest, AnAmbiguousMoveKeepsBothReadingsAsUncertain) {
  EXPECT_THAT(
      TreesIn("  1. P-K4     P-K4\n  2. Kt-B3    P-Q3\n"),
      ElementsAre(AllOf(HasSubstr("<Kt-B3>"), HasSubstr("(~Nc3 d6)"), HasSubstr("(~Nf3 d6)"))));
}

TEST(BookMisprintsTest, ADoubledPawnIsNotTheOneAloneOnItsFile) {
  EXPECT_THAT(TreesIn("7k/8/8/1p3p2/5p2/3Q4/8/K7 w\n\n1. Q. takes doubled P., K. to Kt's 2d.\n"),
              ::testing::ElementsAre("Qxf5 Kg7"));
}

}  // namespace
}  // namespace checkrook
