#include "query/ordering.h"

#include <algorithm>

namespace checkrook {

void SortMatches(SortKey key, bool reversed, std::vector<Match>& matches) {
  if (reversed) std::ranges::reverse(matches);
  if (key == SortKey::kSource) return;
  std::ranges::stable_sort(matches, {}, [=](const Match& match) {
    const int value = key == SortKey::kDate        ? match.day
                      : key == SortKey::kPublished ? match.game.source->published
                                                   : match.spot.ply;
    return std::pair(value == 0 && key != SortKey::kPly, reversed ? -value : value);
  });
}

}  // namespace checkrook
