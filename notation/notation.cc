#include "notation/notation.h"

#include <algorithm>
#include <vector>

#include "notation/grammars/algebraic.h"
#include "notation/grammars/careless.h"
#include "notation/grammars/coordinate.h"
#include "notation/grammars/descriptive.h"
#include "notation/grammars/iccf.h"
#include "notation/grammars/murray.h"
#include "notation/grammars/san.h"
#include "notation/grammars/spanish_descriptive.h"
#include "notation/grammars/stamma.h"
#include "notation/grammars/variety_notations.h"

namespace checkrook {

std::span<const Notation> Notations() {
  static const std::vector<Notation> notations = [] {
    std::vector<Notation> all = {
        {.name = "san", .grammar = TakeSan},
        {.name = "coordinate", .grammar = TakeCoordinates, .aliases = "uci"},
        {.name = "murray", .grammar = TakeMurrayMove, .punctuated = true},
        {.name = "descriptive", .grammar = TakeDescriptiveMove},
    };
    for (const Notation& notation : AlgebraicNotations()) all.push_back(notation);
    all.push_back(
        {.name = "spanish-descriptive", .grammar = TakeSpanishDescriptiveMove, .english = false});
    all.push_back(
        {.name = "iccf", .grammar = TakeIccfMove, .english = false, .aliases = "numeric"});
    all.push_back({.name = "careless", .grammar = TakeCarelessMove, .english = false});
    all.push_back({.name = "stamma", .grammar = TakeStammaMove, .english = false});
    for (const Notation& notation : VarietyNotations()) all.push_back(notation);
    return all;
  }();
  return notations;
}

absl::StatusOr<const Notation*> FindNotation(std::string_view name) {
  std::string known;
  for (const Notation& notation : Notations()) {
    const auto is_wanted = [name](std::string_view alias) {
      return !alias.empty() && EqualIgnoringCase(alias, name);
    };
    if (is_wanted(notation.name) || std::ranges::any_of(Split(notation.aliases, '|'), is_wanted))
      return &notation;
    known += Cat(known.empty() ? "" : ", ", notation.name);
  }
  return BadInput("unknown notation \"", name, "\"; known are ", known);
}

bool TakeMoveOfAnyNotation(Cursor& text, const Variety& variety) {
  const Cursor start = text;
  for (const Notation& notation : Notations()) {
    Cursor ahead = start;
    MoveSpec spec;
    if (TakeMove(notation, variety, ahead, spec) && spec.form != Form::kNull &&
        ahead.at() > text.at()) {
      text = ahead;
    }
  }
  return text.at() != start.at();
}

bool OpensNoEnglishMove(std::string_view text) {
  const auto is_among = [](char c, std::string_view all) { return std::ranges::count(all, c) > 0; };
  if (text.size() < 2) return false;
  if (!IsLower(text[0])) return is_among(text[0], ".,;:!?)\"'");
  // A capture with no mover; or a man or a file, and then a file or the sign or word for a capture.
  if (!IsLower(text[1]) || text[0] == 'x' ||
      (is_among(text[0], "abcdefghkqrnp") && is_among(text[1], "abcdefghxt")))
    return false;
  return !Cursor(text).TakeAny({"the", "kin", "que", "roo", "bis", "kn", "mov"});
}

bool IsCommonEnglish(const Notation& notation) {
  return notation.english &&
         std::ranges::count(VarietyNotations(), notation.name, &Notation::name) == 0;
}

}  // namespace checkrook
