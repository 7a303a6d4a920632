#include "corpus/book/diagrams/diagrams.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "corpus/book/diagrams/captions.h"
#include "corpus/book/diagrams/fens.h"
#include "corpus/book/diagrams/font_boards.h"
#include "corpus/book/diagrams/grid.h"
#include "corpus/book/diagrams/pictured.h"
#include "corpus/book/layout/looks.h"
#include "corpus/document/board_field.h"
#include "corpus/fonts/chess_fonts.h"
#include "corpus/language/sides.h"
#include "corpus/pictures/illustration.h"
#include "re2/re2.h"
#include "rules/any_position.h"

namespace checkrook {
namespace {

constexpr int64_t kMaxPicturedBoards = 20'000;

// Blanks the "BLACK" or "WHITE" beside a board, and says which it was.
std::optional<Colour> TakeNamedSide(BookLines& lines, size_t from, bool upwards) {
  for (size_t step = 0; step < 3; ++step) {
    const size_t index = upwards ? from - step : from + step;
    if (index >= lines.size()) break;
    std::string& text = lines[index].text;
    if (IsBlank(text)) continue;
    const std::optional<Colour> named = SideOfBoardLine(text);
    if (named) text.clear();
    return named;
  }
  return std::nullopt;
}

const Language* LanguageOfLines(const BookLines& lines) {
  constexpr size_t kSampleLines = 1000;
  std::string sample;
  for (size_t index = 0; index < lines.size(); index += 1 + lines.size() / kSampleLines)
    sample += lines[index].text + '\n';
  return LanguageOf(sample);
}

// Programs write "w" and move 1 where they do not know.
std::optional<Colour> SideStatedBy(std::string_view fen) {
  const std::vector<std::string_view> fields = Words(fen);
  if (fields.size() > 1 && fields[1] == "b") return kBlack;
  return fields.size() == 6 && fields[5] != "1" ? std::optional(kWhite) : std::nullopt;
}

class DiagramFinder {
 public:
  DiagramFinder(BookLines& lines, const ReadOptions& options, GameSink& sink)
      : lines_(lines), options_(options), sink_(sink) {}

  std::vector<Diagram> TakeAll() {
    const std::vector<FontBoard> in_fonts = TakeFontBoards(lines_);
    auto in_font = in_fonts.begin();
    for (size_t index = 0; index < lines_.size(); ++index) {
      for (; in_font != in_fonts.end() && in_font->begin == index; ++in_font)
        AddFontBoard(*in_font);
      RestoreFigurines(lines_[index].text);
      if (IsBlank(lines_[index].text) && lines_[index].asides->pictures.empty()) continue;
      if (const std::optional<Grid> grid = GridAt(lines_, index)) {
        TakeGrid(*grid, index);
      } else if (!TakeFensOf(index)) {
        NotePicture(index);
      }
      AddSeenBoards(index);
    }
    ReadPicturedDiagrams(found_);
    TakeCaptions(lines_, found_);
    std::vector<Diagram> diagrams;
    for (FoundDiagram& found : found_) {
      if (lines_[found.begin].diagram == BookLine::kNoDiagram)
        lines_[found.begin].diagram = static_cast<int>(diagrams.size());
      if (!found.diagram.to_move) found.diagram.to_move = SideStatedBy(found.diagram.fen);
      diagrams.push_back(std::move(found.diagram));
    }
    return diagrams;
  }

 private:
  void Add(Diagram diagram, size_t begin, size_t end) {
    // A grid may draw the FEN above it, or stand inside the mark for a picture.
    if (!found_.empty() && begin - found_.back().begin <= kCaptionReach &&
        begin != found_.back().begin) {
      FoundDiagram& last = found_.back();
      const bool repeats = !diagram.fen.empty() && last.diagram.fen.starts_with(diagram.fen + ' ');
      if (last.diagram.fen.empty() && last.diagram.seen == nullptr && !diagram.fen.empty()) {
        diagram.label = last.diagram.label;
        found_.pop_back();
      } else if (repeats) {
        last.diagram.last_line = diagram.last_line;
        return;
      }
    }
    found_.push_back({.diagram = std::move(diagram), .begin = begin, .end = end});
  }

  void AddFontBoard(const FontBoard& board) {
    TakeNamedSide(lines_, board.begin - 1, true);
    TakeNamedSide(lines_, board.end, false);
    Diagram diagram{.fen = BoardOf(board.squares),
                    .first_line = lines_[board.begin].number,
                    .last_line = lines_[board.end - 1].number,
                    .grade = board.grade};
    // A board without kings shows how the men move, or is one of draughts.
    const auto kings =
        std::ranges::count_if(board.squares, [](char c) { return c == 'K' || c == 'k'; });
    const absl::Status status = ParseFen(Chess(), diagram.fen).status();
    if (kings > 0 && !status.ok()) {
      sink_.OnFault({diagram.first_line, 0, FaultKind::kDiagram,
                     Cat("the diagram is no position: ", MessageOf(status))});
    }
    if (kings == 0 || !status.ok()) diagram.fen.clear();
    Add(std::move(diagram), board.begin, board.end);
  }

