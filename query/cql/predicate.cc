#include "query/cql/predicate.h"

#include "base/text.h"
#include "query/cql/evaluator.h"
#include "query/cql/lookups.h"
#include "query/cql/sweep.h"
#include "query/cql/transforms.h"

namespace checkrook {
namespace {

constexpr size_t kMostBranchesOfAnOrbit = 16;
constexpr size_t kLongestCqlInAPlan = 100;

// Made at the first need, and shared by the leaves of one test.
CqlGame& CqlGameOf(TestedGame& tested) {
  if (tested.cql == nullptr) tested.cql = std::make_shared<CqlGame>();
  if (!std::exchange(tested.cql_is_loaded, true)) tested.cql->Load(tested);
  return *tested.cql;
}

class CqlLeaf : public PredicateLeaf {
 public:
  CqlLeaf(std::shared_ptr<const CqlQuery> query, std::shared_ptr<const CqlExpression> filter,
          bool is_orthodox)
      : query_(std::move(query)),
        filter_(std::move(filter)),
        is_orthodox_(is_orthodox),
        sweeps_(CanSweep(*filter_) && !Ranks() && !query_->match_count &&
                query_->match_string.empty()) {}

  std::string Describe() const override {
    const std::string_view text =
        std::string_view{query_->source}.substr(filter_->begin, filter_->end - filter_->begin);
    return Cat("CQL ", Abridged(Squeezed(text.empty() ? "true" : text), kLongestCqlInAPlan),
               filter_->transformed ? " (transformed)" : "");
  }

  LeafNeeds Needs() const override {
    return {.position = true,
            .other_moves = true,
            .notes = filter_->Uses(CqlUse::kNotes),
            .tags = filter_->Uses(CqlUse::kTags),
            .ranks = Ranks()};
  }

  Lookup Ask(bool negated) const override {
    if (!is_orthodox_ || (query_->match_count && query_->match_count->first == 0)) return {};
    Lookup lookup = CqlLookupOf(*filter_, negated);
    return query_->match_count ? Unproven(std::move(lookup)) : lookup;
  }

  std::optional<SquareTest> AsSquareTest() const override {
    if (!sweeps_ || !is_orthodox_ || filter_->op != CqlOp::kMen ||
        !std::has_single_bit(filter_->squares()))
      return std::nullopt;
    return SquareTest{FirstSquare(filter_->squares()), filter_->men};
  }

  bool Screen(TestedGame& game, PlySet& places, bool first_suffices) const override {
    if (filter_->Uses(CqlUse::kNotes) && !game.row->notes.empty()) return false;
    if (IsOfWholeGame()) {
      // It looks at no board, so none is made.
      CqlGame unloaded;
      if (!CqlEvaluator(*query_, game, unloaded).HoldsAt(*filter_, kRootNode)) places = {};
      return true;
    }
    CqlGame& tree = CqlGameOf(game);
    places.KeepBelow(tree.size());
    if (sweeps_) {
      Sweep(*filter_, tree, places, first_suffices);
    } else if (NeedsEveryPlace()) {
      const std::vector<bool> matches = MatchEveryPlace(game, tree);
      places.KeepIf([&](NodeId place) { return matches[place]; }, first_suffices);
    } else {
      CqlEvaluator evaluator(*query_, game, tree);
      places.KeepIf([&](NodeId place) { return Matches(evaluator, place); }, first_suffices);
    }
    return true;
  }

  void Narrow(TestedGame& game, SpotIds& spots) const override {
    CqlGame& tree = CqlGameOf(game);
    if (NeedsEveryPlace()) {
      const std::vector<bool> matches = MatchEveryPlace(game, tree);
      std::erase_if(spots, [&](SpotId spot) { return !matches[spot.place]; });
    } else {
      CqlEvaluator evaluator(*query_, game, tree);
      NodeId place = kNoNode;
      bool matches = false;
      std::erase_if(spots, [&](SpotId spot) {
        if (std::exchange(place, spot.place) != spot.place) matches = Matches(evaluator, place);
        return !matches;
      });
    }
  }

