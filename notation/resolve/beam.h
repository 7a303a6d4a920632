// The resolver's search: readings of a text, carried forward a move at a time, each with its cost.
#ifndef CHECKROOK_NOTATION_RESOLVE_BEAM_H_
#define CHECKROOK_NOTATION_RESOLVE_BEAM_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "rules/types.h"

namespace checkrook {

struct BeamLimits {
  static constexpr int kUnlimited = 1 << 28;

  size_t width = SIZE_MAX;  // The most readings carried; the cheapest are kept.
  int spread = kUnlimited;  // A reading that costs this much more than the cheapest is still kept.
  bool keep_ties = false;   // Readings that meet at equal cost all go on, rather than the first.
};

// The caller offers each reading's next steps, then calls Advance, and so on to the end of its
// text. State is what it needs to go on: a position, places in the text. Step is what it wants
// back of each move. Equal inputs give equal results, in the same order.
template <class State, class Step = Move>
class Beam {
 public:
  // Names a sequence of steps. It stays valid after its reading has been dropped.
  using Trail = uint32_t;
  static constexpr Trail kEmptyTrail = UINT32_MAX;

  struct Reading {
    State state;
    int cost = 0;  // Of all its steps.
    Trail trail = kEmptyTrail;
  };

  // Another way through steps `first` onward, which then rejoins a trail or ends where it does.
  struct Rival {
    size_t first = 0;
    std::vector<Step> steps;
    int extra_cost = 0;
    bool rejoins = false;
  };

  Beam(State start, BeamLimits limits) : limits_(limits) {
    readings_.push_back({std::move(start)});
  }

  // For the offers to come. Call these before the first of them.
  void set_width(size_t width) { limits_.width = width; }
  void set_spread(int spread) { limits_.spread = spread; }

  // Never empty, all equally long, the cheapest first. Offers do not disturb them.
  std::span<const Reading> readings() const { return readings_; }

  // The costliest step that may still be offered, so that the caller need not work out others.
  int Room(const Reading& from) const { return ceiling_ - from.cost; }
  bool Admits(const Reading& from, int step_cost) const { return step_cost <= Room(from); }

  // `from` is one of readings(). Costs may be negative.
  void Offer(const Reading& from, const Step& step, int step_cost) {
    if (!Admits(from, step_cost)) return;
    const int cost = from.cost + step_cost;
    ceiling_ = std::min(ceiling_, cost + limits_.spread);
    cheapest_ = std::min(cheapest_, cost);
    offers_.push_back({{step, from.trail, cost}, static_cast<uint32_t>(&from - readings_.data())});
    if (offers_.size() / kSurplus == limits_.width) DropSurplus();
  }

  // Makes the best offers the readings. If there are none, returns false and keeps the readings.
  //
  // `play(state, step)` takes a step and returns the state's future: its position's key, mixed
  // with whatever else decides how it goes on. Of readings that meet in one future the costlier can
  // never win, and lives on only as a Rival.
  template <class Play>
  bool Advance(Play play) {
    if (offers_.empty()) return false;
    SortOffers();
    futures_.reserve(std::min(offers_.size(), limits_.width));
    earlier_.swap(readings_);
    readings_.clear();
    layers_.push_back(static_cast<Trail>(links_.size()));
    for (Offered& offer : offers_) {
      if (offer.link.cost > ceiling_ || readings_.size() == limits_.width) break;
      const auto trail = static_cast<Trail>(links_.size());
      Reading& next = readings_.emplace_back(earlier_[offer.from]);
      next.cost = offer.link.cost;
      next.trail = trail;
      const auto [met, first] = futures_.try_emplace(play(next.state, offer.link.step), trail);
      if (!first && !(limits_.keep_ties && links_[met->second].cost == next.cost)) {
        offer.link.lost_to = met->second;
        readings_.pop_back();
      }
      links_.push_back(offer.link);
    }
    offers_.clear();
    futures_.clear();
    cheapest_ = ceiling_ = kNoCeiling;
    return true;
  }

