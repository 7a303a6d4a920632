#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include <numeric>
#include "base/status.h"
#include "base/text.h"
#include "corpus/book/ocr/cells.h"
#include "corpus/book/ocr/game_search.h"
#include "corpus/book/ocr/legal_spellings.h"
#include "corpus/book/ocr/move_numbers.h"
#include "corpus/book/ocr/order_costs.h"
#include "corpus/book/ocr/trouble.h"
#include "corpus/book/ocr/trust.h"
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

TEST(OcrFirstReading, LeavesNoMoveOfATroubledGameOutOfTheSearch) {
  const BookLines lines = LinesOfText(std::string(200, '\n'));
  FirstReading first(BookText(LinesOfText("")), {});
  const std::vector<int64_t> opening = {40};
  first.AddGame(opening, {1, 2});
  first.At(150).broken = 5;
  const std::vector<const BookLine*> troubled = first.TroubledLines(lines, true);
  const auto searched = [&troubled](int64_t number) {
    return std::ranges::count(troubled, number, &BookLine::number) > 0;
  };
  EXPECT_TRUE(searched(40));
  EXPECT_FALSE(searched(100));
  EXPECT_TRUE(searched(150));
}

// The cells of a text, ready for the search.
struct Table {
  explicit Table(std::string_view text) : lines(LinesOfText(text)) {}

  BookLines lines;
  BookWear wear{Script(), {}};
  OrderCosts costs;
  std::vector<Cell> cells = FindCells(AllOf(lines), wear.confusions());
  ReadingOrder order{cells, wear.likenesses(), costs};
};

TEST(OcrNumbers, ThatHaveComeAdriftCountToTheEndOfTheirColumn) {
  const Table table(
      "1\n2\n3\n4\n5\nP—K4\nKt—KB3\nP—Q4\nPxP\nQxB\n\nP—K4\nP—Q3\nB—Kt5\nBxKt\nPxP\n");
  Bookmark bookmark{.first = 0};
  bookmark.Use(0);
  EXPECT_EQ(table.order.NumbersAhead(bookmark), 4);
  for (const CellId id : {5, 1, 6, 2, 7, 3, 8, 4, 9}) bookmark.Use(id);
  EXPECT_EQ(table.order.NumbersAhead(bookmark), 0);
}

TEST(OcrSearch, TellsWhereAReadingFirstJars) {
  Moves moves = Printed(kOperaGame);
  Table sound(Rows(moves));
  EXPECT_EQ(SearchGame(sound.order, {}, 0, Effort::kWide, {}).smooth_plies, moves.size());
  moves[16] = "Q—QR8";
  Table misprinted(Rows(moves));
  const GameReading reading = SearchGame(misprinted.order, {}, 0, Effort::kWide, {});
  EXPECT_EQ(reading.plies.size(), moves.size());
  EXPECT_EQ(reading.smooth_plies, 16);
}

TEST(OcrTrust, DoubtsAMoveFromAnOddPlaceJustBeforeABreak) {
  Table table(Rows(Printed(kOperaGame)));
  GameReading reading = SearchGame(table.order, {}, 0, Effort::kNarrow, {});
  const auto grade = [&](size_t ply) {
    return TrustedMoves(reading, table.order, table.wear).at(ply).grade;
  };
  reading.plies.at(20).in_place = reading.plies.at(31).in_place = false;
  EXPECT_EQ(grade(31), Grade::kProbable);
  reading.stops_short = true;
  EXPECT_EQ(grade(20), Grade::kProbable);
  EXPECT_EQ(grade(31), Grade::kDoubtful);
}

TEST(OcrSpellings, CostNoMoreForNamingTheWings) {
  Confusions confusions({});
  Likenesses likenesses(confusions);
  const ChessPosition initial = InitialChessPosition();
  LegalSpellings legal({});
  legal.SetPosition(initial, kNoSquare);
  int least = kUnreachable;
  for (size_t i = 0; i < legal.size(); ++i)
    least = std::min(least, legal.SpellingCost(i, likenesses.OfMove("KKt-KB3"), kUnreachable));
  EXPECT_EQ(least, 0);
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
