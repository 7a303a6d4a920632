#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "base/text.h"
#include "query/boards/svg_board.h"
#include "query/boards/text_board.h"
#include "tests/support/games.h"

namespace checkrook {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

BoardPicture AfterMoves(std::string_view variety, std::string_view moves,
                        std::string_view fen = "") {
  const Game game = GameOf(moves, fen, *FindVariety(variety).value());
  AnyPosition position = ParseFen(*game.variety, fen).value();
  EXPECT_EQ(game.status, GameStatus::kOk) << moves;
  for (NodeId id = 1; id <= game.main_plies; ++id) position.Play(game.nodes[id].move);
  return BoardPicture::After(position, game.nodes[game.main_plies].move);
}

int Occurrences(std::string_view part, std::string_view text) {
  int count = 0;
  for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

TEST(TextBoardTest, MarksCastlingByTheKingsSquares) {
  EXPECT_EQ(TextBoard(AfterMoves("chess", "1. O-O", "4k3/8/8/8/8/8/8/4K2R w K -"), {}),
            "   8  .  .  .  .  k  .  .  .\n"
            "   7  .  .  .  .  .  .  .  .\n"
            "   6  .  .  .  .  .  .  .  .\n"
            "   5  .  .  .  .  .  .  .  .\n"
            "   4  .  .  .  .  .  .  .  .\n"
            "   3  .  .  .  .  .  .  .  .\n"
            "   2  .  .  .  .  .  .  .  .\n"
            "   1  .  .  .  . (.) R [K] .\n"
            "      a  b  c  d  e  f  g  h\n");
}

TEST(BoardPictureTest, MarksWhereAVarietysOwnCastlingPutsTheKing) {
  ASSERT_TRUE(
      LoadVarieties("far.ini", "[far-castling]\nparent = capablanca\ncastling = b i\n").ok());
  const BoardPicture picture =
      AfterMoves("far-castling", "1. O-O-O", "5k4/10/10/10/10/10/10/R4K4 w Q -");
  EXPECT_EQ(picture.variety().SquareName(picture.to), "b1");
}

TEST(TextBoardTest, DrawsPointsPalacesAndOnlyXiangqisRiver) {
  const std::string xiangqi = TextBoard(AfterMoves("xiangqi", "1. h3e3"), {});
  EXPECT_THAT(xiangqi, HasSubstr("   3  +---C---+---+--[C]--+---+--(+)--+\n"
                                 "      |   |   |   | \\ | / |   |   |   |\n"
                                 "   2  +---+---+---+---+---+---+---+---+\n"
                                 "      |   |   |   | / | \\ |   |   |   |\n"));
  EXPECT_THAT(xiangqi, HasSubstr("| ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ |\n   5 "));
  const std::string janggi = TextBoard(AfterMoves("janggi", ""), {});
  EXPECT_EQ(Occurrences("\\", janggi), 4);
  EXPECT_THAT(janggi, Not(HasSubstr("~")));
}

TEST(TextBoardTest, ShowsHandsPromotedMenAndWhichWayMenPoint) {
  const BoardPicture diagram = AfterMoves("shogi", "1. P@e5", "4k4/9/2+r6/9/9/9/9/9/4K4[PPPBs] w");
  EXPECT_THAT(TextBoard(diagram, {}),
              AllOf(HasSubstr("Black holds s\n"), HasSubstr("White holds Px2 B\n"),
                    HasSubstr(" +r "), HasSubstr("[P]"), Not(HasSubstr("("))));
  EXPECT_THAT(TextBoard(diagram, {.unicode = true}),
              AllOf(HasSubstr("White holds 歩×2 角\n"), HasSubstr("v龍"), HasSubstr("[ 歩]")));
}

TEST(BoardsTest, DrawEveryManOfEveryVarietyInLine) {
  std::vector<const Variety*> varieties = BuiltInVarieties();
  std::string fen = "k25";
  for (int rank = 0; rank < 24; ++rank) fen += "/26";
  varieties.push_back(
      LoadVarieties("vast.ini", Cat("[vast]\nparent = shatranj\nsize = 26x26\nglyphs K = <b> &\n",
                                    "start = ", fen, "/1R23K w\n"))
          .value()[0]);
  for (const Variety* variety : varieties) {
    SCOPED_TRACE(variety->name());
    const BoardPicture diagram(InitialPosition(*variety));
    int men = 0;
    for (Square square = 0; square < variety->files() * variety->ranks(); ++square)
      men += diagram.position.ManAt(square) ? 1 : 0;
    const std::string svg = SvgBoards().Draw(diagram);
    EXPECT_EQ(Occurrences("<use ", svg), men + 1);
    EXPECT_THAT(svg, Not(HasSubstr("<b>")));

    // In colour no line is trimmed, so every rank must fill the same columns.
    std::set<int> widths;
    const std::string coloured = TextBoard(diagram, {.colour = true, .unicode = true});
    for (const std::string_view line : Split(coloured, '\n')) {
      int width = 0;
      const std::string coded = Cat('m', line);
      for (const std::string_view part : Split(coded, '\x1b'))
        width += ColumnsOf(part.substr(part.find('m') + 1));
      if (line.ends_with("\x1b[0m")) widths.insert(width);
    }
    EXPECT_EQ(widths.size(), 1U);
    EXPECT_THAT(TextBoard(diagram, {}), HasSubstr(Cat(' ', variety->ranks(), ' ')));
  }
}

TEST(SvgBoardsTest, DefinesAVarietyOnceAndPointsAMoveToCome) {
  SvgBoards boards;
  const BoardPicture diagram =
      BoardPicture::Before(InitialPosition(Chess()), GameOf("1. e4").nodes[1].move);
  EXPECT_THAT(boards.Draw(diagram), HasSubstr("<defs>"));
  EXPECT_THAT(boards.Draw(diagram),
              AllOf(Not(HasSubstr("<defs>")), HasSubstr("translate(180 260) rotate(-90.0)"),
                    HasSubstr(R"(<rect x="160" y="160")")));
}

}  // namespace
}  // namespace checkrook
