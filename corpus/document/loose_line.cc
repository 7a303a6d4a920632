#include "corpus/document/loose_line.h"

#include <algorithm>

#include "corpus/container/lines.h"
#include "corpus/container/unicode.h"

namespace checkrook {
namespace {

constexpr size_t kTabStop = 8;

// `column` is where the text begins.
std::string WithoutTabs(std::string_view text, size_t column) {
  std::string spaced;
  for (const char c : text) {
    if (c == '\t') {
      const size_t spaces = kTabStop - column % kTabStop;
      spaced.append(spaces, ' ');
      column += spaces;
    } else {
      spaced += c;
      column += (c & 0xC0) != 0x80 ? 1 : 0;
    }
  }
  return spaced;
}

}  // namespace

std::string LooseLine::Text() const {
  std::string text;
  for (const DocumentSpan& span : spans) text += span.text;
  return text;
}

void LooseLine::Add(std::string_view text, TypeStyle style) {
  if (text.empty()) return;
  if (spans.empty() || spans.back().style != style || spans.back().box || spans.back().picture) {
    spans.push_back({.style = style});
  }
  spans.back().text += text;
}

void LooseLine::Add(const LooseLine& other) {
  spans.insert(spans.end(), other.spans.begin(), other.spans.end());
}

LooseLine LooseLine::Part(size_t begin, size_t end) const {
  LooseLine part{.number = number, .page = page, .kind = kind};
  size_t start = 0;
  for (const DocumentSpan& span : spans) {
    const size_t from = std::max(begin, start);
    const size_t to = std::min(end, start + span.text.size());
    if (from < to) part.spans.emplace_back(span).text = span.text.substr(from - start, to - from);
    // A picture goes with the first character that is no space.
    if (from < to && span.picture != nullptr) {
      const size_t first = start + span.text.find_first_not_of(' ');
      if (first < from || first >= to) part.spans.back().picture = nullptr;
    }
    start += span.text.size();
  }
  return part;
}

void LooseLine::Tidy() {
  size_t column = 0;
  for (DocumentSpan& span : spans) {
    span.text = Cleaned(span.text);
    if (span.text.find('\t') != std::string::npos) span.text = WithoutTabs(span.text, column);
    column += CountCharacters(span.text);
  }
  for (; !spans.empty(); spans.pop_back()) {
    std::string& last = spans.back().text;
    last.erase(last.find_last_not_of(' ') + 1);
    if (!last.empty()) break;
  }
}

std::vector<LooseLine> LooseLinesOf(std::string_view text) {
  std::vector<LooseLine> lines;
  for (int64_t number = 1; !text.empty(); ++number) {
    LooseLine& line = lines.emplace_back(LooseLine{.number = number});
    line.Add(TakeLine(text));
    line.Tidy();
  }
  return lines;
}

void AppendLine(LooseLine line, Document& document) {
  line.Tidy();
  line.number = std::max({line.number, LastLineNumber(document), int64_t{1}});
  if (document.pages.empty() || document.pages.back().label != line.page) {
    document.pages.push_back({.label = std::move(line.page)});
  }
  std::vector<DocumentBlock>& blocks = document.pages.back().blocks;
  if (blocks.empty() || (!line.blank() && (blocks.back().kind != line.kind ||
                                           blocks.back().lines.back().spans.empty()))) {
    blocks.push_back({.kind = line.kind});
  }
  blocks.back().lines.push_back({std::move(line.spans), line.number});
}

void NumberLinesInTurn(Document& document) {
  int64_t number = 0;
  for (DocumentPage& page : document.pages) {
    for (DocumentBlock& block : page.blocks) {
      for (BlockLine& line : block.lines) line.number = ++number;
    }
  }
}

int64_t LastLineNumber(const Document& document) {
  return document.pages.empty() ? 0 : document.pages.back().blocks.back().lines.back().number;
}

}  // namespace checkrook
