// Finding the moves of a row that are too damaged to look like moves, by where they stand.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_SCRAPS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_SCRAPS_H_

#include <string_view>
#include <vector>

#include "corpus/book/ocr/line_parser.h"

namespace checkrook::ocr {

// Whether these glyphs could be a move number and nothing else.
bool IsBareNumber(std::string_view glyphs);

// The parts of a line between gaps too wide to lie inside a move. A number stays with what follows.
std::vector<std::string_view> FieldsOf(std::string_view line);

// Makes a faint cell of whatever is short and stands after a number, or in the place of a reply.
void AddScraps(std::string_view line, ParsedLine& parsed);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_SCRAPS_H_
