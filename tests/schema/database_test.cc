#include "schema/database.h"

#include <gmock/gmock.h>

#include "base/file.h"
#include "schema/tables.h"
#include "tests/support/paths.h"

namespace checkrook {
namespace {

using ::testing::HasSubstr;

Connection Created(const std::string& path) {
  return Connection::Open(path, Connection::Mode::kCreate).value();
}

void ExpectRefusedUntouched(const std::string& path, const std::string& reason) {
  const std::string before = ReadFile(path).value();
  EXPECT_THAT(Snapshot::Open(path).status().ToString(), HasSubstr(reason));
  EXPECT_THAT(WritableDatabase::Open(path, false).status().ToString(), HasSubstr(reason));
  EXPECT_EQ(ReadFile(path).value(), before);
  EXPECT_EQ(ListFolder(FolderOf(path)).value().size(), 1);
}

TEST(Database, RefusesAFileThatIsNotSqlite) {
  const ScratchFolder folder;
  ExpectRefusedUntouched(folder.Write("games.pgn", "1. e4 e5"), "is not a checkrook database");
}

TEST(Database, RefusesAnotherProgramsDatabase) {
  const ScratchFolder folder;
  ASSERT_TRUE(Created(folder.Path("a.db")).Run("CREATE TABLE games (id)").ok());
  ExpectRefusedUntouched(folder.Path("a.db"), "is not a checkrook database");
}

TEST(Database, RefusesANewerFormat) {
  const ScratchFolder folder;
  {
    Connection connection = Created(folder.Path("a.db"));
    ASSERT_TRUE(Migrate(connection).ok());
    ASSERT_TRUE(connection.RunScript(Cat("PRAGMA user_version = ", kFormatVersion + 1)).ok());
  }
  ExpectRefusedUntouched(folder.Path("a.db"), "upgrade checkrook");
}

TEST(Database, AFirstBuildTakesItsNameOnlyWhenItCloses) {
  const ScratchFolder folder;
  WritableDatabase database = WritableDatabase::Open(folder.Path("a.db"), false).value();
  EXPECT_THAT(Snapshot::Open(folder.Path("a.db")).status().ToString(), HasSubstr("not built yet"));
  ASSERT_TRUE(database.Close().ok());
  EXPECT_TRUE(Snapshot::Open(folder.Path("a.db")).ok());
}

TEST(Migrate, TakesOnlyTheStepsThatAreDueAndAllOrNone) {
  const ScratchFolder folder;
  Connection connection = Created(folder.Path("a.db"));
  ASSERT_TRUE(Migrate(connection).ok());
  ASSERT_TRUE(SetSetting(connection, "kept", 7).ok());

  std::vector<Migration> steps(Migrations().begin(), Migrations().end());
  steps.push_back(
      [](Connection& open) { return open.Run("UPDATE settings SET value = value + 1"); });
  steps.push_back([](Connection& open) { return open.Run("DROP TABLE no_such_table"); });
  EXPECT_FALSE(Migrate(connection, steps).ok());
  EXPECT_EQ(Setting(connection, "kept").value(), 7);
  EXPECT_EQ(connection.Int("PRAGMA user_version").value(), kFormatVersion);

  steps.pop_back();
  for (int run = 0; run < 2; ++run) ASSERT_TRUE(Migrate(connection, steps).ok());
  EXPECT_EQ(Setting(connection, "kept").value(), 8);
  EXPECT_EQ(connection.Int("PRAGMA user_version").value(), kFormatVersion + 1);
}

}  // namespace
}  // namespace checkrook
