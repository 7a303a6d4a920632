#include "query/search.h"

#include <algorithm>
#include <deque>
#include <iterator>

#include "base/task_pool.h"
#include "base/text.h"
#include "schema/grades.h"

namespace checkrook {
namespace {

// Batches start small, so that the first hits come at once.
constexpr size_t kFirstBatchGames = 32;
constexpr size_t kLargestBatchGames = 1024;
constexpr size_t kWaitingBatchesPerThread = 3;
// Few enough that a search with a limit does not wait for tags that it will never need.
constexpr size_t kGamesPerTagTest = 512;

std::span<const GameId> IdsWithin(const std::vector<GameId>& ids, IdRange range) {
  return {std::ranges::lower_bound(ids, range.first), std::ranges::upper_bound(ids, range.last)};
}

struct Batch {
  struct Item {
    GameRow row;
    size_t stretch;
    GameExtras extras;
    GameOutcome outcome;
  };
  struct Found {
    size_t item;
    Spot spot;
    std::optional<NextMove> next;
  };

  std::vector<Item> items;
  std::vector<std::string_view> names;  // For the items' extras. It never outgrows its first room.
  Arena arena;
  std::vector<Found> found;
};

absl::Status MatchBatch(const Matcher& matcher, bool with_details, Batch& batch) {
  TestedGame scratch;
  DecodedGame decoded;
  std::vector<Spot> spots;
  for (size_t i = 0; i < batch.items.size(); ++i) {
    const Batch::Item& item = batch.items[i];
    RETURN_IF_ERROR(matcher.Match(item.row, item.extras, scratch, spots));
    if (with_details && !spots.empty()) RETURN_IF_ERROR(DecodeRow(item.row, decoded));
    for (const Spot& spot : spots) {
      batch.found.push_back(
          {i, spot, with_details ? NextMoveOf(decoded.game, spot.place) : std::nullopt});
    }
  }
  return absl::OkStatus();
}

}  // namespace

std::optional<NextMove> NextMoveOf(const Game& game, NodeId place) {
  if (place >= game.main_plies) return std::nullopt;
  return NextMove{game.nodes[place + 1].move, GradeOf(game, place, place + 1)};
}

// One pass over the candidates. This thread fetches rows and tests their tags, since the snapshot
// belongs to one connection; the pool replays them.
class Search::Scan {
 public:
  using Visit = std::function<absl::StatusOr<bool>(const Match&)>;

  Scan(Search& search, const Visit& visit, bool with_details, Prospect prospect = nullptr)
      : search_(search),
        visit_(visit),
        with_details_(with_details),
        prospect_(std::move(prospect)),
        pool_(search.threads_) {
    const LeafNeeds& needs = search.matcher_->tests().front()->needs;
    needs_names_ = needs.tags;
    parts_ = {.tags = with_details || needs.tags, .notes = needs.notes};
  }

  absl::Status Run(bool counts) {
    std::vector<GameId> ids;
    for (size_t stretch = 0; stretch < search_.stretches_.size() && wanted_; ++stretch) {
      const Candidates& candidates = search_.candidates_[search_.stretches_[stretch].volume];
      const bool skip_proven = counts && search_.Trusts(candidates);
      const IdRange range = search_.stretches_[stretch].span.ids;
      ids = candidates.all ? range.Ids() : std::vector<GameId>();
      std::ranges::merge(IdsWithin(candidates.unproven, range),
                         IdsWithin(candidates.proven, skip_proven ? IdRange() : range),
                         std::back_inserter(ids));
      for (std::span<const GameId> rest = ids; !rest.empty() && wanted_;) {
        const size_t count = std::min(rest.size(), kGamesPerTagTest);
        RETURN_IF_ERROR(BatchAdmitted(stretch, rest.first(count)));
        rest = rest.subspan(count);
      }
    }
    RETURN_IF_ERROR(Submit());
    return DeliverDownTo(0);
  }

 private:
  GameReader& ReaderOf(size_t stretch) {
    return search_.library_->volumes()[search_.stretches_[stretch].volume]->games;
  }

