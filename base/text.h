// Small operations on UTF-8 text. None depends on the locale.
#ifndef CHECKROOK_BASE_TEXT_H_
#define CHECKROOK_BASE_TEXT_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace checkrook {

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool IsLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool IsLetter(char c) { return IsUpper(c) || IsLower(c); }
constexpr bool IsAlphanumeric(char c) { return IsLetter(c) || IsDigit(c); }
constexpr bool IsAsciiByte(char c) { return static_cast<unsigned char>(c) < 0x80; }
// The space and every control character.
constexpr bool IsSpace(char c) { return static_cast<unsigned char>(c) <= ' '; }
constexpr char ToLower(char c) { return IsUpper(c) ? static_cast<char>(c + ('a' - 'A')) : c; }
constexpr char ToUpper(char c) { return IsLower(c) ? static_cast<char>(c - ('a' - 'A')) : c; }

std::string_view Trim(std::string_view text);
std::string_view WithoutUtf8Mark(std::string_view text);  // The byte order mark.
std::string Lowered(std::string_view text);               // ASCII letters only.
bool EqualIgnoringCase(std::string_view a, std::string_view b);

// The pieces between separators, empty ones included.
std::vector<std::string_view> Split(std::string_view text, char separator);
std::vector<std::string_view> Words(std::string_view text);

// Trims, and turns each run of white space into one space.
std::string Squeezed(std::string_view text);

// Nothing unless the whole text is a decimal integer that fits.
std::optional<int64_t> ParseInteger(std::string_view text);

// Takes the digits that begin the text, and gives their value or `largest`, whichever is less.
// Nothing if there are none.
std::optional<int> TakeCappedNumber(std::string_view& text, int largest);

// Without case and accents, for comparing names: "Réti" and "RETI" fold alike.
std::string Folded(std::string_view text);

// Safe to show on a terminal: control characters and invalid UTF-8 become U+FFFD.
std::string Printable(std::string_view text);

// At most `max_bytes` of the text, cut between characters, with "…" where some is left out.
std::string Abridged(std::string_view text, size_t max_bytes);

// 1234567 as "1,234,567".
std::string Grouped(int64_t number);

// "1 game", "2,000 games".
std::string Counted(int64_t count, std::string_view noun);

}  // namespace checkrook

#endif  // CHECKROOK_BASE_TEXT_H_
