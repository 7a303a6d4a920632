#ifndef CHECKROOK_INDEXER_VERIFY_H_
#define CHECKROOK_INDEXER_VERIFY_H_

#include <string>
#include <vector>

#include "schema/database.h"

namespace checkrook {

// What is wrong with a database; nothing if it is sound. Runs SQLite's integrity check, then builds
// every segment again from the stored games and compares it byte for byte.
std::vector<std::string> Verify(Snapshot& snapshot, int threads);

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_VERIFY_H_
