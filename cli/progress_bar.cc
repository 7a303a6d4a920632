#include "cli/progress_bar.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "absl/strings/str_format.h"
#include "base/text.h"
#include "cli/quantities.h"

namespace checkrook {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval{100};
constexpr int kWidestProgressBar = 30;

void Redraw(const std::string& line) {
  static_cast<void>(std::fputs(Cat('\r', line, "\x1b[K").c_str(), stderr));
}

int TerminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressBar::~ProgressBar() {
  if (drawn_ != start_) Redraw("");
}

void ProgressBar::Show(const Progress& progress) {
  const auto now = std::chrono::steady_clock::now();
  if (now - drawn_ < kRedrawInterval || progress.bytes_done == 0) return;
  drawn_ = now;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  const double done =
      static_cast<double>(progress.bytes_done) / static_cast<double>(progress.bytes_in_all);
  const std::string words = absl::StrFormat(
      "%3.0f%%  %s  %s/s  %s left", 100 * done, Counted(progress.games, "game"),
      SizeInWords(static_cast<int64_t>(static_cast<double>(progress.bytes_done) / seconds)),
      TimeInWords(seconds * (1 - done) / done));
  const int room = TerminalColumns() - 1;
  const int width = std::clamp(room - 56, 0, kWidestProgressBar);
  std::string bar;
  for (int cell = 0; cell < width; ++cell) bar += cell < done * width ? "█" : "░";
  Redraw(Cat(bar, ' ', words.substr(0, static_cast<size_t>(std::max(0, room - width - 1)))));
}

}  // namespace checkrook
