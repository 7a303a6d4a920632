#include "corpus/pgn/bare_lines.h"

#include "notation/detection.h"
#include "notation/pgn_syntax.h"

namespace checkrook {

bool OpensGamesByLine(std::string_view text, const ReadOptions& options) {
  if (!IsLetter(Cursor(text).Peek()) || !options.start_fen.empty()) return false;
  const auto is_game = [&options](std::string_view moves) {
    const Variety& variety = options.variety != nullptr ? *options.variety : Chess();
    return PositionAfter(moves, variety, options.notation).ok();
  };
  const std::string_view first = RecordLine(text);
  const size_t gap_end = text.find_first_not_of(" \t\r\n", first.size());
  if (gap_end == std::string_view::npos || !IsLetter(text[gap_end])) return false;
  const std::string_view second = RecordLine(text.substr(gap_end));
  if (Words(first).size() < 2 || !is_game(first) || !is_game(second)) return false;
  return text.find('\n', first.size() + 1) < gap_end ||
         !is_game(text.substr(0, gap_end + second.size()));
}

}  // namespace checkrook
