#ifndef CHECKROOK_CORPUS_BOOK_LAYOUT_TAKE_PATTERN_H_
#define CHECKROOK_CORPUS_BOOK_LAYOUT_TAKE_PATTERN_H_

#include <re2/re2.h>

#include "notation/cursor.h"

namespace checkrook {

// Moves past the pattern if the text goes on with it. `groups` are as for RE2::Consume.
template <class... Groups>
bool TakePattern(Cursor& text, const RE2& pattern, Groups*... groups) {
  re2::StringPiece rest(text.at(), text.Rest().size());
  if (!RE2::Consume(&rest, pattern, groups...)) return false;
  text.Skip(text.Rest().size() - rest.size());
  return true;
}

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_LAYOUT_TAKE_PATTERN_H_
