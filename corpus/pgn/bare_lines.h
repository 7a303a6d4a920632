// Lists with one game on each line, and no tags, move numbers or results to part them.
#ifndef CHECKROOK_CORPUS_PGN_BARE_LINES_H_
#define CHECKROOK_CORPUS_PGN_BARE_LINES_H_

#include <string_view>

#include "corpus/reading.h"

namespace checkrook {

// Whether the text's first line is a game, and the next that is not blank is another: each is legal
// from the initial array, and a blank line or an illegal move keeps them from being one.
bool OpensGamesByLine(std::string_view text, const ReadOptions& options);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_PGN_BARE_LINES_H_
