#include "corpus/container/lines.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace checkrook {
namespace {

// Every byte of a corpus passes through here, so the loops work on 16 at a time. A comparison of
// these gives -1 in each lane where it holds.
using Lanes = signed char __attribute__((vector_size(16)));
constexpr size_t kLanes = sizeof(Lanes);

Lanes LoadLanes(const char* at) {
  Lanes lanes;
  std::memcpy(&lanes, at, kLanes);
  return lanes;
}

bool AnyLane(Lanes lanes) {
  std::array<uint64_t, 2> halves{};
  std::memcpy(halves.data(), &lanes, kLanes);
  return (halves[0] | halves[1]) != 0;
}

// Reads one byte more than its lanes.
Lanes LoneReturns(const char* at) { return (LoadLanes(at) == '\r') & (LoadLanes(at + 1) != '\n'); }

Lanes OddBytes(const char* at) {
  const Lanes bytes = LoadLanes(at);
  const Lanes spacing =
      (bytes == '\n') | (bytes == '\t') | ((bytes == '\r') & (LoadLanes(at + 1) == '\n'));
  return ((bytes < ' ') & ~spacing) | (bytes == 0x7F);
}

bool EndsLine(std::string_view rest) {
  return rest[0] == '\n' ||
         (rest[0] == '\r' && !rest.starts_with("\r\n") && !rest.starts_with("\r\r\n"));
}

int64_t CountLineEndsSlowly(std::string_view text, size_t from, size_t to) {
  int64_t count = 0;
  for (size_t at = from; at < to; ++at) count += EndsLine(text.substr(at)) ? 1 : 0;
  return count;
}

}  // namespace

std::string_view TakeLine(std::string_view& text) {
  size_t length = 0;
  while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
  const std::string_view line = text.substr(0, length);
  while (length < text.size() && !EndsLine(text.substr(length))) ++length;
  text.remove_prefix(std::min(length + 1, text.size()));
  return line;
}

int64_t CountLineEnds(std::string_view text) {
  constexpr size_t kBlock = 127 * kLanes;  // As many as a lane can count.
  int64_t count = 0;
  size_t at = 0;
  for (; at + kBlock < text.size(); at += kBlock) {
    Lanes feeds{};
    Lanes lone_returns{};
    for (size_t i = at; i < at + kBlock; i += kLanes) {
      feeds -= LoadLanes(&text[i]) == '\n';
      lone_returns |= LoneReturns(&text[i]);
    }
    if (AnyLane(lone_returns)) {
      count += CountLineEndsSlowly(text, at, at + kBlock);
    } else {
      for (size_t lane = 0; lane < kLanes; ++lane) count += feeds[lane];
    }
  }
  return count + CountLineEndsSlowly(text, at, text.size());
}

size_t PlainLength(std::string_view text) {
  size_t at = 0;
  while (at + 2 * kLanes < text.size() &&
         !AnyLane(OddBytes(&text[at]) | OddBytes(&text[at + kLanes]))) {
    at += 2 * kLanes;
  }
  for (; at < text.size(); ++at) {
    const char c = text[at];
    const bool spacing = c == '\n' || c == '\t' || (c == '\r' && text.substr(at, 2) == "\r\n");
    if (!spacing && (c < ' ' || c > '~')) break;
  }
  return at;
}

size_t CountCharacters(std::string_view text) {
  return static_cast<size_t>(
      std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

}  // namespace checkrook
