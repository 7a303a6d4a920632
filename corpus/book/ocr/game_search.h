// The search for the cheapest reading of one game: its moves and its way through the cells at once.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_GAME_SEARCH_H_
#define CHECKROOK_CORPUS_BOOK_OCR_GAME_SEARCH_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "corpus/book/ocr/reading_order.h"
#include "corpus/book/ocr/repertoire.h"
#include "rules/chess_position.h"

namespace checkrook::ocr {

// A rival this far behind no longer counts.
inline constexpr int kClearLead = 50;

struct ReadPly {
  Move move;
  CellId cell = kNoCell;  // None for a move that the text has lost.
  // Against the text's being no game at all: negative for a move that reads well.
  int16_t cost = 0;
  int16_t departure = 0;  // How much farther from the print it is than the nearest move of all.
  bool in_place = false;  // Its cell is where the order of the text would have it.
  bool guessed = false;   // Lost or hopeless: only the other moves speak for it.
  // Over the best reading that has another position here, and then rejoins this one or does not.
  int16_t lead_for_a_time = kClearLead;
  int16_t lead_for_good = kClearLead;
};

struct GameReading {
  CellId first = kNoCell;
  std::vector<ReadPly> plies;
  bool stops_short = false;  // The text numbers more moves, close at hand.
  int trouble = 0;           // How much more, or better, more effort might read.
  size_t smooth_plies = 0;   // Before the first that jars.
  size_t work = 0;           // Positions looked at.

  int Cost() const;
  Bookmark BookmarkAfter(size_t count) const;
};

// A search is narrow while the text reads well. At trouble it may go back and try again more
// widely, and then more widely still. A probe reads only the first few moves.
enum class Effort : uint8_t { kProbe, kNarrow, kWide, kWidest };

// Reads from the initial array, at or near the cell `first`, and ends where the cost is least. It
// keeps the `given` half-moves of an earlier reading.
GameReading SearchGame(ReadingOrder& order, const Repertoire& repertoire, CellId first,
                       Effort effort, std::span<const ReadPly> given);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_GAME_SEARCH_H_
