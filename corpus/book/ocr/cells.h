// Cutting the lines of a book into cells, each of which looks like one move.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_CELLS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_CELLS_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/book/citation/results.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/book/ocr/confusions.h"
#include "corpus/reading.h"

namespace checkrook::ocr {

// Some of a book's lines, in order.
using ChosenLines = std::span<const BookLine* const>;

// What lies between a cell and the one before.
enum class Break : uint8_t { kSameLine, kNextLine, kBlankLine, kText };

struct Cell {
  const BookLine* line = nullptr;
  // In the line's text, with its number and marks. An end past the line's lies in the next one.
  size_t begin = 0;
  size_t end = 0;
  std::string printed;  // The move without its number and marks.
  std::string glyphs;   // The move with its marks.
  std::string marks;
  std::string number;  // Glyphs; empty if none stands before the move.
  // Numbers on lines of their own just before: a move's that has come adrift, or a page's.
  std::vector<std::string> loose_numbers;
  int damage = 0;  // Of the signs of its nearest spelling.
  Break before = Break::kText;
  // From the start of the book to here.
  int prose_lines = 0;
  int headlines = 0;  // Such as "Game No. 12".
  bool opens_line = false;
  bool under_headings = false;  // "White" or "Black" has come since the last prose.
  bool in_prose = false;
  bool faint = false;             // So damaged that it may well be no move.
  std::optional<Colour> column;   // Whose it is by the heading above, if it has no number.
  Ending ending = Ending::kNone;  // What the text says between this cell and the next.
  // If a correction gives its move: the index of that, and what it says.
  std::optional<size_t> bound_index;
  const MoveSpec* bound = nullptr;
};

// With their line ends, and one more.
size_t BytesOf(ChosenLines lines);

// In the order of the text. No board is consulted, so some cells are not moves at all.
std::vector<Cell> FindCells(ChosenLines lines, const Confusions& confusions,
                            const ReadOptions& options = {});

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_CELLS_H_
