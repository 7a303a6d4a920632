// What the code above `rules` may ask of a board.
#ifndef CHECKROOK_RULES_POSITION_H_
#define CHECKROOK_RULES_POSITION_H_

#include <concepts>
#include <string>

#include "rules/types.h"
#include "rules/variety.h"

namespace checkrook {

inline constexpr int kUnknownFile = -1;

// A position is a value: copy it to take a move back.
template <class P>
concept Position = std::copyable<P> && requires(P position, const P fixed, Move move, Square square,
                                                KindSet kinds, MoveList& moves) {
  { fixed.variety() } -> std::same_as<const Variety&>;
  { fixed.side_to_move() } -> std::same_as<Colour>;
  { fixed.move_number() } -> std::same_as<int>;
  // Covers the men, the side to move, castling rights, a legal en passant capture and men in hand.
  { fixed.key() } -> std::same_as<Key>;
  { fixed.ManAt(square) } -> std::same_as<Man>;
  // The file on which the man at a square began the game, or kUnknownFile.
  { fixed.HomeFile(square) } -> std::same_as<int>;
  // Both append. The second gives the moves and drops of some kinds to one square, never castling.
  fixed.LegalMoves(moves);
  fixed.LegalMovesTo(kinds, square, moves);
  // The move must be legal, or be the null move of a side that is not in check.
  position.Play(move);
  { fixed.InCheck() } -> std::same_as<bool>;
  // The kinds of check given by `move`, which has just been played.
  { fixed.ChecksBy(move) } -> std::same_as<CheckSet>;
  { fixed.Fen() } -> std::same_as<std::string>;
  // The UCI form of a move that is about to be played.
  { fixed.Uci(move) } -> std::same_as<std::string>;
};

}  // namespace checkrook

#endif  // CHECKROOK_RULES_POSITION_H_
