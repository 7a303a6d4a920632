#include "corpus/book/layout/hyphened_pairs.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

bool ShowsTwoMoves(int number, std::string_view white, std::string_view black) {
  const bool names_man = black.size() > 2 && !IsLower(black[0]) && !IsDigit(black[0]);
  return names_man || (number == 1 && white.size() == 2 && (white[1] == '3' || white[1] == '4'));
}

}  // namespace

BookLines WithHyphenedPairsParted(BookLines lines) {
  constexpr std::string_view kHalf =
      R"((?:[^\s\d,;.()-]{1,5}\d[^\s,;.()-]{0,5}|[O0]-[O0](?:-[O0])?))";
  static const RE2 pair(Cat(R"(\b(\d{1,3})\. ?()", kHalf, ")(-|–)(", kHalf, R"()[,;]?\s*)"));
  const BookText text(std::move(lines));
  std::vector<TextEdit> edits;
  size_t score = 0;  // Its first edit.
  bool shown = false;
  int last_number = 0;
  size_t last_end = 0;
  re2::StringPiece rest(text.all().data(), text.all().size());
  int number = 0;
  for (re2::StringPiece white, hyphen, black;
       RE2::FindAndConsume(&rest, pair, &number, &white, &hyphen, &black);) {
    constexpr size_t kNumberBytes = 6;
    if (number != last_number + 1 || text.OffsetOf(white.data()) > last_end + kNumberBytes) {
      if (!std::exchange(shown, false)) edits.resize(score);
      score = edits.size();
    }
    const size_t at = text.OffsetOf(hyphen.data());
    edits.push_back({at, at + hyphen.size(), " "});
    shown |= edits.size() > score + 1 || number == 1
                 ? ShowsTwoMoves(number, {white.data(), white.size()}, {black.data(), black.size()})
                 : false;
    last_number = number;
    last_end = text.OffsetOf(rest.data());
  }
  if (!shown) edits.resize(score);
  return text.Reworded(text.Edited(edits));
}

}  // namespace checkrook
