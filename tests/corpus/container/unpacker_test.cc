#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "corpus/container/archive.h"
#include "corpus/container/limits.h"
#include "tests/corpus/container/fixtures.h"

namespace checkrook {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

const std::string& PackedGames() {
  static const std::string kGames(kTwoGames);
  return kGames;
}

TEST(Unpacker, ACompressedFileIsCitedAsItself) {
  for (const char* filter : {"gzip", "bzip2", "xz", "zstd"}) {
    const std::string packed = Compressed(filter, PackedGames());
    const FileYield yield = YieldOf("games", packed + packed);
    EXPECT_THAT(yield.games, SizeIs(4)) << filter;
    EXPECT_THAT(yield.members, ElementsAre(""));
    EXPECT_THAT(yield.errors, IsEmpty());
    EXPECT_FALSE(yield.chunks.at(0).bookmark);
    EXPECT_THAT(YieldOf("empty", Compressed(filter, "")).errors, IsEmpty()) << filter;
  }
}

TEST(Unpacker, MembersAreCitedByTheirPaths) {
  for (const char* extension : {".zip", ".7z", ".tar", ".tar.gz", ".tar.zst"}) {
    const FileYield yield = YieldOf(
        "shelf", Archived(extension, {{"Турнир/", ""},
                                      {"Турнир/Réti.pgn", PackedGames()},
                                      {"b.pgn.gz", Compressed("gzip", PackedGames())},
                                      {"in.zip", Archived(".zip", {{"c.pgn", PackedGames()}})},
                                      {"d.png", "\x89PNG"}}));
    EXPECT_THAT(yield.members, ElementsAre("Турнир/Réti.pgn", "b.pgn.gz", "in.zip/c.pgn", "d.png"))
        << extension;
    EXPECT_THAT(yield.games, SizeIs(6));
    EXPECT_THAT(yield.errors, IsEmpty());
  }
}

TEST(Unpacker, TwoMembersOfOneNameAreToldApart) {
  EXPECT_THAT(YieldOf("a.tar", Archived(".tar", {{"./a.pgn", ""}, {"a.pgn", ""}})).members,
              ElementsAre("a.pgn", "a.pgn (2)"));
}

TEST(Unpacker, AnEmptyArchiveIsSkipped) {
  for (const NamedFiles& files : {NamedFiles(), NamedFiles{{"folder/", ""}}}) {
    const FileYield yield = YieldOf("a.zip", Archived(".zip", files));
    ASSERT_THAT(yield.chunks, SizeIs(1));
    EXPECT_EQ(yield.chunks[0].source->format, SourceFormat::kSkipped);
  }
}

TEST(Unpacker, EveryTruncationIsAnError) {
  const NamedFiles files = {{"a.pgn", PackedGames()}};
  for (const auto& [name, packed] : NamedFiles{{"a.gz", Compressed("gzip", PackedGames())},
                                               {"a.bz2", Compressed("bzip2", PackedGames())},
                                               {"a.xz", Compressed("xz", PackedGames())},
                                               {"a.zst", Compressed("zstd", PackedGames())},
                                               {"a.zip", Archived(".zip", files)},
                                               {"a.7z", Archived(".7z", files)},
                                               {"a.tar.gz", Archived(".tar.gz", files)}}) {
    for (size_t size = 0; size < packed.size(); size += size == 0 ? 11 : 7) {
      EXPECT_THAT(YieldOf(name, packed.substr(0, size)).errors,
                  Contains(HasSubstr("damaged or incomplete")))
          << name << ' ' << size;
    }
  }
}

TEST(Unpacker, ABadChecksumIsAnError) {
  for (std::string packed :
       {Compressed("gzip", PackedGames()),
        Archived(".tar.gz", {{"a.pgn", PackedGames()}, {"b", std::string(300000, '\0')}})}) {
    packed[packed.size() - 6] ^= 1;
    EXPECT_THAT(YieldOf("a.gz", packed).errors, Contains(HasSubstr("incorrect data check")));
  }
}

TEST(Unpacker, ADamagedMemberSparesTheOthers) {
  const FileYield yield =
      YieldOf("a.zip", Archived(".zip", {{"a.gz", Compressed("gzip", PackedGames()).substr(0, 40)},
                                         {"b.pgn", PackedGames()}}));
  EXPECT_THAT(yield.errors, ElementsAre(StartsWith("a.gz: damaged")));
  EXPECT_THAT(yield.games, SizeIs(2));
}

TEST(Unpacker, NestingHasALimit) {
  std::string packed = PackedGames();
  for (int i = 0; i < kMaxNesting; ++i) packed = Archived(".zip", {{"in", packed}});
  EXPECT_THAT(YieldOf("a.zip", packed).games, SizeIs(2));
  EXPECT_THAT(YieldOf("a.gz", Compressed("gzip", packed)).errors,
              ElementsAre(HasSubstr("levels deep")));
}

TEST(Limits, AreForecastOnlyFromAFairSample) {
  EXPECT_TRUE(WillPass(1001, 1000, 100, 100));
  EXPECT_FALSE(WillPass(1000, 1000, 100, 100));
  EXPECT_TRUE(WillPass(51, 1000, 5, 100));
  EXPECT_FALSE(WillPass(50, 1000, 5, 100));
  EXPECT_FALSE(WillPass(49, 1000, 1, 100));
}

TEST(Unpacker, ExpansionHasALimit) {
  Expansion expansion{.packed = 1000};
  EXPECT_TRUE(expansion.Add(kExpansionAllowance + 1000 * kMaxExpansionRatio).ok());
  EXPECT_TRUE(absl::IsResourceExhausted(expansion.Add(1)));
}

}  // namespace
}  // namespace checkrook
