// What each line of a book is, as far as a reader of headings cares.
#ifndef CHECKROOK_CORPUS_BOOK_CITATION_LINE_SORTS_H_
#define CHECKROOK_CORPUS_BOOK_CITATION_LINE_SORTS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "base/shared_work.h"
#include "corpus/book/citation/dates.h"
#include "corpus/book/citation/printed_names.h"
#include "corpus/book/layout/book_text.h"

namespace checkrook {

struct SortedLine {
  enum Sort : uint8_t {
    kOther,
    kMoves,
    kProse,
    kSides,  // "White.  Black."
    kNames,
    kLabel,  // "Game 4, played on the 1st of May."
    kOpening,
    kOccasion,  // A day or a round by itself.
    kContest,   // The name of a tournament.
    kNotesBy,
  };

  Sort sort = kOther;
  size_t index = 0;  // In the text's lines.
  int64_t number = 0;
  std::vector<Colour> sides;
  NamesInLine names;
  std::string words;  // An opening, a contest, or the word of a label.
  int label = 0;
  int round = 0;
  PrintedDate date;      // Its year may be 0.
  bool stopped = false;  // It ends as a heading does, and a running head does not.
};

// With the running heads, but without blank lines and specks. The names point into the text.
std::vector<SortedLine> SortLines(const BookText& text, const Language* language, TaskPool* pool);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_CITATION_LINE_SORTS_H_
