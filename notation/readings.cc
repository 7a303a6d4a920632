#include "notation/readings.h"

#include <algorithm>
#include <bit>
#include <map>

#include "notation/fit.h"

namespace checkrook {
namespace {

// One move of a reading. Readings share their beginnings, as a tree of links to the move before.
struct Link {
  static constexpr size_t kNone = SIZE_MAX;
  Move move;
  size_t previous;
};

template <Position P>
struct Reading {
  P position;
  size_t last_link;
  Square last_target;
  int cost;  // Departures from the print so far.
  bool bears_out_checks;
};

int CostOf(const MoveSpec& spec, const Fit& fit, CheckSet given) {
  const bool unmarked = (given != 0 && spec.checks == 0) ||
                        (fit.move.type() == MoveType::kEnPassant && !spec.en_passant);
  return std::popcount(fit.doubts) + (spec.marks_all_checks && unmarked ? 1 : 0);
}

template <Position P>
std::vector<Reading<P>> Extend(const std::vector<Reading<P>>& readings, const MoveSpec& spec,
                               std::vector<Link>& links) {
  std::vector<Reading<P>> extended;
  Fits fits;
  for (const Reading<P>& reading : readings) {
    FindFits(reading.position, spec, reading.last_target, fits);
    for (const Fit& fit : fits) {
      Reading<P>& next = extended.emplace_back(reading);
      next.position.Play(fit.move);
      const CheckSet given = next.position.ChecksBy(fit.move);
      links.push_back({fit.move, reading.last_link});
      next.last_link = links.size() - 1;
      next.last_target = fit.move.to();
      next.cost += CostOf(spec, fit, given);
      next.bears_out_checks = ChecksHold(spec, given);
    }
  }
  if (std::ranges::any_of(extended, &Reading<P>::bears_out_checks)) {
    std::erase_if(extended, [](const Reading<P>& reading) { return !reading.bears_out_checks; });
  }
  // Readings that reach one position have one future, so the costlier can never win.
  std::map<Key, int> least_cost;
  for (const Reading<P>& reading : extended) {
    int& least = least_cost.try_emplace(reading.position.key(), reading.cost).first->second;
    least = std::min(least, reading.cost);
  }
  std::erase_if(extended, [&](const Reading<P>& reading) {
    return reading.cost > least_cost[reading.position.key()];
  });
  return extended;
}

template <Position P>
Readings Carry(const P& position, Square last_target, std::span<const WrittenMove> moves) {
  std::vector<Link> links;
  std::vector<Reading<P>> readings = {{position, Link::kNone, last_target, 0, true}};
  for (const WrittenMove& written : moves) {
    std::vector<Reading<P>> extended = Extend(readings, written.spec, links);
    if (extended.empty()) break;
    readings = std::move(extended);
    if (readings.size() == 1 || readings.size() > kMaxReadings) break;
  }
  // Cost decides only among readings that have lasted, which those cut off by the limit have not.
  const bool cut_off = readings.size() > kMaxReadings;
  const int least = std::ranges::min(readings, {}, &Reading<P>::cost).cost;
  Readings best;
  for (const Reading<P>& reading : readings) {
    if ((reading.cost > least && !cut_off) || reading.last_link == Link::kNone) continue;
    std::vector<Move>& path = best.emplace_back();
    for (size_t link = reading.last_link; link != Link::kNone; link = links[link].previous) {
      path.push_back(links[link].move);
    }
    std::ranges::reverse(path);
  }
  return best;
}

}  // namespace

Readings CarryReadings(const AnyPosition& position, Square last_target,
                       std::span<const WrittenMove> moves) {
  return position.Visit([&](const auto& board) { return Carry(board, last_target, moves); });
}

size_t AgreedLength(const Readings& readings) {
  size_t agreed = readings.empty() ? 0 : readings.front().size();
  for (const std::vector<Move>& reading : readings) {
    const auto differs = std::ranges::mismatch(reading, readings.front()).in1;
    agreed = std::min(agreed, static_cast<size_t>(differs - reading.begin()));
  }
  return agreed;
}

}  // namespace checkrook
