// The position index: immutable segments, each over some games, in the tables `segments`,
// `summaries` and `buckets`. All of it is derived from the stored games, and can be made again from
// them.
//
// `ranges` holds the segment's game ids as pairs of varints: the gap before a range, and its
// length. A bucket's row id is its segment's id times 2^24, plus its number. A row of
// `summaries` has a value for each game; its id is the segment's times 8, plus 0 for the games'
// Summary, a Kind for their Visits, or 7 for their GameOutcome.
#ifndef CHECKROOK_SCHEMA_SEGMENTS_H_
#define CHECKROOK_SCHEMA_SEGMENTS_H_

#include <cstdint>
#include <vector>

#include "schema/bucket_codec.h"
#include "schema/id_range.h"
#include "schema/segment_builder.h"
#include "schema/sqlite.h"

namespace checkrook {

struct Segment {
  int64_t id = 0;
  SegmentShape shape;
  int64_t positions = 0;
  std::vector<IdRange> ranges;  // Its games are numbered from 0 through these.

  // The ids of games by their numbers, which must ascend.
  std::vector<GameId> IdsOf(const std::vector<uint32_t>& numbers) const;
};

absl::StatusOr<std::vector<Segment>> LoadSegments(Connection& connection);

// The games that are not published are in the entry too.
absl::StatusOr<KeyEntry> FindKey(Connection& connection, const Segment& segment, Key key,
                                 bool with_next_moves = false);

// By the games' numbers.
absl::StatusOr<std::vector<GameOutcome>> LoadOutcomes(Connection& connection,
                                                      const Segment& segment);
absl::StatusOr<std::vector<Summary>> LoadSummaries(Connection& connection, const Segment& segment);
absl::StatusOr<std::vector<Bitboard>> LoadVisits(Connection& connection, const Segment& segment,
                                                 Kind kind);

// A segment is written as its head and then each of its slices, in order.
absl::StatusOr<int64_t> NextSegmentId(Connection& connection);
absl::Status InsertSegmentHead(Connection& connection, int64_t id, const SegmentBuilder& builder);
absl::Status InsertSlice(Connection& connection, int64_t id, const PackedSlice& slice);

// Whether the stored buckets of a slice are exactly these.
absl::StatusOr<bool> SliceIsStored(Connection& connection, const Segment& segment, size_t index,
                                   const PackedSlice& slice);

absl::Status DeleteSegment(Connection& connection, int64_t id);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_SEGMENTS_H_
