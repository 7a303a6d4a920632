// The squares that a man attacks, without a branch: for code that wants all of them.
#ifndef CHECKROOK_RULES_ATTACKS_H_
#define CHECKROOK_RULES_ATTACKS_H_

#include <array>
#include <cstddef>
#include "rules/bitboard.h"
#include "rules/types.h"

namespace checkrook {

// The men on a line are gathered into six bits by one multiplication, and those index a table. The
// men at the line's ends never matter.
struct SlidingLines {
  // `men` are on one line that crosses the files.
  static constexpr size_t IndexAcross(Bitboard men) { return men * (kFirstFile << 1) >> 58; }
  static constexpr size_t IndexUpFirstFile(Bitboard men) {
    return (men & kFirstFile) * 0x0080402010080400 >> 58;
  }

  BySquare<Bitboard> rising;  // The diagonals through a square.
  BySquare<Bitboard> falling;
  std::array<std::array<Bitboard, 64>, 8> across;  // By file and index; repeated on every rank.
  std::array<std::array<Bitboard, 64>, 8> up;      // By rank and index; on the first file.
};

extern const SlidingLines kSlidingLines;

// `line` is a rank or a diagonal through the square.
inline Bitboard AttacksAlong(Bitboard line, Square from, Bitboard occupied) {
  return line &
         kSlidingLines
             .across[static_cast<size_t>(from) % 8][SlidingLines::IndexAcross(line & occupied)];
}

inline Bitboard DiagonalAttacks(Square from, Bitboard occupied) {
  return AttacksAlong(kSlidingLines.rising[from], from, occupied) |
         AttacksAlong(kSlidingLines.falling[from], from, occupied);
}

inline Bitboard StraightAttacks(Square from, Bitboard occupied) {
  const size_t file = static_cast<size_t>(from) % 8;
  const size_t rank = static_cast<size_t>(from) / 8;
  return AttacksAlong(RankBits(static_cast<int>(rank)), from, occupied) |
         kSlidingLines.up[rank][SlidingLines::IndexUpFirstFile(occupied >> file)] << file;
}

inline Bitboard AttacksOf(Man man, Square from, Bitboard occupied) {
  // A man takes on the squares from which the other side's like would take him.
  return (DiagonalAttacks(from, occupied) | StraightAttacks(from, occupied) |
          kLines.reach[kKnight][from]) &
         kLines.origins[1][man.code() ^ 1U][from];
}

// Quicker, where the kind is known.
template <Kind kKind>
Bitboard AttacksOf(Colour colour, Square from, Bitboard occupied) {
  if (kKind == kPawn) return kLines.pawn_attacks[colour][from];
  if (kKind == kKnight || kKind == kKing) return kLines.reach[kKind][from];
  return (kKind == kRook ? 0 : DiagonalAttacks(from, occupied)) |
         (kKind == kBishop ? 0 : StraightAttacks(from, occupied));
}

}  // namespace checkrook

#endif  // CHECKROOK_RULES_ATTACKS_H_
