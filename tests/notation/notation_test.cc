#include "notation/notation.h"

#include <gtest/gtest.h>

#include <string>

#include "base/status.h"

namespace checkrook {
namespace {

void ExpectNoEnglishMove(const std::string& text) {
  for (const Notation& notation : Notations()) {
    Cursor cursor(text);
    MoveSpec spec;
    EXPECT_FALSE(IsCommonEnglish(notation) && TakeMove(notation, Chess(), cursor, spec))
        << notation.name << " reads " << text;
  }
}

TEST(NotationTest, TheShortCutThroughProsePassesOverNoMove) {
  constexpr std::string_view kTails[] = {"",    "4",      "d4",       "xd4", "-d4",    "2-e4",
                                         "ch",  "P",      " takes P", " f3", "akes d", "-o",
                                         "-K4", " to K4", "stles",    "ves"};
  int passed = 0;
  for (char first = '!'; first <= '~'; ++first) {
    for (char second = ' '; second <= '~'; ++second) {
      for (const std::string_view tail : kTails) {
        const std::string text = Cat(first, second, tail);
        if (!OpensNoEnglishMove(text)) continue;
        ++passed;
        ExpectNoEnglishMove(text);
      }
    }
  }
  EXPECT_GT(passed, 10'000);
}

TEST(NotationTest, TheShortCutThroughProseStopsAtTheWordsOfMoves) {
  for (const std::string_view move : {"the king", "king's", "queen", "rook", "bishop", "knight",
                                      "knt", "pawn", "castles", "moves", "kt f3"})
    EXPECT_FALSE(OpensNoEnglishMove(move)) << move;
  EXPECT_TRUE(OpensNoEnglishMove("with"));
}

}  // namespace
}  // namespace checkrook
