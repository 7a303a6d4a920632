#include "base/task_pool.h"

#include <sched.h>

#include <algorithm>
#include <utility>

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

void TaskPool::Offer(const std::function<void()>& task, size_t times) {
  const std::lock_guard lock(mutex_);
  for (size_t i = 0; i < times && !closing_; ++i) {
    waiting_.push_front(task);
    if (workers_.size() + 1 < threads_) workers_.emplace_back([this] { Work(); });
  }
  wake_.notify_all();
  wake_owner_.notify_one();
}

void TaskPool::RunFirst(std::unique_lock<std::mutex>& lock) {
  std::function<void()> task = std::move(waiting_.front());
  waiting_.pop_front();
  lock.unlock();
  std::exchange(task, nullptr)();
  lock.lock();
}

void TaskPool::WorkUntil(const std::function<bool()>& done) {
  for (std::unique_lock lock(mutex_); !done();)
    waiting_.empty() ? wake_owner_.wait(lock) : RunFirst(lock);
}

void TaskPool::Work() {
  for (std::unique_lock lock(mutex_); !closing_;) {
    if (waiting_.empty()) {
      wake_.wait(lock);
      continue;
    }
    RunFirst(lock);
    wake_owner_.notify_one();
  }
}

int AvailableThreads() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace checkrook
