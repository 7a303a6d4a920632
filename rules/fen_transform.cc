#include "rules/fen_transform.h"

#include <algorithm>
#include <vector>

#include "base/text.h"

namespace checkrook {
namespace {

struct FenParts {
  std::vector<std::string> ranks;
  std::string hands;                // With their brackets.
  std::vector<std::string> fields;  // From the side to move on.
};

FenParts PartsOf(const Variety& variety, std::string_view fen) {
  fen = Trim(fen);
  for (const StartArray& array : variety.arrays()) {
    if (fen.empty() || fen == array.name) fen = array.fen;
  }
  const std::vector<std::string_view> words = Words(fen);
  FenParts parts{.fields = {words.begin() + 1, words.end()}};
  std::string_view board = words[0].substr(0, words[0].find('['));
  parts.hands = words[0].substr(board.size());
  if (board.ends_with('/')) board.remove_suffix(1);
  for (const std::string_view rank : Split(board, '/')) parts.ranks.emplace_back(rank);
  if (variety.has_hands() && parts.hands.empty() && std::ssize(parts.ranks) > variety.ranks()) {
    parts.hands = Cat('[', parts.ranks.back(), ']');
    parts.ranks.pop_back();
  }
  return parts;
}

std::string FenOf(const FenParts& parts) {
  std::string fen;
  for (const std::string& rank : parts.ranks) fen += Cat(fen.empty() ? "" : "/", rank);
  fen += parts.hands;
  for (const std::string& field : parts.fields) fen += Cat(' ', field);
  return fen;
}

void SwapCase(std::string& text) {
  for (char& c : text) c = IsUpper(c) ? ToLower(c) : ToUpper(c);
}

std::string ReversedRank(const Variety& variety, std::string_view rank) {
  std::string reversed;
  for (size_t end = rank.size(), start = 0; end > 0; end = start) {
    start = end - 1;
    if (rank[start] == '~' && start > 0) --start;
    if (start > 0 && rank[start - 1] == '+') --start;
    while (!IsOrthodox(variety) && start > 0 && IsDigit(rank[start]) && IsDigit(rank[start - 1]))
      --start;
    reversed += rank.substr(start, end - start);
  }
  return reversed;
}

void ReflectEnPassant(const Variety& variety, bool files, FenParts& parts) {
  const Square square = parts.fields.size() > 2 ? variety.SquareNamed(parts.fields[2]) : kNoSquare;
  if (square == kNoSquare) return;
  const int file = variety.FileOf(square);
  const int rank = variety.RankOf(square);
  parts.fields[2] = variety.SquareName(files ? variety.SquareAt(variety.files() - 1 - file, rank)
                                             : variety.SquareAt(file, variety.ranks() - 1 - rank));
}

}  // namespace

std::string FlippedFen(const Variety& variety, std::string_view fen) {
  FenParts parts = PartsOf(variety, fen);
  std::ranges::reverse(parts.ranks);
  for (std::string& rank : parts.ranks) SwapCase(rank);
  SwapCase(parts.hands);
  if (!parts.fields.empty()) {
    const std::string side = Lowered(parts.fields[0]);
    parts.fields[0] = side == "b" ? "w" : side == "w" || side == "r" ? "b" : side;
  }
  if (parts.fields.size() > 1) {
    std::string& rights = parts.fields[1];  // Or the hands, in SFEN.
    SwapCase(rights);
    if (std::ranges::all_of(rights, IsLetter)) std::ranges::stable_partition(rights, IsUpper);
  }
  ReflectEnPassant(variety, false, parts);
  return FenOf(parts);
}

std::string MirroredFen(const Variety& variety, std::string_view fen) {
  FenParts parts = PartsOf(variety, fen);
  for (std::string& rank : parts.ranks) rank = ReversedRank(variety, rank);
  const bool may_be_sfen = variety.has_hands() && parts.hands.empty();
  if (parts.fields.size() > 1 && IsLetter(parts.fields[1][0]) && !may_be_sfen)
    parts.fields[1] = "-";
  ReflectEnPassant(variety, true, parts);
  return FenOf(parts);
}

}  // namespace checkrook
