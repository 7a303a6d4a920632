#include "notation/coordinate.h"

#include "notation/signs.h"

namespace checkrook {
namespace {

bool IsNativeLetter(char letter, const Variety& variety) {
  return IsUpper(letter) && variety.KindsCalled(letter, Lettering::kNative) != 0;
}

// Where men have promoted forms, "+" after a move is promotion and not check.
bool PromotesByPlus(const Variety& variety) {
  for (Kind kind = 1; kind <= variety.last_kind(); ++kind) {
    if (variety.man(kind).fen_letter[0] == '+') return true;
  }
  return false;
}

}  // namespace

bool TakeCoordinates(Cursor& text, const Variety& variety, MoveSpec& spec) {
  if (TakeNullMove(text, spec)) return true;
  if (text.Peek(1) == '@' && variety.has_hands() && IsNativeLetter(text.Peek(), variety)) {
    spec.form = Form::kDrop;
    spec.man = text.Peek();
    text.Skip(2);
  } else if (!text.TakeSquare(variety, spec.from_files, spec.from_rank)) {
    return false;
  }
  if (!text.TakeSquare(variety, spec.to_files, spec.to_rank)) return false;
  spec.promotion = kUnsignedPromotion;
  if (const char letter = ToUpper(text.Peek()); IsNativeLetter(letter, variety)) {
    spec.promotion = letter;
    text.Skip();
  } else if (letter == '+' && spec.form != Form::kDrop && PromotesByPlus(variety)) {
    spec.promotion = kSomePromotion;
    text.Skip();
  }
  TakeAlgebraicCheck(text, spec);
  return true;
}

}  // namespace checkrook
