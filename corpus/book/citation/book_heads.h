// Who played each game of a book, and when, by what the book as a whole shows.
#ifndef CHECKROOK_CORPUS_BOOK_CITATION_BOOK_HEADS_H_
#define CHECKROOK_CORPUS_BOOK_CITATION_BOOK_HEADS_H_

#include <span>
#include <string_view>
#include <vector>

#include "base/shared_work.h"
#include "corpus/book/citation/game_heads.h"
#include "corpus/book/layout/book_text.h"
#include "notation/game.h"

namespace checkrook {

struct HeadedScore {
  ScoreExtent extent;
  bool is_main = false;   // It is displayed, or long: no line of a note.
  std::vector<Tag> tags;  // At first, those of the lines just above it.
  // Set if it has a heading: the line at which the next begins.
  int64_t next_heading = 0;
};

// Completes the tags, and in a `worn` book puts them right.
void CompleteByHeads(const BookText& text, std::string_view title, bool worn,
                     std::span<HeadedScore> scores, TaskPool* pool = nullptr);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_CITATION_BOOK_HEADS_H_
