// Lines as a format makes them, before they are gathered into blocks and pages.
#ifndef CHECKROOK_CORPUS_DOCUMENT_LOOSE_LINE_H_
#define CHECKROOK_CORPUS_DOCUMENT_LOOSE_LINE_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/document/document.h"

namespace checkrook {

struct LooseLine {
  std::vector<DocumentSpan> spans;
  int64_t number = 0;
  std::string page;
  BlockKind kind = BlockKind::kUnknown;
  bool wrapped = false;  // Only the file's line end, or a new page, parts it from the line before.

  bool blank() const { return spans.empty(); }
  std::string Text() const;
  void Add(std::string_view text, TypeStyle style = {});
  void Add(const LooseLine& other);
  // The part between two offsets of Text().
  LooseLine Part(size_t begin, size_t end) const;
  // Cleans the text, expands its tabs and drops the spaces at its end.
  void Tidy();
};

// The tidy lines of a UTF-8 text, numbered from 1.
std::vector<LooseLine> LooseLinesOf(std::string_view text);

// Tidies the line, and adds it to the last block. A new page, another kind or a blank line before
// it opens a block.
void AppendLine(LooseLine line, Document& document);

// For a format that has no lines of its own.
void NumberLinesInTurn(Document& document);

// 0 if it has no lines.
int64_t LastLineNumber(const Document& document);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_DOCUMENT_LOOSE_LINE_H_
