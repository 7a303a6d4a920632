// A folder in which a test runs the real binary on files of its own making.
#ifndef CHECKROOK_TESTS_SUPPORT_SHELF_H_
#define CHECKROOK_TESTS_SUPPORT_SHELF_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "tests/support/paths.h"
#include "tests/support/program.h"

namespace checkrook {

class Shelf : public ScratchFolder {
 public:
  // Runs a line of sh in this folder, where the database is checkrook.db.
  Outcome Run(std::string_view line) const;
  // The same for a line that must succeed; returns its output.
  std::string Output(std::string_view line) const;
  // What `query --count` prints for these filters; -1 if it fails.
  int64_t Count(std::string_view filters = "") const;
  // The answers to a range of questions, for comparing two databases.
  std::string Answers(std::string_view database = "checkrook.db") const;
  // Those of a new database of these paths.
  std::string FreshAnswers(std::string_view paths) const;
};

// Seeded random games as PGN, with tags, comments and variations. `padding` is the size of a
// comment that each game gets, which makes a large file cheaply.
std::string RandomPgn(uint64_t seed, int games, size_t padding = 0);

}  // namespace checkrook

#endif  // CHECKROOK_TESTS_SUPPORT_SHELF_H_
