#ifndef CHECKROOK_CLI_PROGRESS_BAR_H_
#define CHECKROOK_CLI_PROGRESS_BAR_H_

#include <chrono>

#include "indexer/pipeline.h"

namespace checkrook {

// One line on standard error, redrawn in place, and wiped when the bar goes.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void Show(const Progress& progress);

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point drawn_ = start_;
};

}  // namespace checkrook

#endif  // CHECKROOK_CLI_PROGRESS_BAR_H_
