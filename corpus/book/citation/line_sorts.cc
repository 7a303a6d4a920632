#include "corpus/book/citation/line_sorts.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/text.h"
#include "corpus/book/citation/game_tags.h"
#include "corpus/book/citation/spelling.h"
#include "corpus/book/layout/labels.h"
#include "corpus/book/layout/looks.h"
#include "corpus/language/glossary.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kMostHeadingBytes = 130;
constexpr size_t kMostOccasionWords = 9;

// Words such as "the", and no "takes" or "to".
size_t CountProseWords(std::span<const std::string_view> words) {
  return static_cast<size_t>(std::ranges::count_if(words, [](std::string_view word) {
    return word.size() > 2 && OpensWithSmallLetter(word) && std::ranges::none_of(word, IsDigit) &&
           std::ranges::none_of(word, IsUpper) && !word.starts_with("tak") &&
           !word.starts_with("ch") && !word.starts_with("sq");
  }));
}

// A note or a row of the next column may stand beside them.
bool ReadSides(std::span<const std::string_view> words, const Language* language,
               SortedLine& line) {
  size_t next = 0;
  for (; next < words.size(); ++next) {
    const std::optional<Colour> side = SideOfHead(words[next], language);
    if (side) line.sides.push_back(*side);
    if (!side && (CountLetters(words[next]).all() > 1 || IsAlphanumeric(words[next][0]))) break;
  }
  const bool beside = next < words.size() && (IsDigit(words[next][0]) ||
                                              (line.sides.size() > 1 && words[next][0] != '(') ||
                                              (words[next][0] == '(' && words[next].size() <= 3));
  if (next < words.size() && !beside) line.sides.clear();
  return !line.sides.empty();
}

// "Round 3", "THIRD ROUND", "3. Runde", "Round III"; 0 if there is none.
int RoundIn(std::string_view text) {
  static const Glossary words{&Language::round, &Language::ordinals, &Language::number_sign};
  constexpr int kMostRounds = 99;
  constexpr size_t kMostEndingBytes = 2;  // The "rd" of "3rd".
  const std::vector<Term> terms = words.TermsIn(text);
  const auto value = [&](const Term& term) {
    const std::string_view printed = text.substr(term.begin, term.end - term.begin);
    if (term.field == &Language::ordinals) return static_cast<int>(term.group) + 1;
    return term.word.size() <= 5 &&
                   (IsDigit(printed[0]) || printed.find_first_not_of("IVXL") == printed.npos)
               ? NumeralValue(printed)
               : 0;
  };
  for (size_t i = 0; i < terms.size(); ++i) {
    if (terms[i].field != &Language::round) continue;
    const size_t before = i > 1 && terms[i - 2].end == terms[i - 1].begin &&
                                  terms[i - 1].word.size() <= kMostEndingBytes
                              ? 2
                              : 1;
    const size_t after =
        i + 1 < terms.size() && terms[i + 1].field == &Language::number_sign ? 2 : 1;
    const int earlier = i >= before ? value(terms[i - before]) : 0;
    const int later = i + after < terms.size() ? value(terms[i + after]) : 0;
    // "Twenty-first" is not "first", and of two numbers one is the page's or the game's.
    const bool compound =
        i > 1 && text[terms[i - 2].end] == '-' && terms[i - 2].end + 1 == terms[i - 1].begin;
    const bool worded = earlier != 0 && (terms[i - 1].field == &Language::ordinals || before == 2);
    const int round = compound ? 0 : worded || later == 0 ? earlier : later;
    return round <= kMostRounds ? round : 0;
  }
  return 0;
}

bool IsMisreadGame(std::string_view word, const Language* language) {
  const std::string key = SpellingKey(word);
  const std::string game =
      SpellingKey(Split((language != nullptr ? *language : kEnglish).game, '|')[0]);
  return key.size() == game.size() && SpellingDistance(game, key) <= kWrongLetterCost;
}

bool ReadLabel(const std::string& text, const Language* language, SortedLine& line) {
  static const RE2 misread(
      R"(^\W{0,2}([A-Z][A-Za-z]{3,6})[ -](?:\S{2}[.,] ?)?(\S{1,4}?)(?:[.,]|$))");
  std::string numeral;
  if (const std::optional<NumberedLabel> label = LabelOpening(text)) {
    if (label->OpensSentence() || OpensWithSmallLetter(label->word) ||
        (label->kind != &Language::game && label->kind != &Language::number_sign))
      return false;
    line.words = label->word;
    line.label = label->number;
    return true;
  }
  if (!RE2::PartialMatch(text, misread, &line.words, &numeral) ||
      !IsMisreadGame(line.words, language) || std::ranges::none_of(numeral, IsDigit))
    return false;
  line.label = static_cast<int>(ParseInteger(numeral).value_or(0));
  return true;
}

bool ReadNotesBy(std::string_view text, const Language* language, SortedLine& line) {
  static const Glossary words{&Language::notes_by};
  constexpr int kTwoMisreadings = 14;
  const std::vector<Term> terms = words.TermsIn(text, language);
  if (terms.size() < 2) return false;
  size_t end = terms[0].field != nullptr ? terms[0].end : 0;
  if (const std::string_view usual =
          Split((language != nullptr ? *language : kEnglish).notes_by, '|')[0];
      end == 0 &&
      SpellingDistance(SpellingKey(usual), terms[0].word + terms[1].word) <= kTwoMisreadings)
    end = terms[1].end;
  if (end == 0 || terms[0].begin > 3) return false;
  line.names = NamesOpening(text.substr(end), language);
  return line.names.names.size() == 1 && !OpensWithSmallLetter(Trim(text.substr(end))) &&
         CountLetters(line.names.rest).all() < 3;
}

