// What a nightly run notices, and what it keeps.
#include <gmock/gmock.h>
#include <unistd.h>

#include "base/status.h"
#include "base/text.h"
#include "tests/support/shelf.h"

namespace checkrook {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class IndexCommand : public testing::Test, protected Shelf {
 protected:
  using Shelf::Run;

  void SetUp() override {
    for (const int file : {1, 2, 3}) Write(Cat("shelf/", file, ".pgn"), RandomPgn(file, 10));
    Output("checkrook index shelf");
  }

  std::string Refresh(std::string_view arguments = "") const {
    return Output(Cat("checkrook index --format json ", arguments));
  }
  void ExpectFresh() const {
    EXPECT_EQ(Answers(), FreshAnswers("shelf"));
    Output("checkrook check");
  }
};

TEST_F(IndexCommand, NoticesAddedEditedRenamedAndDeletedFiles) {
  Write("shelf/deep/4.pgn", RandomPgn(4, 5));
  Write("shelf/1.pgn", RandomPgn(5, 7));
  Output("mv shelf/2.pgn shelf/two.pgn && rm shelf/3.pgn");
  EXPECT_THAT(Refresh(), AllOf(HasSubstr(R"("added":1,"changed":1,"renamed":1,"removed":1)"),
                               HasSubstr(R"("games":12)")));
  ExpectFresh();
  EXPECT_THAT(Refresh(), AllOf(HasSubstr(R"("unchanged":3)"), HasSubstr(R"("games":0)")));
}

TEST_F(IndexCommand, NoticesASameSizeEditWithItsTimePutBack) {
  Output(
      "sleep 3.1 && checkrook index && touch -r shelf/1.pgn then && sed s/Player/Walker/ "
      "shelf/1.pgn > new"
      " && cat new > shelf/1.pgn && touch -r then shelf/1.pgn");
  EXPECT_THAT(Refresh(), HasSubstr(R"("changed":1)"));
  EXPECT_EQ(Count("--player walker"), 10);
}

TEST_F(IndexCommand, NoticesAChangedCorrectionsFile) {
  Write("shelf/1.pgn.checkrook", "year: 1901\n");
  EXPECT_THAT(Refresh(), HasSubstr(R"("changed":1)"));
  EXPECT_EQ(Count("--published 1901"), 10);
  Output("rm shelf/1.pgn.checkrook && checkrook index");
  EXPECT_EQ(Count("--published 1901"), 0);
}

TEST_F(IndexCommand, ReadsOnlyTheEndOfAFileThatGrew) {
  Write("shelf/large.pgn", RandomPgn(6, 100, 30'000));
  Refresh();
  Write("more", RandomPgn(7, 2));
  Output("cat more >> shelf/large.pgn");
  const std::string report = Refresh();
  const std::string games = report.substr(report.find("\"games\":") + 8);
  EXPECT_LT(std::stoi(games), 40) << report;
  ExpectFresh();
}

TEST_F(IndexCommand, RemembersOptionsForEachRootAndLeavesTheOthersAlone) {
  Write("old/a.pgn", "1. Nf3 Nf6 2. Be3 *");
  Write("old/draft.pgn", "1. Nf3 *");
  Output("rm shelf/3.pgn && checkrook index old --variant shatranj --exclude 'draft*'");
  EXPECT_EQ(Count(), 31);
  Write("old/b.pgn", "1. Nc3 Nc6 2. Bd3 *");
  Output("checkrook index");
  EXPECT_EQ(Count("--variant shatranj"), 2);
  EXPECT_EQ(Count(), 22);
  EXPECT_THAT(Refresh("old --reset-options"), HasSubstr(R"("added":1,"changed":2)"));
  EXPECT_THAT(Output("checkrook status"), HasSubstr("Varieties  chess\n"));
}

TEST_F(IndexCommand, AMissingOrEmptiedRootRemovesNothingUntilItIsForgotten) {
  const std::string before = Answers();
  EXPECT_EQ(Run("mv shelf gone && checkrook index").exit_code, 2);
  const Outcome emptied = Run("mkdir shelf && checkrook index");
  EXPECT_EQ(emptied.exit_code, 2);
  EXPECT_THAT(emptied.errors, HasSubstr("checkrook forget"));
  EXPECT_EQ(Answers(), before);
  Output("checkrook forget shelf && checkrook check");
  EXPECT_EQ(Count(), 0);
}

TEST_F(IndexCommand, ATruncatedOrEmptiedFileKeepsItsGames) {
  Output(
      "gzip shelf/1.pgn && checkrook index && truncate -s -200 shelf/1.pgn.gz && : > shelf/2.pgn");
  const Outcome outcome = Run("checkrook index --quiet");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("shelf/1.pgn.gz: "), HasSubstr("shelf/2.pgn: ")));
  EXPECT_EQ(Count(), 30);
  EXPECT_THAT(Output("checkrook faults"), HasSubstr("shelf/1.pgn.gz: unread"));
}

TEST_F(IndexCommand, LoopsPipesAndDevicesAreSkipped) {
  Output(
      "cd shelf && ln -s . again && ln -s self self && mkfifo pipe.pgn && ln -s /dev/zero "
      "zero.pgn");
  EXPECT_THAT(Refresh(), HasSubstr(R"("unchanged":3,"skipped":4)"));
}

TEST_F(IndexCommand, QuietIsSilentAndNeedsNoEnvironment) {
  Write("shelf/4.pgn", "1. e4 e5 2. Ke3");
  const Outcome outcome = Run(Cat("env -i ", ShellQuoted(ProgramPath()), " index --quiet"));
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.output + outcome.errors, "");
  EXPECT_THAT(Output("checkrook faults --new"), HasSubstr("shelf/4.pgn:1: illegal"));
  EXPECT_EQ(Output("checkrook index --strict && checkrook faults --new"), "");
  Write("shelf/5.pgn", "1. d4 d5 2. Kd3");
  EXPECT_EQ(Run("checkrook index --strict").exit_code, 3);
}

