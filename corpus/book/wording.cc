#include "corpus/book/wording.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kCueReach = 160;  // Bytes before the move.
// In words.
constexpr size_t kThreatReach = 9;
constexpr size_t kMoverReach = 6;

struct CueWords {
  Cue cue;
  bool weak;               // Yields to a threat named earlier: "threatening to play".
  std::string_view words;  // Parted by "|". One that ends in "*" is a stem.
};

constexpr CueWords kCueWords[] = {
    {Cue::kMention, false, "instead of|place of|lieu of|than"},
    {Cue::kThreat, false,
     "threat*|intend*|intention|prepar*|prevent*|followed by|order to|view "
     "to|idea|aim*|plan*|object|"
     "later|afterwards|eventually|presently|enforce|subsequently|menac*|following it|avoid*|"
     "anticipation|against|ultimately|sooner|stop|stops|diagonal"},
    {Cue::kReply, false,
     "then|because|account of|answer*|reply|replies|replied|follows|follow|met|fails|owing "
     "to|allows|"
     "allowing|refuted|case|continuation|continued|continues|whereupon|instance|example|g|viz"},
    {Cue::kSupposition, false, "if|after|suppos*|had|instead"},
    {Cue::kSupposition, true,
     "not|cannot|better|best|should|could|might|play*|try|tried|stronger|preferable|correct|here|"
     "now|"
     "alternative|move|moves"},
    {Cue::kReply, true, "for|when|with|by|and|wins"},
};

std::vector<std::string> LowerWords(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char c : text) {
    if (IsLetter(c)) {
      words.back() += ToLower(c);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

const CueWords* CueOfWord(const std::string& before, const std::string& word) {
  static const auto phrases = [] {
    std::vector<std::pair<std::string_view, const CueWords*>> all;
    for (const CueWords& row : kCueWords) {
      for (const std::string_view phrase : Split(row.words, '|')) all.emplace_back(phrase, &row);
    }
    return all;
  }();
  const std::string pair = before + ' ' + word;
  for (const auto& [phrase, row] : phrases) {
    if (phrase.ends_with('*') ? word.starts_with(phrase.substr(0, phrase.size() - 1))
                              : phrase == word || phrase == pair) {
      return row;
    }
  }
  return nullptr;
}

// A side is the mover if it is named shortly before, and not as the owner of something else.
void NoteMover(const std::vector<std::string>& words, size_t index, Wording& wording) {
  const std::string& word = words[index];
  const size_t after = words.size() - 1 - index;
  if (after > kMoverReach) return;
  if (word == "you" || word == "he") wording.mover_by_pronoun = word == "you" ? kWhite : kBlack;
  if (word != "white" && word != "black") return;
  const std::string_view before = index == 0 ? std::string_view() : words[index - 1];
  const bool owns = (after > 1 && words[index + 1] == "s") || before == "the";
  // "Good for White, e.g." does not say who moves.
  if (!owns && before != "for" && before != "gives" && before != "leaves")
    wording.mover = word == "white" ? kWhite : kBlack;
}

int LastNumeralIn(std::string_view words, const RE2& pattern) {
  re2::StringPiece rest(words.data(), words.size());
  int value = 0;
  for (std::string numeral; RE2::FindAndConsume(&rest, pattern, &numeral);)
    value = NumeralValue(numeral);
  return value;
}

}  // namespace

Wording WordingOf(std::string_view words) {
  words.remove_prefix(words.size() - std::min(words.size(), kCueReach));
  // What follows a colon or a semicolon is not governed by the words before.
  const size_t stop = words.find_last_of(":;");
  const size_t first_governing =
      stop == std::string_view::npos ? 0 : LowerWords(words.substr(0, stop)).size();
  const std::vector<std::string> all = LowerWords(words);
  Wording wording;
  bool firm = false;
  for (size_t i = 0; i < all.size(); ++i) {
    const std::string& word = all[i];
    NoteMover(all, i, wording);
    if (word == "else" || word == "otherwise")
      wording.counterfactual = i == 0 || all[i - 1] != "or";
    const CueWords* row = CueOfWord(i == 0 ? "" : all[i - 1], word);
    if (row == nullptr || (row->weak && firm)) continue;
    if (row->cue == Cue::kThreat && (i < first_governing || i + kThreatReach < all.size()))
      continue;
    wording.cue = row->cue;
    firm = !row->weak;
  }
  // "Instead of" governs only the move that follows at once.
  if (wording.cue == Cue::kMention && all.back() != "of" && all.back() != "than" &&
      !all.back().ends_with("ing")) {
    wording.cue = Cue::kSupposition;
  }
  if (!all.empty() && (all.back() == "or" || all.back() == "nor")) wording.cue = Cue::kAlternative;
  return wording;
}

bool CallsItThreat(std::string_view words) {
  const std::vector<std::string> next = LowerWords(words.substr(0, 30));
  return next.size() > 1 && (next[0] == "is" || next[0] == "was" || next[0] == "being") &&
         (next[1] == "threatened" || next[1] == "intended" || next[1] == "prevented");
}

bool FollowsOn(std::string_view words) {
  const std::vector<std::string> next = LowerWords(words.substr(0, 20));
  return next.size() > 1 && next[1] == "then" && IsSpace(words[0]) && next[0] != "and";
}

bool EndsSentence(std::string_view words) {
  constexpr std::string_view kAbbreviations[] = {"Kt",   "Mr",  "Dr",   "Messrs", "Mons", "St",
                                                 "No",   "viz", "Diag", "Fig",    "vs",   "Var",
                                                 "Capt", "Rev", "Em",   "Ed"};
  words = Trim(words);
  while (words.ends_with(')') || words.ends_with('"') || words.ends_with(']'))
    words.remove_suffix(1);
  if (words.ends_with('!') || words.ends_with('?')) return true;
  if (!words.ends_with('.') || words.ends_with("..")) return false;
  words.remove_suffix(1);
  size_t length = 0;
  while (length < words.size() && IsAlphanumeric(words[words.size() - 1 - length])) ++length;
  const std::string_view last = words.substr(words.size() - length);
  return !(length == 1 && IsLetter(last[0])) && std::ranges::count(kAbbreviations, last) == 0;
}

int DiagramNamedIn(std::string_view words) {
  static const RE2 named(
      R"((?i)\b(?:(?:diag(?:ram)?|fig(?:ure)?|problem|position)\.?\s*(?:no\.?)?|no\.)\s*(\d{1,4})\b)");
  return LastNumeralIn(words, named);
}

int GameNamedIn(std::string_view words) {
  static const RE2 named(
      R"(\b(?i:(?:as\s+in|same\s+as|as\s+far\s+as\s+[^.]{0,40}\s(?:in|of))\s+game\s+(?:no\.?\s*)?)(\d{1,4}|[IVXLC]+)\b)");
  return LastNumeralIn(words, named);
}

int NumeralValue(std::string_view numeral) {
  if (const std::optional<int64_t> arabic = ParseInteger(numeral)) return static_cast<int>(*arabic);
  constexpr std::string_view kLetters = "IVXLCDM";
  constexpr int kValues[] = {1, 5, 10, 50, 100, 500, 1000};
  int total = 0;
  int last = 0;
  for (const char c : numeral) {
    if (kLetters.find(c) == std::string_view::npos) continue;
    const int value = kValues[kLetters.find(c)];
    total += value > last ? value - 2 * last : value;
    last = value;
  }
  return total;
}

}  // namespace checkrook
