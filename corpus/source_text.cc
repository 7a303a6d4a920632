#include "corpus/source_text.h"

#include <algorithm>

#include "corpus/binding/joined_pages.h"
#include "corpus/container/limits.h"
#include "corpus/formats/format_table.h"
#include "corpus/pictures/illustration.h"

namespace checkrook {
namespace {

bool HasAnyText(const Document& document) {
  const auto is_text = [](const BlockLine& line) {
    if (line.spans.empty()) return false;
    if (line.spans[0].picture != nullptr && !line.spans[0].picture->boards.empty()) return true;
    const std::string& first = line.spans[0].text;
    return !first.starts_with("[Illustration") || !first.ends_with(']');
  };
  for (const DocumentPage& page : document.pages) {
    for (const DocumentBlock& block : page.blocks) {
      if (std::ranges::any_of(block.lines, is_text)) return true;
    }
  }
  return false;
}

size_t LongestLineOf(const Document& document) {
  size_t longest = 0;
  for (const DocumentPage& page : document.pages) {
    for (const DocumentBlock& block : page.blocks) {
      for (const BlockLine& line : block.lines) {
        size_t length = 0;
        for (const DocumentSpan& span : line.spans) length += span.text.size();
        longest = std::max(longest, length);
      }
    }
  }
  return longest;
}

}  // namespace

absl::StatusOr<SourceText> TextOfSource(const Chunk& chunk, GameSink& sink, Pictures pictures) {
  const Source& source = *chunk.source;
  SourceText text{.format = source.format};
  if (source.corrections != nullptr) text.corrections = *source.corrections;
  if (source.format == SourceFormat::kPages) {
    RETURN_IF_ERROR(JoinPages(chunk, text, sink, pictures));
  } else {
    ASSIGN_OR_RETURN(text.document, DocumentOf(chunk.bytes, source, sink, pictures));
  }
  if (LongestLineOf(text.document) > kMaxBookLineBytes) {
    return BadInput("has a line of more than ", kMaxBookLineBytes >> 20,
                    " MiB, the limit for one book; break it into lines");
  }
  if (!HasAnyText(text.document)) {
    const char* cause = text.document.recognised ? "no word was recognised in it"
                        : text.format == SourceFormat::kText
                            ? "it is blank"
                            : "it has only markup, scripts or pictures";
    sink.OnFault({.line = 1,
                  .kind = FaultKind::kMissing,
                  .message = Cat("it was read as ", RowOf(text.format).name,
                                 ", and holds no text: ", cause)});
  }
  return text;
}

}  // namespace checkrook
