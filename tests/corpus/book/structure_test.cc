#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/corpus/book/test_book.h"

namespace checkrook {
namespace {

using ::testing::ElementsAre;

// Ends on line 5, with Black to play his fourth move.
constexpr std::string_view kPhilidor = R"(
    1. P-K4       P-K4
    2. Kt-KB3     P-Q3
    3. P-Q4       B-Kt5
    4. PxP        BxKt
)";

// The tree from Black's fourth move on.
std::string TreeAfterPhilidor(std::string_view rest) {
  const std::vector<std::string> trees = TreesIn(Cat(kPhilidor, rest));
  constexpr std::string_view kStem = "e4 e5 Nf3 d6 d4 Bg4 dxe5 ";
  if (trees.size() != 1 || !trees[0].starts_with(kStem)) return testing::PrintToString(trees);
  return trees[0].substr(kStem.size());
}

TEST(BookStructureTest, TheMainLineResumesAfterAVariation) {
  EXPECT_EQ(TreeAfterPhilidor(R"(
White may recapture with 5. PxB, PxP; 6. QxQch, KxQ.

    5. QxB        PxP
)"),
            "Bxf3 Qxf3 (gxf3 dxe5 Qxd8+ Kxd8) dxe5");
}

TEST(BookStructureTest, VariationsNestInBrackets) {
  EXPECT_EQ(TreeAfterPhilidor(R"(
If 4. ... PxP; 5. QxQch (5. KtxP, BxQ), KxQ; 6. KtxP, and a pawn is won.
)"),
            "Bxf3 (dxe5 Qxd8+ (Nxe5 Bxd1) Kxd8 Nxe5)");
}

TEST(BookStructureTest, TheBranchMoveMayHaveNoNumber) {
  EXPECT_EQ(TreeAfterPhilidor("\nPxP is bad because of 5. QxQch, KxQ; 6. KtxP.\n"),
            "Bxf3 (dxe5 Qxd8+ Kxd8 Nxe5)");
}

TEST(BookStructureTest, ABranchMoveToldInWordsIsUncertain) {
  EXPECT_EQ(TreeAfterPhilidor("\nIf he takes the pawn, there follows 5. QxQch, KxQ; 6. KtxP.\n"),
            "Bxf3 (~dxe5 Qxd8+ Kxd8 Nxe5)");
}

TEST(BookStructureTest, AnIndentedTableIsAVariation) {
  EXPECT_EQ(TreeAfterPhilidor(R"(
The other capture is weaker:

          5. PxB        PxP
          6. QxQch      KxQ

    5. QxB        PxP
    6. B-QB4      Kt-KB3
)"),
            "Bxf3 Qxf3 (gxf3 dxe5 Qxd8+ Kxd8) dxe5 Bc4 Nf6");
}

TEST(BookStructureTest, AnIndentedVariationMayBeBrokenByProse) {
  EXPECT_EQ(TreeAfterPhilidor(R"(
The other capture is weaker:

          5. PxB        PxP

If White now exchanges, he has nothing left:

          6. QxQch      KxQ

    5. QxB        PxP
    6. B-QB4      Kt-KB3
)"),
            "Bxf3 Qxf3 (gxf3 dxe5 Qxd8+ Kxd8) dxe5 Bc4 Nf6");
}

TEST(BookStructureTest, AVariationInColumnsMayHaveBlacksFirstMoveOnTheLeft) {
  EXPECT_EQ(TreeAfterPhilidor(R"(
    5. QxB        PxP

VARIATION I.

    4. PxP
    5. QxQch      KxQ
)"),
            "Bxf3 (dxe5 Qxd8+ Kxd8) Qxf3 dxe5");
}

TEST(BookStructureTest, ACheckAfterAStopChoosesTheMove) {
  EXPECT_THAT(TreesIn("We play 1. P to K 4, P to K 3; 2. P to Q 4, Kt to K B 3; 3. P to K 5, B to "
                      "Kt 5; ch.; 4. P to B 3."),
              ElementsAre("e4 e6 d4 Nf6 e5 Bb4+ c3"));
}

TEST(BookStructureTest, AMainMoveMayStandInASentence) {
  EXPECT_EQ(TreeAfterPhilidor(R"(
    5. QxB

Black plays 5. ... PxP, and the game goes on:

    6. B-QB4      Kt-KB3
)"),
            "Bxf3 Qxf3 dxe5 Bc4 Nf6");
}

TEST(BookStructureTest, ThreatsAndPlansAreNotVariations) {
  EXPECT_EQ(
      TreeAfterPhilidor("\n    5. QxB        PxP\n    6. B-QB4\n\nThreatening 7. QxP mate.\n"),
      "Bxf3 Qxf3 dxe5 Bc4");
  EXPECT_EQ(TreeAfterPhilidor("\nWhite has in mind 5. QxB, 6. B-QB4 and 7. Q-QKt3.\n"),
            "Bxf3 Qxf3");
}

TEST(BookStructureTest, AFootnoteBelongsToTheMoveThatBearsItsMark) {
  EXPECT_THAT(
      TreesIn(R"(
  1. P to K 4         1. P to K 4
  2. Kt to K B 3      2. P to Q 3
  3. P to Q 4         3. B to Kt 5 (a)
  4. P takes P        4. B takes Kt*
  5. Q takes B        5. P takes P

(a) If P takes P, 4. Q takes P, Kt to Q B 3.
* If P takes P, 5. Q takes Q (ch), K takes Q.
)"),
      ElementsAre("e4 e5 Nf3 d6 d4 Bg4 (exd4 Qxd4 Nc6) dxe5 Bxf3 (dxe5 Qxd8+ Kxd8) Qxf3 dxe5"));
}

TEST(BookStructureTest, ParagraphsOfMovesAloneAreTheMainLine) {
  EXPECT_THAT(
      TreesIn(R"(
1 e4 e5 2 Nf3 d6 3 d4 Bg4

4 dxe5 Bxf3

After 4...dxe5 5 Qxd8+ Kxd8 6 Nxe5 White wins a pawn.

5 Qxf3 dxe5 6 Bc4 Nf6 7 Qb3 Qe7 8 Nc3

There is also 8 Bxf7+ and now:

a) 8...Qxf7 9 Qxb7 wins the rook.

b) 8...Kd8 9 Qxb7 does so too.

8...c6 9 Bg5 b5 1-0
)"),
      ElementsAre(
          "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 (dxe5 Qxd8+ Kxd8 Nxe5) Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 "
          "(Bxf7+ Qxf7 (Kd8 Qxb7) Qxb7) c6 Bg5 b5"));
}

