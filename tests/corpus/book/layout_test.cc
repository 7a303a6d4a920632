#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/corpus/book/test_book.h"

namespace checkrook {
namespace {

using ::testing::ElementsAre;

struct LayoutCase {
  const char* name;
  std::string_view text;
};

constexpr LayoutCase kLayouts[] = {
    {"TwoColumns", R"(
    1. P-K4       P-K4
    2. Kt-KB3     P-Q3
    3. B-B4       B-Kt5
    4. Kt-B3      P-KKt3
    5. KtxP       BxQ
    6. BxPch      K-K2
    7. Kt-Q5 mate
)"},
    {"BothColumnsNumbered", R"(
       WHITE.                       BLACK.
  1. P. to K's 4th.            1. P. to K's 4th.
  2. K. Kt. to B's 3d.         2. P. to Q's 3d.
  3. K. B. to Q. B's 4th.      3. Q. B. to K. Kt's 5th.
  4. Q. Kt. to B's 3d.         4. P. to K. Kt's 3d.
  5. Kt. takes K. P.           5. B. takes Q.
  6. B. takes P. (ch.)         6. K. to his 2d.
  7. Q. Kt. to Q's 5th. (mate.)
)"},
    {"EveryPartSpaced", R"(
    1. P - K 4       P - K 4
    2. Kt - K B 3    P - Q 3
    3. B - B 4

The bishop eyes the weakest square.

    3. ........      B - Kt 5
    4. Kt - B 3      P - K Kt 3
    5. Kt × P        B × Q
    6. B × P ch      K - K 2
    7. Kt - Q 5 mate
)"},
    {"RunningTextBrokenAcrossLines", R"(
The trap runs 1. P-K4, P-K4; 2. Kt-KB3, P-Q3; 3. B-B4, B-
Kt5; 4. Kt-B3, P-KKt3; 5.
KtxP, BxQ; 6. BxPch, K-K2; 7. Kt-Q5 mate.
)"},
    {"BracketedNumbers", R"(
It goes (1) P-e4, P-e5; (2) Kt-f3, P-d6; (3) B- c4, B-g4; (4) Kt-c3, P-g6;
(5) Ktxe5, Bxd1; (6) Bxf7+, K-e7; (7) Kt-d5 mate.
)"},
    {"HalfBracketedNumbers",
     "1) e4, e5; 2) Nf3, d6; 3) Bc4, Bg4; 4) Nc3, g6; 5) Nxe5, Bxd1; 6) Bxf7+, Ke7; 7) Nd5#"},
    {"NoNumbers", "Play e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5# and see."},
    {"Murray",
     "1 Pe4, Pe5; 2 Ktf3, Pd6; 3 Bc4, Bg4; 4 Ktc3, Pg6; 5 Kt × P, B × Q; 6 B × P + , Ke7; 7 Ktd5 "
     "m."},
    {"BlocksSideBySide", R"(
     White.     Black.          White.       Black.
  1. P-K4       P-K4         5. KtxP         BxQ
  2. Kt-KB3     P-Q3         6. BxPch        K-K2
  3. B-B4       B-Kt5        7. Kt-Q5 mate
  4. Kt-B3      P-KKt3
)"},
    {"BlocksWithRules", R"(
| 1. | P-K4   | P-K4   | 5. | KtxP       | BxQ  |
| 2. | Kt-KB3 | P-Q3   | 6. | BxPch      | K-K2 |
| 3. | B-B4   | B-Kt5  | 7. | Kt-Q5 mate |      |
| 4. | Kt-B3  | P-KKt3 |    |            |      |
)"},
    {"RightBlockOfOneRow", R"(
  1. P-K4      P-K4          7. Kt-Q5 mate
  2. Kt-KB3    P-Q3
  3. B-B4      B-Kt5
  4. Kt-B3     P-KKt3
  5. KtxP      BxQ
  6. BxPch     K-K2
)"},
    {"Fractions", R"(
    P-K4     Kt-KB3     B-B4      Kt-B3
  1 ----   2 ------   3 -----   4 ------
    P-K4     P-Q3       B-Kt5     P-KKt3

    KtxP     BxPch      Kt-Q5 mate
  5 ----   6 ------   7 -----
    BxQ      K-K2
)"},
    {"FractionsWithoutRuleOrNumber", R"(
    P-K4     Kt-KB3     B-B4      Kt-B3
    P-K4     P-Q3       B-Kt5     P-KKt3

    KtxP     BxPch      Kt-Q5 mate
    BxQ      K-K2
)"},
    {"BlocksOfHalfMoves", R"(
  1.  P-K4        5.  KtxP
      P-K4            BxQ
  2.  Kt-KB3      6.  BxPch
      P-Q3            K-K2
  3.  B-B4        7.  Kt-Q5 mate
      B-Kt5
  4.  Kt-B3
      P-KKt3
)"},
    {"OneHalfMoveToALine",
     "1. e4\n1... e5\n2. Nf3\n2... d6\n3. Bc4\n3... Bg4\n4. Nc3\n4... g6\n5. Nxe5\n5... Bxd1\n6. "
     "Bxf7+\n6... Ke7\n7. Nd5#\n"},
    {"PagesAndFootnotesBetweenRows", R"(
    1. P-K4       P-K4
    2. Kt-KB3     P-Q3[1]
    3. B-B4       B-Kt5

[Footnote 1: A sound defence, if a passive one.]

{12}

    4. Kt-B3      P-KKt3
    5. KtxP       BxQ

[Illustration]

    6. BxPch      K-K2
    7. Kt-Q5 mate
)"},
    {"WrongAndMissingNumbers", R"(
    1. P-K4       P-K4
    2. Kt-KB3     P-Q3
    8. B-B4       B-Kt5
    4. Kt-B3      P-KKt3
       KtxP       BxQ
    6. BxPch      K-K2
    7. Kt-Q5 mate
)"},
    {"German", R"(
  1. e2—e4      e7—e5
  2. Sg1—f3     d7—d6
  3. Lf1—c4     Lc8—g4
  4. Sb1—c3     g7—g6
  5. Sf3×e5     Lg4×d1
  6. Lc4×f7†    Ke8—e7
  7. Sc3—d5 matt
)"},
    {"Spanish",
     "1. P4R, P4R; 2. C3AR, P3D; 3. A4A, A5C; 4. C3A, P3CR; 5. CxP, AxD; 6. AxP+, R2R; 7. C5D "
     "mate."},
};

TEST(BookLayoutTest, EveryLayoutGivesTheSameGame) {
  for (const LayoutCase& layout : kLayouts)
    EXPECT_THAT(TreesIn(layout.text), ElementsAre(kLegalsMate)) << layout.name;
}

TEST(BookLayoutTest, MovesOfARightBlockKeepTheirOwnLines) {
  const FileYield book = ReadTestBook(R"(
  1. P-K4       P-K4         3. B-Kt5     P-QR3
  2. Kt-KB3     Kt-QB3       4. B-R4      Kt-B3
)");
  ASSERT_EQ(book.games.size(), 1U);
  EXPECT_EQ(NoteOfPrinted(book.games[0], "B-Kt5").line, 2);
  EXPECT_EQ(NoteOfPrinted(book.games[0], "B-R4").line, 3);
}

TEST(BookLayoutTest, TwoGamesSideBySideKeepTheirHeadings) {
  const FileYield book = ReadTestBook(R"(
      GAME I.                     GAME II.

  1. P-K4      P-K4           1. P-Q4      P-Q4
  2. Kt-KB3    P-Q3           2. P-QB4     P-K3
)");
  ASSERT_EQ(book.games.size(), 2U);
  EXPECT_EQ(TreeOf(book.games[0]), "e4 e5 Nf3 d6");
  EXPECT_EQ(TreeOf(book.games[1]), "d4 d5 c4 e6");
  EXPECT_EQ(book.games[1].TagOr("Chapter", ""), "Game II");
}

TEST(BookLayoutTest, EachColumnOfATableOfOpeningsIsALine) {
  EXPECT_THAT(
      TreesIn(R"(
After 1. P-K4, P-K4; 2. Kt-KB3, Kt-QB3 the roads part.

  3   B-B4        ....        B-Kt5       P-Q4
      B-B4        Kt-B3       P-QR3       PxP
  4   P-B3        Kt-Kt5      B-R4        KtxP
      Kt-B3       P-Q4        Kt-B3       B-B4
)"),
      ElementsAre("e4 e5 Nf3 Nc6 Bc4 (Bb5 a6 Ba4 Nf6) (d4 exd4 Nxd4 Bc5) Bc5 (Nf6 Ng5 d5) c3 Nf6"));
}

TEST(BookLayoutTest, AMoveMayWrapInItsCell) {
  EXPECT_THAT(TreesIn(R"(
  1. P. to K's 4th.        1. P. to K's 4th.
  2. King's Knight to      2. P. to Q's 3d.
       Bishop's 3d.
  3. P. to Q's 4th.        3. P. takes P.
)"),
              ElementsAre("e4 e5 Nf3 d6 d4 exd4"));
}

TEST(BookLayoutTest, WhatIsNotChessGivesNoGames) {
  for (const std::string_view text :
       {"The opening is (1) 11-15 23-19; (2) 8-11 22-17; (3) 4-8 17-13.",
        "    (4) 15-18     24-20\n    (5) 11-15     28-24\n",
        "A knight stands well at K5, Q5, B5 or Kt3, and badly at R3.",
        "White may choose:\n\n  1. P-K4\n  2. P-Q4\n  3. P-QB4\n",
        "In 1851 he won 3 games, and in 1852 a further 4. Be that as it may, he retired.", ""}) {
    EXPECT_THAT(TreesIn(text), ElementsAre()) << text;
  }
}

TEST(BookLayoutTest, MovesMayHaveRomanNumbers) {
  for (const std::string_view text :
       {"  I. P-K4       P-K4\n II. Kt-KB3     P-Q3\nIII. B-B4       B-Kt5\n IV. Kt-B3      "
        "P-KKt3\n",
        "I. P-K4, P-K4; II. Kt-KB3, P-Q3; III. B-B4, B-Kt5; IV. Kt-B3, P-KKt3.\n",
        "I.\nW. P-K4\nB. P-K4\n\nII.\nW. Kt-KB3\nB. P-Q3\n\nIII.\nW. B-B4\nB. B-Kt5\n\n"
        "A note may stand here.\n\nIV.\nW. Kt-B3\nB. P-KKt3\n"})
    EXPECT_THAT(TreesIn(text), ElementsAre("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6")) << text;
}

TEST(BookLayoutTest, RomanNumeralsBeforeNumberedLinesAreLabels) {
  EXPECT_THAT(TreesIn("I. 1. P-K4, P-K4.\n\nII. 1. P-Q4, P-Q4.\n\nIII. 1. P-QB4, P-K3.\n"),
              ElementsAre("e4 e5", "d4 d5", "c4 e6"));
}

}  // namespace
}  // namespace checkrook