  // Goes back to what readings() gave after `length` steps, to go on from there in another way.
  // Longer trails become invalid.
  void Rewind(size_t length, std::span<const Reading> readings) {
    if (length < layers_.size()) links_.resize(layers_[length]);
    layers_.resize(length);
    readings_.assign(readings.begin(), readings.end());
  }

  std::vector<Step> StepsOf(Trail trail) const {
    std::vector<Step> steps;
    for (const Trail link : LinksOf(trail)) steps.push_back(links_[link].step);
    return steps;
  }

  // The readings that cost at most `margin` more than a trail where they met it, or at its end.
  std::vector<Rival> RivalsOf(Trail trail, int margin) const {
    const std::vector<Trail> path = LinksOf(trail);
    std::vector<Rival> rivals;
    for (size_t step = 0; step < path.size(); ++step) {
      const size_t end = step + 1 < layers_.size() ? layers_[step + 1] : links_.size();
      for (Trail other = layers_[step]; other < end; ++other) {
        const int extra = links_[other].cost - links_[path[step]].cost;
        if (extra > margin) break;
        const bool rejoins = links_[other].lost_to == path[step];
        if (!rejoins && (step + 1 < path.size() || other == trail)) continue;
        Rival& rival = rivals.emplace_back(Rival{step + 1, {}, extra, rejoins});
        for (Trail link = other; rival.first > 0 && link != path[rival.first - 1]; --rival.first) {
          rival.steps.push_back(links_[link].step);
          link = links_[link].previous;
        }
        std::ranges::reverse(rival.steps);
      }
    }
    return rivals;
  }

 private:
  static constexpr int kNoCeiling = 2 * BeamLimits::kUnlimited;
  // Offers are thinned when they are this many times the width. Some will meet, so half are kept.
  static constexpr size_t kSurplus = 3;

  // Trails share their beginnings, as a tree of links to the step before.
  struct Link {
    Step step;
    Trail previous = kEmptyTrail;
    int cost = 0;
    Trail lost_to = kEmptyTrail;
  };

  struct Offered {
    Link link;
    uint32_t from = 0;
  };

  // The cheapest first, and equals in the order of their coming. Costs are small, so they are
  // counted and not compared. All that are over the ceiling rank as equal.
  void SortOffers() {
    if (offers_.size() < 2) return;
    const auto rank = [this](const Offered& offer) {
      return static_cast<size_t>(std::min(offer.link.cost, ceiling_ + 1) - cheapest_);
    };
    size_t last = 0;
    for (const Offered& offer : offers_) last = std::max(last, rank(offer));
    places_.assign(last + 1, 0);
    for (const Offered& offer : offers_) ++places_[rank(offer)];
    std::exclusive_scan(places_.begin(), places_.end(), places_.begin(), uint32_t{0});
    sorted_.resize(offers_.size());
    for (const Offered& offer : offers_) sorted_[places_[rank(offer)]++] = offer;
    offers_.swap(sorted_);
  }

  void DropSurplus() {
    SortOffers();
    ceiling_ = std::min(ceiling_, offers_[offers_.size() / 2].link.cost);
    offers_.resize(offers_.size() / 2);
  }

  std::vector<Trail> LinksOf(Trail trail) const {
    std::vector<Trail> path;
    for (; trail != kEmptyTrail; trail = links_[trail].previous) path.push_back(trail);
    std::ranges::reverse(path);
    return path;
  }

  BeamLimits limits_;
  std::vector<Reading> readings_;
  std::vector<Reading> earlier_;
  std::vector<Link> links_;
  std::vector<Trail> layers_;  // The first link of each length; within one, the cheapest first.
  std::vector<Offered> offers_;
  std::vector<Offered> sorted_;
  std::vector<uint32_t> places_;
  absl::flat_hash_map<Key, Trail> futures_;
  int cheapest_ = kNoCeiling;  // Of the offers.
  int ceiling_ = kNoCeiling;
};

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_RESOLVE_BEAM_H_
