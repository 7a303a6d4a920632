#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include <numeric>
#include "base/status.h"
#include "base/text.h"
#include "corpus/book/ocr/cells.h"
#include "corpus/book/ocr/legal_spellings.h"
#include "corpus/book/ocr/move_numbers.h"
#include "corpus/book/ocr/order_costs.h"
#include "corpus/book/ocr/trouble.h"
#include "tests/corpus/book/ocr/press.h"
#include "tests/support/games.h"

namespace checkrook::ocr {
namespace {

using testing::ElementsAre;

std::vector<const BookLine*> AllOf(const BookLines& lines) {
  std::vector<const BookLine*> all;
  all.reserve(lines.size());
  for (const BookLine& line : lines) all.push_back(&line);
  return all;
}

// "NUMBER:MOVE" for each.
std::vector<std::string> CellsIn(std::string_view text, Script script = {}) {
  Confusions confusions(script);
  const BookLines lines = LinesOfText(text);
  std::vector<std::string> cells;
  for (const Cell& cell : FindCells(AllOf(lines), confusions)) {
    cells.push_back(Cat(cell.number, ':', cell.printed));
  }
  return cells;
}

TEST(OcrCells, AreFoundWithOrWithoutSpaces) {
  EXPECT_THAT(CellsIn("26QxPch. K to R sq"), ElementsAre("26:QxPch.", ":K to R sq"));
  EXPECT_THAT(CellsIn("9 Rt.Q (A) KttoB3 21 Castles"),
              ElementsAre("9:Rt.Q", ":KttoB3", "21:Castles"));
  EXPECT_THAT(CellsIn("30 R (K sq) to\nK 2"), ElementsAre("30:R (K sq) to K 2"));
  EXPECT_THAT(
      CellsIn("1. d2—d4 Sg8—f6", {.descriptive = false, .men = {"K", "D", "T", "L", "S", "B"}}),
      ElementsAre("1:d2—d4", ":Sg8—f6"));
  EXPECT_THAT(CellsIn("1. d4 d5", {.descriptive = false}), ElementsAre("1:d4", ":d5"));
}

TEST(OcrCells, IncludeScrapsThatStandWhereMovesDo) {
  EXPECT_THAT(CellsIn("12.   mw     Nf6     30.  Rxe4    zz", {.descriptive = false}),
              ElementsAre("12:mw", ":Nf6", "30:Rxe4", ":zz"));
}

TEST(OcrNumbers, AreSettledByTheirNeighbours) {
  Confusions confusions({});
  Likenesses likenesses(confusions);
  const BookLines lines = LinesOfText("22 QxP\n28 RxP\n24 BxP\n2S KxP\n26 PxP\n27\nQxQ");
  std::vector<int> numbers;
  for (const CellNumber& number : SettleNumbers(FindCells(AllOf(lines), confusions), likenesses)) {
    numbers.push_back(number.firm ? number.own->nearest : 0);
  }
  EXPECT_THAT(numbers, ElementsAre(22, 23, 24, 25, 26, 27));
}

TEST(OcrFirstReading, OfACleanBookIsNotOverturnedByALongerReadingThatDiffersMuch) {
  std::vector<Key> known(40);
  std::iota(known.begin(), known.end(), 1);
  const std::vector<int64_t> lines = {7};
  FirstReading first(BookText(LinesOfText("")), {});
  first.AddGame(lines, known);
  for (const Key key : known) first.AddPosition(key);
  const auto parting_after = [&known](ptrdiff_t shared, size_t length = 50) {
    std::vector<Key> other(known.begin(), known.begin() + shared);
    while (other.size() < length) other.push_back(100 + other.size());
    return other;
  };
  EXPECT_TRUE(first.IsImprovedBy(parting_after(40), lines, false));
  EXPECT_TRUE(first.IsImprovedBy(parting_after(34), lines, false));
  EXPECT_FALSE(first.IsImprovedBy(parting_after(15), lines, false));
  EXPECT_TRUE(first.IsImprovedBy(parting_after(15), lines, true));
  EXPECT_TRUE(first.IsImprovedBy(parting_after(27, 80), lines, false));
}

TEST(OcrConfusions, AreLearnt) {
  Confusions confusions({});
  const auto cost = [&](int rank) { return (*confusions.CostsOf("s"))[SignOfRank(rank - 1)]; };
  EXPECT_EQ(cost(3), cost(5));
  for (int i = 0; i < 20; ++i) {
    confusions.Observe(SignOfRank(4), "s");
    confusions.Observe(SignOfRank(2), "3");
  }
  confusions.Refine();
  EXPECT_LT(cost(5) + 30, cost(3));
}

TEST(OcrOrderCosts, AreLearnt) {
  std::vector<Clues> ways(2);
  ways[0].Add(kFaintClue);
  OrderCosts order_costs;
  EXPECT_GT(order_costs.CostOf(kWhite, kFaintClue), 0);
  for (int i = 0; i < 100; ++i) order_costs.Observe(kWhite, ways, 0);
  order_costs.Refine();
  EXPECT_LT(order_costs.CostOf(kWhite, kFaintClue), 0);
  EXPECT_GT(order_costs.CostOf(kBlack, kFaintClue), 0);
}

TEST(OcrPlausibility, ExpectsAQueenToBeRetaken) {
  const Game game = GameOf("1. e4 d5 2. exd5 Qxd5 3. Qf3 Qxf3");
  ChessPosition position = InitialChessPosition();
  for (NodeId node = 1; node <= game.main_plies; ++node) position.Play(game.nodes[node].move);
  LegalSpellings legal({});
  legal.SetPosition(position, game.nodes.back().move.to());
  for (size_t i = 0; i < legal.size(); ++i) {
    const bool retakes = legal.move(i).to() == game.nodes.back().move.to();
    if (legal.move(i).from() == 6 && retakes) {
      EXPECT_LT(legal.ChoiceCost(i), 5);
    }
    EXPECT_TRUE(retakes || legal.ChoiceCost(i) > 40) << position.Uci(legal.move(i));
  }
}

}  // namespace
}  // namespace checkrook::ocr
