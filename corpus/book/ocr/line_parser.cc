#include "corpus/book/ocr/line_parser.h"

#include <algorithm>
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
constexpr int kMostProperCost = 22;  // Of a sign as this book often prints it.

// Adds a move's first signs after `start`, and the rest of it as far as `end`. Returns the index of
// the first edge that is sure to have a glyph behind it.
size_t AddDescriptiveShape(SignGraph& graph, int start, int end, bool wordy) {
  const auto tailed = [&](int man) { return graph.ThenIf(wordy, man, kManTailSign); };
  const auto wing = [&](int from) {
    const int to = tailed(graph.Then(from, kAnyWingSign, kOptionCost));
    graph.Join(from, to, kNoSign);
    return to;
  };
  const auto man = [&](int from) {
    const int winged = wing(from);
    const int to = graph.Then(winged, kAnyManSign, kChoiceCost);
    graph.Join(tailed(graph.Then(winged, kAnyPieceSign, kOptionCost + kChoiceCost)), to,
               SignOfMan(kPawn));
    return to;
  };
  const auto file = [&](int from) {
    return tailed(graph.Then(wing(from), kAnyPieceSign, kChoiceCost));
  };
  const auto place = [&](int from, int to) {
    const int open = graph.Then(from, kOpenSign, kOptionCost);
    const int named = file(open);
    graph.Join(open, named, kNoSign);
    graph.Join(graph.Then(named, kAnyRankSign, kChoiceCost), to, kCloseSign);
    graph.Join(from, to, kNoSign);
    return to;
  };
  if (wordy) graph.Join(start, end, kSameSign, kOptionCost);
  const int mover = man(start);
  const int pawns_wing = wordy ? start : graph.Then(start, kAnyWingSign, kOptionCost);
  const size_t begun = graph.edges.size();
  if (!wordy) {
    const int pawn =
        graph.Then(graph.ThenPerhaps(pawns_wing, kAnyPieceSign, kChoiceCost), SignOfMan(kPawn));
    for (const Sign steps : {kOneSign, kTwoSign}) graph.Join(pawn, end, steps, kOptionCost);
  }
  const int placed = place(tailed(mover), graph.NewNode());
  int goes = graph.Then(placed, kToSign);
  if (wordy) goes = graph.ThenPerhaps(goes, kAdverseSign, 0);
  int gone = graph.ThenIf(wordy, graph.Then(file(goes), kAnyRankSign, kChoiceCost), kRankTailSign);
  if (wordy) {
    for (const Sign steps : {kOneSign, kTwoSign}) graph.Join(placed, gone, steps, kOptionCost);
    gone = graph.ThenPerhaps(gone, kSquareSign, 0);
    graph.Join(placed, end, kCastlesSign, kOptionCost);
  }
  graph.Join(gone, end, kNoSign);
  graph.Join(placed, end, kQueensSign, kOptionCost);
  place(tailed(man(graph.Then(placed, kTakesSign, kOptionCost))), end);
  return begun;
}

