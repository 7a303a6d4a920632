#include "notation/grammars/move_suffix.h"

#include "notation/grammars/phrase.h"
#include "notation/grammars/signs.h"

namespace checkrook {
namespace {

constexpr Phrases kMateWords = "checkmate|check-mate|check mate|mate|matt|mat|ch. mate|мат";
constexpr Phrases kCheckWords = "check|ch.|chk.|+|†";
constexpr Phrases kDoubleWords = "double|dble.|dbl.|dou.|db.";
constexpr Phrases kDiscoveredWords = "discovered|discovering|discovers|disc.|dis.";
constexpr Phrases kPassingWords =
    "e. p.|en passant|en pass.|en pas.|in passing|passing by|i. p.|a. p.";

bool TakeCheckSign(Cursor& text, MoveSpec& spec) {
  const CheckSet before = spec.checks;
  if (text.TakeAny({"‡", "≠", "††"})) {
    spec.mate_will_do = true;
    spec.checks = kCheck | kDoubleCheck;
  } else if (text.Take("†")) {
    spec.checks = kCheck;
  } else {
    const Cursor start = text;
    TakeAlgebraicCheck(text, spec);
    if (text.at() == start.at()) return false;
  }
  spec.checks |= before;
  return true;
}

// Where C is a man's letter, "Ch8" and "Ch:g3" are moves.
bool KnightsMoveFollows(Cursor text) {
  SkipGap(text);
  return text.Take("Ch") && (IsDigit(text.Peek()) || text.TakeAny({":", "×", "-", "х"}));
}

// "+" and "†" alone are signs, which TakeCheckSign tells from judgements.
bool TakeCheckWords(Cursor& text, MoveSpec& spec) {
  const bool verb = TakePhrase(text, "and gives|and giving|still giving|giving|gives|with");
  if (TakePhrase(text, "and checks|still checking|checking")) {
    spec.checks |= kCheck;
    return true;
  }
  if (PhraseFollows(text, "and discovers")) TakePhrase(text, "and");
  CheckSet kind = TakePhrase(text, kDoubleWords)       ? kDoubleCheck
                  : TakePhrase(text, kDiscoveredWords) ? kDiscoveredCheck
                                                       : 0;
  if (kind == 0 && !verb && PhraseFollows(text, "+|†")) return false;
  TakeSpaced(text, '_');
  if (KnightsMoveFollows(text)) return false;
  if (TakePhrase(text, kMateWords)) {
    // These speak of a later move.
    if (PhraseFollows(text, "in|next|follows|is|on|by|cannot|can|would|will|must")) return false;
    kind |= kMate;
  } else if (!TakePhrase(text, kCheckWords)) {
    return false;
  }
  text.Take('_');
  spec.checks |= kind | kCheck;
  return true;
}

bool TakeSuffixWords(Cursor& text, MoveSpec& spec) {
  Cursor ahead = text;
  const bool italic = TakeSpaced(ahead, '_');
  if (TakePhrase(ahead, kPassingWords)) {
    // In "1 P-K4 I P-K3", the letters are a number and the next move.
    if (Cursor next = ahead; spec.capture == Capture::kUnsigned && next.TakeDash()) return false;
    spec.en_passant = true;
  } else if (!TakeCheckWords(ahead, spec)) {
    return false;
  }
  if (italic) ahead.Take('_');
  text = ahead;
  return true;
}

// Ends a bracket that a suffix opened, and which may hold a remark too: "(ch., best.)".
bool TakeRestOfBracket(Cursor& text) {
  constexpr size_t kLongestRemark = 16;
  const std::string_view rest = text.Rest().substr(0, kLongestRemark);
  const size_t end = rest.find_first_of("()12345678");
  if (end == std::string_view::npos || rest[end] != ')') return false;
  text.Skip(end + 1);
  return true;
}

bool TakeSuffix(Cursor& text, MoveSpec& spec) {
  // Mostly a move number or another move follows, and no suffix has a digit so early: "+1.5" is
  // an evaluation.
  if (text.Peek() == ' ' && (IsDigit(text.Peek(1)) || IsDigit(text.Peek(2)))) return false;
  Cursor ahead = text;
  MoveSpec marked = spec;
  const bool stop = ahead.Take('.') || *(ahead.at() - 1) == '.';
  const bool pause = ahead.Take(',') || ahead.Take(':');
  // After a full stop a dagger marks a footnote.
  if (!stop && !pause && ahead.Peek() == ' ' && spec.checks == 0) ahead.Skip();
  if (!TakeCheckSign(ahead, marked)) {
    const bool bracket = TakeSpaced(ahead, '(');
    if (!TakeSuffixWords(ahead, marked) && !(bracket && TakeCheckSign(ahead, marked))) return false;
    if (bracket && !TakeRestOfBracket(ahead)) return false;
  }
  text = ahead;
  spec = marked;
  return true;
}

}  // namespace

void TakeSuffixes(Cursor& text, MoveSpec& spec) {
  constexpr int kMostSuffixes = 3;
  for (int i = 0; i < kMostSuffixes && TakeSuffix(text, spec); ++i) {
  }
}

bool EndsMoveWord(const Cursor& text) {
  if (!IsLetter(text.Peek())) return true;
  Cursor ahead = text;
  MoveSpec unused;
  return TakeSuffixWords(ahead, unused);
}

}  // namespace checkrook
