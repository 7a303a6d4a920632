#include "schema/segments.h"

#include <span>

#include "schema/bulk_insert.h"
#include "schema/bytes.h"

namespace checkrook {
namespace {

constexpr Kind kOutcomeColumn = 7;
constexpr uint64_t kLargestIdGap = uint64_t{1} << 40;
constexpr uint32_t kLargestSegment = 1 << 24;
constexpr int64_t kLargestSegmentId = int64_t{1} << 38;

int64_t BucketRowId(int64_t segment, uint64_t bucket) {
  return (segment << SegmentShape::kMostBucketBits) + static_cast<int64_t>(bucket);
}

std::string EncodeRanges(const std::vector<IdRange>& ranges) {
  std::string bytes;
  GameId next = 0;
  for (const IdRange range : ranges) {
    PutVarint(static_cast<uint64_t>(range.first - next), bytes);
    PutVarint(static_cast<uint64_t>(range.size()), bytes);
    next = range.last + 1;
  }
  return bytes;
}

bool DecodeRanges(ByteReader bytes, Segment& segment) {
  int64_t games = 0;
  for (GameId next = 0; !bytes.AtEnd();) {
    const GameId first = next + static_cast<GameId>(bytes.Varint(kLargestIdGap));
    next = first + static_cast<GameId>(bytes.Varint(segment.shape.games));
    games += segment.ranges.emplace_back(IdRange{first, next - 1}).size();
  }
  return bytes.ok() && games > 0 && games == segment.shape.games;
}

int64_t SummaryRowId(int64_t segment, Kind column) { return 8 * segment + column; }

template <class Value>
absl::StatusOr<std::vector<Value>> LoadColumn(Connection& connection, const Segment& segment,
                                              Kind column) {
  std::vector<Value> values(segment.shape.games);
  RETURN_IF_ERROR(connection.ReadBlob("summaries", "data", SummaryRowId(segment.id, column),
                                      std::as_writable_bytes(std::span(values))));
  return values;
}

template <class Value>
absl::Status InsertColumn(Connection& connection, int64_t segment, Kind column,
                          const std::vector<Value>& values) {
  const Blob bytes{{reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)}};
  return connection.Run("INSERT INTO summaries VALUES (?, ?)", SummaryRowId(segment, column),
                        bytes);
}

}  // namespace

std::vector<GameId> Segment::IdsOf(const std::vector<uint32_t>& numbers) const {
  std::vector<GameId> ids;
  ids.reserve(numbers.size());
  auto range = ranges.begin();
  int64_t first_number = 0;
  for (const uint32_t number : numbers) {
    while (number >= first_number + range->size()) first_number += (range++)->size();
    ids.push_back(range->first + number - first_number);
  }
  return ids;
}

absl::StatusOr<std::vector<Segment>> LoadSegments(Connection& connection) {
  std::vector<Segment> segments;
  Statement& rows =
      connection.Query("SELECT id, games, bucket_bits, positions, ranges FROM segments");
  while (rows.Next()) {
    Segment& segment = segments.emplace_back(
        Segment{rows.Int(0),
                {static_cast<uint32_t>(rows.Int(1)), static_cast<int>(rows.Int(2))},
                rows.Int(3)});
    if (segment.id < 0 || segment.id > kLargestSegmentId || segment.shape.games > kLargestSegment ||
        segment.shape.bucket_bits < SegmentShape::kLeastBucketBits ||
        segment.shape.bucket_bits > SegmentShape::kMostBucketBits ||
        !DecodeRanges(ByteReader(rows.Bytes(4)), segment)) {
      return Damaged("a segment of the position index");
    }
  }
  RETURN_IF_ERROR(rows.Finish());
  return segments;
}

absl::StatusOr<KeyEntry> FindKey(Connection& connection, const Segment& segment, Key key,
                                 bool with_next_moves) {
  Statement& rows = connection.Query("SELECT data FROM buckets WHERE id = ?",
                                     BucketRowId(segment.id, segment.shape.BucketOf(key)));
  KeyEntry entry;
  const bool sound =
      !rows.Next() || FindInBucket(rows.Bytes(0), segment.shape, key, entry, with_next_moves);
  RETURN_IF_ERROR(rows.Finish());
  if (!sound) return Damaged("a bucket of the position index");
  return entry;
}

