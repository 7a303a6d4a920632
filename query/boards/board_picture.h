#ifndef CHECKROOK_QUERY_BOARDS_BOARD_PICTURE_H_
#define CHECKROOK_QUERY_BOARDS_BOARD_PICTURE_H_

#include <string>

#include "rules/any_position.h"

namespace checkrook {

// A position to draw, with the squares of one move marked.
struct BoardPicture {
  explicit BoardPicture(AnyPosition shown) : position(std::move(shown)) {}
  // With a move that is about to be played, or that gave the position.
  static BoardPicture Before(AnyPosition position, Move move);
  static BoardPicture After(AnyPosition position, Move move);

  const Variety& variety() const { return position.variety(); }

  AnyPosition position;
  Square from = kNoSquare;  // None for a drop.
  Square to = kNoSquare;
  bool move_is_to_come = false;
};

// Whether only its direction shows which side a man is on, as in shogi.
bool MenArePointed(const Variety& variety);
bool IsChequered(const Variety& variety);

// "歩×2 角", or "Px2 B" in the letters of a FEN; empty for an empty hand.
std::string HandText(const AnyPosition& position, Colour colour, bool glyphs);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_BOARDS_BOARD_PICTURE_H_
