// Letting the idle threads of a pool help with a loop. With a null pool, the caller does it all.
#ifndef CHECKROOK_BASE_SHARED_WORK_H_
#define CHECKROOK_BASE_SHARED_WORK_H_

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace checkrook {

class TaskPool;

// Calls `work` for each index below `count`, in any order and perhaps at once. If a call throws, so
// does this.
void ShareWork(TaskPool* pool, size_t count, const std::function<void(size_t)>& work);

// The caller takes the first, and then only waits. So a task that shares work of its own goes
// first.
inline void ShareTasks(TaskPool* pool, std::initializer_list<std::function<void()>> tasks) {
  ShareWork(pool, tasks.size(), [tasks](size_t index) { std::data(tasks)[index](); });
}

// Calls `use(index, make(index))` for each index in turn. Only `make`, which should be quick, is
// shared.
template <class Make, class Use>
void ShareMaking(TaskPool* pool, size_t count, Make make, Use use) {
  constexpr size_t kInTask = 64;
  const size_t in_batch = pool == nullptr ? 1 : 32 * kInTask;
  std::vector<std::optional<decltype(make(count))>> made(std::min(count, in_batch));
  for (size_t first = 0; first < count; first += in_batch) {
    const size_t size = std::min(in_batch, count - first);
    const auto make_some = [&](size_t task) {
      for (size_t i = task * kInTask; i < std::min(size, (task + 1) * kInTask); ++i)
        made[i].emplace(make(first + i));
    };
    size <= kInTask ? make_some(0) : ShareWork(pool, (size + kInTask - 1) / kInTask, make_some);
    for (size_t i = 0; i < size; ++i) use(first + i, *std::move(made[i]));
  }
}

}  // namespace checkrook

#endif  // CHECKROOK_BASE_SHARED_WORK_H_
