// Choosing which readings to carry on, by their cost so far and that of the moves ahead.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_BEAM_PRUNING_H_
#define CHECKROOK_CORPUS_BOOK_OCR_BEAM_PRUNING_H_

#include <span>
#include <vector>

#include "corpus/book/ocr/game_search.h"
#include "corpus/book/ocr/itinerary.h"
#include "notation/resolve/beam.h"

namespace checkrook::ocr {

struct Progress {
  ChessPosition position;
  Bookmark bookmark;
  Square last_target = kNoSquare;
};

using GameBeam = Beam<Progress, ReadPly>;

// At most `width` of the readings, which come cheapest first. The cheapest stays first, and the
// rest follow with the look-ahead added. That is rough, so up to a quarter are kept for their cost
// alone, if it is close.
std::vector<GameBeam::Reading> BestByLookAhead(std::span<const GameBeam::Reading> readings,
                                               size_t width, Itinerary& itinerary);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_BEAM_PRUNING_H_
