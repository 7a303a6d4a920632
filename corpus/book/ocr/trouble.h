// Which parts of a book need the wide search: those whose tables a plain reading left unplayed.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_TROUBLE_H_
#define CHECKROOK_CORPUS_BOOK_OCR_TROUBLE_H_

#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/book/moves/move_tokens.h"

namespace checkrook::ocr {

// What came of reading a book's lines in the order in which they stand.
class FirstReading {
 public:
  struct Line {
    int in_table = 0;  // Moves, if little else stands in the line.
    int worn = 0;
    int in_order = 0;  // Moves of runs that their numbers bear out.
    int in_note = 0;   // Moves of such runs that are punctuated, and not displayed.
    int broken = 0;    // Moves that a game has, and could not play.
    int played = 0;
    size_t game = 0;  // Whose main line is played here, from 1.
  };

  FirstReading(const BookText& text, std::span<const MoveToken> tokens);

  // By the line's number.
  const Line& At(int64_t number) const;
  Line& At(int64_t number) { return lines_[number]; }
  // Notes the positions of a main line, and the lines that print them.
  void AddGame(std::span<const int64_t> lines, std::vector<Key> positions);
  // Notes a position of any line of play.
  void AddPosition(Key key) { positions_.insert(key); }
  // Notes that a game begins at a line.
  void AddOpening(int64_t number) { openings_.insert(number); }

  // Whether the book has many moves in tables, and most of them were played.
  bool IsOrderly() const;

  // Whether another reading of some lines, with these positions, is better than the games that it
  // breaks into.
  bool IsImprovedBy(std::span<const Key> positions, std::span<const int64_t> lines,
                    bool worn) const;

  // In order: the tables of each game that is in trouble, and the lines near them. In a
  // book that is not `worn`, it takes more to be in trouble.
  std::vector<const BookLine*> TroubledLines(const BookLines& lines, bool worn) const;

 private:
  // Of all the games that are played in some lines.
  std::vector<Key> MainPositionsThrough(std::span<const int64_t> lines) const;

  absl::flat_hash_map<int64_t, Line> lines_;
  absl::flat_hash_set<Key> positions_;
  std::set<int64_t> openings_;
  std::vector<std::vector<Key>> games_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_TROUBLE_H_
