#include "schema/bucket_codec.h"

#include <algorithm>

#include "schema/bytes.h"

namespace checkrook {
namespace {

constexpr size_t kMostPostingsPerBucket = 384;
// With about 256 postings to a bucket, one look-up in 16 meets a false candidate.
constexpr int kFingerprintBits = 12;
constexpr int kFingerprintRice = 4;

uint32_t FingerprintOf(Key key, SegmentShape shape) {
  return static_cast<uint32_t>(key << shape.bucket_bits >> (64 - kFingerprintBits));
}

int GameBits(SegmentShape shape) { return static_cast<int>(std::bit_width(shape.games - 1)); }

int GapRice(SegmentShape shape, size_t count) {
  return std::max(0,
                  static_cast<int>(std::bit_width(shape.games / std::max<size_t>(count, 1))) - 1);
}

std::string_view KeyBytes(const Key& key) {
  return {reinterpret_cast<const char*>(&key), sizeof(key)};
}

void PutTallies(const std::vector<MoveTally>& tallies, std::string& out) {
  std::string bytes;
  for (const MoveTally& tally : tallies) {
    for (const int64_t number : {int64_t{tally.move.bits()}, tally.games, tally.wins[0],
                                 tally.wins[1], tally.wins[2], int64_t{tally.earliest_year}}) {
      PutVarint(static_cast<uint64_t>(number), bytes);
    }
  }
  PutString(bytes, out);
}

bool TakeTallies(ByteReader bytes, std::vector<MoveTally>& tallies) {
  while (!bytes.AtEnd()) {
    MoveTally& tally = tallies.emplace_back();
    tally.move = Move::FromBits(static_cast<uint32_t>(bytes.Varint(UINT32_MAX)));
    tally.games = static_cast<int64_t>(bytes.Varint(UINT32_MAX));
    for (int64_t& wins : tally.wins) wins = static_cast<int64_t>(bytes.Varint(UINT32_MAX));
    tally.earliest_year = static_cast<int>(bytes.Varint(INT16_MAX));
  }
  return bytes.ok();
}

bool TakeGames(BitReader& bits, SegmentShape shape, std::vector<uint32_t>& games) {
  const int rice = GapRice(shape, games.size());
  uint64_t next = 0;
  for (uint32_t& game : games) {
    next += bits.GetRice(rice);
    if (next >= shape.games) return false;
    game = static_cast<uint32_t>(next++);
  }
  return bits.ok();
}

int NextMoveBits(size_t tallies) { return static_cast<int>(std::bit_width(tallies)); }

bool TakeNextMoves(BitReader& bits, KeyEntry& entry) {
  const int width = NextMoveBits(entry.tallies.size());
  entry.next_moves.resize(entry.main_line.size());
  for (uint32_t& move : entry.next_moves) {
    move = static_cast<uint32_t>(bits.Get(width));
    if (move > entry.tallies.size()) return false;
  }
  return bits.ok();
}

bool TakeFrequent(ByteReader bytes, SegmentShape shape, KeyEntry& entry, bool with_next_moves) {
  const size_t most = std::min<size_t>(shape.games, 8 * bytes.Rest().size());
  entry.main_line.resize(bytes.Varint(most));
  entry.variations_only.resize(bytes.Varint(most));
  if (entry.main_line.size() >= kVeryFrequentGames &&
      !TakeTallies(ByteReader(bytes.String()), entry.tallies))
    return false;
  BitReader bits(bytes.Rest());
  return bytes.ok() && TakeGames(bits, shape, entry.main_line) &&
         TakeGames(bits, shape, entry.variations_only) &&
         (!with_next_moves || entry.tallies.empty() || TakeNextMoves(bits, entry));
}

}  // namespace

SegmentShape ShapeFor(size_t games, size_t postings) {
  const int bits = static_cast<int>(std::bit_width(postings / kMostPostingsPerBucket));
  return {static_cast<uint32_t>(games),
          std::clamp(bits, SegmentShape::kLeastBucketBits, SegmentShape::kMostBucketBits)};
}

void MoveTally::Add(const MoveTally& other) {
  games += other.games;
  for (size_t i = 0; i < wins.size(); ++i) wins[i] += other.wins[i];
  if (other.earliest_year != 0 && (earliest_year == 0 || other.earliest_year < earliest_year))
    earliest_year = other.earliest_year;
}

MoveTally& TallyOf(Move move, std::vector<MoveTally>& tallies) {
  const auto found = std::ranges::find(tallies, move, &MoveTally::move);
  return found != tallies.end() ? *found : tallies.emplace_back(MoveTally{.move = move});
}

void BucketEncoder::PutGames(std::span<const Posting> postings, bool in_variation, size_t count) {
  if (count == 0) return;
  const int rice = GapRice(shape_, count);
  uint32_t next = 0;
  for (const Posting& posting : postings) {
    if ((posting.next == Posting::kInVariation) != in_variation) continue;
    game_bits_.PutRice(posting.game - next, rice);
    next = posting.game + 1;
  }
}

void BucketEncoder::PutFrequent(std::span<const Posting> postings) {
  const auto variations =
      static_cast<size_t>(std::ranges::count(postings, Posting::kInVariation, &Posting::next));
  const size_t main_lines = postings.size() - variations;
  entry_.clear();
  PutVarint(main_lines, entry_);
  PutVarint(variations, entry_);
  std::vector<MoveTally> tallies;
  next_moves_.clear();
  if (main_lines >= kVeryFrequentGames) {
    for (const Posting& posting : postings) __builtin_prefetch(&outcomes_[posting.game]);
    for (const Posting& posting : postings) {
      if (posting.next == Posting::kEndOfGame) next_moves_.push_back(0);
      if (posting.next >= Posting::kEndOfGame) continue;
      MoveTally& tally = TallyOf(Move::FromBits(posting.next), tallies);
      tally.Count(outcomes_[posting.game]);
      next_moves_.push_back(static_cast<uint32_t>(&tally - tallies.data() + 1));
    }
    PutTallies(tallies, entry_);
  }
  PutGames(postings, false, main_lines);
  PutGames(postings, true, variations);
  for (const uint32_t move : next_moves_) game_bits_.Put(move, NextMoveBits(tallies.size()));
  game_bits_.MoveTo(entry_);
  frequent_ += KeyBytes(postings.front().key);
  PutString(entry_, frequent_);
}

void BucketEncoder::Encode(std::span<const Posting> postings, std::string& out) {
  const int game_bits = GameBits(shape_);
  size_t frequent_count = 0;
  size_t rare_count = 0;
  uint32_t fingerprint = 0;
  frequent_.clear();
  for (size_t i = 0; i < postings.size();) {
    const Posting& posting = postings[i];
    if (i + kFrequentPostings <= postings.size() &&
        postings[i + kFrequentPostings - 1].key == posting.key) {
      // A game counts once, at its first visit.
      firsts_.assign(1, posting);
      for (++i; i < postings.size() && postings[i].key == posting.key; ++i) {
        Posting& last = firsts_.back();
        if (postings[i].game != last.game) {
          firsts_.push_back(postings[i]);
        } else if (last.next == Posting::kInVariation) {
          last = postings[i];
        }
      }
      PutFrequent(firsts_);
      ++frequent_count;
      continue;
    }
    if (i == 0 || posting.game != postings[i - 1].game || posting.key != postings[i - 1].key) {
      const uint32_t next = FingerprintOf(posting.key, shape_);
      rare_bits_.PutRice(next - std::exchange(fingerprint, next), kFingerprintRice, posting.game,
                         game_bits);
      ++rare_count;
    }
    ++i;
  }
  PutVarint(frequent_count, out);
  out += frequent_;
  PutVarint(rare_count, out);
  rare_bits_.MoveTo(out);
}

bool FindInBucket(std::string_view bucket, SegmentShape shape, Key key, KeyEntry& entry,
                  bool with_next_moves) {
  entry = {};
  ByteReader bytes(bucket);
  for (uint64_t count = bytes.Varint(bucket.size()); count > 0; --count) {
    const bool found = bytes.Bytes(sizeof(key)) == KeyBytes(key);
    const std::string_view frequent = bytes.String();
    if (found) return TakeFrequent(ByteReader(frequent), shape, entry, with_next_moves);
  }
  uint64_t count = bytes.Varint(8 * bucket.size());
  BitReader bits(bytes.Rest());
  const uint32_t wanted = FingerprintOf(key, shape);
  const int game_bits = GameBits(shape);
  for (uint64_t fingerprint = 0; count > 0 && fingerprint <= wanted; --count) {
    fingerprint += bits.GetRice(kFingerprintRice);
    const auto game = static_cast<uint32_t>(bits.Get(game_bits));
    if (game >= shape.games) return false;
    if (fingerprint == wanted) entry.candidates.push_back(game);
  }
  std::ranges::sort(entry.candidates);
  entry.candidates.erase(std::unique(entry.candidates.begin(), entry.candidates.end()),
                         entry.candidates.end());
  return bytes.ok() && bits.ok();
}

}  // namespace checkrook
