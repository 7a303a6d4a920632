// The table `recognised`: the text of scanned pages, kept because recognising them is slow.
#ifndef CHECKROOK_SCHEMA_RECOGNISED_H_
#define CHECKROOK_SCHEMA_RECOGNISED_H_

#include <optional>
#include <string>
#include <string_view>

#include "schema/sqlite.h"

namespace checkrook {

absl::StatusOr<std::optional<std::string>> FindRecognised(Connection& connection,
                                                          std::string_view key);
absl::Status KeepRecognised(Connection& connection, std::string_view key, std::string_view text);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_RECOGNISED_H_
