// Blocks of moves that stand side by side.
#ifndef CHECKROOK_CORPUS_BOOK_LAYOUT_BLOCKS_H_
#define CHECKROOK_CORPUS_BOOK_LAYOUT_BLOCKS_H_

#include "corpus/book/layout/book_text.h"
#include "corpus/book/moves/move_scanner.h"

namespace checkrook {

// Sets the blocks of each such table one under another.
void PartBlocks(BookLines& lines, const MoveScanner& scanner);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_LAYOUT_BLOCKS_H_
