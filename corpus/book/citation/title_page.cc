#include "corpus/book/citation/title_page.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/status.h"
#include "base/text.h"
#include "corpus/book/citation/dates.h"
#include "corpus/book/citation/printed_names.h"
#include "corpus/book/citation/spelling.h"
#include "corpus/book/layout/looks.h"
#include "corpus/language/glossary.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kFrontLines = 140;           // Not counting blank ones.
constexpr size_t kMostFrontLineBytes = 4000;  // One line may hold a whole book.
constexpr size_t kLinesOfTitlePage = 30;
constexpr size_t kMostTitleLines = 6;
constexpr size_t kMostTitleWidth = 90;

using Front = std::span<const std::string>;

struct FrontPages {
  std::vector<std::string> lines;
  bool end_at_moves = false;
};

FrontPages FrontPagesOf(const BookLines& lines, size_t start) {
  static const Glossary end{&Language::preface};
  static const RE2 first_move(R"(^[1I][.)]? ?[A-Za-h])");
  FrontPages front;
  for (size_t index = start; index < lines.size() && front.lines.size() < kFrontLines; ++index) {
    const BookLine& line = lines[index];
    std::string text = Squeezed(
        Abridged(line.text.empty() ? line.asides->running_head : line.text, kMostFrontLineBytes));
    if (front.lines.size() > 3 && end.FieldOfWhole(text) != nullptr) break;
    front.end_at_moves = RE2::PartialMatch(text, first_move) && SeemsToHoldMove(text);
    if (front.end_at_moves) break;
    // A transcriber's note may stand in a box.
    if (!PlainWordsOf(text).empty() && text[0] != '|') front.lines.push_back(std::move(text));
  }
  return front;
}

bool IsLibrarysLine(std::string_view line) {
  static const Glossary words{&Language::library};
  return words.OccursIn(line);
}

bool IsDedicationLine(std::string_view line) {
  static const Glossary words{&Language::dedication};
  return words.OccursIn(line);
}

bool NamesContest(std::string_view line) {
  static const Glossary words{&Language::contest};
  return words.OccursIn(line);
}

bool IsPublishersLine(std::string_view line) {
  static const Glossary words{&Language::edition};
  return words.OccursIn(line);
}

// 0 unless the line is one that dates an edition. With `worded`, it must say so.
int YearOfImprintLine(const std::string& line, bool worded) {
  static const RE2 alone(
      R"((?:[^\d]{0,50}[,:.] ?|[A-ZÀ-ÞА-Я ]{3,30} )?[(\[]?(1[4-9]\d\d|20\d\d)[)\]]?[.,]?)");
  static const RE2 of_edition(Cat("(?:©|", kWordStart, AnyOf(&Language::edition), kWordEnd,
                                  R"()[^\d]{0,24}\b(1[4-9]\d\d|20\d\d)\b)"));
  static const RE2 roman(R"((M[. ]*D[. ]*C[CLXVI. ]*|MCM[LXVI]*)\.?)");
  if (WidthOf(line) > kMostTitleWidth || IsLibrarysLine(line)) return 0;
  int year = 0;
  std::string numeral;
  if (RE2::PartialMatch(line, of_edition, &year)) return year;
  if (worded) return 0;
  // A day or a month is that of a contest, or of a preface.
  if (RE2::FullMatch(line, alone, &year))
    return FindDate(line).value_or(PrintedDate()).month == 0 && !NamesContest(line) ? year : 0;
  return RE2::FullMatch(line, roman, &numeral) ? NumeralValue(numeral) : 0;
}

// "HELD AT NEW YORK IN", whose year may stand a line or two lower.
bool TellsWhereHeld(const std::string& line) {
  static const Glossary further{&Language::after_title};
  return further.FieldOpening(line) != nullptr && Words(line).size() > 2 && !IsPublishersLine(line);
}

int EditionYear(Front front, bool worded, bool is_etext) {
  int latest = 0;
  bool of_contest = false;
  for (const std::string& line : front) {
    const int year = YearOfImprintLine(line, worded || of_contest || TellsWhereHeld(line));
    if (line.size() > 3) of_contest = TellsWhereHeld(line) && IsLetter(line.back());
    if (!is_etext || year < kFirstYearOfEtexts) latest = std::max(latest, year);
  }
  return latest;
}