  absl::StatusOr<std::vector<GameId>> WorthTesting(size_t stretch, std::span<const GameId> ids) {
    const SourceRow& source = *search_.stretches_[stretch].span.source;
    std::vector<GameId> promising;
    if (prospect_ && !prospect_(source, std::nullopt)) return promising;
    if (prospect_ && with_details_) {
      RETURN_IF_ERROR(ReaderOf(stretch).ForEachHeading(ids, [&](const GameRow& row) {
        if (prospect_(source, row.day)) promising.push_back(row.id);
        return absl::OkStatus();
      }));
      ids = promising;
    }
    if (search_.candidates_[search_.stretches_[stretch].volume].tags_pass)
      return std::vector(ids.begin(), ids.end());
    return search_.game_test_.Admitted(ids, ReaderOf(stretch));
  }

  absl::Status BatchAdmitted(size_t stretch, std::span<const GameId> ids) {
    ASSIGN_OR_RETURN(const std::vector<GameId> admitted, WorthTesting(stretch, ids));
    for (std::span<const GameId> rest = admitted; !rest.empty() && wanted_;) {
      const size_t count = std::min(rest.size(), batch_games_ - batch_->items.size());
      RETURN_IF_ERROR(Fetch(stretch, rest.first(count)));
      rest = rest.subspan(count);
      if (batch_->items.size() == batch_games_) RETURN_IF_ERROR(Submit());
    }
    return absl::OkStatus();
  }

  absl::Status Fetch(size_t stretch, std::span<const GameId> ids) {
    const size_t volume = search_.stretches_[stretch].volume;
    const SeenSpan& span = search_.stretches_[stretch].span;
    GameReader& reader = ReaderOf(stretch);
    const std::vector<NoteId>& text_notes = search_.candidates_[volume].text_notes;
    batch_->items.reserve(batch_games_);
    if (needs_names_) batch_->names.reserve(batch_games_ * kNameColumns);
    return reader.ForEachRow(ids, parts_, [&](const GameRow& row) -> absl::Status {
      GameOutcome outcome;
      if (with_details_) {
        ASSIGN_OR_RETURN(const std::string_view result, reader.Name(row.names[kResultTag]));
        outcome = OutcomeOf(result, row.day);
      }
      GameExtras extras{
          .text_notes = std::ranges::equal_range(text_notes, row.id, {}, &NoteId::game),
          .number = span.first_number + row.id - span.ids.first};
      if (needs_names_) {
        for (const NameId name : row.names) {
          ASSIGN_OR_RETURN(batch_->names.emplace_back(), reader.Name(name));
        }
        extras.names = std::span(batch_->names).last(kNameColumns);
      }
      batch_->items.push_back({KeepRow(row, batch_->arena), stretch, extras, outcome});
      return absl::OkStatus();
    });
  }

  absl::Status Submit() {
    if (batch_->items.empty() || !wanted_) return absl::OkStatus();
    waiting_.emplace_back(
        batch_, pool_.Submit([matcher = search_.matcher_, details = with_details_, batch = batch_] {
          return MatchBatch(*matcher, details, *batch);
        }));
    batch_ = std::make_shared<Batch>();
    const bool warming_up = batch_games_ < kLargestBatchGames;
    if (warming_up) batch_games_ *= 2;
    return DeliverDownTo(warming_up ? 0 : kWaitingBatchesPerThread * (pool_.threads() - 1));
  }

  absl::Status DeliverDownTo(size_t most) {
    for (; waiting_.size() > most && wanted_; waiting_.pop_front()) {
      auto& [batch, matched] = waiting_.front();
      RETURN_IF_ERROR(pool_.Take(matched));
      for (auto found = batch->found.begin(); found != batch->found.end() && wanted_; ++found) {
        const Batch::Item& item = batch->items[found->item];
        const auto& [volume, span] = search_.stretches_[item.stretch];
        const GameRef game{search_.library_->volumes()[volume].get(), item.row.id, span.source,
                           item.extras.number};
        ASSIGN_OR_RETURN(wanted_,
                         visit_({game, found->spot, item.row.day, item.outcome, found->next}));
      }
    }
    return absl::OkStatus();
  }

