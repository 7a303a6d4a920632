#include "notation/grammars/phrase.h"

#include <algorithm>

namespace checkrook {
namespace {

// A capital after a small letter begins a word, as in "QtoK4".
bool EndsPhrase(const Cursor& text) {
  const char last = *(text.at() - 1);
  return !IsLetter(last) || !(IsUpper(last) ? IsLetter(text.Peek()) : IsLower(text.Peek()));
}

bool TakeOnePhrase(Cursor& text, std::string_view phrase) {
  Cursor ahead = text;
  for (const char c : phrase) {
    if (c == ' ') {
      SkipGap(ahead);
    } else if (ToLower(ahead.Peek()) == c) {
      ahead.Skip();
    } else if (c != '.') {
      return false;
    }
  }
  if (!EndsPhrase(ahead)) return false;
  text = ahead;
  return true;
}

}  // namespace

bool SkipWideGap(Cursor& text) {
  constexpr size_t kWidestGap = 200;
  const size_t limit = std::min(kWidestGap, text.Rest().size());
  size_t width = 0;
  int line_ends = 0;
  for (; width < limit && IsSpace(text.Peek(width)); ++width) {
    line_ends += text.Peek(width) == '\n' ? 1 : 0;
  }
  if (line_ends != 1 && (width != 1 || text.Peek() != ' ')) return false;
  text.Skip(width);
  return true;
}

bool TakeFirstPhrase(Cursor& text, std::string_view phrases) {
  const char first = ToLower(text.Peek());
  for (size_t start = 0, end = 0; start < phrases.size(); start = end + 1) {
    for (end = start; end < phrases.size() && phrases[end] != '|';) ++end;
    if (phrases[start] == first && TakeOnePhrase(text, phrases.substr(start, end - start)))
      return true;
  }
  return false;
}

bool TakeSpaced(Cursor& text, char c) {
  Cursor ahead = text;
  SkipGap(ahead);
  if (!ahead.Take(c)) return false;
  text = ahead;
  return true;
}

bool TakeSpacedDash(Cursor& text) {
  Cursor ahead = text;
  SkipGap(ahead);
  if (!ahead.TakeDash()) return false;
  ahead.TakeDash();
  text = ahead;
  return true;
}

}  // namespace checkrook
