#include "schema/recognised.h"

namespace checkrook {

absl::StatusOr<std::optional<std::string>> FindRecognised(Connection& connection,
                                                          std::string_view key) {
  Statement& rows = connection.Query("SELECT text FROM recognised WHERE key = ?", key);
  std::optional<std::string> text = rows.Next() ? std::optional(rows.Text(0)) : std::nullopt;
  RETURN_IF_ERROR(rows.Finish());
  return text;
}

absl::Status KeepRecognised(Connection& connection, std::string_view key, std::string_view text) {
  return connection.Run("REPLACE INTO recognised VALUES (?, ?)", key, Blob{text});
}

}  // namespace checkrook