std::string WithoutLastStop(std::string text) {
  text.resize(text.find_last_not_of(".,;: ") + 1);
  return text;
}

const Glossary& TitlePageWords() {
  static const Glossary words{&Language::edited_by, &Language::by,          &Language::containing,
                              &Language::with,      &Language::and_word,    &Language::white,
                              &Language::game,      &Language::after_title, &Language::notes_by};
  return words;
}

LanguageField FirstWordOf(const std::string& line) {
  return TitlePageWords().FieldOpening(line, LanguageOf(line));
}

bool CouldBeTitle(const std::string& line) {
  static const Glossary of_etext{&Language::etext};
  const LetterCount letters = CountLetters(line);
  const bool sentence =
      line.ends_with('.') && Words(line).size() > 4 && !letters.nearly_all_capitals();
  const LanguageField first = FirstWordOf(line);
  const size_t width = WidthOf(line) - static_cast<size_t>(std::ranges::count(line, ' ')) / 2;
  return !sentence && WidthOf(line) <= kMostTitleWidth && letters.all() >= 3 &&
         letters.all() * 3 >= width * 2 && !OpensWithSmallLetter(line) && line[0] != '[' &&
         !IsDigit(line[0]) && first != &Language::white && first != &Language::game &&
         !of_etext.OccursIn(line) && !IsLibrarysLine(line) && !IsDedicationLine(line);
}

bool GoesOnFromTitle(const std::string& line) {
  const LanguageField first = FirstWordOf(line);
  // An initial is no conjunction.
  return line.find('.') > 2 && (first == &Language::with || first == &Language::and_word ||
                                first == &Language::containing);
}

// Empty unless the text is a name or several, and no firm.
std::string AuthorsIn(std::string_view text, const Language* language) {
  constexpr size_t kMostNameWidth = 51;
  text = Trim(text);
  if (!OpensWithCapital(text) || WidthOf(text) > kMostNameWidth ||
      std::ranges::any_of(text, IsDigit) || IsPublishersLine(text) ||
      NamesOpening(text, language).names.empty())
    return "";
  return WithoutLastStop(std::string(text));
}

// "BY", or "Edited by J. I. Minchin".
struct Byline {
  size_t line = 0;
  bool is_editors = false;
  std::string author;
};

std::optional<Byline> BylineAt(Front front, size_t index, const Language* language) {
  constexpr int kMisreadByline = 20;
  const std::vector<Term> terms = TitlePageWords().TermsIn(front[index], language);
  Byline byline{index, terms[0].field == &Language::edited_by};
  size_t end = terms[0].end;
  if (!byline.is_editors && terms[0].field != &Language::by) {
    // Small capitals are often misread.
    const std::string_view usual =
        Split((language != nullptr ? *language : kEnglish).edited_by, '|')[0];
    if (terms.size() < 2 ||
        SpellingDistance(SpellingKey(usual), terms[0].word + terms[1].word) > kMisreadByline)
      return std::nullopt;
    byline.is_editors = true;
    end = terms[1].end;
  }
  // "COPYRIGHT / BY", "LEIPZIG, VERLAG / VON".
  const bool of_other = index > 0 && (IsPublishersLine(Words(front[index - 1]).back()) ||
                                      IsLibrarysLine(front[index - 1]));
  const std::string_view rest = Trim(std::string_view{front[index]}.substr(end));
  if (terms[0].begin != 0 || (of_other && !byline.is_editors) || OpensWithSmallLetter(rest))
    return std::nullopt;
  byline.author = AuthorsIn(
      CountLetters(rest).all() < 2 && index + 1 < front.size() ? front[index + 1] : rest, language);
  return byline;
}

struct TitleLines {
  std::string title;
  size_t first = 0;
  size_t end = 0;
};

// Up to the words that begin something else, if the line has run together with the next.
std::string TitleWordsOf(const std::string& line, const Language* language) {
  for (const Term& term : TitlePageWords().TermsIn(line, language)) {
    if (term.field == &Language::after_title || term.field == &Language::containing ||
        term.field == &Language::edited_by || term.field == &Language::notes_by ||
        ((term.field == &Language::with || term.field == &Language::by) &&
         (term.begin == 0 || WidthOf(line) > kMostTitleWidth)))
      return std::string(Trim(line.substr(0, term.begin)));
  }
  return line;
}

