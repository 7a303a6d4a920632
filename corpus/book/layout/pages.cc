#include "corpus/book/layout/pages.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "corpus/book/layout/labels.h"
#include "corpus/book/layout/looks.h"
#include "corpus/language/glossary.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kMostHeadBytes = 160;
constexpr size_t kLeastPageBytes = 300;
constexpr size_t kMostPageBytes = 12000;
constexpr size_t kFoliosInReach = 300;
constexpr size_t kLeastRepeats = 4;  // Of a running title.

// What speaks for a chain of numbers being the pages'.
constexpr int kTitledWorth = 12;
constexpr int kBareWorth = 4;
constexpr int kMissedPageCost = 1;
constexpr int kLeastChainWorth = 44;

// False if the book has no marks.
bool TakePageMarks(BookLines& lines) {
  constexpr std::string_view kNumber = R"((\d{1,4}|[ivxl]{1,7}))";
  static const std::string word = Cat(AnyOf(&Language::page), R"(\.? ?)");
  static const RE2 mark(Cat(R"( ?(?:\{(?:)", word, "|[Pp]g?)?", kNumber, R"(\}|\[(?:)", word,
                            "|[Pp]g?)", kNumber, R"(\]))"));
  std::string page;
  for (BookLine& line : lines) {
    const std::string before = page.empty() ? line.page : page;
    re2::StringPiece found[3];
    if (line.text.find_first_of("{[") != std::string::npos &&
        mark.Match(line.text, 0, line.text.size(), RE2::UNANCHORED, found, 3)) {
      const re2::StringPiece& number = found[1].empty() ? found[2] : found[1];
      page.assign(number.data(), number.size());
      line.asides.Edit().page_turn = static_cast<size_t>(found[0].data() - line.text.data());
      line.asides.Edit().page_before = before;
      RE2::GlobalReplace(&line.text, mark, "");
    }
    if (!page.empty()) line.page = page;
  }
  return !page.empty();
}

// A number that may be a page's.
struct Folio {
  size_t line = 0;
  size_t offset = 0;  // In bytes.
  int page = 0;
  std::string title;  // The TitleKey of the words on its line, or on the next one either way.
  size_t title_line = 0;
  bool bare = false;    // Alone on its line.
  bool titled = false;  // Another has its title.
  int worth = 0;        // Of the best chains that end here.
  std::optional<size_t> previous;
  bool opens_chain = true;
};

int PageNumberIn(std::string_view text) {
  constexpr std::string_view kOrnaments = "[]()-–— ";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kOrnaments)));
  text = text.substr(0, text.find_last_not_of(kOrnaments) + 1);
  if (text.size() > 4 || !std::ranges::all_of(text, IsDigit)) return 0;
  constexpr int kMostPages = 1399;  // A greater number is a year.
  const auto number = static_cast<int>(ParseInteger(text).value_or(0));
  return number <= kMostPages ? number : 0;
}

// The first letters of what may be a running title, since OCR seldom reads a whole one twice alike.
// Empty for a sentence, moves, the head of a column, or a heading with its own number.
std::string TitleKey(std::string_view text) {
  static const Glossary labels{&Language::game,      &Language::problem,     &Language::diagram,
                               &Language::variation, &Language::section,     &Language::move,
                               &Language::white,     &Language::black,       &Language::resigns,
                               &Language::drawn,     &Language::number_sign, &Language::castles};
  constexpr size_t kKeyBytes = 10;
  constexpr size_t kMostTitleWords = 10;
  if (text.size() > kMostHeadBytes || OpensWithSmallLetter(text) || SeemsToHoldMove(text) ||
      SeemsToNameSide(text))
    return "";
  const std::vector<Term> terms = labels.TermsIn(text);
  std::string key;
  bool worded = false;
  for (size_t i = 0; i < terms.size(); ++i) {
    if (!IsDigit(terms[i].word[0])) {
      // The S of "3S8" is a misread figure.
      if (i > 0 && terms[i - 1].end == terms[i].begin && terms[i].word.size() == 1) continue;
      key += terms[i].word;
      worded |= terms[i].field == nullptr && terms[i].word.size() > 2;
    } else if (i > 0 && i + 1 == terms.size() && terms[i - 1].field != nullptr &&
               text[terms[i - 1].end] != '.' && i < 3) {
      return "";
    }
  }
  if (!worded || terms.size() > kMostTitleWords) return "";
  // "GAME XII.] ANDERSSEN AND STAUNTON. 19" has a page's number besides.
  const std::string words = Squeezed(text);
  const std::optional<NumberedLabel> label = LabelOpening(words);
  if (label && (label->rest.empty() || !IsDigit(label->rest.back()))) return "";
  return key.substr(0, kKeyBytes);
}

