#ifndef CHECKROOK_CORPUS_BINDING_JOINED_PAGES_H_
#define CHECKROOK_CORPUS_BINDING_JOINED_PAGES_H_

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "corpus/binding/bundle.h"
#include "corpus/source_text.h"

namespace checkrook {

struct PageLoader {
  int64_t size = 0;  // Of the page's file.
  std::function<absl::StatusOr<Chunk>()> load;
};

struct PagePart {
  std::string path;  // As it is cited.
  std::string label;
  PageLoader loader;
};

struct BookOfPages {
  std::vector<PagePart> parts;
  Imprint imprint;
  int64_t missing_pages = 0;
};

// The one chunk of a book of pages. `archive` is the path of the file that holds them, if one does.
Chunk ChunkOfPages(const Binding& binding, Source source, std::string_view archive,
                   const std::function<PageLoader(const std::string& page)>& loader_of);

// Chunks to be read before a book's own, on any threads. Each only puts one scanned page in
// ReadOptions::recognitions, so there are none without those.
std::vector<Chunk> RecognitionChunks(const Chunk& book);
void RecogniseAhead(const Chunk& chunk);

// Loads the pages one at a time, and adds their text and their corrections to the book's. A page
// that cannot be read is told to the sink, unless none can or a program is missing.
absl::Status JoinPages(const Chunk& chunk, SourceText& book, GameSink& sink, Pictures pictures);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BINDING_JOINED_PAGES_H_
