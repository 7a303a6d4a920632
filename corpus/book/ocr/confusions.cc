#include "corpus/book/ocr/confusions.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/status.h"
#include "base/text.h"
#include "corpus/book/ocr/glyphs.h"
#include "corpus/language/language.h"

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
    {kCheckSign, "ch|ch.|,ch|+|(ch)|(ch.)|.(ch.)|check", 10},
    {kCheckSign, "mate|,mate|mates|#|++|disch|disch.|dis.ch|dis.ch.|,disch|dblch|dble.ch.", 30},
    {kCheckSign, "", 40},
    {kCastlesSign, "Castles|castles|Castles.", 0},
    {kNoughtSign, "O|0|o", 5},
    {kHyphenSign, "-", 0},
    {kDotSign, ".|)", 5},
};
constexpr Printing kDescriptivePrintings[] = {
    {kToSign, "-|to", 7},
    {kToSign, "", 30},
    {kTakesSign, "x|X|takes|t.|tks|tks.|:", 12},
    {SignOfRank(0), "sq|sq.|square", 7},
    {SignOfRank(0), "", 35},
};
// "KP2" is two steps of the king's pawn.
constexpr Printing kTersePrintings[] = {
    {kOneSign, "1", 15},
    {kTwoSign, "2", 15},
};
constexpr Printing kWordyPrintings[] = {
    {kToSign, "tohis|toher|toits|tothe|at", 25},
    {kManTailSign, "|.", 8},
    {kManTailSign, "'s|.'s", 15},
    {kManTailSign, "s|'s.", 30},
    {kRankTailSign, "|.", 10},
    {kRankTailSign, "th|th.|d|d.|rd|rd.|nd|nd.|st|st.", 20},
    {kSquareSign, "sq|sq.|square|square.|squares|squares.", 12},
    {kSquareSign, "s.", 35},
    {kAdverseSign, "adv|adv.|adv.'s|adverse", 15},
    {kAdverseSign, "ad|ad.", 35},
    {kTakesSign, "ta.|retakes", 35},
    {kCheckSign, "chg.|cg.", 35},
    {SignOfMan(kRook), "C|Castle", 40},
    {kOneSign, "advances|moves", 25},
    {kOneSign, "one|one.|on|1sq.", 5},
    {kTwoSign, "two|two.|2sq.", 5},
    {kSameSign, "Same|Same.|Thesame|Thesame.|same", 10},
    {kAndSign, "and|,|,and|giving|,giving", 10},
    {kSideSign, "side|side.", 0},
    {kCheckSign, "checks|checks.|check.|(check)|,check|,check.|checking|.(check)", 20},
    {SignOfMan(kKing), "his", 25},
    {SignOfMan(kQueen), "her", 25},
    {SignOfMan(kRook), "his|its", 30},
    {SignOfMan(kBishop), "his|its", 30},
    {SignOfMan(kKnight), "his|its", 30},
};
constexpr Printing kRankFirstPrintings[] = {
    {kToSign, "|-", 3},
    {kTakesSign, "x|X|pr.|pr|toma", 7},
    {kCheckSign, "j.|jq.|ech.|éch.", 20},
};

constexpr Printing kAlgebraicPrintings[] = {
    {kToSign, "|-", 5},
    {kTakesSign, "x|X|:", 7},
    {kTakesSign, "n.|pr.|takes|", 25},
    {kPassingSign, "ep.", 10},
};

constexpr std::string_view kNames[] = {"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"};
constexpr std::string_view kOrdinals[] = {"first", "second", "third",   "fourth",
                                          "fifth", "sixth",  "seventh", "eighth"};
constexpr int kOldFormCost = 30;
constexpr int kOtherLetterCost = 10;
constexpr int kLostRankCost = 45;  // The edge of a column is the first to go.

// The usual confusions weigh as much as this many observations, and this share of the rest.
constexpr double kPriorObservations = 10;
constexpr double kPriorShare = 0.15;

uint64_t Packed(std::string_view glyphs) {
  uint64_t packed = 0;
  for (const char glyph : glyphs) packed = packed << 8 | static_cast<uint8_t>(glyph);
  return packed;
}

std::string Unpacked(uint64_t packed) {
  std::string glyphs;
  for (; packed != 0; packed >>= 8) glyphs.insert(glyphs.begin(), static_cast<char>(packed & 0xFF));
  return glyphs;
}

int SpeckCost(std::string_view glyphs) {
  if (glyphs.size() != 1) return kNotThisSign;
  if (IsLetter(glyphs[0])) return IsUpper(glyphs[0]) ? 65 : 55;
  return IsDigit(glyphs[0]) ? 42 : 28;
}

