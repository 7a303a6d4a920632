#include "tests/cli/research/scores.h"

namespace checkrook {
namespace {

constexpr std::string_view kBerlinDraw =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O Nxe4 5. d4 Nd6 6. dxe5 Nxb5 7. a4 Nbd4 8. Nxd4 Nxd4 "
    "9. Qxd4 d5 10. exd6 Qxd6 11. Qe4+ Qe6 12. Qd4 Qd6 13. Qe4+ Qe6 14. Qd4 Qd6";

class DupesTest : public ::testing::Test {
 protected:
  // The groups among these scores by their places in the list, as "1 2, 3 5".
  std::string GroupsOf(const std::vector<std::string>& scores) {
    std::string text;
    for (const std::string& score : scores) text += score;
    shelf_.Write("in/games.pgn", text);
    return shelf_.Output(
        "rm -f checkrook.db* && checkrook index in && checkrook dupes | "
        "awk -F: '{printf NF ? (n++ ? \" \" : \"\") ($2 + 7) / 8 : \",\"}'");
  }

  Shelf shelf_;
};

TEST_F(DupesTest, GroupsCopiesWhateverTheNames) {
  EXPECT_EQ(GroupsOf({ScoreOf("Morphy, Paul|Duke of Brunswick|1858.??.??|?|1-0", OperaMoves()),
                      ScoreOf("A|B|1900|1|1/2-1/2", kBerlinDraw),
                      ScoreOf("П. Морфи|Герцог Брауншвейгский|1858|?|1-0", OperaMoves()),
                      ScoreOf("The American|His hosts|?|?|1-0", OperaMoves()),
                      ScoreOf("?|?|?|?|*", OperaMoves())}),
            "1 3 4 5");
}

TEST_F(DupesTest, SaysWhereCopiesPart) {
  std::string transposed = OperaMoves();
  transposed.replace(transposed.find("8. Nc3 c6 9. Bg5"), 16, "8. Bg5 c6 9. Nc3");
  EXPECT_EQ(GroupsOf({ScoreOf("Morphy|Isouard|1858|?|1-0", Cat(kOperaOpening, "12. O-O-O Rd8")),
                      ScoreOf("Morphy, P.|Allies|1858|?|1-0", OperaMoves()),
                      ScoreOf("Paul Morphy|Isuard|?|?|*", kOperaOpening),
                      ScoreOf("Morfi|Isouard|1858|?|1-0", transposed)}),
            "1 2 3 4");
  const std::string expected =
      "in/games.pgn:1: Morphy - Isouard, 1858: 24 half-moves\n"
      "in/games.pgn:9: Morphy, P. - Allies, 1858: goes on with 13.Rxd7\n"
      "in/games.pgn:17: Paul Morphy - Isuard: stops before 12.O-O-O\n"
      "in/games.pgn:25: Morfi - Isouard, 1858: parts at 8.Bg5, where the first has 8.Nc3\n";
  for (const std::string_view choice : {"", "--differing", "games.pgn:25", "--white morfi"})
    EXPECT_EQ(shelf_.Output(Cat("checkrook dupes ", choice)), expected) << choice;
  EXPECT_THAT(
      shelf_.Output("checkrook dupes --format jsonl"),
      HasSubstr(R"("relation":"different","parting":{"ply":14,"fen":"rn2kb1r/ppp1qppp/5n2/4p3/)"
                R"(2B1P3/1Q6/PPP2PPP/RNB1K2R w KQkq - 4 8","copy":{"move":"c1g5","san":"Bg5",)"));
  EXPECT_EQ(shelf_.Output("checkrook dupes --count --white nobody"), "0\n");
  EXPECT_EQ(shelf_.Run("checkrook dupes games.pgn:1 --white morphy").exit_code, 2);
}

TEST_F(DupesTest, AQuickDrawOrATrapIsPlayedMoreThanOnce) {
  const std::string_view trap = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7";
  EXPECT_EQ(GroupsOf({ScoreOf("Adler|Berg|2020.01.05|1|1/2-1/2", kBerlinDraw),
                      ScoreOf("Adler|Conti|2020.??.??|?|1/2-1/2", kBerlinDraw),
                      ScoreOf("Adler|Berg|2020.01.07|3|1/2-1/2", kBerlinDraw),
                      ScoreOf("?|?|?|?|1/2-1/2", kBerlinDraw),
                      ScoreOf("Adler, A.|Bergh, B.|2020.01.05|1|1/2-1/2", kBerlinDraw),
                      ScoreOf("Dorn|Ebert|1900|?|1-0", trap), ScoreOf("Dorn|Falk|1900|?|1-0", trap),
                      ScoreOf("Dorn|Ebert|1900|?|*", ""), ScoreOf("Falk|Ebert|1900|?|*", "")}),
            "1 5");
}

TEST_F(DupesTest, AnOpeningLineJoinsNeitherOfTheGamesThatItBegins) {
  const std::string line = ScoreOf("?|?|?|?|*", kOperaOpening);
  const std::string opera = ScoreOf("Morphy|Isouard|1858|?|1-0", OperaMoves());
  const std::string other =
      ScoreOf("Adler|Berg|1990|?|1-0",
              Cat(kOperaOpening, "12. Rd1 Qb4 13. Qxb4 Bxb4 14. Bxf6 gxf6 15. Bxd7+ Ke7 16. Ke2"));
  EXPECT_EQ(GroupsOf({line, opera}), "1 2");
  const std::string named_line = ScoreOf("Philidor's Defence|Main line|?|?|*",
                                         OperaMoves().substr(0, OperaMoves().find("17.")));
  EXPECT_EQ(GroupsOf({named_line, opera}), "");
  EXPECT_EQ(GroupsOf({line, opera, opera, opera, opera, opera, opera, other, line}),
            "1 9, 2 3 4 5 6 7");
}

TEST_F(DupesTest, OnlineGamesBegunAtDifferentTimesAreDifferent) {
  std::string games;
  for (const char* time : {"10:00:00", "10:07:30", "10:00:00"})
    games += Cat("[UTCTime \"", time, "\"]\n", ScoreOf("bot|tob|2024.01.01|-|1-0", OperaMoves()));
  shelf_.Write("in/a.pgn", games);
  EXPECT_EQ(shelf_.Output("checkrook index in && checkrook dupes | cut -d: -f2"), "1\n19\n");
}

TEST_F(DupesTest, ASetUpPositionTellsAsMuchAsMoves) {
  const std::string study = "[FEN \"8/8/1KP5/3r4/8/8/8/k7 w - - 0 1\"]\n";
  shelf_.Write("in/a.pgn", Cat(study, "\n1. c7 Rd6+ *\n\n", study, "\n*\n\n",
                               "[FEN \"8/8/1KP5/4r3/8/8/8/k7 w - - 0 1\"]\n\n1. c7 Re6+ *\n\n",
                               "[Variant \"shatranj\"]\n", study, "\n1. c7 Rd6+ *\n"));
  EXPECT_EQ(shelf_.Output("checkrook index in && checkrook dupes | cut -d: -f2"), "1\n5\n");
}

TEST_F(DupesTest, UniqueKeepsTheEarliestPublishedOfTheCopiesThatMatch) {
  shelf_.Write("in/a.pgn", ScoreOf("Morphy|Isouard|1858|?|1-0", OperaMoves() + "{Fine.}"));
  shelf_.Write("in/b.pgn", ScoreOf("Morphy|Isouard|1858|?|1-0", OperaMoves()));
  shelf_.Write("in/b.pgn.checkrook", "year: 1950\n");
  shelf_.Write("in/c.pgn", ScoreOf("Morphy|Isouard|1858|?|1-0", kOperaOpening) +
                               ScoreOf("Adler|Berg|2020|1|1/2-1/2", kBerlinDraw));
  shelf_.Write("in/c.pgn.checkrook", "year: 1860\n");
  shelf_.Output(
      "checkrook index in && mkdir shards && for i in 1 2 3; do "
      "checkrook index in --shard $i/3 --db shards/$i.db; done");
  for (const std::string_view database : {"checkrook.db", "shards"}) {
    const auto answer = [&](std::string_view command) {
      return shelf_.Output(Cat("export CHECKROOK_DB=", database, "; checkrook ", command));
    };
    EXPECT_EQ(answer("query --unique | grep -o '^in.[^ ]*'"), "in/c.pgn:1:\nin/c.pgn:9:\n");
    EXPECT_EQ(answer("query --unique --symbol mate | grep -o '^in.[^ ]*'"), "in/b.pgn:1:\n");
    EXPECT_EQ(answer("query --unique --text fine | grep -o '^in.[^ ]*'"), "in/a.pgn:1:\n");
    EXPECT_EQ(answer("query --unique --each --moves 'B*' --count"), "2\n");
    EXPECT_THAT(answer("tree --unique --format jsonl"),
                HasSubstr(R"("games":2,"white":1,"draws":1)"));
    EXPECT_THAT(answer(Cat("tree --unique --format jsonl --after '", kOperaOpening, "'")),
                HasSubstr(R"("san":"O-O-O","games":1,)"));
    EXPECT_EQ(answer("dupes a.pgn:1 | grep -o '^in.[^:]*'"), "in/c.pgn\nin/b.pgn\nin/a.pgn\n");
    EXPECT_THAT(answer("show b.pgn:3"), HasSubstr("after 17.Rd8#"));
  }
}

TEST_F(DupesTest, FindsEachCopyAmongManyGamesAndNoOther) {
  shelf_.Write("in/a.pgn", RandomPgn(1, 150));
  shelf_.Write("in/b.pgn", RandomPgn(2, 100) + RandomPgn(1, 40));
  EXPECT_EQ(shelf_.Output("checkrook index in && checkrook dupes --count"), "40\n");
  EXPECT_EQ(shelf_.Count("--unique"), 250);
}

}  // namespace
}  // namespace checkrook
