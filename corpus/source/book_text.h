#ifndef CHECKROOK_CORPUS_SOURCE_BOOK_TEXT_H_
#define CHECKROOK_CORPUS_SOURCE_BOOK_TEXT_H_

#include <string_view>

#include "corpus/chunk.h"
#include "corpus/source/document.h"

namespace checkrook {

// The text of a book in any format, before corrections. The sink is given faults, and no games.
absl::StatusOr<Document> BookText(std::string_view bytes, const Source& source, GameSink& sink);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_SOURCE_BOOK_TEXT_H_
