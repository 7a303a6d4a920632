#include <gmock/gmock.h>

#include "rules/attacks.h"
#include "tests/rules/playing.h"
#include "tests/support/paths.h"

namespace checkrook {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr uint64_t kMostQuickNodes = 300'000;

TEST(Moves, APieceAttacksWhatNothingHidesFromIt) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 64 * 20; ++round) {
    const Square from = round % 64;
    const Bitboard some = random();
    const Bitboard occupied = some & random();
    for (Kind kind = kKnight; kind <= kKing; ++kind) {
      Bitboard seen = 0;
      for (Square to = 0; to < 64; ++to)
        seen |= (kLines.between[from][to] & occupied) == 0 ? Bit(to) : 0;
      ASSERT_EQ(AttacksOf(Man(kBlack, kind), from, occupied), seen & kLines.reach[kind][from])
          << round;
    }
  }
}

TEST(Moves, PerftCountsHold) {
  int counted = 0;
  for (const TableRow& row : ReadTable("perft.tsv")) {
    const uint64_t nodes = std::stoull(row.at("nodes"));
    if (nodes > kMostQuickNodes) continue;
    const int depth = std::stoi(row.at("depth"));
    EXPECT_EQ(Perft(At(row.at("variant"), row.at("fen")), depth), nodes) << row.at("fen");
    if (row.at("variant") == "chess") {
      EXPECT_EQ(Perft(*ParseFen(TableChess(), row.at("fen")), depth), nodes) << row.at("fen");
    }
    ++counted;
  }
  EXPECT_GT(counted, 100);
}

TEST(Moves, TheTwoBoardsAgreeOnOrthodoxChess) {
  std::mt19937_64 random(7);
  for (int game = 0; game < 60; ++game) {
    const std::string_view fen =
        game % 2 == 0 ? "" : "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
    AnyPosition bits = At("chess", fen);
    AnyPosition table = *ParseFen(TableChess(), fen);
    for (int ply = 0; ply < 120; ++ply) {
      const std::vector<std::string> moves = UciMoves(bits);
      ASSERT_EQ(UciMoves(table), moves) << bits.Fen();
      if (moves.empty()) break;
      const Move move = MoveCalled(bits, moves[random() % moves.size()]);
      bits.Play(move);
      table.Play(move);
      ASSERT_EQ(table.Fen(), bits.Fen());
      ASSERT_EQ(table.ChecksBy(move), bits.ChecksBy(move)) << bits.Fen();
      ASSERT_EQ(table.HomeFile(move.to()), bits.HomeFile(move.to())) << bits.Fen();
    }
  }
}

TEST(Moves, MovesToEachSquareAreAllTheMoves) {
  std::mt19937_64 random(3);
  for (const Variety* variety : BuiltInVarieties()) {
    AnyPosition position = InitialPosition(*variety);
    for (int ply = 0; ply < 250 && PlayAtRandom(random, position); ++ply) {
      MoveList all;
      position.LegalMoves(all);
      std::vector<uint32_t> expected;
      for (const Move move : all) {
        if (move.type() != MoveType::kCastling) expected.push_back(move.bits());
      }
      MoveList gathered;
      for (Square to = 0; to < variety->files() * variety->ranks(); ++to)
        position.LegalMovesTo(kEveryKind, to, gathered);
      std::vector<uint32_t> found;
      for (const Move move : gathered) found.push_back(move.bits());
      std::ranges::sort(expected);
      std::ranges::sort(found);
      ASSERT_EQ(found, expected) << position.Fen();
    }
  }
}

TEST(Moves, ShogiForbidsMateByADroppedPawn) {
  EXPECT_THAT(UciMoves(At("shogi", "kl7/9/1G7/9/9/9/9/9/4K4[PG] w")), Contains("G@a8"));
  EXPECT_THAT(UciMoves(At("shogi", "kl7/9/1G7/9/9/9/9/9/4K4[PG] w")), Not(Contains("P@a8")));
  EXPECT_THAT(UciMoves(At("shogi", "k8/9/1G7/9/9/9/9/9/4K4[P] w")), Contains("P@a8"));
}

TEST(Moves, ShogiPromotionIsOptionalUntilTheManWouldBeStuck) {
  EXPECT_THAT(UciMoves(At("shogi", "4k4/9/P8/9/9/9/9/9/4K4[] w"), "a7"),
              ElementsAre("a7a8", "a7a8+"));
  EXPECT_THAT(UciMoves(At("shogi", "4k4/P8/9/9/9/9/9/9/4K4[] w"), "a8"), ElementsAre("a8a9+"));
}

