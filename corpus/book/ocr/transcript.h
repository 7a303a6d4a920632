// Writing down what the search has found as games, with each move's printed text and its faults.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_TRANSCRIPT_H_
#define CHECKROOK_CORPUS_BOOK_OCR_TRANSCRIPT_H_

#include "corpus/book/ocr/game_search.h"
#include "corpus/book/ocr/leftovers.h"
#include "corpus/book/ocr/trust.h"
#include "notation/game.h"

namespace checkrook::ocr {

// What is not trusted of the reading is kept unplayed, and `tail` after it.
Game TranscribeGame(const GameReading& reading, Trust trust, const Fragment& tail,
                    ReadingOrder& order, Likenesses& likenesses);

Game TranscribeFragment(const Fragment& fragment, ReadingOrder& order, Likenesses& likenesses);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_TRANSCRIPT_H_
