// Limits on what is read. Each is far above real use; docs/limits.md lists them.
#ifndef CHECKROOK_CORPUS_CONTAINER_LIMITS_H_
#define CHECKROOK_CORPUS_CONTAINER_LIMITS_H_

#include <cstddef>
#include <cstdint>

#include "base/status.h"
#include "base/text.h"

namespace checkrook {

inline constexpr size_t kMaxGameBytes = 32 << 20;
inline constexpr size_t kMaxBookBytes = 64 << 20;  // Of text or markup, unpacked.
inline constexpr int64_t kMaxBookLines = 4'000'000;
inline constexpr size_t kMaxBookLineBytes = 16 << 20;  // Of text, without its markup.
inline constexpr int64_t kMaxSheets = 100'000;
inline constexpr size_t kMaxBinaryBookBytes = 1 << 30;  // A PDF, an EPUB, an image and the like.
// ABBYY XML and hOCR, which may have an element for each letter, and are parsed a page at a time.
inline constexpr size_t kMaxLetterwiseBytes = 1 << 30;
inline constexpr int64_t kMaxBoxedWords = 4'000'000;
inline constexpr size_t kMaxCorrectionsBytes = 16 << 20;

// Archives and compressed files within each other: a .tar.gz is two.
inline constexpr int kMaxNesting = 8;
inline constexpr int64_t kMaxMembers = 1'000'000;
// A file may unpack to the allowance, and the ratio times as much as has been read of it.
inline constexpr int64_t kExpansionAllowance = 1 << 30;
inline constexpr int64_t kMaxExpansionRatio = 200;

inline constexpr int kMaxHtmlDepth = 2000;
inline constexpr int kMaxHtmlAttributes = 2000;     // Of one element.
inline constexpr int64_t kMaxElements = 4'000'000;  // Of one tree of HTML or XML.
inline constexpr size_t kMaxHtmlMemory = 1 << 30;

// For one run of another program: on a whole PDF, or on one scanned page.
inline constexpr int kMaxToolSeconds = 300;

// Whether a count passes its limit or, having come a twentieth of the way in `done` bytes, will at
// that rate do so in `whole`.
inline bool WillPass(int64_t count, int64_t limit, size_t done, size_t whole) {
  return count > limit ||
         (count >= limit / 20 && static_cast<double>(count) * static_cast<double>(whole) >
                                     static_cast<double>(limit) * static_cast<double>(done));
}

inline absl::Status TooLarge(std::string_view what, size_t limit) {
  return BadInput("is larger than ", limit >> 20, " MiB, the limit for ", what);
}

inline absl::Status TooManyWords() {
  return BadInput("has more than ", Grouped(kMaxBoxedWords), " words, the limit for one book");
}

inline absl::Status TooManyElements() {
  return BadInput("has markup of more than ", Grouped(kMaxElements), " elements, the limit");
}

inline absl::Status TooManyLines() {
  return BadInput("has more than ", Grouped(kMaxBookLines), " lines, the limit for one book");
}

inline absl::Status CheckSheets(int64_t sheets) {
  if (sheets <= kMaxSheets) return absl::OkStatus();
  return BadInput("has more than ", Grouped(kMaxSheets), " pages, the limit for one book");
}

inline absl::Status CheckBookLines(int64_t lines) {
  return lines <= kMaxBookLines ? absl::OkStatus() : TooManyLines();
}

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_CONTAINER_LIMITS_H_
