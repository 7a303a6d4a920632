#include "query/boards/diagram.h"

namespace checkrook {

BoardPicture BoardPicture::After(AnyPosition position, Move move) {
  BoardPicture diagram(std::move(position));
  if (move.type() == MoveType::kNull) return diagram;
  if (move.type() != MoveType::kDrop) diagram.from = move.from();
  diagram.to = move.to();
  if (move.type() == MoveType::kCastling) {
    const Variety& variety = diagram.variety();
    const int kings_file = move.to() > move.from() ? variety.files() - 2 : 2;
    diagram.to = variety.SquareAt(kings_file, variety.RankOf(move.from()));
  }
  return diagram;
}

BoardPicture BoardPicture::Before(AnyPosition position, Move move) {
  BoardPicture diagram = After(std::move(position), move);
  diagram.move_is_to_come = true;
  return diagram;
}

bool MenArePointed(const Variety& variety) {
  for (Kind kind = 1; kind <= variety.last_kind(); ++kind) {
    if (variety.man(kind).glyphs[kWhite] == variety.man(kind).glyphs[kBlack]) return true;
  }
  return false;
}

std::string HandText(const AnyPosition& position, Colour colour, bool glyphs) {
  const Variety& variety = position.variety();
  std::string text;
  for (Kind kind = 1; kind <= variety.last_kind(); ++kind) {
    const int count = position.InHand(colour, kind);
    if (count == 0) continue;
    const Man man(colour, kind);
    text += Cat(text.empty() ? "" : " ", glyphs ? variety.Glyph(man) : variety.FenLetter(man));
    if (count > 1) text += Cat(glyphs ? "×" : "x", count);
  }
  return text;
}

}  // namespace checkrook
