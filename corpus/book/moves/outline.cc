#include "corpus/book/moves/outline.h"

#include <map>

#include "base/text.h"
#include "corpus/book/diagrams/piece_lists.h"
#include "corpus/book/layout/layout.h"
#include "corpus/book/moves/rows.h"

#include "base/shared_work.h"
#include "corpus/book/moves/told_moves.h"
#include "corpus/language/sides.h"

namespace checkrook {
namespace {

constexpr size_t kMostHeadingsSearched = 64;

// Diagrams that share a line follow the one that it names.
void LocateDiagrams(const BookText& text, std::vector<Diagram>& diagrams) {
  for (size_t index = 0; index < text.lines().size(); ++index) {
    const int diagram = text.lines()[index].diagram;
    if (diagram != BookLine::kNoDiagram)
      diagrams[static_cast<size_t>(diagram)].offset = text.StartOf(index);
  }
  for (size_t i = 1; i < diagrams.size(); ++i)
    diagrams[i].offset = std::max(diagrams[i].offset, diagrams[i - 1].offset);
}

std::vector<Passage> AddPieceLists(const BookText& text, std::vector<Diagram>& diagrams) {
  constexpr size_t kCaptionBytes = 40;
  std::vector<Passage> passages;
  for (const PieceList& list : FindPieceLists(text.all())) {
    passages.push_back({list.begin, list.end});
    diagrams.push_back({.fen = list.board,
                        .to_move = SideToMoveIn(text.Between(list.end, list.end + kCaptionBytes)),
                        .first_line = text.NumberAt(list.begin),
                        .last_line = text.NumberAt(list.end),
                        .offset = list.begin});
  }
  std::ranges::stable_sort(diagrams, {}, &Diagram::offset);
  return passages;
}

// A heading that gives a later move is of a branch, and begins no new subject.
void LowerHeadingsOfMoves(Outline& outline) {
  for (Headline& heading : outline.headings) {
    const auto run = std::ranges::lower_bound(outline.runs, heading.offset, {}, &MoveRun::begin);
    if (heading.kind == HeadlineKind::kSection && run != outline.runs.end() && run->numbered() &&
        run->plies_before[0] > 0 &&
        outline.text->IndexAt(run->begin()) == outline.text->IndexAt(heading.offset))
      heading.kind = HeadlineKind::kVariation;
  }
}

}  // namespace

std::optional<size_t> Outline::HeadingBefore(size_t offset, HeadlineKind least) const {
  const size_t count = CountBefore(headings, offset + 1);
  for (size_t back = 1; back <= std::min(count, kMostHeadingsSearched); ++back) {
    const Headline& heading = headings[count - back];
    if (heading.kind >= least || back == kMostHeadingsSearched) return heading.offset;
  }
  return std::nullopt;
}

bool Outline::HasHeading(size_t begin, size_t end, HeadlineKind least) const {
  const std::optional<size_t> heading = HeadingBefore(end, least);
  return heading && *heading > begin;
}

const Footnote* Outline::FootnoteAt(size_t offset) const {
  const size_t count = CountBefore(footnotes, offset + 1);
  return count > 0 && offset < footnotes[count - 1].end ? &footnotes[count - 1] : nullptr;
}

const ProblemEntry* Outline::EntryAt(size_t offset) const {
  const size_t count = CountBefore(entries, offset + 1);
  return count > 0 && offset < entries[count - 1].end ? &entries[count - 1] : nullptr;
}

const Variety* Outline::VarietyAt(size_t offset, size_t reach) const {
  const size_t count = CountBefore(varieties, offset);
  return count > 0 && offset - varieties[count - 1].offset < reach ? varieties[count - 1].variety
                                                                   : nullptr;
}

bool IsDisplayed(const Outline& outline, const MoveRun& run) {
  return run.displayed && outline.FootnoteAt(run.begin()) == nullptr;
}

std::vector<Passage> PlaceDiagrams(Outline& outline) {
  LocateDiagrams(*outline.text, outline.diagrams);
  return AddPieceLists(*outline.text, outline.diagrams);
}

void AddHeadingsAndFootnotes(std::span<const std::optional<Row>> rows, TaskPool* pool,
                             Outline& outline) {
  using Opening = std::pair<std::optional<Headline>, std::optional<Footnote>>;
  ShareMaking(
      pool, rows.size(),
      [&](size_t index) {
        return rows[index] ? Opening()
                           : Opening(HeadlineAt(*outline.text, index),
                                     FootnoteOpening(*outline.text, index));
      },
      [&outline](size_t /*index*/, Opening opening) {
        if (opening.first) outline.headings.push_back(*opening.first);
        if (opening.second) outline.footnotes.push_back(*std::move(opening.second));
      });
}

Fault TooManyMovesFault(const BookText& text, size_t offset) {
  return {text.NumberAt(offset), 0, FaultKind::kLimit,
          Cat("the moves after this line are not read: one book may have ", Grouped(kMaxBookMoves),
              " moves in ", Grouped(kMaxBookRuns), " lines of play; split the file")};
}

Outline OutlineOf(BookLines lines, std::vector<Diagram> diagrams, const MoveScanner& scanner,
                  const ReadOptions& options, GameSink& sink) {
  Outline outline{.diagrams = std::move(diagrams)};
  outline.text = std::make_unique<const BookText>(InReadingOrder(std::move(lines), scanner));
  const BookText& text = *outline.text;
  if (options.IsInterrupted()) return outline;
  std::vector<Passage> unread;
  std::vector<MoveRun> told;
  ShareTasks(options.pool,
             {[&] { unread = PlaceDiagrams(outline); }, [&] { told = FindToldRuns(text); },
              [&] {
                if (options.variety == nullptr) outline.varieties = FindNamedVarieties(text.all());
              }});

  std::map<const Variety*, MoveScanner> by_variety;
  std::vector<const MoveScanner*> scanners;
  for (size_t index = 0; index < text.lines().size(); ++index) {
    const Variety* named = outline.VarietyAt(text.StartOf(index + 1));
    if (!by_variety.contains(named)) by_variety.emplace(named, scanner.Naming(named));
    scanners.push_back(&by_variety.at(named));
  }
  std::vector<std::optional<Row>> rows = FindRows(text, scanners);
  if (options.IsInterrupted()) return outline;
  AddHeadingsAndFootnotes(rows, options.pool, outline);
  for (const MoveRun& run : told) unread.push_back({run.begin(), run.end()});
  std::ranges::sort(unread, {}, &Passage::begin);
  BookMoves moves = FindRuns(text, std::move(rows), scanners, unread, outline.footnotes);
  for (MoveRun& run : told) {
    run.sentence = static_cast<size_t>(
        std::ranges::upper_bound(moves.sentences, run.begin(), {}, &Passage::end) -
        moves.sentences.begin());
  }
  MergeRuns(std::move(told), moves.runs);
  if (moves.cut_off) sink.OnFault(TooManyMovesFault(text, *moves.cut_off));
  outline.runs = std::move(moves.runs);
  LowerHeadingsOfMoves(outline);
  outline.sentences = std::move(moves.sentences);
  return outline;
}

}  // namespace checkrook
