#include "corpus/book/ocr/cells.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "base/shared_work.h"
#include "base/status.h"
#include "base/text.h"
#include "corpus/book/ocr/glyphs.h"
#include "corpus/book/ocr/line_parser.h"
#include "corpus/book/ocr/scraps.h"
#include "corpus/language/language.h"

namespace checkrook::ocr {
namespace {

constexpr size_t kMaxCellsInRow = 5;  // Two blocks side by side, and one cell misread as two.
constexpr size_t kMaxEndingBytes = 48;
constexpr size_t kMaxRunoverBytes = 12;
constexpr size_t kMaxScrapGlyphs = 9;
constexpr int kMaxLinesToEnding = 3;
constexpr size_t kMaxLooseNumbers = 64;

bool HasMisreadLeader(std::string_view text) {
  constexpr size_t kLeastLeaderBytes = 7;
  return std::ranges::any_of(Words(text), [](std::string_view word) {
    return word.size() >= kLeastLeaderBytes &&
           word.find_first_not_of("aceinorstuvw.") == std::string_view::npos &&
           std::ranges::count(word, 's') + std::ranges::count(word, 'e') >= 4;
  });
}

bool IsProse(const ParsedLine& parsed, std::string_view text, Ending ending) {
  const size_t cells = parsed.cells.size();
  const int words = parsed.words - (ending == Ending::kNone ? 0 : 2);
  if (cells == 0) return words > 1;
  // "7. Q. B. interposes", or a row of dots that has been read as letters.
  if (cells == 1 && parsed.words == 1 && parsed.junk <= 3 &&
      ((parsed.cells[0].opens_line && std::ranges::any_of(parsed.cells[0].number, IsDigit) &&
        !text.ends_with(',')) ||
       HasMisreadLeader(text)))
    return false;
  return words > 0 || cells > kMaxCellsInRow || parsed.junk > 3 + 2 * static_cast<int>(cells) ||
         (cells > 1 && text.find(';') < text.size() - 3 &&
          (FieldsOf(text).size() < cells / 2 + 1 ||
           (cells > 2 && text.find(',') != std::string_view::npos &&
            text.find(')') != std::string_view::npos)));
}

// A short word is like too many scraps, so only a long one may be misread.
bool IsLikeAny(std::string_view word, std::span<const std::string_view> known, int tolerance) {
  return std::ranges::any_of(known, [&](std::string_view name) {
    return name.size() > 3
               ? IsWithinEditCost(name, word, name.size() > 4 ? tolerance : std::min(tolerance, 80))
               : name == word;
  });
}

std::optional<Colour> SideNamedBy(std::string_view text) {
  constexpr int kTolerance = 125;
  if (text.size() > kMaxRunoverBytes || text.size() < 2) return std::nullopt;
  const std::string word = Lowered(text.substr(0, text.find_first_of(".,")));
  static const auto whites = WordsOf(&Language::white);
  static const auto blacks = WordsOf(&Language::black);
  if (IsLikeAny(word, whites, kTolerance)) return kWhite;
  if (IsLikeAny(word, blacks, kTolerance)) return kBlack;
  return std::nullopt;
}

// "White.  Black.", or either alone.
bool NamesSides(std::string_view text) {
  const std::vector<std::string_view> words = Words(text.substr(0, kMaxEndingBytes));
  return SideNamedBy(words[0]) && (words.size() == 1 || SideNamedBy(words[1]));
}

// "Game No. 12", or "A. Smith v. B. Jones".
bool IsHeadline(std::string_view text) {
  constexpr size_t kMaxHeadlineBytes = 60;
  constexpr int kTolerance = 80;
  while (!text.empty() && !IsAlphanumeric(text[0])) text.remove_prefix(1);
  text = text.substr(0, text.find("      "));
  if (text.empty() || text.size() > kMaxHeadlineBytes || !IsUpper(text[0])) return false;
  const std::vector<std::string_view> words = Words(text);
  if (words.size() < 2) return false;
  for (size_t i = 1; i + 1 < words.size() && words.size() <= 9; ++i) {
    const std::string word = Lowered(words[i]);
    if ((word == "v." || word == "vs." || word == "vs") && IsUpper(words[i + 1][0]) &&
        std::ranges::none_of(text, IsDigit)) {
      return true;
    }
  }
  static const auto games = WordsOf(&Language::game);
  const std::string first = Folded(words[0]);
  const std::string_view number =
      words[words.size() > 2 && !IsDigit(words[1][0]) && words[1].size() <= 3 ? 2 : 1];
  return IsDigit(number[0]) && first.size() >= 4 && first.back() != 's' && first.back() != '.' &&
         IsLikeAny(first, games, kTolerance);
}

// Whether a line stops after a man and the sign of his going or taking.
bool EndsInMidMove(std::string_view text) {
  if (IsDigit(text.back()) || IsUpper(text.back()) || text.back() == '.') return false;
  std::string glyphs =
      GlyphsOf(text.substr(text.size() - std::min(text.size(), kMaxRunoverBytes))).text;
  const size_t sign = glyphs.ends_with("to") ? 2
                      : glyphs.ends_with('-') || glyphs.ends_with('x') || glyphs.ends_with('~') ||
                              glyphs.ends_with('^')
                          ? 1
                          : 0;
  if (sign == 0 || glyphs.size() <= sign) return false;
  glyphs.resize(glyphs.size() - sign);
  const bool after_square =
      glyphs.ends_with('0') || (glyphs.size() > 1 && IsLower(glyphs[glyphs.size() - 2]) &&
                                !glyphs.substr(0, glyphs.size() - 1).ends_with("Kt") &&
                                (IsDigit(glyphs.back()) || glyphs.back() == 'l'));
  return IsUpper(glyphs.back()) || glyphs.back() == ')' || glyphs.ends_with("Kt") || after_square;
}

// The start of a line, if it could finish such a move.
std::string_view RunoverOf(std::string_view text) {
  constexpr size_t kMaxSquareBytes = 5;
  if (!text.empty() && text.size() <= kMaxSquareBytes &&
      ((text[0] >= 'a' && text[0] <= 'h') || text == "0") &&
      text.find('-') == std::string_view::npos)
    return text;
  size_t end = 0;
  while (end < text.size() &&
         std::string_view("KQRBNPt ").find(text[end]) != std::string_view::npos)
    ++end;
  const std::string_view rest = text.substr(end);
  if (end == 0 || end > kMaxRunoverBytes) return {};
  if (!rest.empty() && !IsDigit(rest[0]) && !rest.starts_with("sq") && rest[0] != ',' &&
      rest[0] != ';')
    return {};
  return text.substr(0, text.find(' ', end));
}

// For each cell of a line, whether it is of a table that has been run into a paragraph, as a
// newspaper's often is: a long sequence with no words or semicolons between.
std::vector<bool> RunInCells(const ParsedLine& parsed) {
  constexpr size_t kLeastRunInCells = 12;
  constexpr size_t kMostBytesBetween = 14;
  std::vector<bool> run_in(parsed.cells.size());
  for (size_t first = 0, end = 0; first < run_in.size(); first = end) {
    size_t stops = 0;
    for (end = first + 1; end < run_in.size(); ++end) {
      const std::string_view between(parsed.extents[end - 1].whole.end(),
                                     parsed.extents[end].whole.begin());
      if (between.size() > kMostBytesBetween) break;
      stops += Cat(parsed.cells[end - 1].marks, between).find_first_of(",;") != std::string::npos
                   ? 1
                   : 0;
    }
    for (size_t i = first; end - first >= kLeastRunInCells && stops * 4 < end - first && i < end;
         ++i)
      run_in[i] = true;
  }
  return run_in;
}

struct BoundPrint {
  Passage marked;
  size_t index = 0;
  std::string printed;
};

// Puts a plain move for each that a correction gives, since its print may be like none.
std::vector<BoundPrint> StandInForBoundMoves(std::string& text, const Script& script) {
  const std::string_view plain = script.descriptive ? "PxP" : "e4";
  std::vector<BoundPrint> prints;
  for (size_t at = 0; (at = text.find(kWornMark, at)) != std::string::npos; ++at) {
    std::string_view rest = std::string_view{text}.substr(at + 1);
    const std::optional<size_t> index = TakeBoundIndex(rest);
    if (!index) continue;
    const std::string_view printed = rest.substr(0, rest.find(kWornEndMark));
    const size_t end = std::min(text.size(), text.size() - rest.size() + printed.size() + 1);
    prints.push_back({{at, end}, *index, std::string(printed)});
    std::string stand_in(plain);
    stand_in.resize(std::max(end - at, plain.size()), kWornEndMark);
    text.replace(at, end - at, stand_in);
  }
  return prints;
}

// What one line shows by itself.
struct ScannedLine {
  std::unique_ptr<std::string> changed;  // Its text, if that is not the line's own.
  std::string_view text;
  size_t offset = 0;    // Of that, in the line.
  size_t run_over = 0;  // How many bytes the next line with text loses to it or to one before.
  std::vector<BoundPrint> bound;
  bool headline = false;
  bool names_sides = false;
  Ending ending = Ending::kNone;  // That its words state.
  bool had_cells = false;         // Before its scraps were added.
  ParsedLine parsed;
};

// A move may run over to the next line with text. `run_over` is how many bytes this line has lost
// so.
ScannedLine TextOfLine(ChosenLines lines, size_t index, const Script& script, size_t run_over) {
  ScannedLine line{.run_over = run_over};
  std::string_view whole = lines[index]->text;
  if (whole.find(kWornMark) != std::string_view::npos) {
    line.changed = std::make_unique<std::string>(whole);
    line.bound = StandInForBoundMoves(*line.changed, script);
    whole = *line.changed;
  }
  line.text = Trim(whole);
  if (!line.text.empty()) line.text = Trim(line.text.substr(std::exchange(line.run_over, 0)));
  if (line.text.empty()) return line;
  line.offset = static_cast<size_t>(line.text.data() - whole.data());
  const size_t next = index + (index + 1 < lines.size() && IsBlank(lines[index + 1]->text) ? 2 : 1);
  if (next >= lines.size() || !EndsInMidMove(line.text)) return line;
  const std::string_view rest = RunoverOf(Trim(lines[next]->text));
  line.changed = std::make_unique<std::string>(Cat(line.text, " ", rest));
  line.text = Trim(*line.changed);
  line.run_over = rest.size();
  return line;
}

void Scan(const LineParser& parser, ScannedLine& line) {
  if (line.text.empty()) return;
  line.headline = IsHeadline(line.text);
  if (line.headline) return;
  ParsedLine& parsed = line.parsed = parser.Parse(line.text);
  line.had_cells = !parsed.cells.empty();
  if (line.had_cells && parsed.cells.back().printed.ends_with("mate")) {
    line.ending = Ending::kUnstated;
  } else if (!parsed.rest.empty() && parsed.rest.size() <= kMaxEndingBytes) {
    line.ending = EndingIn(parsed.rest);
  }
  AddScraps(line.text, parsed);
  line.names_sides = NamesSides(line.text);
}

class CellFinder {
 public:
  void Add(const BookLine& line, ScannedLine scanned) {
    AddText(line, scanned);
    for (const BoundPrint& print : scanned.bound) Bind(line, print);
  }

