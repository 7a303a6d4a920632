#include "corpus/book/moves/letter_case.h"

#include <algorithm>
#include <string>
#include "absl/strings/str_replace.h"
#include "base/text.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kMostCaselessBytes = 32;

// "Nf3", "e8=Q".
std::string AsAlgebraic(std::string_view text, bool names_man) {
  std::string usual = Lowered(text);
  for (size_t at = 0; at < usual.size(); ++at) {
    const bool castles = usual[at] == 'o' && (text.starts_with("o-") || text.starts_with("O-"));
    if ((at == 0 ? names_man : usual[at - 1] == '=') || castles) usual[at] = ToUpper(usual[at]);
  }
  return usual;
}

// "Kt-KB3", "Q takes P ch".
std::string AsDescriptive(std::string_view text) {
  std::string usual(text);
  std::ranges::transform(usual, usual.begin(), [](char c) { return ToUpper(c); });
  return absl::StrReplaceAll(usual, {{"KT", "Kt"},
                                     {"X", "x"},
                                     {"CH", "ch"},
                                     {"SQ", "sq"},
                                     {"TO", "to"},
                                     {"TAKES", "takes"},
                                     {"CASTLES", "Castles"},
                                     {"MATE", "mate"},
                                     {"'S", "'s"},
                                     {"TH", "th"}});
}

}  // namespace

bool IsCaseless(std::string_view text) {
  constexpr size_t kSampleBytes = 200'000;
  static const RE2 numbered(R"(\d(?:\.+ ?| )([A-Za-z][A-Za-z—–-]{0,6}[1-8])\b)");
  static const RE2 caseless(
      R"([A-Z][A-H]?X?[A-H]\d|[A-H]\d|[i-z][a-h]?x?[a-h]\d|[a-z]{1,3}[—–-][kqrbn][a-z]*\d|.*KT.*)");
  re2::StringPiece rest(text.data(), std::min(text.size(), kSampleBytes));
  int moves = 0;
  int odd = 0;
  for (re2::StringPiece move; RE2::FindAndConsume(&rest, numbered, &move); ++moves)
    odd += RE2::FullMatch(move, caseless) ? 1 : 0;
  return odd > 1 && odd * 8 >= moves;
}

CasedMove ReadInCase(const Notation& notation, const Variety& variety, const MoveText& text,
                     bool caseless) {
  CasedMove move;
  move.length = text.MoveLength(notation, variety, move.spec);
  if (!caseless) return move;
  const std::string_view head = text.text().Rest().substr(0, kMostCaselessBytes);
  const std::string_view word = head.substr(0, head.find_first_of(" \n"));
  if (std::ranges::any_of(word, IsUpper) && std::ranges::any_of(word, IsLower)) return move;
  for (const std::string& usual :
       {AsAlgebraic(head, false), AsAlgebraic(head, true), AsDescriptive(head)}) {
    MoveSpec spec;
    const size_t length = usual.size() == head.size()
                              ? MoveText(Cursor(usual)).MoveLength(notation, variety, spec)
                              : 0;
    if (length > move.length) move = {length, spec};
    if (length > 0 && length == move.length && spec.man != move.spec.man && spec.man != 0)
      move.rival = spec;
  }
  return move;
}

}  // namespace checkrook
