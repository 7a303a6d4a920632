// What users stored with a release must open, whole, in every later one.
#include <gmock/gmock.h>

#include "base/status.h"
#include "schema/tables.h"
#include "tests/support/shelf.h"

namespace checkrook {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class StoredFormat : public testing::TestWithParam<int>, protected Shelf {
 protected:
  void SetUp() override {
    Output(Cat("zstd -qd -o checkrook.db ",
               ShellQuoted(ProjectPath(Cat("tests/data/formats/", GetParam(), ".db.zst")))));
  }
};

TEST_P(StoredFormat, AnswersAsItDid) {
  EXPECT_EQ(Count("--after 'e4 c5'"), 31);
  EXPECT_EQ(Count("--published 1913"), 9);
  EXPECT_EQ(Count("--moves 'Ke3 Qa5+'"), 1);
  EXPECT_EQ(Count("--variant leaping --moves Nf4"), 1);
  EXPECT_EQ(Count("--variant xiangqi --symbol mate"), 1);
  EXPECT_EQ(Count("--variant shatranj --symbol checkrook"), 1);
  EXPECT_THAT(Output("checkrook tree --after e4 --format jsonl"),
              HasSubstr(R"("san":"c5","games":31,"white":0,"draws":0,"black":30)"));
  EXPECT_THAT(Output("checkrook query --tag Link=x --limit 1 --format pgn"),
              HasSubstr("[%eval 0.3] [%clk 0:03:00]"));
  EXPECT_THAT(Output("checkrook query --text 'pawn ahead'"),
              AllOf(HasSubstr("/srv/chess/shelf/primer.txt:34: Morphy - The Allies, Paris 1858: "
                              "4...dxe5 (variation, p. 1)"),
                    HasSubstr("5. QxQch")));
  EXPECT_THAT(Output("checkrook faults"), HasSubstr("faulty.pgn:1: illegal"));
  EXPECT_EQ(
      Output("sqlite3 checkrook.db \"SELECT game, year FROM games WHERE white LIKE 'Steinitz%'\""),
      "2a78bva6m4-5|1895\n");
}

TEST_P(StoredFormat, LeavesNoLargeLogBehind) {
  Count();
  EXPECT_EQ(Output("find . -name '*-wal' -size +0"), "");
}

TEST_P(StoredFormat, PassesTheCheckAndTakesMoreGames) {
  const int64_t before = Count();
  Write("more.pgn", RandomPgn(1, 3));
  Output("checkrook check && checkrook index more.pgn && checkrook check");
  EXPECT_EQ(Count(), before + 3);
}

INSTANTIATE_TEST_SUITE_P(Released, StoredFormat, testing::Range(1, kFormatVersion + 1));

}  // namespace
}  // namespace checkrook
