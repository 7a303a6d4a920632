#include "corpus/book/murray/periods.h"

#include <re2/re2.h>
#include <re2/set.h>
#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include "base/text.h"

namespace checkrook {
namespace {

// Words that speak for some varieties.
struct PeriodSign {
  std::string_view words;      // A regular expression.
  std::string_view varieties;  // The likeliest first.
  int cost;
  bool heads_page;  // So it speaks for what is before it, too.
};

constexpr std::string_view kModernRules = "chess free-castling transitional";
constexpr auto kPeriodSigns = std::to_array<PeriodSign>({
    {"SHA.RAN|GAME OF (?i:shatranj)|MUSLIM|ISLAM|PERSIA", "shatranj", 0, true},
    {"MEDIA?EVAL|MIDDLE AGES", "mediaeval lombard-assize", 0, true},
    {"BEGINNINGS OF|OF MODERN CHESS", "transitional chess free-castling", 0, true},
    {"BEGINNINGS OF|OF MODERN CHESS", "mediaeval", 10, true},
    {"LOPEZ TO|TO GRECO|GRECO TO|TO STAMMA", kModernRules, 0, true},
    {"PHILIDOR|MODENESE|NINETEENTH CENT", "chess free-castling", 0, true},
    {"IN CHINA|COREA|JAPAN", "xiangqi shogi janggi", 0, true},
    {"FURTHER INDIA", "makruk sittuyin", 0, true},
    {"IN INDIA|MALAY|NORTHERN ASIA", "chess transitional chaturanga shatar", 4, true},
    {"IN ASIA", "shatranj xiangqi shogi janggi makruk", 8, true},
    {"IN EUROPE", "chess mediaeval transitional free-castling", 8, true},
    {"[Ss]hatranj|Muslim|Mujannah|[Tt]a.b[il]ya|man[sṣ][uū]b", "shatranj", 6, false},
    {"[Mm]edia?eval|older (?:game|chess)|del viejo|fidated|assize", "mediaeval", 7, false},
    {"reformed (?:game|chess)|rabiosa|dela dama|de la dama|King.s leap", "transitional chess", 6,
     false},
    {"free castling|Salvio|Neapolitan|Modenese", "free-castling chess", 6, false},
    {"Chinese|[Xx]iangqi|siang.k", "xiangqi", 4, false},
    {"[CK]orean|[Jj]anggi", "janggi", 4, false},
    {"Japanese|[Ss]h[oōd]-?gi", "shogi", 4, false},
    {"Siamese|[Mm]ak-?ruk", "makruk", 4, false},
    {"Burmese|[Ss]ittuyin", "sittuyin", 4, false},
    {"Mongol|[Ss]hatar", "shatar", 6, false},
    {"[Cc]haturanga", "chaturanga", 8, false},
    {"[Cc]ourier game|Kurierspiel", "courier", 6, false},
});

// The games of which Murray prints most problems, and what their lists call the other side.
struct ProblemSchool {
  std::string_view variety;
  OtherSide other_side;
  int most_cost;  // Where a list does so, whatever the text around it.
};

constexpr int kAnyCost = std::numeric_limits<int>::max();
constexpr auto kProblemSchools = std::to_array<ProblemSchool>({
    {"chess", OtherSide::kWhite, kAnyCost},
    {"mediaeval", OtherSide::kWhite, 14},
    {"shatranj", OtherSide::kRed, 10},
    {"xiangqi", OtherSide::kRed, 10},
    {"janggi", OtherSide::kRed, 10},
});

// Where a variety has this array, he uses it and not the first.
constexpr std::string_view kMurraysArray = "king-on-e";

// What is tried where nothing speaks for it.
constexpr std::string_view kUnnamedRules =
    "transitional free-castling shatranj mediaeval lombard-assize xiangqi shogi makruk";
constexpr int kUnnamedCost = 30;
constexpr int kUnnamedChessCost = 22;
// In bytes; a page has about 3,000.
constexpr size_t kReachOfSign = 12000;
constexpr size_t kReachOfNextHead = 6000;
constexpr size_t kMostSignsWeighed = 200;

const RE2::Set& SignPatterns() {
  static const RE2::Set* const patterns = [] {
    auto* set = new RE2::Set(RE2::Options(), RE2::UNANCHORED);
    for (const PeriodSign& sign : kPeriodSigns) set->Add(std::string(sign.words), nullptr);
    set->Compile();
    return set;
  }();
  return *patterns;
}

void Offer(std::string_view names, int cost, std::vector<WeighedVariety>& weighed) {
  for (const std::string_view name : Words(names)) {
    const Variety* variety = *StoredVariety(name, "");
    const auto known = std::ranges::find(weighed, variety, &WeighedVariety::variety);
    if (known == weighed.end()) {
      weighed.push_back({variety, cost});
    } else {
      known->cost = std::min(known->cost, cost);
    }
    ++cost;
  }
}

}  // namespace

int CostInProblem(const WeighedVariety& weighed, OtherSide other_side) {
  constexpr int kKingsLeapCost = 4;  // A problem seldom needs it.
  constexpr int kWhiteInAsiaCost = 16;
  constexpr int kStrayRedCost = 24;
  const auto* school =
      std::ranges::find(kProblemSchools, weighed.variety->name(), &ProblemSchool::variety);
  const bool has_school = school != kProblemSchools.end();
  const bool european = IsOrthodox(*weighed.variety) || !weighed.variety->kin().empty();
  const int cost = weighed.cost + (european && !has_school ? kKingsLeapCost : 0);
  if (has_school && school->other_side == other_side) return std::min(cost, school->most_cost);
  if (other_side == OtherSide::kRed) return cost + kStrayRedCost;
  return cost + (other_side == OtherSide::kWhite && !european ? kWhiteInAsiaCost : 0);
}

bool IsUsualArray(const Variety& variety, const StartArray& array) {
  const bool has_own = std::ranges::count(variety.arrays(), kMurraysArray, &StartArray::name) > 0;
  // The Corean players choose freely.
  return variety.on_points() || array.name == (has_own ? kMurraysArray : "start");
}

Periods::Periods(const BookLines& lines, const Variety* given) : given_(given) {
  size_t offset = 0;
  std::vector<int> rows;
  for (const BookLine& line : lines) {
    if (IsBlank(line.text)) continue;
    offsets_.emplace_back(line.number, offset);
    SignPatterns().Match(line.text, &rows);
    std::ranges::sort(rows);
    for (const int row : rows) signs_.push_back({offset, static_cast<size_t>(row)});
    offset += line.text.size();
  }
}

std::vector<WeighedVariety> Periods::At(int64_t line) const {
  if (given_ != nullptr) return {{given_}};
  const auto place =
      std::ranges::lower_bound(offsets_, line, {}, &std::pair<int64_t, size_t>::first);
  const size_t here = place != offsets_.end() ? place->second
                      : offsets_.empty()      ? 0
                                              : offsets_.back().second;
  const auto next = std::ranges::upper_bound(signs_, here, {}, &Sign::offset);
  const auto before = static_cast<size_t>(next - signs_.begin());
  std::vector<WeighedVariety> weighed;
  const size_t first = before - std::min(before, kMostSignsWeighed);
  for (const Sign& sign :
       std::span(signs_).subspan(first, std::min(signs_.size() - first, 2 * kMostSignsWeighed))) {
    const PeriodSign& row = kPeriodSigns[sign.row];
    const size_t distance = std::max(here, sign.offset) - std::min(here, sign.offset);
    if (distance < (sign.offset <= here ? kReachOfSign : row.heads_page ? kReachOfNextHead : 0))
      Offer(row.varieties, row.cost + static_cast<int>(distance * 4 / kReachOfSign), weighed);
  }
  Offer(Chess().name(), weighed.empty() ? 0 : kUnnamedChessCost, weighed);
  Offer(kUnnamedRules, kUnnamedCost, weighed);
  std::ranges::stable_sort(weighed, {}, &WeighedVariety::cost);
  const int least = weighed[0].cost;
  for (WeighedVariety& each : weighed) each.cost -= least;
  return weighed;
}

}  // namespace checkrook
