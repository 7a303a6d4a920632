// Reading a run of moves with its numbers, symbols, comments and bracketed variations.
#ifndef CHECKROOK_NOTATION_MOVETEXT_H_
#define CHECKROOK_NOTATION_MOVETEXT_H_

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "notation/notation.h"
#include "notation/score.h"

namespace checkrook {

inline constexpr size_t kMaxVariationDepth = 250;

// How far a movetext reached.
struct MovetextEnd {
  size_t length = 0;
  int64_t line = 0;       // At `length`.
  int64_t last_line = 0;  // Of its last word.
};

// Reads one game's moves from the start of `text`, which is on `line`, into a cleared score. Stops
// after a result, and before the next game: at a tag, or at a line that starts again from move 1.
// Whatever cannot be read is a fault of the score or an illegible move in it.
MovetextEnd ReadMovetext(std::string_view text, int64_t line, const Notation& notation,
                         const Variety& variety, Score& score);

// Whether the text begins as a PGN tag does: `[Name "`.
bool OpensTag(std::string_view text);

// Whether the text begins with tags that so surely open a game that they end an unclosed comment.
bool OpensRecord(std::string_view text);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_MOVETEXT_H_
