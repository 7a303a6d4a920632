// Deciding where each run of a book belongs.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_STRUCTURE_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_STRUCTURE_H_

#include <span>

#include "corpus/book/assembly/forest.h"
#include "corpus/book/moves/outline.h"
#include "corpus/corrections/corrections.h"
#include "corpus/reading.h"

namespace checkrook {

// Each run goes where its numbers, its wording and the rules agree best. One that fits nowhere is a
// fragment, or is left as prose if it is short. The forest points into the outline. At each of the
// `fresh_starts`, which are lines in order, the search has all its budget again.
Forest GrowForest(const Outline& outline, const Corrections& corrections, PlayMeans means,
                  const ReadOptions& options, GameSink& sink,
                  std::span<const int64_t> fresh_starts = {});

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_STRUCTURE_H_
