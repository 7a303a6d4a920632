// A set of the cells near a bookmark, in which they can be counted and sought without a loop.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_CELL_WINDOW_H_
#define CHECKROOK_CORPUS_BOOK_OCR_CELL_WINDOW_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include "corpus/book/ocr/bookmark.h"

namespace checkrook::ocr {

class CellWindow {
 public:
  static constexpr int kWords = 10;

  // It begins at a word's first cell. Set its words, from the first on, and no more than kWords.
  explicit CellWindow(int first_word) : first_(64 * first_word) {}
  void Append(uint64_t word) {
    words_[size_] = word;
    before_[size_ + 1] = static_cast<int16_t>(before_[size_] + std::popcount(word));
    ++size_;
  }

  uint64_t Word(size_t index) const { return words_[index]; }

  // Cells outside the window are in no set.
  bool Has(CellId id) const { return (words_[WordAt(id)] & BitOf(id)) != 0; }

  // The 64 cells from this one on, as bits.
  uint64_t From(CellId id) const {
    const size_t word = WordAt(id);
    return words_[word] >> (id & 63) | words_[word + 1] << 1 << (63 - (id & 63));
  }

  // How many of them stand before a cell of the window.
  int Before(CellId id) const {
    const size_t word = WordAt(id);
    return before_[word] + std::popcount(words_[word] & (BitOf(id) - 1));
  }

  // The one that has so many before it; if there is none, a cell beyond that end of the window.
  CellId WithBefore(int count) const {
    if (count < 0) return first_ - 1;
    if (count >= before_[size_]) return first_ + 64 * kWords;
    size_t word = 0;
    for (size_t next = 1; next < size_; ++next) word += before_[next] <= count ? 1U : 0U;
    count -= before_[word];
    int place = 0;
    for (int step = 32; step > 0; step /= 2)
      place += std::popcount(words_[word] & (BitOf(place + step) - 1)) <= count ? step : 0;
    return first_ + 64 * static_cast<int>(word) + place;
  }

 private:
  size_t WordAt(CellId id) const {
    return std::min(static_cast<size_t>(WordOf(id - first_)), size_t{kWords});
  }

  CellId first_;
  size_t size_ = 0;
  std::array<uint64_t, kWords + 2> words_{};
  std::array<int16_t, kWords + 1> before_{};
};

// The cells of one word from `begin` up to `end`.
inline uint64_t CellsBetween(CellId begin, CellId end, int word) {
  const auto before = [word](CellId id) {
    const int place = std::clamp(id - 64 * word, 0, 64);
    return (place == 64 ? 0 : BitOf(place)) - 1;
  };
  return before(end) & ~before(begin);
}

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_CELL_WINDOW_H_
