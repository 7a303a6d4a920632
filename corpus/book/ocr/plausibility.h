// How likely a good player is to make each legal move, judged at a glance.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_PLAUSIBILITY_H_
#define CHECKROOK_CORPUS_BOOK_OCR_PLAUSIBILITY_H_

#include <span>

#include "rules/chess_position.h"

namespace checkrook::ocr {

struct Prospect {
  Move move;
  int cost = 0;
};

bool GivesCheck(const ChessPosition& position, Move move);

// Sets the costs of all the legal moves of a position. A reading that has gone astray
// leaves men to be taken and does not take them, so this ends it long before an illegal move would.
void JudgeProspects(const ChessPosition& position, Square last_target,
                    std::span<Prospect> prospects);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_PLAUSIBILITY_H_
