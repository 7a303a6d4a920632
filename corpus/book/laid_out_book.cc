#include "corpus/book/laid_out_book.h"

#include <utility>
#include "corpus/book/citation/front_matter.h"
#include "corpus/book/diagrams/pictured.h"
#include "corpus/book/diagrams/piece_lists.h"
#include "corpus/book/layout/double_spacing.h"
#include "corpus/book/layout/embedded_pgn.h"
#include "corpus/book/layout/hyphened_pairs.h"
#include "corpus/book/layout/pages.h"
#include "corpus/book/layout/paragraphs.h"
#include "corpus/book/layout/word_spacing.h"
#include "corpus/book/layout/wrapped_cells.h"
#include "corpus/book/moves/book_variety.h"
#include "corpus/book/murray/murray_outline.h"
#include "corpus/corrections/page_entries.h"
#include "corpus/corrections/score_corrector.h"

namespace checkrook {
namespace {

void TakeCorrectedRecords(BookLines& lines, const Corrections& corrections, ReadOptions options,
                          LaidOutBook& book) {
  ScoreCorrector corrector(corrections.moves, corrections.ends);
  options.corrector = &corrector;
  TakeEmbeddedPgn(lines, options, book.findings);
  corrector.ReportUnmatched(/*unseen_too=*/false, book.findings);
  for (const LineCorrection& entry : corrections.moves) {
    if (!corrector.HasSeen(entry)) book.moves.push_back(&entry);
  }
  for (const LineCorrection& entry : corrections.ends) {
    if (!corrector.HasSeen(entry)) book.ends.push_back(&entry);
  }
}

}  // namespace

LaidOutBook LayOut(FlatDocument document, const Corrections& corrections, ReadOptions options,
                   GameSink& sink) {
  LaidOutBook book;
  DropDoubleSpacing(document);
  BookLines lines = LinesOf(document);
  EvenWordSpacing(lines);
  if (IsInMurraysNotation(lines, options)) book.periods.emplace(lines, options.variety);
  TakePages(lines);
  CorrectPages(corrections.pages, lines);
  const Imprint imprint = FindImprint(lines, document.metadata, corrections.imprint);
  book.title = imprint.title;
  sink.OnImprint(imprint);
  document = {};  // The lines hold all of its text.
  if (options.IsInterrupted()) return book;
  sink.OnParagraphs(ParagraphsOf(lines));
  DropDistributorsText(lines);
  TakeCorrectedRecords(lines, corrections, options, book);
  if (!book.periods) {
    if (options.variety == nullptr) options.variety = VarietyOfNotation(lines);
    PairMoveNumbers(lines, options.variety_or_chess());
  }
  book.variety = options.variety;
  book.diagrams = TakeDiagrams(lines, options, book.findings);
  CorrectPictures(corrections.positions, lines, book.diagrams);
  if (options.IsInterrupted()) return book;
  JoinListColumns(lines);
  if (!book.periods) RejoinWrappedCells(lines);
  book.text = std::make_unique<const BookText>(WithHyphenedPairsParted(std::move(lines)));
  return book;
}

}  // namespace checkrook
