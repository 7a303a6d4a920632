#include <algorithm>

#include "base/processor.h"
#include "query/filters/board_distance.h"
#include "query/predicates/leaves.h"

namespace checkrook {
namespace {

// The places of one game that are near enough, as they are offered.
class NearPlaces {
 public:
  NearPlaces(std::span<const Man> wanted, bool each, int farthest)
      : wanted_(wanted), each_(each), farthest_(farthest) {}

  int farthest() const { return farthest_; }

  template <class Board>
  [[gnu::noinline]] void Offer(NodeId place, const Board& board) {
    absl::InlinedVector<Man, 128> men(wanted_.size());
    for (Square square = 0; Man & man : men) man = board.ManAt(square++);
    BoardDistance distance(wanted_, men);
    if (distance.distance() > farthest_) return;
    if (!each_ && distance.distance() < farthest_) {
      kept_.clear();
      farthest_ = distance.distance();
    }
    kept_.emplace_back(place, std::move(distance));
  }

  // Calls `keep` with each place, once its finding is made.
  template <class Keep>
  void Report(TestedGame& game, const Keep& keep) const {
    for (const auto& [place, distance] : kept_) {
      Finding& finding = game.findings[place];
      finding.distance = distance.distance();
      finding.differences = distance.Differences(game.start->variety());
      finding.order.insert(0, OrderOf(distance.distance(), /*ascends=*/true));
      keep(place);
    }
  }

 private:
  std::span<const Man> wanted_;
  bool each_;
  int farthest_;
  std::vector<std::pair<NodeId, BoardDistance>> kept_;
};

class SimilarLeaf : public PredicateLeaf {
 public:
  SimilarLeaf(std::vector<Man> men, bool each, std::shared_ptr<const std::atomic<int>> farthest)
      : men_(std::move(men)),
        count_(static_cast<int>(std::ssize(men_) - std::ranges::count(men_, Man()))),
        each_(each),
        farthest_(std::move(farthest)) {
    if (men_.size() == 64) at_the_start_ = Overlap(PlainBoard::Initial());
  }

  std::string Describe() const override { return "the nearest position"; }
  LeafNeeds Needs() const override { return {.position = true, .ranks = true}; }

  // No board is nearer than the number of men, on it or on the other, that are out of place.
  bool Screen(TestedGame& game, PlySet& places, bool /*first_suffices*/) const override {
    const PlySet tried = std::exchange(places, {});
    NearPlaces near(men_, each_, farthest_->load(std::memory_order_relaxed));
    RunHot([&] {
      Counts counts = &game.plain_start() == &PlainBoard::Initial() ? at_the_start_
                                                                    : Overlap(game.plain_start());
      bool is_usual = true;
      const Man* const wanted = men_.data();
      const auto follow = [&](NodeId /*ply*/, const PlainBoard& board, auto move) {
        const Man man = board.Mover(move);
        const Man victim = board.ManAt(move.to());
        is_usual = IsUsual(move);
        const int takes = victim ? 1 : 0;
        counts.men -= takes;
        counts.in_place += int{wanted[move.to()] == man} - int{wanted[move.from()] == man} -
                           (takes & int{wanted[move.to()] == victim});
        return true;
      };
      const auto offer = [&](NodeId ply, const PlainBoard& board) {
        if (!is_usual) [[unlikely]]
          counts = Overlap(board);
        if (std::max(count_, counts.men) - counts.in_place <= near.farthest() && tried.Has(ply))
            [[unlikely]]
          near.Offer(ply, board);
        return count_ - counts.men <= near.farthest();
      };
      if (offer(kRootNode, game.plain_start())) game.ReplayPlain(follow, offer);
    });
    near.Report(game, [&](NodeId ply) { places.Add(ply); });
    return true;
  }

  void Narrow(TestedGame& game, SpotIds& spots) const override {
    NearPlaces near(men_, each_, farthest_->load(std::memory_order_relaxed));
    KeepSpotsWhere(game, spots, [&](NodeId place, const auto& position) {
      const Counts counts = Overlap(position);
      if (std::max(count_, counts.men) - counts.in_place <= near.farthest())
        near.Offer(place, position);
      return true;
    });
    std::vector<bool> is_near(game.decoded.game.nodes.size());
    near.Report(game, [&](NodeId place) { is_near[place] = true; });
    std::erase_if(spots, [&](SpotId spot) { return !is_near[spot.place]; });
  }

 private:
  struct Counts {
    int men = 0;
    int in_place = 0;
  };

  template <class Board>
  Counts Overlap(const Board& board) const {
    Counts counts;
    for (Square square = 0; const Man wanted : men_) {
      const unsigned code = board.ManAt(square++).code();
      counts.men += int{code != 0};
      counts.in_place += int{code != 0} & int{code == wanted.code()};
    }
    return counts;
  }

  std::vector<Man> men_;
  int count_;
  bool each_;
  std::shared_ptr<const std::atomic<int>> farthest_;
  Counts at_the_start_;
};

}  // namespace

absl::StatusOr<Predicate> IsNear(std::string_view fen, const Variety& variety, Transform transform,
                                 bool each, std::shared_ptr<const std::atomic<int>> farthest) {
  ASSIGN_OR_RETURN(
      std::vector<Man> men,
      MenOfBoard("--similar", fen == "start" ? variety.start_fen() : fen, variety, transform));
  return Predicate::Of(std::make_shared<SimilarLeaf>(std::move(men), each, std::move(farthest)));
}

}  // namespace checkrook
