#include "corpus/pgn/tag_pair.h"

#include <algorithm>

namespace checkrook {
namespace {

struct ValueEnd {
  size_t value;  // Where the value ends,
  size_t tag;    // and where the tag does.
};

// The value ends at a quote before "]". If that quote looks escaped and another such follows, it
// is.
ValueEnd FindValueEnd(std::string_view line) {
  ValueEnd escaped = {std::string_view::npos, 0};
  for (size_t quote = line.find('"'); quote != std::string_view::npos;
       quote = line.find('"', quote + 1)) {
    const size_t bracket = line.find_first_not_of(" \t", quote + 1);
    if (bracket == std::string_view::npos || line[bracket] != ']') continue;
    size_t backslashes = 0;
    while (backslashes < quote && line[quote - 1 - backslashes] == '\\') ++backslashes;
    if (backslashes % 2 == 0) return {quote, bracket + 1};
    escaped = {quote, bracket + 1};
  }
  if (escaped.value != std::string_view::npos) return escaped;
  return {line.find_last_not_of(" \t\r]\"") + 1, line.size()};
}

void Unescape(std::string& value) {
  size_t length = 0;
  for (size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '\\' && i + 1 < value.size() && (value[i + 1] == '"' || value[i + 1] == '\\'))
      ++i;
    value[length++] = value[i];
  }
  value.resize(length);
}

}  // namespace

bool TakeTagPair(Cursor& text, Tag& tag) {
  Cursor line(text.Rest().substr(0, text.Rest().find('\n')));
  const Cursor start = line;
  if (!line.Take('[') || !IsLetter(line.Peek())) return false;
  const Cursor name = line;
  while (IsAlphanumeric(line.Peek()) || line.Peek() == '_') line.Skip();
  tag.name = line.Since(name);
  const bool spaced = IsSpace(line.Peek());
  line.SkipSpaces();
  if (line.Take('"')) {
    const ValueEnd end = FindValueEnd(line.Rest());
    tag.value = line.Rest().substr(0, end.value);
    if (tag.value.find('\\') != std::string::npos) Unescape(tag.value);
    line.Skip(end.tag);
  } else {
    const size_t bracket = line.Rest().find(']');
    if (!spaced || !IsUpper(tag.name[0]) || bracket == std::string_view::npos) return false;
    tag.value = Trim(line.Rest().substr(0, bracket));
    line.Skip(bracket + 1);
  }
  text.Skip(line.Since(start).size());
  return true;
}

}  // namespace checkrook
