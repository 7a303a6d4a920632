// The notations that can be read. Each is a grammar that turns a move's text into a MoveSpec.
#ifndef CHECKROOK_NOTATION_NOTATION_H_
#define CHECKROOK_NOTATION_NOTATION_H_

#include <span>
#include <string_view>

#include "base/status.h"
#include "notation/cursor.h"
#include "notation/move_spec.h"

namespace checkrook {

// Reads one move with its check signs, but not its "!" or "?", into a blank spec. The variety
// bounds the squares and the letters; no board is consulted. On failure the cursor and the spec are
// spoilt.
using Grammar = bool (*)(Cursor& text, const Variety& variety, MoveSpec& spec);

struct Notation {
  std::string_view name;
  Grammar grammar;
  // Commas and semicolons part the moves, so ";" opens no comment, and an empty slot is a move.
  bool punctuated = false;
  // Its letters are English, so a pattern may use it unasked.
  bool english = true;
  std::string_view aliases;  // Other names for `--notation`, parted by "|".
};

// In the order in which they are tried: SAN is first.
std::span<const Notation> Notations();

absl::StatusOr<const Notation*> FindNotation(std::string_view name);

// Reads a move that ends at the end of a word. On failure the cursor stays where it was.
inline bool TakeMove(const Notation& notation, const Variety& variety, Cursor& text,
                     MoveSpec& spec) {
  Cursor ahead = text;
  spec = MoveSpec();
  if (!notation.grammar(ahead, variety, spec)) return false;
  // A result or a move number may touch the move; a letter may not.
  if (IsLetter(ahead.Peek()) && IsAlphanumeric(*(ahead.at() - 1))) return false;
  text = ahead;
  return true;
}

// Takes the longest move, other than a null one, that any notation reads here.
bool TakeMoveOfAnyNotation(Cursor& text, const Variety& variety);

// A short cut through prose. If it is true, no notation that is IsCommonEnglish reads a move here
// on the orthodox board.
bool OpensNoEnglishMove(std::string_view text);
bool IsCommonEnglish(const Notation& notation);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_NOTATION_H_