// Small italics in brackets are what OCR reads worst, so only the brackets count.
int NoteMarkCost(std::string_view glyphs) {
  if (glyphs.size() < 2 || glyphs.size() > 4) return kNotThisSign;
  const bool opens = glyphs.front() == '(' || glyphs.front() == '{' || glyphs.front() == '[';
  const bool closes = glyphs.back() == ')' || glyphs.back() == '}' || glyphs.back() == ']';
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
  if (script.rank_first) {
    add(kRankFirstPrintings);
  } else {
    script.descriptive ? add(kDescriptivePrintings) : add(kAlgebraicPrintings);
  }
  script.wordy ? add(kWordyPrintings) : add(kTersePrintings);
  if (script.rank_first || !script.descriptive) {
    for (const std::string_view word : WordsOf(&Language::castles)) {
      if (word.size() <= kMaxSignGlyphs && IsLetter(word[0]))
        AddForms(kCastlesSign, Cat(word, '|', ToUpper(word[0]), word.substr(1)), kOtherLetterCost);
    }
  }
  AddMen();
  AddRanks();
  for (int digit = 0; digit < 10; ++digit) AddForms(SignOfDigit(digit), Cat(digit), 0);
  AddForms(SignOfDigit(1), "I|l", 15);  // Old-style figures.
  std::vector<std::string_view> forms;
  forms.reserve(forms_.size());
  for (const Form& form : forms_) forms.push_back(form.glyphs);
  finder_ = FormFinder(forms);
}

void Confusions::AddRanks() {
  for (int i = 0; i < 8; ++i) {
    const Sign rank = SignOfRank(i);
    AddForms(rank, Cat(i + 1), i == 0 && script_.descriptive ? kOtherLetterCost : 0);
    if (!script_.descriptive) AddForms(SignOfFile(i), Cat(static_cast<char>('a' + i)), 0);
    if (!script_.descriptive || script_.rank_first) continue;
    if (i > 0) AddForms(rank, "", kLostRankCost);
    if (script_.wordy) AddForms(rank, kOrdinals[i], kOldFormCost);
  }
}

void Confusions::AddForms(Sign sign, std::string_view forms, int cost) {
  for (const std::string_view form : Split(forms, '|')) {
    forms_.push_back({sign, GlyphsOf(form).text, cost, cost != kLostRankCost});
  }
}

void Confusions::AddMen() {
  for (size_t i = 0; i < std::size(kNames); ++i) {
    const Sign sign = SignOfMan(static_cast<Kind>(kPawn + i));
    const std::vector<std::string_view> letters =
        Split(script_.men[std::size(kNames) - 1 - i], '|');
    for (const std::string_view letter : letters) {
      // A small letter is more often a misreading, which has its own cost.
      if (!letter.empty() && !IsLower(letter[0]))
        AddForms(sign, letter, letter == letters[0] ? 0 : kOtherLetterCost);
    }
    if (script_.descriptive)
      AddForms(sign, script_.wordy ? std::string(kNames[i]) : Cat(letters[0], '.'), kOldFormCost);
  }
}

const SignCosts* Confusions::CostsOf(std::string_view glyphs) const {
  // Long spans are nearly all different, and like nothing, so they are not remembered.
  if (glyphs.size() > kShortSign && NoteMarkCost(glyphs) == kNotThisSign &&
      !finder_.AnyLike(glyphs, [](size_t /*form*/) { return true; }))
    return nullptr;
  const uint64_t key = Packed(glyphs);
  std::atomic<const Known*>& recent = recent_[key * 0x9E3779B97F4A7C15 >> (64 - kRecentBits)];
  const Known* known = recent.load(std::memory_order_acquire);
  if (known == nullptr || known->glyphs != key)
    recent.store(known = &Recall(glyphs), std::memory_order_release);
  return known->possible ? &known->costs : nullptr;
}

const Confusions::Known& Confusions::Recall(std::string_view glyphs) const {
  const uint64_t key = Packed(glyphs);
  std::unique_lock lock(mutex_);
  if (const auto known = by_glyphs_.find(key); known != by_glyphs_.end()) return *known->second;
  lock.unlock();
  const auto learnt = learnt_.find(key);
  SignCosts costs = UsualCosts(glyphs);
  for (size_t sign = 0; sign < kAnyManSign; ++sign) {
    const int count = learnt == learnt_.end() ? 0 : learnt->second[sign];
    if (totals_[sign] == 0) continue;
    costs[sign] =
        count == 0 ? unobserved_[sign][costs[sign]] : LearntCost(sign, count, costs[sign]);
  }
  SetFixedCosts(glyphs, costs);
  lock.lock();
  const Known*& known = by_glyphs_[key];
  if (known == nullptr)
    known = &known_.emplace_back(Known{key, std::ranges::min(costs) != kNotThisSign, costs});
  return *known;
}

uint8_t Confusions::LearntCost(size_t sign, int count, uint8_t usual) const {
  if (count == 0 && usual == kNotThisSign) return usual;
  const double weight = kPriorObservations + kPriorShare * totals_[sign];
  const double prior = weight * std::exp(-usual / kCostPerNat);
  return static_cast<uint8_t>(CostOfOdds((count + prior) / (totals_[sign] + weight)));
}

