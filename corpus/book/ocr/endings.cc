#include "corpus/book/ocr/endings.h"

#include <algorithm>
#include <string>

#include "base/text.h"
#include "corpus/book/ocr/glyphs.h"

namespace checkrook::ocr {
namespace {

struct EndingWord {
  std::string_view word;
  int tolerance;  // The greatest EditCost at which it is still recognised.
  Ending ending;
};

constexpr EndingWord kEndingWords[] = {
    {"resigns", 160, Ending::kResigns},     {"resigned", 120, Ending::kResigns},
    {"drawn", 80, Ending::kDrawn},          {"draw", 0, Ending::kDrawn},
    {"wins", 40, Ending::kUnstated},        {"won", 0, Ending::kUnstated},
    {"mates", 40, Ending::kUnstated},       {"draws", 0, Ending::kUnstated},
    {"lost", 0, Ending::kUnstated},         {"expired", 80, Ending::kUnstated},
    {"aufgegeben", 160, Ending::kResigns},  {"remis", 40, Ending::kDrawn},
    {"abandonnent", 160, Ending::kResigns}, {"abandonan", 120, Ending::kResigns},
    {"nulle", 0, Ending::kDrawn},           {"tablas", 0, Ending::kDrawn},
};

Ending EndingOfWord(std::string_view word) {
  if (word == "1-0" || word == "1—0" || word == "1–0") return Ending::kWhiteWins;
  if (word == "0-1" || word == "0—1" || word == "0–1") return Ending::kBlackWins;
  if (word.starts_with("½") || word == "1/2-1/2") return Ending::kDrawn;
  std::string letters = Lowered(word);
  std::erase_if(letters, [](char c) { return !IsLetter(c); });
  if (letters.size() < 3 || letters.size() > 12) return Ending::kNone;
  for (const EndingWord& known : kEndingWords) {
    if (EditCost(known.word, letters) <= known.tolerance) return known.ending;
  }
  return Ending::kNone;
}

}  // namespace

Ending EndingIn(std::string_view text) {
  std::string_view before;
  for (const std::string_view word : Words(text)) {
    const Ending ending = EndingOfWord(word);
    const bool white = EqualIgnoringCase(before, "white");
    if (ending == Ending::kResigns && (white || EqualIgnoringCase(before, "black"))) {
      return white ? Ending::kBlackWins : Ending::kWhiteWins;
    }
    if (ending != Ending::kNone) return ending;
    before = word;
  }
  return Ending::kNone;
}

}  // namespace checkrook::ocr
