#include "corpus/book/assembly/play_memory.h"

#include <gtest/gtest.h>

#include <array>

namespace checkrook {
namespace {

TEST(PlayMemoryTest, KnowsARunByItsPrintAndNotByItsAddress) {
  const AnyPosition& start = InitialPosition(Chess());
  const PrintedMove first{.written = {.printed = "P-K4", .line = 3}};
  PrintedMove again = first;
  const std::array<const PrintedMove*, 2> moves = {&first, &again};
  const RunToPlay run{start, kNoSquare, std::span(moves).first(1), 1, true};
  RunToPlay other{start, kNoSquare, std::span(moves).last(1), 1, true};
  PlayMemory memory;
  memory.Add(run, {.doubts = 2}, 500);
  ASSERT_NE(memory.Find(other), nullptr);
  EXPECT_EQ(memory.Find(other)->play.doubts, 2);
  EXPECT_EQ(memory.Find(other)->work, 500);

  other.mend = false;
  EXPECT_EQ(memory.Find(other), nullptr);
  other.mend = true;
  again.written.printed = "P-Q4";
  EXPECT_EQ(memory.Find(other), nullptr);
  again = first;
  const PlayedMove settled;
  again.settled = &settled;
  EXPECT_EQ(memory.Find(other), nullptr);
}

}  // namespace
}  // namespace checkrook
