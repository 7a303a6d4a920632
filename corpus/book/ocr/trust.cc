#include "corpus/book/ocr/trust.h"

#include <algorithm>
#include <span>

#include "corpus/book/ocr/legal_spellings.h"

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

// With less, it is doubtful.
constexpr int kLikelyLead = 14;
constexpr int kMostHiddenDeparture = 60;
constexpr int kMostLikelyDeparture = 90;  // Any one character.
constexpr size_t kForcingPlies = 12;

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

// Where so many half-moves are lost that the search cannot have tried every way across. The later
// moves then bear out whatever way it found. The end if there is no such place.
size_t FirstWideGap(std::span<const ReadPly> plies, bool worn) {
  constexpr size_t kGapPlies = 8;
  const ptrdiff_t most_lost = worn ? 5 : 3;
  for (size_t i = 0; i < plies.size(); ++i) {
    const std::span<const ReadPly> gap = plies.subspan(i, std::min(kGapPlies, plies.size() - i));
    if (plies[i].cell == kNoCell && std::ranges::count(gap, kNoCell, &ReadPly::cell) > most_lost)
      return i;
  }
  return plies.size();
}

// Whether the half-moves after the first bear it out. One that is lost or mended bears out nothing.
bool IsForcedBySequel(std::span<const ReadPly> rest) {
  return rest.size() >= kForcingPlies && rest[0].lead_for_good >= kClearLead &&
         std::ranges::none_of(rest.subspan(1, kForcingPlies - 1), [](const ReadPly& ply) {
           return ply.guessed || ply.departure > kSureDeparture;
         });
}

bool IsSure(const ReadPly& ply) {
  return ply.in_place && !ply.guessed && ply.cost <= kSureCost && ply.departure <= kSureDeparture &&
         std::min(ply.lead_for_a_time, ply.lead_for_good) >= kSureLead;
}

}  // namespace

std::vector<PlayedMove> TrustedMoves(const GameReading& reading, ReadingOrder& order,
                                     BookWear& wear) {
  Likenesses& likenesses = wear.likenesses();
  const std::span<const ReadPly> plies = reading.plies;
  size_t believed = 0;
  while (believed < plies.size() && IsBelieved(plies.subspan(believed))) ++believed;
  const bool breaks_off = believed < plies.size() || reading.stops_short;
  const size_t gap = FirstWideGap(plies, wear.IsWorn());
  std::vector<PlayedMove> moves;
  LegalSpellings legal(order.script());
  ChessPosition position = InitialChessPosition();
  for (size_t i = 0; i < believed; position.Play(plies[i++].move)) {
    const ReadPly& ply = plies[i];
    if (ply.cell != kNoCell && order.cell(ply.cell).bound != nullptr) {
      moves.push_back({.move = ply.move, .unsure = ply.lead_for_a_time < kLeastLead});
      continue;
    }
    legal.SetPosition(position, kNoSquare);
    // If its men, files and ranks are as a printer sets them, the rest is mere wear.
    const bool mended =
        ply.guessed ||
        !likenesses.IsProper(order.cell(ply.cell).glyphs,
                             legal.NearestSpelling(ply.move, order.LikenessOf(ply.cell).labels));
    // A move that reads well is seldom quite another, unless a long sequel shows it to be a
    // misprint.
    const bool forced = !wear.IsWorn() && IsForcedBySequel(plies.first(believed).subspan(i));
    const bool overruled =
        ply.cell != kNoCell && order.cell(ply.cell).damage == 0 &&
        ply.departure > (wear.IsMuchWorn() || forced ? kMostLikelyDeparture : kMostHiddenDeparture);
    // Only a long game proves an order that its numbers do not show.
    const bool in_order = believed >= kProvenPlies || i % 2 == 1 ||
                          (!mended && order.NumberOf(ply.cell) == static_cast<int>(i / 2) + 1);
    // What goes wrong may be due to a misreading just before.
    const bool unconfirmed = breaks_off && i + kUnconfirmedPlies >= believed;
    const bool sure = IsSure(ply) && !mended && in_order && !unconfirmed;
    const bool doubtful = i >= gap || (unconfirmed && !ply.in_place) ||
                          (!sure && (overruled || ply.lead_for_good < kLikelyLead));
    moves.push_back({.move = ply.move,
                     .grade = doubtful ? Grade::kDoubtful
                              : sure   ? Grade::kCertain
                                       : Grade::kProbable,
                     .unsure = ply.lead_for_a_time < kLeastLead,
                     .mended = mended});
  }
  return moves;
}

}  // namespace checkrook::ocr
