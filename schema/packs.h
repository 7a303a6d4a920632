// Tables that hold a record for each game, many to a row. SQLite spends ten times as long on a row
// and its columns as on their bytes, and only one thread can write.
//
// A row is a pack: the records of the games from `first` to `last`, in about 4 KB.
//   `move_packs`     each record follows its length, a varint
//   `heading_packs`  a JSON array for the views to read, with each record on a line of its own
#ifndef CHECKROOK_SCHEMA_PACKS_H_
#define CHECKROOK_SCHEMA_PACKS_H_

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/bytes.h"
#include "schema/id_range.h"
#include "schema/sqlite.h"

namespace checkrook {

enum class PackTable : uint8_t { kMoves, kHeadings };

// Records on their way into a table. Only Store needs the writer's thread.
class Packs {
 public:
  explicit Packs(PackTable table) : table_(table) {}

  // The ids must ascend.
  void Add(GameId id, std::string_view record);
  // Leaves none here.
  absl::Status Store(Connection& connection);

 private:
  struct Pack {
    IdRange ids;
    std::string records;
  };

  PackTable table_;
  std::vector<Pack> packs_;
};

// A connection can have one open on each table.
class PackCursor {
 public:
  PackCursor(Connection& connection, PackTable table);
  PackCursor(const PackCursor&) = delete;
  PackCursor& operator=(const PackCursor&) = delete;
  ~PackCursor() { packs_.Finish().IgnoreError(); }

  // Goes on to the first game from `id` on, and never back. False if there is none, or on an error.
  bool Seek(GameId id);
  GameId id() const { return id_; }
  // It lasts until the next Seek.
  std::string_view record() const { return record_; }
  // Why Seek was false, unless it was at the table's end.
  absl::Status Finish();

 private:
  bool OpenPack(GameId id);

  Statement& packs_;
  PackTable table_;
  IdRange pack_;
  ByteReader rest_{""};
  GameId id_ = INT64_MIN;
  std::string_view record_;
};

// Visits those of these games that are stored.
absl::Status ForEachRecord(Connection& connection, PackTable table, IdRange ids,
                           const std::function<absl::Status(GameId, std::string_view)>& visit);

absl::Status DeleteRecords(Connection& connection, PackTable table, IdRange ids);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_PACKS_H_