bool IsLineOfTitle(const std::string& line) {
  return CouldBeTitle(line) && CountLetters(line).nearly_all_capitals();
}

// The title goes on while its lines are in capitals and unstopped. A contest's has its year.
TitleLines TitleFrom(Front front, size_t first, size_t limit, const Language* language) {
  static const RE2 year(R"((?:\pL[\pL ]+,? )?1[89]\d\d(?:[-–/]\d+)?[.,]?)");
  TitleLines title{TitleWordsOf(front[first], language), first, first + 1};
  if (title.title.empty()) title.title = front[first];
  for (bool whole = title.title == front[first]; whole && title.end < limit; ++title.end) {
    const std::string& line = front[title.end];
    const std::string words = TitleWordsOf(line, language);
    const bool unstopped = IsLetter(title.title.back()) || !IsAsciiByte(title.title.back());
    const bool dates = NamesContest(title.title) && !FindDate(title.title) &&
                       RE2::FullMatch(line, year) && !title.title.ends_with('.') &&
                       FindDate(line).value_or(PrintedDate()).month == 0;
    const NamesInLine names = NamesOpening(line, language);
    const bool is_name = !names.names.empty() && names.names[0].HasInitials();
    const bool goes_on = unstopped && !words.empty() && IsLineOfTitle(words) && !is_name &&
                         !GoesOnFromTitle(line) && !BylineAt(front, title.end, language);
    if (!(dates || goes_on) || WidthOf(title.title) + WidthOf(words) >= kMostTitleWidth) break;
    title.title += Cat(' ', words);
    whole = words == line;
  }
  title.title = WithoutLastStop(std::move(title.title));
  return title;
}

// The first of the lines before `end` that could be a title. Lines such as "with notes by A." only
// go on from one, which then stands higher up, perhaps above a year.
size_t TitleStart(Front front, size_t end) {
  size_t first = end - 1;
  while (first > 0 && end - first < kMostTitleLines && CouldBeTitle(front[first - 1])) --first;
  if (!GoesOnFromTitle(front[first])) return first;
  size_t top = first;
  for (size_t index = first - std::min(first, kMostTitleLines); index < top; ++index) {
    if (GoesOnFromTitle(front[index])) top = index;
  }
  if (top > 0 && !CouldBeTitle(front[top - 1])) --top;
  return top > 0 && CouldBeTitle(front[top - 1]) ? TitleStart(front, top) : first;
}

// Whether what follows a title shows its page to be a title page.
bool IsBorneOut(Front front, const TitleLines& title, const Language* language) {
  static const Glossary further{&Language::after_title, &Language::containing, &Language::edited_by,
                                &Language::edition};
  for (size_t index = title.end - 1;
       index < std::min(front.size(), title.first + kLinesOfTitlePage); ++index) {
    const std::string& line = front[index];
    const LetterCount letters = CountLetters(line);
    const bool own = index + 1 == title.end;
    if (!own && (IsLibrarysLine(line) || (letters.small > 45 && index > title.end + 1 &&
                                          CountLetters(front[index - 1]).small > 45)))
      return false;
    const std::string_view opening = std::string_view{line}.substr(0, kMostTitleWidth);
    if (CountLetters(opening).nearly_all_capitals() &&
        (further.OccursIn(opening, language) || (own && TitleWordsOf(line, language) != line)))
      return true;
    if (!own &&
        (BylineAt(front, index, language) || YearOfImprintLine(line, /*worded=*/true) != 0 ||
         (letters.small == 0 && YearOfImprintLine(line, /*worded=*/false) != 0)))
      return true;
  }
  return false;
}

