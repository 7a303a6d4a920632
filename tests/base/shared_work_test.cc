#include "base/shared_work.h"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <new>
#include <vector>

#include "base/task_pool.h"

namespace checkrook {
namespace {

TEST(SharedWork, TheOwnerHelpsWhileItWaitsForTheTaskThatShares) {
  TaskPool pool(2);
  std::latch begun(1);
  std::latch both(2);
  std::atomic<int> calls = 0;
  auto result = pool.Submit([&] {
    begun.count_down();
    // This ends only if two threads are in it at once.
    ShareWork(&pool, 2, [&](size_t /*index*/) {
      ++calls;
      both.arrive_and_wait();
    });
  });
  auto second = pool.Submit([] {});  // A lone task would be left to the owner.
  begun.wait();
  pool.Take(result);
  EXPECT_EQ(calls, 2);
}

TEST(SharedWork, LoopsMayBeNested) {
  TaskPool pool(3);
  std::vector<int> calls(400);
  ShareWork(&pool, 20, [&](size_t outer) {
    ShareWork(&pool, 20, [&](size_t inner) { ++calls[20 * outer + inner]; });
  });
  EXPECT_THAT(calls, testing::Each(1));
}

TEST(SharedWork, AFailureReachesTheCaller) {
  TaskPool pool(3);
  const auto fail = [](size_t index) {
    if (index % 7 == 6) throw std::bad_alloc();
  };
  EXPECT_THROW(ShareWork(&pool, 100, fail), std::bad_alloc);
}

TEST(SharedWork, WhatIsMadeIsUsedInOrder) {
  TaskPool pool(3);
  for (TaskPool* helpers : {&pool, static_cast<TaskPool*>(nullptr)}) {
    size_t used = 0;
    ShareMaking(
        helpers, 5000, [](size_t index) { return 3 * index; },
        [&used](size_t index, size_t made) { used += index == used && made == 3 * index ? 1 : 0; });
    EXPECT_EQ(used, 5000);
  }
}

}  // namespace
}  // namespace checkrook
