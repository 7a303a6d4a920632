// A rough reading of the moves to come, to tell early which guess at a lost move they will bear
// out. It is far quicker than the search: it takes the nearest move each time, pays no heed to
// check, and goes on past a move that cannot be made.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LOOK_AHEAD_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LOOK_AHEAD_H_

#include <array>
#include <cstdint>
#include <span>

#include "corpus/book/ocr/likeness.h"
#include "rules/chess_position.h"

namespace checkrook::ocr {

// What a cell may mean as the move of one side, with no board in view.
struct Intentions {
  struct Intention {
    Kind mover;   // None for castling.
    Kind victim;  // For a capture that names no square.
    bool takes;
    uint8_t target;
    uint8_t cost;
    // Where the man may stand for his name to fit, as bits: on these files, or on that side of his
    // twin (the queen's, then the king's). That is not always the wing that he came from.
    uint8_t files;
    uint8_t wings;
  };

  Intentions() = default;  // Of a lost move.
  Intentions(const MoveLikeness& printed, const Script& script, Colour side);

  std::array<Intention, 6> nearest{};  // The cheapest first.
  uint8_t size = 0;
  bool lost = true;
  std::array<uint8_t, 2> by_check{};  // The cost of the move's giving none, and of its giving it.
  uint8_t pawn_files = 0;             // Where a pawn that is taken fits its name.
};

// The cost of playing these moves in turn from a position. It may stop at any cost over `limit`.
int LookAheadCost(const ChessPosition& position, Square last_target,
                  std::span<const Intentions* const> moves, int limit);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LOOK_AHEAD_H_