// Whether a number alone is that of the move, the game or the board in the lines below it.
bool NumbersWhatFollows(int number, std::span<const std::string_view> below) {
  static const RE2 first_move(R"(^1\.? +[^\d. ])");
  constexpr int kMostMoveNumber = 99;
  if (below.empty()) return false;
  const bool move = !IsDigit(below[0][0]) && SeemsToHoldMove(below[0].substr(0, 12));
  return (move && number <= kMostMoveNumber) || std::ranges::count(below[0], '|') > 2 ||
         below[0].find("---") != std::string_view::npos ||
         std::ranges::any_of(below, [](std::string_view line) {
           return RE2::PartialMatch(std::string(line), first_move) && SeemsToHoldMove(line);
         });
}

std::vector<Folio> FoliosIn(const BookLines& lines) {
  constexpr size_t kHeadingLines = 3;
  std::vector<std::string_view> texts;  // Of the lines that are not blank.
  std::vector<size_t> indexes;
  for (size_t index = 0; index < lines.size(); ++index) {
    if (IsBlank(lines[index].text)) continue;
    texts.push_back(Trim(lines[index].text));
    indexes.push_back(index);
  }
  const auto text_of = [&](size_t i) { return i < texts.size() ? texts[i] : ""; };
  std::vector<Folio> folios;
  for (size_t i = 0, offset = 0; i < texts.size(); offset += texts[i++].size()) {
    const std::string_view text = texts[i];
    if (text.size() > kMostHeadBytes || lines[indexes[i]].marked_as_heading) continue;
    Folio folio{.line = indexes[i], .offset = offset, .page = PageNumberIn(text)};
    folio.title_line = folio.line;
    folio.bare = folio.page > 0;
    if (!folio.bare) {
      folio.page = std::max(PageNumberIn(text.substr(0, text.find(' '))),
                            PageNumberIn(text.substr(text.rfind(' ') + 1)));
      if (folio.page > 0) folio.title = TitleKey(text);
      if (!folio.title.empty()) folios.push_back(std::move(folio));
      continue;
    }
    if (PageNumberIn(text_of(i - 1)) > 0 && PageNumberIn(text_of(i + 1)) > 0) continue;
    for (const size_t beside : {i - 1, i + 1}) {
      if (!folio.title.empty() || !CountLetters(text_of(beside)).nearly_all_capitals()) continue;
      folio.title = TitleKey(texts[beside]);
      folio.title_line = indexes[beside];
    }
    const auto below =
        std::span(texts).subspan(i + 1, std::min(kHeadingLines, texts.size() - i - 1));
    if (folio.title_line < folio.line || !NumbersWhatFollows(folio.page, below))
      folios.push_back(std::move(folio));
  }
  std::map<std::string, int> repeats;
  for (const Folio& folio : folios) ++repeats[folio.title];
  for (Folio& folio : folios) folio.titled = !folio.title.empty() && repeats[folio.title] > 1;
  return folios;
}

// The chains whose numbers rise at the pace of pages. A book in volumes has several.
std::vector<std::vector<Folio>> BestChains(std::vector<Folio> folios) {
  std::optional<size_t> best;
  for (size_t i = 0; i < folios.size(); ++i) {
    Folio& folio = folios[i];
    folio.previous = best;
    folio.worth = (best ? folios[*best].worth : 0) - kLeastChainWorth;
    for (size_t j = i - std::min(i, kFoliosInReach); j < i; ++j) {
      const int pages = folio.page - folios[j].page;
      const int worth = folios[j].worth - (pages - 1) * kMissedPageCost;
      if (pages < 1 || worth <= folio.worth) continue;
      const size_t length = (folio.offset - folios[j].offset) / static_cast<size_t>(pages);
      if (length < kLeastPageBytes || length > kMostPageBytes) continue;
      folio.worth = worth;
      folio.previous = j;
      folio.opens_chain = false;
    }
    folio.worth += folio.titled ? kTitledWorth : kBareWorth;
    if (folio.worth > (best ? folios[*best].worth : 0)) best = i;
  }
  std::vector<std::vector<Folio>> chains;
  for (bool opened = true; best; best = folios[*best].previous) {
    if (opened) chains.emplace_back();
    chains.back().push_back(folios[*best]);
    opened = folios[*best].opens_chain;
  }
  for (std::vector<Folio>& chain : chains) std::ranges::reverse(chain);
  // Numbered headings make a chain too, in which each has a title of its own.
  std::erase_if(chains, [](const std::vector<Folio>& chain) {
    const auto like_pages = [](const Folio& folio) { return folio.titled || folio.bare; };
    return std::ranges::count_if(chain, like_pages) * 3 < std::ssize(chain);
  });
  return chains;
}

// Where pages are seen to turn: at the titles that many of them have, with a number or without.
std::vector<size_t> TurnsIn(const std::vector<Folio>& chain, const BookLines& lines) {
  std::multiset<std::string> titles;
  for (const Folio& folio : chain) {
    if (folio.titled) titles.insert(folio.title);
  }
  std::vector<size_t> turns;
  const size_t end =
      std::min(lines.size(), chain.back().line + (chain.back().line - chain[0].line));
  for (size_t index = chain[0].line; index < end && !titles.empty(); ++index) {
    const std::string_view text = Trim(lines[index].text);
    if (CountLetters(text).nearly_all_capitals() && titles.count(TitleKey(text)) >= kLeastRepeats)
      turns.push_back(index);
  }
  return turns;
}

