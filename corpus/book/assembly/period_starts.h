// Under which rules, and from which array, a line of a history may start a game.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_PERIOD_STARTS_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_PERIOD_STARTS_H_

#include <vector>
#include "corpus/book/assembly/forest.h"
#include "corpus/book/moves/outline.h"

namespace checkrook {

// The few that play the run best. `lead` is the text before it.
std::vector<CandidatePlace> PeriodStarts(const Outline& outline, const MoveRun& run,
                                         std::string_view lead, ocr::BookWear& wear);

// A ta'biya is one side's opening, played without regard to the other's. Where a line from move 1
// has no reply, no capture and no check, this makes each reply a pass.
void PassInOneSidedOpenings(Outline& outline);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_PERIOD_STARTS_H_