  std::vector<Cell> Finish() { return std::move(cells_); }

 private:
  void AddText(const BookLine& line, ScannedLine& scanned) {
    const std::string_view text = scanned.text;
    if (text.empty()) {
      gap_ = std::max(gap_, Break::kBlankLine);
      after_prose_ = false;
      return;
    }
    if (scanned.headline) {
      // A headline is centred, so OCR may give it out between the columns of its own game.
      const bool in_table =
          !cells_.empty() && !cells_.back().in_prose &&
          (cells_.back().ending == Ending::kNone || cells_.back().column == kWhite) &&
          cells_.back().prose_lines == prose_lines_;
      if (!in_table) ++headlines_;
      return AddOtherLine(text, true);
    }
    ParsedLine& parsed = scanned.parsed;
    const Ending ending =
        scanned.had_cells || lines_since_cell_ < kMaxLinesToEnding ? scanned.ending : Ending::kNone;
    // A move alone on the last line of a paragraph is still part of it.
    const bool prose = IsProse(parsed, text, ending) ||
                       (after_prose_ && (text.ends_with(',') || text.ends_with(';')));
    after_prose_ = prose;
    if (prose) ++prose_lines_;
    under_headings_ = scanned.names_sides || (under_headings_ && !prose);
    ++lines_since_cell_;
    if (parsed.cells.empty() && !prose && IsScrap(text)) {
      parsed.cells.push_back(
          {.printed = std::string(text), .glyphs = GlyphsOf(text).text, .faint = true});
      parsed.extents.push_back({.whole = text});
    }
    if (parsed.cells.empty()) AddOtherLine(text, prose);
    const std::vector<bool> run_in = RunInCells(parsed);
    for (size_t i = 0; i < parsed.cells.size(); ++i) {
      Cell& cell = parsed.cells[i];
      if (run_in[i] && !cell.number.empty() && i > 0)
        gap_ = run_in[i - 1] ? Break::kNextLine : Break::kText;
      cell.begin =
          scanned.offset + static_cast<size_t>(parsed.extents[i].whole.data() - text.data());
      cell.end = cell.begin + parsed.extents[i].whole.size();
      const bool figureless = std::ranges::none_of(
          cell.number.empty() && i > 0 ? cells_.back().number : cell.number, IsDigit);
      cell.in_prose = prose && !run_in[i] &&
                      (cell.in_prose || (figureless && parsed.words > 2) ||
                       parsed.cells.size() > kMaxCellsInRow);
      AddCell(std::move(cell), line);
    }
    if (!parsed.cells.empty()) gap_ = Break::kNextLine;
    if (!cells_.empty() && cells_.back().ending == Ending::kNone) cells_.back().ending = ending;
  }