absl::StatusOr<std::vector<GameOutcome>> LoadOutcomes(Connection& connection,
                                                      const Segment& segment) {
  return LoadColumn<GameOutcome>(connection, segment, kOutcomeColumn);
}

absl::StatusOr<std::vector<Summary>> LoadSummaries(Connection& connection, const Segment& segment) {
  return LoadColumn<Summary>(connection, segment, kNoKind);
}

absl::StatusOr<std::vector<Bitboard>> LoadVisits(Connection& connection, const Segment& segment,
                                                 Kind kind) {
  return LoadColumn<Bitboard>(connection, segment, kind);
}

absl::StatusOr<int64_t> NextSegmentId(Connection& connection) {
  return connection.Int("SELECT coalesce(max(id), 0) + 1 FROM segments");
}

absl::Status InsertSegmentHead(Connection& connection, int64_t id, const SegmentBuilder& builder) {
  const std::string ranges = EncodeRanges(builder.ranges());
  RETURN_IF_ERROR(connection.Run("INSERT INTO segments VALUES (?, ?, ?, ?, ?)", id,
                                 builder.shape().games, static_cast<int64_t>(builder.postings()),
                                 builder.shape().bucket_bits, Blob{ranges}));
  RETURN_IF_ERROR(InsertColumn(connection, id, kNoKind, builder.summaries()));
  RETURN_IF_ERROR(InsertColumn(connection, id, kOutcomeColumn, builder.outcomes()));
  for (Kind kind = kPawn; kind <= kKing; ++kind)
    RETURN_IF_ERROR(InsertColumn(connection, id, kind, builder.VisitsOf(kind)));
  return absl::OkStatus();
}

absl::Status InsertSlice(Connection& connection, int64_t id, const PackedSlice& slice) {
  if (slice.buckets.empty()) return absl::OkStatus();
  // Where each id is the one after the table's last, leaving it to SQLite spares it a search.
  ASSIGN_OR_RETURN(const int64_t last, connection.Int("SELECT max(id) FROM buckets"));
  const bool follows_on =
      last == BucketRowId(id, slice.buckets.front().number) - 1 &&
      last + std::ssize(slice.buckets) == BucketRowId(id, slice.buckets.back().number);
  return InsertRows<PackedSlice::Bucket>(connection, "buckets", follows_on ? "NULL,?" : "?,?",
                                         slice.buckets,
                                         [&](Statement& insert, const PackedSlice::Bucket& bucket) {
                                           if (!follows_on)
                                             insert.And(BucketRowId(id, bucket.number));
                                           insert.And(Blob{bucket.bytes});
                                         });
}

absl::StatusOr<bool> SliceIsStored(Connection& connection, const Segment& segment, size_t index,
                                   const PackedSlice& slice) {
  const uint64_t width = (uint64_t{1} << segment.shape.bucket_bits) / SegmentBuilder::kSlices;
  Statement& rows = connection.Query("SELECT id, data FROM buckets WHERE id >= ? AND id < ?",
                                     BucketRowId(segment.id, index * width),
                                     BucketRowId(segment.id, (index + 1) * width));
  bool same = true;
  for (const PackedSlice::Bucket& bucket : slice.buckets) {
    same = same && rows.Next() && rows.Int(0) == BucketRowId(segment.id, bucket.number) &&
           rows.Bytes(1) == bucket.bytes;
  }
  same = same && !rows.Next();
  RETURN_IF_ERROR(rows.Finish());
  return same;
}

absl::Status DeleteSegment(Connection& connection, int64_t id) {
  RETURN_IF_ERROR(connection.Run("DELETE FROM buckets WHERE id >= ? AND id < ?", BucketRowId(id, 0),
                                 BucketRowId(id + 1, 0)));
  RETURN_IF_ERROR(connection.Run("DELETE FROM summaries WHERE id >= ? AND id < ?",
                                 SummaryRowId(id, 0), SummaryRowId(id + 1, 0)));
  return connection.Run("DELETE FROM segments WHERE id = ?", id);
}

}  // namespace checkrook
