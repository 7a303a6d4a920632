#include "base/status.h"

#include <cerrno>
#include <system_error>

namespace checkrook {

absl::Status SystemError(std::string_view what, int error_number) {
  const std::string message = Cat(what, ": ", std::generic_category().message(error_number));
  return error_number == ENOENT ? absl::NotFoundError(message) : absl::UnknownError(message);
}

}  // namespace checkrook
