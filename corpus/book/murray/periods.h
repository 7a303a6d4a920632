// Which game a history means at each place: by its running heads, and by the games that it names.
#ifndef CHECKROOK_CORPUS_BOOK_MURRAY_PERIODS_H_
#define CHECKROOK_CORPUS_BOOK_MURRAY_PERIODS_H_

#include <cstdint>
#include <utility>
#include <vector>
#include "corpus/book/layout/book_text.h"
#include "rules/variety.h"

namespace checkrook {

// A variety, and how unlikely the text makes it, on the scale of assembly/trial.cc.
struct WeighedVariety {
  const Variety* variety = nullptr;
  int cost = 0;
};

// What a list of men calls the side that is not Black.
enum class OtherSide : uint8_t { kUnlisted, kWhite, kRed };

// The cost of a variety as that of a problem.
int CostInProblem(const WeighedVariety& weighed, OtherSide other_side);

// Whether a game of the history may start from it with nothing said.
bool IsUsualArray(const Variety& variety, const StartArray& array);

class Periods {
 public:
  // Of the lines before their running heads are taken out. If a variety is given, it is the only
  // one anywhere.
  Periods(const BookLines& lines, const Variety* given);

  // Every variety that is worth trying at a line, the likeliest first and at no cost.
  std::vector<WeighedVariety> At(int64_t line) const;

 private:
  struct Sign {
    size_t offset = 0;
    size_t row = 0;  // In the table of signs.
  };

  const Variety* given_;
  std::vector<Sign> signs_;
  std::vector<std::pair<int64_t, size_t>> offsets_;  // Of each line that is not blank.
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_MURRAY_PERIODS_H_
