#include "query/filters/name_filter.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "base/folding.h"
#include "base/text.h"

namespace checkrook {
namespace {

// Each word comes after a space. None if the text has no word.
std::vector<std::string> NameSpellings(std::string_view text) {
  const FoldedWords words = FoldWords(text);
  std::vector<std::string> spellings;
  if (!words.plain.empty()) spellings.push_back(' ' + words.plain);
  if (!words.spelled_out.empty()) spellings.push_back(' ' + words.spelled_out);
  return spellings;
}

bool HasEveryPart(std::string name, const std::vector<std::vector<std::string>>& parts) {
  const auto take = [&name](const std::string& spelling) {
    const size_t at = name.find(spelling);
    if (at != std::string::npos) name.erase(at, spelling.size()).insert(at, " #");
    return at != std::string::npos;
  };
  return std::ranges::all_of(parts, [&](const std::vector<std::string>& spellings) {
    return std::ranges::any_of(spellings, take);
  });
}

// Whether some whole words that stand together have just these letters. Initials spell nothing.
bool HasJoined(std::string_view name, std::string_view letters) {
  for (size_t start = 0; (start = name.find(' ', start)) != std::string_view::npos; ++start) {
    size_t at = start;
    size_t matched = 0;
    for (; at < name.size() && matched < letters.size(); ++at) {
      if (name[at] == letters[matched]) {
        ++matched;
      } else if (name[at] != ' ') {
        break;
      }
    }
    if (matched == letters.size() && (at == name.size() || name[at] == ' ') && name[at - 2] != ' ')
      return true;
  }
  return false;
}

// A bit for each letter that the text has, in either case, and all of them unless it is ASCII.
uint32_t LettersOf(std::string_view text) {
  static constexpr auto kBits = [] {
    std::array<uint32_t, 256> bits{};
    for (size_t letter = 0; letter < 26; ++letter)
      bits['a' + letter] = bits['A' + letter] = 1U << letter;
    std::fill(bits.begin() + 128, bits.end(), UINT32_MAX);
    return bits;
  }();
  uint32_t letters = 0;
  for (const char c : text) letters |= kBits[static_cast<uint8_t>(c)];
  return letters;
}

// Whether the name is ASCII, which needs no folding, and its letters and digits have none of these.
bool PlainlyLacks(std::string_view name, const std::vector<std::string>& runs) {
  std::array<char, 64> letters;
  if (name.size() > letters.size()) return false;
  size_t count = 0;
  for (const char c : name) {
    if (!IsAsciiByte(c)) return false;
    letters[count] = ToLower(c);
    count += IsAlphanumeric(c) ? 1U : 0U;
  }
  return std::ranges::none_of(
      runs, [text = std::string_view(letters.data(), count)](const std::string& run) {
        return text.find(run) != std::string_view::npos;
      });
}

}  // namespace

NameTest::NameTest(std::string_view wanted) : joined_(NameSpellings(wanted)) {
  if (joined_.empty()) signs_ = Trim(wanted);
  for (std::string& spelling : joined_) std::erase(spelling, ' ');
  std::string spaced(wanted);
  std::ranges::replace_if(
      spaced, [](char c) { return c == ',' || c == '.'; }, ' ');
  for (const std::string_view part : Words(spaced)) {
    if (std::vector<std::string> spellings = NameSpellings(part); !spellings.empty())
      parts_.push_back(std::move(spellings));
  }
  std::ranges::sort(parts_, std::greater(),
                    [](const std::vector<std::string>& part) { return part.front().size(); });
  needed_ = joined_;
  if (!parts_.empty()) needed_.insert(needed_.end(), parts_.front().begin(), parts_.front().end());
  for (std::string& run : needed_) {
    std::erase_if(run, [](char c) { return IsAsciiByte(c) && !IsAlphanumeric(c); });
    needed_letters_ &= LettersOf(run);
  }
}

bool NameTest::Accepts(std::string_view name) const {
  if (parts_.empty()) return name.find(signs_) != std::string_view::npos;
  if ((needed_letters_ & ~LettersOf(name)) != 0 || PlainlyLacks(name, needed_)) return false;
  return std::ranges::any_of(NameSpellings(name), [this](const std::string& spelling) {
    return HasEveryPart(spelling, parts_) ||
           std::ranges::any_of(
               joined_, [&](const std::string& letters) { return HasJoined(spelling, letters); });
  });
}

}  // namespace checkrook
