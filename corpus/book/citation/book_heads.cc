#include "corpus/book/citation/book_heads.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "base/text.h"
#include "corpus/book/citation/occasions.h"
#include "corpus/book/citation/roster.h"
#include "corpus/book/citation/spelling.h"
#include "corpus/language/letters.h"

namespace checkrook {
namespace {

constexpr std::array<std::string_view, 2> kSideTags = {"White", "Black"};
constexpr std::array<std::string_view, 9> kOrderOfTags = {
    "Event", "Date", "Round", "White", "Black", "Opening", "Annotator", "Chapter", "Diagram"};

std::string* ValueOfTag(std::vector<Tag>& tags, std::string_view name) {
  const auto tag = std::ranges::find(tags, name, &Tag::name);
  return tag == tags.end() ? nullptr : &tag->value;
}

void EraseTag(std::vector<Tag>& tags, std::string_view name) {
  std::erase_if(tags, [name](const Tag& tag) { return tag.name == name; });
}

void OfferTag(std::vector<Tag>& tags, std::string_view name, std::string value) {
  if (!value.empty() && ValueOfTag(tags, name) == nullptr)
    tags.push_back({std::string(name), std::move(value)});
}

// Nothing for "The Allies", "Bird and Dobell", and whatever else would not be spelt the same again.
std::optional<PrintedName> NameOfTag(const std::string* value, const Language* language) {
  if (value == nullptr) return std::nullopt;
  NamesInLine line = NamesOpening(*value, language);
  if (line.names.size() != 1 || SpellingKey(line.names[0].Whole()) != SpellingKey(*value))
    return std::nullopt;
  return std::move(line.names[0]);
}

// "Game 12" for each heading. Where most numbers rise by one, any other is misread, and is mended
// or left out.
std::vector<std::string> ChaptersOf(std::span<const GameHead> heads) {
  constexpr int kMostStep = 4;
  std::vector<size_t> labelled;
  std::map<std::string, int> words;
  for (size_t i = 0; i < heads.size(); ++i) {
    if (heads[i].label == nullptr) continue;
    labelled.push_back(i);
    ++words[heads[i].label->words];
  }
  const auto number = [&](size_t i) {
    return i < labelled.size() ? heads[labelled[i]].label->label : 0;
  };
  size_t rising = 0;
  for (size_t i = 1; i < labelled.size(); ++i) rising += number(i) == number(i - 1) + 1 ? 1 : 0;
  if (rising < kMostStep || rising * 2 < labelled.size()) return {};
  const std::string& word =
      std::ranges::max_element(words, {}, [](const auto& own) { return own.second; })->first;
  std::vector<std::string> chapters(heads.size());
  for (size_t i = 0; i < labelled.size(); ++i) {
    const auto leads = [&](size_t a, size_t b) {
      return number(a) != 0 && number(b) >= number(a) && number(b) - number(a) <= kMostStep;
    };
    const bool between = number(i - 1) != 0 && number(i - 1) + 2 == number(i + 1);
    if (between || leads(i - 1, i) || leads(i, i + 1) || leads(i - 2, i) || leads(i, i + 2))
      chapters[labelled[i]] = Cat(word, ' ', between ? number(i - 1) + 1 : number(i));
  }
  return chapters;
}

// A line under a game's number that is nearly the name of an opening which others have.
void MendOpenings(std::span<GameHead> heads, std::span<const SortedLine> lines,
                  const BookText& text) {
  constexpr size_t kLinesUnderLabel = 3;
  constexpr int kMostMisreading = 2;  // For each letter.
  std::map<std::string, int> counts;
  for (const GameHead& head : heads) ++counts[head.opening];
  std::erase_if(counts, [](const auto& known) { return known.first.empty() || known.second < 2; });
  for (GameHead& head : heads) {
    if (head.label == nullptr || !head.opening.empty()) continue;
    int least = std::numeric_limits<int>::max();
    for (size_t at = head.first + 1; at < std::min(lines.size(), head.first + 1 + kLinesUnderLabel);
         ++at) {
      const std::string read = SpellingKey(text.Line(lines[at].index));
      for (const auto& [opening, count] : counts) {
        const int distance = SpellingDistance(SpellingKey(opening), read);
        if (distance >= least || distance > kMostMisreading * std::ssize(read)) continue;
        least = distance;
        head.opening = opening;
      }
    }
  }
}

class HeadReader {
 public:
  HeadReader(const BookText& text, bool worn, std::span<HeadedScore> scores, TaskPool* pool)
      : text_(text),
        language_(LanguageOf(text.all())),
        worn_(worn),
        scores_(scores),
        lines_(SortLines(text, language_, pool)),
        found_(FindGameHeads(lines_)),
        roster_(Prose(), AllNames(), worn) {}

