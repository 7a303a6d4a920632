#ifndef CHECKROOK_CORPUS_BOOK_LAYOUT_LINE_SPLICER_H_
#define CHECKROOK_CORPUS_BOOK_LAYOUT_LINE_SPLICER_H_

#include <utility>
#include "corpus/book/layout/book_text.h"

namespace checkrook {

// Replaces stretches of lines, from the first to the last. Most books have none to replace, and
// then no line is moved.
class LineSplicer {
 public:
  explicit LineSplicer(BookLines& lines) : lines_(lines) {}

  // Gives the lines so far, to which the caller adds those that replace a stretch; it then tells
  // where that ends. Only the lines before the stretch have been moved away.
  BookLines& Replace(size_t begin) {
    if (spliced_.capacity() == 0) spliced_.reserve(lines_.size() + lines_.size() / 8);
    for (; kept_ < begin; ++kept_) spliced_.push_back(std::move(lines_[kept_]));
    return spliced_;
  }
  void ResumeAt(size_t end) { kept_ = end; }

  // Puts the result in place of the lines. Returns whether it differs.
  bool Finish() {
    if (kept_ == 0) return false;
    lines_ = std::move(Replace(lines_.size()));
    return true;
  }

 private:
  BookLines& lines_;
  BookLines spliced_;
  size_t kept_ = 0;
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_LAYOUT_LINE_SPLICER_H_
