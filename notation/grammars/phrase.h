// Matching the words inside a move, as printers space and abbreviate them.
#ifndef CHECKROOK_NOTATION_GRAMMARS_PHRASE_H_
#define CHECKROOK_NOTATION_GRAMMARS_PHRASE_H_

#include <cstdint>
#include <string_view>

#include "notation/cursor.h"

namespace checkrook {

bool SkipWideGap(Cursor& text);  // The rare part of the next.

// Skips what may part the words of one move: a single space, or one line end with the spaces around
// it. A wider gap parts columns or paragraphs, and is left. Returns whether it skipped anything.
inline bool SkipGap(Cursor& text) {
  if (!IsSpace(text.Peek())) return false;
  return text.Peek() == ' ' && !IsSpace(text.Peek(1)) ? text.Take(' ') : SkipWideGap(text);
}

// Lower-case phrases, parted by "|". Most tests fail, and need only their first letters.
class Phrases {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): They are written as literals.
  consteval Phrases(const char* all) : all_(all) {
    for (size_t i = 0; i < all_.size(); ++i) {
      if (i == 0 || all_[i - 1] == '|') initials_ |= BitOfInitial(all_[i]);
    }
  }

  std::string_view all() const { return all_; }
  bool MayBeginWith(char c) const { return (initials_ & BitOfInitial(c)) != 0; }

 private:
  // The same for a letter's capital, and for some other characters.
  static constexpr uint64_t BitOfInitial(char c) {
    return uint64_t{1} << ((c & 31) + ((c & 64) >> 1));
  }

  std::string_view all_;
  uint64_t initials_ = 0;
};

bool TakeFirstPhrase(Cursor& text, std::string_view phrases);  // The rare part of the next.

// Takes, after any gap, the first of some phrases that stands here in
// any case and ends a word. A space in a phrase matches a gap or nothing, and a dot is optional:
// "dis. ch." matches "dis ch" and "Dis.ch.".
inline bool TakePhrase(Cursor& text, Phrases phrases) {
  Cursor ahead = text;
  SkipGap(ahead);
  if (!phrases.MayBeginWith(ahead.Peek()) || !TakeFirstPhrase(ahead, phrases.all())) return false;
  text = ahead;
  return true;
}

// As TakePhrase, but only looks.
inline bool PhraseFollows(Cursor text, Phrases phrases) { return TakePhrase(text, phrases); }

// Takes `c` after any gap.
bool TakeSpaced(Cursor& text, char c);

// One dash or two, after any gap.
bool TakeSpacedDash(Cursor& text);

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_GRAMMARS_PHRASE_H_
