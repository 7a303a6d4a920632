#include "corpus/book/ocr/trust.h"

#include <algorithm>
#include <span>

namespace checkrook::ocr {
namespace {

// With less, the later moves leave two possibilities.
constexpr int kLeastLead = 10;
// What the rest of a game must be worth, to bear out a guess.
constexpr int kBorneOutWorth = 50;
constexpr int kStrainedCost = 50;
// So much strain in so few half-moves shows a reading that has gone astray.
constexpr int kAstrayStrain = 220;
constexpr size_t kAstrayPlies = 12;

constexpr size_t kProvenPlies = 30;
constexpr size_t kUnconfirmedPlies = 4;
constexpr int kSureLead = 25;
constexpr int kSureCost = 45;
constexpr int kSureDeparture = 30;

// For the half-moves from one to the end.
bool IsBelieved(std::span<const ReadPly> rest) {
  if (rest[0].lead_for_good < kLeastLead) return false;
  if (!rest[0].guessed && rest[0].cost <= kStrainedCost) return true;
  int cost = 0;
  int strain = 0;
  for (size_t i = 0; i < rest.size(); ++i) {
    cost += rest[i].cost;
    if (i < kAstrayPlies) strain += std::max(0, rest[i].cost - 10);
  }
  return cost <= -kBorneOutWorth && strain <= kAstrayStrain;
}

bool IsSure(const ReadPly& ply) {
  return ply.in_place && !ply.guessed && ply.cost <= kSureCost && ply.departure <= kSureDeparture &&
         std::min(ply.lead_for_a_time, ply.lead_for_good) >= kSureLead;
}

}  // namespace

Trust TrustIn(const GameReading& reading, const ReadingOrder& order) {
  const std::span<const ReadPly> plies = reading.plies;
  Trust trust;
  while (trust.played < plies.size() && IsBelieved(plies.subspan(trust.played))) ++trust.played;
  // Only a long game proves an order that its numbers do not show.
  const bool proven = trust.played >= kProvenPlies;
  for (; trust.certain < trust.played; ++trust.certain) {
    const ReadPly& ply = plies[trust.certain];
    const int number = static_cast<int>(trust.certain / 2) + 1;
    if (!IsSure(ply) || (!proven && trust.certain % 2 == 0 && order.NumberOf(ply.cell) != number))
      break;
  }
  // What goes wrong may be due to a misreading just before.
  if (trust.played < plies.size() || reading.stops_short) {
    trust.certain =
        std::min(trust.certain, trust.played - std::min(trust.played, kUnconfirmedPlies));
  }
  return trust;
}

}  // namespace checkrook::ocr