  void Complete(std::string_view title) {
    for (const GameHead& head : found_.heads) {
      Pairing& pairing = pairings_.emplace_back();
      for (const Colour side : {kWhite, kBlack})
        pairing[side] = head.players[side] &&
                                (worn_ || std::ranges::none_of(head.players[side]->given, IsDigit))
                            ? roster_.Spelling(*head.players[side])
                            : "";
      if (pairing[kWhite] == pairing[kBlack]) pairing = {};
    }
    occasions_ = OccasionsOf(found_.heads, pairings_, lines_, text_, title);
    if (worn_) {
      chapters_ = ChaptersOf(found_.heads);
      MendOpenings(found_.heads, lines_, text_);
    }
    std::vector<HeadedScore*> main;
    std::vector<ScoreExtent> extents;
    for (HeadedScore& score : scores_) {
      if (score.is_main) main.push_back(&score);
    }
    std::ranges::stable_sort(main, {},
                             [](const HeadedScore* score) { return score->extent.first_line; });
    extents.reserve(main.size());
    for (const HeadedScore* score : main) extents.push_back(score->extent);
    const std::vector<const GameHead*> heads = HeadsOfScores(extents, found_.heads, lines_);
    ptrdiff_t openings = 0;
    ptrdiff_t named = 0;
    for (size_t i = 0; i < main.size(); ++i) {
      openings += extents[i].opens ? 1 : 0;
      named += extents[i].opens && heads[i] != nullptr && heads[i]->named() ? 1 : 0;
    }
    constexpr ptrdiff_t kLeastGames = 5;
    regular_ = worn_ && named >= kLeastGames && named * 2 > openings;
    for (HeadedScore& score : scores_) Respell(score.tags);
    for (size_t i = 0; i < main.size(); ++i) {
      if (heads[i] != nullptr && (regular_ || extents[i].opens)) Apply(*heads[i], *main[i]);
    }
    CompleteByList(main);
    Tidy();
  }

 private:
  std::vector<std::string_view> Prose() const {
    std::vector<std::string_view> prose;
    for (const SortedLine& line : lines_) {
      if (line.sort == SortedLine::kProse) prose.push_back(text_.Line(line.index));
    }
    return prose;
  }

  std::vector<PrintedName> AllNames() {
    std::vector<PrintedName> names;
    for (const GameHead& head : found_.heads) {
      for (const std::optional<PrintedName>& player : head.players) {
        if (player && (worn_ || !head.named())) names.push_back(*player);
      }
      if (head.notes_by != nullptr) names.push_back(head.notes_by->names.names[0]);
    }
    for (const ListedGame& game : found_.listed)
      names.insert(names.end(), game.players.begin(), game.players.end());
    const bool headed = worn_ && !names.empty();
    for (HeadedScore& score : scores_) {
      for (const std::string_view side : kSideTags) {
        std::optional<PrintedName> name = NameOfTag(ValueOfTag(score.tags, side), language_);
        if (name && score.is_main && !headed) names.push_back(*std::move(name));
      }
    }
    return names;
  }

  // In a book whose games have regular headings, what the lines above one seem to say is not
  // heeded.
  void Respell(std::vector<Tag>& tags) const {
    for (const std::string_view side : kSideTags) {
      std::string* value = ValueOfTag(tags, side);
      const std::optional<PrintedName> name = NameOfTag(value, language_);
      const std::string spelling = name ? roster_.Spelling(*name) : "";
      if (!spelling.empty() && (worn_ || spelling != name->Whole())) *value = spelling;
    }
    if (!regular_) return;
    for (const std::string_view side : kSideTags) EraseTag(tags, side);
    if (!chapters_.empty()) EraseTag(tags, "Chapter");
  }

