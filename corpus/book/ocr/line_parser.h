// Finding where moves and their numbers begin and end in one line.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LINE_PARSER_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LINE_PARSER_H_

#include <string_view>
#include <vector>

#include "corpus/book/ocr/cells.h"
#include "corpus/book/ocr/lattice.h"

namespace checkrook::ocr {

// Where a cell stands in the text that was parsed.
struct CellExtent {
  std::string_view whole;  // With its number and marks.
  std::string_view number;
  std::string_view move;
};

struct ParsedLine {
  // With only what the line itself shows: all are `in_prose` but a numbered move and its reply.
  std::vector<Cell> cells;
  std::vector<CellExtent> extents;  // One for each.
  std::string_view rest;            // The text after the last of them.
  int words = 0;                    // Of prose.
  int junk = 0;                     // Other letters and digits that belong to no move.
};

// Whether a word is plainly no part of a move, even of a misread one.
bool IsProseWord(std::string_view word, const Script& script);

class LineParser {
 public:
  explicit LineParser(const Confusions& confusions);

  ParsedLine Parse(std::string_view line) const;

 private:
  void ParseField(std::string_view field, ParsedLine& parsed) const;
  void ParseStretch(std::string_view text, ParsedLine& parsed) const;

  const Confusions& confusions_;
  SignGraph graph_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LINE_PARSER_H_
