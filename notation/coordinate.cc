#include "notation/coordinate.h"

#include "notation/signs.h"

namespace checkrook {

bool TakeCoordinates(Cursor& text, const Variety& variety, MoveSpec& spec) {
  if (TakeNullMove(text, spec)) return true;
  if (!text.TakeSquare(variety, spec.from_files, spec.from_rank) ||
      !text.TakeSquare(variety, spec.to_files, spec.to_rank)) {
    return false;
  }
  spec.promotion = kUnsignedPromotion;
  if (const char letter = ToUpper(text.Peek());
      IsUpper(letter) && variety.KindsCalled(letter, Lettering::kNative) != 0) {
    spec.promotion = letter;
    text.Skip();
  }
  TakeAlgebraicCheck(text, spec);
  return true;
}

}  // namespace checkrook
