#include "corpus/book/ocr/itinerary.h"

namespace checkrook::ocr {
namespace {

// Against a move that is there and reads well.
constexpr int kLostOnRouteCost = 48;
constexpr int kEndedRouteCost = 24;

}  // namespace

Itinerary::Stage& Itinerary::StageAt(const Bookmark& bookmark) {
  const auto [known, fresh] = stages_.try_emplace({bookmark.key(), bookmark.plies});
  if (fresh) known->second = {bookmark, order_.Next(bookmark)};
  return known->second;
}

const Intentions& Itinerary::IntentionsOf(CellId id, Colour side) {
  const auto [known, fresh] = intentions_.try_emplace({id, side});
  if (fresh && id != kNoCell) known->second = {order_.LikenessOf(id), order_.script(), side};
  return known->second;
}

const Route& Itinerary::RouteFrom(const Bookmark& bookmark, int limit) {
  Stage& start = StageAt(bookmark);
  if (start.journey == nullptr) start.journey = &journeys_.emplace_back(Journey{{}, &start});
  auto& [route, at] = *start.journey;
  while (at != nullptr && route.cost < limit) {
    const NextCells& next = at->next;
    NextCell best{kNoCell, next.loss_cost};
    if (!next.cells.empty() && next.cells[0].cost <= best.cost) best = next.cells[0];
    if (next.end_cost + kEndedRouteCost < best.cost) {
      route.cost += kEndedRouteCost * static_cast<int>(Route::kPlies - route.moves.size());
      at = nullptr;
      break;
    }
    if (at->move == nullptr) at->move = &IntentionsOf(best.cell, at->bookmark.side());
    route.moves.push_back(at->move);
    route.cost += best.cost + (best.cell == kNoCell ? kLostOnRouteCost : 0);
    if (route.moves.size() < Route::kPlies && at->after == nullptr) {
      Bookmark after = at->bookmark;
      after.Use(best.cell);
      at->after = &StageAt(after);
    }
    at = route.moves.size() < Route::kPlies ? at->after : nullptr;
  }
  return route;
}

}  // namespace checkrook::ocr
