#include "schema/segment_builder.h"

#include <algorithm>
#include <bit>

#include "base/processor.h"

namespace checkrook {
namespace {

constexpr int kMostRadixBits = 16;
constexpr size_t kLongestInsertion = 32;
constexpr size_t kPostingsPerCacheLine = 64 / sizeof(Posting);

// A stable sort for postings that are nearly in order. Returns false, with the order of equal keys
// intact, when one would have to go far: two frequent keys then share their leading bits.
bool InsertionSort(std::span<Posting> postings) {
  size_t budget = kLongestInsertion * postings.size();
  for (size_t i = 1; i < postings.size(); ++i) {
    if (postings[i - 1].key <= postings[i].key) continue;
    const Posting moving = postings[i];
    size_t place = i;
    for (; place > 0 && postings[place - 1].key > moving.key; --place)
      postings[place] = postings[place - 1];
    postings[place] = moving;
    if (i - place > budget) return false;
    budget -= i - place;
  }
  return true;
}

}  // namespace

void SegmentBuilder::Add(IdRange ids, SegmentPart part) {
  AppendRange(ids, ranges_);
  first_games_.push_back(static_cast<uint32_t>(games()));
  summaries_.insert(summaries_.end(), part.summaries.begin(), part.summaries.end());
  outcomes_.insert(outcomes_.end(), part.outcomes.begin(), part.outcomes.end());
  postings_ += part.size();
  parts_.push_back(std::move(part));
}

std::vector<Bitboard> SegmentBuilder::VisitsOf(Kind kind) const {
  std::vector<Bitboard> column;
  column.reserve(games());
  for (const SegmentPart& part : parts_) {
    for (const Visits& visits : part.visits) column.push_back(visits[kind - 1U]);
  }
  return column;
}

// A counting sort on the bits after the partition's, which leaves little to do.
void SegmentBuilder::AppendSorted(size_t partition, std::vector<Posting>& sorted,
                                  std::vector<uint32_t>& ends) const {
  const int bits =
      std::clamp(static_cast<int>(std::bit_width(postings_ / kPartitions)), 1, kMostRadixBits);
  const auto digit = [bits](Key key) { return key << kPartitionBits >> (64 - bits); };
  ends.assign(size_t{1} << bits, 0);
  for (size_t i = 0; i < parts_.size(); ++i) {
    // A part's share is too short for the processor to see the pattern and fetch ahead.
    const std::span<const Posting> ahead =
        parts_[std::min(i + 1, parts_.size() - 1)].Partition(partition);
    for (size_t at = 0; at < ahead.size(); at += kPostingsPerCacheLine)
      __builtin_prefetch(&ahead[at]);
    for (const Posting& posting : parts_[i].Partition(partition)) ++ends[digit(posting.key)];
  }
  const size_t first = sorted.size();
  auto next = static_cast<uint32_t>(first);
  for (uint32_t& end : ends) next += std::exchange(end, next);
  sorted.resize(next);
  for (size_t i = 0; i < parts_.size(); ++i) {
    const uint32_t first_game = first_games_[i];
    for (const Posting& posting : parts_[i].Partition(partition)) {
      sorted[ends[digit(posting.key)]++] = {posting.key, first_game + posting.game, posting.next};
    }
  }
  const std::span<Posting> added = std::span(sorted).subspan(first);
  if (!InsertionSort(added)) std::ranges::stable_sort(added, {}, &Posting::key);
}

PackedSlice SegmentBuilder::Pack(size_t slice) const {
  const SegmentShape shape = this->shape();
  const size_t partitions_per_bucket = std::max<size_t>(1, kPartitions >> shape.bucket_bits);
  BucketEncoder encoder(shape, outcomes_);
  PackedSlice packed;
  std::vector<Posting> sorted;
  std::vector<uint32_t> ends;
  std::string bytes;
  for (size_t partition = slice * kPartitions / kSlices;
       partition < (slice + 1) * kPartitions / kSlices;) {
    sorted.clear();
    for (size_t i = 0; i < partitions_per_bucket; ++i)
      RunHot([&] { AppendSorted(partition++, sorted, ends); });
    for (auto first = sorted.begin(); first != sorted.end();) {
      const uint32_t bucket = shape.BucketOf(first->key);
      const auto last = std::partition_point(first, sorted.end(), [&](const Posting& posting) {
        return shape.BucketOf(posting.key) == bucket;
      });
      bytes.clear();
      RunHot([&] { encoder.Encode({first, last}, bytes); });
      packed.buckets.push_back({bucket, packed.arena.Keep(bytes)});
      first = last;
    }
  }
  return packed;
}

}  // namespace checkrook