bool ReadOccasion(std::string_view text, SortedLine& line) {
  static const Glossary known{&Language::round,   &Language::ordinals, &Language::months,
                              &Language::article, &Language::on_date,  &Language::played_at};
  constexpr ptrdiff_t kMostOtherWords = 2;  // A weekday, a town.
  const std::vector<Term> terms = known.TermsIn(text);
  const auto others = std::ranges::count_if(terms, [](const Term& term) {
    return term.field == nullptr && CountLetters(term.word).all() > 2;
  });
  if (terms.size() > kMostOccasionWords || others > kMostOtherWords || OpensWithSmallLetter(text))
    return false;
  line.round = RoundIn(text);
  line.date = FindDay(text).value_or(PrintedDate());
  return line.round != 0 || line.date.day != 0;
}

// Without the page's number.
bool ReadContest(std::string_view text, SortedLine& line) {
  static const Glossary contests{&Language::contest};
  constexpr size_t kMostWords = 8;
  std::vector<std::string_view> words = Words(text);
  if (words.size() > kMostWords || !CountLetters(text).nearly_all_capitals() ||
      !contests.OccursIn(text))
    return false;
  const auto is_folio = [](std::string_view word) {
    const LetterCount letters = CountLetters(word);
    return !FindDate(word) && (letters.all() < 3 || std::ranges::any_of(word, IsDigit)) &&
           word.size() <= 4;
  };
  while (!words.empty() && is_folio(words.back())) words.pop_back();
  line.words.clear();
  for (const std::string_view word : words) {
    if (!line.words.empty() || !is_folio(word))
      line.words += Cat(line.words.empty() ? "" : " ", word);
  }
  line.words.resize(line.words.find_last_not_of(".,;:") + 1);
  return true;
}

SortedLine::Sort SortOf(std::string_view whole, const Language* language, SortedLine& line) {
  const std::vector<std::string_view> words = Words(whole.substr(0, 4 * kMostHeadingBytes));
  const size_t plain = CountProseWords(words);
  const bool holds_move = SeemsToHoldMove(whole.substr(0, 4 * kMostHeadingBytes));
  const SortedLine::Sort otherwise =
      plain > 2 || (plain > 0 && words.size() > 2 && !holds_move) ? SortedLine::kProse
      : holds_move || std::ranges::any_of(whole, IsDigit)         ? SortedLine::kMoves
                                                                  : SortedLine::kOther;
  if (ReadSides(words, language, line)) return SortedLine::kSides;
  const std::string text = Squeezed(whole.substr(0, 4 * kMostHeadingBytes));
  if (text.size() > kMostHeadingBytes || (plain > 3 && OpensWithSmallLetter(text)) ||
      (holds_move && text.size() < 14))
    return otherwise;
  if (ReadLabel(text, language, line)) {
    line.round = RoundIn(text);
    line.date = FindDay(text).value_or(PrintedDate());
    line.words = Capitalised(line.words);
    return SortedLine::kLabel;
  }
  if (!holds_move) {
    if (ReadNotesBy(whole, language, line)) return SortedLine::kNotesBy;
    if (ReadOccasion(text, line)) return SortedLine::kOccasion;
    if (ReadContest(text, line)) return SortedLine::kContest;
    line.words = plain < 3 ? OpeningOfLine(text) : "";
    if (!line.words.empty()) return SortedLine::kOpening;
  }
  // The number of a list's entry, or of a game.
  static const RE2 numbered(R"(\s*(\d{2,4})[.)] +)");
  re2::StringPiece rest(whole.data(), whole.size());
  line.label = 0;
  RE2::Consume(&rest, numbered, &line.label);
  line.names = NamesOpening({rest.data(), rest.size()}, language);
  const std::vector<PrintedName>& names = line.names.names;
  const bool alone = CountLetters(line.names.rest).all() < 3;
  const bool marked = std::ranges::any_of(
      names, [](const PrintedName& name) { return name.side || name.HasInitials(); });
  if (holds_move && (!(marked || (line.names.opposed && alone)) ||
                     SeemsToHoldMove(whole.substr(0, whole.size() - line.names.rest.size()))))
    return otherwise;
  return !names.empty() && (alone || (marked && (names.size() == 2 || plain == 0)) ||
                            (line.names.opposed && plain == 0))
             ? SortedLine::kNames
             : otherwise;
}

}  // namespace

std::vector<SortedLine> SortLines(const BookText& text, const Language* language, TaskPool* pool) {
  const auto sort = [&](size_t index) -> std::optional<SortedLine> {
    const std::string& head = text.lines()[index].asides->running_head;
    const std::string_view whole = Trim(head.empty() ? text.Line(index) : head);
    if (CountLetters(whole.substr(0, kMostHeadingBytes)).all() < 3) return std::nullopt;
    SortedLine line{.index = index, .number = text.lines()[index].number};
    line.sort = SortOf(whole, language, line);
    line.stopped = head.empty() && whole.ends_with('.');
    if (head.empty() || line.sort == SortedLine::kOccasion || line.sort == SortedLine::kContest)
      return line;
    return std::nullopt;
  };
  std::vector<SortedLine> sorted;
  sorted.reserve(static_cast<size_t>(std::ranges::count_if(
      text.lines(), [](const BookLine& line) { return !line.text.empty() || line.asides; })));
  ShareMaking(pool, text.lines().size(), sort,
              [&sorted](size_t /*index*/, std::optional<SortedLine> line) {
                if (line) sorted.push_back(*std::move(line));
              });
  return sorted;
}

}  // namespace checkrook
