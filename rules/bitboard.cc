#include "rules/bitboard.h"

namespace checkrook {
namespace {

constexpr bool OnChessboard(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

constexpr void AddRay(Square from, int across, int up, BoardLines& lines) {
  const Kind slider = across == 0 || up == 0 ? kRook : kBishop;
  Bitboard passed = 0;
  for (int file = from % 8 + across, rank = from / 8 + up; OnChessboard(file, rank);
       file += across, rank += up) {
    lines.between[from][rank * 8 + file] = passed;
    passed |= Bit(rank * 8 + file);
  }
  lines.reach[slider][from] |= passed;
  lines.reach[kQueen][from] |= passed;
}

constexpr BoardLines DrawBoardLines() {
  BoardLines lines{};
  for (Square from = 0; from < 64; ++from) {
    for (int across = -2; across <= 2; ++across) {
      for (int up = -2; up <= 2; ++up) {
        if (!OnChessboard(from % 8 + across, from / 8 + up)) continue;
        const Bitboard target = Bit(from + up * 8 + across);
        const int distance_squared = across * across + up * up;
        if (distance_squared == 5) lines.reach[kKnight][from] |= target;
        if (distance_squared == 2) lines.pawn_attacks[up > 0 ? kWhite : kBlack][from] |= target;
        if (distance_squared == 1 || distance_squared == 2) {
          lines.reach[kKing][from] |= target;
          AddRay(from, across, up, lines);
        }
      }
    }
  }
  return lines;
}

}  // namespace

constinit const BoardLines kLines = DrawBoardLines();

}  // namespace checkrook
