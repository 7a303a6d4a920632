#include "indexer/segment_work.h"

#include <deque>

#include "schema/game_reader.h"

namespace checkrook {
namespace {

constexpr int64_t kGamesPerReplay = 1024;

struct StoredGames {
  std::vector<GameRow> rows;
  std::vector<GameOutcome> outcomes;
  Arena arena;
};

absl::StatusOr<SegmentPart> ReplayRows(const StoredGames& games) {
  PostingCollector postings;
  DecodedGame decoded;
  for (size_t i = 0; i < games.rows.size(); ++i) {
    RETURN_IF_ERROR(DecodeRow(games.rows[i], decoded));
    postings.Add(decoded.game, decoded.starts);
    postings.SetOutcome(games.outcomes[i]);
  }
  return postings.Finish();
}

absl::StatusOr<StoredGames> FetchStoredGames(GameReader& reader, IdRange ids) {
  StoredGames games;
  RETURN_IF_ERROR(reader.ForEachRow(
      ids.Ids(), {.tags = true, .notes = true}, [&](const GameRow& row) -> absl::Status {
        games.rows.push_back(KeepRow(row, games.arena));
        ASSIGN_OR_RETURN(const std::string_view result, reader.Name(row.names[kResultTag]));
        games.outcomes.push_back(OutcomeOf(result, row.day));
        return absl::OkStatus();
      }));
  return games;
}

}  // namespace

absl::Status PackSlices(const std::shared_ptr<const SegmentBuilder>& builder, TaskPool& pool,
                        const std::function<absl::Status(size_t index, const PackedSlice&)>& take) {
  std::vector<std::future<PackedSlice>> slices(SegmentBuilder::kSlices);
  for (size_t index = slices.size(); index-- > 0;) {
    slices[index] = pool.Submit([builder, index] { return builder->Pack(index); }, /*urgent=*/true);
  }
  for (size_t index = 0; index < slices.size(); ++index)
    RETURN_IF_ERROR(take(index, pool.Take(slices[index])));
  return absl::OkStatus();
}

absl::Status WriteSegment(Connection& connection, int64_t id,
                          const std::shared_ptr<const SegmentBuilder>& builder, TaskPool& pool) {
  RETURN_IF_ERROR(InsertSegmentHead(connection, id, *builder));
  return PackSlices(builder, pool, [&](size_t /*index*/, const PackedSlice& slice) {
    return InsertSlice(connection, id, slice);
  });
}

absl::StatusOr<std::shared_ptr<const SegmentBuilder>> ReplayStoredGames(
    Connection& connection, const std::vector<IdRange>& ranges, TaskPool& pool) {
  auto builder = std::make_shared<SegmentBuilder>();
  GameReader reader(connection);
  std::deque<std::pair<IdRange, std::future<absl::StatusOr<SegmentPart>>>> waiting;
  const auto drain_to = [&](size_t most) -> absl::Status {
    for (; waiting.size() > most; waiting.pop_front()) {
      ASSIGN_OR_RETURN(SegmentPart part, pool.Take(waiting.front().second));
      builder->Add(waiting.front().first, std::move(part));
    }
    return absl::OkStatus();
  };
  for (const IdRange range : ranges) {
    for (GameId first = range.first; first <= range.last; first += kGamesPerReplay) {
      const IdRange ids = {first, std::min(range.last, first + kGamesPerReplay - 1)};
      ASSIGN_OR_RETURN(StoredGames games, FetchStoredGames(reader, ids));
      waiting.emplace_back(ids,
                           pool.Submit([games = std::move(games)] { return ReplayRows(games); }));
      RETURN_IF_ERROR(drain_to(2 * pool.threads()));
    }
  }
  RETURN_IF_ERROR(drain_to(0));
  return builder;
}

}  // namespace checkrook
