// Reading one move of a book, with its number and its marks, in whichever notation fits.
#ifndef CHECKROOK_CORPUS_BOOK_MOVES_MOVE_SCANNER_H_
#define CHECKROOK_CORPUS_BOOK_MOVES_MOVE_SCANNER_H_

#include <optional>
#include <string_view>
#include <vector>

#include "base/rare.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/reading.h"
#include "notation/cursor.h"
#include "notation/movetext/score.h"

namespace checkrook {

// Which of a numbered pair of moves: White's is the first, unless Black began.
enum class Turn : uint8_t { kUnknown, kFirst, kSecond };

struct BoundMove;

// One thing that a damaged move may say, and what that costs in tenths of a nat.
struct MoveGuess {
  MoveSpec spec;
  int cost = 0;
};

// What few moves have.
struct MoveAsides {
  std::optional<MoveSpec> rival_spec;  // What else it may say, where letter case does not tell.
  std::vector<MoveGuess> guesses;      // In Murray's notation: all that it may say, on any board.
  std::vector<Nag> nags;
  std::string footnote;  // The "A" of "[A]".
  // If a correction gives it: its index, and then that move, which its spec says and no search
  // mends.
  std::optional<size_t> bound_index;
  const BoundMove* bound = nullptr;
};

// All are kept until the book has been read, so the size counts.
struct PrintedMove {
  WrittenMove written;
  Rare<MoveAsides> asides;
  std::string_view remark;              // What else stands in its cell: "and wins".
  const PlayedMove* settled = nullptr;  // As its line's, and so is the next.
  int table = 0;
  int number = 0;  // 0 if it has none.
  Turn turn = Turn::kUnknown;
  bool same_as_last = false;  // "The same."
  bool worn = false;          // No grammar reads it; its spec is only the nearest.
  bool in_row = false;
  bool bold = false;
  size_t begin = 0;  // In the BookText, with its number and marks.
  size_t end = 0;
};

// Whether the text begins with a European letter of two bytes.
bool OpensWideLetter(std::string_view text);

// Passes a word, or else one byte.
void SkipWord(Cursor& text);

// "12.", "12", "(12)", "12)", and the "l2." of a careless proofreader; then any spaces. 0 if there
// is none.
int TakeMoveNumber(Cursor& text);

// The dots or dashes that stand for a move left out; then any spaces.
bool TakeGap(Cursor& text);

// Judgements and a footnote's mark.
void TakeMarks(Cursor& text, PrintedMove& move);

class MoveScanner {
 public:
  // Finds out which notations the book uses.
  MoveScanner(const BookText& text, const ReadOptions& options);

  // The same, also reading the squares and men of a variety that the text has named.
  MoveScanner Naming(const Variety* variety) const;

  // Takes the longest reading, then judgements and footnote marks. On failure the cursor stays.
  // Once the reading is interrupted it always fails, so that every stage soon ends.
  bool Take(Cursor& text, PrintedMove& move) const;
  bool Opens(Cursor text) const;
  bool IsInterrupted() const { return options_->IsInterrupted(); }
  TaskPool* pool() const { return options_->pool; }

  // The one in which most of the book's moves are printed.
  const Notation& notation() const { return *notations_[0]; }

 private:
  bool caseless_;
  std::vector<const Notation*> notations_;  // The most used first.
  const ReadOptions* options_;
  const Variety* variety_;
  const Variety* named_ = nullptr;
  bool in_plain_english_;  // So that OpensNoEnglishMove holds.
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_MOVES_MOVE_SCANNER_H_
