#ifndef CHECKROOK_CORPUS_PGN_TAG_PAIR_H_
#define CHECKROOK_CORPUS_PGN_TAG_PAIR_H_

#include <string_view>

#include "notation/cursor.h"
#include "notation/game.h"

namespace checkrook {

// Reads `[Name "value"]`, forgiving bare, unescaped and unclosed quotes. It never reads past the
// end of the line. Returns false, with the cursor unmoved, if this is no tag.
bool TakeTagPair(Cursor& text, Tag& tag);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_PGN_TAG_PAIR_H_
