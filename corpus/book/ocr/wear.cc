#include "corpus/book/ocr/wear.h"

#include <algorithm>
#include <utility>

#include <span>
#include "corpus/book/ocr/glyphs.h"
#include "re2/re2.h"

namespace checkrook::ocr {
namespace {

// The share of damaged moves at which the confusions have their usual costs.
constexpr double kUsualWear = 0.08;
constexpr int kMostHiddenCostIfWorn = 22;
// One or two are misprints, however short the text.
constexpr size_t kMisprints = 2;

bool AreWordy(std::span<const std::string> specimens) {
  static const RE2 wordy(
      R"([KQRBPt]\. ?\w|['’]s|\d ?(?:th|r?d|nd)|th\b|third|second|square|Pawn|Knight)");
  return std::ranges::count_if(
             specimens, [](const std::string& move) { return RE2::PartialMatch(move, wordy); }) *
             6 >
         std::ssize(specimens);
}

}  // namespace

std::optional<Script> ScriptOf(const Notation& notation, bool descriptive) {
  if (notation.english && descriptive) return Script();
  if (notation.name == "spanish-descriptive")
    return Script{.rank_first = true, .men = {"R", "D", "T", "A|F", "C", "P"}};
  const auto* alphabet = std::ranges::find(kAlphabets, notation.name, &Alphabet::name);
  if (alphabet == kAlphabets.end() && !notation.english) return std::nullopt;
  return Script{.descriptive = false,
                .men = (alphabet == kAlphabets.end() ? kAlphabets[0] : *alphabet).letters};
}

BookWear::BookWear(std::optional<Script> script, std::vector<std::string> specimens)
    : script_(script), specimens_(std::move(specimens)) {
  if (script_ && script_->descriptive && !script_->rank_first)
    script_->wordy = AreWordy(specimens_);
}

Confusions& BookWear::confusions() {
  if (confusions_ != nullptr) return *confusions_;
  confusions_ = std::make_unique<Confusions>(*script_);
  Likenesses usual(*confusions_);
  for (const std::string& specimen : specimens_) {
    const std::string glyphs = GlyphsOf(specimen).text;
    for (const auto& [sign, printed] : usual.AlignNearest(glyphs)) {
      if (confusions_->IsProper(sign, printed)) confusions_->Observe(sign, printed);
    }
  }
  confusions_->AdoptDialect();
  return *confusions_;
}

Likenesses& BookWear::likenesses() {
  const std::lock_guard lock(mutex_);
  if (likenesses_ == nullptr) likenesses_ = std::make_unique<Likenesses>(confusions());
  return *likenesses_;
}

const MoveLikeness& BookWear::LikenessOf(std::string_view printed) {
  constexpr size_t kMostMoveBytes = 60;
  return likenesses().OfMove(GlyphsOf(printed.substr(0, kMostMoveBytes)).text);
}

MoveSpec BookWear::NearestSpec(std::string_view printed) {
  constexpr int kIllegibleCost = 150;
  if (printed.empty() || !script_) return {.form = Form::kIllegible};
  const MoveLikeness& likeness = LikenessOf(printed);
  return likeness.cost > kIllegibleCost ? MoveSpec{.form = Form::kIllegible} : likeness.nearest;
}

void BookWear::SetShare(size_t worn, size_t moves) {
  if (worn <= kMisprints || settled_) return;
  const double share = static_cast<double>(worn) / static_cast<double>(moves);
  hidden_cost_ = std::clamp(CostOfOdds(share / kUsualWear), 0, kHiddenCostIfClean);
}

void BookWear::DenyWear() {
  settled_ = true;
  hidden_cost_ = kHiddenCostIfClean;
}

bool BookWear::IsMuchWorn() const { return hidden_cost_ <= kMostHiddenCostIfWorn / 2; }

bool BookWear::IsWorn() const { return hidden_cost_ <= kMostHiddenCostIfWorn; }

}  // namespace checkrook::ocr
