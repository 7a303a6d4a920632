// The openings that a book's players favour, as a guide to those of its games that read badly.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_REPERTOIRE_H_
#define CHECKROOK_CORPUS_BOOK_OCR_REPERTOIRE_H_

#include <vector>

#include "absl/container/flat_hash_map.h"
#include "rules/types.h"

namespace checkrook::ocr {

class Repertoire {
 public:
  using Choices = std::vector<Move>;  // Made in one position, as often as each was made.

  void Add(Key position, Move move);
  // Null unless several games reach the position.
  const Choices* Find(Key position) const;

  // The cost of choosing a move, which on the look of the board alone is `cost`.
  static int ChoiceCost(const Choices& choices, Move move, int cost);

 private:
  absl::flat_hash_map<Key, Choices> choices_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_REPERTOIRE_H_
