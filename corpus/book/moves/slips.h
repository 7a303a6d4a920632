// Reading a move in spite of a proofreader's small slips.
#ifndef CHECKROOK_CORPUS_BOOK_MOVES_SLIPS_H_
#define CHECKROOK_CORPUS_BOOK_MOVES_SLIPS_H_

#include <string>

#include "notation/notation.h"

namespace checkrook {

// The slips are looked for once, for all the notations that are to be tried.
class MoveText {
 public:
  explicit MoveText(const Cursor& text);

  const Cursor& text() const { return text_; }

  // Of the move that begins the text, without any space after it; 0 if none does.
  size_t MoveLength(const Notation& notation, const Variety& variety, MoveSpec& spec) const;

 private:
  Cursor text_;
  size_t stray_space_;
  std::string mended_;
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_MOVES_SLIPS_H_
