// Text as the OCR stage compares it: a byte for each character, and no spaces, which OCR loses.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_GLYPHS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_GLYPHS_H_

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"

namespace checkrook::ocr {

// Every cost in this folder is a negative log-probability, in tenths of a nat.
inline constexpr double kCostPerNat = 10;

// Between the two measures of a chance. Costs are not negative, and a great one gives no odds at
// all.
inline double OddsOfCost(int cost) {
  static const auto odds = [] {
    std::array<double, 161> table{};
    for (size_t i = 0; i + 1 < table.size(); ++i)
      table[i] = std::exp(-static_cast<double>(i) / kCostPerNat);
    return table;
  }();
  return odds[std::min(static_cast<size_t>(cost), odds.size() - 1)];
}
int CostOfOdds(double odds);

// What to add to the `cost` of each of some rivals, for their chances to come to one.
template <class Rivals>
int ShiftToShares(const Rivals& rivals) {
  int least = INT_MAX;
  for (const auto& rival : rivals) least = std::min(least, rival.cost);
  double total = 0;
  for (const auto& rival : rivals) total += OddsOfCost(rival.cost - least);
  return CostOfOdds(1 / total) - least;
}

struct Glyphs {
  std::string text;
  absl::InlinedVector<uint32_t, 32> begins;  // Of each glyph, in the bytes that it came from.
  absl::InlinedVector<uint32_t, 32> ends;

  bool SpaceBefore(size_t i) const {
    return i == 0 || i == text.size() || begins[i] != ends[i - 1];
  }
};

// Dashes, crosses, quotes and figurines become their ASCII; a run of dashes is one.
Glyphs GlyphsOf(std::string_view text);

// Whether OCR often takes one for the other, or they are the same.
bool LookAlike(char printed, char recognised);

// The cost of turning what was printed into what was recognised, before any book has been seen.
// It may give any cost over `limit` for one that is.
int EditCost(std::string_view printed, std::string_view recognised, int limit = INT_MAX);

inline bool IsWithinEditCost(std::string_view printed, std::string_view recognised, int limit) {
  return EditCost(printed, recognised, limit) <= limit;
}

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_GLYPHS_H_
