// How much of a reading to believe. A wrong position is worse than a missing one.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_TRUST_H_
#define CHECKROOK_CORPUS_BOOK_OCR_TRUST_H_

#include <cstddef>

#include "corpus/book/ocr/game_search.h"

namespace checkrook::ocr {

struct Trust {
  size_t certain = 0;  // Half-moves before the first doubtful one.
  size_t played = 0;   // Half-moves that are given positions.
};

Trust TrustIn(const GameReading& reading, const ReadingOrder& order);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_TRUST_H_
