#include "corpus/language/letters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/text.h"

namespace checkrook {
namespace {

enum class Sort : uint8_t { kOther, kDigit, kSign, kCapital, kSmall, kCaseless, kAccent };

// -1 for a byte that is not UTF-8.
int32_t TakeCodePoint(std::string_view& text) {
  int32_t point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &point);
  text.remove_prefix(length > 0 ? static_cast<size_t>(length) : 1);
  return length > 0 ? point : -1;
}

Sort TakeSortOfWide(std::string_view& text) {
  const int32_t point = TakeCodePoint(text);
  if (point == U'№') return Sort::kSign;
  if (point < 0) return Sort::kOther;
  switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_LU:
      return Sort::kCapital;
    case UTF8PROC_CATEGORY_LL:
      return Sort::kSmall;
    case UTF8PROC_CATEGORY_LO:
      return Sort::kCaseless;
    case UTF8PROC_CATEGORY_MN:
      return Sort::kAccent;
    default:
      return Sort::kOther;
  }
}

constexpr auto kSortsOfAscii = [] {
  std::array<Sort, 128> sorts{};
  for (size_t code = 0; code < sorts.size(); ++code) {
    const auto c = static_cast<char>(code);
    sorts[code] = IsLower(c)   ? Sort::kSmall
                  : IsUpper(c) ? Sort::kCapital
                  : IsDigit(c) ? Sort::kDigit
                               : Sort::kOther;
  }
  sorts['&'] = Sort::kSign;
  return sorts;
}();

[[gnu::always_inline]] inline Sort TakeSort(std::string_view& text) {
  const char first = text[0];
  if (!IsAsciiByte(first)) return TakeSortOfWide(text);
  text.remove_prefix(1);
  return kSortsOfAscii[static_cast<uint8_t>(first)];
}

}  // namespace

std::string_view TakeOneCharacter(std::string_view& text) {
  const std::string_view whole = text;
  TakeCodePoint(text);
  return whole.substr(0, whole.size() - text.size());
}

LetterCount CountLetters(std::string_view text) {
  LetterCount count;
  while (!text.empty()) {
    const Sort sort = TakeSort(text);
    if (sort == Sort::kCapital) ++count.capitals;
    if (sort == Sort::kSmall) ++count.small;
    if (sort == Sort::kCaseless) ++count.caseless;
  }
  return count;
}

bool OpensWithCapital(std::string_view text) {
  return !text.empty() && TakeSort(text) == Sort::kCapital;
}

bool OpensWithSmallLetter(std::string_view text) {
  return !text.empty() && TakeSort(text) == Sort::kSmall;
}

std::string Capitalised(std::string_view word) {
  std::string result;
  while (!word.empty()) {
    const int32_t point = TakeCodePoint(word);
    if (point < 0) continue;
    std::array<uint8_t, 4> bytes{};
    const int32_t cased = result.empty() ? utf8proc_toupper(point) : utf8proc_tolower(point);
    result.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(cased, bytes.data()));
  }
  return result;
}

std::string PlainSpelling(std::string_view word) {
  if (std::ranges::all_of(word, IsAsciiByte)) return Lowered(word);
  std::string plain = Folded(word);
  if (plain.find_first_of("\xD0\xD1") == std::string::npos) return plain;
  // Typists have only the Latin i for the old і.
  constexpr std::pair<std::string_view, std::string_view> kReformed[] = {
      {"ѣ", "е"}, {"і", "и"}, {"i", "и"}, {"ѳ", "ф"}};
  for (const auto& [old, now] : kReformed) {
    for (size_t at = 0; (at = plain.find(old, at)) != std::string::npos;)
      plain.replace(at, old.size(), now);
  }
  constexpr std::string_view kHardSign = "ъ";
  if (plain.ends_with(kHardSign)) plain.resize(plain.size() - kHardSign.size());
  return plain;
}

std::vector<PlainWord> PlainWordsOf(std::string_view text) {
  std::vector<PlainWord> words;
  words.reserve(std::min<size_t>(text.size() / 4 + 1, 24));
  Sort last = Sort::kOther;
  size_t begin = 0;
  const auto end_word = [&](size_t end) {
    if (last == Sort::kOther) return;
    std::string plain = PlainSpelling(text.substr(begin, end - begin));
    if (!plain.empty()) words.push_back({std::move(plain), begin, end});
  };
  for (std::string_view rest = text; !rest.empty();) {
    const size_t at = text.size() - rest.size();
    const Sort sort = std::min(TakeSort(rest), Sort::kCapital);
    if (sort == last && sort != Sort::kSign) continue;
    end_word(at);
    begin = at;
    last = sort;
  }
  end_word(text.size());
  return words;
}

int NumeralValue(std::string_view numeral) {
  if (const std::optional<int64_t> arabic = ParseInteger(numeral)) return static_cast<int>(*arabic);
  constexpr std::string_view kLetters = "IVXLCDM";
  constexpr int kValues[] = {1, 5, 10, 50, 100, 500, 1000};
  int total = 0;
  int last = 0;
  for (const char c : numeral) {
    if (kLetters.find(c) == std::string_view::npos) continue;
    const int value = kValues[kLetters.find(c)];
    total += value > last ? value - 2 * last : value;
    last = value;
  }
  return total;
}

}  // namespace checkrook
