#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/corpus/book/test_book.h"
#include "tests/support/paths.h"

namespace checkrook {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(BookSamplesTest, ThePrimerReadsWithoutAFault) {
  const FileYield book = YieldOfPath(ProjectPath("corpus/samples/primer.txt"));
  EXPECT_EQ(book.imprint.title, "A POCKET PRIMER OF ATTACK");
  EXPECT_EQ(book.imprint.published, 2026);
  ASSERT_EQ(book.games.size(), 5U);
  for (const Game& game : book.games) EXPECT_THAT(FaultKindsOf(game), ElementsAre());
  EXPECT_THAT(TreeOf(book.games[0]),
              HasSubstr("Nxd7 (Qxd7 Qb8+ Ke7 Qxe5+ Kd8 (Qe6 Qc7+) Bxf6+) Qb8+"));
  EXPECT_EQ(NoteOfPrinted(book.games[0], "RxKt").page, "2");
  EXPECT_EQ(book.games[1].TagOr("Diagram", ""), "1");
  EXPECT_EQ(book.games[2].main_plies, 45U);
  EXPECT_THAT(TreeOf(book.games[3]), HasSubstr("c8=R (c8=Q Rc4+ Qxc4) Ra4"));
  EXPECT_EQ(book.games[3].TagOr("Diagram", ""), "2");
  EXPECT_EQ(book.games[4].status, GameStatus::kUnanchored);
}

TEST(BookSamplesTest, TheMarkdownBookReadsWithoutAFault) {
  const FileYield book = YieldOfPath(ProjectPath("corpus/samples/sacrifices.md"));
  EXPECT_EQ(book.imprint.title, "Three Sacrifices");
  ASSERT_EQ(book.games.size(), 3U);
  for (const Game& game : book.games) EXPECT_THAT(FaultKindsOf(game), ElementsAre());
  EXPECT_EQ(book.games[0].main_plies, 75U);
  EXPECT_THAT(TreeOf(book.games[1]), HasSubstr("Kc7 (Ke8 Rd8#) Bd8#"));
  EXPECT_THAT(book.games[2].start_fen, HasSubstr("7K/8/k1P5/7p/8/8/8/8 w"));
}

TEST(BookSamplesTest, AWebPagesTablesAreColumns) {
  const FileYield book = YieldOf("game.html", R"(<html><body><h3>GAME 1.</h3>
<table><tr><td>1.</td><td>P&nbsp;-&nbsp;K&nbsp;4</td><td>P&nbsp;-&nbsp;K&nbsp;4</td></tr>
<tr><td>2.</td><td>P - Q 4</td><td></td></tr></table>
<p>A blunt move. <span class="pagenum"><a name="page9"></a>{9}</span></p>
<table><tr><td>2.</td><td>........</td><td>P &times; P</td></tr></table></body></html>)");
  ASSERT_EQ(book.games.size(), 1U);
  EXPECT_EQ(TreeOf(book.games[0]), "e4 e5 d4 exd4");
  const Note capture = NoteOfPrinted(book.games[0], "P × P");
  EXPECT_EQ(capture.line, 5);
  EXPECT_EQ(capture.page, "9");
}

}  // namespace
}  // namespace checkrook
