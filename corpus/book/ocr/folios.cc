#include "corpus/book/ocr/folios.h"

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace checkrook::ocr {
namespace {

constexpr size_t kMaxHeadBytes = 90;
constexpr size_t kLeastPageBytes = 300;
constexpr size_t kMostPageBytes = 9000;
constexpr size_t kFoliosInReach = 300;

// What speaks for a run of numbers being the pages'.
constexpr int kTitledWorth = 12;
constexpr int kBareWorth = 4;
constexpr int kMissedPageCost = 1;
constexpr int kLeastRunWorth = 36;

// A number that may be a page's.
struct Folio {
  size_t line = 0;
  size_t offset = 0;  // In bytes.
  int page = 0;
  bool titled = false;
  int worth = 0;  // Of the best run that ends here.
  std::optional<size_t> previous;
};

int PageNumberIn(std::string_view word) {
  if (word.size() > 4 || !std::ranges::all_of(word, IsDigit)) return 0;
  return static_cast<int>(ParseInteger(word).value_or(0));
}

// Capitals with few other letters; but not the heading of a column.
bool IsTitle(std::string_view text) {
  const auto capitals = std::ranges::count_if(text, IsUpper);
  return text.size() <= kMaxHeadBytes && capitals >= 3 + 2 * std::ranges::count_if(text, IsLower) &&
         std::ranges::count_if(text, IsDigit) <= capitals + 1 && !text.starts_with("WHITE") &&
         !text.starts_with("BLACK");
}

std::vector<Folio> FoliosIn(std::span<const DocumentLine> lines) {
  std::vector<Folio> filled;  // The lines that are not blank.
  size_t offset = 0;
  for (size_t i = 0; i < lines.size(); offset += lines[i++].text.size()) {
    if (!Trim(lines[i].text).empty()) filled.push_back({.line = i, .offset = offset});
  }
  const auto text_of = [&](size_t i) {
    return i < filled.size() ? Trim(lines[filled[i].line].text) : "";
  };
  std::vector<Folio> folios;
  for (size_t i = 0; i < filled.size(); ++i) {
    const std::string_view text = text_of(i);
    if (text.size() > kMaxHeadBytes) continue;
    const std::vector<std::string_view> words = Words(text);
    Folio folio = filled[i];
    folio.page = std::max(PageNumberIn(words.front()), PageNumberIn(words.back()));
    if (words.size() == 1) {
      folio.titled = IsTitle(text_of(i - 1)) || IsTitle(text_of(i + 1));
      if (PageNumberIn(text_of(i - 1)) > 0 && PageNumberIn(text_of(i + 1)) > 0) continue;
    } else {
      folio.titled = IsTitle(text);
      if (!folio.titled && (words.size() > 4 || std::ranges::count_if(text, IsLetter) < 8))
        continue;
    }
    if (folio.page > 0) folios.push_back(folio);
  }
  return folios;
}

// The run whose numbers rise at the pace of pages.
std::vector<Folio> BestRun(std::vector<Folio> folios) {
  for (size_t i = 0; i < folios.size(); ++i) {
    Folio& folio = folios[i];
    for (size_t j = i - std::min(i, kFoliosInReach); j < i; ++j) {
      const int pages = folio.page - folios[j].page;
      const int worth = folios[j].worth - (pages - 1) * kMissedPageCost;
      if (pages < 1 || worth <= folio.worth) continue;
      const size_t length = (folio.offset - folios[j].offset) / static_cast<size_t>(pages);
      if (length < kLeastPageBytes || length > kMostPageBytes) continue;
      folio.worth = worth;
      folio.previous = j;
    }
    folio.worth += folio.titled ? kTitledWorth : kBareWorth;
  }
  const auto last = std::ranges::max_element(folios, {}, &Folio::worth);
  if (last == folios.end() || last->worth < kLeastRunWorth) return {};
  std::vector<Folio> run = {*last};
  while (const std::optional<size_t> previous = run.back().previous)
    run.push_back(folios[*previous]);
  std::ranges::reverse(run);
  return run;
}

}  // namespace

std::vector<int> PagesOf(std::span<const DocumentLine> lines) {
  std::vector<int> pages(lines.size());
  const std::vector<Folio> run = BestRun(FoliosIn(lines));
  if (run.empty()) return pages;
  // With no title beside them, the numbers stand at the foot of their pages.
  const bool at_foot = std::ranges::count(run, true, &Folio::titled) * 4 < std::ssize(run);
  const size_t usual_lines =
      (run.back().line - run[0].line) / static_cast<size_t>(run.back().page - run[0].page);
  for (size_t i = 0; i < run.size(); ++i) {
    const Folio* next = i + 1 < run.size() ? &run[i + 1] : nullptr;
    const size_t end = next != nullptr ? next->line : lines.size();
    // Where a number is lost, only the lines near the ones either side are surely on their pages.
    const size_t sure =
        next == nullptr
            ? std::min(usual_lines, end - run[i].line)
            : (end - run[i].line) / (next->page == run[i].page + 1
                                         ? 1
                                         : static_cast<size_t>(next->page - run[i].page) * 3 / 2);
    for (size_t step = 0; step < sure; ++step) {
      if (next != nullptr) pages[end - 1 - step] = next->page - (at_foot ? 0 : 1);
      pages[run[i].line + step] = run[i].page + (at_foot ? 1 : 0);
    }
  }
  return pages;
}

}  // namespace checkrook::ocr
