#ifndef CHECKROOK_CORPUS_PGN_TAG_PAIR_H_
#define CHECKROOK_CORPUS_PGN_TAG_PAIR_H_

#include <optional>

#include "notation/cursor.h"
#include "notation/game.h"

namespace checkrook {

// Reads `[Name "value"]`, forgiving bare, unescaped and unclosed quotes. Returns how many line
// ends it took: one if the value was wrapped. Nothing, with the cursor unmoved, if this is no tag.
std::optional<int> TakeTagPair(Cursor& text, Tag& tag);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_PGN_TAG_PAIR_H_
