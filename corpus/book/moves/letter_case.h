// Moves that are typed all in small letters, or all in capitals.
#ifndef CHECKROOK_CORPUS_BOOK_MOVES_LETTER_CASE_H_
#define CHECKROOK_CORPUS_BOOK_MOVES_LETTER_CASE_H_

#include <optional>
#include <string_view>
#include "corpus/book/moves/slips.h"
#include "notation/notation.h"

namespace checkrook {

// Whether many of a text's numbered moves are.
bool IsCaseless(std::string_view text);

struct CasedMove {
  size_t length = 0;  // 0 if no move begins the text.
  MoveSpec spec;
  std::optional<MoveSpec> rival;  // "bxc6" is a bishop's move as well as a pawn's.
};

// The longest reading of the text as it is and, if `caseless`, with its letters in their usual
// case.
CasedMove ReadInCase(const Notation& notation, const Variety& variety, const MoveText& text,
                     bool caseless);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_MOVES_LETTER_CASE_H_
