// The quick way for --moves through a plain game: a table of what each step allows of a move's man,
// target and victim, and no rules.
#ifndef CHECKROOK_QUERY_PREDICATES_PATTERN_SCREEN_H_
#define CHECKROOK_QUERY_PREDICATES_PATTERN_SCREEN_H_

#include <array>
#include <cstdint>
#include <vector>

#include "query/filters/pattern.h"
#include "query/predicates/tested_game.h"

namespace checkrook {

class PatternScreen {
 public:
  // The pattern must be for an orthodox variety.
  explicit PatternScreen(const Pattern& pattern);

  // As PredicateLeaf::Screen.
  bool Screen(TestedGame& game, PlySet& places, bool first_suffices) const;

  // For each step that must land somewhere in particular: where, by the kind of the man.
  std::vector<Visits> LandingSquares() const;

 private:
  void MarkStep(const MoveSpec& spec, uint8_t bit);
  template <class PlayedMove>
  unsigned StepsOf(const PlainBoard& board, PlayedMove move) const;
  bool MayMatch(TestedGame& game) const;

  uint8_t required_steps_ = 0;  // A bit for each of the pattern's first steps that name a move.
  uint8_t castling_steps_ = 0;
  uint8_t steps_before_gaps_ = 0;
  // Whether those steps are the whole pattern, and the table knows all that they ask of an ordinary
  // move.
  bool is_exact_ = true;
  // The steps that a move may be, by its man's code, its target, and the kind that stands there.
  std::array<BySquare<std::array<uint8_t, 8>>, 16> steps_{};
};

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_PREDICATES_PATTERN_SCREEN_H_
