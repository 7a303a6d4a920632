// Each sample gives the same games, however it was saved.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "base/status.h"
#include "base/text.h"
#include "tests/support/shelf.h"

namespace checkrook {
namespace {

struct Resaving {
  const char* name;
  const char* filter;  // From the sample to its copy. If it fails, there is no such copy.
  bool adds_words = false;
};

void PrintTo(const Resaving& resaving, std::ostream* out) { *out << resaving.name; }

constexpr Resaving kResavings[] = {
    {"Unchanged", "cat"},
    {"WindowsLineEnds", R"(sed 's/$/\r/')"},
    {"MacLineEnds", R"(tr '\n' '\r')"},
    {"NoLastLineEnd", "head -c -1"},
    {"ByteOrderMark", R"((printf '\357\273\277'; cat))"},
    {"Utf16", "iconv -f UTF-8 -t UTF-16"},
    {"Windows1252", "iconv -f UTF-8 -t CP1252"},
    {"Tabs", "unexpand -a"},
    {"TabsBetweenColumns", R"(sed -E '/\||a +b +c/!s/([^ ]) {3,}/\1\t/g')"},
    {"TrailingSpaces", R"(sed 's/$/ \t /')"},
    {"Indented", "sed 's/^./  &/'"},
    {"BlankLines", R"((echo; sed 's/^$/\n\n/'; echo))"},
    {"DoubleSpaced", "sed G"},
    {"Title", R"((printf 'From my own shelf\n\n'; cat))", true},
};

std::vector<std::filesystem::path> SamplesOfEachReader() {
  std::vector<std::filesystem::path> samples;
  for (const char* folder : {"corpus/samples", "tests/fuzz/seeds/pgn"}) {
    for (const auto& entry : std::filesystem::directory_iterator(ProjectPath(folder)))
      samples.push_back(entry.path());
  }
  return samples;
}

// The tags, positions, moves and symbols of each game, without its place in the file.
std::string GamesOfFile(const Shelf& shelf, const std::string& path) {
  return shelf.Output(Cat("checkrook convert --format jsonl ", ShellQuoted(path),
                          R"( | sed -E 's/^.*"last_line":[0-9]+,//; s/,"faults":.*//')"));
}

class VariationsTest : public testing::TestWithParam<Resaving> {};

TEST_P(VariationsTest, EachSampleGivesTheSameGames) {
  const Shelf shelf;
  int copies = 0;
  for (const std::filesystem::path& sample : SamplesOfEachReader()) {
    std::string name = sample.filename();
    std::ranges::transform(name, name.begin(), ToUpper);
    const std::string copy = shelf.Write("Échecs anciens/" + name, "");
    const std::string resave =
        Cat(GetParam().filter, " < ", ShellQuoted(sample.string()), " > ", ShellQuoted(copy));
    if (shelf.Run(resave).exit_code != 0) continue;
    ++copies;
    const std::string games = GamesOfFile(shelf, sample);
    EXPECT_THAT(games, testing::HasSubstr("\"moves\":")) << sample;
    EXPECT_EQ(GamesOfFile(shelf, copy), games) << sample;
  }
  EXPECT_GT(copies, 5);
}

TEST_P(VariationsTest, AWebPageAndItsCorrectionsGiveTheSameGame) {
  const Shelf shelf;
  shelf.Write("page",
              "<html>\n<h2>Game 1. Légal - Saint Brie, Paris 1750</h2>\n\n<table>\n"
              "<tr><td>1.</td><td>P-K4</td><td>P-K4</td></tr>\n"
              "<tr><td>2.</td><td>Kt-KB3</td><td>P-Q3</td></tr>\n</table>\n<p>A quiet\nstart.\n"
              "<pre>\n  3. B-B4       B-Kt5\n  4. Kt-B3      P-KKt3\n</pre>\n");
  shelf.Write("text", "A short game of the café.\n\n1. e4 e5 2. Né3 Nc6 3. Bb5 a6\n");
  shelf.Write("corrections", "# Checked.\nmisprint 3:   Né3 => Nf3\n\nyear: 1900\n");
  // Above corrections, a title must be a comment.
  const std::string comment = GetParam().adds_words ? " | sed '1s/^/# /'" : "";
  shelf.Output(Cat(GetParam().filter, " < page > PAGE.HTM && ", GetParam().filter, " < corrections",
                   comment, " > text.checkrook"));
  EXPECT_THAT(GamesOfFile(shelf, "PAGE.HTM"),
              testing::AllOf(testing::HasSubstr(R"("White":"Légal")"),
                             testing::HasSubstr(R"("f1c4","c8g4","b1c3","g7g6"])")));
  EXPECT_THAT(GamesOfFile(shelf, "text"), testing::HasSubstr(R"("e7e5","g1f3","b8c6")"));
  EXPECT_THAT(GamesOfFile(shelf, "text"), testing::HasSubstr(R"("certain":true)"));
}

INSTANTIATE_TEST_SUITE_P(Saved, VariationsTest, testing::ValuesIn(kResavings));

}  // namespace
}  // namespace checkrook
