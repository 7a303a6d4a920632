// Finding the runs of consecutive moves in a book, and the sentences around them.
#ifndef CHECKROOK_CORPUS_BOOK_MOVES_RUNS_H_
#define CHECKROOK_CORPUS_BOOK_MOVES_RUNS_H_

#include <optional>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/book/layout/footnotes.h"
#include "corpus/book/moves/move_scanner.h"
#include "corpus/book/moves/rows.h"
#include "corpus/book/moves/wording.h"

namespace checkrook {

using PlyCounts = absl::InlinedVector<int, 2>;

// Half-moves that follow one another with nothing between but numbers, stops and brackets.
struct MoveRun {
  static constexpr size_t kNone = SIZE_MAX;

  std::vector<PrintedMove> moves;
  // How many half-moves its numbers put before its first: two values if they do not say whose move
  // it is, none if it has no numbers. Then the same for the move that would follow its last.
  PlyCounts plies_before;
  PlyCounts plies_after;
  bool undotted_is_white = false;  // The book's habit speaks for the first of two such values.
  bool heads_note = false;         // It opens a line, and is a sentence by itself.
  bool fills_paragraph = false;
  bool displayed = false;  // In rows or bold type, as a main line is.
  size_t indent = 0;       // Of a row's number; 0 if that is not known.
  Wording wording;

  size_t sentence = 0;
  size_t paragraph = 0;
  // The run before it in its paragraph and brackets; for the first in a bracket, the run outside,
  // of which `moves_before` precede the bracket.
  size_t previous = kNone;
  size_t moves_before = 0;
  bool opens_bracket = false;
  size_t bracket_end = kNone;   // The offset at which the bracket that it is in closes.
  size_t continuation = kNone;  // The displayed run whose numbers take up where this one's stop.
  size_t placed_after = kNone;  // A later run, of which this one is the continuation.

  size_t begin() const { return moves.front().begin; }
  size_t end() const { return moves.back().end; }
  bool numbered() const { return !plies_before.empty(); }
};

// Each costs memory until the whole book is read. A large book has some 20,000 and 5,000.
inline constexpr size_t kMaxBookMoves = 1'000'000;
inline constexpr size_t kMaxBookRuns = 250'000;

struct BookMoves {
  std::vector<MoveRun> runs;  // In order of their first moves.
  std::vector<Passage> sentences;
  std::optional<size_t> cut_off;  // Where a limit stopped the reading.
};

// Adds runs that were found in another way, and that have no links, in the order of the text.
void MergeRuns(std::vector<MoveRun> others, std::vector<MoveRun>& runs);

// `scanners` has one for each line. Nothing in the `unread` passages is a move.
BookMoves FindRuns(const BookText& text, std::vector<std::optional<Row>> rows,
                   const std::vector<const MoveScanner*>& scanners,
                   const std::vector<Passage>& unread, const std::vector<Footnote>& footnotes);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_MOVES_RUNS_H_
