#include "corpus/pgn/fen_tag.h"

#include "notation/pgn_syntax.h"
#include "rules/any_position.h"

namespace checkrook {
namespace {

std::string WithSideToMove(std::string_view fen, std::string_view moves) {
  fen = Trim(fen);
  if (!OpensFen(fen) || fen.find(' ') != std::string_view::npos) return std::string(fen);
  Cursor text(moves);
  text.SkipSpaces();
  if (text.Peek() == '{' && TakeBracedComment(text).closed) text.SkipSpaces();
  if (text.AtEnd() || text.Peek() == '[' || !TakeResult(text).empty()) return std::string(fen);
  while (IsDigit(text.Peek()) || text.Peek() == ' ') text.Skip();
  return Cat(fen, text.TakeAny({"..", "…", ". .", ". …"}) ? " b" : " w");
}

}  // namespace

std::string TidiedFen(std::string_view fen, std::string_view moves) {
  if (fen.empty() || fen == "startpos" || fen == "?") return "";
  if (!OpensFen(Trim(fen))) return std::string(Trim(fen));
  std::string tidy;
  for (Cursor text(fen); !text.AtEnd();) {
    if (text.TakeDash()) {
      tidy += '-';
    } else if (text.TakeAny({"_", "%20", ";"})) {
      tidy += ' ';
    } else {
      tidy += text.Peek();
      text.Skip();
    }
  }
  return WithSideToMove(tidy, moves);
}

std::string SoundFields(const Variety& variety, std::string_view fen) {
  constexpr size_t kMostFields = 6;
  // On other boards the later fields may hold the men in hand.
  if (!IsOrthodox(variety)) return "";
  const std::vector<std::string_view> fields = Words(fen);
  for (size_t count = std::min(fields.size(), kMostFields); count >= 2; --count) {
    std::string sound(fen.data(), fields[count - 1].data() + fields[count - 1].size());
    if (ParseFen(variety, sound).ok()) return sound;
  }
  return "";
}

}  // namespace checkrook