  void Apply(const GameHead& head, HeadedScore& score) const {
    const auto index = static_cast<size_t>(&head - found_.heads.data());
    std::vector<Tag>& tags = score.tags;
    const Pairing& pairing = pairings_[index];
    const bool both = !pairing[kWhite].empty() && !pairing[kBlack].empty();
    if (both && worn_ && head.players[kWhite]->HasInitials()) {
      for (const std::string_view side : kSideTags) EraseTag(tags, side);
    }
    if ((both || regular_) && ValueOfTag(tags, "White") == nullptr) {
      for (const Colour side : {kWhite, kBlack}) OfferTag(tags, kSideTags[side], pairing[side]);
    }
    const Occasion& occasion = occasions_[index];
    OfferTag(tags, "Event", occasion.event);
    // A year alone gives way to a day of that year.
    if (const std::string* date = ValueOfTag(tags, "Date");
        date != nullptr && *date == PrintedDate{.year = occasion.date.year}.AsTag())
      EraseTag(tags, "Date");
    if (occasion.date.year != 0 || occasion.date.day != 0)
      OfferTag(tags, "Date", occasion.date.AsTag());
    if (occasion.round != 0) OfferTag(tags, "Round", Cat(occasion.round));
    if (head.named() || head.label != nullptr) {
      OfferTag(tags, "Opening", head.opening);
      if (head.notes_by != nullptr)
        OfferTag(tags, "Annotator", roster_.Spelling(head.notes_by->names.names[0]));
      const auto next = std::find_if(found_.heads.begin() + static_cast<ptrdiff_t>(index) + 1,
                                     found_.heads.end(), [&](const GameHead& other) {
                                       return lines_[other.first].number > score.extent.last_line;
                                     });
      score.next_heading = next == found_.heads.end() ? INT64_MAX : lines_[next->first].number;
    }
    if (!chapters_.empty()) OfferTag(tags, "Chapter", chapters_[index]);
  }

  // The list's numbers are the games' or their pages', whichever the named games bear out.
  void CompleteByList(std::span<HeadedScore* const> main) const {
    constexpr int kLeastAgreements = 3;
    std::multimap<int, Pairing> listed;
    for (const ListedGame& game : found_.listed)
      listed.emplace(game.number, Pairing{roster_.Spelling(game.players[kWhite]),
                                          roster_.Spelling(game.players[kBlack])});
    for (const bool by_page : {false, true}) {
      std::multimap<int, HeadedScore*> numbered;
      for (HeadedScore* score : main) {
        const std::string* chapter = ValueOfTag(score->tags, "Chapter");
        const std::string number = by_page              ? score->extent.page
                                   : chapter != nullptr ? chapter->substr(chapter->rfind(' ') + 1)
                                                        : "";
        if (score->extent.opens && number.size() < 9 && NumeralValue(number) != 0)
          numbered.emplace(NumeralValue(number), score);
      }
      int agreements = 0;
      int tried = 0;
      std::vector<std::pair<HeadedScore*, const Pairing*>> wanting;
      for (const auto& [number, score] : numbered) {
        if (numbered.count(number) != 1 || listed.count(number) != 1) continue;
        const Pairing& entry = listed.find(number)->second;
        const std::string* white = ValueOfTag(score->tags, "White");
        const std::string* black = ValueOfTag(score->tags, "Black");
        const auto fits = [](const std::string* own, const std::string& name) {
          return !name.empty() && (own == nullptr || SpellingKey(Words(*own).back()) ==
                                                         SpellingKey(Words(name).back()));
        };
        const bool agrees = fits(white, entry[kWhite]) && fits(black, entry[kBlack]);
        const bool named = white != nullptr && black != nullptr;
        tried += named ? 1 : 0;
        agreements += named && agrees ? 1 : 0;
        if (!named && agrees) wanting.emplace_back(score, &entry);
      }
      if (agreements < kLeastAgreements || agreements * 4 < tried * 3) continue;
      for (const auto& [score, entry] : wanting) {
        for (const Colour side : {kWhite, kBlack})
          OfferTag(score->tags, kSideTags[side], (*entry)[side]);
      }
    }
  }

  void Tidy() {
    std::vector<std::string*> openings;
    for (HeadedScore& score : scores_) {
      std::ranges::stable_sort(score.tags, {}, [](const Tag& tag) {
        return std::ranges::find(kOrderOfTags, tag.name) - kOrderOfTags.begin();
      });
      if (std::string* opening = ValueOfTag(score.tags, "Opening")) openings.push_back(opening);
    }
    if (worn_) DrawSpellingsTogether(openings);
  }

  const BookText& text_;
  const Language* language_;
  bool worn_;
  std::span<HeadedScore> scores_;
  std::vector<SortedLine> lines_;
  GameHeads found_;
  Roster roster_;
  // By heading.
  std::vector<Pairing> pairings_;
  std::vector<Occasion> occasions_;
  std::vector<std::string> chapters_;  // Empty unless the numbers can be checked.
  bool regular_ = false;
};

}  // namespace

void CompleteByHeads(const BookText& text, std::string_view title, bool worn,
                     std::span<HeadedScore> scores, TaskPool* pool) {
  if (std::ranges::any_of(scores, &HeadedScore::is_main))
    HeadReader(text, worn, scores, pool).Complete(title);
}

}  // namespace checkrook