  void Bind(const BookLine& line, const BoundPrint& print) {
    for (auto cell = cells_.rbegin(); cell != cells_.rend() && cell->line == &line; ++cell) {
      if (cell->begin > print.marked.begin || cell->end <= print.marked.begin) continue;
      cell->end = std::max(cell->end, print.marked.end);
      cell->printed = print.printed;
      if (!print.printed.empty()) cell->glyphs = GlyphsOf(print.printed).text;
      cell->bound_index = print.index;
    }
  }

  void AddOtherLine(std::string_view text, bool prose) {
    gap_ = Break::kText;
    if (prose) headings_ = {};
    NoteHeadings(text);
    if (prose) loose_numbers_.clear();
    std::string glyphs = GlyphsOf(text).text;
    if (!IsBareNumber(glyphs)) return;
    if (!IsAlphanumeric(glyphs.back())) glyphs.pop_back();
    if (loose_numbers_.size() < kMaxLooseNumbers) loose_numbers_.push_back(std::move(glyphs));
  }

  void NoteHeadings(std::string_view text) {
    if (const std::optional<Colour> side = SideNamedBy(text)) headings_[*side] = true;
  }

  // What is left of a move too damaged to look like one, in the middle of a table.
  bool IsScrap(std::string_view text) const {
    const std::string glyphs = GlyphsOf(text).text;
    if (gap_ == Break::kText || cells_.back().in_prose || glyphs.size() < 2 ||
        glyphs.size() > kMaxScrapGlyphs || std::ranges::all_of(glyphs, IsDigit) ||
        IsBareNumber(glyphs) || (cells_.back().faint && cells_.back().number.empty())) {
      return false;
    }
    int letters = 0;
    return std::ranges::none_of(
        glyphs, [&letters](char c) { return (letters = IsLetter(c) ? letters + 1 : 0) > 3; });
  }

