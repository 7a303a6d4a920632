#include "corpus/book/ocr/itinerary.h"

namespace checkrook::ocr {
namespace {

constexpr size_t kRoutePlies = 36;
// Against a move that is there and reads well.
constexpr int kLostOnRouteCost = 48;
constexpr int kEndedRouteCost = 24;

}  // namespace

Itinerary::Stage& Itinerary::StageAt(const Bookmark& bookmark) {
  const auto [known, fresh] = stages_.try_emplace({bookmark.key(), bookmark.plies});
  if (fresh) known->second.next = order_.Next(bookmark);
  return known->second;
}

const Intentions& Itinerary::IntentionsOf(CellId id, Colour side) {
  const auto [known, fresh] = intentions_.try_emplace({id, side});
  if (fresh && id != kNoCell) known->second = {order_.LikenessOf(id), order_.script(), side};
  return known->second;
}

const Route& Itinerary::RouteFrom(const Bookmark& bookmark) {
  Route& route = StageAt(bookmark).route;
  if (!route.moves.empty() || route.cost > 0) return route;
  for (Bookmark at = bookmark; route.moves.size() < kRoutePlies;) {
    const NextCells& next = Next(at);
    NextCell best{kNoCell, next.loss_cost};
    if (!next.cells.empty() && next.cells[0].cost <= best.cost) best = next.cells[0];
    if (next.end_cost + kEndedRouteCost < best.cost) {
      route.cost += kEndedRouteCost * static_cast<int>(kRoutePlies - route.moves.size());
      break;
    }
    route.moves.push_back(&IntentionsOf(best.cell, at.side()));
    route.cost += best.cost + (best.cell == kNoCell ? kLostOnRouteCost : 0);
    at.Use(best.cell);
  }
  return route;
}

}  // namespace checkrook::ocr
