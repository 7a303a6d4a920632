#include "rules/definition/zones.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {

absl::Status ZoneReader::Define(std::string_view name, std::string_view places) {
  if (!std::ranges::all_of(name, IsLower) || name == "last" || name == "from" || name == "within")
    return BadInput("a zone's name should be small letters, and not last, from or within");
  ASSIGN_OR_RETURN(named_[std::string(name)], Read(places));
  return absl::OkStatus();
}

absl::StatusOr<Zone> ZoneReader::Read(std::string_view places) const {
  if (Trim(places).empty()) return BadInput("a zone is missing");
  Zone zone;
  for (const std::string_view place : Words(places)) {
    if (const auto named = named_.find(place); named != named_.end()) {
      zone.Add(named->second);
      continue;
    }
    ASSIGN_OR_RETURN(const BoardArea area, ReadArea(place));
    for (int rank = area.first_rank; rank <= area.last_rank; ++rank) {
      for (int file = area.first_file; file <= area.last_file; ++file) {
        zone.Add(kWhite, rank * files_ + file);
        zone.Add(kBlack, (ranks_ - 1 - rank) * files_ + file);
      }
    }
  }
  return zone;
}

absl::StatusOr<BoardArea> ZoneReader::ReadArea(std::string_view place) const {
  const size_t dash = place.find('-');
  if (dash == std::string_view::npos) return ReadCorner(place);
  ASSIGN_OR_RETURN(const BoardArea one, ReadCorner(place.substr(0, dash)));
  ASSIGN_OR_RETURN(const BoardArea other, ReadCorner(place.substr(dash + 1)));
  return BoardArea{
      std::min(one.first_file, other.first_file), std::min(one.first_rank, other.first_rank),
      std::max(one.last_file, other.last_file), std::max(one.last_rank, other.last_rank)};
}

absl::StatusOr<BoardArea> ZoneReader::ReadCorner(std::string_view corner) const {
  if (corner == "last") return BoardArea{0, ranks_ - 1, files_ - 1, ranks_ - 1};
  const bool has_file = !corner.empty() && IsLower(corner[0]);
  const int file = has_file ? corner[0] - 'a' : 0;
  const std::optional<int64_t> number = ParseInteger(corner.substr(has_file ? 1 : 0));
  if (!number) return BadInput('"', Abridged(corner, 40), "\" is no square, rank or known zone");
  if (*number < 1 || *number > ranks_ || file >= files_)
    return BadInput('"', corner, "\" is off the board of ", files_, 'x', ranks_);
  const int rank = static_cast<int>(*number) - 1;
  return BoardArea{file, rank, has_file ? file : files_ - 1, rank};
}

}  // namespace checkrook
