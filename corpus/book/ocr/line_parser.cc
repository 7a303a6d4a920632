#include "corpus/book/ocr/line_parser.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/text.h"
#include "corpus/book/ocr/scraps.h"

namespace checkrook::ocr {
namespace {

// A longer stretch is cut between words, and a longer word is junk.
constexpr size_t kMaxStretchBytes = 400;

enum Role : uint8_t { kNumberRole, kMoveRole, kMarkRole, kCellEndRole, kJunkRole };

// What it costs to choose one man, file, rank or digit; and to have a part that most moves lack.
constexpr int kChoiceCost = 17;
constexpr int kOptionCost = 20;
constexpr int kOutOfTurnCost = 30;
constexpr int kFaintCost = 75;

// Adds a move's first signs after `start`, and the rest of it as far as `end`. Returns the index of
// the first edge that is sure to have a glyph behind it.
size_t AddDescriptiveShape(SignGraph& graph, int start, int end) {
  const auto man = [&graph](int from, int to) {
    const int wing = graph.ThenPerhaps(from, kAnyWingSign, kOptionCost);
    graph.Join(wing, to, kAnyManSign, kChoiceCost);
    return graph.Then(wing, kAnyPieceSign, kOptionCost + kChoiceCost);
  };
  const auto file = [&graph](int from) {
    return graph.Then(graph.ThenPerhaps(from, kAnyWingSign, kOptionCost), kAnyPieceSign,
                      kChoiceCost);
  };
  const auto place = [&](int from, int to) {
    const int open = graph.Then(from, kOpenSign, kOptionCost);
    const int named = file(open);
    graph.Join(open, named, kNoSign);
    graph.Join(graph.Then(named, kAnyRankSign, kChoiceCost), to, kCloseSign);
    graph.Join(from, to, kNoSign);
    return to;
  };
  const int mover = graph.NewNode();
  graph.Join(man(start, mover), mover, SignOfMan(kPawn));
  const size_t begun = graph.edges.size();
  const int placed = place(mover, graph.NewNode());
  graph.Join(file(graph.Then(placed, kToSign)), end, kAnyRankSign, kChoiceCost);
  graph.Join(placed, end, kQueensSign, kOptionCost);
  const int victim = graph.NewNode();
  graph.Join(man(graph.Then(placed, kTakesSign, kOptionCost), victim), victim, SignOfMan(kPawn));
  place(victim, end);
  return begun;
}

size_t AddAlgebraicShape(SignGraph& graph, int start, int end) {
  const int man = graph.Then(start, kAnyManSign, kChoiceCost);
  const int file = graph.Then(man, kAnyFileSign, kOptionCost / 2 + kChoiceCost);
  graph.Join(start, file, kAnyFileSign, kChoiceCost);
  const int square = graph.Then(file, kAnyRankSign, kOptionCost / 2 + kChoiceCost);
  const int origin = graph.Then(man, kNoSign);
  graph.Join(man, origin, kAnyRankSign, kOptionCost + kChoiceCost);
  graph.Join(file, origin, kNoSign, kOptionCost / 2);
  const int joined = graph.Then(origin, kToSign);
  graph.Join(origin, joined, kTakesSign);
  // With nothing between them, two squares are two moves.
  graph.Join(square, joined, kHyphenSign);
  graph.Join(square, joined, kTakesSign);
  graph.Join(start, joined, kNoSign);
  const int target = graph.Then(joined, kAnyFileSign, kChoiceCost);
  const size_t begun = graph.edges.size();
  graph.Join(target, end, kAnyRankSign, kChoiceCost);
  return begun;
}

// Adds the digits of a move number, and its dots.
int AddNumber(SignGraph& graph, int start) {
  const int digit = graph.Then(start, kAnyLeadingDigitSign, kChoiceCost, kNumberRole);
  graph.Join(graph.Then(start, SignOfDigit(1), 2 * kOptionCost + kChoiceCost, kNumberRole), digit,
             kAnyDigitSign, kChoiceCost, kNumberRole);
  const int number = graph.Then(digit, kAnyDigitSign, kChoiceCost / 2, kNumberRole);
  graph.Join(digit, number, kNoSign);
  graph.Join(number, number, kDotSign);
  return number;
}

// Adds a move and its marks. A line's graph is a loop, which has to be cut where each turn takes up
// a glyph, so the edges after a move's first glyph go to the front.
void AddMove(SignGraph& graph, const Script& script, int start, int after) {
  const size_t move = graph.edges.size();
  const int castles = graph.Then(start, kCastlesSign, kOptionCost);
  const int nought = graph.Then(start, kNoughtSign, 2 * kOptionCost);
  const int end = graph.NewNode();
  const size_t begun =
      (script.descriptive ? AddDescriptiveShape : AddAlgebraicShape)(graph, start, end);
  const int two = graph.Then(graph.Then(nought, kHyphenSign), kNoughtSign);
  graph.Join(two, end, kNoSign);
  graph.Join(graph.Then(two, kHyphenSign), end, kNoughtSign, kOptionCost);
  graph.Join(castles, end, kNoSign);
  const int wing =
      graph.Then(graph.ThenPerhaps(graph.ThenPerhaps(castles, kSpeckSign, 0), kOpenSign, 0),
                 kAnyWingSign, kOptionCost);
  graph.Join(graph.ThenPerhaps(graph.Then(wing, SignOfMan(kRook)), kCloseSign, 0), end, kNoSign);
  const int promoted = graph.Then(end, kQueensSign, kOptionCost);
  const int becomes = graph.Then(graph.Then(end, kBecomesSign, kOptionCost), SignOfMan(kQueen));
  graph.Join(graph.ThenPerhaps(becomes, kCloseSign, 0), promoted, kNoSign);
  graph.Join(end, promoted, kNoSign);
  const int marks =
      graph.ThenPerhaps(graph.ThenPerhaps(promoted, kPassingSign, kOptionCost), kCheckSign, 5);
  for (size_t i = move; i < graph.edges.size(); ++i) graph.edges[i].label = kMoveRole;
  graph.Join(marks, marks, kSpeckSign, 0, kMarkRole);
  graph.Join(marks, marks, kNoteMarkSign, 0, kMarkRole);
  graph.Join(marks, after, kNoSign, 0, kCellEndRole);
  std::ranges::rotate(graph.edges, graph.edges.begin() + static_cast<ptrdiff_t>(begun));
}

// Any number of cells, among junk. Those with numbers and those without tend to take turns.
SignGraph LineGraph(const Script& script) {
  SignGraph graph;
  const int after_numbered = graph.NewNode();
  const int after_bare = graph.NewNode();
  graph.last = graph.NewNode();
  const int before_number = graph.NewNode();
  const int before_bare = graph.NewNode();
  for (const int from : {0, after_numbered, after_bare}) {
    graph.Join(from, from, kJunkSign, 0, kJunkRole);
    graph.Join(from, graph.last, kNoSign);
    graph.Join(from, before_number, kGapSign, from == after_numbered ? kOutOfTurnCost / 2 : 0);
    graph.Join(from, before_bare, kGapSign, from == after_bare ? kOutOfTurnCost : 0);
  }
  AddMove(graph, script, AddNumber(graph, before_number), after_numbered);
  AddMove(graph, script, before_bare, after_bare);
  return graph;
}

// Parts of the words that moves are made of.
constexpr std::string_view kStems[] = {"astl", "stles", "akes", "ueen", "mate",
                                       "heck", "pas",   "dis",  "dbl",  "Knig",
                                       "Bish", "Pawn",  "Rook", "King", "quar"};

bool IsProseWord(std::string_view word) {
  int run = 0;
  int foreign = 0;
  bool prose = false;
  for (const char c : word) {
    if (IsDigit(c)) return false;
    run = IsLower(c) ? run + 1 : 0;
    foreign = run == 0 ? 0 : foreign + static_cast<int>(std::strchr("tosqchx", c) == nullptr);
    prose = prose || (run >= 3 && foreign >= 2);
  }
  return prose && std::ranges::none_of(kStems, [word](std::string_view stem) {
           return word.find(stem) != std::string_view::npos;
         });
}

// "dxes", "Nxed": a capture whose rank has become a letter.
bool IsLikeAlgebraic(std::string_view word) {
  const size_t sign = word.find('x');
  return sign > 0 && sign < 4 && word.size() <= sign + 5 && word.size() > sign + 1 &&
         word[sign + 1] >= 'a' && word[sign + 1] <= 'h' &&
         word.find("xch") == std::string_view::npos;
}

}  // namespace

LineParser::LineParser(Confusions& confusions)
    : confusions_(confusions), graph_(LineGraph(confusions.script())) {}

ParsedLine LineParser::Parse(std::string_view line) {
  ParsedLine parsed{.rest = line};
  for (const std::string_view field : FieldsOf(line)) ParseField(field, parsed);
  return parsed;
}

void LineParser::ParseField(std::string_view field, ParsedLine& parsed) {
  std::string_view stretch;
  for (const std::string_view word : Words(field)) {
    const bool prose =
        word.size() > kMaxStretchBytes ||
        (IsProseWord(word) && (confusions_.script().descriptive || !IsLikeAlgebraic(word)));
    if (prose || stretch.size() > kMaxStretchBytes)
      ParseStretch(std::exchange(stretch, {}), parsed);
    if (prose) {
      ++parsed.words;
    } else {
      stretch = {stretch.empty() ? word.data() : stretch.data(), word.data() + word.size()};
    }
  }
  ParseStretch(stretch, parsed);
}

void LineParser::ParseStretch(std::string_view text, ParsedLine& parsed) {
  if (std::ranges::none_of(text, [](char c) { return IsUpper(c) || IsDigit(c) || c == '-'; })) {
    parsed.junk += static_cast<int>(std::ranges::count_if(text, IsLetter));
    return;
  }
  const Glyphs glyphs = GlyphsOf(text);
  const Lattice lattice(graph_, glyphs.text, confusions_, &glyphs);
  for (size_t i = 0; i < glyphs.text.size(); ++i) {
    parsed.saving += (*confusions_.CostsOf(glyphs.text.substr(i, 1)))[kJunkSign];
  }
  parsed.saving -= lattice.cost();
  Cell cell;
  size_t first = 0;
  int damage = 0;
  std::string_view extent;
  // Whether the next cell follows the one before with no junk or punctuation between.
  bool adjoins = !parsed.cells.empty() && parsed.words == 0 && parsed.cells.back().marks.empty();
  for (const Alignment& step : lattice.BestPath()) {
    const std::string_view taken(glyphs.text.data() + step.begin, step.end - step.begin);
    const int role = step.edge->label;
    if (role == kMoveRole) damage += step.cost;
    if (role == kCellEndRole) {
      cell.faint = damage > kFaintCost;
      damage = 0;
      cell.opens_line = parsed.cells.empty() && parsed.words == 0 && parsed.junk <= 2;
      cell.in_prose = !adjoins || !cell.number.empty() || parsed.cells.back().number.empty();
      if (!cell.in_prose) parsed.cells.back().in_prose = false;
      adjoins = cell.marks.find_first_of(",;") == std::string::npos;
      parsed.cells.push_back(std::exchange(cell, {}));
      parsed.extents.push_back(std::exchange(extent, {}));
    }
    if (taken.empty()) continue;
    if (role == kJunkRole && IsAlphanumeric(taken[0])) {
      ++parsed.junk;
      adjoins = false;
    }
    if (role == kNumberRole || role == kMoveRole || role == kMarkRole) {
      extent = {extent.empty() ? text.data() + glyphs.begins[step.begin] : extent.data(),
                text.data() + glyphs.ends[step.end - 1]};
    }
    if (role == kNumberRole) cell.number += taken;
    if (role == kMarkRole) cell.marks += taken;
    if (role == kMoveRole) {
      if (cell.glyphs.empty()) first = glyphs.begins[step.begin];
      cell.printed = text.substr(first, glyphs.ends[step.end - 1] - first);
      parsed.rest = {text.data() + glyphs.ends[step.end - 1], parsed.rest.end()};
    }
    if (role == kMoveRole || role == kMarkRole) cell.glyphs += taken;
  }
}

}  // namespace checkrook::ocr
