#include "cli/quantities.h"

#include "absl/strings/str_format.h"

namespace checkrook {

std::string SizeInWords(int64_t bytes) {
  auto size = static_cast<double>(bytes) / 1000;
  for (const char* unit : {"kB", "MB", "GB"}) {
    if (size < 1000) return absl::StrFormat("%.1f %s", size, unit);
    size /= 1000;
  }
  return absl::StrFormat("%.1f TB", size);
}

std::string TimeInWords(double seconds) {
  const auto whole = static_cast<int64_t>(seconds);
  if (whole < 60) return absl::StrFormat("%.1f s", seconds);
  return whole < 3600 ? absl::StrFormat("%d min %02d s", whole / 60, whole % 60)
                      : absl::StrFormat("%d h %02d min", whole / 3600, whole / 60 % 60);
}

}  // namespace checkrook
