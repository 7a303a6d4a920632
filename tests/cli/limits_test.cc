// Each limit of docs/limits.md that a small file can pass, under a cap on memory and time.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/status.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

namespace checkrook {
namespace {

using ::testing::HasSubstr;

// Sanitizers reserve terabytes of addresses, and are many times slower.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__clang__)
constexpr bool kCanCapMemory = false;
#else
constexpr bool kCanCapMemory = true;
#endif
constexpr std::string_view kCaps =
    kCanCapMemory ? "ulimit -t 30; ulimit -v 1000000; " : "ulimit -t 280; ";

constexpr std::string_view kSoundGame = "\n\n[Event \"sound\"]\n\n1. d4 d5 *\n";

std::string RepeatedText(std::string_view text, size_t times) {
  std::string repeated;
  for (size_t i = 0; i < times; ++i) repeated += text;
  return repeated;
}

// The game is refused with this message, and the one after it is read.
void ExpectGameLimit(const std::string& moves, std::string_view message) {
  const Outcome outcome = RunShell(Cat(kCaps, "checkrook convert - | tail -n 2"),
                                   Cat("[Event \"odd\"]\n\n", moves, kSoundGame));
  EXPECT_THAT(outcome.errors, HasSubstr(Cat(": limit: ", message)));
  EXPECT_EQ(outcome.output, "1. d4 d5 *\n\n");
}

// `making` writes the file "odd". It is refused with this message, and the next file is read.
void ExpectFileLimit(std::string_view making, const std::string& message) {
  const ScratchFolder folder;
  folder.Write("sound.pgn", kSoundGame);
  const Outcome outcome = RunShell(Cat("cd ", ShellQuoted(folder.path()), "; ", making, "; ", kCaps,
                                       "checkrook convert odd sound.pgn"));
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.errors, HasSubstr(message));
  EXPECT_THAT(outcome.output, HasSubstr("1. d4 d5 *"));
}

TEST(LimitsTest, TheLengthOfALine) {
  ExpectGameLimit("{" + std::string(40 << 20, 'x') + "}", "a game longer than 32 MiB");
}

TEST(LimitsTest, TheLengthOfAGame) {
  for (const std::string_view words : {"Nf3 Nf6 Ng1 Ng8 ", "$1$1$1$1", "))))"})
    ExpectGameLimit(RepeatedText(words, 140'000), "the game has more than 524,288 words");
}

TEST(LimitsTest, TheDepthOfVariations) {
  ExpectGameLimit("1. e4 " + RepeatedText("(1. d4 ", 300), "variations are nested more than 250");
}

TEST(LimitsTest, TheFaultsOfAGame) {
  ExpectGameLimit(RepeatedText(")\n", 200), "the game has more than 100 faults");
}

TEST(LimitsTest, TheSearchOfTheResolver) {
  ExpectGameLimit("1 Pe4 " + RepeatedText("(1 ~, ~; 2 ~, ~) ", 1000),
                  "ambiguous moves have had 1,000,000 readings tried");
}

TEST(LimitsTest, TheNestingOfArchives) {
  ExpectFileLimit("cat sound.pgn" + RepeatedText(" | gzip", 9) + " > odd", "more than 8 levels");
}

TEST(LimitsTest, TheExpansionOfAFile) {
  constexpr std::string_view kPart = "(cat sound.pgn; head -c 16M /dev/zero | tr '\\0' ' ') | zstd";
  ExpectFileLimit(Cat(kPart, " > part; for i in $(seq 100); do cat part; done > odd"),
                  "more than 200 times its size");
  // This one swells too, but stops short of the limit.
  EXPECT_EQ(RunShell(Cat("cd $(mktemp -d); trap 'rm -r $PWD' EXIT; cat > sound.pgn; ", kPart,
                         " > part; cat part part > a.zst; checkrook convert a.zst | grep -c d5"),
                     std::string(kSoundGame))
                .output,
            "2\n");
}

TEST(LimitsTest, TheSizeOfABook) {
  ExpectFileLimit("yes 'A line of prose' | head -c 70000000 > odd", "larger than 64 MiB");
  ExpectFileLimit("(echo A line of prose; yes '' | head -n 4000001) > odd", "4,000,000 lines");
  ExpectFileLimit("yes 'A line of prose.' | tr '\\n' ' ' | head -c 17M > odd",
                  "a line of more than 16");
}

TEST(LimitsTest, AHugeFileIsRefusedBeforeItIsRead) {
  ExpectFileLimit("echo %PDF-1.4 > odd; truncate -s 1100M odd", "larger than 1024 MiB");
  ExpectFileLimit("cp sound.pgn odd; truncate -s 17M odd.checkrook", "the limit for corrections");
}

TEST(LimitsTest, ABookTooLargeForMemoryKeepsOutNoOtherFile) {
  if (!kCanCapMemory) GTEST_SKIP();
  const ScratchFolder folder;
  folder.Write("sound.pgn", kSoundGame);
  const Outcome outcome =
      RunShell(Cat("cd ", ShellQuoted(folder.path()),
                   "; (echo A line of prose; yes '' | head -n 3000000) > book.txt; "
                   "echo %PDF-1.4 > scan.pdf; truncate -s 500M scan.pdf; ulimit -v 200000; "
                   "checkrook index --threads 1 .; echo $?; checkrook query --count --after d4"));
  EXPECT_EQ(outcome.output, "3\n1\n");
  EXPECT_THAT(outcome.errors, HasSubstr("book.txt: memory ran out"));
  EXPECT_THAT(outcome.errors, HasSubstr("scan.pdf: memory ran out"));
}

TEST(LimitsTest, TheMarkupOfAPage) {
  ExpectFileLimit("yes '<div>' | head -n 100000 > odd", "nested more than 2,000 deep");
  ExpectFileLimit("(echo '<html><p'; seq -f a%g 100000; echo '>') > odd", "2,000 attributes");
  ExpectFileLimit("(echo '<html>'; yes '<br a b c>' | head -n 2000000) > odd",
                  "1024 MiB of memory");
  ExpectFileLimit("(echo '<TEI>'; yes '<p/><p/>' | head -n 2000001; echo '</TEI>') > odd",
                  "4,000,000 elements");
}

TEST(LimitsTest, ARowOfDotsIsNotReadAgainAtEachDot) {
  const Outcome outcome = RunShell(
      Cat(kCaps, "checkrook convert - | tail -n 3"),
      Cat("A line of prose ", std::string(500'000, '.'), "\n\nGame 1.\n\n1. d4 d5 2. c4 e6\n"));
  EXPECT_THAT(outcome.output, HasSubstr("e6"));
}

TEST(LimitsTest, TheLengthOfAPattern) {
  const ScratchFolder folder;
  const std::string database = "--db=" + folder.Path("games.db");
  ASSERT_EQ(RunCheckrook({"index", database, folder.Write("a.pgn", kSoundGame)}).exit_code, 0);
  EXPECT_EQ(RunCheckrook({"query", database, "--moves", "*{127}"}).exit_code, 1);
  const Outcome outcome = RunCheckrook({"query", database, "--moves", "*{999999999}"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("at most 127 half-moves"));
}

}  // namespace
}  // namespace checkrook
