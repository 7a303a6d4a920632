// Shards, and the scripts in packaging/ that schedule runs.
#include <gmock/gmock.h>

#include "base/status.h"
#include "tests/support/shelf.h"

namespace checkrook {
namespace {

using ::testing::HasSubstr;

class Shards : public testing::Test, protected Shelf {
 protected:
  using Shelf::Run;

  void SetUp() override {
    for (int file = 0; file < 9; ++file)
      Write(Cat("the shelf/", file, ".pgn"), RandomPgn(file, 5) + "1. e4 Ke7");
  }

  static std::string Script(std::string_view name) {
    return ShellQuoted(ProjectPath(Cat("packaging/cluster/", name)));
  }
};

TEST_F(Shards, BuiltByGnuParallelAnswerAsOneDatabase) {
  Output(Script("checkrook-shards") + " 3 shards 'the shelf'");
  EXPECT_EQ(Answers("shards"), FreshAnswers("'the shelf'"));
  EXPECT_THAT(Output("checkrook status --db shards"), HasSubstr("54 from 9 sources"));

  Write("the shelf/1.pgn", RandomPgn(10, 2));
  EXPECT_EQ(Output(Script("checkrook-shards") + " 3 shards --format json | grep -c '\"games\":0'"),
            "2\n");
  EXPECT_EQ(Answers("shards"), FreshAnswers("'the shelf'"));
}

TEST_F(Shards, AMissingOneIsAnError) {
  Output(Cat("for task in 1 3; do SLURM_ARRAY_TASK_ID=$task ", Script("checkrook-shards.sbatch"),
             " 3 shards 'the shelf'; done"));
  const Outcome outcome = Run("checkrook query --count --db shards");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("lacks shard 2/3"));
}

TEST_F(Shards, ForgetTakesFilesOfDifferentShardsAtOnce) {
  Output(Script("checkrook-shards") + " 3 shards 'the shelf'");
  Output("checkrook forget --db shards 'the shelf'/[0-7].pgn");
  EXPECT_EQ(Count("--db shards"), 6);
  EXPECT_EQ(Run("checkrook forget --db shards elsewhere").exit_code, 2);
}

TEST(Systemd, ThePackageMakesTheUnitsUser) {
  const Shelf shelf;
  shelf.Output(Cat("mkdir -p etc usr/lib && cp -r ",
                   ShellQuoted(ProjectPath("packaging/sysusers.d")), " usr/lib"));
  // Only root may own the files that it would write.
  shelf.Write("systemd-sysusers",
              "#!/bin/sh\nPATH=${PATH#*:} exec systemd-sysusers --dry-run \"$@\"\n");
  EXPECT_THAT(
      shelf.Output(Cat("chmod +x systemd-sysusers && PATH=$PWD:$PATH DPKG_ROOT=$PWD ",
                       ShellQuoted(ProjectPath("packaging/debian/postinst")), " configure 2>&1")),
      HasSubstr("Creating user 'checkrook'"));
}

TEST(Systemd, TheUnitsVerify) {
  const Shelf shelf;
  // The unit finds the program on systemd's own PATH, where this one is not installed.
  shelf.Output(Cat("cp ", ShellQuoted(ProjectPath("packaging/systemd")),
                   "/* . && sed -i 's|^ExecStart=checkrook|ExecStart=/bin/true|' *.service"));
  EXPECT_EQ(shelf.Output("systemd-analyze verify --man=no ./checkrook-index.* 2>&1"), "");
}

}  // namespace
}  // namespace checkrook
