#include "corpus/book/ocr/trust.h"

namespace checkrook {

Trust TrustIn(const GameReading& reading) {
  Trust trust;
  for (const ReadPly& ply : reading.plies) {
    if (ply.lead_for_good < 10) break;
    ++trust.played;
  }
  while (trust.certain < trust.played && reading.plies[trust.certain].cost < 20) ++trust.certain;
  return trust;
}

}  // namespace checkrook
