#include "corpus/corrections/page_entries.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace checkrook {
namespace {

constexpr size_t kLongestPageBytes = 12000;
// The reader may have found the same turn at the running head, so many lines of text lower.
constexpr size_t kLinesOfHead = 1;

// The reader may also have begun the page too early.
void TakePageFromLinesAbove(const std::string& page, size_t first, BookLines& lines) {
  size_t top = first;
  while (top > 0 && lines[top - 1].page == page) --top;
  for (size_t index = top; index < first; ++index)
    lines[index].page = top > 0 ? lines[top - 1].page : "";
}

}  // namespace

void CorrectPages(LineCorrections entries, BookLines& lines) {
  std::ranges::stable_sort(entries, {}, &LineCorrection::first_line);
  std::vector<std::string> found;
  for (size_t index = 0; !entries.empty() && index < lines.size(); ++index)
    found.push_back(lines[index].page);
  for (size_t i = 0; i < entries.size(); ++i) {
    const auto first = static_cast<size_t>(
        std::ranges::lower_bound(lines, entries[i].first_line, {}, &BookLine::number) -
        lines.begin());
    if (i == 0 || entries[i - 1].reading != entries[i].reading)
      TakePageFromLinesAbove(entries[i].reading, first, lines);
    size_t bytes = 0;
    size_t filled = 0;
    bool turned = first == 0 || (first < lines.size() && found[first] != found[first - 1]);
    for (size_t index = first; index < lines.size() && bytes < kLongestPageBytes; ++index) {
      BookLine& line = lines[index];
      if (i + 1 < entries.size() && line.number >= entries[i + 1].first_line) break;
      if (index > first && found[index] != found[index - 1] && !found[index].empty() &&
          (std::exchange(turned, true) || filled > kLinesOfHead) &&
          found[index] != entries[i].reading) {
        line.asides.Edit().page_before = entries[i].reading;
        break;
      }
      line.page = entries[i].reading;
      if (line.asides->page_turn != 0) line.asides.Edit().page_turn = 0;
      bytes += line.text.size();
      filled += IsBlank(line.text) ? 0 : 1;
    }
  }
}

}  // namespace checkrook
