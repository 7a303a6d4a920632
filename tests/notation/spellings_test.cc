// One game, as it has been printed and typed.
#include <gtest/gtest.h>

#include "tests/support/games.h"

namespace checkrook {
namespace {

void ExpectSameGame(std::string_view san, std::initializer_list<std::string_view> spellings) {
  for (const std::string_view text : spellings) {
    const Game game = GameOf(text);
    EXPECT_EQ(MainLine(game), MainLine(GameOf(san))) << text;
    EXPECT_TRUE(game.faults.empty()) << text;
  }
}

TEST(SpellingsTest, ReadsCarelessTyping) {
  ExpectSameGame("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 bxc6 O-O",
                 {"e4 e5 nf3 nc6 bb5 a6 bxc6 bxc6 oo", "E4 E5 NF3 NC6 BB5 A6 BXC6 BXC6 O-O",
                  "1. e4 e5 2. Nf3N Nc6 3. Ｂｂ５ a6 4. B*c6 bxc6 5. 00",
                  "p-k4 p-k4 n-kb3 n-qb3 b-n5 p-qr3 bxn npxb castles"});
}

TEST(SpellingsTest, DoesNotMendACarefulText) {
  EXPECT_EQ(GameOf("e4 e5 Nf3 Nc6 Bb5 a6 bxc6 dxc6 Nc3 Bd6 Qe2 Qe7").main_plies, 6);
}

TEST(SpellingsTest, ReadsSpacedAndWordyForms) {
  ExpectSameGame(
      "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Qd6",
      {"1. e2—e4 e7—e5 2. Кf3 Кc6 3. Сb5 a6 4. Сb5 : c6 d7 : c6 5. 0—0 Фd6",
       "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lc6: dc: 5. kurze Rochade Dd6",
       "1. P 4 R P 4 R 2. C 3 A R C 3 A D 3. A 5 C P 3 T D 4. A x C P D x A 5. 0-0 D 3 D",
       "1. P 4 R P 4 R 2. C 3 F R C 3 F D 3. F 5 C P 3 T D 4. F pr C P D pr F 5. Roq. TR D 3 D",
       "1. P.K4 P.K4 2. Kt.KB3 Kt.QB3 3. B.Kt5 P.QR3 4. BxKt QPxB 5. Castles Q.Q3",
       "1. P-e4 P-e5 2. Kt f3 Kt-c6 3. B-b5 P-a6 4. BxKt Pd7xc6 5. Castles Q-d6",
       "1. P-K4 The same. 2. Kt-KB3 Kt-QB3 3. B-Kt5 P-QR3 4. BxKt QPxB 5. OO Q-Q3"});
}

TEST(SpellingsTest, TheRookOfCastlingIsNoPartOfThePawnsName) {
  ExpectSameGame("e4 e5 Nf3 Nf6 Be2 Be7 O-O d6",
                 {"P-K4 P-K4 Kt-KB3 Kt-KB3 B-K2 B-K2 Castles KR P-Q3"});
}

TEST(SpellingsTest, EnPassantMayNameEitherSquare) {
  ExpectSameGame("e4 a6 e5 d5 exd6", {"e4 a6 e5 d5 exd5 e.p.", "e4 a6 e5 d5 exd6ep"});
}

TEST(SpellingsTest, APromotionMayBeSpaced) {
  for (const std::string_view move : {"a8 =Q", "a8= Q", "a8=Queen"})
    EXPECT_EQ(MainLine(GameOf(move, "8/P7/8/7k/8/8/8/7K w")), "a7a8q") << move;
}

}  // namespace
}  // namespace checkrook
