#include "corpus/book/ocr/beam_pruning.h"

#include <algorithm>
#include <utility>

namespace checkrook::ocr {
namespace {

// Above the cheapest reading, and above the best forecast.
constexpr int kCloseCost = 100;
constexpr int kForecastSpread = 120;

}  // namespace

std::vector<GameBeam::Reading> BestByLookAhead(std::span<const GameBeam::Reading> readings,
                                               size_t width, Itinerary& itinerary) {
  using Forecast = std::pair<int, size_t>;  // A cost, and whose it is.
  const size_t cheapest = width / 4;
  std::vector<Forecast> kept;
  std::vector<Forecast> others;  // A heap, with the least promising on top.
  int best = kUnreachable;
  for (size_t i = 0; i < readings.size(); ++i) {
    const auto& [state, so_far, trail] = readings[i];
    const bool full = kept.size() + others.size() == width;
    const bool is_cheap = i < cheapest && so_far <= readings[0].cost + kCloseCost;
    const int room =
        (is_cheap ? kUnreachable
                  : std::min(full ? others.front().first : kUnreachable, best + kForecastSpread)) -
        so_far;
    if (room <= 0) break;
    const Route& route = itinerary.RouteFrom(state.bookmark, room);
    if (route.cost >= room) continue;
    const int ahead =
        LookAheadCost(state.position, state.last_target, route.moves, room - route.cost);
    if (route.cost + ahead >= room) continue;
    best = std::min(best, so_far + route.cost + ahead);
    if (full) {
      std::ranges::pop_heap(others);
      others.pop_back();
    }
    (is_cheap ? kept : others).emplace_back(so_far + route.cost + ahead, i);
    if (!is_cheap) std::ranges::push_heap(others);
  }
  std::erase_if(others, [best](Forecast other) { return other.first >= best + kForecastSpread; });
  kept.insert(kept.end(), others.begin(), others.end());
  std::sort(kept.begin() + 1, kept.end());
  std::vector<GameBeam::Reading> chosen;
  chosen.reserve(kept.size());
  for (const auto& [cost, i] : kept) chosen.push_back(readings[i]);
  return chosen;
}

}  // namespace checkrook::ocr
