#include "query/copies/evidence.h"

#include <algorithm>
#include <array>

#include "notation/date.h"

namespace checkrook {
namespace {

// Half-moves that two scores must share to outweigh something in their tags. Agreed draws and
// lines of analysis follow known theory much further than decisive games do.
struct Weight {
  int decisive;
  int theoretical;
};

// By the likeness of the two Whites and of the two Blacks.
constexpr Weight kOnePlayerUnknown = {8, 30};
constexpr Weight kPlayersUnknown = {20, 44};
constexpr Weight kOnePlayerDiffers = {16, 70};
constexpr Weight kPlayersDiffer = {30, 80};
constexpr std::array<std::array<Weight, 3>, 3> kPlayerWeights = {{
    {Weight{0, 0}, kOnePlayerUnknown, kOnePlayerDiffers},
    {kOnePlayerUnknown, kPlayersUnknown, kPlayersDiffer},
    {kOnePlayerDiffers, kPlayersDiffer, kPlayersDiffer},
}};

constexpr Weight kOtherYear = {20, 44};
constexpr Weight kOtherDayOrRound = {14, 36};
constexpr Weight kOtherEvent = {8, 30};
constexpr Weight kOtherResult = {24, 24};
// Two different games are not equal for this long, or alike for this long, whatever their tags say.
constexpr Weight kCertainIfEqual = {60, 80};
constexpr Weight kCertainIfAlike = {70, 110};

constexpr int kLeastUnequalScore = 10;
// For a score that ends just after it leaves a much longer one, as a miniature does.
constexpr int kLeastStrayScore = 20;
constexpr size_t kMuchLonger = 8;
constexpr int kLeastFragment = 8;
constexpr int kCostOfAnEdit = 3;
constexpr int kMostEdits = 16;

template <class Number>
bool Contradict(Number one, Number other) {
  return one != 0 && other != 0 && one != other;
}

Weight OccasionWeight(const Sketch& one, const Sketch& other) {
  if (Contradict(YearOf(one.day), YearOf(other.day))) return kOtherYear;
  if (Contradict(one.round, other.round) || Contradict(one.subround, other.subround) ||
      Contradict(one.day / 100 % 100, other.day / 100 % 100) ||
      Contradict(one.day % 100, other.day % 100)) {
    return kOtherDayOrRound;
  }
  const bool same_day = one.day % 100 != 0 && one.day == other.day;
  const bool other_event =
      one.occasion != 0 && other.occasion != 0 && (one.occasion & other.occasion) == 0;
  return other_event && !same_day ? kOtherEvent : Weight{0, 0};
}

int Doubt(const Sketch& one, const Sketch& other, bool theoretical, bool diverge) {
  const auto pick = [theoretical](Weight weight) {
    return theoretical ? weight.theoretical : weight.decisive;
  };
  const bool other_result = one.winner != other.winner && one.winner != Winner::kUnknown &&
                            other.winner != Winner::kUnknown;
  const int doubt = pick(kPlayerWeights[static_cast<size_t>(one.white->LikenessTo(*other.white))]
                                       [static_cast<size_t>(one.black->LikenessTo(*other.black))]) +
                    pick(OccasionWeight(one, other)) + (other_result ? pick(kOtherResult) : 0);
  if (one.whole == other.whole) return std::min(doubt, pick(kCertainIfEqual));
  // Two games that follow one line and then part are commoner than two that also end alike.
  return std::min(diverge ? doubt * 3 / 2 : doubt, pick(kCertainIfAlike));
}

}  // namespace

// Ukkonen's method: for each number of edits, how far along `shorter` each diagonal reaches.
int EditsToBegin(std::string_view shorter, std::string_view longer, int most) {
  constexpr int kUnreached = -2;
  most = std::min(most, kMostEdits);
  const int length = static_cast<int>(shorter.size());
  std::array<int, 2 * kMostEdits + 3> diagonals{};
  diagonals.fill(kUnreached);
  int* const reach = diagonals.data() + kMostEdits + 1;
  reach[0] = -1;
  for (int edits = 0; edits <= most; ++edits) {
    int below = kUnreached;
    for (int shift = -edits; shift <= edits; ++shift) {
      int at = std::max({reach[shift] + 1, below, reach[shift + 1] + 1});
      below = reach[shift];
      while (at < length && at + shift < std::ssize(longer) &&
             shorter[static_cast<size_t>(at)] == longer[static_cast<size_t>(at + shift)]) {
        ++at;
      }
      if (at >= length) return edits;
      reach[shift] = at;
    }
  }
  return most + 1;
}

std::optional<int> DoubtOfCopy(const Sketch& one, const Sketch& other) {
  if (one.start != other.start || Contradict(one.moment, other.moment)) return std::nullopt;
  const auto [shorter, longer] =
      std::minmax(one.moves, other.moves, [](auto a, auto b) { return a.size() < b.size(); });
  const int length = static_cast<int>(shorter.size());
  const int shared = length + one.head_start;
  const bool drawn = one.winner == Winner::kDraw || other.winner == Winner::kDraw;
  if (one.whole == other.whole) {
    // A fragment's tags are few, and its position is not known to be the other's.
    if (!one.anchored) return length >= kLeastFragment ? std::optional(0) : std::nullopt;
    const int doubt = Doubt(one, other, drawn, /*diverge=*/false);
    return shared >= doubt ? std::optional(doubt) : std::nullopt;
  }
  const bool is_start = longer.starts_with(shorter);
  const bool unfinished = one.winner == Winner::kUnknown && other.winner == Winner::kUnknown;
  const int doubt = Doubt(one, other, drawn || (unfinished && !is_start), !is_start);
  const bool strays = !is_start && longer.size() > shorter.size() + kMuchLonger;
  const int spare = shared - std::max(doubt, strays ? kLeastStrayScore : kLeastUnequalScore);
  if (spare < 0 || !one.anchored) return std::nullopt;
  const int most = std::min({spare / kCostOfAnEdit, length / 5, kMostEdits});
  return is_start || EditsToBegin(shorter, longer, most) <= most ? std::optional(doubt)
                                                                 : std::nullopt;
}

}  // namespace checkrook
