// Searching a whole book: where its games begin, and how hard to try at each.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_BOOK_SEARCH_H_
#define CHECKROOK_CORPUS_BOOK_OCR_BOOK_SEARCH_H_

#include <vector>

#include "corpus/book/ocr/game_search.h"
#include "corpus/reading.h"

namespace checkrook::ocr {

void SetTaken(const GameReading& reading, bool taken, ReadingOrder& order);

// In both, `bytes` is the size of the text, which sets the time that the search may take. The cells
// of the games that they give are then taken.

// The games that a narrow search finds from the plainest starts.
std::vector<GameReading> SkimBook(ReadingOrder& order, size_t bytes, const ReadOptions& options);

// The games, those with the most trouble first. It adds their openings to the repertoire. Only at
// the widest effort does it look for games whose starts are damaged.
std::vector<GameReading> SearchBook(ReadingOrder& order, size_t bytes, Effort effort,
                                    Repertoire& repertoire, const ReadOptions& options);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_BOOK_SEARCH_H_
