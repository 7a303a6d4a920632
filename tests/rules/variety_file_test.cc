#include <gmock/gmock.h>

#include <thread>

#include "tests/rules/playing.h"

namespace checkrook {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const Variety& Defined(std::string_view text) { return *LoadVarieties("f", text).value().back(); }

// The squares that a white man with these moves can reach from e5 on a board of 9 by 9.
std::string ReachOf(std::string_view moves, std::string_view board = "9/9/9/9/4X4/9/9/9/9") {
  const Variety& variety =
      Defined(Cat("[reach]\nsize = 9x9\nman K = king: K\nking = K\nman X = x: ", moves,
                  "\nstart = ", board, " w\n"));
  std::string squares;
  for (const std::string& move : UciMoves(InitialPosition(variety), "e5"))
    squares += Cat(squares.empty() ? "" : " ", move.substr(2));
  return squares;
}

TEST(Betza, LeapsAndRides) {
  EXPECT_EQ(ReachOf("W"), "d5 e4 e6 f5");
  EXPECT_EQ(ReachOf("fC"), "d8 f8");
  EXPECT_EQ(ReachOf("f(1,4)"), "d9 f9");
  EXPECT_EQ(ReachOf("fNN"), "c9 d7 f7 g9");
  EXPECT_EQ(ReachOf("fR2bW"), "e4 e6 e7");
  EXPECT_EQ(ReachOf("fRfWfD"), "e6 e7 e8 e9");
  EXPECT_EQ(ReachOf("frt[FR]"), "f6 f7 f8 f9 g6 h6 i6");
}

TEST(Betza, Directions) {
  EXPECT_EQ(ReachOf("fsW"), "d5 e6 f5");
  EXPECT_EQ(ReachOf("vW"), "e4 e6");
  EXPECT_EQ(ReachOf("flF"), "d6");
  EXPECT_EQ(ReachOf("ffN"), "d7 f7");
  EXPECT_EQ(ReachOf("fsN"), "c6 g6");
  EXPECT_EQ(ReachOf("fhN"), "c6 d7 f7 g6");
  EXPECT_EQ(ReachOf("fbN"), "d3 d7 f3 f7");
}

TEST(Betza, MenInTheWay) {
  constexpr std::string_view kBoard = "4x4/9/9/4x4/4X4/9/9/9/9";
  EXPECT_EQ(ReachOf("fhnN", kBoard), "c6 g6");
  EXPECT_EQ(ReachOf("fpR", kBoard), "e7 e8 e9");
  EXPECT_EQ(ReachOf("fcpR", kBoard), "e9");
  EXPECT_EQ(ReachOf("gQ", kBoard), "e7");
  EXPECT_EQ(ReachOf("vmW", kBoard), "e4");
}

TEST(Betza, Zones) {
  EXPECT_EQ(ReachOf("fW from 5; bW from 6-last"), "e6");
  EXPECT_EQ(ReachOf("R within d5-e7"), "d5 e6 e7");
}

TEST(Varieties, AreFoundByMurraysNames) {
  for (const auto& [alias, name] :
       std::vector<std::pair<std::string_view, std::string_view>>{{"Muslim", "shatranj"},
                                                                  {"Chinese Chess", "xiangqi"},
                                                                  {"COREAN", "janggi"},
                                                                  {"Japanese", "shogi"},
                                                                  {"Siamese", "makruk"},
                                                                  {"Burmese", "sittuyin"},
                                                                  {"Grand-chess", "grand"},
                                                                  {"Chess 960", "chess960"},
                                                                  {"Standard", "chess"}}) {
    EXPECT_EQ(FindVariety(alias).value()->name(), name);
  }
  EXPECT_THAT(Cat(MessageOf(FindVariety("atomic").status())), HasSubstr("shatranj"));
}

TEST(VarietyFile, AStoredDefinitionHoldsItsParents) {
  const Variety& heir = Defined(
      "[elder]\nparent = shatranj\nman B = dabbaba: D\n"
      "[other]\nparent = chess\n"
      "[heir] # A comment.\r\n  parent=elder\r\nman Q = wazir:  W\r\n");
  EXPECT_EQ(heir.definition(),
            "[elder]\nparent = shatranj\nman B = dabbaba: D\n"
            "[heir]\nparent = elder\nman Q = wazir: W\n");
  EXPECT_EQ(*StoredVariety("heir", heir.definition()), &heir);
  EXPECT_EQ(*FindVariety("Heir"), &heir);
  EXPECT_THAT(UciMoves(InitialPosition(heir), "c1"), ElementsAre("c1c3"));
}

TEST(VarietyFile, OneNameMayHaveTwoStoredDefinitions) {
  const Variety* one = *StoredVariety("twin", "[twin]\nparent = chess\n");
  const Variety* other = *StoredVariety("twin", "[twin]\nparent = shogi\n");
  EXPECT_EQ(one->ranks(), 8);
  EXPECT_EQ(other->ranks(), 9);
  EXPECT_FALSE(FindVariety("twin").ok());
  AdoptVariety(*other);
  EXPECT_EQ(*FindVariety("twin"), other);
}

TEST(VarietyFile, ThreadsShareOneVariety) {
  std::array<const AnyPosition*, 4> starts{};
  {
    std::vector<std::jthread> threads;
    threads.reserve(starts.size());
    for (const AnyPosition*& start : starts) {
      threads.emplace_back(
          [&start] { start = &InitialPosition(Defined("[shared]\nparent = grand\n")); });
    }
  }
  EXPECT_THAT(starts, testing::Each(starts[0]));
}

TEST(VarietyFile, TheLargestBoardPlays) {
  std::string board = "25k/";
  for (int rank = 0; rank < 24; ++rank) board += "26/";
  const AnyPosition start = InitialPosition(
      Defined(Cat("[vast]\nparent = chess\nsize = 26x26\nstart = ", board, "RK24 w")));
  EXPECT_EQ(UciMoves(start, "a1").size(), 25);
  EXPECT_TRUE(Played(start, "a1a26").InCheck());
}

TEST(VarietyFile, TheKingMayCastleToAnyFile) {
  const AnyPosition start = InitialPosition(Defined(
      "[near]\nparent = capablanca\ncastling = d h\nstart = 5k4/10/10/10/10/10/10/R4K3R w KQ -"));
  EXPECT_THAT(Played(start, "f1j1").Fen(), StartsWith("5k4/10/10/10/10/10/10/R5RK2 b -"));
}

TEST(VarietyFile, ABadOneIsRefusedWithItsLineAndReason) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"size = 27x8", "f:3: size: \"27\" should be a number from 1 to 26"},
      {"colour = red", "f:3: colour: there is no such setting"},
      {"passes", "f:3: \"passes\" should be a setting"},
      {"passes = maybe", "f:3: passes: \"maybe\" should be one of: no yes"},
      {"parent = shogi", "f:3: \"parent\" was already set on line 2"},
      {"man = camel: C", "f:3: man: a letter or name should come before"},
      {"man c = camel: C", "f:3: man c: a man's letter should be one capital"},
      {"man C = camel", "f:3: man C: it should be a name, a colon and the moves"},
      {"man C = camel: fX", "f:3: man C: bad Betza notation \"fX\""},
      {"man C = camel: pN", "f:3: man C: bad Betza notation \"pN\": 'p' and 'g' are for riders"},
      {"man C = camel: C from j9", "f:3: man C: \"j9\" is off the board"},
      {"man C = camel: C within home", "f:3: man C: \"home\" is no square, rank or known zone"},
      {"man +C = camel: C", "f:3: man +C: there is no man \"C\""},
      {"promotion P = K", "f:3: promotion P: no man can promote to the king"},
      {"man Q = none", "f:1: promotion P (inherited from chess): there is no man \"Q\""},
      {"size = 10x8", "f:1: start (inherited from chess): rank 8"},
      {"start = 8/8 w", "f:3: start: the board has 2 ranks"},
      {"aliases = Chinese", "f:1: another variety has the name \"Chinese\""},
      {"[second]\nparent = third", "f:4: parent: \"third\" should be one of chess, shatranj"},
      {"[second]\nsize = 8x8", "f:3: second needs the setting \"king\""},
      {"[second:chess]", "f:3: a heading should be"},
      {"glyphs P = \xFF", "f:3: the line is not UTF-8"},
  };
  for (const auto& [line, message] : cases) {
    const auto loaded = LoadVarieties("f", Cat("[bad]\nparent = chess\n", line));
    EXPECT_THAT(Cat(MessageOf(loaded.status())), StartsWith(Cat(message)));
  }
  EXPECT_EQ(MessageOf(LoadVarieties("f", "# Nothing.").status()),
            "f:1: the file defines no variety");
  EXPECT_FALSE(FindVariety("bad").ok());
}

}  // namespace
}  // namespace checkrook
