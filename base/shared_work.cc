#include "base/shared_work.h"

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include "base/task_pool.h"

namespace checkrook {
namespace {

// Outlives the loop, since a helper may come to it late.
class SharedLoop {
 public:
  SharedLoop(size_t count, const std::function<void(size_t)>& work) : count_(count), work_(&work) {}

  void Help() {
    for (std::unique_lock lock(mutex_); next_ < count_;) {
      const size_t index = next_++;
      ++working_;
      lock.unlock();
      std::exception_ptr failure;
      try {
        (*work_)(index);
      } catch (...) {
        failure = std::current_exception();
      }
      lock.lock();
      if (failure) Abandon(std::move(failure));
      if (--working_ == 0) idle_.notify_one();
    }
  }

  void Finish() {
    Help();
    std::unique_lock lock(mutex_);
    idle_.wait(lock, [this] { return working_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

  void Fail(std::exception_ptr failure) {
    const std::lock_guard lock(mutex_);
    Abandon(std::move(failure));
  }

 private:
  void Abandon(std::exception_ptr failure) {
    failure_ = std::move(failure);
    next_ = count_;
  }

  size_t count_;
  const std::function<void(size_t)>* work_;
  std::mutex mutex_;
  std::condition_variable idle_;
  size_t next_ = 0;
  int working_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void ShareWork(TaskPool* pool, size_t count, const std::function<void(size_t)>& work) {
  if (pool == nullptr || count < 2) {
    for (size_t index = 0; index < count; ++index) work(index);
    return;
  }
  const auto loop = std::make_shared<SharedLoop>(count, work);
  try {
    pool->Offer([loop] { loop->Help(); }, std::min(count, pool->threads()) - 1);
  } catch (...) {
    loop->Fail(std::current_exception());  // Some helpers may have begun.
  }
  loop->Finish();
}

}  // namespace checkrook