size_t AddRankFirstShape(SignGraph& graph, int start, int end) {
  const auto wing = [&graph](int from) {
    return graph.ThenPerhaps(from, kAnyWingSign, kOptionCost);
  };
  const auto man = [&](int from) {
    return wing(graph.ThenPerhaps(from, kAnyPieceSign, kOptionCost + kChoiceCost));
  };
  const int letter = graph.Then(start, kAnyManSign, kChoiceCost);
  const size_t begun = graph.edges.size();
  const int mover = man(letter);
  const int rank = graph.Then(graph.Then(mover, kToSign), kAnyRankSign, kChoiceCost);
  graph.Join(wing(graph.Then(rank, kAnyPieceSign, kChoiceCost)), end, kNoSign);
  const int takes = graph.Then(mover, kTakesSign, kOptionCost);
  graph.Join(man(graph.Then(takes, kAnyManSign, kChoiceCost)), end, kNoSign);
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
  const int whole = graph.Then(target, kAnyRankSign, kChoiceCost);
  graph.Join(whole, end, kNoSign);
  graph.Join(whole, end, kTakesSign, kOptionCost / 2);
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
  const size_t begun = script.rank_first    ? AddRankFirstShape(graph, start, end)
                       : script.descriptive ? AddDescriptiveShape(graph, start, end, script.wordy)
                                            : AddAlgebraicShape(graph, start, end);
  const int two = graph.Then(graph.Then(nought, kHyphenSign), kNoughtSign);
  graph.Join(two, end, kNoSign);
  graph.Join(graph.Then(two, kHyphenSign), end, kNoughtSign, kOptionCost);
  graph.Join(castles, end, kNoSign);
  const int wing = graph.ThenIf(
      script.wordy,
      graph.Then(graph.ThenPerhaps(graph.ThenPerhaps(castles, kSpeckSign, 0), kOpenSign, 0),
                 kAnyWingSign, kOptionCost),
      kManTailSign);
  if (script.wordy) graph.Join(wing, end, kSideSign);
  graph.Join(graph.ThenPerhaps(graph.Then(wing, SignOfMan(kRook)), kCloseSign, 0), end, kNoSign);
  const int promoted = graph.Then(end, kQueensSign, kOptionCost);
  const int becomes = graph.Then(graph.Then(end, kBecomesSign, kOptionCost), SignOfMan(kQueen));
  graph.Join(graph.ThenPerhaps(becomes, kCloseSign, 0), promoted, kNoSign);
  graph.Join(end, promoted, kNoSign);
  const int made = graph.ThenPerhaps(promoted, kPassingSign, kOptionCost);
  const int marks = graph.ThenPerhaps(made, kCheckSign, 5);
  if (script.wordy) graph.Join(graph.Then(made, kAndSign), marks, kCheckSign, 5);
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

// Whether a word has one that moves are made of, or is such a word with one letter misread.
bool IsLikeWordOfMove(std::string_view word) {
  constexpr std::string_view kStems[] = {"astl", "stles", "akes", "ueen",  "mate",  "heck",
                                         "pas",  "dis",   "dbl",  "Knig",  "Bish",  "Pawn",
                                         "Rook", "King",  "quar", "ochir", "ochad", "nroq"};
  constexpr int kOneMisreading = 80;
  uint32_t letters = 0;  // Most stems fail by one of these.
  for (const char c : word) letters |= 1U << (c & 31);
  const auto has = [word, letters](std::string_view stem) {
    return (letters >> (stem[0] & 31) & letters >> (stem[1] & 31) & letters >> (stem[2] & 31) &
            1) != 0 &&
           word.find(stem) != std::string::npos;
  };
  return std::ranges::any_of(kStems, has) || word == "her" || word == "tak" || word == "kes" ||
         (word.size() >= 4 && word.size() <= 8 &&
          (IsWithinEditCost("takes", word, kOneMisreading) ||
           IsWithinEditCost("Castles.", word, kOneMisreading)));
}

// The same, of the words that only a wordy script has.
bool IsLikeWordyWord(std::string_view word) {
  constexpr std::string_view kShortWords[] = {"one",  "two",  "adv", "side",
                                              "Same", "same", "its", "his"};
  constexpr std::string_view kLongWords[] = {"second",  "third",  "fourth", "fifth",   "sixth",
                                             "seventh", "eighth", "square", "squares", "advances",
                                             "check",   "checks", "giving"};
  constexpr int kMostMisreading = 110;
  while (!word.empty() && !IsLetter(word.front())) word.remove_prefix(1);
  while (!word.empty() && !IsLetter(word.back())) word.remove_suffix(1);
  return std::ranges::count(kShortWords, word) > 0 ||
         (word.size() == 3 && word.starts_with("ad")) ||
         (word.size() > 3 && word.size() < 9 &&
          std::ranges::any_of(kLongWords, [word](std::string_view known) {
            return (known[0] == word[0] || known.back() == word.back()) &&
                   IsWithinEditCost(known, word, kMostMisreading - (word.size() < 6 ? 30 : 0));
          }));
}

// "P", "Kt.", "K's".
bool NamesMan(std::string_view word) {
  return !word.empty() && word.size() <= 5 &&
         std::string_view("KQRBP").find(word[0]) != std::string_view::npos &&
         word.find_first_not_of("t.,'s", 1) == std::string_view::npos;
}

// "dxes", "Nxed": a capture whose rank has become a letter.
bool IsLikeAlgebraic(std::string_view word) {
  const size_t sign = word.find('x');
  return sign > 0 && sign < 4 && word.size() <= sign + 5 && word.size() > sign + 1 &&
         word[sign + 1] >= 'a' && word[sign + 1] <= 'h' &&
         word.find("xch") == std::string_view::npos;
}

// In "1 Pt.K 4 P to K 3", the 4 is too low for another block's number, and is White's rank.
void ReturnRanks(ParsedLine& parsed) {
  constexpr int kLeastRowsOfBlock = 4;
  constexpr size_t kCellsOfTwoBlocks = 4;
  for (size_t i = 1; i < parsed.cells.size() && parsed.cells.size() <= kCellsOfTwoBlocks; ++i) {
    Cell& white = parsed.cells[i - 1];
    Cell& black = parsed.cells[i];
    const int number = static_cast<int>(
        ParseInteger(std::string_view{white.number}.substr(0, white.number.find('.'))).value_or(0));
    if (number == 0 || black.number.size() != 1 || !IsDigit(black.number[0]) ||
        !white.marks.empty() || white.glyphs.empty() || parsed.extents[i].move.empty() ||
        parsed.extents[i - 1].move.empty() || IsDigit(white.glyphs.back()) ||
        black.number[0] - '0' == number || black.number[0] - '0' >= number + kLeastRowsOfBlock)
      continue;
    CellExtent& first = parsed.extents[i - 1];
    CellExtent& second = parsed.extents[i];
    first.move = {first.move.begin(), second.number.end()};
    first.whole = {first.whole.begin(), second.number.end()};
    second.whole = {second.move.begin(), second.whole.end()};
    second.number = {};
    white.printed = first.move;
    white.glyphs += std::exchange(black.number, "");
    white.in_prose = black.in_prose = false;
  }
}

}  // namespace

