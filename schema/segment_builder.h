#ifndef CHECKROOK_SCHEMA_SEGMENT_BUILDER_H_
#define CHECKROOK_SCHEMA_SEGMENT_BUILDER_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/arena.h"
#include "schema/bucket_codec.h"
#include "schema/id_range.h"
#include "schema/postings.h"

namespace checkrook {

// The buckets of a sixteenth of the keys, in order.
struct PackedSlice {
  struct Bucket {
    uint32_t number;
    std::string_view bytes;
  };
  std::vector<Bucket> buckets;
  Arena arena;
};

// Gathers the parts of a segment, then sorts and packs them a slice at a time.
class SegmentBuilder {
 public:
  static constexpr size_t kSlices = size_t{1} << SegmentShape::kLeastBucketBits;
  // A game's number then takes 16 bits of each rare posting.
  static constexpr size_t kMostGames = 1 << 16;

  // The part's games have these ids, which come after all before.
  void Add(IdRange ids, SegmentPart part);

  size_t games() const { return summaries_.size(); }
  size_t postings() const { return postings_; }
  SegmentShape shape() const { return ShapeFor(games(), postings_); }
  const std::vector<IdRange>& ranges() const { return ranges_; }
  const std::vector<Summary>& summaries() const { return summaries_; }
  const std::vector<GameOutcome>& outcomes() const { return outcomes_; }
  // Each game's Visits for one kind.
  std::vector<Bitboard> VisitsOf(Kind kind) const;

  // May run on many threads at once.
  PackedSlice Pack(size_t slice) const;

 private:
  void AppendSorted(size_t partition, std::vector<Posting>& sorted,
                    std::vector<uint32_t>& ends) const;

  std::vector<SegmentPart> parts_;
  std::vector<uint32_t> first_games_;  // Of each part.
  std::vector<IdRange> ranges_;
  std::vector<Summary> summaries_;
  std::vector<GameOutcome> outcomes_;
  size_t postings_ = 0;
};

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_SEGMENT_BUILDER_H_
