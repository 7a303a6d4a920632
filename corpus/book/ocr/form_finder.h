// Which of the printed forms of signs some glyphs could be a misreading of. It spares most pairs
// their edit distance.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_FORM_FINDER_H_
#define CHECKROOK_CORPUS_BOOK_OCR_FORM_FINDER_H_

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace checkrook::ocr {

// The most glyphs that stand for one sign.
inline constexpr size_t kMaxSignGlyphs = 8;
// A sign is seldom more glyphs than this, unless it is a word.
inline constexpr size_t kShortSign = 3;

// A form is like some glyphs if all but two of the longer are matched: by look-alikes if the glyphs
// are few, and otherwise exactly. Sixteen forms are tested at a time.
class FormFinder {
 public:
  FormFinder() = default;
  explicit FormFinder(std::span<const std::string_view> forms);

  // Calls `visit` with the index of each such form, until that returns true. Returns whether it
  // did. There are at most kMaxSignGlyphs glyphs.
  template <class Visit>
  bool AnyLike(std::string_view glyphs, Visit visit) const {
    for (const Block& block : blocks_) {
      if (block.longest + 2 < glyphs.size()) break;
      const ByGlyph& places = glyphs.size() > kShortSign ? block.same : block.alike;
      Lanes matched{};
      for (const char glyph : glyphs) matched |= places[static_cast<uint8_t>(glyph)];
      matched -= matched >> 1 & 0x55;
      matched = (matched & 0x33) + (matched >> 2 & 0x33);
      matched = (matched + (matched >> 4)) & 0x0F;
      const auto halves =
          std::bit_cast<std::array<uint64_t, 2>>((matched >= block.needed[glyphs.size()]) & 1);
      for (size_t half = 0; half < halves.size(); ++half) {
        for (uint64_t like = halves[half]; like != 0; like &= like - 1) {
          if (visit(block.forms[8 * half + static_cast<size_t>(std::countr_zero(like)) / 8]))
            return true;
        }
      }
    }
    return false;
  }

 private:
  static constexpr size_t kLanes = 16;
  using Lanes = uint8_t __attribute__((vector_size(kLanes)));
  using ByGlyph = std::array<Lanes, 256>;

  struct Block {
    size_t longest = 0;
    std::array<size_t, kLanes> forms{};
    std::array<Lanes, kMaxSignGlyphs + 1> needed{};  // How many matches, by the number of glyphs.
    // A bit for each place in the form that has the glyph, or a look-alike.
    ByGlyph same{};
    ByGlyph alike{};
  };

  std::vector<Block> blocks_;  // The longest forms first.
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_FORM_FINDER_H_