 private:
  bool Ranks() const { return query_->sorts_by_match_count || !query_->sorts_ascend.empty(); }
  bool NeedsEveryPlace() const { return filter_->Uses(CqlUse::kMemory) || query_->match_count; }
  bool IsOfWholeGame() const {
    return !filter_->Uses(CqlUse::kPlace) && !query_->match_count && query_->match_string.empty();
  }

  bool Matches(CqlEvaluator& evaluator, NodeId place) const {
    if (!evaluator.HoldsAt(*filter_, place)) return false;
    evaluator.Report(place);
    return true;
  }

  std::vector<bool> MatchEveryPlace(TestedGame& game, CqlGame& tree) const {
    CqlEvaluator evaluator(*query_, game, tree);
    std::vector<bool> matches(tree.size());
    for (NodeId place = kRootNode; place < tree.size(); ++place)
      matches[place] = tree.IsVisible(place) && Matches(evaluator, place);
    if (!query_->match_count) return matches;
    const int64_t count = std::ranges::count(matches, true);
    if (count < query_->match_count->first || count > query_->match_count->second)
      return std::vector<bool>(tree.size());
    // A game that passes by having no match is cited at its start.
    if (count == 0) matches[kRootNode] = true;
    for (NodeId place = kRootNode; place < tree.size() && query_->sorts_by_match_count; ++place) {
      if (!matches[place]) continue;
      game.findings[place].order.insert(0, OrderOf(count, /*ascends=*/false));
      game.findings[place].remarks.push_back(Cat("matchcount: ", count));
    }
    return matches;
  }

  std::shared_ptr<const CqlQuery> query_;
  std::shared_ptr<const CqlExpression> filter_;
  bool is_orthodox_;
  bool sweeps_;  // A sweep has nothing to say of the places that it keeps.
};

Predicate PredicateOfFilter(const std::shared_ptr<const CqlQuery>& query,
                            const std::shared_ptr<const CqlExpression>& filter, bool is_orthodox) {
  const bool is_choice =
      filter->op == CqlOp::kOr || (filter->op == CqlOp::kOrbit && !filter->Has(CqlOption::kCount) &&
                                   filter->parts.size() <= kMostBranchesOfAnOrbit);
  const bool has_parts = is_choice || filter->op == CqlOp::kAnd || filter->op == CqlOp::kNot;
  if (!has_parts || filter->Uses(CqlUse::kMemory | CqlUse::kRemarks) || query->match_count ||
      !query->match_string.empty())
    return Predicate::Of(std::make_shared<CqlLeaf>(query, filter, is_orthodox));
  std::vector<Predicate> parts;
  parts.reserve(filter->parts.size());
  for (const CqlExpression& part : filter->parts)
    parts.push_back(PredicateOfFilter(query, {filter, &part}, is_orthodox));
  if (filter->op == CqlOp::kNot) return Predicate::Not(std::move(parts.front()));
  return is_choice ? Predicate::Any(std::move(parts)) : Predicate::All(std::move(parts));
}

}  // namespace

absl::StatusOr<Predicate> CqlPredicateOf(const std::shared_ptr<const CqlQuery>& query,
                                         const Variety& variety, Transform transform) {
  if (variety.files() != 8 || variety.ranks() != 8)
    return BadInput("CQL is for boards of 8 by 8, and that of ", variety.name(), " is ",
                    variety.files(), " by ", variety.ranks());
  if (query->orthodox_only && !IsOrthodox(variety))
    return BadInput(query->name, " is for orthodox chess");
  std::shared_ptr<const CqlExpression> body(query, &query->body);
  if (transform != kAsGiven) {
    const bool flips = (transform & kFlipped) != 0;
    const CqlTransform turn{.swaps_colours = flips,
                            .reverses_files = (transform & kMirrored) != 0,
                            .reverses_ranks = flips};
    ASSIGN_OR_RETURN(CqlExpression turned, OrbitOf(*body, {&turn, 1}, /*counts=*/false));
    body = std::make_shared<const CqlExpression>(std::move(turned));
  }
  return PredicateOfFilter(query, body, IsOrthodox(variety));
}

}  // namespace checkrook
