// The fields that follow a FEN's board, which the orthodox and the table-driven board share.
#ifndef CHECKROOK_RULES_FEN_FIELDS_H_
#define CHECKROOK_RULES_FEN_FIELDS_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/status.h"
#include "rules/variety.h"

namespace checkrook {

inline constexpr int kLargestFenNumber = 1'000'000;

// Whatever is absent was left off the FEN, and may have any value.
struct FenFields {
  std::optional<Colour> side_to_move;
  std::optional<std::string_view> castling;  // Letters and dashes, which each board interprets.
  std::optional<Square> en_passant;
  int halfmove_clock = 0;
  int move_number = 1;
};

// `words` are those of the whole FEN. An error names the field.
absl::StatusOr<FenFields> ParseFenFields(const Variety& variety,
                                         std::span<const std::string_view> words);

// The stated square, or else kNoSquare and each that a pawn might have passed.
std::vector<Square> EnPassantChoices(const Variety& variety, const FenFields& fields);

// Each position that the fields allow the men of `setup`, in the order of PositionsOf, but for
// those in which the side that has moved is in check. The setup's castling rights, a bit for each
// at `rights`, are those stated, or else all that the board can have.
template <class Board, class Setup, class Rights>
std::vector<Board> PositionsAllowedBy(const Variety& variety, const FenFields& fields, Setup setup,
                                      Rights Setup::*rights) {
  setup.halfmove_clock = fields.halfmove_clock;
  setup.move_number = fields.move_number;
  std::vector<Rights> subsets = {setup.*rights};
  while (!fields.castling && subsets.back() != 0)
    subsets.push_back(static_cast<Rights>((subsets.back() - 1) & subsets.front()));
  const std::vector<Square> passed_squares = EnPassantChoices(variety, fields);
  std::vector<Board> positions;
  for (const Colour side : {kWhite, kBlack}) {
    if (fields.side_to_move.value_or(side) != side) continue;
    setup.side_to_move = side;
    for (const Rights subset : subsets) {
      setup.*rights = subset;
      for (const Square passed : passed_squares) {
        setup.en_passant = passed;
        Board position(variety, setup);
        if (position.WaitingSideInCheck()) break;
        if (passed == passed_squares.front() || position.en_passant() == passed)
          positions.push_back(std::move(position));
      }
    }
  }
  return positions;
}

// With the space that parts them from the board.
template <class Setup>
std::string WriteFenFields(const Variety& variety, const Setup& setup, std::string_view castling) {
  return Cat(setup.side_to_move == kWhite ? " w " : " b ", castling.empty() ? "-" : castling, ' ',
             setup.en_passant == kNoSquare ? "-" : variety.SquareName(setup.en_passant), ' ',
             setup.halfmove_clock, ' ', setup.move_number);
}

}  // namespace checkrook

#endif  // CHECKROOK_RULES_FEN_FIELDS_H_
