#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "base/status.h"
#include "base/text.h"
#include "tests/corpus/book/ocr/press.h"
#include "tests/support/games.h"

namespace checkrook::ocr {
namespace {

using testing::ElementsAre;

constexpr std::string_view kNotes =
    "(a) The bishop should have stayed at home, as the sequel shows very plainly.\n"
    "(b) If instead 13 Q—Kt3, Q—Kt3; 14 QxQ, RPxQ, and the second player is safe.\n\n"
    "18 THE WINTER MEETING\n\n";

TEST(OcrOrder, FollowsColumnsInBlocksAmongNotes) {
  const Moves moves = Printed(kEvergreenGame);
  const Yield yield =
      ReadText(Cat(Columns(moves, 1, 8), Columns(moves, 8, 13), kNotes, Columns(moves, 13)));
  EXPECT_THAT(yield.MainLines(), ElementsAre(MovesOf(kEvergreenGame)));
}

TEST(OcrOrder, FollowsBlocksSideBySide) {
  const Moves moves = Printed(kEvergreenGame);
  std::string text;
  for (size_t row = 1; row <= 12; ++row) {
    text += Cat(Trim(Rows(moves, row, row + 1)), ' ', Rows(moves, row + 12, row + 13));
  }
  EXPECT_THAT(ReadText(text).MainLines(), ElementsAre(MovesOf(kEvergreenGame)));
}

TEST(OcrOrder, PicksBlacksColumnOutOfTheNextBlock) {
  const Moves moves = Printed(kEvergreenGame);
  std::string text;
  for (size_t row = 0; row < 12; ++row) text += Cat(row + 1, ' ', moves[2 * row], '\n');
  for (size_t row = 0; row < 12; ++row) {
    text += Cat('\n', moves[2 * row + 1], "\n\n", row + 13, ' ', moves[2 * row + 24], "\n\n",
                row < 11 ? moves[2 * row + 25] : "", '\n');
  }
  EXPECT_THAT(ReadText(text).MainLines(), ElementsAre(MovesOf(kEvergreenGame)));
}

TEST(OcrOrder, ReadsColumnsWhoseNumbersHaveComeAdrift) {
  const Moves moves = Printed(kOperaGame);
  std::string numbers;
  std::string columns[] = {"WHITE\n", "\nP. Morphy v. The Allies\n\nBLACK\n"};
  for (size_t i = 0; i < moves.size(); ++i) {
    if (i % 2 == 0) numbers += Cat(i / 2 + 1, '\n');
    columns[i % 2] += Cat(moves[i], '\n');
  }
  EXPECT_THAT(ReadText(Cat(numbers, columns[0], columns[1])).MainLines(),
              ElementsAre(MovesOf(kOperaGame)));
}

TEST(OcrOrder, FindsBlacksColumnAfterAScrap) {
  const Moves moves = Printed(kEvergreenGame);
  std::string numbers;
  std::string columns[] = {"\n", "\nch\n\n"};
  for (size_t i = 18; i < moves.size(); ++i) {
    if (i % 2 == 0) numbers += Cat(i / 2 + 1, '\n');
    columns[i % 2] += Cat(moves[i], i % 2 == 0 ? "\n" : "\n\n");
  }
  EXPECT_THAT(ReadText(Cat(Rows(moves, 1, 10), numbers, columns[0], columns[1])).MainLines(),
              ElementsAre(MovesOf(kEvergreenGame)));
}

TEST(OcrOrder, SeesAGameFromWhitesFirstMoveThoughBlacksIsNumberedToo) {
  const Moves moves = Printed(kEvergreenGame);
  std::string text;
  for (size_t i = 0; i < 8; ++i) {
    text += Cat(i / 2 + 1, ". ", moves[i], ".\n\n");
    for (int line = 0; line < 6; ++line) text += "The beginner should weigh this move with care.\n";
    text += '\n';
  }
  const Game game = ReadText(text + Columns(moves, 5)).games.at(0);
  EXPECT_EQ(MainLine(game), MovesOf(kEvergreenGame));
  EXPECT_EQ(game.first_line, 1);
  EXPECT_THAT(game.faults, testing::IsEmpty());
}

TEST(OcrOrder, TakesNumbersAsEvidenceOnly) {
  const Moves moves = Printed(kOperaGame);
  std::string text = Rows(moves);
  text.replace(text.find("\n5 "), 3, "\n6 ");
  text.replace(text.find("\n11 "), 4, "\nII ");
  text.replace(text.find("\n13 "), 4, "\n18 ");
  text.replace(text.find("\n15 "), 4, "\n");
  EXPECT_THAT(ReadText(text).MainLines(), ElementsAre(MovesOf(kOperaGame)));
}

TEST(OcrOrder, ReadsRunningText) {
  const Moves moves = Printed(kOperaGame);
  std::string text = "The game went as follows, and was over before the second act:\n";
  for (size_t i = 0; i < moves.size(); ++i) {
    text += i % 2 == 0 ? Cat(i / 2 + 1, ". ", moves[i], ", ")
                       : Cat(moves[i], i % 6 == 5 ? ";\n" : "; ");
  }
  EXPECT_THAT(ReadText(text).MainLines(), ElementsAre(MovesOf(kOperaGame)));
}

// Twenty-five games whose rows stand in order.
std::string OrderlyBook() {
  std::string book;
  for (int game = 1; game <= 25; ++game)
    book += Cat("Game ", game, ".\n\n", Rows(Printed(kEvergreenGame)), "\n\n");
  return book + "Game 26.\n\n";
}

TEST(OcrOrder, PutsALongGameInOrderInAnOrderlyBook) {
  EXPECT_EQ(ReadText(OrderlyBook() + Columns(Printed(kOperaGame))).MainLines().back(),
            MovesOf(kOperaGame));
}

TEST(OcrOrder, BelievesAMisprintThatALongSequelShowsInAnOrderlyBook) {
  Moves moves = Printed(kOperaGame);
  ASSERT_EQ(std::exchange(moves[2], "Kt—QB3"), "Kt—KB3");
  const Game game = ReadText(OrderlyBook() + Columns(moves)).games.back();
  ASSERT_EQ(MainLine(game), MovesOf(kOperaGame));
  EXPECT_EQ(game.nodes[game.main_plies].grade, Grade::kProbable);
}

TEST(OcrOrder, ASequelWithALostMoveBearsOutNoMisprint) {
  Moves moves = Printed(kOperaGame);
  moves[2] = "Kt—QB3";
  moves[9] = "";
  const Game game = ReadText(OrderlyBook() + Columns(moves)).games.back();
  ASSERT_EQ(MainLine(game), MovesOf(kOperaGame));
  EXPECT_EQ(game.nodes[3].grade, Grade::kDoubtful);
}

TEST(OcrOrder, AShortGameInAnOrderlyBookNeedsEveryMoveInItsPlace) {
  Moves moves = Printed(kOperaGame);
  const std::string opening = MovesOf(kOperaGame.substr(0, kOperaGame.find(" 9.")));
  EXPECT_EQ(ReadText(OrderlyBook() + Columns(moves, 1, 9)).MainLines().back(), opening);
  moves[1] = "";
  EXPECT_THAT(ReadText(Columns(moves, 1, 9)).MainLines(), ElementsAre(opening));
  EXPECT_THAT(ReadText(OrderlyBook() + Columns(moves, 1, 9)).MainLines(),
              testing::Not(testing::Contains(opening)));
}

TEST(OcrOrder, MakesNoGameAcrossTheBranchesOfATreeInAnOrderlyBook) {
  const Yield yield = ReadText(OrderlyBook() +
                               "a. 1. P-Q4   P-Q4\n"
                               "   2. P-K3   P-QB4  3. P-B4   P-K3    4. P-K3\n"
                               "                                      4. Kt-B3  Kt-QB3\n"
                               "                    3. P-K3   P-K3    4. B-Q3   Kt-KB3\n"
                               "   2. ...    Kt-KB3\n\n"
                               "b. 1. P-Q4   P-QB4\n"
                               "   1. P-Q4   Kt-KB3 2. Kt-KB3 P-Q3\n"
                               "   1. P-Q4   P-KB4\n");
  EXPECT_THAT(
      yield.MainLines(),
      testing::Each(testing::Not(testing::StartsWith(MovesOf("1. d4 Nf6 2. Nf3 d6") + ' '))));
  EXPECT_GT(yield.games.size(), 25);
}

TEST(OcrOrder, KeepsGamesApart) {
  const Yield yield =
      ReadText(Cat("Game No. 1.\n", Columns(Printed(kOperaGame), 1, 15), "Resigns.\n", kNotes,
                   "Game No. 2.\n", Columns(Printed(kEvergreenGame))));
  EXPECT_THAT(yield.MainLines(), ElementsAre(MovesOf(kOperaGame.substr(0, kOperaGame.find(" 15."))),
                                             MovesOf(kEvergreenGame)));
  EXPECT_EQ(yield.games.at(0).TagOr("Result", ""), "0-1");
}

}  // namespace
}  // namespace checkrook::ocr