  // The first board in a line's pictures goes to the diagram that its mark or its FEN has given.
  void AddSeenBoards(size_t index) {
    const Illustrations pictures = lines_[index].asides->pictures;
    if (!pictures.empty()) lines_[index].asides.Edit().pictures.clear();
    if (pictures.empty() || !IsOrthodox(options_.variety_or_chess())) return;
    const std::optional<Colour> above = TakeNamedSide(lines_, index - 1, true);
    const std::optional<Colour> below = TakeNamedSide(lines_, index + 1, false);
    const int white_below = !above || !below || above == below ? 0 : below == kWhite ? 1 : -1;
    const int64_t line = lines_[index].number;
    size_t next = found_.size();
    while (next > 0 && found_[next - 1].begin == index) --next;
    for (const std::shared_ptr<const Illustration>& picture : pictures) {
      for (const vision::BoardSighting& board : picture->boards) {
        if (++boards_seen_ == kMaxPicturedBoards + 1) {
          sink_.OnFault({line, 0, FaultKind::kLimit,
                         Cat("the pictures from here on are not read: one book may have ",
                             Grouped(kMaxPicturedBoards), " boards in pictures; split the file")});
        }
        if (boards_seen_ > kMaxPicturedBoards) return;
        if (next == found_.size())
          found_.push_back({{.first_line = line, .last_line = line}, index, index + 1});
        found_[next++].diagram.seen = std::make_shared<BoardInPicture>(BoardInPicture{
            .picture = picture, .board = {.sighting = &board, .white_below = white_below}});
      }
    }
  }

  void TakeGrid(const Grid& grid, size_t begin) {
    const bool white_above = TakeNamedSide(lines_, begin - 1, true) == kWhite;
    const bool black_below = TakeNamedSide(lines_, grid.end, false) == kBlack;
    const bool turned =
        grid.top_label == '1' || (grid.top_label != '8' && white_above && black_below);
    for (size_t index = begin; index < grid.end; ++index) lines_[index].text.clear();
    for (const std::vector<GridCell>& cells : grid.boards) {
      const GridBoard read =
          ReadGridCells(turned ? std::vector(cells.rbegin(), cells.rend()) : cells, language_);
      const int64_t line = lines_[grid.top_rank].number;
      if (!read.trouble.empty()) {
        sink_.OnFault(
            {line, 0, FaultKind::kDiagram, Cat("the diagram is no position: ", read.trouble)});
      }
      Add({.fen = read.board,
           .to_move = SideToMoveIn(grid.margin),
           .first_line = line,
           .last_line = lines_[grid.end - 1].number},
          begin, grid.end);
    }
  }

  bool TakeFensOf(size_t index) {
    const Variety& variety = options_.variety_or_chess();
    std::vector<PrintedFen> fens = TakeFens(lines_, index, variety);
    if (fens.empty()) return false;
    // A picture and the link around it may both have the FEN.
    fens.erase(std::ranges::unique(fens, {}, &PrintedFen::fen).begin(), fens.end());
    std::string& text = lines_[index].text;
    const int64_t line = lines_[index].number;
    int label = DiagramLabelOf(text.substr(0, fens[0].begin));
    for (PrintedFen& printed : fens) {
      if (const auto position = ParseFen(variety, printed.fen); !position.ok()) {
        sink_.OnFault(BadFenFault(line, FaultKind::kDiagram, position.status()));
        printed.fen.clear();
      }
      Add({.fen = std::move(printed.fen),
           .label = std::exchange(label, 0),
           .first_line = line,
           .last_line = line,
           .variety = &variety},
          index, index + 1);
    }
    found_.back().diagram.to_move = SideToMoveIn(text.substr(0, 2 * kMostCaptionBytes));
    RE2::GlobalReplace(&text, PictureMark(), " ");
    // A longer caption may go on with moves.
    if (found_.back().diagram.label != 0 && !SeemsToHoldMove(text))
      found_.back().diagram.caption = Squeezed(std::exchange(text, ""));
    return true;
  }

  // As a format, or Markdown or HTML that is read as plain text, gives one inside a line.
  static const RE2& PictureMark() {
    static const RE2 mark(
        Cat(R"((\[)", AnyOf(&Language::picture),
            R"((?::[^\]]*)?\]|!\[[^\]]{3,}\]\([^)]*\)|!\[\]\([^)]*\)|<(?i:img)\b[^>]*>))"));
    return mark;
  }

  void NotePicture(size_t index) {
    static const RE2 whole_line(Cat(R"(\s*[\[(<{]\s*(?:)", AnyOf(&Language::picture), '|',
                                    AnyOf(&Language::diagram), ")(?:", kWordEnd, ".*)"));
    std::string& text = lines_[index].text;
    const bool opens_figure = lines_[index].kind == BlockKind::kFigure &&
                              (index == 0 || lines_[index - 1].kind != BlockKind::kFigure);
    if (!opens_figure && text.find_first_of("[(<{") == std::string::npos) return;
    std::string mark;
    if (!RE2::PartialMatch(text, PictureMark(), &mark)) {
      const bool refers = text[IndentOf(text)] == '(' && !Trim(text).ends_with(')');
      if (!refers && RE2::FullMatch(text, whole_line)) mark = text;
    }
    if (mark.empty() && !opens_figure) return;
    const int64_t line = lines_[index].number;
    Add({.label = DiagramLabelOf(mark),
         .to_move = SideToMoveIn(mark),
         .first_line = line,
         .last_line = line},
        index, index + 1);
    if (mark.size() <= kMostCaptionBytes || mark[0] == '!' || mark[0] == '<')
      text.replace(text.find(mark), mark.size(), mark.size(), ' ');
  }

  BookLines& lines_;
  const Language* language_ = LanguageOfLines(lines_);
  const ReadOptions& options_;
  GameSink& sink_;
  std::vector<FoundDiagram> found_;
  int64_t boards_seen_ = 0;
};

}  // namespace

std::vector<Diagram> TakeDiagrams(BookLines& lines, const ReadOptions& options, GameSink& sink) {
  return DiagramFinder(lines, options, sink).TakeAll();
}

}  // namespace checkrook
