#ifndef CHECKROOK_BASE_TASK_POOL_H_
#define CHECKROOK_BASE_TASK_POOL_H_

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace checkrook {

// Runs tasks on `threads` threads, of which the owner's is one: it works while it waits in Take.
// Only the owner may call Submit and Take. Tasks not yet begun are dropped with the pool.
class TaskPool {
 public:
  explicit TaskPool(int threads) : threads_(static_cast<size_t>(threads)) {}
  TaskPool(const TaskPool&) = delete;
  TaskPool& operator=(const TaskPool&) = delete;
  ~TaskPool();

  size_t threads() const { return threads_; }

  // An urgent task goes before all that are waiting.
  template <class Task>
  auto Submit(Task task, bool urgent = false) {
    auto packaged = std::make_shared<std::packaged_task<decltype(task())()>>(std::move(task));
    auto result = packaged->get_future();
    Enqueue([packaged] { (*packaged)(); }, urgent);
    return result;
  }

  template <class Result>
  Result Take(std::future<Result>& result) {
    const auto start = std::chrono::steady_clock::now();
    WorkUntil([&result] {
      return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    shared_time_ += std::chrono::steady_clock::now() - start;
    return result.get();
  }

  // Offers a task to the threads that are idle, or soon will be. Any thread may call it.
  void Offer(const std::function<void()>& task, size_t times);

  // How long the owner has spent in Take: the part of its time that more threads would shorten.
  std::chrono::duration<double> shared_time() const { return shared_time_; }

 private:
  void Enqueue(std::function<void()> task, bool urgent);
  void RunFirst(std::unique_lock<std::mutex>& lock);
  void WorkUntil(const std::function<bool()>& done);
  void Work();

  const size_t threads_;
  std::chrono::duration<double> shared_time_{};
  std::mutex mutex_;
  std::condition_variable wake_;
  std::condition_variable wake_owner_;
  std::deque<std::function<void()>> waiting_;
  bool closing_ = false;
  std::vector<std::jthread> workers_;  // Last, so that they are joined first.
};

// The processors that this process may use.
int AvailableThreads();

}  // namespace checkrook

#endif  // CHECKROOK_BASE_TASK_POOL_H_