// The first lines in capitals that speak of chess or of a contest.
std::optional<TitleLines> TitleByItsWords(Front front, const Language* language) {
  static const Glossary subject{&Language::chess, &Language::contest};
  for (size_t index = 0; index < front.size(); ++index) {
    const std::string words = TitleWordsOf(front[index], language);
    if (IsDedicationLine(front[index])) index += kMostTitleLines;
    if (index >= front.size() || words.empty() || !subject.OccursIn(words) ||
        !IsLineOfTitle(words) || GoesOnFromTitle(words))
      continue;
    size_t first = index;
    while (first > 0 && index - first < 3 && IsLineOfTitle(front[first - 1]) &&
           front[first - 1].find_first_of(".,;:") == std::string::npos &&
           !(first > 1 && IsLibrarysLine(front[first - 2]) && IsInCapitals(front[first - 2]) &&
             IsLetter(front[first - 2].back())) &&
           TitleWordsOf(front[first - 1], language) == front[first - 1])
      --first;
    const TitleLines title = TitleFrom(front, first, front.size(), language);
    if (title.end > index && IsBorneOut(front, title, language)) return title;
  }
  return std::nullopt;
}

// Whatever stands above the first byline.
std::optional<TitleLines> TitleAboveByline(Front front, const Language* language) {
  for (size_t index = 1; index < std::min(front.size(), kFrontLines / 2); ++index) {
    const std::optional<Byline> byline = BylineAt(front, index, language);
    if (byline && !byline->author.empty() && CouldBeTitle(front[index - 1]))
      return TitleFrom(front, TitleStart(front, index), index, language);
  }
  return std::nullopt;
}

// An editor does not displace an author. In "containing a poem by A., and the analysis by B.", the
// first name is only of a part.
std::string AuthorBelow(Front page, const Language* language) {
  std::string author;
  bool of_part = false;
  for (size_t index = 0; index < page.size() && !IsDedicationLine(page[index]); ++index) {
    of_part |= author.empty() && FirstWordOf(page[index]) == &Language::containing;
    const std::optional<Byline> byline = BylineAt(page, index, language);
    if (!byline) {
      const std::vector<PrintedName> names =
          index == 0 ? NamesOpening(page[0], language).names : std::vector<PrintedName>();
      if (names.size() == 1 && names[0].HasInitials()) return AuthorsIn(page[0], language);
      continue;
    }
    if (!author.empty() && byline->is_editors) break;
    const bool again = !author.empty();
    if (!byline->author.empty()) author = byline->author;
    if (again || !of_part || byline->is_editors) break;
  }
  return author;
}

// An excerpt opens with a page's number and its running head.
bool IsRunningHead(const TitleLines& title, Front front) {
  static const RE2 page(R"([1-9]\d\d?)");
  return title.first == 1 && RE2::FullMatch(front[0], page);
}

}  // namespace

int YearOfContestHeld(const BookLines& lines) {
  bool awaited = false;
  for (const std::string& line : FrontPagesOf(lines, 0).lines) {
    const bool tells = TellsWhereHeld(line) && CountLetters(line).nearly_all_capitals();
    const std::optional<PrintedDate> date = FindDate(line);
    if (date && (tells || (awaited && (date->month != 0 || date->begin == 0)))) return date->year;
    if (line.size() > 3) awaited = tells;
  }
  return 0;
}

Imprint ReadTitlePage(const BookLines& lines, size_t start, bool titled) {
  constexpr size_t kSampleLines = 600;
  constexpr size_t kLinesOfGamesHeading = 5;
  const FrontPages pages = FrontPagesOf(lines, start);
  Front front = pages.lines;
  std::string sample;
  for (size_t index = start; index < std::min(lines.size(), start + kSampleLines); ++index)
    sample += lines[index].text + '\n';
  const Language* language = LanguageOf(sample);
  std::optional<TitleLines> title = TitleByItsWords(front, language);
  if (std::optional<TitleLines> above = TitleAboveByline(front, language);
      above && (!title || above->end <= title->first))
    title = std::move(above);
  else if (title && IsRunningHead(*title, front))
    title.reset();
  const bool is_etext = start != 0;
  if (!title) {
    if (pages.end_at_moves && !is_etext)
      front = front.first(front.size() - std::min(front.size(), kLinesOfGamesHeading));
    return {.published = EditionYear(front.first(std::min(front.size(), kFrontLines / 2)), !titled,
                                     is_etext)};
  }
  const Front below =
      front.subspan(title->end, std::min(front.size() - title->end, kFrontLines / 2));
  return {.title = title->title,
          .author = AuthorBelow(below.first(std::min(below.size(), kLinesOfTitlePage)), language),
          .published = EditionYear(is_etext ? front : below, /*worded=*/false, is_etext)};
}

}  // namespace checkrook
