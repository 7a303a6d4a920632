#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/status.h"
#include "base/text.h"
#include "corpus/book/ocr/likeness.h"
#include "tests/corpus/book/ocr/press.h"
#include "tests/support/games.h"

namespace checkrook::ocr {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

auto FaultOf(std::string_view kind, int64_t line, std::string_view words) {
  return AllOf(Field(&Fault::kind, FindFaultKind(kind).value()), Field(&Fault::line, line),
               Field(&Fault::message, HasSubstr(std::string(words))));
}

NodeId CertainPlies(const Game& game) {
  NodeId plies = 0;
  while (plies < game.main_plies && !game.nodes[plies + 1].uncertain()) ++plies;
  return plies;
}

TEST(OcrMending, LeavesCleanPrintCertain) {
  const Game game = ReadText(Rows(Printed(kOperaGame))).games.at(0);
  EXPECT_EQ(MainLine(game), MovesOf(kOperaGame));
  EXPECT_THAT(game.faults, IsEmpty());
  EXPECT_EQ(CertainPlies(game), 33);
}

TEST(OcrMending, KeepsThePrintAndDoubtsWhatFollows) {
  Moves moves = Printed(kOperaGame);
  moves[16] = "B—KKtS";
  const Game game = ReadText(Rows(moves)).games.at(0);
  EXPECT_EQ(MainLine(game), MovesOf(kOperaGame));
  EXPECT_EQ(game.FindNote(17)->printed, "B—KKtS");
  EXPECT_THAT(game.faults, ElementsAre(FaultOf("repaired", 9, "\"B—KKtS\" is read as Bg5")));
  EXPECT_EQ(CertainPlies(game), 16);
  EXPECT_TRUE(game.nodes.back().uncertain());
}

TEST(OcrMending, LetsLaterMovesOverruleALegalMisreading) {
  Moves moves = Printed(kEvergreenGame);
  moves[20] = "B—K3";
  const Game game = ReadText(Rows(moves)).games.at(0);
  EXPECT_EQ(MainLine(game), MovesOf(kEvergreenGame));
  EXPECT_THAT(game.faults, ElementsAre(FaultOf("repaired", 11, "Ba3")));
}

TEST(OcrMending, BridgesALostRow) {
  const Moves moves = Printed(kEvergreenGame);
  const Game game = ReadText(Rows(moves, 1, 14) + Rows(moves, 15)).games.at(0);
  EXPECT_EQ(MainLine(game), MovesOf(kEvergreenGame));
  EXPECT_THAT(game.faults, Contains(FaultOf("repaired", 13, "14. is not printed")));
  EXPECT_LE(CertainPlies(game), 26);
}

TEST(OcrMending, TakesADashAfterAWholeMoveForASpeck) {
  Confusions confusions({});
  Likenesses likenesses(confusions);
  const auto by_target = [&](const std::string& glyphs) {
    return std::span(likenesses.OfMove(glyphs).by_deed).subspan(kGoesDeed, 64);
  };
  EXPECT_GT(std::ranges::min(by_target("KtxKt-")), 40);
  EXPECT_EQ(std::ranges::max(by_target("Kt(B3)-")), 0);
}

TEST(OcrMending, TakesNoNumberFromTheNextRow) {
  EXPECT_THAT(
      ReadText("1. P. to K's 4th. 1. P. to K's 4th.\n"
               "2. K. Kt. to B's 3d. 2. Q. Kt. to B's 3d.\n"
               "3. K. B. to Q. B's 4th. 3. R. B. to Q. B's 4th.\n"
               "4. P. to Q. K^t's 4th. 4. B. takcs Q. Xt. P. (best)\n"
               "5. P. to Q. B's 3d. 5. B. to Q. R's 4th.\n"
               "6. Castles. 6. P. to Q's 3d.\n")
          .MainLines(),
      ElementsAre(MovesOf("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4 Bxb4 5. c3 Ba5 6. O-O d6")));
}

TEST(OcrMending, CallsNoDamagedMoveIllegal) {
  Moves moves = Printed(kOperaGame);
  moves.resize(17);
  moves[2] = "Kt—KBS";
  moves[5] = "B—KtS";
  moves[16] = "Q—KKtS";
  const Game game = ReadText(Rows(moves)).games.at(0);
  EXPECT_EQ(game.main_plies, 16);
  EXPECT_THAT(game.faults, Contains(FaultOf("illegal", 9, "\"Q—KKtS\" fits no move")));
}

TEST(OcrMending, BlamesTheNumbersWhereRowsAreLostPastGuessing) {
  const Moves moves = Printed(kOperaGame);
  const Game game = ReadText(Rows(moves, 1, 8) + Rows(moves, 13)).games.at(0);
  EXPECT_EQ(game.main_plies, 14);
  EXPECT_THAT(game.faults, ElementsAre(FaultOf("numbering", 8, "is numbered 13")));
}

TEST(OcrMending, BridgesAHopelessMove) {
  Moves moves = Printed(kOperaGame);
  moves[13] = "rnw";
  const Game game = ReadText(Rows(moves)).games.at(0);
  EXPECT_EQ(MainLine(game), MovesOf(kOperaGame));
  EXPECT_THAT(game.faults, ElementsAre(FaultOf("repaired", 8, "is read as Qe7")));
}

TEST(OcrMending, StopsWhereTheLaterMovesLeaveSeveralPossibilities) {
  // Nothing depends on White's sixth move.
  Moves moves = Printed(
      "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 d6 5. Nc3 Nf6 6. a3 Be6 7. Bxe6 fxe6 "
      "8. Be3 Bxe3 9. fxe3 O-O 10. Qe2 d5 11. exd5 exd5");
  moves[10] = "P—R3";
  const Game game = ReadText(Rows(moves)).games.at(0);
  EXPECT_EQ(game.status, GameStatus::kPartial);
  EXPECT_EQ(game.main_plies, 10);
  EXPECT_EQ(game.unplayed.size(), 12);
  EXPECT_THAT(game.faults, ElementsAre(FaultOf("ambiguous", 6, "P—R3")));
}

TEST(OcrMending, KeepsWhatFollowsALongGapWithNoPosition) {
  const Moves moves = Printed(kEvergreenGame);
  const Yield yield = ReadText(Rows(moves, 1, 7) + Rows(moves, 14));
  EXPECT_THAT(yield.MainLines(),
              ElementsAre(MovesOf(kEvergreenGame.substr(0, kEvergreenGame.find(" 7.")))));
  EXPECT_EQ(yield.games.at(0).status, GameStatus::kPartial);
  EXPECT_EQ(yield.games.back().unplayed.size(), 21);
}

TEST(OcrMending, WhatIsGuessedAcrossSeveralRowsIsDoubtful) {
  const Game game = ReadText(
                        "1. e4 e5\n2. Nf3 d6\n3. d4 Bg4\n4. dxe5 Bxf3\n5. Qxf3 dxe5\n6. Bc4 Nf6\n"
                        "7. Qb3 Qe7\n8. Nc3 c6\n13. Rxd7 Rxd7\n14. Rd1 Qe6\n15. Bxd7+ Nxd7\n"
                        "16. Qb8+ Nxb8\n17. Rd8#\n")
                        .games.at(0);
  ASSERT_GE(game.main_plies, 16U);
  for (NodeId ply = 17; ply <= game.main_plies; ++ply)
    EXPECT_EQ(game.nodes[ply].grade, Grade::kDoubtful) << ply;
}

TEST(OcrMending, ReportsAScrambledTable) {
  Moves moves = Printed(kEvergreenGame);
  std::mt19937 random(1);
  std::string text;
  for (; !moves.empty(); moves.pop_back()) {
    std::swap(moves[random() % moves.size()], moves.back());
    text += Cat(moves.back(), "\n\n");
  }
  const Yield yield = ReadText(text);
  EXPECT_THAT(yield.games, IsEmpty());
  EXPECT_THAT(yield.faults, ElementsAre(FaultOf("scrambled", 1, "lines 1 to 93")));
}

TEST(OcrMending, ReadsGarbledGamesInEachScript) {
  std::mt19937 random(7);
  for (const Moves& moves : {Printed(kEvergreenGame), Printed(kEvergreenGame, MoveStyle::kSan),
                             PrintedInGerman(kEvergreenGame)}) {
    const std::string text = Columns(Garbled(moves, 3, random));
    EXPECT_THAT(ReadText(text).MainLines(), ElementsAre(MovesOf(kEvergreenGame))) << text;
  }
}

TEST(OcrMending, CallsNoWrongPositionCertain) {
  std::mt19937 random(11);
  NodeId certain = 0;
  for (int round = 0; round < 6; ++round) {
    Moves moves = Garbled(Printed(kEvergreenGame), 8, random);
    moves[10 + random() % 30] = "";
    const std::string text = Columns(moves);
    Game game = ReadText(text).games.at(0);
    certain += game.main_plies = CertainPlies(game);
    EXPECT_THAT(MovesOf(kEvergreenGame), StartsWith(MainLine(game))) << text;
  }
  EXPECT_GT(certain, 30);
}

}  // namespace
}  // namespace checkrook::ocr
