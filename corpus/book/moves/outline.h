// A book after the stages that need no board: its text, runs, diagrams, headings and footnotes.
#ifndef CHECKROOK_CORPUS_BOOK_MOVES_OUTLINE_H_
#define CHECKROOK_CORPUS_BOOK_MOVES_OUTLINE_H_

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <map>
#include <span>
#include "corpus/book/diagrams/diagrams.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/book/layout/footnotes.h"
#include "corpus/book/layout/headings.h"
#include "corpus/book/moves/named_varieties.h"
#include "corpus/book/moves/runs.h"
#include "corpus/book/murray/entries.h"
#include "corpus/book/murray/periods.h"
#include "corpus/reading.h"

namespace checkrook {

// Each list is in the order of the text.
struct Outline {
  static constexpr size_t kChapterBytes = 30000;

  std::unique_ptr<const BookText> text;
  std::vector<MoveRun> runs;
  std::vector<Passage> sentences;
  std::vector<Diagram> diagrams;
  std::vector<Headline> headings;
  std::vector<Footnote> footnotes;
  std::vector<NamedVariety> varieties;
  // Only of a book in Murray's notation.
  const Periods* periods = nullptr;
  std::vector<ProblemEntry> entries;
  std::map<size_t, SolutionStart> solutions;  // By run, once the lists of men are settled.

  // Where the last heading of at least this rank before an offset begins.
  std::optional<size_t> HeadingBefore(size_t offset, HeadlineKind least) const;
  bool HasHeading(size_t begin, size_t end, HeadlineKind least) const;
  // Null if the offset is in none.
  const Footnote* FootnoteAt(size_t offset) const;
  const ProblemEntry* EntryAt(size_t offset) const;
  // The variety that the text last named, within so many bytes; null if none.
  const Variety* VarietyAt(size_t offset, size_t reach = kChapterBytes) const;
};

// Whether a run is displayed as a main line may be: in a footnote, none is.
bool IsDisplayed(const Outline& outline, const MoveRun& run);

// `diagrams` are those that were taken out of the lines. The sink is told of a book that is too
// large.
Outline OutlineOf(BookLines lines, std::vector<Diagram> diagrams, const MoveScanner& scanner,
                  const ReadOptions& options, GameSink& sink);

// The steps of that. The first gives each diagram its offset, adds the lists of men, and returns
// where those stand. The second passes over the lines that are rows.
std::vector<Passage> PlaceDiagrams(Outline& outline);
void AddHeadingsAndFootnotes(std::span<const std::optional<Row>> rows, TaskPool* pool,
                             Outline& outline);
Fault TooManyMovesFault(const BookText& text, size_t offset);

// How many of the items, which have an `offset` and are in its order, begin before an offset.
template <class Item>
size_t CountBefore(const std::vector<Item>& items, size_t offset) {
  return static_cast<size_t>(std::ranges::lower_bound(items, offset, {}, &Item::offset) -
                             items.begin());
}

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_MOVES_OUTLINE_H_
