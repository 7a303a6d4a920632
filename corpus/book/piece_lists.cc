#include "corpus/book/piece_lists.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "corpus/book/grid.h"
#include "re2/re2.h"
#include "rules/any_position.h"

namespace checkrook {
namespace {

constexpr size_t kMostListBytes = 900;

using Rest = re2::StringPiece;

bool TakeColour(Rest& text, Colour& colour) {
  static const RE2 name(
      R"((?i)(?:the\s+)?(white|black)\b(?:'s|’s)?(?:\s+(?:has|men|pieces))?[\s:.,(—–-]*)");
  std::string word;
  if (!RE2::Consume(&text, name, &word)) return false;
  colour = ToLower(word[0]) == 'w' ? kWhite : kBlack;
  return true;
}

bool TakeListedMan(Rest& text, char& man) {
  static const RE2 name(
      R"((?:(?:a|the|his|two|three)\s+)?((?i:king|queen|rook|bishop|knight|pawn)|Kt|[KQRBNSP])(?:'?s|’s)?\.?\s*(?:at|on|[:—–-])?\s*)");
  std::string word;
  if (!RE2::Consume(&text, name, &word)) return false;
  word = Lowered(word);
  man = word == "knight" || word == "kt" || word == "s" ? 'N' : ToUpper(word[0]);
  return true;
}

int FileNamed(std::string name) {
  static const RE2 other(R"('s|’s|[\s.])");
  RE2::GlobalReplace(&name, other, "");
  constexpr std::string_view kFiles[] = {"QR", "QKt", "QB", "Q", "K", "KB", "KKt", "KR"};
  if (name.ends_with('N')) name = Cat(name.substr(0, name.size() - 1), "Kt");
  return static_cast<int>(std::ranges::find(kFiles, name) - std::begin(kFiles));
}

// As an index into 64 squares, a8 first.
std::optional<size_t> TakeListedSquare(Rest& text, char man, Colour colour) {
  static const RE2 algebraic(R"(([a-h])([1-8])\b)");
  static const RE2 descriptive(
      R"((?:(?:his|her)\s+)?([KQ](?:\.?(?:'s|’s)?\.?\s*(?:Kt|[RBN]))?)\.?(?:'s|’s)?\.?\s*(?:([1-8])(?:st|nd|rd|th|d)?(?:\s+sq(?:uare)?)?|sq(?:uare)?)\b)");
  static const RE2 own(R"((?:his|her)\s+(?:own\s+)?sq(?:uare)?\b)");
  std::string file_name;
  std::string rank_name;
  int file = man == 'K' ? 4 : 3;
  Rest ahead = text;
  const bool absolute = RE2::Consume(&ahead, algebraic, &file_name, &rank_name);
  if (absolute) {
    file = file_name[0] - 'a';
  } else if (RE2::Consume(&ahead, descriptive, &file_name, &rank_name)) {
    file = FileNamed(file_name);
  } else if ((man != 'K' && man != 'Q') || !RE2::Consume(&ahead, own)) {
    return std::nullopt;
  }
  if (file > 7) return std::nullopt;
  const int rank = rank_name.empty() ? 0 : rank_name[0] - '1';
  text = ahead;
  return static_cast<size_t>((absolute || colour == kWhite ? 7 - rank : rank) * 8 + file);
}

// A list that stops in the middle of a sentence may have men that were not read.
bool EndsCleanly(Rest text) {
  static const RE2 end(
      R"(^(?:[ .]*(?:\)|\]|$|\n\s*\n)|\.\s+(?:[^KQRBNP\s]|Black|[A-Z][a-z]+ [a-z]+ [a-z])|[\s;,.]*(?i:(?:with\s+)?(?:white|black)\s+(?:to|plays|mates|wins|loses|draws)|mate\s+in)|\s*\n\s*\(?\d))");
  return RE2::PartialMatch(text, end);
}

std::optional<PieceList> PieceListAt(std::string_view book, size_t begin) {
  static const RE2 separator(R"([\s,;.]*(?:and\s+)?)");
  Rest text(book.data() + begin, std::min(book.size() - begin, kMostListBytes));
  std::string squares(64, '.');
  Colour colour = kWhite;
  char man = 0;
  for (Rest ahead = text;; RE2::Consume(&ahead, separator)) {
    if (TakeColour(ahead, colour)) man = 0;
    const Rest item = ahead;
    char named = 0;
    std::optional<size_t> square;
    // "KB4" goes on a list of squares, and "Kb4" or "KKB4" names a man.
    if (TakeListedMan(ahead, named) && (square = TakeListedSquare(ahead, named, colour))) {
      man = named;
    } else if (ahead = item; man == 0 || !(square = TakeListedSquare(ahead, man, colour))) {
      break;
    }
    // After "Kg1, Qd1," a bare square is a pawn's.
    if (named == 0 && (man == 'K' || man == 'Q')) man = 'P';
    if (squares[*square] != '.') return std::nullopt;
    squares[*square] = colour == kWhite ? man : ToLower(man);
    text = ahead;
  }
  if (std::ranges::count(squares, '.') > 62) return std::nullopt;
  const bool whole = std::ranges::count(squares, 'K') == 1 &&
                     std::ranges::count(squares, 'k') == 1 && EndsCleanly(text) &&
                     ParseFen(Chess(), BoardOf(squares)).ok();
  return PieceList{whole ? BoardOf(squares) : "", begin,
                   static_cast<size_t>(text.data() - book.data())};
}

}  // namespace

std::vector<PieceList> FindPieceLists(std::string_view text) {
  static const RE2 opening(
      R"(\b((?i:white|black))\b(?:'s|’s)?(?:\s+(?:has|men|pieces))?[\s:.,(—–-]*(?:(?:a|the|his)\s+)?(?:K|[Kk]ing)\.?\s*(?:at|on|[:—–-]|[a-hKQ]))");
  std::vector<PieceList> lists;
  Rest rest(text.data(), text.size());
  for (Rest found; RE2::FindAndConsume(&rest, opening, &found);) {
    const auto begin = static_cast<size_t>(found.data() - text.data());
    if (!lists.empty() && begin < lists.back().end) continue;
    if (std::optional<PieceList> list = PieceListAt(text, begin)) lists.push_back(*std::move(list));
  }
  return lists;
}

}  // namespace checkrook