TEST(BookStructureTest, BoldTypeMarksTheMainLine) {
  for (const std::string_view mark : {"**", "="}) {
    EXPECT_THAT(TreesIn(Cat(mark, "1. e4 e5", mark, " and now 2. f4 exf4 is bold, but ", mark,
                            "2. Nf3 Nc6", mark, " is sound.")),
                ElementsAre("e4 e5 Nf3 (f4 exf4) Nc6"));
  }
}

TEST(BookStructureTest, ForeignWordsMarkThreatsToo) {
  EXPECT_THAT(TreesIn(R"(
  1. e4     e5
  2. Lc4    Sc6
  3. Dh5    g6

Es drohte 4. Dxe5+. Auf 3. ... Sf6 folgt 4. Dxf7 matt.
)"),
              ElementsAre("e4 e5 Bc4 Nc6 Qh5 g6 (Nf6 Qxf7#)"));
}

TEST(BookStructureTest, AGameMayBorrowItsOpening) {
  EXPECT_THAT(TreesIn(Cat("GAME No. 12\n", kPhilidor, R"(
GAME No. 13

    1. P-Q4       P-Q4
    2. P-QB4      PxP

GAME No. 14

Moves 1-3 as in Game No. 12.

    4. B-K3       Kt-QB3
)")),
              ElementsAre(testing::_, "d4 d5 c4 dxc4", "e4 e5 Nf3 d6 d4 Bg4 Be3 Nc6"));
}

TEST(BookStructureTest, AnOpeningBorrowedWithoutAWordIsUncertain) {
  EXPECT_THAT(TreesIn(Cat("GAME I.\n", kPhilidor,
                          "\nGAME II.\n\n    5. PxB        PxP\n    6. QxQch      KxQ\n")),
              ElementsAre(testing::_, "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 ~gxf3 dxe5 Qxd8+ Kxd8"));
}

TEST(BookStructureTest, PgnInsideABookIsRead) {
  const FileYield book = ReadTestBook(R"(A record follows.

[White "Greco"]
[Black "NN"]

1. e4 b6 2. d4 Bb7 *

So much for that.
)");
  ASSERT_EQ(book.games.size(), 1U);
  EXPECT_EQ(TreeOf(book.games[0]), "e4 b6 d4 Bb7");
  EXPECT_EQ(book.games[0].first_line, 3);
  EXPECT_EQ(book.games[0].TagOr("White", ""), "Greco");
}

}  // namespace
}  // namespace checkrook
