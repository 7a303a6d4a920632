#include "corpus/book/diagrams.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "corpus/book/grid.h"
#include "re2/re2.h"
#include "rules/any_position.h"

namespace checkrook {
namespace {

constexpr size_t kCaptionReach = 7;  // Lines.
constexpr size_t kMostCaptionBytes = 100;
constexpr size_t kNowhere = SIZE_MAX;

struct FoundDiagram {
  Diagram diagram;
  size_t begin = 0;  // Indexes of lines.
  size_t end = 0;
  size_t label_above = kNowhere;
  size_t label_below = kNowhere;
};

int LabelOf(std::string_view line, bool whole_line) {
  static const RE2 label(
      R"((?i)^(?:\[Illustration:)?[\s\[(]*(?:(?:diag(?:ram)?|fig(?:ure)?|problem|position)\.?\s*(?:no\.?)?|no\.?)\s*(\d{1,4})(.*))");
  int number = 0;
  std::string rest;
  if (line.size() > kMostCaptionBytes || !RE2::PartialMatch(Squeezed(line), label, &number, &rest))
    return 0;
  // "Diagram 15 shows the critical position" is prose.
  const bool prose = rest.size() > 1 && rest[0] == ' ' && IsLower(rest[1]);
  return whole_line && prose ? 0 : number;
}

bool NamesSide(std::string_view line, std::string_view side) {
  line = Trim(line);
  if (line.ends_with('.')) line.remove_suffix(1);
  return EqualIgnoringCase(line, side);
}

// Walks away from a board over the names of the sides and other short lines, to its label.
size_t FindLabel(const BookLines& lines, size_t from, bool upwards) {
  size_t others = 0;
  for (size_t step = 0; step < kCaptionReach; ++step) {
    const size_t index = upwards ? from - step : from + step;
    if (index >= lines.size()) break;
    const std::string_view text = lines[index].text;
    if (IsBlank(text) || NamesSide(text, "white") || NamesSide(text, "black")) continue;
    if (LabelOf(text, true) != 0) return index;
    if (Trim(text).size() > kMostCaptionBytes / 2 || IsDigit(Trim(text)[0]) || ++others > 1) break;
  }
  return kNowhere;
}

// Blanks the "BLACK" or "WHITE" beside a board, and says whether it was `side`.
bool TakeSideName(BookLines& lines, size_t from, bool upwards, std::string_view side) {
  for (size_t step = 0; step < 3; ++step) {
    const size_t index = upwards ? from - step : from + step;
    if (index >= lines.size()) break;
    std::string& text = lines[index].text;
    if (IsBlank(text)) continue;
    const bool named = NamesSide(text, side);
    if (NamesSide(text, "white") || NamesSide(text, "black")) text.clear();
    return named;
  }
  return false;
}

// Empty if the board is a position.
std::string WhyNoPosition(const std::string& board) {
  if (std::ranges::count(board, 'K') != 1 || std::ranges::count(board, 'k') != 1) {
    return "it does not have one king of each colour";
  }
  return std::string(MessageOf(ParseFen(Chess(), board).status()));
}

class DiagramFinder {
 public:
  DiagramFinder(BookLines& lines, const ReadOptions& options, GameSink& sink)
      : lines_(lines), options_(options), sink_(sink) {}

  std::vector<Diagram> TakeAll() {
    for (size_t index = 0; index < lines_.size(); ++index) {
      if (IsBlank(lines_[index].text)) continue;
      if (const std::optional<Grid> grid = GridAt(lines_, index)) {
        TakeGrid(*grid, index);
      } else if (!TakeFen(index)) {
        NotePicture(index);
      }
    }
    return TakeCaptions();
  }

 private:
  void Add(Diagram diagram, size_t begin, size_t end) {
    // A grid may draw the FEN above it, or stand inside the mark for a picture.
    if (!found_.empty() && begin - found_.back().begin <= kCaptionReach &&
        begin != found_.back().begin) {
      FoundDiagram& last = found_.back();
      const bool repeats = !diagram.fen.empty() && last.diagram.fen.starts_with(diagram.fen + ' ');
      if (last.diagram.fen.empty() && !diagram.fen.empty()) {
        diagram.label = last.diagram.label;
        found_.pop_back();
      } else if (repeats) {
        last.diagram.last_line = diagram.last_line;
        return;
      }
    }
    found_.push_back({.diagram = std::move(diagram), .begin = begin, .end = end});
  }

  void TakeGrid(const Grid& grid, size_t begin) {
    const bool white_above = TakeSideName(lines_, begin - 1, true, "white");
    const bool turned = TakeSideName(lines_, grid.end, false, "black") && white_above &&
                        Trim(lines_[grid.top_rank].text).find_first_of("18") != 0;
    for (size_t index = begin; index < grid.end; ++index) lines_[index].text.clear();
    for (const std::string& board : grid.boards) {
      Diagram diagram{.fen = turned ? TurnedRound(board) : board,
                      .first_line = lines_[grid.top_rank].number,
                      .last_line = lines_[grid.end - 1].number};
      if (const std::string why = WhyNoPosition(diagram.fen); !why.empty()) {
        if (board.find_first_of("Kk") != std::string::npos) {
          sink_.OnFault(
              {diagram.first_line, 0, "diagram", Cat("the diagram is no position: ", why)});
        }
        diagram.fen.clear();
      }
      Add(std::move(diagram), begin, grid.end);
    }
  }

