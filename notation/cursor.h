#ifndef CHECKROOK_NOTATION_CURSOR_H_
#define CHECKROOK_NOTATION_CURSOR_H_

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "base/text.h"
#include "notation/move_spec.h"

namespace checkrook {

// A place in a text, for grammars. Each Take moves on only if it succeeds; copy a cursor to try
// something longer.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  bool AtEnd() const { return at_ == end_; }
  const char* at() const { return at_; }
  std::string_view Rest() const { return {at_, static_cast<size_t>(end_ - at_)}; }
  std::string_view Since(const Cursor& start) const {
    return {start.at_, static_cast<size_t>(at_ - start.at_)};
  }
  // '\0' past the end.
  char Peek(size_t ahead = 0) const {
    return ahead < static_cast<size_t>(end_ - at_) ? at_[ahead] : '\0';
  }
  void Skip(size_t count = 1) { at_ += count; }

  bool Take(char c) {
    if (Peek() != c) return false;
    ++at_;
    return true;
  }
  bool Take(std::string_view text) {
    // The texts are a few bytes long, and a call of memcmp would cost more than this loop.
    if (text.size() > static_cast<size_t>(end_ - at_)) return false;
    for (size_t i = 0; i < text.size(); ++i) {
      if (at_[i] != text[i]) return false;
    }
    at_ += text.size();
    return true;
  }
  bool TakeAny(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
      if (Take(text)) return true;
    }
    return false;
  }
  // As Take, if no letter or digit follows.
  bool TakeWord(std::string_view word) { return !IsAlphanumeric(Peek(word.size())) && Take(word); }
  bool TakeDash() { return Take('-') || TakeAny({"–", "—", "−", "‐", "‑"}); }
  // Leaves the line's end.
  std::string_view TakeRestOfLine() {
    const std::string_view rest = Rest().substr(0, Rest().find('\n'));
    at_ += rest.size();
    return rest;
  }

  // Line ends too.
  void SkipSpaces() {
    while (at_ != end_ && IsSpace(*at_)) ++at_;
  }

  bool TakeFile(const Variety& variety, FileSet& files) {
    const int file = Peek() - 'a';
    if (file < 0 || file >= variety.files()) return false;
    files = FileBit(file);
    ++at_;
    return true;
  }
  bool TakeRank(const Variety& variety, int8_t& rank) {
    int number = Peek() - '0';
    if (number < 1 || number > 9 || number > variety.ranks()) return false;
    ++at_;
    if (variety.ranks() > 9 && IsDigit(Peek()) && number * 10 + Peek() - '0' <= variety.ranks()) {
      number = number * 10 + *at_++ - '0';
    }
    rank = static_cast<int8_t>(number - 1);
    return true;
  }
  bool TakeSquare(const Variety& variety, FileSet& files, int8_t& rank) {
    Cursor ahead = *this;
    FileSet file = 0;
    if (!ahead.TakeFile(variety, file) || !ahead.TakeRank(variety, rank)) return false;
    files = file;
    *this = ahead;
    return true;
  }
  Man TakeFenMan(const Variety& variety) {
    std::string_view rest = Rest();
    const Man man = variety.TakeFenMan(rest);
    at_ = rest.data();
    return man;
  }

 private:
  const char* at_;
  const char* end_;
};

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_CURSOR_H_
