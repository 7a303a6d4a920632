#ifndef CHECKROOK_RULES_ANY_POSITION_H_
#define CHECKROOK_RULES_ANY_POSITION_H_

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/status.h"
#include "rules/chess_position.h"
#include "rules/position.h"
#include "rules/table/position.h"

namespace checkrook {

// A position of any variety. Loops over millions of moves call Visit once per game and work on the
// board inside; other code uses this class as a Position in its own right.
class AnyPosition {
 public:
  explicit AnyPosition(const ChessPosition& position) : board_(position) {}
  explicit AnyPosition(TablePosition position) : board_(std::move(position)) {}

  template <class Visitor>
  decltype(auto) Visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), board_);
  }

  // Null on the table-driven board.
  const ChessPosition* orthodox() const { return std::get_if<ChessPosition>(&board_); }

  const Variety& variety() const {
    return Visit([](const auto& board) -> const Variety& { return board.variety(); });
  }
  Colour side_to_move() const {
    return Visit([](const auto& board) { return board.side_to_move(); });
  }
  int move_number() const {
    return Visit([](const auto& board) { return board.move_number(); });
  }
  Key key() const {
    return Visit([](const auto& board) { return board.key(); });
  }
  Man ManAt(Square square) const {
    return Visit([=](const auto& board) { return board.ManAt(square); });
  }
  int HomeFile(Square square) const {
    return Visit([=](const auto& board) { return board.HomeFile(square); });
  }
  int InHand(Colour colour, Kind kind) const {
    const auto* table = std::get_if<TablePosition>(&board_);
    return table != nullptr ? table->InHand(colour, kind) : 0;
  }
  bool InCheck() const {
    return Visit([](const auto& board) { return board.InCheck(); });
  }
  void LegalMoves(MoveList& moves) const {
    Visit([&](const auto& board) { board.LegalMoves(moves); });
  }
  void LegalMovesTo(KindSet kinds, Square to, MoveList& moves) const {
    Visit([&](const auto& board) { board.LegalMovesTo(kinds, to, moves); });
  }
  void Play(Move move) {
    std::visit([=](auto& board) { board.Play(move); }, board_);
  }
  CheckSet ChecksBy(Move move) const {
    return Visit([=](const auto& board) { return board.ChecksBy(move); });
  }
  std::string Fen() const {
    return Visit([](const auto& board) { return board.Fen(); });
  }
  std::string Uci(Move move) const {
    return Visit([=](const auto& board) { return board.Uci(move); });
  }

 private:
  std::variant<ChessPosition, TablePosition> board_;
};

static_assert(Position<AnyPosition>);

const AnyPosition& InitialPosition(const Variety& variety);

// Every position that a FEN allows: one if it has four fields or more, and otherwise one for each
// value of the fields left off. The first allows the most: White to move, with all castling rights.
// "" and "start" are the initial array, and the variety's other arrays go by their names. An error
// names the place in the FEN and the reason.
absl::StatusOr<std::vector<AnyPosition>> PositionsOf(const Variety& variety, std::string_view fen);

// The first of PositionsOf.
absl::StatusOr<AnyPosition> ParseFen(const Variety& variety, std::string_view fen);

// The number of sequences of `depth` legal moves in which the game does not end early.
uint64_t Perft(const AnyPosition& position, int depth);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_ANY_POSITION_H_
