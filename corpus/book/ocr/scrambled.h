// Owning up to the tables that cannot be read.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_SCRAMBLED_H_
#define CHECKROOK_CORPUS_BOOK_OCR_SCRAMBLED_H_

#include <span>
#include <vector>

#include "corpus/book/ocr/reading_order.h"
#include "notation/game.h"

namespace checkrook::ocr {

// A fault for each table that OCR has made gibberish of, or whose moves nothing has taken because
// their order is lost. The cells must be those of the lines.
std::vector<Fault> FindScrambledTables(ChosenLines lines, const ReadingOrder& order);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_SCRAMBLED_H_