size_t BytesBetween(const BookLines& lines, size_t first, size_t end) {
  size_t bytes = 0;
  for (size_t index = first + 1; index < end && bytes < kLeastPageBytes; ++index)
    bytes += Trim(lines[index].text).size();
  return bytes;
}

// Those between two lines, but for the titles that belong to either, or to the turn before.
std::vector<size_t> TurnsBetween(size_t first, size_t end, const std::vector<size_t>& turns,
                                 const BookLines& lines) {
  std::vector<size_t> between;
  for (auto turn = std::ranges::upper_bound(turns, first); turn != turns.end() && *turn < end;
       ++turn) {
    if (BytesBetween(lines, between.empty() ? first : between.back(), *turn) > kMostHeadBytes &&
        BytesBetween(lines, *turn, end) > kMostHeadBytes)
      between.push_back(*turn);
  }
  return between;
}

// Where most numbers have a title beside them, one that has none is as likely a move's.
std::vector<Folio> SureFoliosOf(std::vector<Folio> chain, const BookLines& lines) {
  if (std::ranges::count(chain, true, &Folio::titled) * 2 < std::ssize(chain)) return chain;
  std::erase_if(chain, [&lines](const Folio& folio) {
    return !folio.titled && (folio.title.empty() ||
                             !CountLetters(lines[folio.title_line].text).nearly_all_capitals());
  });
  return chain;
}

void NumberPages(const std::vector<Folio>& all, BookLines& lines) {
  // With no title beside them, the numbers stand at the foot of their pages.
  const bool at_foot = std::ranges::count(all, true, &Folio::titled) * 4 < std::ssize(all);
  const size_t usual_lines =
      (all.back().line - all[0].line) / static_cast<size_t>(all.back().page - all[0].page);
  const std::vector<size_t> turns = at_foot ? std::vector<size_t>() : TurnsIn(all, lines);
  const std::vector<Folio> chain = SureFoliosOf(all, lines);
  const auto number = [&](size_t first, size_t end, int page) {
    for (size_t index = first; index < end; ++index)
      lines[index].page = std::to_string(page + (at_foot ? 1 : 0));
  };
  for (size_t i = 0; i < chain.size(); ++i) {
    const Folio& folio = chain[i];
    const size_t end =
        i + 1 < chain.size() ? chain[i + 1].line : std::min(lines.size(), folio.line + usual_lines);
    std::vector<size_t> seen = TurnsBetween(folio.line, end, turns, lines);
    if (i + 1 == chain.size()) return number(folio.line, seen.empty() ? end : seen[0], folio.page);
    const auto pages = static_cast<size_t>(chain[i + 1].page - folio.page);
    if (pages == 1) seen.clear();
    if (seen.size() + 1 == pages) {
      seen.insert(seen.begin(), folio.line);
      seen.push_back(end);
      for (size_t page = 0; page < pages; ++page)
        number(seen[page], seen[page + 1], folio.page + static_cast<int>(page));
      continue;
    }
    // Where a turn is lost, only the lines near the numbers either side are surely on their pages.
    const size_t sure = (end - folio.line) / (pages * 3 / 2);
    number(folio.line, std::min(folio.line + sure, seen.empty() ? end : seen[0]), folio.page);
    number(std::max(end - sure, seen.empty() ? 0 : seen.back()), end, chain[i + 1].page - 1);
  }
}

void TakeRunningHead(BookLine& line) {
  if (!line.text.empty()) line.asides.Edit().running_head = std::exchange(line.text, {});
}

// Also those whose number is lost or misread, which are known by a title that many pages have.
void BlankRunningHeads(const std::vector<Folio>& chain, BookLines& lines) {
  std::multiset<std::string> titles;
  for (const Folio& folio : chain) {
    TakeRunningHead(lines[folio.line]);
    if (!folio.titled) continue;
    TakeRunningHead(lines[folio.title_line]);
    titles.insert(folio.title);
  }
  for (size_t i = 1; i < chain.size(); ++i) {
    int lost = chain[i].page - chain[i - 1].page - 1;
    for (size_t index = chain[i - 1].line; lost > 0 && index < chain[i].line; ++index) {
      const std::string& text = lines[index].text;
      if (!CountLetters(text).nearly_all_capitals() ||
          titles.count(TitleKey(Trim(text))) < kLeastRepeats)
        continue;
      TakeRunningHead(lines[index]);
      --lost;
    }
  }
}

}  // namespace

void TakePages(BookLines& lines) {
  const bool marked = TakePageMarks(lines);
  const bool paged =
      std::ranges::any_of(lines, [](const BookLine& line) { return !line.page.empty(); });
  for (const std::vector<Folio>& chain :
       BestChains(marked ? std::vector<Folio>() : FoliosIn(lines))) {
    if (!paged) NumberPages(chain, lines);
    BlankRunningHeads(chain, lines);
  }
  for (BookLine& line : lines) {
    if (line.kind == BlockKind::kFurniture && !SeemsToHoldMove(line.text)) TakeRunningHead(line);
  }
}

}  // namespace checkrook
