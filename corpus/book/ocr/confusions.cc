#include "corpus/book/ocr/confusions.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/status.h"
#include "base/text.h"
#include "corpus/book/ocr/glyphs.h"

namespace checkrook::ocr {
namespace {

struct Printing {
  Sign sign;
  std::string_view forms;  // Parted by "|".
  int cost;
};

constexpr Printing kCommonPrintings[] = {
    {kOpenSign, "(", 0},
    {kOpenSign, "/|at|on|fr.|from|(fr.|(at|(from", 20},
    {kCloseSign, ")", 0},
    {kCloseSign, "", 30},
    {kBecomesSign, "=|(|/|-", 10},
    {kBecomesSign, "becomes|becoming", 30},
    {kQueensSign, "queens|Queens|Q's", 5},
    {kPassingSign, "e.p.|ep|e.p|i.p.|enpass.|(e.p.)|,e.p.|enpas.", 10},
    {kCheckSign, "ch|ch.|,ch|+|(ch)|(ch.)|check", 10},
    {kCheckSign, "mate|,mate|mates|#|++|disch|disch.|dis.ch|dis.ch.|,disch|dblch|dble.ch.", 30},
    {kCheckSign, "", 40},
    {kCastlesSign, "Castles|castles", 0},
    {kNoughtSign, "O|0|o", 5},
    {kHyphenSign, "-", 0},
    {kDotSign, ".|)", 5},
};
constexpr Printing kDescriptivePrintings[] = {
    {kToSign, "-|to", 7},
    {kToSign, "tohis|toher|", 30},
    {kTakesSign, "x|X|takes|t.|tks|tks.|:", 12},
    {SignOfRank(0), "sq|sq.|square", 7},
    {SignOfRank(0), "", 35},
};
constexpr Printing kAlgebraicPrintings[] = {
    {kToSign, "|-", 5},
    {kTakesSign, "x|X|:", 7},
    {kTakesSign, "", 25},
};

constexpr std::string_view kInitials[] = {"P", "Kt", "B", "R", "Q", "K"};
constexpr std::string_view kNames[] = {"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"};
constexpr std::string_view kOrdinals[] = {"st", "nd", "rd", "th", "th", "th", "th", "th"};
constexpr int kOldFormCost = 30;
constexpr int kLostRankCost = 45;  // The edge of a column is the first to go.

// A sign is seldom more glyphs than this, unless it is a word.
constexpr size_t kShortSign = 3;
// The usual confusions weigh as much as this many observations, and this share of the rest.
constexpr double kPriorObservations = 10;
constexpr double kPriorShare = 0.15;

uint64_t Packed(std::string_view glyphs) {
  uint64_t packed = 0;
  for (const char glyph : glyphs) packed = packed << 8 | static_cast<uint8_t>(glyph);
  return packed;
}

int SpeckCost(std::string_view glyphs) {
  if (glyphs.size() != 1) return kNotThisSign;
  if (IsLetter(glyphs[0])) return IsUpper(glyphs[0]) ? 65 : 55;
  return IsDigit(glyphs[0]) ? 42 : 28;
}

// Small italics in brackets are what OCR reads worst, so only the brackets count.
int NoteMarkCost(std::string_view glyphs) {
  if (glyphs.size() < 2 || glyphs.size() > 4) return kNotThisSign;
  const bool opens = std::strchr("({[", glyphs.front()) != nullptr;
  const bool closes = std::strchr(")}]", glyphs.back()) != nullptr;
  const int longer = glyphs.size() == 4 ? 25 : 0;
  if (opens && closes) return 25 + longer;
  return opens || closes ? 55 + longer : kNotThisSign;
}

void SetFixedCosts(std::string_view glyphs, SignCosts& costs) {
  const auto least = [&costs](Sign first, int count) {
    return *std::min_element(costs.begin() + first, costs.begin() + first + count);
  };
  costs[kAnyManSign] = least(kFirstManSign, 6);
  costs[kAnyWingSign] = least(SignOfMan(kQueen), 2);
  costs[kAnyPieceSign] = least(SignOfMan(kKnight), 5);
  costs[kAnyRankSign] = least(kFirstRankSign, 8);
  costs[kAnyFileSign] = least(kFirstFileSign, 8);
  costs[kAnyDigitSign] = least(kFirstDigitSign, 10);
  costs[kAnyLeadingDigitSign] = least(SignOfDigit(1), 9);
  if (glyphs.size() == 1) costs[kJunkSign] = IsAlphanumeric(glyphs[0]) ? 46 : 34;
  if (glyphs.empty()) costs[kNoSign] = costs[kGapSign] = 0;
}

}  // namespace

Confusions::Confusions(Script script) : script_(script) {
  const auto add = [this](const auto& printings) {
    for (const Printing& printing : printings)
      AddForms(printing.sign, printing.forms, printing.cost);
  };
  add(kCommonPrintings);
  script.descriptive ? add(kDescriptivePrintings) : add(kAlgebraicPrintings);
  AddMen();
  for (int digit = 0; digit < 10; ++digit) AddForms(SignOfDigit(digit), Cat(digit), 0);
  AddForms(SignOfDigit(1), "I|l", 15);  // Old-style figures.
  for (int i = 0; i < 8; ++i) {
    AddForms(SignOfRank(i), Cat(i + 1), i == 0 && script.descriptive ? 10 : 0);
    if (script.descriptive) {
      AddForms(SignOfRank(i), Cat(i + 1, kOrdinals[i]), kOldFormCost);
      if (i > 0) AddForms(SignOfRank(i), "", kLostRankCost);
      if (i == 1 || i == 2) AddForms(SignOfRank(i), Cat(i + 1, "d"), kOldFormCost);
    } else {
      AddForms(SignOfFile(i), std::string(1, static_cast<char>('a' + i)), 0);
    }
  }
}

void Confusions::AddForms(Sign sign, std::string_view forms, int cost) {
  for (const std::string_view form : Split(forms, '|')) {
    forms_.push_back({sign, std::string(form), cost});
  }
}

void Confusions::AddMen() {
  for (size_t i = 0; i < std::size(kInitials); ++i) {
    const Sign sign = SignOfMan(static_cast<Kind>(kPawn + i));
    AddForms(sign, script_.men.substr(i, 1), script_.descriptive && i == 1 ? 10 : 0);
    if (i == 1 && script_.men[i] == 'N') AddForms(sign, "Kt", 0);
    if (!script_.descriptive) continue;
    AddForms(sign, Cat(kInitials[i], ".|", kInitials[i], "'s|", kInitials[i], ".'s"), kOldFormCost);
    AddForms(sign, Cat(kNames[i], "|", kNames[i], "'s"), kOldFormCost);
  }
}

const SignCosts* Confusions::CostsOf(std::string_view glyphs) {
  const uint64_t key = Packed(glyphs);
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  const auto learnt = learnt_.find(key);
  const SignCosts costs = WorkOut(glyphs, learnt == learnt_.end() ? nullptr : &learnt->second);
  const bool possible = std::ranges::min(costs) != kNotThisSign;
  return known_[key] = possible ? &costs_.emplace_back(costs) : nullptr;
}

SignCosts Confusions::WorkOut(std::string_view glyphs, const Counts* seen) const {
  constexpr int kFarthest = 170;
  std::array<int, kSignCount> usual;
  usual.fill(kNotThisSign);
  usual[kSpeckSign] = SpeckCost(glyphs);
  usual[kNoteMarkSign] = NoteMarkCost(glyphs);
  const bool wordlike = std::ranges::count_if(glyphs, IsLower) >= 2;
  for (const Form& form : forms_) {
    const size_t length = form.glyphs.size();
    if (glyphs.size() > length + 2 || length > glyphs.size() + 2) continue;
    if (glyphs.size() > kShortSign) {
      if (!wordlike || length < kShortSign) continue;
      if (glyphs[0] != form.glyphs[0] && glyphs.back() != form.glyphs.back() &&
          glyphs[1] != form.glyphs[1]) {
        continue;
      }
    }
    usual[form.sign] = std::min(usual[form.sign], form.cost + EditCost(form.glyphs, glyphs));
  }
  SignCosts costs;
  costs.fill(kNotThisSign);
  for (size_t sign = 0; sign < kAnyManSign; ++sign) {
    const int count = seen == nullptr ? 0 : (*seen)[sign];
    if (count == 0 && usual[sign] > kFarthest) continue;
    const double weight = kPriorObservations + kPriorShare * totals_[sign];
    const double chance =
        (count + weight * std::exp(-usual[sign] / kCostPerNat)) / (totals_[sign] + weight);
    costs[sign] = static_cast<uint8_t>(std::lround(-kCostPerNat * std::log(chance)));
  }
  SetFixedCosts(glyphs, costs);
  return costs;
}

bool Confusions::IsProper(Sign sign, std::string_view glyphs) const {
  return std::ranges::any_of(forms_, [&](const Form& form) {
    return form.sign == sign && form.glyphs == glyphs && form.cost != kLostRankCost;
  });
}

void Confusions::Observe(Sign sign, std::string_view glyphs) {
  if (sign < kSpeckSign) ++observed_[Packed(glyphs)][sign];
}

void Confusions::Refine() {
  learnt_ = std::exchange(observed_, {});
  totals_ = {};
  for (const auto& [glyphs, counts] : learnt_) {
    for (size_t sign = 0; sign < kSignCount; ++sign) totals_[sign] += counts[sign];
  }
  known_.clear();
  costs_.clear();
}

}  // namespace checkrook::ocr
