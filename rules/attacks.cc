#include "rules/attacks.h"

namespace checkrook {
namespace {

// The places of a line of eight that a slider reaches, as bits.
constexpr unsigned ReachedInLine(int from, unsigned men) {
  unsigned reached = 0;
  for (const int step : {-1, 1}) {
    for (int to = from + step; to >= 0 && to < 8; to += step) {
      reached |= 1U << to;
      if ((men >> to & 1U) != 0) break;
    }
  }
  return reached;
}

constexpr Bitboard OnFirstFile(unsigned places) {
  Bitboard squares = 0;
  for (int rank = 0; rank < 8; ++rank) squares |= Bitboard{places >> rank & 1U} << (8 * rank);
  return squares;
}

constexpr SlidingLines DrawSlidingLines() {
  SlidingLines lines{};
  for (Square a = 0; a < 64; ++a) {
    for (Square b = 0; b < 64; ++b) {
      if (a / 8 - b / 8 == a % 8 - b % 8) lines.rising[a] |= Bit(b);
      if (a / 8 - b / 8 == b % 8 - a % 8) lines.falling[a] |= Bit(b);
    }
  }
  for (size_t place = 0; place < 8; ++place) {
    for (unsigned men = 0; men < 128; men += 2) {
      const unsigned reached = ReachedInLine(static_cast<int>(place), men);
      lines.across[place][SlidingLines::IndexAcross(men)] = reached * kFirstFile;
      lines.up[place][SlidingLines::IndexUpFirstFile(OnFirstFile(men))] = OnFirstFile(reached);
    }
  }
  return lines;
}

}  // namespace

constinit const SlidingLines kSlidingLines = DrawSlidingLines();

}  // namespace checkrook
