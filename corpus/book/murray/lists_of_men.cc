#include "corpus/book/murray/lists_of_men.h"

#include <re2/re2.h>
#include <algorithm>
#include "base/text.h"
#include "corpus/book/layout/take_pattern.h"
#include "corpus/book/murray/lookalikes.h"
#include "notation/cursor.h"

namespace checkrook {
namespace {

constexpr int kMostItemCost = 70;
constexpr size_t kMostListedMen = 40;
constexpr int kSmudgedChoices = 8;
constexpr std::string_view kSideNames = R"((W[hl]i?|White|B[lLI!1]|Black|[RB]ed|Green))";

std::string SideCalled(std::string_view print) {
  return print[0] == 'W'         ? "White"
         : print[0] == 'G'       ? "Green"
         : print.ends_with("ed") ? "Red"
                                 : "Black";
}

// A smudge may be any file or rank.
void AddListedSquares(std::string_view item, ListedMan man, std::vector<ListedMan>& readings) {
  for (const SignGuess& file : GuessFile(item)) {
    for (const SignGuess& rank : GuessRank(item.substr(file.length))) {
      const int cost = man.cost + file.cost + rank.cost;
      if (file.length + rank.length != item.size() || cost > kMostItemCost) continue;
      const bool smudged = file.value == kSmudged || rank.value == kSmudged;
      for (int any = 0; any < (smudged ? kSmudgedChoices : 1); ++any) {
        readings.push_back({man.man, file.value == kSmudged ? any : file.value,
                            rank.value == kSmudged ? any : rank.value, cost});
      }
    }
  }
}

std::vector<ListedMan> ReadingsOfItem(std::string_view item, bool may_be_bare) {
  std::vector<ListedMan> readings;
  if (may_be_bare) AddListedSquares(item, {}, readings);
  for (const SignGuess& man : GuessMan(item)) {
    AddListedSquares(item.substr(man.length),
                     {.man = static_cast<char>(man.value), .cost = man.cost}, readings);
  }
  std::ranges::stable_sort(readings, {}, &ListedMan::cost);
  return readings;
}

// Its words may have gained or lost a space: "Kf 10", "Kte7and".
std::vector<ListedMan> TakeItem(Cursor& text, bool may_be_bare) {
  static const RE2 parted(R"(((?:[A-Z]t? ?)?[a-i] (?:10|\d)|[A-Z]t? [a-i]\d)\b)");
  static const RE2 word(R"(([^\s,;:.()]{2,7}?)(?:and\b|[\s,;:.()]|$))");
  Cursor ahead = text;
  std::string item;
  if (!TakePattern(ahead, parted, &item) && !TakePattern(ahead, word, &item)) return {};
  const size_t length = item.size();
  std::erase(item, ' ');
  std::vector<ListedMan> readings = ReadingsOfItem(item, may_be_bare);
  // Short words are like bare squares: "In", "as", "it".
  constexpr int kMostBareCost = 30;
  if (readings.empty() || item == "is" ||
      (readings[0].man == 0 && readings[0].cost > kMostBareCost))
    return {};
  text.Skip(length);
  return readings;
}

// "going to b8", "(playing to f1)", "going to first line".
void TakeDirection(Cursor& text, ListedSide& side) {
  static const RE2 going(
      R"([\s,]*\(?(?:go(?:ing|es)?|playing|moving)\s+t?o\s+(?:the\s+)?([a-i] \d|[^\s,;.)]+)(?:\s+(?:line|row|rank))?\)?)");
  static const RE2 another(R"((?:,| and) [a-i]\w\b\)?)");
  std::string goal;
  if (!TakePattern(text, going, &goal)) return;
  while (TakePattern(text, another)) {
  }
  std::erase(goal, ' ');
  const std::vector<ListedMan> square = ReadingsOfItem(goal, true);
  // A pawn that runs sideways may well stand on an end rank, and is then not misread.
  if (!square.empty() && square[0].rank == side.men.back()[0].rank) side.men.back().resize(1);
  if (goal.starts_with("first") || goal.ends_with("st")) {
    side.runs_up = false;
  } else if (goal.ends_with("th")) {
    side.runs_up = true;
  } else if (!square.empty() && (square[0].rank == 0 || square[0].rank == 7) &&
             square[0].rank != side.men.back()[0].rank) {
    side.runs_up = square[0].rank > side.men.back()[0].rank;
  }
}

std::optional<ListedSide> TakeSide(Cursor& text) {
  static const RE2 name(Cat(kSideNames, R"((?: ?[.,:]){0,2}\s*(?:f\s+)?)"));
  static const RE2 parting(R"(\s*(?:[,.]\s*|f\s+)?(?:and\s*)?)");
  std::string print;
  if (!TakePattern(text, name, &print)) return std::nullopt;
  ListedSide side{.name = SideCalled(print)};
  for (Cursor ahead = text; side.men.size() < kMostListedMen; TakePattern(ahead, parting)) {
    const std::string_view between = ahead.Since(text);
    const bool stopped = between.find('.') != std::string_view::npos;
    if (Cursor next = ahead; TakePattern(next, name) && !IsAlphanumeric(next.at()[-1])) break;
    std::vector<ListedMan> item = TakeItem(ahead, !side.men.empty());
    if (item.empty() || (stopped && (item[0].cost > 10 || between.find('\n') != std::string::npos)))
      break;
    side.men.push_back(std::move(item));
    TakeDirection(ahead, side);
    text = ahead;
  }
  return side.men.empty() ? std::nullopt : std::optional(std::move(side));
}

// A list that stops in the middle of its sentence may have men that were not read.
bool EndsList(Cursor text) {
  static const RE2 end(
      Cat(R"(\s*(?:[.;:)]|$)| ?,?\s*(?:\n\s*\n|)", kSideNames, R"(\.?\s+play|In\s|is\s))"));
  return TakePattern(text, end);
}

bool HasKing(const ListedSide& side) {
  return std::ranges::any_of(side.men, [](const auto& item) { return item[0].man == 'K'; });
}

}  // namespace

std::vector<ListOfMen> FindListsOfMen(std::string_view text) {
  static const RE2 opening(Cat(R"(\b)", kSideNames, R"((?: ?[.,:]){0,2}\s*[KQRBP])"));
  static const RE2 between(R"([\s;.,:*'‘’]*)");
  std::vector<ListOfMen> lists;
  re2::StringPiece rest(text.data(), text.size());
  for (re2::StringPiece name; RE2::FindAndConsume(&rest, opening, &name);) {
    const auto begin = static_cast<size_t>(name.data() - text.data());
    if (!lists.empty() && begin < lists.back().passage.end) continue;
    Cursor list(text.substr(begin));
    std::optional<ListedSide> first = TakeSide(list);
    if (!first || !TakePattern(list, between)) continue;
    std::optional<ListedSide> second = TakeSide(list);
    if (!second || first->name == second->name || !EndsList(list) ||
        !(HasKing(*first) || HasKing(*second)))
      continue;
    lists.push_back({{begin, static_cast<size_t>(list.at() - text.data())},
                     {*std::move(first), *std::move(second)}});
  }
  return lists;
}

std::optional<size_t> SideThatPlays(const ListOfMen& list, std::string_view words) {
  static const RE2 plays(
      Cat(R"(\b)", kSideNames, R"(\.?\s+(?:to\s+)?(?:pla[yv]|move|begins|mates))"));
  std::string name;
  if (!RE2::PartialMatch(re2::StringPiece(words.data(), words.size()), plays, &name))
    return std::nullopt;
  for (size_t side = 0; side < list.sides.size(); ++side) {
    if (list.sides[side].name == SideCalled(name)) return side;
  }
  return std::nullopt;
}

}  // namespace checkrook