TEST(Moves, ACapturedManGoesToHandUnpromoted) {
  const AnyPosition position = Played(At("shogi", "4k4/9/9/9/+b8/P8/9/9/4K4[] w"), "a4a5");
  EXPECT_EQ(position.Fen(), "4k4/9/9/9/P8/9/9/9/4K4[B] b - - 0 1");
  EXPECT_EQ(position.InHand(kWhite, position.variety().ManOfFenLetter("B").kind()), 1);
}

TEST(Moves, PlayGoesOnAfterTheGameHasEnded) {
  const AnyPosition bared = At("shatranj", "4k3/8/8/8/8/8/8/R3K2R b");
  EXPECT_EQ(Perft(bared, 1), 0);
  EXPECT_THAT(UciMoves(bared), Not(IsEmpty()));
  const AnyPosition faced = At("janggi", "3a5/4k4/9/9/r8/9/8R/9/4K4/3A5 w");
  EXPECT_THAT(UciMoves(faced), Contains("i4i5"));
  EXPECT_THAT(UciMoves(Played(faced, "e2e2 e9e9")), Contains("e2e2"));
}

TEST(Moves, JanggiHasSixteenArrays) {
  std::vector<Key> keys;
  for (const StartArray& array : At("janggi").variety().arrays())
    keys.push_back(At("janggi", array.name).key());
  std::ranges::sort(keys);
  EXPECT_EQ(std::unique(keys.begin(), keys.end()) - keys.begin(), 16);
}

TEST(Moves, TheKingCastlesThreeSquaresOnTenFiles) {
  EXPECT_EQ(Played(At("capablanca", "r4k3r/10/10/10/10/10/10/R4K3R w KQkq -"), "f1i1 f8c8").Fen(),
            "2kr5r/10/10/10/10/10/10/R6RK1 w - - 2 2");
}

CheckSet ChecksOf(std::string_view variety, std::string_view fen, std::string_view uci) {
  AnyPosition position = At(variety, fen);
  const Move move = MoveCalled(position, uci);
  position.Play(move);
  return position.ChecksBy(move);
}

TEST(Checks, AllFiveKindsInOrthodoxChess) {
  constexpr std::string_view kBattery = "4k3/8/8/8/4N3/8/8/4R1K1 w";
  EXPECT_EQ(ChecksOf("chess", kBattery, "g1g2"), 0);
  EXPECT_EQ(ChecksOf("chess", kBattery, "e4c5"), kCheck | kDiscoveredCheck);
  EXPECT_EQ(ChecksOf("chess", kBattery, "e4f6"), kCheck | kDiscoveredCheck | kDoubleCheck);
  EXPECT_EQ(ChecksOf("chess", "r3k3/8/8/3N4/8/8/8/6K1 w", "d5c7"), kCheck | kCheckrook);
  EXPECT_EQ(ChecksOf("chess", "6k1/5ppp/8/8/8/8/8/R5K1 w", "a1a8"), kCheck | kMate);
  EXPECT_EQ(ChecksOf("chess", "5k2/8/8/8/8/8/8/4K2R w K -", "e1g1"), kCheck);
}

TEST(Checks, AllFiveKindsOnOtherBoards) {
  // A man that becomes a cannon's screen leaves a man checking that did not move.
  EXPECT_EQ(ChecksOf("xiangqi", "4k4/9/9/9/9/2N6/9/4C4/9/3K5 w", "c5e6"),
            kCheck | kDiscoveredCheck);
  EXPECT_EQ(ChecksOf("xiangqi", "4k4/9/9/9/9/R8/9/4C4/9/3K5 w", "a5e5"),
            kCheck | kDiscoveredCheck | kDoubleCheck);
  EXPECT_EQ(ChecksOf("xiangqi", "r3k4/9/9/1N7/9/9/9/9/9/3K5 w", "b7c9"), kCheck | kCheckrook);
  // The cannon on b9 blocks the horse's way to the chariot.
  EXPECT_EQ(ChecksOf("xiangqi", "r3k4/1c7/9/3N5/9/9/9/9/9/3K5 w", "d7c9"), kCheck);
  EXPECT_EQ(ChecksOf("shogi", "4k4/9/4P4/9/9/9/9/9/4K4[G] w", "G@e8"), kCheck | kMate);
  // Only a drop parries this check.
  EXPECT_EQ(ChecksOf("shogi", "kl7/1p7/9/9/9/9/9/9/1R2K4[p] w", "b1a1"), kCheck);
  EXPECT_EQ(ChecksOf("shogi", "kl7/1p7/9/9/9/9/9/9/1R2K4[] w", "b1a1"), kCheck | kMate);
}

}  // namespace
}  // namespace checkrook
