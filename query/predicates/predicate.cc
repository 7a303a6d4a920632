#include "query/predicates/predicate.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/processor.h"

namespace checkrook {
namespace {

SpotIds SpotsWithout(const SpotIds& spots, const SpotIds& others) {
  SpotIds rest;
  std::ranges::set_difference(spots, others, std::back_inserter(rest));
  return rest;
}

// The lower, the fewer the places at which it is likely to hold.
int Commonness(SquareTest test) {
  constexpr unsigned kLongStanding = 3U << 2 * kPawn | 3U << 2 * kKing;
  if ((test.men & 1) != 0 || test.HoldsOn(PlainBoard::Initial())) return 2;
  return (test.men & kLongStanding) != 0 ? 1 : 0;
}

void ScreenSquares(std::span<const SquareTest> tests, TestedGame& game, PlySet& places,
                   bool first_suffices) {
  const PlySet tried = std::exchange(places, {});
  RunHot([&] {
    const auto test = [&, rarest = tests.front()](NodeId ply, const PlainBoard& board) {
      if (!rarest.HoldsOn(board)) [[likely]]
        return true;
      bool holds = tried.Has(ply);
      for (const SquareTest other : tests.subspan(1)) holds &= other.HoldsOn(board);
      if (holds) places.Add(ply);
      return !(holds && first_suffices);
    };
    if (test(kRootNode, game.plain_start()))
      game.ReplayPlain(
          [](NodeId /*ply*/, const PlainBoard& /*board*/, auto /*move*/) { return true; }, test);
  });
}

}  // namespace

void LeafNeeds::Add(const LeafNeeds& other) {
  for (const auto need :
       {&LeafNeeds::position, &LeafNeeds::move, &LeafNeeds::prose, &LeafNeeds::other_moves,
        &LeafNeeds::notes, &LeafNeeds::tags, &LeafNeeds::ranks})
    this->*need |= other.*need;
}

Predicate Predicate::Of(std::shared_ptr<const PredicateLeaf> leaf) {
  Predicate predicate;
  predicate.joint_ = Joint::kLeaf;
  predicate.leaf_ = std::move(leaf);
  return predicate;
}

Predicate Predicate::Joined(Joint joint, std::vector<Predicate> parts) {
  if (parts.size() == 1) return std::move(parts.front());
  Predicate joined;
  joined.joint_ = joint;
  for (Predicate& part : parts) {
    if (part.joint_ == joint) {
      std::ranges::move(part.parts_, std::back_inserter(joined.parts_));
    } else {
      joined.parts_.push_back(std::move(part));
    }
  }
  if (joint == Joint::kAll) joined.GatherSquareTests();
  return joined;
}

std::optional<SquareTest> Predicate::AsSquareTest() const {
  if (joint_ == Joint::kLeaf) return leaf_->AsSquareTest();
  std::optional<SquareTest> test =
      joint_ == Joint::kNot ? parts_.front().AsSquareTest() : std::nullopt;
  if (test) test->men = ~test->men;
  return test;
}

void Predicate::GatherSquareTests() {
  for (size_t i = 0; i < parts_.size(); ++i) {
    if (const std::optional<SquareTest> test = parts_[i].AsSquareTest()) {
      square_tests_.push_back(*test);
    } else {
      other_parts_.push_back(i);
    }
  }
  std::ranges::stable_sort(square_tests_, {}, Commonness);
}

Predicate Predicate::All(std::vector<Predicate> parts) {
  return Joined(Joint::kAll, std::move(parts));
}

Predicate Predicate::Any(std::vector<Predicate> parts) {
  return Joined(Joint::kAny, std::move(parts));
}

Predicate Predicate::Not(Predicate part) {
  Predicate negation;
  negation.joint_ = Joint::kNot;
  negation.parts_.push_back(std::move(part));
  return negation;
}

void Predicate::Describe(size_t depth, std::vector<std::string>& lines) const {
  const std::string indent(2 * depth, ' ');
  if (joint_ == Joint::kLeaf || (joint_ == Joint::kNot && parts_.front().joint_ == Joint::kLeaf)) {
    const std::string help = Ask(/*negated=*/false).Describe();
    lines.push_back(
        Cat(indent,
            joint_ == Joint::kLeaf ? leaf_->Describe() : "not " + parts_.front().leaf_->Describe(),
            help.empty() ? "" : Cat("  [", help, ']')));
    return;
  }
  lines.push_back(indent + (joint_ == Joint::kNot   ? "not"
                            : joint_ == Joint::kAny ? "any of"
                            : parts_.empty()        ? "any place"
                                                    : "all of"));
  for (const Predicate& part : parts_) part.Describe(depth + 1, lines);
}

LeafNeeds Predicate::Needs() const {
  LeafNeeds needs = joint_ == Joint::kLeaf ? leaf_->Needs() : LeafNeeds();
  for (const Predicate& part : parts_) needs.Add(part.Needs());
  return needs;
}

Lookup Predicate::Ask(bool negated) const {
  if (joint_ == Joint::kLeaf) return leaf_->Ask(negated);
  if (joint_ == Joint::kNot) return parts_.front().Ask(!negated);
  std::vector<Lookup> lookups;
  lookups.reserve(parts_.size());
  for (const Predicate& part : parts_) lookups.push_back(part.Ask(negated));
  return ((joint_ == Joint::kAll) != negated ? AllOf : AnyOf)(std::move(lookups));
}

bool Predicate::ScreenAll(TestedGame& game, PlySet& places, bool first_suffices) const {
  if (!square_tests_.empty())
    ScreenSquares(square_tests_, game, places, first_suffices && other_parts_.empty());
  bool settled = true;
  for (const size_t part : other_parts_) {
    if (places.empty()) break;
    settled &= parts_[part].Screen(game, places, first_suffices && part == other_parts_.back());
  }
  return settled || places.empty();
}

bool Predicate::Screen(TestedGame& game, PlySet& places, bool first_suffices) const {
  if (joint_ == Joint::kLeaf) return leaf_->Screen(game, places, first_suffices);
  if (joint_ == Joint::kAll) return ScreenAll(game, places, first_suffices);
  bool settled = true;
  PlySet passed;
  for (const Predicate& part : parts_) {
    PlySet tried = places;
    tried.Remove(passed);
    if (tried.empty()) break;
    settled &= part.Screen(game, tried, first_suffices && joint_ == Joint::kAny);
    passed.Add(tried);
  }
  if (joint_ == Joint::kAny) places = passed;
  if (joint_ == Joint::kNot && settled) places.Remove(passed);
  return settled;
}

void Predicate::Narrow(TestedGame& game, SpotIds& spots) const {
  if (spots.empty()) return;
  if (joint_ == Joint::kLeaf) return leaf_->Narrow(game, spots);
  if (joint_ == Joint::kAll) {
    for (const Predicate& part : parts_) part.Narrow(game, spots);
    return;
  }
  SpotIds failing = spots;
  for (const Predicate& part : parts_) {
    SpotIds passed = failing;
    part.Narrow(game, passed);
    failing = SpotsWithout(failing, passed);
  }
  spots = joint_ == Joint::kAny ? SpotsWithout(spots, failing) : std::move(failing);
}

}  // namespace checkrook