SignCosts Confusions::UsualCosts(std::string_view glyphs) const {
  constexpr int kFarthest = 170;
  SignCosts usual;
  usual.fill(kNotThisSign);
  usual[kSpeckSign] = static_cast<uint8_t>(SpeckCost(glyphs));
  usual[kNoteMarkSign] = static_cast<uint8_t>(NoteMarkCost(glyphs));
  finder_.AnyLike(glyphs, [&](size_t index) {
    const Form& form = forms_[index];
    int discount = 0;
    for (size_t i = 0;
         !discounts_.empty() && form.glyphs.size() == glyphs.size() && i < glyphs.size(); ++i)
      discount += discounts_[static_cast<uint8_t>(form.glyphs[i])][static_cast<uint8_t>(glyphs[i])];
    const int limit = std::min<int>(kFarthest, usual[form.sign]) - form.cost + discount;
    const int cost = form.cost + std::max(0, EditCost(form.glyphs, glyphs, limit) - discount);
    if (cost <= kFarthest)
      usual[form.sign] = std::min(usual[form.sign], static_cast<uint8_t>(cost));
    return false;
  });
  return usual;
}

bool Confusions::IsProper(Sign sign, std::string_view glyphs) const {
  return std::ranges::any_of(forms_, [&](const Form& form) {
    return form.sign == sign && form.glyphs == glyphs && form.proper;
  });
}

void Confusions::Observe(Sign sign, std::string_view glyphs) {
  if (sign < kSpeckSign) ++observed_[Packed(glyphs)][sign];
}

void Confusions::AdoptDialect() {
  constexpr int kMostRise = 12;  // A book may quote another.
  Refine();
  for (Form& form : forms_) {
    if (!form.proper || totals_[form.sign] < kPriorObservations) continue;
    const auto seen = learnt_.find(Packed(form.glyphs));
    const double count = seen == learnt_.end() ? 0 : seen->second[form.sign];
    const double share = (count + kPriorObservations * OddsOfCost(form.cost)) /
                         (totals_[form.sign] + kPriorObservations);
    form.cost = std::min(form.cost + kMostRise, CostOfOdds(share));
  }
  Refine();
}

// The proper form that has these glyphs, or else all but one of them.
const Confusions::Form* Confusions::FormMisreadAs(Sign sign, std::string_view glyphs) const {
  const Form* nearest = nullptr;
  for (const Form& form : forms_) {
    if (form.sign != sign || !form.proper || form.glyphs.size() != glyphs.size()) continue;
    if (form.glyphs == glyphs) return &form;
    size_t unlike = 0;
    for (size_t i = 0; i < glyphs.size(); ++i) unlike += form.glyphs[i] == glyphs[i] ? 0 : 1;
    if (unlike == 1 && nearest == nullptr) nearest = &form;
  }
  return nearest;
}

// A scanner that makes "Et" of "Kt" makes "E" of the king too, and one 3 is like another.
void Confusions::LearnGlyphs() {
  constexpr int kLeastMisreadings = 2;
  constexpr int kLeastDiscount = 6;
  std::map<char, int> printed;
  std::map<std::pair<char, char>, int> misread;
  for (const auto& [packed, counts] : learnt_) {
    const std::string glyphs = Unpacked(packed);
    for (size_t sign = 0; sign < kToSign; ++sign) {
      const Form* form =
          counts[sign] == 0 ? nullptr : FormMisreadAs(static_cast<Sign>(sign), glyphs);
      for (size_t i = 0; form != nullptr && i < glyphs.size(); ++i) {
        printed[form->glyphs[i]] += counts[sign];
        if (form->glyphs[i] != glyphs[i]) misread[{form->glyphs[i], glyphs[i]}] += counts[sign];
      }
    }
  }
  discounts_.assign(misread.empty() ? 0 : 256, {});
  for (const auto& [pair, count] : misread) {
    const int discount = EditCost({&pair.first, 1}, {&pair.second, 1}) -
                         CostOfOdds(count / (printed[pair.first] + kPriorObservations));
    if (count >= kLeastMisreadings && discount >= kLeastDiscount) {
      discounts_[static_cast<uint8_t>(pair.first)][static_cast<uint8_t>(pair.second)] =
          static_cast<uint8_t>(discount);
    }
  }
}

void Confusions::Refine() {
  learnt_ = std::exchange(observed_, {});
  totals_ = {};
  for (const auto& [glyphs, counts] : learnt_) {
    for (size_t sign = 0; sign < kSignCount; ++sign) totals_[sign] += counts[sign];
  }
  LearnGlyphs();
  for (size_t sign = 0; sign < kAnyManSign; ++sign) {
    for (size_t usual = 0; totals_[sign] > 0 && usual <= kNotThisSign; ++usual)
      unobserved_[sign][usual] = LearntCost(sign, 0, static_cast<uint8_t>(usual));
  }
  for (std::atomic<const Known*>& recent : recent_)
    recent.store(nullptr, std::memory_order_relaxed);
  by_glyphs_.clear();
  known_.clear();
}

}  // namespace checkrook::ocr
