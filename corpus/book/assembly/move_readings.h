// The legal moves that one printed move may be, each at its cost in tenths of a nat.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_MOVE_READINGS_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_MOVE_READINGS_H_

#include <optional>
#include <tuple>
#include <vector>

#include "corpus/book/moves/move_scanner.h"
#include "corpus/book/ocr/legal_spellings.h"
#include "corpus/book/ocr/wear.h"
#include "rules/any_position.h"

namespace checkrook {

// How far from the print a reading may be.
enum class Licence : uint8_t {
  kAsPrinted,   // A worn move may still be any that it is near.
  kMisread,     // One character may have been taken for its like.
  kMisprinted,  // One part may be wrong.
  kAnyMove,
};

struct MoveReading {
  PlayedMove played;
  int cost = 0;
};

// One object serves many positions in turn, and keeps its memory. The moves must outlive it.
class MoveReader {
 public:
  explicit MoveReader(ocr::BookWear& wear) : wear_(wear) {}

  // Those that cost no more than `room`, until the next call. With `weigh_choice`, or if the
  // print leaves a choice, the cost includes that of a player's choosing the move.
  const std::vector<MoveReading>& Read(const AnyPosition& position, Square last_target,
                                       const PrintedMove& printed, Licence licence, int room,
                                       bool weigh_choice);
  // Whether a worn move has its men, files and ranks as a printer sets them. The rest is mere wear.
  bool IsSpeltProperly(const AnyPosition& position, const PrintedMove& printed, Move move);

 private:
  void AddExact(const AnyPosition& position, Square last_target, const WrittenMove& written);
  // In one variety. They are kept, since many positions in turn are given the same move.
  const std::vector<MoveGuess>& GuessesOf(const PrintedMove& printed, const Variety& variety,
                                          bool doubts_print);
  void AddGuesses(const AnyPosition& position, Square last_target, const PrintedMove& printed,
                  Licence licence, int room);
  void AddAlike(const PrintedMove& printed, Licence licence, int room);
  void AddMend(Move move, int strain);
  ocr::LegalSpellings& Legal();

  ocr::BookWear& wear_;
  std::optional<ocr::LegalSpellings> legal_;
  std::vector<MoveReading> readings_;
  std::tuple<const PrintedMove*, const Variety*, bool> guessed_;  // What the next are of.
  std::vector<MoveGuess> guesses_;
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_MOVE_READINGS_H_
