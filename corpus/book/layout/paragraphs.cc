#include "corpus/book/layout/paragraphs.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"

namespace checkrook {
namespace {

// Where nothing shows the paragraphs, one ends with a sentence after so many lines, or at the last.
constexpr size_t kLinesOfLongParagraph = 40;
constexpr size_t kMostParagraphLines = 120;

std::string WithoutBoldMarks(std::string_view text) {
  std::string plain;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] != kBoldMark) {
      plain += text[at];
    } else if (!plain.empty() && IsAlphanumeric(plain.back()) && at + 1 < text.size() &&
               IsAlphanumeric(text[at + 1])) {
      plain += ' ';
    }
  }
  plain.resize(plain.find_last_not_of(' ') + 1);
  return plain;
}

bool ClosesSentence(std::string_view line) {
  line = line.substr(0, line.find_last_not_of("\"') ") + 1);
  return line.ends_with('.') || line.ends_with('!') || line.ends_with('?');
}

// Whether the line belongs with those before it. `parted` is whether the format, or a blank line,
// says that it does not; but a running head that was taken out leaves blank lines too.
bool GoesOnWith(const Paragraph& paragraph, const PrintedLine& line, bool parted) {
  const PrintedLine& last = paragraph.back();
  if (paragraph.size() >= kMostParagraphLines) return false;
  if (parted) {
    return DividingHyphen(last.text, line.text) > 0 ||
           (last.page != line.page && !ClosesSentence(last.text) && IsLower(Trim(line.text)[0]));
  }
  if (!ClosesSentence(last.text)) return true;
  const bool indented = paragraph.size() > 1 && IndentOf(line.text) > IndentOf(last.text) + 1;
  return paragraph.size() < kLinesOfLongParagraph && !indented;
}

}  // namespace

std::vector<Paragraph> ParagraphsOf(const BookLines& lines) {
  std::vector<Paragraph> paragraphs;
  bool parted = true;
  const auto add = [&](PrintedLine line) {
    if (Trim(line.text).empty()) return;
    if (paragraphs.empty() || !GoesOnWith(paragraphs.back(), line, parted))
      paragraphs.emplace_back();
    paragraphs.back().push_back(std::move(line));
    parted = false;
  };
  for (size_t index = 0; index < lines.size(); ++index) {
    const BookLine& line = lines[index];
    parted |= IsBlank(line.text) ||
              (index > 0 && (line.kind != lines[index - 1].kind ||
                             line.marked_as_heading != lines[index - 1].marked_as_heading));
    const std::string_view text = line.text;
    const size_t turn = std::min(line.asides->page_turn, text.size());
    add({line.number, line.asides->page_before, WithoutBoldMarks(text.substr(0, turn))});
    add({line.number, line.page, WithoutBoldMarks(text.substr(turn))});
  }
  return paragraphs;
}

}  // namespace checkrook
