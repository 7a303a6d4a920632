#include "rules/bitboard.h"

namespace checkrook {
namespace {

constexpr bool OnChessboard(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

constexpr void AddRay(Square from, int across, int up, BoardLines& lines) {
  const Kind slider = across == 0 || up == 0 ? kRook : kBishop;
  const auto heading = static_cast<uint8_t>(3 * up + across + 5);
  Bitboard passed = 0;
  for (int file = from % 8 + across, rank = from / 8 + up; OnChessboard(file, rank);
       file += across, rank += up) {
    lines.between[from][rank * 8 + file] = passed;
    lines.heading[from][rank * 8 + file] = heading;
    passed |= Bit(rank * 8 + file);
  }
  lines.ray[from][heading] = passed;
  lines.reach[slider][from] |= passed;
  lines.reach[kQueen][from] |= passed;
}

constexpr void AddOrigins(Man man, Square to, BoardLines& lines) {
  Bitboard& moving = lines.origins[0][man.code()][to];
  Bitboard& taking = lines.origins[1][man.code()][to];
  moving = taking = lines.reach[man.kind()][to];
  if (man.kind() != kPawn) return;
  taking = lines.pawn_attacks[Opponent(man.colour())][to];
  const int rank = man.colour() == kWhite ? to / 8 : 7 - to / 8;
  const int forward = man.colour() == kWhite ? 8 : -8;
  if (rank > 1) moving = Bit(to - forward) | (rank == 3 ? Bit(to - 2 * forward) : 0);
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
    for (unsigned code = 2 * kPawn; code < 2 * kKing + 2; ++code)
      AddOrigins(Man::FromCode(code), from, lines);
  }
  return lines;
}

}  // namespace

constinit const BoardLines kLines = DrawBoardLines();

}  // namespace checkrook
