#include "corpus/book/layout/looks.h"

#include <algorithm>

#include "base/status.h"
#include "base/text.h"
#include "corpus/book/ocr/glyphs.h"
#include "corpus/language/letters.h"
#include "re2/re2.h"

namespace checkrook {

bool SeemsToHoldMove(std::string_view text) {
  constexpr std::string_view kMan = "[KQRBNP]{1,3}t?";
  static const RE2 move(Cat(R"([a-hасе][1-8](?:\D|$)|\b[0Oo] ?(?:-|–|—) ?[0Oo]\b|)",
                            // "P-K4", "P. to K. 4", "Kt takes P", "BXPch", "QRtoKsq".
                            R"(\b)", kMan, R"(\.? *(?:[-xX×—–]|[a-z]{2,5}\.?) *(?:)", kMan,
                            R"((?:\d|\b|sq|ch)|\d)|)",
                            // The Spanish and French "C3AR".
                            R"(\b[PCAFTDR]\.? ?[1-8] ?[CAFTDR]{1,2}\b|)", R"(^\W*\d*\W*)",
                            AnyOf(&Language::castles), R"(\W*$)"));
  return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), move);
}

bool SeemsToNameSide(std::string_view token) {
  static const Misreadings white(&Language::white);
  static const Misreadings black(&Language::black);
  return white.Include(token) || black.Include(token);
}

Misreadings::Misreadings(LanguageField field) {
  for (const std::string_view entry : WordsOf(field)) {
    if (entry.find_first_of(" *-") == std::string_view::npos && CountLetters(entry).all() > 3)
      words_.push_back(PlainSpelling(entry));
  }
}

bool Misreadings::Include(std::string_view token) const {
  constexpr size_t kMostBytes = 24;
  if (token.size() > kMostBytes) return false;
  std::string letters = Folded(token);
  std::erase_if(letters, [](char c) { return IsAsciiByte(c) && !IsAlphanumeric(c); });
  const bool capitals = CountLetters(token).nearly_all_capitals();
  return std::ranges::any_of(words_, [&](const std::string& word) {
    if (letters.size() + 1 < word.size() || letters.size() > word.size() + 2) return false;
    const size_t length = CountLetters(word).all();
    const int tolerance = length >= 7 ? 150 : length >= 5 || capitals ? 80 : 45;
    return ocr::IsWithinEditCost(word, letters, tolerance);
  });
}

}  // namespace checkrook
