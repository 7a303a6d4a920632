#include "schema/packs.h"

#include <gmock/gmock.h>

#include <map>
#include <random>

#include "schema/game_records.h"
#include "schema/tables.h"
#include "tests/support/paths.h"

namespace checkrook {
namespace {

using Records = std::map<GameId, std::string>;

class PackedTable : public testing::TestWithParam<PackTable> {
 protected:
  void SetUp() override {
    ASSERT_TRUE(Migrate(connection_).ok());
    ASSERT_TRUE(connection_.Run("BEGIN").ok());
  }

  // With gaps between the ids, and now and then one that is larger than a pack.
  Records WriteAtRandom() {
    Records records;
    Packs packs(GetParam());
    for (GameId id = 1; id < 3000; id += random_() % 100 == 0 ? 7 : 1) {
      records[id] = Cat('[', id, std::string(random_() % (id % 500 == 0 ? 9000 : 200), ' '), ']');
      packs.Add(id, records[id]);
    }
    EXPECT_TRUE(packs.Store(connection_).ok());
    return records;
  }

  Records Stored() {
    Records records;
    const auto keep = [&records](GameId id, std::string_view record) {
      records[id] = record;
      return absl::OkStatus();
    };
    EXPECT_TRUE(ForEachRecord(connection_, GetParam(), kEveryGame, keep).ok());
    return records;
  }

  GameId RandomId(GameId end) { return static_cast<GameId>(random_()) % end; }

  ScratchFolder folder_;
  Connection connection_ =
      Connection::Open(folder_.Path("a.db"), Connection::Mode::kCreate).value();
  std::mt19937 random_{1};
};

TEST_P(PackedTable, ACursorFindsTheFirstGameFromAnyId) {
  const Records records = WriteAtRandom();
  for (const GameId stride : {3, 100, 1000}) {
    PackCursor cursor(connection_, GetParam());
    for (GameId id = 1; id <= records.rbegin()->first; id += RandomId(stride)) {
      ASSERT_TRUE(cursor.Seek(id));
      ASSERT_EQ(cursor.id(), records.lower_bound(id)->first);
      ASSERT_EQ(cursor.record(), records.lower_bound(id)->second);
    }
    EXPECT_FALSE(cursor.Seek(4000));
    EXPECT_TRUE(cursor.Finish().ok());
  }
}

TEST_P(PackedTable, DeletingARangeLeavesAllOthers) {
  Records records = WriteAtRandom();
  for (int round = 0; round < 40; ++round) {
    const GameId first = RandomId(3100);
    const IdRange ids = {first, first + RandomId(round % 2 == 0 ? 3 : 150)};
    ASSERT_TRUE(DeleteRecords(connection_, GetParam(), ids).ok());
    records.erase(records.lower_bound(ids.first), records.upper_bound(ids.last));
    ASSERT_EQ(Stored(), records);
  }
}

TEST_P(PackedTable, APackThatIsCutShortIsDamage) {
  WriteAtRandom();
  for (const char* table : {"move_packs", "heading_packs"})
    ASSERT_TRUE(
        connection_.Run(Cat("UPDATE ", table, " SET records = substr(records, 1, 99)")).ok());
  EXPECT_TRUE(absl::IsDataLoss(
      ForEachRecord(connection_, GetParam(), kEveryGame,
                    [](GameId /*id*/, std::string_view /*record*/) { return absl::OkStatus(); })));
}

INSTANTIATE_TEST_SUITE_P(Both, PackedTable,
                         testing::Values(PackTable::kMoves, PackTable::kHeadings));

TEST(Headings, NumbersOfEveryLengthReadBackHereAndInSql) {
  const ScratchFolder folder;
  Connection connection = Connection::Open(folder.Path("a.db"), Connection::Mode::kCreate).value();
  ASSERT_TRUE(Migrate(connection).ok());
  std::vector<int64_t> numbers = {-3};
  for (int64_t power = 1; power < kLargestId / 10; power *= 10)
    numbers.insert(numbers.end(), {power - 1, power, 7 * power + power / 3});
  GameRecords records;
  for (GameId id = 0; const int64_t number : numbers) {
    const GameRow row{.more_values = ++id % 2 == 0 ? R"(["a\tb"])" : "",
                      .first_line = number,
                      .last_line = number,
                      .plies = number};
    records.Add(row, {.game = id, .names = {number}});
  }
  ASSERT_TRUE(records.Store(connection).ok());

  std::vector<int64_t> read;
  const auto check = [&read](const GameRow& row) {
    read.push_back(row.names[kEventTag]);
    EXPECT_EQ(row.last_line, read.back());
    EXPECT_EQ(row.plies, read.back());
    EXPECT_EQ(row.more_values, row.id % 2 == 0 ? R"(["a\tb"])" : "");
  };
  ASSERT_TRUE(ForEachStoredHeading(connection, kEveryGame, check).ok());
  EXPECT_EQ(read, numbers);
  read.clear();
  Statement& rows = connection.Query("SELECT value ->> 1 FROM heading_packs, json_each(records)");
  while (rows.Next()) read.push_back(rows.Int(0));
  EXPECT_TRUE(rows.Finish().ok());
  EXPECT_EQ(read, numbers);
}

}  // namespace
}  // namespace checkrook
