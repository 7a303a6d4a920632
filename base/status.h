#ifndef CHECKROOK_BASE_STATUS_H_
#define CHECKROOK_BASE_STATUS_H_

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

#define CHECKROOK_JOIN_(a, b) a##b
#define CHECKROOK_JOIN(a, b) CHECKROOK_JOIN_(a, b)

// NOLINTBEGIN(bugprone-macro-parentheses): `failure`, `result` and `target` are declared here.
#define CHECKROOK_RETURN_IF_ERROR(failure, expression)                      \
  do {                                                                      \
    if (absl::Status failure = (expression); !failure.ok()) return failure; \
  } while (false)
#define RETURN_IF_ERROR(expression) \
  CHECKROOK_RETURN_IF_ERROR(CHECKROOK_JOIN(failure_, __COUNTER__), expression)

#define CHECKROOK_ASSIGN_OR_RETURN(result, target, expression) \
  auto result = (expression);                                  \
  if (!result.ok()) return result.status();                    \
  target = *std::move(result)
#define ASSIGN_OR_RETURN(target, expression) \
  CHECKROOK_ASSIGN_OR_RETURN(CHECKROOK_JOIN(result_, __COUNTER__), target, expression)
// NOLINTEND(bugprone-macro-parentheses)

namespace checkrook {

// Joins strings, characters and integers. Debian's absl::StrCat refuses std::string_view.
template <class... Parts>
std::string Cat(const Parts&... parts) {
  std::string joined;
  const auto append = [&joined]<class Part>(const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      joined += std::to_string(part);
    } else {
      joined += part;
    }
  };
  (append(parts), ...);
  return joined;
}

// The error for something that the user gave: an option, a FEN, a pattern, a file's contents.
template <class... Parts>
absl::Status BadInput(const Parts&... parts) {
  return absl::InvalidArgumentError(Cat(parts...));
}

inline std::string_view MessageOf(const absl::Status& status) {
  return {status.message().data(), status.message().size()};
}

// The same error, with "CONTEXT: " in front of its message.
inline absl::Status Within(std::string_view context, const absl::Status& status) {
  return status.ok() ? status : absl::Status(status.code(), Cat(context, ": ", MessageOf(status)));
}

// "WHAT: the system's words for errno".
absl::Status SystemError(std::string_view what, int error_number);

}  // namespace checkrook

#endif  // CHECKROOK_BASE_STATUS_H_