  Search& search_;
  const Visit& visit_;
  const bool with_details_;
  const Prospect prospect_;
  RowParts parts_;
  bool needs_names_ = false;
  bool wanted_ = true;  // Until the visitor has had enough.
  size_t batch_games_ = kFirstBatchGames;
  std::shared_ptr<Batch> batch_ = std::make_shared<Batch>();
  std::deque<std::pair<std::shared_ptr<Batch>, std::future<absl::Status>>> waiting_;
  TaskPool pool_;
};

absl::Status Search::AddVolume(const Query& query, size_t index) {
  Volume& volume = *library_->volumes()[index];
  ASSIGN_OR_RETURN(candidates_.emplace_back(),
                   FindCandidates(query, *matcher_, game_test_, volume));
  const Candidates& candidates = candidates_.back();
  std::vector<GameId> merged;
  const bool has_both = !candidates.proven.empty() && !candidates.unproven.empty();
  if (has_both)
    std::ranges::merge(candidates.proven, candidates.unproven, std::back_inserter(merged));
  const std::vector<GameId>& ids = has_both                    ? merged
                                   : candidates.proven.empty() ? candidates.unproven
                                                               : candidates.proven;
  ASSIGN_OR_RETURN(std::vector<SeenSpan> spans, candidates.all
                                                    ? AllSeenSpans(volume.connection())
                                                    : SeenSpansOf(volume.connection(), ids));
  for (SeenSpan& span : spans) {
    if (game_test_.Admits(*span.source)) stretches_.push_back({index, std::move(span)});
  }
  return absl::OkStatus();
}

absl::StatusOr<Search> Search::Plan(const Query& query, Library& library, int threads) {
  Search search(library, threads);
  ASSIGN_OR_RETURN(Matcher matcher, Matcher::Compile(query, library.varieties()));
  search.matcher_ = std::make_shared<const Matcher>(std::move(matcher));
  ASSIGN_OR_RETURN(search.game_test_, GameTest::Compile(query.game, library));
  for (size_t index = 0; index < library.volumes().size(); ++index)
    RETURN_IF_ERROR(search.AddVolume(query, index));
  std::ranges::sort(search.stretches_, {}, [](const Stretch& stretch) {
    return std::tie(stretch.span.source->path, stretch.span.first_number);
  });
  return search;
}

absl::Status Search::Run(const std::function<absl::StatusOr<bool>(const Match&)>& visit,
                         bool with_details, const Prospect& prospect) {
  return Scan(*this, visit, with_details, prospect).Run(/*counts=*/false);
}

absl::StatusOr<int64_t> Search::Count() {
  int64_t count = 0;
  for (const Stretch& stretch : stretches_) {
    if (Trusts(candidates_[stretch.volume]))
      count += std::ssize(IdsWithin(candidates_[stretch.volume].proven, stretch.span.ids));
  }
  GameRef last;
  const Scan::Visit count_game = [&](const Match& match) {
    if (!match.game.IsSameGame(last)) ++count;
    last = {match.game.volume, match.game.id};
    return true;
  };
  RETURN_IF_ERROR(Scan(*this, count_game, /*with_details=*/false).Run(/*counts=*/true));
  return count;
}

std::vector<std::string> Search::Explain() const {
  std::vector<std::string> lines = matcher_->Describe();
  for (size_t volume = 0; volume < candidates_.size(); ++volume) {
    const Candidates& candidates = candidates_[volume];
    int64_t proven = 0;
    int64_t unproven = 0;
    for (const Stretch& stretch : stretches_) {
      if (stretch.volume != volume) continue;
      proven += std::ssize(IdsWithin(candidates.proven, stretch.span.ids));
      unproven += candidates.all ? stretch.span.ids.size()
                                 : std::ssize(IdsWithin(candidates.unproven, stretch.span.ids));
    }
    lines.push_back(Cat(library_->volumes()[volume]->snapshot.path(), ": ", candidates.method,
                        game_test_.TestsSources() ? ", in the sources that pass" : "", "; ",
                        Counted(proven, "game"), " proven and ", Grouped(unproven),
                        " to replay on ", Counted(threads_, "thread"),
                        candidates.tags_pass ? "" : ", after testing their tags"));
  }
  return lines;
}

}  // namespace checkrook
