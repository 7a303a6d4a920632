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

class FirstFormat : public testing::Test, protected Shelf {
 protected:
  static std::string Stored(std::string_view name) {
    return ShellQuoted(ProjectPath(Cat("tests/data/formats/", name)));
  }
};

TEST_F(FirstFormat, EveryEntryOfItsCorrectionsHolds) {
  Write("book.txt",
        "A game.\n\n1. P-K4 P-K4 2. Kt-KB3 Kt-QB9\n\n1. P-Q4 P-Q4\n\n"
        "An ending.\n\n1. K-Q3 K-Q4 2. P-K4ch\n\n1. P-QB4 P-QB4\n");
  Write("old.txt", "[White \"\xD7\xE8\xE3\xEE\xF0\xE8\xED\"]\n\n1. e3 e6 2. Ba3 *\n");
  Output(Cat("tar cf shelf.tar book.txt old.txt && cp ", Stored("1.checkrook"),
             " shelf.tar.checkrook && checkrook index --strict shelf.tar"));
  EXPECT_EQ(Count(), 3);
  EXPECT_EQ(Count("--after 'e4 e5 Nf3 Nc6' --title primer --author nobody --published 1915"), 1);
  EXPECT_EQ(Count("--fen '8/8/8/3k4/4P3/3K4/8/8 b'"), 1);
  EXPECT_EQ(Count("--variant shatranj --white Чигорин --after 'e3 e6 Ba3' --published 1906"), 1);
}

// The counts are those that earlier versions gave.
TEST_F(FirstFormat, EverySettingOfItsVarietiesHolds) {
  for (const auto& [name, count] : {std::pair("mediaeval", "33153"),
                                    {"crazyhouse", "7335"},
                                    {"river-game", "237597"},
                                    {"placing", "237732"}}) {
    EXPECT_THAT(Output(Cat("checkrook perft --depth 3 --variant-file ", Stored("1.ini"),
                           " --variant ", name)),
                HasSubstr(count));
  }
}

}  // namespace
}  // namespace checkrook
