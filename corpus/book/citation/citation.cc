#include "corpus/book/citation/citation.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "corpus/book/citation/book_heads.h"
#include "corpus/book/citation/contents.h"
#include "corpus/book/citation/game_result.h"
#include "corpus/book/citation/game_tags.h"
#include "corpus/book/layout/headings.h"
#include "corpus/language/sides.h"

namespace checkrook {
namespace {

// In bytes.
constexpr size_t kHeadingReach = 3000;  // From a game's heading to its first move.
constexpr size_t kHeadingBytes = 330;
constexpr size_t kLeadBytes = 220;
// A line in running text that is so long is a game, and the heading above it is its own.
constexpr int kLeastGamePlies = 10;

size_t LineStartFrom(const BookText& text, size_t offset, size_t limit) {
  const size_t index = text.IndexAt(offset);
  const size_t start = text.StartOf(index) == offset ? offset : text.StartOf(index + 1);
  return start < limit ? start : offset;
}

// The heading's first lines, up to a paragraph of prose.
std::string_view HeadingLines(const BookText& text, size_t begin, size_t end) {
  constexpr size_t kProseWidth = 58;
  size_t index = text.IndexAt(begin) + 1;
  const auto is_prose = [&](size_t i) {
    return Squeezed(text.Line(i)).size() > kProseWidth && !HeadsColumns(text.Line(i));
  };
  while (text.StartOf(index) < std::min(end, begin + 2 * kHeadingBytes) &&
         !(IsBlank(text.Line(index - 1)) && is_prose(index) && is_prose(index + 1) &&
           is_prose(index + 2))) {
    ++index;
  }
  return text.Between(begin, std::min({end, text.StartOf(index), begin + 3 * kHeadingBytes}));
}

// `floor` is where the game before ends.
std::vector<Tag> TagsAbove(const Outline& outline, size_t floor, size_t start) {
  const BookText& text = *outline.text;
  floor = std::max(floor, start - std::min(start, kHeadingReach));
  std::optional<size_t> heading = outline.HeadingBefore(start, HeadlineKind::kGame);
  if (!heading || *heading < floor) heading = outline.HeadingBefore(start, HeadlineKind::kSection);
  // A heading may be of several parts: the game's number, then the opening, then the players.
  while (heading && *heading > floor) {
    const std::optional<size_t> above = outline.HeadingBefore(*heading - 1, HeadlineKind::kSection);
    if (!above || *above < floor || *heading - *above > kLeadBytes ||
        start - *above > 3 * kHeadingBytes ||
        outline.headings[CountBefore(outline.headings, *heading)].numbered)
      break;
    heading = above;
  }
  std::vector<Tag> tags;
  if (heading && *heading >= floor) tags = TagsOfHeading(HeadingLines(text, *heading, start));
  if (std::ranges::count(tags, "White", &Tag::name) > 0) return tags;
  const size_t lead = std::max({floor, heading.value_or(0), start - std::min(start, kLeadBytes)});
  for (Tag& tag : TagsOfHeading(text.Between(LineStartFrom(text, lead, start), start))) {
    if (std::ranges::count(tags, tag.name, &Tag::name) == 0) tags.push_back(std::move(tag));
  }
  return tags;
}

// OCR leaves dirt beside the heads of the columns, where the players' names may stand.
bool IsSmudgeForName(const Tag& tag) {
  const auto is_letter = [](char c) { return IsLetter(c) || !IsAsciiByte(c); };
  const auto names_side = [](std::string_view word) {
    return SideNamed(word.substr(0, word.find('.'))).has_value();
  };
  const std::vector<std::string_view> words = Words(tag.value);
  return (tag.name == "White" || tag.name == "Black") &&
         (std::ranges::none_of(tag.value, is_letter) ||
          (words.size() > 1 && names_side(words.back()) && words.back().ends_with('.')));
}

// The first player is White in all that is stored.
void SwapColours(std::vector<Tag>& tags) {
  for (Tag& tag : tags)
    tag.name = tag.name == "White" ? "Black" : tag.name == "Black" ? "White" : tag.name;
  tags.push_back({"FirstMove", "Black"});
}

bool IsMainLine(const LineTree& tree) {
  const LineNode& last = tree[tree.main_end];
  return last.printed != nullptr &&
         (tree.displayed || (tree.origin().ply == 0 && last.ply >= kLeastGamePlies));
}

ScoreExtent ExtentOf(const Outline& outline, const LineTree& tree) {
  const int64_t line = outline.text->NumberAt(tree.first_offset);
  ScoreExtent extent{line, line, tree.origin().ply == 0, outline.text->PageAt(tree.first_offset)};
  for (const NodeId id : tree.PathTo(tree.main_end))
    extent.last_line = std::max(extent.last_line, tree[id].printed->written.line);
  return extent;
}

// In OCR, the heads of the columns stand in any order beside a diagram.
bool AreSwapsBelieved(const Forest& forest, bool worn) {
  int games = 0;
  int swapped = 0;
  for (const LineTree& tree : forest.trees) {
    if (!tree.displayed || !tree.origin().position || tree.origin().ply != 0) continue;
    ++games;
    swapped += tree.origin().colours_swapped ? 1 : 0;
  }
  return !worn || swapped * kGamesForBlackFirst >= games;
}

// By tree.
std::vector<HeadedScore> HeadedScoresOf(const Outline& outline, const Forest& forest,
                                        const PrintedBook& book) {
  std::vector<size_t> ends;
  for (const LineTree& tree : forest.trees) {
    if (IsMainLine(tree)) ends.push_back(tree[tree.main_end].printed->end);
  }
  std::ranges::sort(ends);
  const ListOfGames listed(*outline.text);
  std::vector<HeadedScore> scores;
  const auto score_of = [&](size_t index) {
    const LineTree& tree = forest.trees[index];
    const auto next_end = std::ranges::upper_bound(ends, tree.first_offset);
    const size_t floor = next_end == ends.begin() ? 0 : next_end[-1];
    std::vector<Tag> own =
        tree.resumes ? std::vector<Tag>() : TagsAbove(outline, floor, tree.first_offset);
    std::erase_if(own, IsSmudgeForName);
    for (Tag& tag : own) tag.value = WithoutWornMarks(std::move(tag.value));
    listed.Complete(own);
    return HeadedScore{
        ExtentOf(outline, tree),
        IsMainLine(tree) && tree.HasFirmMove() && tree.origin().diagram == Origin::kNoDiagram,
        std::move(own)};
  };
  ShareMaking(
      book.pool, forest.trees.size(), score_of,
      [&scores](size_t /*index*/, HeadedScore score) { scores.push_back(std::move(score)); });
  CompleteByHeads(book.text, book.title, book.worn, scores, book.pool);
  return scores;
}

}  // namespace

std::vector<std::vector<Tag>> TagsOfTrees(const Outline& outline, const Forest& forest,
                                          const PrintedBook& book) {
  std::vector<HeadedScore> scores = HeadedScoresOf(outline, forest, book);
  const bool swaps_believed = AreSwapsBelieved(forest, book.worn);
  const bool names_white_as_loser = book.worn && NamesWhiteAsLoser(book.text);
  std::vector<std::vector<Tag>> tags;
  for (const LineTree& tree : forest.trees) {
    HeadedScore& score = scores[tags.size()];
    const bool inherits = tree.resumes && score.tags.empty();
    std::vector<Tag> own = inherits ? tags[*tree.resumes] : std::move(score.tags);
    std::erase_if(own, [](const Tag& tag) { return tag.name == "Result"; });
    const bool swapped = tree.origin().colours_swapped && swaps_believed;
    if (swapped && !inherits) SwapColours(own);
    const size_t diagram = tree.origin().diagram;
    // A solution is cited by the heading of its problem.
    if (diagram != Origin::kNoDiagram && std::ranges::count(own, "White", &Tag::name) == 0 &&
        outline.HasHeading(outline.diagrams[diagram].offset, tree.first_offset,
                           HeadlineKind::kGame)) {
      if (auto above = TagsAbove(outline, 0, outline.diagrams[diagram].offset); !above.empty())
        own = std::move(above);
    }
    if (diagram != Origin::kNoDiagram && outline.diagrams[diagram].label != 0) {
      std::erase_if(own, [](const Tag& tag) { return tag.name == "Diagram"; });
      own.push_back({"Diagram", std::to_string(outline.diagrams[diagram].label)});
    }
    const std::string_view result = ResultOfGame(
        tree,
        {*outline.text, book.text, book.worn, swapped, names_white_as_loser, score.next_heading});
    if (!result.empty()) own.push_back({"Result", std::string(result)});
    tags.push_back(std::move(own));
  }
  return tags;
}

}  // namespace checkrook
