// The short cuts of the hot path must agree with the general code that they bypass.
#include "notation/fit.h"

#include <gtest/gtest.h>

#include <random>

#include "notation/replay.h"
#include "notation/san.h"
#include "notation/san_writer.h"
#include "rules/chess_fen.h"
#include "tests/support/games.h"

namespace checkrook {
namespace {

TEST(FitTest, PlainSanIsReadAsSan) {
  constexpr std::string_view kLetters = "NKPaeh i1489xx+#=-O\xC3";
  std::mt19937_64 random(1);
  int plain = 0;
  for (int i = 0; i < 200000; ++i) {
    std::string word;
    for (size_t length = 1 + random() % 6; word.size() < length;)
      word += kLetters[random() % kLetters.size()];
    word.resize(kPlainSanReach + 1, ' ');
    MoveSpec quick;
    const size_t length = PlainSanLength(word.data(), quick);
    Cursor text(word);
    MoveSpec general;
    if (length > 0) {
      ++plain;
      ASSERT_TRUE(TakeSan(text, Chess(), general)) << word;
    }
    ASSERT_EQ(text.Since(Cursor(word)).size(), length) << word;
    ASSERT_EQ(quick, general) << word;
  }
  EXPECT_GT(plain, 500);
}

// Returns whether the short cut was taken.
bool ExpectPlainFitIsTheOnlyFit(const ChessPosition& position, const std::string& san) {
  Cursor text(san);
  MoveSpec spec;
  const Move plain = TakeSan(text, Chess(), spec) ? PlainFit(position, spec) : Move();
  if (plain == Move()) return false;
  Fits fits;
  FindFits(position, spec, kNoSquare, fits);
  EXPECT_TRUE(fits.size() == 1 && fits[0].move == plain) << san << ' ' << position.Fen();
  return true;
}

TEST(FitTest, APlainFitIsTheOnlyFit) {
  std::mt19937_64 random(2);
  int plain = 0;
  for (int i = 0; i < 10; ++i) {
    const Game game = RandomGame(random, {.plies = 150});
    // Moves of earlier positions are mostly illegal or inexact here, which is the harder case.
    std::vector<std::string> written;
    ChessPosition position = ChessPositionsOf(Chess(), Chess().start_fen()).value().front();
    for (const Move move : PathTo(game, game.main_plies)) {
      written.push_back(WriteSan(AnyPosition(position), move));
      for (const std::string& san : written)
        plain += ExpectPlainFitIsTheOnlyFit(position, san) ? 1 : 0;
      position.Play(move);
    }
  }
  EXPECT_GT(plain, 1000);
}

}  // namespace
}  // namespace checkrook