  void AddCell(Cell cell, const BookLine& line) {
    cell.line = &line;
    cell.before = std::exchange(gap_, Break::kSameLine);
    cell.prose_lines = prose_lines_;
    cell.headlines = headlines_;
    cell.under_headings = under_headings_;
    cell.loose_numbers = std::exchange(loose_numbers_, {});
    if (!cell.number.empty()) cell.loose_numbers.clear();
    if (cell.before == Break::kText && headings_[kWhite] != headings_[kBlack]) {
      cell.column = headings_[kWhite] ? kWhite : kBlack;
    } else if (cell.before != Break::kText && cell.before != Break::kSameLine) {
      cell.column = cells_.back().column;
    }
    if (!cell.number.empty() || cell.in_prose) cell.column.reset();
    headings_ = {};
    cells_.push_back(std::move(cell));
    lines_since_cell_ = 0;
  }

  std::vector<Cell> cells_;
  std::vector<std::string> loose_numbers_;
  Break gap_ = Break::kText;
  std::array<bool, 2> headings_{};  // By colour: since the last cell.
  int prose_lines_ = 0;
  int headlines_ = 0;
  bool under_headings_ = false;
  int lines_since_cell_ = 0;
  bool after_prose_ = false;
};

}  // namespace

size_t BytesOf(ChosenLines lines) {
  size_t bytes = 1;
  for (const BookLine* line : lines) bytes += line->text.size() + 1;
  return bytes;
}

std::vector<Cell> FindCells(ChosenLines lines, const Confusions& confusions,
                            const ReadOptions& options) {
  std::vector<size_t> run_overs(lines.size() + 1);
  for (size_t i = 0; i < lines.size(); ++i)
    run_overs[i + 1] = TextOfLine(lines, i, confusions.script(), run_overs[i]).run_over;
  const LineParser parser(confusions);
  CellFinder finder;
  ShareMaking(
      options.pool, lines.size(),
      [&](size_t i) {
        ScannedLine line = TextOfLine(lines, i, confusions.script(), run_overs[i]);
        if (!options.IsInterrupted()) Scan(parser, line);
        return line;
      },
      [&](size_t i, ScannedLine line) {
        if (!options.IsInterrupted()) finder.Add(*lines[i], std::move(line));
      });
  return finder.Finish();
}

}  // namespace checkrook::ocr
