// Saying whose game it is and where it is printed.
#ifndef CHECKROOK_CORPUS_BOOK_CITATION_CITATION_H_
#define CHECKROOK_CORPUS_BOOK_CITATION_CITATION_H_

#include <string_view>
#include <vector>

#include "base/shared_work.h"
#include "corpus/book/assembly/forest.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/book/moves/outline.h"
#include "notation/game.h"

namespace checkrook {

// A book as it stands, before its tables are put in order.
struct PrintedBook {
  const BookText& text;
  std::string_view title;
  bool worn = false;
  TaskPool* pool = nullptr;
};

// The tags of each tree, from its heading, the words after its last move and the book as a whole.
std::vector<std::vector<Tag>> TagsOfTrees(const Outline& outline, const Forest& forest,
                                          const PrintedBook& book);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_CITATION_CITATION_H_
