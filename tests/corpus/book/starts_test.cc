#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/corpus/book/test_book.h"

namespace checkrook {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view kOpenGame = "\n\n  1. P-K4      P-K4\n  2. P-KB4     PxP\n";

TEST(BookStartsTest, OddsComeFromTheHeading) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"(Remove White's Queen's Rook.)", "pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq"},
      {"Mr. M. playing without his Q. Kt.", "pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq"},
      {"White gives the odds of Queen's Rook and Queen's Knight.", "PPPPPPPP/2BQKBNR w Kkq"},
      {"He received the King's Bishop's Pawn, and the Move.", "rnbqkbnr/ppppp1pp/"},
      {"GAME 5. Pawn and move.", "rnbqkbnr/ppppp1pp/"}};
  for (const auto& [heading, fen] : cases)
    EXPECT_THAT(StartsIn(Cat(heading, kOpenGame)), ElementsAre(HasSubstr(fen))) << heading;
}

TEST(BookStartsTest, OddsThatAreNotNamedLeaveTheGameUncertain) {
  EXPECT_THAT(TreesIn(Cat("A game at odds.", kOpenGame)), ElementsAre("~e4 e5 f4 exf4"));
}

// The full array plays thirty moves of it, and the three misprints come later.
TEST(BookStartsTest, OddsThatPlayTheWholeGameDoNotLoseByItsMisprints) {
  EXPECT_THAT(
      StartsIn(
          "At the odds of Pawn and move.\n\n"
          "1. e4 d6 2. d4 Nf6 3. Bd3 Nc6 4. Be3 e5 5. d5 Ne7 6. Ne2 Ng6 7. h3 Nh4 8. O-O Bxh3 "
          "9. gxh3 Nf3+ 10. Kg2 Nh4+ 11. Kh1 Qd7 12. Ng1 h6 13. f4 exf4 14. Bxf4 O-O-O 15. Bh2 "
          "Be7 16. Nc3 g5 17. Bb5 c6 18. dxc6 bxc6 19. Be2 h5 20. e5 Nh7 21. Bxh5 Kb8 22. Bg4 "
          "Qb7 23. Bf3 d5 24. Qe2 Rhf8 25. Qd3 Bc5 26. Nce2 g4 27. Bxg4 Ng5 28. Qb3 Bb6 29. Bg3 "
          "Ng6 30. Rf6 Rxf6 31. exf6+ Ka1 32. Qd3 Ne4 33. b3 Ne5 34. Qd1 Nxg4 35. hxg4 Rh8+ 36. "
          "Kg2 Qh1 37. Qd3 Qh1+ 38. Kf1 Rf8 39. Be5 Nxf1 40. Bd6 Rf7 41. Qf5 Qh8 42. Kg2 Rg7 "
          "43. Be5 Nxg4 44. Bxg7 Ne3+ 45. Kf3 Qh1+ 46. Kf4 "),
      ElementsAre(HasSubstr("rnbqkbnr/ppppp1pp/")));
}

TEST(BookStartsTest, AtPawnAndTwoMovesBlackPasses) {
  EXPECT_THAT(TreesIn(R"(At the odds of Pawn and two moves.

  1. P-K4      ....
  2. P-Q4      P-K3
)"),
              ElementsAre("e4 -- d4 e6"));
}

TEST(BookStartsTest, BlackMayMoveFirst) {
  const FileYield book = ReadTestBook(R"(
     BLACK.       WHITE.
  1. P-K4         P-QB4
  2. Kt-KB3       P-K3
)");
  ASSERT_EQ(book.games.size(), 1U);
  EXPECT_EQ(book.games[0].TagOr("FirstMove", ""), "Black");
  EXPECT_EQ(TreeOf(book.games[0]), "e4 c5 Nf3 e6");
}

