#include "rules/zobrist.h"

#include "rules/polyglot_keys.h"

namespace checkrook {
namespace {

constexpr ChessKeys ArrangeChessKeys() {
  ChessKeys keys{};
  size_t next = 0;
  for (Kind kind = kPawn; kind <= kKing; ++kind) {
    for (const Colour colour : {kBlack, kWhite}) {
      for (Key& key : keys.man[Man(colour, kind).code()].values) key = kPolyglotKeys[next++];
    }
  }
  for (Square rook = 0; rook < 64; ++rook)
    keys.castling[rook] = MixKey(static_cast<uint64_t>(rook));
  for (const Square corner : {7, 0, 63, 56}) keys.castling[corner] = kPolyglotKeys[next++];
  for (Key& key : keys.en_passant) key = kPolyglotKeys[next++];
  keys.white_to_move = kPolyglotKeys[next];
  return keys;
}

}  // namespace

constinit const ChessKeys kChessKeys = ArrangeChessKeys();

}  // namespace checkrook
