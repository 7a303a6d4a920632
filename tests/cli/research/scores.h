// What the tests of this folder share.
#ifndef CHECKROOK_TESTS_CLI_RESEARCH_SCORES_H_
#define CHECKROOK_TESTS_CLI_RESEARCH_SCORES_H_

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "base/status.h"
#include "base/text.h"
#include "tests/support/shelf.h"

namespace checkrook {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

// Morphy's game at the opera, in two halves.
inline constexpr std::string_view kOperaOpening =
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 "
    "9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 ";
inline constexpr std::string_view kOperaEnding =
    "12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# ";

inline std::string OperaMoves() { return Cat(kOperaOpening, kOperaEnding); }

// Eight lines of PGN. `tags` is "White|Black|Date|Round|Result".
inline std::string ScoreOf(std::string_view tags, std::string_view moves) {
  const std::vector<std::string_view> values = Split(tags, '|');
  return Cat("[White \"", values[0], "\"]\n[Black \"", values[1], "\"]\n[Date \"", values[2],
             "\"]\n[Round \"", values[3], "\"]\n[Result \"", values[4], "\"]\n\n", moves, ' ',
             values[4], "\n\n");
}

// A line of sh that runs another on a terminal with colour.
inline std::string OnTerminal(std::string_view line) {
  return Cat("NO_COLOR= TERM=xterm script -qec ", ShellQuoted(line), " /dev/null");
}

}  // namespace checkrook

#endif  // CHECKROOK_TESTS_CLI_RESEARCH_SCORES_H_