bool IsProseWord(std::string_view word, const Script& script) {
  if (word.size() > kMaxStretchBytes) return true;
  int run = 0;
  int foreign = 0;
  int other_letters = 0;
  bool prose = false;
  for (const char c : word) {
    if (IsDigit(c)) return false;
    run = IsLower(c) ? run + 1 : 0;
    foreign =
        run == 0
            ? 0
            : foreign + static_cast<int>(std::ranges::count(std::string_view("tosqchx"), c) == 0);
    const auto byte = static_cast<uint8_t>(c);
    other_letters += (byte >= 0xC4 && byte < 0xE2) || byte > 0xE2 ? 1 : 0;
    prose = prose || (run >= 3 && foreign >= 2) || other_letters >= 3;
  }
  return prose && !IsLikeWordOfMove(word) && (script.descriptive || !IsLikeAlgebraic(word)) &&
         !(script.wordy && IsLikeWordyWord(word));
}

LineParser::LineParser(const Confusions& confusions)
    : confusions_(confusions), graph_(LineGraph(confusions.script())) {}

ParsedLine LineParser::Parse(std::string_view line) const {
  ParsedLine parsed{.rest = line};
  for (const std::string_view field : FieldsOf(line)) ParseField(field, parsed);
  if (confusions_.script().descriptive) ReturnRanks(parsed);
  return parsed;
}

