#include "query/copies/names.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <string>

#include "base/text.h"

namespace checkrook {
namespace {

constexpr auto kNobodies = std::to_array<std::string_view>(
    {"n", "nn", "amateur", "anon", "anonymous", "unknown", "white", "black", "red", "allies"});
constexpr auto kTitles =
    std::to_array<std::string_view>({"mr", "mrs", "dr", "jr", "sr", "esq", "herr", "gm", "im", "fm",
                                     "the", "van", "von", "de", "der"});

// For "a" to "z" and "а" to "я", the class of consonants that transliterations exchange. "." is a
// vowel, and "-" a letter that comes and goes.
constexpr std::string_view kLatinSounds = ".PKT.PK-..KLMN.PKRKT.PPK.K";
constexpr std::string_view kCyrillicSounds = ".PPKT.KK..KLMN.PRKT.PKKKKK-.-...";

bool IsBeyondAlphabets(char byte) { return static_cast<unsigned char>(byte) >= 0xE0; }

// Removes the first character of a folded word. Digits and other scripts stand for themselves.
char TakeSound(std::string_view& word) {
  const char first = word.front();
  word.remove_prefix(1);
  if (IsLower(first)) return kLatinSounds[static_cast<size_t>(first - 'a')];
  if ((first != '\xD0' && first != '\xD1') || word.empty()) return first;
  const auto letter = static_cast<size_t>(((first & 1) << 6 | (word.front() & 63)) - 0x30);
  word.remove_prefix(1);
  return letter < kCyrillicSounds.size() ? kCyrillicSounds[letter] : '.';
}

uint32_t SoundOf(std::string_view word) {
  std::string sounds;
  char last = '.';
  for (std::string_view rest = word; !rest.empty();) {
    const char sound = TakeSound(rest);
    if (sound == '-') continue;
    // "Tch", "ts", "tz" and "dzh" are each one consonant elsewhere.
    if (sound == 'K' && last == 'T') sounds.pop_back();
    if (sound == '.' && sounds.empty()) sounds = ".";
    if (sound != '.' && (sound != last || !IsUpper(sound))) sounds += sound;
    last = sound;
  }
  const bool too_short = sounds.size() < (sounds.starts_with('.') ? 3U : 2U);
  const std::string_view telling = too_short && IsLower(word[0]) ? word : sounds;
  return static_cast<uint32_t>(XXH3_64bits(telling.data(), telling.size())) | 1;
}

std::vector<std::string> NameWords(std::string_view text) {
  std::string folded = Folded(text);
  std::erase(folded, '\'');
  for (char& c : folded) {
    if (static_cast<unsigned char>(c) < 0x80 && !IsAlphanumeric(c)) c = ' ';
  }
  std::vector<std::string> words;
  for (const std::string_view word : Words(folded)) {
    if (std::ranges::count(kTitles, word) == 0) words.emplace_back(word);
  }
  return words;
}

bool IsInitial(const std::string& word) {
  return word.size() == 1 || (word.size() == 2 && !IsAlphanumeric(word[0]));
}

}  // namespace

PlayerName::PlayerName(std::string_view text)
    : alphabetic_(std::ranges::none_of(text, IsBeyondAlphabets)) {
  std::vector<std::string> family = NameWords(text.substr(0, text.find_first_of(",(")));
  std::erase_if(family, IsInitial);
  if (family.empty() || (family.size() == 1 && std::ranges::count(kNobodies, family[0]) > 0))
    return;
  surname_ = SoundOf(family.back());
  for (const std::string& word : NameWords(text)) words_.push_back(SoundOf(word));
}

Likeness PlayerName::LikenessTo(const PlayerName& other) const {
  if (surname_ == 0 || other.surname_ == 0) return Likeness::kUnknown;
  if (std::ranges::count(words_, other.surname_) + std::ranges::count(other.words_, surname_) > 0)
    return Likeness::kSame;
  return alphabetic_ == other.alphabetic_ ? Likeness::kDifferent : Likeness::kUnknown;
}

uint64_t WordBits(std::string_view text) {
  uint64_t bits = 0;
  for (const std::string& word : NameWords(text)) {
    if (word.size() > 2 && !IsDigit(word[0])) bits |= uint64_t{1} << (SoundOf(word) >> 1 & 63);
  }
  return bits;
}

}  // namespace checkrook
