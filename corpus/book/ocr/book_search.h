// Searching a whole book: where its games begin, how hard to try at each, and what they teach.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_BOOK_SEARCH_H_
#define CHECKROOK_CORPUS_BOOK_OCR_BOOK_SEARCH_H_

#include <vector>

#include "corpus/book/ocr/game_search.h"

namespace checkrook {

// Refines the confusions from the moves that a quick search reads with confidence.
void LearnConfusions(const Document& document, Confusions& confusions);

// The games, whose cells are then taken; in no particular order.
std::vector<GameReading> SearchBook(ReadingOrder& order);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_OCR_BOOK_SEARCH_H_