TEST(BookStartsTest, MovesAfterAPictureAreAFragmentThoughLegalFromTheArray) {
  EXPECT_THAT(TreesIn("[Illustration]\n\n  1. P-KB4     P-KB3\n  2. K-B2      K-B2\n"),
              ElementsAre("<P-KB4> <P-KB3> <K-B2> <K-B2>"));
  EXPECT_THAT(TreesIn("[Illustration]\n\n  1. P-KB4     Kt-B3\n  2. P-B5\n"),
              ElementsAre("<P-KB4> <Kt-B3> <P-B5>"));
}

TEST(BookStartsTest, AnOpeningAfterAPictureIsStillAGame) {
  EXPECT_THAT(TreesIn("[Illustration]\n\n  1. P-K4     P-K4\n  2. Kt-KB3   Kt-QB3\n"),
              ElementsAre("e4 e5 Nf3 Nc6"));
}

TEST(BookStartsTest, SolutionsInMurraysNotationAreFragments) {
  const FileYield book = ReadTestBook(
      "No. 1.—V b66. 1 Rd8 + , R × R; 2 R × R mate.\n"
      "No. 2.—T 4. White: 1 Qh7 + , Kf8; 2 Qh8 m. Black: 1 Re1 + , Kh2; 2 Bf4 + .\n");
  ASSERT_EQ(book.games.size(), 3U);
  for (const Game& game : book.games) EXPECT_EQ(game.status, GameStatus::kUnanchored);
  EXPECT_EQ(TreeOf(book.games[0]), "<Rd8 +> <R × R> <R × R mate>");
  EXPECT_EQ(book.games[2].TagOr("Chapter", ""), "No. 2");
  EXPECT_EQ(book.games[2].unplayed[0].side, kBlack);
}

TEST(BookStartsTest, ACorrectionGivesAFragmentItsPosition) {
  const FileYield book = ReadTestBook("[Illustration]\n\n1. R-K8ch, RxR; 2. RxR mate.\n",
                                      {.positions = {{3, "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1"}}});
  ASSERT_EQ(book.games.size(), 1U);
  EXPECT_EQ(TreeOf(book.games[0]), "Re8+ Rxe8 Rxe8#");
}

std::string VarietyOfOnlyGame(std::string_view text) {
  const FileYield book = ReadTestBook(text);
  if (book.games.size() != 1 || book.games[0].status != GameStatus::kOk) return "none";
  return Cat(book.games[0].variety->name(), book.games[0].nodes.back().uncertain() ? "?" : "");
}

TEST(BookStartsTest, TheWordingGivesTheVarietyThatAloneIsLegal) {
  EXPECT_EQ(VarietyOfOnlyGame("The Muslim players began 1 Pe3, Pe6; 2 Bh3, Bh6; 3 Ba3, Ba6."),
            "shatranj");
  EXPECT_EQ(VarietyOfOnlyGame("CHESS IN CHINA\n\nOne begins 1 C h3–e3, Ktg8; 2 Ktg3, Rh10."),
            "xiangqi");
  EXPECT_EQ(VarietyOfOnlyGame("In the Japanese game, 1 Pc4, Pg6; 2 B × B, S × B."), "shogi");
  EXPECT_EQ(VarietyOfOnlyGame("No Muslim played 1 Pe4, Pe5; 2 Bc4, Bc5."), "chess");
}

TEST(BookStartsTest, MovesLegalInTheNamedVarietyTooAreUncertain) {
  EXPECT_EQ(VarietyOfOnlyGame("The Muslim players began 1 Pg3, Pg6; 2 Pg4, Pf6; 3 Pe3, Pe6."),
            "shatranj?");
}

TEST(BookStartsTest, MovesOfAVarietyThatIsNotNamedAreDoubtful) {
  const Game game = ReadTestBook("They began 1 Pe3, Pe6; 2 Bh3, Bh6; 3 Ba3, Ba6.").games.at(0);
  EXPECT_EQ(game.variety->name(), "shatranj");
  EXPECT_EQ(game.nodes.back().grade, Grade::kDoubtful);
}

}  // namespace
}  // namespace checkrook
