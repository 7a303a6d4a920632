#include "corpus/book/ocr/glyphs.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/text.h"

namespace checkrook::ocr {
namespace {

struct Folding {
  std::string_view characters;
  char glyph;
};

constexpr Folding kFoldings[] = {
    {"—–‐‑‒―−", '-'},
    {"×✕✗", 'x'},
    {"‘’′", '\''},
    {"“”″", '"'},
    {"†‡", '+'},
    {"♔♚", 'K'},
    {"♕♛", 'Q'},
    {"♖♜", 'R'},
    {"♗♝", 'B'},
    {"♘♞", 'N'},
    {"♙♟", 'P'},
    {"…·•", '.'},
    // Cyrillic letters that no eye can tell from Latin ones.
    {"К", 'K'},
    {"С", 'C'},
    {"Т", 'T'},
    {"О", 'O'},
    {"р", 'p'},
    {"а", 'a'},
    {"с", 'c'},
    {"е", 'e'},
    {"х", 'x'},
};

// Characters that OCR takes for one another. Any two in a group are a usual confusion.
constexpr std::string_view kLookAlikes[] = {
    "358Ss", "56",      "68",     "6Gb&", "5$",   "REKB", "RH",  "BDS8", "B36", "PF",   "PD",
    "PRB",   "l1Ii",    "1|!J]",  "1t",   "O0Qo", "QG(",  "Qg9", "09",   "2Zz", "27",   "7?T",
    "7y",    "4A",      "41",     "hb",   "ce",   "eo",   "co",  "aso",  "qg",  "tifl", "tr",
    "NM",    "xX*«<y>", "-~_^.=", "-r",   "({[C", ")}]",  ".,",  "+tf4", "g98", "d4",   "b6",
    "d5",    "f£",      "e@é€¢",  "c¢",   "6éó",  "S$",   "xr",  "fP",   "KXH", "Bß",   "Qa",
    "bt",    "xz",      "'*^/\"", ".:;-", "7j",   "sb",   "ЛП",
};

constexpr int kCommaForStop = 12;
constexpr int kCommonestConfusion = 25;
constexpr int kUsualConfusion = 38;
constexpr int kOtherCase = 40;
constexpr int kOtherGlyph = 80;
constexpr int kLostLetter = 62;
constexpr int kLostSpeck = 35;
constexpr int kAddedLetter = 68;
constexpr int kAddedSpeck = 50;
constexpr int kReadTwice = 48;  // "B38" for "B3": one character, read in two ways.

using SubstitutionTable = std::array<std::array<uint8_t, 256>, 256>;

uint8_t ByteOf(char c) { return static_cast<uint8_t>(c); }

const SubstitutionTable& Substitutions() {
  static const SubstitutionTable table = [] {
    SubstitutionTable costs;
    for (auto& row : costs) row.fill(kOtherGlyph);
    for (char c = 'a'; c <= 'z'; ++c) {
      costs[ByteOf(c)][ByteOf(ToUpper(c))] = costs[ByteOf(ToUpper(c))][ByteOf(c)] = kOtherCase;
    }
    for (const std::string_view group : kLookAlikes) {
      const std::string glyphs = GlyphsOf(group).text;
      for (const char a : glyphs) {
        for (const char b : glyphs) costs[ByteOf(a)][ByteOf(b)] = kUsualConfusion;
      }
    }
    for (const char c : {'l', 'I', 'i'}) costs[ByteOf('1')][ByteOf(c)] = kCommonestConfusion;
    costs[ByteOf('.')][ByteOf(',')] = kCommaForStop;
    for (size_t c = 0; c < costs.size(); ++c) costs[c][c] = 0;
    return costs;
  }();
  return table;
}

// Other characters keep their last byte, which tells most of them apart and is not ASCII.
char GlyphOf(std::string_view character) {
  if (character.size() == 1) return character[0];
  for (const Folding& folding : kFoldings) {
    if (folding.characters.find(character) != std::string_view::npos) return folding.glyph;
  }
  return character.back();
}

}  // namespace

int CostOfOdds(double odds) { return static_cast<int>(std::lround(-kCostPerNat * std::log(odds))); }

Glyphs GlyphsOf(std::string_view text) {
  Glyphs glyphs;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    for (++end; end < text.size() && (ByteOf(text[end]) & 0xC0) == 0x80;) ++end;
    if (IsSpace(text[begin])) continue;
    const char glyph = GlyphOf(text.substr(begin, end - begin));
    if (glyph == '-' && glyphs.text.ends_with('-')) {
      glyphs.ends.back() = static_cast<uint32_t>(end);
      continue;
    }
    glyphs.text += glyph;
    glyphs.begins.push_back(static_cast<uint32_t>(begin));
    glyphs.ends.push_back(static_cast<uint32_t>(end));
  }
  return glyphs;
}

bool LookAlike(char printed, char recognised) {
  return Substitutions()[ByteOf(printed)][ByteOf(recognised)] <= kOtherCase;
}

int EditCost(std::string_view printed, std::string_view recognised, int limit) {
  constexpr size_t kLongest = 15;
  const auto excess = static_cast<int>(std::ssize(recognised) - std::ssize(printed));
  if (const int least = excess > 0 ? excess * kReadTwice : -excess * kLostSpeck; least > limit)
    return least;
  const SubstitutionTable& substitutions = Substitutions();
  const auto added = [](char c) { return IsAlphanumeric(c) ? kAddedLetter : kAddedSpeck; };
  const size_t length = std::min(recognised.size(), kLongest);
  std::array<int, kLongest + 1> row{};
  for (size_t i = 0; i < length; ++i) {
    const bool alike =
        !printed.empty() && substitutions[ByteOf(printed[0])][ByteOf(recognised[i])] <= kOtherCase;
    row[i + 1] = row[i] + (alike ? kReadTwice : added(recognised[i]));
  }
  for (const char c : printed) {
    const int lost = IsAlphanumeric(c) ? kLostLetter : kLostSpeck;
    int diagonal = row[0];
    int least = row[0] += lost;
    for (size_t i = 0; i < length; ++i) {
      const int replaced = diagonal + substitutions[ByteOf(c)][ByteOf(recognised[i])];
      diagonal = row[i + 1];
      const bool alike = substitutions[ByteOf(c)][ByteOf(recognised[i])] <= kOtherCase;
      row[i + 1] = std::min(
          {replaced, diagonal + lost, row[i] + (alike ? kReadTwice : added(recognised[i]))});
      least = std::min(least, row[i + 1]);
    }
    if (least > limit) return least;
  }
  return row[length] + static_cast<int>(recognised.size() - length) * kAddedLetter;
}

}  // namespace checkrook::ocr
