#ifndef CHECKROOK_QUERY_FILTERS_NAME_FILTER_H_
#define CHECKROOK_QUERY_FILTERS_NAME_FILTER_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace checkrook {

// --player and its kin. Each word that is asked for must begin a word of its own in the name, in
// any order: "tal" and "m tal" find "Tal, Mikhail", and neither finds "Vitaly". Words that a hyphen
// or an apostrophe joins must stand together, and a whole name may be written with or without its
// spaces, as "De Firmian" and "DeFirmian".
class NameTest {
 public:
  explicit NameTest(std::string_view wanted);

  bool Accepts(std::string_view name) const;

 private:
  // Folded, each after a space, and the longest first. There is one spelling or two of each.
  std::vector<std::vector<std::string>> parts_;
  std::vector<std::string> joined_;  // The spellings of the whole, without spaces.
  std::vector<std::string> needed_;  // A name that passes has the letters of one of these in a row.
  uint32_t needed_letters_ = UINT32_MAX;  // Those that all of them have.
  std::string signs_;                     // What is asked for, if it has no word: "?".
};

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_FILTERS_NAME_FILTER_H_
