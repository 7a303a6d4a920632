#include "query/boards/text_board.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {
namespace {

// From the 256-colour palette. Black ink on light squares looks the same on any terminal.
constexpr int kLightSquare = 223;
constexpr int kDarkSquare = 180;
constexpr int kMarkedSquare = 149;
constexpr int kBlackInk = 16;
constexpr int kRedInk = 160;
constexpr int kLineInk = 137;

struct Strokes {
  std::string_view empty, point, across, down, rising, falling, river;
};
constexpr Strokes kAsciiStrokes = {".", "+", "-", "|", "/", "\\", "~"};
constexpr Strokes kUnicodeStrokes = {"·", "┼", "─", "│", "╱", "╲", "~"};

std::string Repeated(std::string_view text, int times) {
  std::string repeated;
  for (; times > 0; --times) repeated += text;
  return repeated;
}

// A square is a cell: a mark, a man padded to the widest man, and a mark.
class BoardTyper {
 public:
  BoardTyper(const BoardPicture& picture, const OutputStyle& style)
      : picture_(picture),
        variety_(picture.variety()),
        style_(style),
        strokes_(style.unicode ? kUnicodeStrokes : kAsciiStrokes),
        // On points, colour tells the sides apart.
        points_men_(style.unicode && MenArePointed(variety_) &&
                    !(variety_.on_points() && style.colour)) {
    for (Kind kind = 1; kind <= variety_.last_kind(); ++kind) {
      for (const Colour colour : {kWhite, kBlack})
        pitch_ = std::max(pitch_, ColumnsOf(Label(Man(colour, kind))) + 2);
    }
    // A palace's diagonal needs a column midway between two files.
    if (variety_.on_points()) pitch_ += pitch_ % 2;
  }

  std::string Type() const {
    std::string text = HandLine(kBlack);
    for (int rank = variety_.ranks() - 1; rank >= 0; --rank) {
      text += Cat(rank < 9 ? "   " : "  ", rank + 1, ' ');
      for (int file = 0; file < variety_.files(); ++file) text += Cell(file, rank);
      EndLine(text);
      if (variety_.on_points() && rank > 0) AppendLinesBelow(rank, text);
    }
    text += Margin();
    if (points_men_ && !variety_.on_points()) text += ' ';
    for (int file = 0; file < variety_.files(); ++file)
      text += Cat(' ', static_cast<char>('a' + file), Repeated(" ", pitch_ - 2));
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n' + HandLine(kWhite);
  }

 private:
  static std::string Margin() { return "     "; }

  // Black's men have a "v" where the glyphs do not tell the sides apart, as in shogi records.
  std::string Label(Man man) const {
    if (!style_.unicode) return variety_.FenLetter(man);
    const std::string_view direction = man.colour() == kBlack ? "v" : " ";
    return Cat(points_men_ ? direction : "", Printable(variety_.Glyph(man)));
  }

  std::string Inked(int paper, int ink) const {
    return style_.colour ? Cat("\x1b[48;5;", paper, ";38;5;", ink, 'm') : "";
  }

  void EndLine(std::string& text) const {
    if (!style_.colour) text.erase(text.find_last_not_of(' ') + 1);
    text += style_.colour ? "\x1b[0m\n" : "\n";
  }

  int PaperOf(int file, int rank) const {
    const Square square = variety_.SquareAt(file, rank);
    if (square == picture_.from || square == picture_.to) return kMarkedSquare;
    return IsChequered(variety_) && (file + rank) % 2 == 0 ? kDarkSquare : kLightSquare;
  }

  std::string_view EmptyLabel(int file, int rank) const {
    if (!variety_.on_points()) return points_men_ ? " ·" : strokes_.empty;
    if (!style_.unicode) return strokes_.point;
    constexpr std::array<std::array<std::string_view, 3>, 3> kCrossings = {
        {{"└", "┴", "┘"}, {"├", "┼", "┤"}, {"┌", "┬", "┐"}}};
    const size_t column = file == 0 ? 0 : file + 1 < variety_.files() ? 1 : 2;
    const int river = column == 1 ? variety_.river() : 0;
    const bool has_line_down = rank != 0 && rank != river;
    const bool has_line_up = rank + 1 != variety_.ranks() && rank + 1 != river;
    return kCrossings[!has_line_down ? 0 : has_line_up ? 1 : 2][column];
  }

  std::string Cell(int file, int rank) const {
    const Square square = variety_.SquareAt(file, rank);
    const Man man = picture_.position.ManAt(square);
    const std::string label = man ? Label(man) : std::string(EmptyLabel(file, rank));
    const bool lined = variety_.on_points();
    const std::string_view left = lined && file > 0 ? strokes_.across : " ";
    const std::string_view right = lined && file + 1 < variety_.files() ? strokes_.across : " ";
    const std::string_view marks = square == picture_.to     ? "[]"
                                   : square == picture_.from ? "()"
                                                             : "";
    const int paper = PaperOf(file, rank);
    const int ink = !man ? kLineInk : lined && man.colour() == kWhite ? kRedInk : kBlackInk;
    const std::string line_ink = Inked(paper, marks.empty() ? kLineInk : kBlackInk);
    return Cat(line_ink, marks.empty() ? left : marks.substr(0, 1), Inked(paper, ink), label,
               line_ink, marks.empty() ? right : marks.substr(1),
               Repeated(right, pitch_ - 2 - ColumnsOf(label)));
  }

  // What crosses the space between a file and the next, below a rank.
  std::string_view StrokeBetween(int file, int rank) const {
    for (const BoardArea& palace : variety_.palaces()) {
      if (file < palace.first_file || file >= palace.last_file || rank <= palace.first_rank ||
          rank > palace.last_rank) {
        continue;
      }
      const int across = file - palace.first_file;
      if (across == rank - 1 - palace.first_rank) return strokes_.rising;
      if (across == palace.last_rank - rank) return strokes_.falling;
    }
    return " ";
  }

  void AppendLinesBelow(int rank, std::string& text) const {
    const bool river = rank == variety_.river();
    const std::string gap = Repeated(" ", pitch_ / 2 - 1);
    text += Cat(Margin(), Inked(kLightSquare, kLineInk), ' ', strokes_.down);
    for (int file = 0; file + 1 < variety_.files(); ++file) {
      const bool flooded = river && file + 2 < variety_.files();
      text += Cat(gap, river ? strokes_.river : StrokeBetween(file, rank), gap,
                  flooded ? strokes_.river : strokes_.down);
    }
    text += Repeated(" ", pitch_ - 2);
    EndLine(text);
  }

  std::string HandLine(Colour colour) const {
    const std::string hand = HandText(picture_.position, colour, style_.unicode);
    if (hand.empty()) return "";
    return Cat(Margin(), colour == kWhite ? " White" : " Black", " holds ", Printable(hand), '\n');
  }

  const BoardPicture& picture_;
  const Variety& variety_;
  const OutputStyle& style_;
  const Strokes& strokes_;
  const bool points_men_;
  int pitch_ = 3;
};

}  // namespace

std::string TextBoard(const BoardPicture& picture, const OutputStyle& style) {
  return BoardTyper(picture, style).Type();
}

}  // namespace checkrook
