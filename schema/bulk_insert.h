#ifndef CHECKROOK_SCHEMA_BULK_INSERT_H_
#define CHECKROOK_SCHEMA_BULK_INSERT_H_

#include <span>
#include <string>
#include <string_view>

#include "schema/sqlite.h"

namespace checkrook {

// Inserts many rows to a statement, which spares SQLite opening the table and searching it for
// each. `values` is one row's list, such as "?,NULL,?", and `bind(statement, row)` gives its
// parameters. After an error some rows may stand, so the transaction must be rolled back.
template <class Row, class Bind>
absl::Status InsertRows(Connection& connection, std::string_view table, std::string_view values,
                        std::span<const Row> rows, Bind bind) {
  constexpr size_t kRowsPerStatement = 32;
  for (const size_t count : {kRowsPerStatement, size_t{1}}) {
    if (rows.size() < count) continue;
    // OR FAIL spares the statement a journal of its own.
    std::string sql = Cat("INSERT OR FAIL INTO ", table, " VALUES (", values, ')');
    for (size_t i = 1; i < count; ++i) sql.append(",(").append(values).append(")");
    Statement& insert = connection.Query(sql);
    for (; rows.size() >= count; rows = rows.subspan(count)) {
      insert.With();
      for (const Row& row : rows.first(count)) bind(insert, row);
      RETURN_IF_ERROR(insert.Run());
    }
  }
  return absl::OkStatus();
}

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_BULK_INSERT_H_
