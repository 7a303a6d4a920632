// What a book teaches about itself, through the moves that a quick search reads with confidence.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LESSONS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LESSONS_H_

#include <span>

#include "corpus/book/layout/book_text.h"
#include "corpus/book/ocr/confusions.h"
#include "corpus/book/ocr/order_costs.h"
#include "corpus/reading.h"

namespace checkrook::ocr {

void LearnFromBook(ChosenLines lines, Confusions& confusions, OrderCosts& order_costs,
                   const ReadOptions& options);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LESSONS_H_
