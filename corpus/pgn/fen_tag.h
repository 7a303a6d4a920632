// The FEN tag as people write it.
#ifndef CHECKROOK_CORPUS_PGN_FEN_TAG_H_
#define CHECKROOK_CORPUS_PGN_FEN_TAG_H_

#include <string>
#include <string_view>

#include "rules/variety.h"

namespace checkrook {

// Undoes what addresses and word processors do to a FEN. A bare board takes its side to move from
// the number of the first of `moves`.
std::string TidiedFen(std::string_view fen, std::string_view moves);

// A bad FEN's fields before the one at fault; empty unless they give the board and the side to
// move.
std::string SoundFields(const Variety& variety, std::string_view fen);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_PGN_FEN_TAG_H_
