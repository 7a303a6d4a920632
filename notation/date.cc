#include "notation/date.h"

#include "base/text.h"

namespace checkrook {

int SortableDate(std::string_view text) {
  const auto number = [text](size_t start, size_t length, int64_t largest) {
    const int64_t value =
        start < text.size() ? ParseInteger(text.substr(start, length)).value_or(0) : 0;
    return value > 0 && value <= largest ? static_cast<int>(value) : 0;
  };
  const int year = number(0, 4, 9999);
  const int month = year == 0 ? 0 : number(5, 2, 12);
  return year * 10000 + month * 100 + (month == 0 ? 0 : number(8, 2, 31));
}

}  // namespace checkrook