void LineParser::ParseField(std::string_view field, ParsedLine& parsed) const {
  std::string_view stretch;
  const std::vector<std::string_view> words = Words(field);
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    // What stands between two men is "takes", whatever has become of it.
    const bool links = i > 0 && i + 1 < words.size() && word.size() > 3 && word.size() < 7 &&
                       word.find_first_of("tk") != std::string_view::npos && word != "with" &&
                       NamesMan(words[i - 1]) && NamesMan(words[i + 1]);
    const bool and_checks = word == "and" && i + 1 < words.size() && words[i + 1].starts_with("ch");
    const bool prose = !links && !and_checks && IsProseWord(word, confusions_.script());
    // A number of two figures is no rank, so a cut before it spoils no move.
    const bool opens_move = word.size() > 1 && IsDigit(word[0]) && IsDigit(word[1]);
    if (prose || stretch.size() > (opens_move ? 1 : 3) * kMaxStretchBytes)
      ParseStretch(std::exchange(stretch, {}), parsed);
    if (prose) {
      ++parsed.words;
    } else {
      stretch = {stretch.empty() ? word.data() : stretch.data(), word.data() + word.size()};
    }
  }
  ParseStretch(stretch, parsed);
}

void LineParser::ParseStretch(std::string_view text, ParsedLine& parsed) const {
  if (std::ranges::none_of(text, [](char c) { return IsUpper(c) || IsDigit(c) || c == '-'; })) {
    parsed.junk += static_cast<int>(std::ranges::count_if(text, IsLetter));
    return;
  }
  const Glyphs glyphs = GlyphsOf(text);
  const Lattice lattice(graph_, glyphs.text, confusions_, &glyphs);
  Cell cell;
  CellExtent extent;
  // Whether the next cell follows the one before with no junk or punctuation between.
  bool adjoins = !parsed.cells.empty() && parsed.words == 0 && parsed.cells.back().marks.empty();
  for (const Alignment& step : lattice.BestPath()) {
    const std::string_view taken(glyphs.text.data() + step.begin, step.end - step.begin);
    const int role = step.edge->label;
    if (role == kMoveRole && step.cost > kMostProperCost) cell.damage += step.cost;
    if (role == kCellEndRole) {
      cell.faint = cell.damage > kFaintCost;
      cell.printed = extent.move;
      cell.opens_line = parsed.cells.empty() && parsed.words == 0 && parsed.junk <= 2;
      cell.in_prose = !adjoins || !cell.number.empty() || parsed.cells.back().number.empty();
      if (!cell.in_prose) parsed.cells.back().in_prose = false;
      adjoins = cell.marks.find_first_of(",;") == std::string::npos;
      parsed.cells.push_back(std::exchange(cell, {}));
      parsed.extents.push_back(std::exchange(extent, {}));
    }
    if (taken.empty()) continue;
    // A small letter that sticks to a move may be part of it: "R-K 8q".
    if (role == kJunkRole && IsLower(taken[0]) && !parsed.cells.empty() &&
        parsed.extents.back().whole.end() == text.data() + glyphs.begins[step.begin])
      parsed.cells.back().glyphs += taken;
    if (role == kJunkRole && IsAlphanumeric(taken[0])) {
      ++parsed.junk;
      adjoins = false;
    }
    const auto extend = [&](std::string_view& part) {
      part = {part.empty() ? text.data() + glyphs.begins[step.begin] : part.data(),
              text.data() + glyphs.ends[step.end - 1]};
    };
    if (role == kNumberRole || role == kMoveRole || role == kMarkRole) extend(extent.whole);
    if (role == kNumberRole) {
      cell.number += taken;
      extend(extent.number);
    }
    if (role == kMarkRole) cell.marks += taken;
    if (role == kMoveRole) {
      extend(extent.move);
      parsed.rest = {extent.move.end(), parsed.rest.end()};
    }
    if (role == kMoveRole || role == kMarkRole) cell.glyphs += taken;
  }
}

}  // namespace checkrook::ocr
