#ifndef CHECKROOK_RULES_DEFINITION_ZONES_H_
#define CHECKROOK_RULES_DEFINITION_ZONES_H_

#include <map>
#include <string>
#include <string_view>

#include "base/status.h"
#include "rules/table/rules.h"
#include "rules/variety.h"

namespace checkrook {

// Reads the places of a variety file, which are written from White's side: a square "e2", a
// rectangle "d1-f3", a rank "8" or "last", ranks "7-9", or the name of a zone.
class ZoneReader {
 public:
  ZoneReader(int files, int ranks) : files_(files), ranks_(ranks) {}

  absl::Status Define(std::string_view name, std::string_view places);
  // Places are parted by spaces.
  absl::StatusOr<Zone> Read(std::string_view places) const;
  // One place, not a name.
  absl::StatusOr<BoardArea> ReadArea(std::string_view place) const;

 private:
  absl::StatusOr<BoardArea> ReadCorner(std::string_view corner) const;

  int files_;
  int ranks_;
  std::map<std::string, Zone, std::less<>> named_;
};

}  // namespace checkrook

#endif  // CHECKROOK_RULES_DEFINITION_ZONES_H_
