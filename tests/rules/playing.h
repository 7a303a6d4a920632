// Positions and moves for the tests of the rules, by FEN and UCI.
#ifndef CHECKROOK_TESTS_RULES_PLAYING_H_
#define CHECKROOK_TESTS_RULES_PLAYING_H_

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "base/text.h"
#include "rules/any_position.h"

namespace checkrook {

inline AnyPosition At(std::string_view variety, std::string_view fen = "") {
  return ParseFen(*FindVariety(variety).value(), fen).value();
}

// Sorted; only those that begin with `start`.
inline std::vector<std::string> UciMoves(const AnyPosition& position, std::string_view start = "") {
  MoveList moves;
  position.LegalMoves(moves);
  std::vector<std::string> names;
  for (const Move move : moves) {
    if (position.Uci(move).starts_with(start)) names.push_back(position.Uci(move));
  }
  std::ranges::sort(names);
  return names;
}

inline Move MoveCalled(const AnyPosition& position, std::string_view uci) {
  MoveList moves;
  position.LegalMoves(moves);
  for (const Move move : moves) {
    if (position.Uci(move) == uci) return move;
  }
  ADD_FAILURE() << uci << " is not legal in " << position.Fen();
  return {};
}

inline AnyPosition Played(AnyPosition position, std::string_view moves) {
  for (const std::string_view uci : Words(moves)) position.Play(MoveCalled(position, uci));
  return position;
}

// False if there is no legal move.
inline bool PlayAtRandom(std::mt19937_64& random, AnyPosition& position) {
  MoveList moves;
  position.LegalMoves(moves);
  if (!moves.empty()) position.Play(moves[random() % moves.size()]);
  return !moves.empty();
}

// Orthodox chess on the table-driven board.
inline const Variety& TableChess() {
  return *LoadVarieties("test", "[table-chess]\nparent = chess\n").value().front();
}

}  // namespace checkrook

#endif  // CHECKROOK_TESTS_RULES_PLAYING_H_
