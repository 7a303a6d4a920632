#include "corpus/book/murray/murray_outline.h"

#include <re2/re2.h>
#include <algorithm>
#include <iterator>
#include "base/text.h"
#include "corpus/book/moves/prose_moves.h"
#include "corpus/book/murray/game_tables.h"
#include "corpus/book/murray/lines_of_play.h"
#include "corpus/book/murray/lists_of_men.h"
#include "corpus/language/language.h"

namespace checkrook {
namespace {

constexpr size_t kMostWordingBytes = 200;
constexpr size_t kMostConditionBytes = 160;

size_t CountMatches(const std::string& line, const RE2& pattern) {
  size_t count = 0;
  for (re2::StringPiece rest(line); RE2::FindAndConsume(&rest, pattern);) ++count;
  return count;
}

// In order, and apart.
std::vector<Passage> Merged(std::vector<Passage> passages) {
  std::ranges::sort(passages, {}, &Passage::begin);
  std::vector<Passage> merged;
  for (const Passage& passage : passages) {
    if (merged.empty() || passage.begin > merged.back().end) merged.push_back(passage);
    merged.back().end = std::max(merged.back().end, passage.end);
  }
  return merged;
}

// Where another kind of list reads the same men, it knows better what a bare square means.
void AddListsOfMen(Outline& outline, std::vector<Passage>& passages) {
  const BookText& text = *outline.text;
  std::vector<Diagram> others = std::exchange(outline.diagrams, {});
  for (ListOfMen& list : FindListsOfMen(text.all())) {
    const auto [begin, end] = list.passage;
    const auto other = std::ranges::lower_bound(others, begin, {}, &Diagram::offset);
    if (other != others.end() && other->offset < end) {
      if (!other->fen.empty() && text.all().substr(begin).starts_with("White:")) continue;
      other->first_line = -1;
    }
    passages.push_back(list.passage);
    outline.diagrams.push_back({.first_line = text.NumberAt(begin),
                                .last_line = text.NumberAt(end),
                                .offset = begin,
                                .list = std::make_shared<const ListOfMen>(std::move(list))});
  }
  std::ranges::copy_if(others, std::back_inserter(outline.diagrams),
                       [](const Diagram& other) { return other.first_line >= 0; });
  std::ranges::stable_sort(outline.diagrams, {}, &Diagram::offset);
}

// The first list of an entry takes its number. Each takes the conditions that follow it.
void LabelLists(Outline& outline) {
  const ProblemEntry* labelled = nullptr;
  for (Diagram& diagram : outline.diagrams) {
    if (diagram.list == nullptr) continue;
    const size_t begin = diagram.list->passage.end;
    size_t end = begin + kMostConditionBytes;
    if (const ProblemEntry* entry = outline.EntryAt(diagram.offset)) {
      if (std::exchange(labelled, entry) != entry) diagram.label = entry->number;
      end = std::min(end, entry->end);
    }
    const auto run = std::ranges::lower_bound(outline.runs, begin, {}, &MoveRun::begin);
    if (run != outline.runs.end()) end = std::min(end, run->begin());
    diagram.caption = Squeezed(outline.text->Between(begin, end));
    diagram.caption.erase(0, diagram.caption.find_first_not_of(".,;) "));
    diagram.conditions = ConditionsIn(diagram.caption);
  }
}

// A line that begins after a semicolon has lost the moves that lead up to it.
void AddWording(Outline& outline) {
  size_t paragraph = 0;
  for (size_t index = 0, since = 0; index < outline.runs.size(); ++index) {
    MoveRun& run = outline.runs[index];
    if (run.previous == MoveRun::kNone) ++paragraph;
    run.paragraph =
        run.previous == MoveRun::kNone ? paragraph : outline.runs[run.previous].paragraph;
    run.sentence = static_cast<size_t>(
        std::ranges::upper_bound(outline.sentences, run.begin(), {}, &Passage::end) -
        outline.sentences.begin());
    if (run.opens_bracket) since = outline.runs[run.previous].moves[run.moves_before - 1].end;
    size_t begin = std::max(since, run.begin() - std::min(run.begin(), kMostWordingBytes));
    const std::string_view gap = Trim(outline.text->Between(begin, run.begin()));
    if (run.sentence < outline.sentences.size())
      begin = std::max(begin, outline.sentences[run.sentence].begin);
    run.wording = WordingOf(outline.text->Between(begin, run.begin()), &kEnglish);
    // His sides are not always White and Black, and his numbers say whose move it is.
    if (run.plies_before[0] > 0) run.wording.mover.reset();
    if (gap.ends_with(';') && !OnlyPartsMoves(gap) && !gap.ends_with(");") &&
        run.plies_before[0] > 0)
      run.wording = {.cue = Cue::kThreat, .counterfactual = true};
    since = run.end();
  }
}

// He quotes some solutions in the descriptive notation of their manuscripts.
void AddDescriptiveRuns(std::vector<MoveRun> others, std::vector<MoveRun>& runs) {
  std::erase_if(others, [](const MoveRun& run) {
    const MoveSpec& first = run.moves[0].written.spec;
    return !first.ranks_from_mover || (first.to_rank == kAnyRank && first.steps == 0);
  });
  for (MoveRun& other : others) {
    other.previous = other.continuation = other.placed_after = MoveRun::kNone;
    other.opens_bracket = false;
  }
  MergeRuns(std::move(others), runs);
}

}  // namespace

bool IsInMurraysNotation(const BookLines& lines, const ReadOptions& options) {
  static const RE2 his(R"(\d\.? ?[a-i]?(?:P|Kt)[a-i][1-9l]|; ?\d\d? ?[KQRBC][a-i][1-9l]|)"
                       R"(\b(?:Wh\.|Red ?[,:]|Bl\.,?|Green ?:) ?K[a-i][1-9l])");
  static const RE2 others(
      R"(\b\d\d?(?:[.)] *| )(?:[a-h][1-8]\b|[NDTLS][a-h][1-8]|(?:[KQRBPN]|Kt)\.? ?(?:-|—|to |[x:×][a-h][1-8])))");
  if (options.notation != nullptr && options.notation->name != "murray") return false;
  size_t signs = 0;
  size_t bytes = 0;
  for (const BookLine& line : lines) {
    signs += CountMatches(line.text, his);
    bytes += line.text.size();
  }
  // In a long book of any other notation, misprints will make a few.
  constexpr size_t kMostBytesPerSign = 10'000;
  if (signs * kMostBytesPerSign < bytes) return false;
  size_t against = 0;
  for (size_t i = 0; i < lines.size() && 2 * against < signs; ++i)
    against += CountMatches(lines[i].text, others);
  return signs > 1 && 2 * against < signs;
}

Outline OutlineOfMurray(BookLines lines, std::vector<Diagram> diagrams, const MoveScanner& scanner,
                        const Periods& periods, const ReadOptions& options, GameSink& sink) {
  Outline outline{.diagrams = std::move(diagrams), .periods = &periods};
  outline.text = std::make_unique<const BookText>(WithGameTablesInOrder(std::move(lines)));
  const BookText& text = *outline.text;
  std::vector<Passage> read = PlaceDiagrams(outline);
  AddListsOfMen(outline, read);
  BookMoves moves = FindLinesOfPlay(text, Merged(read), options);
  if (moves.cut_off) sink.OnFault(TooManyMovesFault(text, *moves.cut_off));
  outline.runs = std::move(moves.runs);
  for (const MoveRun& run : outline.runs) read.push_back({run.begin(), run.end()});
  read = Merged(std::move(read));
  outline.entries = FindProblemEntries(text, read);
  const std::vector<std::optional<Row>> no_rows(text.lines().size());
  AddHeadingsAndFootnotes(no_rows, options.pool, outline);
  for (const ProblemEntry& entry : outline.entries)
    outline.headings.push_back({.kind = HeadlineKind::kGame, .offset = entry.offset});
  std::ranges::stable_sort(outline.headings, {}, &Headline::offset);
  LabelLists(outline);
  BookMoves prose =
      FindRuns(text, no_rows, std::vector(no_rows.size(), &scanner), read, outline.footnotes);
  outline.sentences = std::move(prose.sentences);
  AddWording(outline);
  AddDescriptiveRuns(std::move(prose.runs), outline.runs);
  return outline;
}

std::pair<size_t, size_t> CountWornMoves(const Outline& outline) {
  size_t worn = 0;
  size_t printed = 0;
  for (const MoveRun& run : outline.runs) {
    for (const PrintedMove& move : run.moves) {
      printed += IsLeftOut(move) ? 0U : 1U;
      worn += !move.asides->guesses.empty() && move.asides->guesses[0].cost > 0 ? 1U : 0U;
    }
  }
  return {worn, printed};
}

}  // namespace checkrook
