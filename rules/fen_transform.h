// Reflections of a FEN of any variety, full or partial. They work on the text, so a board with no
// kings is reflected too, fields left off stay off, and a bad FEN stays bad.
#ifndef CHECKROOK_RULES_FEN_TRANSFORM_H_
#define CHECKROOK_RULES_FEN_TRANSFORM_H_

#include <string>
#include <string_view>

#include "rules/variety.h"

namespace checkrook {

// With colours swapped and ranks reversed.
std::string FlippedFen(const Variety& variety, std::string_view fen);

// With files reversed. Castling rights are lost.
std::string MirroredFen(const Variety& variety, std::string_view fen);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_FEN_TRANSFORM_H_
