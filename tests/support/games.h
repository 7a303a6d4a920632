// Games for tests: seeded random ones, and ones read from a line of text.
#ifndef CHECKROOK_TESTS_SUPPORT_GAMES_H_
#define CHECKROOK_TESTS_SUPPORT_GAMES_H_

#include <random>
#include <string>
#include <string_view>

#include "notation/game.h"

namespace checkrook {

struct RandomGameShape {
  const Variety* variety = &Chess();
  std::string start_fen;
  int plies = 80;  // Fewer if the game ends.
  int variations = 0;
  // So many opening half-moves choose between two moves only, which makes games share positions.
  int narrow_plies = 0;
};

Game RandomGame(std::mt19937_64& random, const RandomGameShape& shape = {});

// Reads a movetext in any notation, from `fen` or the initial array.
Game GameOf(std::string_view movetext, std::string_view fen = "", const Variety& variety = Chess());

// The played main line in UCI form, parted by spaces.
std::string MainLine(const Game& game);

}  // namespace checkrook

#endif  // CHECKROOK_TESTS_SUPPORT_GAMES_H_
