// Giving each sentence of a book to the move that it is about.
#ifndef CHECKROOK_CORPUS_BOOK_COMMENTARY_H_
#define CHECKROOK_CORPUS_BOOK_COMMENTARY_H_

#include "corpus/book/forest.h"
#include "corpus/book/outline.h"

namespace checkrook {

// A sentence goes to the first move of a variation in it, else to the move that its footnote or its
// paragraph follows. What leads up to a game goes to its root. No sentence is given twice.
void AddCommentary(const Outline& outline, Forest& forest);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_COMMENTARY_H_
