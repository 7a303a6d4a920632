#include "notation/date.h"

#include <gtest/gtest.h>

namespace checkrook {
namespace {

void ExpectDates(int date, std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) EXPECT_EQ(SortableDate(text), date) << text;
}

TEST(DateTest, ReadsEveryOrder) {
  ExpectDates(18581102, {"1858.11.02", "1858-11-02", "1858/11/2", "18581102", "2 Nov 1858",
                         "November 2nd, 1858", "2.11.1858", "02.11.1858", "2. XI. 1858",
                         "2 de noviembre de 1858", "1858-11-02T10:30"});
  ExpectDates(18581122, {"22/11/1858", "11/22/1858"});
}

TEST(DateTest, LeavesOutWhatIsUnknownOrAmbiguous) {
  ExpectDates(18580200, {"1858.02.??", "1858-02", "février 1858", "2/1858", "1858.02.40"});
  ExpectDates(18580000, {"1858", "1858.??.??", "c. 1858", "1858?", "1858/59", "1858-1860",
                         "2/11/1858", "1858.13.01", "??.??.1858"});
  ExpectDates(19100000, {"1910/11"});
  ExpectDates(0, {"", "?", "????.??.??", "185?.??.??", "58.11.02", "unknown", "????.11.02"});
}

}  // namespace
}  // namespace checkrook
