// A damaged database gives an error that says to run `check`, and never a crash or a hang.
#include <gmock/gmock.h>

#include <random>

#include "base/file.h"
#include "tests/support/shelf.h"

namespace checkrook {
namespace {

class Damage : public testing::Test, protected Shelf {
 protected:
  void SetUp() override {
    Write("shelf/kept.pgn", RandomPgn(1, 10));
    Write("shelf/edited.pgn", RandomPgn(2, 20));
    Output("checkrook index shelf --db sound.db");
    Write("shelf/edited.pgn", RandomPgn(3, 5));
  }

  Outcome RunAfter(std::string_view sql, std::string_view command) const {
    Output(Cat("rm -f checkrook.db* && cp sound.db checkrook.db && sqlite3 checkrook.db \"", sql,
               '"'));
    return Shelf::Run(Cat("checkrook ", command));
  }
};

TEST_F(Damage, AWrongValueIsReported) {
  for (const auto& [sql, command] : std::initializer_list<std::pair<const char*, const char*>>{
           {"UPDATE names SET id = 1 << 60 WHERE id = 1", "index"},
           {"UPDATE settings SET value = 3 WHERE name = 'last_game'", "index"},
           {"UPDATE settings SET value = 9223372036854775807 WHERE name = 'last_game'", "index"},
           {"UPDATE varieties SET name = 'chers'", "query"},
           {"UPDATE varieties SET definition = 'x'", "query"},
           {"UPDATE summaries SET data = x'00'", "query --symbol check"},
           {"DELETE FROM summaries", "query --symbol check"},
           {"UPDATE segments SET games = 1 << 30", "tree"},
           {"DROP TABLE buckets", "query --after e4"},
       }) {
    const Outcome outcome = RunAfter(sql, command);
    EXPECT_EQ(outcome.exit_code, 2) << sql;
    EXPECT_THAT(outcome.errors, testing::HasSubstr("checkrook check")) << sql;
  }
}

TEST_F(Damage, AFileWithNoFolderDoesNotHangARun) {
  EXPECT_EQ(RunAfter("UPDATE files SET path = 'x' WHERE id = 1", "index").exit_code, 0);
}

TEST_F(Damage, ChangedBytesEndInAnAnswerOrAnError) {
  constexpr size_t kFirstPageBytes = 16384;
  const std::string sound = ReadFile(Path("sound.db")).value();
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 6; ++trial) {
    std::string bytes = sound;
    for (int changes = 1 << trial; changes > 0;) {
      char& byte = bytes[kFirstPageBytes + random() % (bytes.size() - kFirstPageBytes)];
      if (byte == 0) continue;  // Most of a small database is empty.
      byte = static_cast<char>(random());
      --changes;
    }
    Output("rm -f checkrook.db*");
    Write("checkrook.db", bytes);
    for (const char* command : {"query --format pgn", "query --moves 'N* *x*'", "tree"}) {
      const Outcome outcome = Shelf::Run(Cat("checkrook ", command));
      if (outcome.exit_code <= 1) continue;
      EXPECT_EQ(outcome.exit_code, 2) << trial << ' ' << command;
      EXPECT_THAT(outcome.errors, testing::HasSubstr("checkrook check")) << trial;
    }
  }
}

}  // namespace
}  // namespace checkrook
