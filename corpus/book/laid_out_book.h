// The stages that come before a book's moves: its pages, imprint, records and diagrams.
#ifndef CHECKROOK_CORPUS_BOOK_LAID_OUT_BOOK_H_
#define CHECKROOK_CORPUS_BOOK_LAID_OUT_BOOK_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "corpus/book/diagrams/diagrams.h"
#include "corpus/book/findings.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/book/murray/periods.h"
#include "corpus/corrections/corrections.h"

namespace checkrook {

// A book with its furniture, records and diagrams taken out.
struct LaidOutBook {
  std::string title;
  std::unique_ptr<const BookText> text;  // Null if the reading was interrupted.
  std::vector<Diagram> diagrams;
  std::optional<Periods> periods;    // If it is in Murray's notation.
  const Variety* variety = nullptr;  // As the options or its notation say.
  Findings findings;
  // The entries that no record has taken.
  std::vector<const LineCorrection*> moves;
  std::vector<const LineCorrection*> ends;
};

// The sink is given the imprint and the paragraphs.
LaidOutBook LayOut(FlatDocument document, const Corrections& corrections, ReadOptions options,
                   GameSink& sink);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_LAID_OUT_BOOK_H_
