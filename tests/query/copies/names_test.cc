#include "query/copies/names.h"

#include <gtest/gtest.h>

namespace checkrook {
namespace {

using NamePairs = std::vector<std::pair<std::string_view, std::string_view>>;

void ExpectLikeness(const NamePairs& pairs, Likeness likeness) {
  for (const auto& [one, other] : pairs) {
    EXPECT_EQ(PlayerName(one).LikenessTo(PlayerName(other)), likeness) << one << ", " << other;
    EXPECT_EQ(PlayerName(other).LikenessTo(PlayerName(one)), likeness) << one << ", " << other;
  }
}

TEST(PlayerNameTest, HearsOneNameInItsSpellings) {
  ExpectLikeness({{"Aljechin", "Alekhine, Alexander"},
                  {"А. Алехин", "Dr. Alekhin"},
                  {"Niemzowitsch", "Nimzovich, A."},
                  {"Tschigorin", "Mikhail Chigorin"},
                  {"Чигорин", "Tchigorin"},
                  {"Kortschnoj, Viktor", "Korchnoi,V"},
                  {"Jussupow", "Yusupov"},
                  {"Réti", "RETI"},
                  {"Wang Hao", "Wang, Hao"},
                  {"Bardeleben, Curt von", "Von Bardeleben, K"},
                  {"胡荣华", "胡荣华"}},
                 Likeness::kSame);
}

TEST(PlayerNameTest, TellsPlayersApart) {
  ExpectLikeness({{"Karpov, Anatoly", "Kasparov, Garry"},
                  {"Alexander Alekhine", "Alexander Kotov"},
                  {"Adams,Mi", "Ding Liren"},
                  {"So, W", "Xu, J"},
                  {"rook123", "rook124"},
                  {"胡荣华", "柳大华"}},
                 Likeness::kDifferent);
}

TEST(PlayerNameTest, ConcludesNothingFromNoName) {
  ExpectLikeness({{"?", "?"},
                  {"", "Morphy"},
                  {"N. N.", "Morphy"},
                  {"The Allies", "Duke of Brunswick"},
                  {"Amateur", "Amateur"},
                  {"胡荣华", "Hu Ronghua"}},
                 Likeness::kUnknown);
}

}  // namespace
}  // namespace checkrook
