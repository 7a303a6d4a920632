#include "corpus/book/vocabulary.h"

#include <string>

#include "base/status.h"
#include "re2/re2.h"

namespace checkrook {

std::optional<Colour> SideNamed(std::string_view word) {
  static const RE2 side(Cat('(', kWhiteWord, ")|", kBlackWord));
  constexpr size_t kLongestName = 12;
  std::string white;
  if (word.size() > kLongestName || !RE2::FullMatch(std::string(word), side, &white))
    return std::nullopt;
  return white.empty() ? kBlack : kWhite;
}

std::optional<Colour> SideToMoveIn(std::string_view text) {
  const auto side = [] { return Cat('(', kWhiteWord, '|', kBlackWord, ')'); };
  static const RE2 wording(Cat(
      "(?i)", side(),
      R"((?:\s+player)?,?\s+(?:to\s+(?:move|play|mate)|mates\s+in|(?:moves?|plays?|moving|playing)\s+first|)"
      R"((?:has|having)\s+the\s+(?:first\s+)?move|(?:is\s+)?on\s+(?:the\s+)?move|plays\s+and|am\s+zug|zieht\s+(?:an|und)|)"
      R"(jouent\s+et|juegan\s+y|muove\s+e|aan\s+zet|начинают)|(?:trait\s+aux|juegan(?:\s+las)?|it\s+is)\s+)",
      side(), R"((?:(?:'|’)s\s+(?:move|turn)|\s*[.,]|\s+y\b))"));
  std::optional<Colour> mover;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string before, after; RE2::FindAndConsume(&rest, wording, &before, &after);)
    mover = SideNamed(before + after);
  return mover;
}

}  // namespace checkrook
