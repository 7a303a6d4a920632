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
  return !ply.guessed && ply.cost <= kSureCost && ply.departure <= kSureDeparture &&
         std::min(ply.lead_for_a_time, ply.lead_for_good) >= kSureLead;
}

}  // namespace

Trust TrustIn(const GameReading& reading) {
  const std::span<const ReadPly> plies = reading.plies;
  Trust trust;
  while (trust.played < plies.size() && IsBelieved(plies.subspan(trust.played))) ++trust.played;
  while (trust.certain < trust.played && IsSure(plies[trust.certain])) ++trust.certain;
  return trust;
}

}  // namespace checkrook::ocr
