#ifndef CHECKROOK_QUERY_FILTERS_MATCHER_H_
#define CHECKROOK_QUERY_FILTERS_MATCHER_H_

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "query/predicates/place_test.h"

namespace checkrook {

// A query's tests of a place, compiled for each variety that it can mean and each transform. Once
// made, it may be used on many threads.
class Matcher {
 public:
  // `all` are the database's varieties. A whole position belongs to one of them: to the one that it
  // fits, and to orthodox chess if that is among several. It is sought in that one's kin too.
  static absl::StatusOr<Matcher> Compile(const Query& query,
                                         const std::vector<const Variety*>& all);

  const std::vector<std::unique_ptr<PlaceTest>>& tests() const { return tests_; }
  // What the indexes can tell of the games in which any of them holds.
  Lookup Ask() const;
  // The predicate as it was given, a line for each node.
  std::vector<std::string> Describe() const;
  // Until the next call, --similar finds nothing that is farther than this.
  void NarrowDistance(int farthest) const { farthest_->store(farthest, std::memory_order_relaxed); }
  // Whether the games of some variety in the database are left out, though their keys may be
  // wanted.
  bool TestsVariety() const { return tests_variety_; }
  // The varieties that the position also fits, and that were not searched.
  const std::vector<const Variety*>& passed_over() const { return passed_over_; }

  // Sets `spots` to the row's places that the query asks for. `scratch` spares allocations.
  absl::Status Match(const GameRow& row, const GameExtras& extras, TestedGame& scratch,
                     std::vector<Spot>& spots) const;

 private:
  absl::Status AddTests(const Query& query, const Variety& variety);
  absl::Status SettleVarietyOfPosition(const Query& query);
  void AddTestsOfKin(const Query& query, const std::vector<const Variety*>& varieties);
  bool Applies(const PlaceTest& test, const GameRow& row) const;
  void MatchDecoded(TestedGame& game, std::vector<Spot>& spots) const;

  std::vector<std::unique_ptr<PlaceTest>> tests_;
  std::shared_ptr<std::atomic<int>> farthest_;
  std::vector<const Variety*> passed_over_;
  WhichPlaces which_ = WhichPlaces::kFirst;
  bool names_variety_ = false;
  bool tests_variety_ = false;
};

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_FILTERS_MATCHER_H_
