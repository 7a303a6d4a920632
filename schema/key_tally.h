#ifndef CHECKROOK_SCHEMA_KEY_TALLY_H_
#define CHECKROOK_SCHEMA_KEY_TALLY_H_

#include <vector>

#include "schema/segments.h"

namespace checkrook {

// How a segment's games go on from a position. A very frequent key has tallies, and any other has
// games to replay.
struct KeyTally {
  std::vector<MoveTally> tallies;
  std::vector<GameId> to_replay;
};
// Leaves out the games in `unseen`, which is in order.
absl::StatusOr<KeyTally> TallyKey(Connection& connection, const Segment& segment, Key key,
                                  const std::vector<IdRange>& unseen);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_KEY_TALLY_H_
