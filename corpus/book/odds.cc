#include "corpus/book/odds.h"

#include "base/text.h"
#include "corpus/book/grid.h"
#include "re2/re2.h"
#include "rules/any_position.h"

namespace checkrook {
namespace {

// "qr" for "Queen's Rook" and for "Q. R.".
std::string InitialsOf(std::string name) {
  static const RE2 knight(R"(knight|kt)");
  static const RE2 tail(R"(ing|ueen|ook|ishop|awn|'s|’s|[\s.])");
  RE2::GlobalReplace(&name, knight, "n");
  RE2::GlobalReplace(&name, tail, "");
  return name;
}

// The file of a man at home; unless a wing is named, a piece is the queen's and a pawn is the
// king's bishop's.
std::optional<size_t> HomeFileOf(std::string_view initials) {
  constexpr std::string_view kFiles[] = {"qr", "qn", "qb", "q", "k", "kb", "kn", "kr"};
  const bool pawn = initials.ends_with('p');
  if (pawn) initials.remove_suffix(1);
  if (pawn && initials.empty()) initials = "kb";
  for (size_t file = 0; file < std::size(kFiles); ++file) {
    if (kFiles[file] == initials || (!pawn && file < 3 && kFiles[file].substr(1) == initials))
      return file;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> OddsIn(std::string_view heading) {
  const std::string man =
      R"(((?:(?:king|queen|rook|knight|bishop|pawn|kt|[kqrbnp])\b\.?(?:'s|’s)? ?){1,3}))";
  const std::string end = R"((?:$|[.,;:)]|from\b|to\b|and (?:the |two )?moves?\b|in\b))";
  static const RE2 removed(R"(\bremove (?:the )?(?:(white|black)(?:'s|’s)? )?)" + man + end);
  static const RE2 given(
      R"((?:\b(white|black) )?\b(?:odds of|gives|giving|receives|receiving) (?:the odds of )?(?:the |a |his )?)" +
      man + end);
  static const RE2 adjective(R"(()\b(?:at|gives|giving) )" + man + "odds");
  static const RE2 unspecified(R"(\b(?:at|gives|giving) (?:the )?odds\b)");
  const std::string words = Lowered(Squeezed(heading));
  std::string side;
  std::string name;
  if (!RE2::PartialMatch(words, removed, &side, &name) &&
      !RE2::PartialMatch(words, adjective, &side, &name) &&
      !RE2::PartialMatch(words, given, &side, &name)) {
    return RE2::PartialMatch(words, unspecified) ? std::optional<std::string>("") : std::nullopt;
  }
  const std::string initials = InitialsOf(name);
  const std::optional<size_t> file = HomeFileOf(initials);
  if (!file || initials == "k") return "";
  // The giver of a piece has the move, and the giver of a pawn gives that too.
  const bool pawn = initials.ends_with('p');
  const bool black =
      side.empty() ? pawn : (side == "black") != (words.find("receiv") != std::string::npos);
  std::string squares = Cat("rnbqkbnrpppppppp", std::string(32, '.'), "PPPPPPPPRNBQKBNR");
  squares[(black ? (pawn ? 8 : 0) : (pawn ? 48 : 56)) + *file] = '.';
  return ParseFen(Chess(), BoardOf(squares))->Fen();
}

}  // namespace checkrook
