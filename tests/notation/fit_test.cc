// The short cuts of the hot path must agree with the general code that they bypass.
#include "notation/resolve/fit.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "notation/grammars/descriptive.h"
#include "notation/grammars/san.h"
#include "notation/replay.h"
#include "notation/resolve/plain_fit.h"
#include "notation/write/san_writer.h"
#include "rules/chess_fen.h"
#include "tests/support/games.h"

namespace checkrook {
namespace {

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

template <Position P>
std::vector<uint32_t> MovesThatFit(const P& position, const MoveSpec& spec) {
  Fits fits;
  FindFits(position, spec, kNoSquare, fits);
  std::vector<uint32_t> moves;
  for (const Fit& fit : fits) moves.push_back(fit.move.bits());
  return moves;
}

TEST(FitTest, ADescribedMoveHasTheFitsThatAllLegalMovesGive) {
  std::mt19937_64 random(3);
  size_t found = 0;
  for (int i = 0; i < 6; ++i) {
    const Game game = RandomGame(random, {.plies = 150});
    ChessPosition position = ChessPositionsOf(Chess(), Chess().start_fen()).value().front();
    for (const Move move : PathTo(game, game.main_plies)) {
      for (const std::string_view printed :
           {"PxP", "P x P e.p.", "KtxP", "QxB", "RxR", "KxP", "P-B4", "P-K4", "P-R8(Q)", "Kt-B3",
            "R-Q1", "KR-Kt1", "B-Kt5", "K-B2", "Q takes K4"}) {
        Cursor text(printed);
        MoveSpec spec;
        ASSERT_TRUE(TakeDescriptiveMove(text, Chess(), spec)) << printed;
        const std::vector<uint32_t> moves = MovesThatFit(position, spec);
        ASSERT_EQ(moves, MovesThatFit(AnyPosition(position), spec)) << printed << position.Fen();
        found += moves.size();
      }
      position.Play(move);
    }
  }
  EXPECT_GT(found, 1000);
}

}  // namespace
}  // namespace checkrook
