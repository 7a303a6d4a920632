// Themes, CQL, similar positions, openings and tables, as a user asks for them.
#include <gmock/gmock.h>

#include "tests/support/shelf.h"

namespace checkrook {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Asking : public testing::Test {
 protected:
  void SetUp() override {
    shelf_.Write("games.pgn", R"([White "Evans"]
[Black "McDonnell"]
[Date "1827.??.??"]
[Result "1-0"]

1. e4 e5 2. Bc4 Bc5 3. Nf3 Nc6 4. b4 Bxb4 5. c3 1-0

[White "Amateur"]
[Black "Evans"]
[Date "1836.??.??"]
[Result "0-1"]
[WhiteElo "1500"]
[BlackElo "2400"]
[ECO "A00"]

1. f3 e5 2. g4 Qh4# 0-1

[White "Study"]
[Result "1/2-1/2"]
[FEN "6rk/5Npp/8/8/8/8/8/K7 b - - 0 1"]

1/2-1/2
)");
    shelf_.Write("openings.tsv",
                 "eco\tname\tpgn\nC20\tKing's Pawn Game\t1. e4 e5\nC51\tItalian Game: Evans "
                 "Gambit\t1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4\n");
    shelf_.Output("checkrook index games.pgn");
  }

  std::string Query(const std::string& options) const {
    return shelf_.Output("checkrook query " + options);
  }

  Shelf shelf_;
};

TEST_F(Asking, CqlCombinesWithTheOtherFilters) {
  EXPECT_EQ(shelf_.Count("--cql mate"), 2);
  EXPECT_EQ(shelf_.Count("--cql mate --player evans"), 1);
  EXPECT_EQ(shelf_.Count("--cql 'Qh5 mate' --flip"), 1);
  EXPECT_THAT(Query("--cql 'move from b to P'"), HasSubstr("4...Bxb4"));
  EXPECT_THAT(shelf_.Run("checkrook query --explain --cql 'Nf5 or not Q'").errors,
              HasSubstr("any of\n  CQL Nf5  [ruled out by the summaries]\n  not CQL Q"));
}

TEST_F(Asking, ACqlFileSortsItsHits) {
  shelf_.Write("long.cql", "cql(input big.pgn)\nterminal sort min \"plies\" ply\n");
  const Outcome outcome = shelf_.Run("checkrook query --cql-file long.cql | grep plies");
  EXPECT_EQ(outcome.output, "  plies: 0\n  plies: 4\n  plies: 9\n");
  EXPECT_THAT(outcome.errors, HasSubstr("long.cql: line 1, column 5: `input` has no effect"));
}

TEST_F(Asking, AThemeIsItsText) {
  EXPECT_THAT(Query("--theme 'Smothered Mate'"), HasSubstr("Study"));
  EXPECT_EQ(shelf_.Output("checkrook themes smothered-mate | checkrook query --count --cql-file -"),
            "1\n");
  EXPECT_THAT(shelf_.Run("checkrook query --theme fork").errors,
              HasSubstr("try knight-fork, royal-fork"));
}

TEST_F(Asking, SimilarPositionsComeNearestFirstWithTheirDifferences) {
  EXPECT_THAT(Query("--similar 6bk/5Np1/8/8/8/8/8/1K5R --limit 1"),
              HasSubstr("distance 4: Ka1 for Kb1, no Rh1, rg8 for bg8, also ph7"));
  EXPECT_THAT(Query("--similar 7k/8/8/8/8/8/PPn5/KR6 --flip --mirror --limit 1 --format jsonl"),
              AllOf(HasSubstr(R"("distance":0,"differences":[])"), HasSubstr("flip+mirror")));
  EXPECT_EQ(shelf_.Count("--similar start --within 3"), 2);
}

TEST_F(Asking, SimilarPositionsInRoundsAreThoseOfOneRanking) {
  shelf_.Write("many.pgn", RandomPgn(3, 180));
  shelf_.Output("checkrook index many.pgn");
  const std::string similar = "--similar 6k1/5ppp/8/8/8/8/5PPP/6K1 --each --format csv";
  const std::string all = Query(similar);
  EXPECT_GT(std::ranges::count(all, '\n'), 5000);
  EXPECT_TRUE(all == Query(similar + " --limit 1000000"));
}

TEST_F(Asking, OpeningsAreNamedByTheLastPositionThatHasAName) {
  EXPECT_EQ(shelf_.Count("--opening 'Evans Gambit'"), 1);
  EXPECT_EQ(shelf_.Count("--opening C50..C59"), 1);
  EXPECT_EQ(shelf_.Count("--openings openings.tsv --opening evans"), 1);
  EXPECT_EQ(shelf_.Count("--openings openings.tsv --opening 'kings pawn'"), 0);
  EXPECT_THAT(shelf_.Run("checkrook query --opening Nonesuch").errors,
              HasSubstr("no opening in the list is called"));
  EXPECT_EQ(shelf_.Output("checkrook tree --opening 'Evans Gambit' --format jsonl | wc -l"), "1\n");
}

TEST_F(Asking, RatingsAndLengths) {
  EXPECT_EQ(shelf_.Count("--elo 1500..2400"), 1);
  EXPECT_EQ(shelf_.Count("--elo 2000.."), 0);
  EXPECT_EQ(shelf_.Count("--plies ..4"), 2);
  EXPECT_EQ(shelf_.Count("--plies 9"), 1);
  EXPECT_EQ(shelf_.Run("checkrook query --plies 9..2").exit_code, 2);
}

TEST_F(Asking, GroupsHaveTheirGamesAndScores) {
  EXPECT_EQ(Query("--group-by decade --format csv"),
            "group,games,white,draws,black,score\n1820s,1,1,0,0,1.0000\n1830s,1,0,0,1,0.0000\n,1,0,"
            "1,0,0.5000\n");
  EXPECT_EQ(
      Query("--group-by player --limit 1 --format jsonl"),
      R"({"group":"Evans","games":2,"white":1,"draws":0,"black":1,"score":0.5,"own_score":1.0})"
      "\n");
  EXPECT_THAT(Query("--group-by eco --openings openings.tsv"),
              AllOf(HasSubstr("  A00\n"), HasSubstr("  C51\n")));
  EXPECT_THAT(Query("--group-by whiteelo"), HasSubstr("  1500\n"));
}

TEST_F(Asking, SourcesAreChosenByTheirCitations) {
  shelf_.Write("book.txt", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n");
  shelf_.Write("book.txt.checkrook", "title: Chess Strategy\nauthor: Edward Lasker\n");
  shelf_.Output("checkrook index book.txt");
  EXPECT_EQ(shelf_.Count("--author lasker --title strat"), 1);
  EXPECT_EQ(shelf_.Count("--author lasker --title manual"), 0);
}

TEST_F(Asking, TheListsOfPlayersFollowTheGames) {
  shelf_.Write("games.pgn", "[White \"Morphy\"]\n[Black \"Evans\"]\n\n1. e4 *\n");
  shelf_.Output("checkrook index && checkrook check");
  EXPECT_EQ(shelf_.Count("--player evans"), 1);
  EXPECT_EQ(shelf_.Count("--white evans"), 0);
  EXPECT_EQ(shelf_.Count("--player evans --player morphy"), 1);
  EXPECT_THAT(shelf_.Run("sqlite3 checkrook.db 'DELETE FROM rosters' && checkrook check").output,
              HasSubstr("lists of players"));
}

}  // namespace
}  // namespace checkrook
