#include "corpus/book/ocr/form_finder.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include "corpus/book/ocr/glyphs.h"

namespace checkrook::ocr {
namespace {

constexpr uint8_t kNeverMatched = 255;

uint8_t MatchesNeeded(size_t form, size_t glyphs) {
  if (glyphs > form + 2 || form > glyphs + 2) return kNeverMatched;
  if (form + glyphs <= 3) return 0;
  if (glyphs > kShortSign && form < kShortSign) return kNeverMatched;
  return static_cast<uint8_t>(std::max({form, glyphs, size_t{3}}) - 2);
}

}  // namespace

FormFinder::FormFinder(std::span<const std::string_view> forms)
    : blocks_((forms.size() + kLanes - 1) / kLanes) {
  std::vector<size_t> order(forms.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [forms](size_t i) { return forms[i].size(); });
  for (Block& block : blocks_) block.needed.fill(Lanes{} + kNeverMatched);
  for (size_t i = 0; i < order.size(); ++i) {
    Block& block = blocks_[i / kLanes];
    const size_t lane = i % kLanes;
    const std::string_view form = forms[order[i]].substr(0, kMaxSignGlyphs);
    block.forms[lane] = order[i];
    block.longest = std::max(block.longest, form.size());
    for (size_t glyphs = 0; glyphs <= kMaxSignGlyphs; ++glyphs)
      block.needed[glyphs][lane] = MatchesNeeded(form.size(), glyphs);
    for (size_t place = 0; place < form.size(); ++place) {
      const auto bit = static_cast<uint8_t>(1U << place);
      block.same[static_cast<uint8_t>(form[place])][lane] |= bit;
      for (size_t glyph = 0; glyph < block.alike.size(); ++glyph) {
        if (LookAlike(form[place], static_cast<char>(glyph))) block.alike[glyph][lane] |= bit;
      }
    }
  }
}

}  // namespace checkrook::ocr
