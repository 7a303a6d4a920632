#include "corpus/book/ocr/scrambled.h"

#include <algorithm>

#include "base/status.h"
#include "base/text.h"

namespace checkrook::ocr {
namespace {

// A stray cell counts as this many letters of gibberish. Less than a table's worth is a diagram or
// a smudge.
constexpr int kLettersInCell = 10;
constexpr int kLettersInTable = 160;
constexpr int kMostSoundLines = 3;  // Together, inside one table.

bool IsWord(std::string_view word) {
  while (!word.empty() && !IsAlphanumeric(word.back())) word.remove_suffix(1);
  if (word.size() < 3) return false;
  const bool one_case =
      std::ranges::all_of(word.substr(1), IsLower) || std::ranges::all_of(word, IsUpper);
  const std::string letters = Lowered(word);
  return one_case && IsLetter(word[0]) && letters.find_first_of("aeiouy") != std::string::npos &&
         std::ranges::search_n(letters, 3, letters[letters.size() / 2]).empty();
}

// The letters of a line with no move, if it is mostly not words. Numbers and dirt count for
// nothing.
int GibberishIn(std::string_view text) {
  int sound = 0;
  int gibberish = 0;
  for (const std::string_view word : Words(text)) {
    (IsWord(word) ? sound : gibberish) += static_cast<int>(std::ranges::count_if(word, IsLetter));
  }
  return gibberish >= sound ? gibberish : -1;
}

class TableFinder {
 public:
  // `weight` is negative for a line that reads well.
  void Add(const BookLine& line, int weight) {
    if (weight < 0 && ++sound_lines_ > kMostSoundLines) Close();
    if (weight <= 0) return;
    if (weight_ == 0) first_ = &line;
    last_ = line.number;
    weight_ += weight;
    sound_lines_ = 0;
  }

  std::vector<Fault> Finish() {
    Close();
    return std::move(faults_);
  }

 private:
  void Close() {
    if (weight_ >= kLettersInTable) {
      faults_.push_back({first_->number, 0, FaultKind::kScrambled,
                         Cat("lines ", first_->number, " to ", last_,
                             " seem to be a table that OCR has scrambled; it is not read"),
                         first_->page});
    }
    weight_ = 0;
  }

  std::vector<Fault> faults_;
  const BookLine* first_ = nullptr;
  int64_t last_ = 0;
  int weight_ = 0;
  int sound_lines_ = 0;
};

}  // namespace

std::vector<Fault> FindScrambledTables(ChosenLines lines, const ReadingOrder& order) {
  TableFinder finder;
  CellId id = 0;
  for (const BookLine* line : lines) {
    int strays = 0;
    bool sound = false;
    for (; id < order.size() && order.cell(id).line == line; ++id) {
      const Cell& cell = order.cell(id);
      if (cell.faint && cell.in_prose) continue;
      sound = sound || order.IsTaken(id) || cell.in_prose;
      ++strays;
    }
    finder.Add(*line, sound ? -1 : strays > 0 ? strays * kLettersInCell : GibberishIn(line->text));
  }
  return finder.Finish();
}

}  // namespace checkrook::ocr
