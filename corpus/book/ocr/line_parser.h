// Finding where moves and their numbers begin and end in one line.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LINE_PARSER_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LINE_PARSER_H_

#include <string_view>
#include <vector>

#include "corpus/book/ocr/cells.h"
#include "corpus/book/ocr/lattice.h"

namespace checkrook::ocr {

struct ParsedLine {
  // With only what the line itself shows: all are `in_prose` but a numbered move and its reply.
  std::vector<Cell> cells;
  std::vector<std::string_view> extents;  // Of each in the line, with its number and marks.
  std::string_view rest;                  // The text after the last of them.
  int saving = 0;  // How much less its cells cost than the same glyphs as junk.
  int words = 0;   // Of prose.
  int junk = 0;    // Other letters and digits that belong to no move.
};

class LineParser {
 public:
  explicit LineParser(Confusions& confusions);

  ParsedLine Parse(std::string_view line);

 private:
  void ParseField(std::string_view field, ParsedLine& parsed);
  void ParseStretch(std::string_view text, ParsedLine& parsed);

  Confusions& confusions_;
  SignGraph graph_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LINE_PARSER_H_
