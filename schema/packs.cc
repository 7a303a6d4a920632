#include "schema/packs.h"

#include <utility>

namespace checkrook {
namespace {

// Four packs fill a page, with what SQLite adds to each.
constexpr size_t kMostPackBytes = 4072;
constexpr size_t kBytesAroundRecord = 3;

std::string_view NameOfTable(PackTable table) {
  return table == PackTable::kMoves ? "move_packs" : "heading_packs";
}

// A line opens with the array's bracket, or with a comma.
std::string_view TakeLineOfArray(ByteReader& bytes) {
  bytes.Byte();
  const std::string_view line = bytes.Bytes(bytes.Rest().find('\n'));
  bytes.Byte();
  return line;
}

}  // namespace

void Packs::Add(GameId id, std::string_view record) {
  if (packs_.empty() || id != packs_.back().ids.last + 1 ||
      packs_.back().records.size() + record.size() + kBytesAroundRecord > kMostPackBytes)
    packs_.emplace_back(Pack{{id, id}}).records.reserve(kMostPackBytes);
  auto& [ids, records] = packs_.back();
  ids.last = id;
  if (table_ == PackTable::kMoves) return PutString(record, records);
  records += records.empty() ? '[' : ',';
  records.append(record) += '\n';
}

absl::Status Packs::Store(Connection& connection) {
  Statement& insert =
      connection.Query(Cat("INSERT INTO ", NameOfTable(table_), " VALUES (?, ?, ?)"));
  for (auto& [ids, records] : std::exchange(packs_, {})) {
    if (table_ == PackTable::kMoves) {
      insert.With(ids.last, ids.first, Blob{records});
    } else {
      insert.With(ids.last, ids.first, records += ']');
    }
    RETURN_IF_ERROR(insert.Run());
  }
  return absl::OkStatus();
}

PackCursor::PackCursor(Connection& connection, PackTable table)
    : packs_(connection.Query(
          Cat("SELECT first, last, records FROM ", NameOfTable(table), " WHERE last >= ?"))),
      table_(table) {}

bool PackCursor::OpenPack(GameId id) {
  // Stepping over two packs costs about as much as seeking anew.
  if (pack_.size() == 0 || id > pack_.last + 3 * pack_.size()) packs_.With(id);
  do {
    if (!packs_.Next()) return false;
  } while (packs_.Int(1) < id);
  const GameId before = pack_.last;
  pack_ = {packs_.Int(0), packs_.Int(1)};
  rest_ = ByteReader(packs_.Bytes(2));
  if (pack_.first <= before || pack_.first > pack_.last || pack_.last > kLargestId) {
    rest_.Fail();
    return false;
  }
  id_ = pack_.first - 1;
  return true;
}

bool PackCursor::Seek(GameId id) {
  if (id <= id_) return true;
  if (id > pack_.last && !OpenPack(id)) return false;
  ByteReader rest = rest_;
  GameId at = id_;
  do {
    record_ = table_ == PackTable::kMoves ? rest.String() : TakeLineOfArray(rest);
  } while (++at < id && rest.ok());
  rest_ = rest;
  id_ = at;
  return rest.ok();
}

absl::Status PackCursor::Finish() {
  RETURN_IF_ERROR(packs_.Finish());
  return rest_.ok() ? absl::OkStatus() : Damaged("a pack of games");
}

absl::Status ForEachRecord(Connection& connection, PackTable table, IdRange ids,
                           const std::function<absl::Status(GameId, std::string_view)>& visit) {
  PackCursor cursor(connection, table);
  for (GameId next = ids.first; next <= ids.last && cursor.Seek(next); next = cursor.id() + 1) {
    if (cursor.id() <= ids.last) RETURN_IF_ERROR(visit(cursor.id(), cursor.record()));
  }
  return cursor.Finish();
}

// The packs at either end may have other games too, which are written again.
absl::Status DeleteRecords(Connection& connection, PackTable table, IdRange ids) {
  const auto end_of_pack_with = [&](std::string_view end, GameId id) {
    return connection.Int(
        Cat("SELECT coalesce((SELECT ", end, " FROM (SELECT first, last FROM ", NameOfTable(table),
            " WHERE last >= ?1 LIMIT 1) WHERE first <= ?1), ?1)"),
        id);
  };
  ASSIGN_OR_RETURN(const GameId first, end_of_pack_with("first", ids.first));
  ASSIGN_OR_RETURN(const GameId last, end_of_pack_with("last", ids.last));
  Packs kept(table);
  const auto keep = [&kept](GameId id, std::string_view record) {
    kept.Add(id, record);
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(ForEachRecord(connection, table, {first, ids.first - 1}, keep));
  RETURN_IF_ERROR(ForEachRecord(connection, table, {ids.last + 1, last}, keep));
  RETURN_IF_ERROR(connection.Run(
      Cat("DELETE FROM ", NameOfTable(table), " WHERE last BETWEEN ? AND ?"), first, last));
  return kept.Store(connection);
}

}  // namespace checkrook
