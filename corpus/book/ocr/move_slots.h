// Finding damaged algebraic moves in running text, by the numbers between which they stand.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_MOVE_SLOTS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_MOVE_SLOTS_H_

#include <vector>
#include "corpus/book/layout/book_text.h"
#include "corpus/book/moves/move_scanner.h"
#include "corpus/book/ocr/wear.h"

namespace checkrook::ocr {

// Between "3." and "4." stand two moves. If one is sound and the other only looks like a move, that
// one is marked as worn; if they have run together, they are parted. The wear must have an
// algebraic script.
std::vector<TextEdit> FillMoveSlots(const BookText& text, const MoveScanner& scanner,
                                    BookWear& wear);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_MOVE_SLOTS_H_