  bool TakeFen(size_t index) {
    static const RE2 fen(
        R"(((?:[1-9A-Za-z+]{1,12}/){7,9}[1-9A-Za-z+]{1,12}(?: [wb](?: (?:-|[A-HKQa-hkq]{1,4})(?: (?:-|[a-h][36])(?: \d+ \d+)?)?)?\b-?)?))");
    std::string& text = lines_[index].text;
    const Variety& variety = options_.variety != nullptr ? *options_.variety : Chess();
    bool any = false;
    re2::StringPiece rest(text);
    for (re2::StringPiece found; std::ranges::count(rest.substr(0, 4096), '/') >= 7 &&
                                 RE2::FindAndConsume(&rest, fen, &found);) {
      const int64_t line = lines_[index].number;
      Diagram diagram{.fen = std::string(found.data(), found.size()),
                      .first_line = line,
                      .last_line = line,
                      .variety = &variety};
      if (const auto position = ParseFen(variety, diagram.fen); !position.ok()) {
        if (diagram.fen.find_first_of("Kk") == std::string::npos) continue;
        sink_.OnFault({line, 0, "diagram", std::string(MessageOf(position.status()))});
        diagram.fen.clear();
      }
      const auto at = static_cast<size_t>(found.data() - text.data());
      if (!any) diagram.label = LabelOf(std::string_view(text).substr(0, at), false);
      text.replace(at, found.size(), found.size(), ' ');
      Add(std::move(diagram), index, index + 1);
      any = true;
    }
    if (any && found_.back().diagram.label != 0)
      found_.back().diagram.caption = Squeezed(std::exchange(text, ""));
    return any;
  }

  void NotePicture(size_t index) {
    static const RE2 picture(
        R"((?i)\s*[\[(<{]\s*(?:illustration|diagram|image|figure|picture)\b.*)");
    std::string& text = lines_[index].text;
    const bool opens_bracket =
        std::string_view("[(<{").find(Trim(text)[0]) != std::string_view::npos;
    if (!opens_bracket || !RE2::FullMatch(text, picture)) return;
    const int64_t line = lines_[index].number;
    if (text[IndentOf(text)] == '(' && !Trim(text).ends_with(')')) return;
    Add({.label = LabelOf(text, false),
         .to_move = SideToMoveIn(text),
         .first_line = line,
         .last_line = line},
        index, index + 1);
    if (text.size() <= kMostCaptionBytes) text.clear();
  }

  // A label between two boards belongs to the one that the book's habit gives it to.
  std::vector<Diagram> TakeCaptions() {
    int lead_of_above = 0;
    for (FoundDiagram& found : found_) {
      found.label_above = FindLabel(lines_, found.begin - 1, true);
      found.label_below = FindLabel(lines_, found.end, false);
      lead_of_above +=
          (found.label_above != kNowhere ? 1 : 0) - (found.label_below != kNowhere ? 1 : 0);
    }
    for (const bool habit : {true, false}) {
      for (FoundDiagram& found : found_) {
        TakeLabel(habit == (lead_of_above > 0) ? found.label_above : found.label_below,
                  found.diagram);
      }
    }
    std::vector<Diagram> diagrams;
    for (FoundDiagram& found : found_) {
      if (!found.diagram.to_move) found.diagram.to_move = SideBelow(found);
      if (lines_[found.begin].diagram == BookLine::kNoDiagram) {
        lines_[found.begin].diagram = static_cast<int>(diagrams.size());
      }
      diagrams.push_back(std::move(found.diagram));
    }
    return diagrams;
  }

  void TakeLabel(size_t index, Diagram& diagram) {
    if (index == kNowhere || diagram.label != 0 || lines_[index].text.empty()) return;
    diagram.label = LabelOf(lines_[index].text, true);
    diagram.caption = Squeezed(lines_[index].text);
    diagram.to_move = SideToMoveIn(diagram.caption);
    // A longer line may go on with moves.
    if (diagram.caption.size() <= kMostCaptionBytes / 5) lines_[index].text.clear();
  }

  std::optional<Colour> SideBelow(const FoundDiagram& found) const {
    for (size_t index = found.end; index < std::min(lines_.size(), found.end + kCaptionReach);
         ++index) {
      const std::string_view text = Trim(lines_[index].text);
      if (!text.empty())
        return text.size() <= kMostCaptionBytes / 2 ? SideToMoveIn(text) : std::nullopt;
    }
    return std::nullopt;
  }

  BookLines& lines_;
  const ReadOptions& options_;
  GameSink& sink_;
  std::vector<FoundDiagram> found_;
};

}  // namespace

std::vector<Diagram> TakeDiagrams(BookLines& lines, const ReadOptions& options, GameSink& sink) {
  return DiagramFinder(lines, options, sink).TakeAll();
}

std::optional<Colour> SideToMoveIn(std::string_view text) {
  static const RE2 wording(
      R"((?i)\b(white|black)(?:\s+player)?,?\s+(?:to\s+(?:move|play)|(?:moves?|plays?|moving|playing)\s+first|(?:has|having)\s+the\s+(?:first\s+)?move))");
  std::optional<Colour> side;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string name; RE2::FindAndConsume(&rest, wording, &name);) {
    side = ToLower(name[0]) == 'w' ? kWhite : kBlack;
  }
  return side;
}

}  // namespace checkrook
