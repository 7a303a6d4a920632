// The numbers that make up position keys. They are part of the database format.
#ifndef CHECKROOK_RULES_ZOBRIST_H_
#define CHECKROOK_RULES_ZOBRIST_H_

#include <array>

#include "rules/bitboard.h"
#include "rules/types.h"

namespace checkrook {

// The SplitMix64 step: distinct seeds give distinct, well mixed keys.
constexpr Key MixKey(uint64_t seed) {
  seed += 0x9E3779B97F4A7C15;
  seed = (seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9;
  seed = (seed ^ (seed >> 27)) * 0x94D049BB133111EB;
  return seed ^ (seed >> 31);
}

// Polyglot's keys, so that ours agree with opening books and `pgn-extract -H`.
struct ChessKeys {
  std::array<BySquare<Key>, 2 * kKing + 2> man;  // By Man::code(); zero for an empty square.
  BySquare<Key> castling;  // By the rook's square. Chess960's inner files have keys of our own.
  std::array<Key, 8> en_passant;
  Key white_to_move;
};
extern const ChessKeys kChessKeys;

}  // namespace checkrook

#endif  // CHECKROOK_RULES_ZOBRIST_H_
