#include <gmock/gmock.h>

#include "tests/query/cql/searched_game.h"

namespace checkrook {
namespace {

// `currentposition:` changes no answer, but only the evaluator knows it.
TEST(CqlSweep, FindsWhatTheEvaluatorDoes) {
  std::mt19937_64 random(1);
  std::vector<Game> games(12);
  for (Game& game : games) game = RandomGame(random, {.plies = 200});
  for (const std::string_view cql : {"Nf3",
                                     "[Nn]a-h5",
                                     "Aa-h8",
                                     "_e1",
                                     "[Rq_]d1",
                                     "[QqBb] == 0 or btm",
                                     "Pa2 ra8 not _b2",
                                     "not Ke1 not [pn]f6 Aa1 wtm",
                                     "#(pin through a) >= 1",
                                     "pin to Q",
                                     "pin from b",
                                     "P & passedpawns",
                                     "isolatedpawns > connectedpawns",
                                     "doubledpawns == 4",
                                     "light B | dark r",
                                     "~(A | a) > 40",
                                     "power A - 0 > power a",
                                     "power A != power a",
                                     "N attacks [qr]",
                                     "K attackedby a",
                                     "3 < #(a attackedby A) <= 5"}) {
    size_t found = 0;
    for (const Game& game : games) {
      const std::string places = PlacesOfCql(game, cql);
      EXPECT_EQ(places, PlacesOfCql(game, Cat("currentposition: {", cql, '}'))) << cql;
      found += places.size();
    }
    EXPECT_GT(found, 0) << cql;
  }
}

}  // namespace
}  // namespace checkrook
