#include <gtest/gtest.h>

#include "base/status.h"
#include "tests/support/paths.h"
#include "tests/support/shelf.h"

namespace checkrook {
namespace {

// It is long enough for its tables to be searched in several sections.
TEST(Threads, ReadOneBookAsOneThreadDoes) {
  const Shelf shelf;
  shelf.Output(Cat("for i in $(seq 28); do cat '", ProjectPath("corpus/samples/raw-ocr.txt"),
                   "'; done > book.txt"));
  const auto reading = [&shelf](int threads) {
    const std::string database = Cat(" --db ", threads, ".db");
    return shelf.Output(Cat("checkrook index --quiet book.txt --threads ", threads, database,
                            " && checkrook query --format pgn", database, " && checkrook faults",
                            database));
  };
  EXPECT_EQ(reading(1), reading(3));
  EXPECT_EQ(shelf.Count("--db 3.db --moves 'Qxd7+ Kxd7'"), 28);
}

}  // namespace
}  // namespace checkrook
