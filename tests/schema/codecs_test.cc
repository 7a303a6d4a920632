#include <gmock/gmock.h>

#include <random>

#include "schema/bits.h"
#include "schema/comment_codec.h"
#include "schema/notes_codec.h"
#include "schema/spec_codec.h"
#include "schema/tree_codec.h"
#include "tests/support/games.h"

namespace checkrook {
namespace {

std::string TreeBytes(const Game& game) {
  const AnyPosition start = ParseFen(*game.variety, game.start_fen).value();
  std::string bytes;
  PutTree(game, &start, bytes);
  return bytes;
}

void ExpectTreeComesBack(const Game& game) {
  const AnyPosition start = ParseFen(*game.variety, game.start_fen).value();
  Game back{.variety = game.variety, .start_fen = game.start_fen};
  ASSERT_TRUE(TakeTree(TreeBytes(game), &start, back).ok()) << MainLine(game);
  EXPECT_EQ(back.nodes, game.nodes) << MainLine(game);
  EXPECT_EQ(back.main_plies, game.main_plies);
  EXPECT_EQ(back.unplayed, game.unplayed);
}

TEST(Bytes, VarintsAndZigZagsComeBack) {
  for (const int64_t value :
       {int64_t{0}, int64_t{-1}, int64_t{127}, int64_t{128}, INT64_MAX, INT64_MIN}) {
    std::string bytes;
    PutVarint(ZigZag(value), bytes);
    ByteReader reader(bytes);
    EXPECT_EQ(UnZigZag(reader.Varint()), value);
    EXPECT_TRUE(reader.ok() && reader.AtEnd());
  }
}

TEST(Bytes, ReadingPastTheEndOrTheLimitFails) {
  ByteReader cut("\x85");
  cut.Varint();
  EXPECT_FALSE(cut.ok());
  ByteReader large("\x09");
  large.Varint(8);
  EXPECT_FALSE(large.ok());
}

TEST(Bits, RiceCodesComeBack) {
  std::mt19937_64 random(1);
  std::vector<std::pair<uint64_t, int>> values;
  BitWriter writer;
  for (int i = 0; i < 2000; ++i) {
    const int k = static_cast<int>(random() % 17);
    values.emplace_back(random() % (uint64_t{200} << k), k);
    writer.PutRice(values.back().first, k);
  }
  std::string bytes;
  writer.MoveTo(bytes);
  BitReader reader(bytes);
  for (const auto& [value, k] : values) ASSERT_EQ(reader.GetRice(k), value);
  EXPECT_TRUE(reader.ok());
}

TEST(TreeCodec, RandomGamesOfEveryVarietyComeBack) {
  std::mt19937_64 random(2);
  for (const Variety* variety : BuiltInVarieties()) {
    for (int i = 0; i < (IsOrthodox(*variety) ? 60 : 4); ++i)
      ExpectTreeComesBack(
          RandomGame(random, {.variety = variety, .plies = 200, .variations = i % 4}));
  }
}

TEST(TreeCodec, SetUpPositionsComeBack) {
  std::mt19937_64 random(3);
  const std::vector<std::pair<const Variety*, std::string>> starts = {
      {&Chess(), "4k3/PPP3PP/8/2pP4/8/8/ppp3pp/4K3 w - c6 0 1"},
      {&Chess(), "7k/8/8/8/8/NNNNNNNN/NNNNNNNN/KNNNNNNN w - - 0 1"},
      {&Chess(), "8/2r5/8/8/8/8/3B4/8 b - - 0 1"},
      {&Chess960(), "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w GBgb - 0 1"}};
  for (const auto& [variety, fen] : starts) {
    for (int i = 0; i < 30; ++i)
      ExpectTreeComesBack(RandomGame(random, {.variety = variety, .start_fen = fen, .plies = 30}));
  }
}

TEST(TreeCodec, NullUnplayedAndUncertainMovesComeBack) {
  ExpectTreeComesBack(GameOf("1. e4 -- 2. d4 (2. Nf3 Kxe4 3. Bb5+) 2... d5"));
  ExpectTreeComesBack(GameOf("1. Nf3 a6 2. d4 a5 3. Nd2 a4"));
  ExpectTreeComesBack(GameOf("1 Pe4, Pe5; 2 Ktf3, ~; 3 Kt × P + r"));
}

// These bytes are in users' databases.
TEST(TreeCodec, TakesAByteAMoveThatNeverChanges) {
  EXPECT_EQ(TreeBytes(GameOf("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O")),
            "\xC3\x53\x61\xA1\x55\x11\x08");
}

TEST(TreeCodec, DamagedBytesGiveAnErrorOrAPlayableGame) {
  std::mt19937_64 random(4);
  int refused = 0;
  for (const Variety* variety : {&Chess(), FindVariety("shogi").value()}) {
    const std::string sound =
        TreeBytes(RandomGame(random, {.variety = variety, .plies = 40, .variations = 2}));
    for (int i = 0; i < 300; ++i) {
      std::string bytes = sound;
      bytes[random() % bytes.size()] = static_cast<char>(random());
      Game game{.variety = variety};
      if (!TakeTree(bytes, &InitialPosition(*variety), game).ok()) {
        ++refused;
      } else {
        EXPECT_LE(game.main_plies, game.nodes.size());
        MainLine(game);
      }
    }
  }
  EXPECT_GT(refused, 200);
}

TEST(SpecCodec, EveryFieldComesBack) {
  const MoveSpec full = {.from_files = 5,
                         .to_files = 1 << 25,
                         .man_home = 2,
                         .victim_home = 9,
                         .from_rank = 0,
                         .to_rank = 25,
                         .man = 'N',
                         .victim = 'P',
                         .promotion = 'Q',
                         .form = Form::kDrop,
                         .capture = Capture::kYes,
                         .lettering = Lettering::kMurray,
                         .checks = kCheck | kMate,
                         .heading = Heading::kSideways,
                         .steps = 2,
                         .tandem = -1,
                         .side = kBlack,
                         .en_passant = true,
                         .recapture = true,
                         .ranks_from_mover = true,
                         .files_from_mover = true,
                         .mate_will_do = true,
                         .marks_all_checks = true};
  for (const MoveSpec& spec : {full, MoveSpec(), MoveSpec{.side = kWhite}}) {
    std::string bytes;
    PutSpec(spec, bytes);
    ByteReader reader(bytes);
    EXPECT_EQ(TakeSpec(reader), spec);
    EXPECT_TRUE(reader.ok() && reader.AtEnd());
  }
}

TEST(CommentCodec, CommentsComeBackLetterForLetter) {
  const std::vector<std::string> comments = {"[%clk 0:03:00]",
                                             "[%eval 0.17] [%clk 0:02:59.9]",
                                             "[%eval #-3]",
                                             "[%eval -0.0]",
                                             "[%eval +1.50]",
                                             "[%clk 00:03:00]",
                                             "[%clk 0:61:00]",
                                             "[%clk 1:00:00.0]",
                                             "[%eval 007]",
                                             "Two  spaces, and one at the end ",
                                             "[%clk 99999999999999999999:00:00]",
                                             "Сильно! [%eval -12.5]",
                                             ""};
  CommentCodec writer;
  std::string bytes;
  for (const std::string& comment : comments) writer.Put(comment, bytes);
  CommentCodec reader;
  ByteReader stored(bytes);
  for (const std::string& comment : comments) EXPECT_EQ(reader.Take(stored), comment);
  EXPECT_TRUE(stored.ok() && stored.AtEnd());
}

TEST(CommentCodec, ClocksAreSmallAndAreNotProse) {
  CommentCodec codec;
  std::string bytes;
  codec.Put("[%clk 0:03:00]", bytes);
  codec.Put("[%clk 0:03:00]", bytes);
  bytes.clear();
  codec.Put("[%eval 0.17] [%clk 0:02:58]", bytes);
  EXPECT_LE(bytes.size(), 4);
  EXPECT_EQ(ProseOf("[%eval 0.17] [%clk 0:02:58]"), "");
  EXPECT_EQ(ProseOf("[%clk 0:02:58] Too slow."), "Too slow.");
}

TEST(NotesCodec, EveryFieldComesBack) {
  Game game = GameOf("1. e4 e5 2. Nf3 Nc6 3. Bb5");
  game.notes = {{.node = 0, .after = "Opening words", .line = 7},
                {.node = 1, .nags = {1, 300}, .printed = "P-K4", .page = "xii", .line = 9},
                {.node = 2, .before = "Or", .after = "[%clk 0:01:00]", .page = "xii", .line = 8},
                {.node = 5, .unspecified = true}};
  std::string bytes;
  PutNotes(game, bytes);
  Game back = GameOf("1. e4 e5 2. Nf3 Nc6 3. Bb5");
  ASSERT_TRUE(TakeNotes(bytes, back).ok());
  EXPECT_EQ(back.notes, game.notes);
  Game shorter = GameOf("1. e4 e5");
  EXPECT_FALSE(TakeNotes(bytes, shorter).ok());
}

}  // namespace
}  // namespace checkrook
