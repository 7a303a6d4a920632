// The text of books: the table `paragraph_rows`, and its full-text index `paragraph_words`.
//
// A row's `text` is its lines, with a line feed between. Its `places` are NULL if those have
// consecutive numbers and one page. Otherwise each line but the first has a varint there: twice the
// rise of its number, plus 1 if a string follows with another page.
#ifndef CHECKROOK_SCHEMA_PARAGRAPHS_H_
#define CHECKROOK_SCHEMA_PARAGRAPHS_H_

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <string>
#include "base/paragraph.h"
#include "schema/sqlite.h"

namespace checkrook {

// As they wait for the writer: in little more room than their text.
std::string PackParagraphs(std::span<const Paragraph> paragraphs);
// In the place of any that the source had.
absl::Status SaveParagraphs(Connection& connection, int64_t source, std::string_view packed);
absl::Status DeleteParagraphs(Connection& connection, int64_t source);

struct ParagraphId {
  int64_t source = 0;
  int64_t row = 0;  // Those of one source ascend through its text.
};

// Those that hold the words, as FindProse takes them, whether or not their sources are published.
absl::StatusOr<std::vector<ParagraphId>> FindParagraphs(Connection& connection,
                                                        std::string_view words);
absl::StatusOr<Paragraph> LoadParagraph(Connection& connection, ParagraphId id);
// All of a source's, in order.
absl::StatusOr<std::vector<PrintedLine>> LoadPrintedLines(Connection& connection, int64_t source);

// The sources that may be books, and were read before the database kept their text.
absl::StatusOr<std::vector<int64_t>> SourcesLackingText(Connection& connection);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_PARAGRAPHS_H_
