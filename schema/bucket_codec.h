// A bucket: the postings of one segment whose keys share their top bits.
//
// Most positions occur in one game. Such a rare key keeps only a fingerprint, the 12 bits after the
// bucket's, so a look-up yields candidates that must be replayed. A frequent key is kept whole, and
// its games are exact. The bytes are:
//
//   varint   the number of frequent keys; then for each, in order:
//     8 bytes  the key
//     string   its entry:
//       varint, varint   how many games have it in the main line, and how many only in a variation
//       string           if it is very frequent, a tally for each next move, as six varints:
//                        Move::bits(), games, White's wins, draws, Black's wins, earliest year
//       bits             both lists of games, as Rice-coded gaps; then, if it is very frequent,
//                        for each game of the first, its next move's tally from 1, or 0 for none
//   varint   the number of rare postings
//   bits     for each, in order of key: the Rice-coded rise of its fingerprint, and its game
#ifndef CHECKROOK_SCHEMA_BUCKET_CODEC_H_
#define CHECKROOK_SCHEMA_BUCKET_CODEC_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/bits.h"
#include "schema/postings.h"

namespace checkrook {

// With so many postings in a segment a key is frequent, and in so many main lines very frequent.
inline constexpr size_t kFrequentPostings = 8;
inline constexpr size_t kVeryFrequentGames = 24;

struct SegmentShape {
  static constexpr int kLeastBucketBits = 4;
  static constexpr int kMostBucketBits = 24;

  uint32_t games = 0;
  int bucket_bits = kLeastBucketBits;

  uint32_t BucketOf(Key key) const { return static_cast<uint32_t>(key >> (64 - bucket_bits)); }
};

// The shape that puts a few hundred postings in a bucket.
SegmentShape ShapeFor(size_t games, size_t postings);

// The games that went on from a position with one move.
struct MoveTally {
  Move move;
  int64_t games = 0;
  std::array<int64_t, 3> wins{};  // By Winner.
  int earliest_year = 0;          // 0 if no game has a year.

  void Count(GameOutcome outcome) {
    ++games;
    for (size_t i = 0; i < wins.size(); ++i)
      wins[i] += static_cast<size_t>(outcome.winner) == i ? 1 : 0;
    // Less one, the 0 of "no year" comes last.
    earliest_year = static_cast<int>(std::min(static_cast<unsigned>(earliest_year) - 1,
                                              static_cast<unsigned>(outcome.year) - 1) +
                                     1);
  }
  void Add(const MoveTally& other);
  bool operator==(const MoveTally&) const = default;
};

// The tally for a move, added if there is none.
MoveTally& TallyOf(Move move, std::vector<MoveTally>& tallies);

class BucketEncoder {
 public:
  // `outcomes` is by game, and must outlive the encoder.
  BucketEncoder(SegmentShape shape, std::span<const GameOutcome> outcomes)
      : shape_(shape), outcomes_(outcomes) {}

  // The postings are one bucket's, in order of key, game and node.
  void Encode(std::span<const Posting> postings, std::string& out);

 private:
  void PutFrequent(std::span<const Posting> postings);
  void PutGames(std::span<const Posting> postings, bool in_variation, size_t count);

  SegmentShape shape_;
  std::span<const GameOutcome> outcomes_;
  std::vector<Posting> firsts_;
  std::vector<uint32_t> next_moves_;
  std::string frequent_;
  std::string entry_;
  BitWriter rare_bits_;
  BitWriter game_bits_;
};

// What a bucket holds for a key. Games are given by their numbers in the segment.
struct KeyEntry {
  std::vector<uint32_t> main_line;
  std::vector<uint32_t> variations_only;
  std::vector<uint32_t> candidates;  // They may have the position, or another with its fingerprint.
  std::vector<MoveTally> tallies;    // Of `main_line`, if that has kVeryFrequentGames or more.
  // On request, beside `tallies`: for each of `main_line`, its tally from 1, or 0 if it ends here.
  std::vector<uint32_t> next_moves;
};

// False if the bytes are damaged.
bool FindInBucket(std::string_view bucket, SegmentShape shape, Key key, KeyEntry& entry,
                  bool with_next_moves = false);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_BUCKET_CODEC_H_
