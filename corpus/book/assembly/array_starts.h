// Whether a run may start a game from the initial array: of which variety, and at what odds.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_ARRAY_STARTS_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_ARRAY_STARTS_H_

#include <optional>
#include <string_view>
#include <vector>

#include "corpus/book/assembly/forest.h"
#include "corpus/book/moves/outline.h"
#include "corpus/reading.h"

namespace checkrook {

// What stands before a run.
struct StartSetting {
  const MoveRun& run;
  std::string_view lead;  // The text since the last run or game heading.
  size_t diagrams_before = 0;
  bool after_diagram = false;  // One stands under the same heading, or just above it, or is named.
  bool after_picture = false;  // In the lead stands one that cannot be read.
  std::vector<int> named_diagrams;
  std::optional<Colour> mover;       // Of the run's first move.
  std::optional<Colour> told_mover;  // By the lead; set only where a diagram needs it.
};

std::vector<CandidatePlace> ArrayStarts(const Outline& outline, const StartSetting& setting,
                                        const ReadOptions& options);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_ARRAY_STARTS_H_
