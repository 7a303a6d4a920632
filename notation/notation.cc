#include "notation/notation.h"

#include <vector>

#include "notation/coordinate.h"
#include "notation/descriptive.h"
#include "notation/murray.h"
#include "notation/san.h"
#include "notation/variety_notations.h"

namespace checkrook {

std::span<const Notation> Notations() {
  static const std::vector<Notation> notations = [] {
    std::vector<Notation> all = {
        {.name = "san", .grammar = TakeSan},
        {.name = "coordinate", .grammar = TakeCoordinates},
        {.name = "murray", .grammar = TakeMurrayMove, .punctuated = true},
        {.name = "descriptive", .grammar = TakeDescriptiveMove},
    };
    for (const Notation& notation : VarietyNotations()) all.push_back(notation);
    return all;
  }();
  return notations;
}

absl::StatusOr<const Notation*> FindNotation(std::string_view name) {
  std::string known;
  for (const Notation& notation : Notations()) {
    if (EqualIgnoringCase(notation.name, name)) return &notation;
    known += Cat(known.empty() ? "" : ", ", notation.name);
  }
  return BadInput("unknown notation \"", name, "\"; known are ", known);
}

}  // namespace checkrook
