#include "base/task_pool.h"

#include <sched.h>

#include <algorithm>

namespace checkrook {

TaskPool::~TaskPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  wake_.notify_all();
}

void TaskPool::Enqueue(std::function<void()> task, bool urgent) {
  const std::lock_guard lock(mutex_);
  urgent ? waiting_.push_front(std::move(task)) : waiting_.push_back(std::move(task));
  // A lone task is left to the owner, so that a small query starts no thread.
  if (waiting_.size() > 1 && workers_.size() + 1 < threads_)
    workers_.emplace_back([this] { Work(); });
  wake_.notify_one();
}

bool TaskPool::RunOne() {
  std::function<void()> task;
  {
    const std::lock_guard lock(mutex_);
    if (waiting_.empty()) return false;
    task = std::move(waiting_.front());
    waiting_.pop_front();
  }
  task();
  return true;
}

void TaskPool::Work() {
  while (true) {
    {
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
      if (closing_) return;
    }
    RunOne();
  }
}

int AvailableThreads() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace checkrook
