#include "query/copies/evidence.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace checkrook {
namespace {

int EditsByFullTable(std::string_view shorter, std::string_view longer) {
  std::vector<int> row(longer.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char move : shorter) {
    int diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const int changed = std::exchange(diagonal, row[j]) + (move == longer[j - 1] ? 0 : 1);
      row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
    }
  }
  return std::ranges::min(row);
}

TEST(EditsToBeginTest, AgreesWithTheFullTable) {
  std::mt19937 random(5);
  const auto score = [&random](size_t length) {
    std::string moves(length, ' ');
    for (char& move : moves) move = static_cast<char>('a' + random() % 3);
    return moves;
  };
  for (int round = 0; round < 2000; ++round) {
    const std::string shorter = score(random() % 30);
    const std::string longer = score(shorter.size() + random() % 8);
    const int most = static_cast<int>(random() % 17);
    EXPECT_EQ(EditsToBegin(shorter, longer, most),
              std::min(EditsByFullTable(shorter, longer), most + 1))
        << shorter << ' ' << longer;
  }
}

}  // namespace
}  // namespace checkrook