TEST_F(IndexCommand, ADryRunWritesNothing) {
  Output("rm shelf/1.pgn && echo 1. e4 > shelf/4.pgn && cp checkrook.db before");
  EXPECT_EQ(Output("checkrook index --dry-run"), "add     shelf/4.pgn\nremove  shelf/1.pgn\n");
  Output("cmp before checkrook.db && checkrook index --dry-run --db new.db shelf && ! ls new.db*");
}

TEST_F(IndexCommand, ASecondWriterIsTurnedAwayOrWaits) {
  EXPECT_EQ(Run("flock checkrook.db.lock checkrook index").exit_code, 75);
  Output(
      "{ flock checkrook.db.lock sh -c 'touch held; sleep 0.5; touch freed' & }; "
      "until [ -e held ]; do sleep 0.01; done; checkrook index --wait 60 && [ -e freed ]");
}

TEST_F(IndexCommand, AFullDiskIsAnErrorThatLosesNothing) {
  const std::string before = Answers();
  Write("shelf/large.pgn", RandomPgn(6, 50, 50'000));
  const Outcome outcome = Run("ulimit -f 2000 && checkrook index");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("disk"));
  EXPECT_EQ(Answers(), before);
  Refresh();
  ExpectFresh();
}

TEST_F(IndexCommand, AReaderNeedsOnlyReadPermission) {
  // Permissions do not bind root.
  const std::string as_reader =
      geteuid() == 0 ? "setpriv --reuid=65534 --regid=65534 --clear-groups " : "";
  Output(Cat("cp ", ShellQuoted(ProgramPath()),
             " program && mkdir bare && cp checkrook.db bare/ && "
             "chmod a+rX,a-w . bare bare/* checkrook.db*"));
  EXPECT_EQ(Output(as_reader + "./program query --count"), "30\n");
  EXPECT_EQ(Output(as_reader + "./program query --count --db bare/checkrook.db"), "30\n");
  Output("chmod -R u+w .");
}

TEST_F(IndexCommand, CheckFindsDamageAndAQuerySaysToRunIt) {
  Output("cp checkrook.db other.db && sqlite3 other.db \"UPDATE buckets SET data = x'0000'\"");
  const Outcome checked = Run("checkrook check --db other.db");
  EXPECT_EQ(checked.exit_code, 1);
  EXPECT_THAT(checked.output + checked.errors, HasSubstr("position index disagrees"));
  const Outcome asked =
      Run("sqlite3 checkrook.db \"UPDATE move_packs SET records = x'03100f0f'\" && checkrook query "
          "--last");
  EXPECT_EQ(asked.exit_code, 2);
  EXPECT_THAT(asked.errors, HasSubstr("checkrook check"));
}

TEST(IndexThreads, OneAndFourGiveTheSameAnswers) {
  const Shelf shelf;
  shelf.Write("shelf/large.pgn", RandomPgn(1, 200, 20'000));
  shelf.Write("shelf/small.pgn", RandomPgn(2, 20) + "1. e4 e5 2. Ke3 *");
  shelf.Output(
      "checkrook index shelf --threads 1 --db 1.db && checkrook index shelf --threads 4 --db 4.db");
  EXPECT_EQ(shelf.Answers("1.db"), shelf.Answers("4.db"));
  EXPECT_EQ(shelf.Count("--db 4.db"), 221);
}

}  // namespace
}  // namespace checkrook
