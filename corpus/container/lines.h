// Lines as an editor counts them. A line ends at LF, CR LF or a lone CR, and also at CR CR LF,
// which converting a file's line ends twice leaves behind.
#ifndef CHECKROOK_CORPUS_CONTAINER_LINES_H_
#define CHECKROOK_CORPUS_CONTAINER_LINES_H_

#include <cstdint>
#include <string_view>

namespace checkrook {

// Removes the first line and its end, and returns it without the end.
std::string_view TakeLine(std::string_view& text);

int64_t CountLineEnds(std::string_view text);

// The length of the longest start of the text that holds only printable ASCII, tabs, LF and CR LF.
size_t PlainLength(std::string_view text);

// How many characters a UTF-8 text has.
size_t CountCharacters(std::string_view text);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_CONTAINER_LINES_H_
