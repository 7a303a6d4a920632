#include "indexer/compaction.h"

#include <algorithm>
#include <bit>
#include <map>

#include "indexer/segment_work.h"
#include "schema/game_writer.h"
#include "schema/names.h"
#include "schema/prose.h"
#include "schema/spans.h"

namespace checkrook {
namespace {

constexpr int64_t kMostRetiredPercent = 15;
// Small segments are merged when this many are within a factor of 4 in size, so a game is replayed
// a logarithmic number of times.
constexpr size_t kSegmentsPerTier = 4;

struct SegmentUse {
  int64_t id = 0;
  int64_t live_games = 0;
  int64_t live_positions = 0;  // An estimate.
  bool worn = false;
  std::vector<SpanRow> spans;
};

// Segments that are to become one.
struct Merge {
  std::vector<const SegmentUse*> segments;
  int64_t games = 0;
  int64_t positions = 0;

  bool HasRoomFor(const SegmentUse& use, Budget budget) const {
    return std::cmp_less_equal(games + use.live_games, SegmentBuilder::kMostGames) &&
           std::cmp_less_equal(positions + use.live_positions, budget.segment_postings);
  }
};

absl::StatusOr<std::map<int64_t, SegmentUse>> SurveySegments(Connection& connection) {
  ASSIGN_OR_RETURN(const std::vector<Segment> segments, LoadSegments(connection));
  ASSIGN_OR_RETURN(const std::vector<SpanRow> spans, AllSpans(connection));
  std::map<int64_t, SegmentUse> uses;
  for (const SpanRow& span : spans) {
    uses[span.segment].spans.push_back(span);
    if (span.state != SpanState::kRetired) uses[span.segment].live_games += span.ids.size();
  }
  for (const Segment& segment : segments) {
    SegmentUse& use = uses[segment.id];
    use.id = segment.id;
    use.live_positions = segment.positions / segment.shape.games * use.live_games;
    use.worn =
        100 * (segment.shape.games - use.live_games) > kMostRetiredPercent * segment.shape.games;
  }
  return uses;
}

std::vector<Merge> ChooseMerges(const std::map<int64_t, SegmentUse>& uses, Budget budget) {
  std::vector<const SegmentUse*> chosen;
  std::map<uint64_t, std::vector<const SegmentUse*>> tiers;
  for (const auto& [id, use] : uses) {
    const bool small =
        Merge{.games = use.live_games, .positions = use.live_positions}.HasRoomFor(use, budget);
    if (use.worn) {
      chosen.push_back(&use);
    } else if (small) {
      tiers[std::bit_width(static_cast<uint64_t>(use.live_games)) / 2].push_back(&use);
    }
  }
  for (const auto& [size, tier] : tiers) {
    if (tier.size() >= kSegmentsPerTier) chosen.insert(chosen.end(), tier.begin(), tier.end());
  }
  std::ranges::stable_sort(chosen, std::greater(), &SegmentUse::live_games);
  std::vector<Merge> merges;
  for (const SegmentUse* use : chosen) {
    auto merge = std::ranges::find_if(
        merges, [&](const Merge& open) { return open.HasRoomFor(*use, budget); });
    if (merge == merges.end()) merge = merges.emplace(merges.end());
    merge->segments.push_back(use);
    merge->games += use->live_games;
    merge->positions += use->live_positions;
  }
  std::erase_if(merges, [](const Merge& merge) {
    return merge.segments.size() == 1 && !merge.segments[0]->worn;
  });
  return merges;
}

absl::Status Rebuild(Connection& connection, const Merge& merge, TaskPool& pool) {
  ASSIGN_OR_RETURN(const int64_t id, NextSegmentId(connection));
  std::vector<SpanRow> spans;
  for (const SegmentUse* use : merge.segments) {
    spans.insert(spans.end(), use->spans.begin(), use->spans.end());
    RETURN_IF_ERROR(DeleteSegment(connection, use->id));
  }
  std::ranges::sort(spans, {}, [](const SpanRow& span) { return span.ids.first; });
  std::vector<IdRange> live;
  for (const SpanRow& span : spans) {
    if (span.state == SpanState::kRetired) {
      RETURN_IF_ERROR(DeleteGames(connection, span.ids));
      RETURN_IF_ERROR(DeleteSpan(connection, span.ids.first));
    } else {
      AppendRange(span.ids, live);
    }
  }
  if (live.empty()) return absl::OkStatus();
  for (const IdRange ids : live) RETURN_IF_ERROR(MoveSpans(connection, ids, id));
  ASSIGN_OR_RETURN(const auto builder, ReplayStoredGames(connection, live, pool));
  return WriteSegment(connection, id, builder, pool);
}

}  // namespace

absl::Status Compact(WritableDatabase& database, TaskPool& pool, Budget budget,
                     const RunControl& control) {
  Connection& connection = database.connection();
  ASSIGN_OR_RETURN(const auto uses, SurveySegments(connection));
  const std::vector<Merge> merges = ChooseMerges(uses, budget);
  if (merges.empty()) return absl::OkStatus();
  for (const Merge& merge : merges) {
    if (control.Stopped()) return absl::OkStatus();
    RETURN_IF_ERROR(database.Begin());
    RETURN_IF_ERROR(Rebuild(connection, merge, pool));
    RETURN_IF_ERROR(database.Commit());
  }
  RETURN_IF_ERROR(database.Begin());
  RETURN_IF_ERROR(DropUnusedNames(connection));
  RETURN_IF_ERROR(TidyProse(connection));
  RETURN_IF_ERROR(ReleaseFreePages(connection));
  return database.Commit();
}

}  // namespace checkrook
