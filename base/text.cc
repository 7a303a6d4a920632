#include "base/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace checkrook {
namespace {

constexpr int32_t kReplacementCharacter = 0xFFFD;

// Removes the first character. An invalid byte reads as U+FFFD.
int32_t TakeCharacter(std::string_view& text) {
  int32_t character = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &character);
  text.remove_prefix(length > 0 ? static_cast<size_t>(length) : 1);
  return length > 0 ? character : kReplacementCharacter;
}

void AppendCharacter(int32_t character, std::string& text) {
  std::array<uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
}

// Letters whose stroke or ligature Unicode does not decompose.
constexpr std::array<std::pair<char32_t, std::string_view>, 9> kPlainSpellings = {{
    {U'ø', "o"},
    {U'ł', "l"},
    {U'đ', "d"},
    {U'ð', "d"},
    {U'ħ', "h"},
    {U'ı', "i"},
    {U'æ', "ae"},
    {U'œ', "oe"},
    {U'þ', "th"},
}};

void AppendFolded(int32_t character, std::string& text) {
  constexpr auto kOptions =
      static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
  std::array<int32_t, 8> parts{};
  const auto count =
      utf8proc_decompose_char(character, parts.data(), parts.size(), kOptions, nullptr);
  for (size_t i = 0; std::cmp_less(i, count) && i < parts.size(); ++i) {
    const auto* plain = std::ranges::find(kPlainSpellings, static_cast<char32_t>(parts[i]),
                                          &std::pair<char32_t, std::string_view>::first);
    if (plain != kPlainSpellings.end()) {
      text += plain->second;
    } else {
      AppendCharacter(parts[i], text);
    }
  }
}

}  // namespace

std::string_view Trim(std::string_view text) {
  while (!text.empty() && IsSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && IsSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view WithoutUtf8Mark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

std::string Lowered(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = ToLower(c);
  return lowered;
}

bool EqualIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, ToLower, ToLower);
}

std::vector<std::string_view> Split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> Words(std::string_view text) {
  std::vector<std::string_view> words;
  for (size_t start = 0; start < text.size();) {
    size_t end = start;
    while (end < text.size() && !IsSpace(text[end])) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return words;
}

std::string Squeezed(std::string_view text) {
  std::string squeezed(Trim(text));
  size_t length = 0;
  for (const char c : squeezed) {
    if (!IsSpace(c)) {
      squeezed[length++] = c;
    } else if (squeezed[length - 1] != ' ') {
      squeezed[length++] = ' ';
    }
  }
  squeezed.resize(length);
  return squeezed;
}

std::optional<int64_t> ParseInteger(std::string_view text) {
  int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::optional<int> TakeCappedNumber(std::string_view& text, int largest) {
  if (text.empty() || !IsDigit(text[0])) return std::nullopt;
  int64_t number = 0;
  for (; !text.empty() && IsDigit(text[0]); text.remove_prefix(1))
    number = std::min<int64_t>(number * 10 + text[0] - '0', largest);
  return static_cast<int>(number);
}

std::string Folded(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    if (IsAsciiByte(text.front())) {
      folded += ToLower(text.front());
      text.remove_prefix(1);
    } else {
      AppendFolded(TakeCharacter(text), folded);
    }
  }
  return folded;
}

std::string Printable(std::string_view text) {
  std::string printable;
  printable.reserve(text.size());
  while (!text.empty()) {
    const int32_t character = TakeCharacter(text);
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    const bool reorders_text = (character >= 0x202A && character <= 0x202E) ||
                               (character >= 0x2066 && character <= 0x2069);
    if (character == '\t' || character == '\n') {
      printable += ' ';
    } else {
      AppendCharacter(control || reorders_text ? kReplacementCharacter : character, printable);
    }
  }
  return printable;
}

std::string Abridged(std::string_view text, size_t max_bytes) {
  if (text.size() <= max_bytes) return std::string(text);
  while (max_bytes > 0 && (static_cast<unsigned char>(text[max_bytes]) & 0xC0) == 0x80) --max_bytes;
  return std::string(text.substr(0, max_bytes)) + "…";
}

std::string Grouped(int64_t number) {
  std::string digits = std::to_string(number);
  const size_t first = number < 0 ? 1 : 0;
  for (size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string Counted(int64_t count, std::string_view noun) {
  return Grouped(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace checkrook
