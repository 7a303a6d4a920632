// The short cuts of the hot path must agree with the general code that they bypass.
#include "notation/resolve/fit.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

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

// What is said of a move with some parts left out, in the letters of Murray's notation.
std::vector<MoveSpec> VagueSpecs(const TablePosition& position, Move move) {
  const Variety& variety = position.variety();
  std::vector<MoveSpec> specs = {{.form = Form::kNull}, {.form = Form::kCastle}};
  for (const char man : std::string_view("KQRBNPCGS")) {
    const MoveSpec some{.man = man, .lettering = Lettering::kMurray};
    specs.insert(specs.end(), 4, some);
    MoveSpec* added = &specs.back() - 3;
    added[0].form = Form::kUnspecified;
    added[1].victim = 'P';
    added[2].to_rank = added[3].to_rank = static_cast<int8_t>(variety.RankOf(move.to()));
    added[3].to_files = FileBit(variety.FileOf(move.to()));
  }
  return specs;
}

void ExpectNoFitIsMissed(const TablePosition& position, const MoveList& legal,
                         const MoveSpec& spec) {
  MoveList candidates;
  AddCandidates(position, spec, candidates);
  for (const Move move : legal) {
    if (FitOf(spec, FactsOf(position, move), position.variety()) == kNoFit) continue;
    EXPECT_EQ(std::ranges::count(candidates, move), 1)
        << position.Uci(move) << ' ' << position.Fen();
  }
}

TEST(FitTest, TheCandidatesOnATableBoardHoldEveryFit) {
  std::mt19937_64 random(3);
  for (const char* name : {"shogi", "janggi", "sittuyin", "free-castling", "crazyhouse"}) {
    InitialPosition(**FindVariety(name)).Visit([&random](auto position) {
      if constexpr (std::same_as<decltype(position), TablePosition>) {
        for (int ply = 0; ply < 80; ++ply) {
          MoveList legal;
          position.LegalMoves(legal);
          if (legal.empty()) break;
          const Move move = legal[random() % legal.size()];
          for (const MoveSpec& spec : VagueSpecs(position, move))
            ExpectNoFitIsMissed(position, legal, spec);
          position.Play(move);
        }
      }
    });
  }
}

}  // namespace
}  // namespace checkrook
