// Orthodox moves at a byte each, and a board that replays them with no knowledge of the rules.
//
// Each side's men take slots 1 to 15 in the order of their squares in the start position; slot 0 is
// the king's. A move's byte is 16 * slot + code. The code picks one of the man's targets on an
// empty board, nearest first and then by square; a pawn's codes also cover en passant and
// promotion. A queen has up to 27 targets, so her code 15 is followed by a byte with the square.
// The king needs only 8 codes, and the rest of his are the marks below.
#ifndef CHECKROOK_SCHEMA_PLAIN_BOARD_H_
#define CHECKROOK_SCHEMA_PLAIN_BOARD_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "notation/game.h"
#include "rules/any_position.h"
#include "rules/bitboard.h"
#include "schema/bytes.h"

namespace checkrook {

// Bytes with a meaning of their own, in the moves of every variety.
enum MoveMark : uint8_t {
  kCastleWithHRook = 8,
  kCastleWithARook = 9,
  kWholeMove = 10,  // Move::bits() follows as a varint.
  kTreeMark = 11,   // These three belong to tree_codec.h.
  kBranchMark = 12,
  kUnplayedMark = 13,
};

class PlainBoard {
 public:
  // The position must be orthodox.
  explicit PlainBoard(const AnyPosition& start);
  static const PlainBoard& Initial();

  Man ManAt(Square square) const { return Man::FromCode(cells_[square] & 15U); }
  Colour side_to_move() const { return side_; }

  // Appends the bytes of a move that is about to be played.
  void Put(Move move, std::string& out) const {
    const uint8_t cell = cells_[move.from()];
    const uint8_t code = kCodes.of_target[cell & 15U][move.from()][move.to()];
    const bool is_usual = move == Move(move.from(), move.to()) && code != kFarCode && HasSlot(cell);
    is_usual ? PutByte((cell & 0xF0U) | code, out) : PutUnusual(move, out);
  }
  // Appends the bytes of a whole line, which uses the board up.
  void PutLine(std::span<const Node> nodes, std::string& out) &&;

  // Reads the next move. From damaged bytes it may be nonsense, but its squares are on the board.
  Move Take(ByteReader& bytes) const {
    const uint8_t byte = bytes.Byte();
    const Square from = squares_[side_][byte >> 4];
    const uint8_t target = kCodes.target[cells_[from] & 15U][from][byte & 15U];
    return target < 64 && (byte & 0xF8) != kCastleWithHRook ? Move(from, target)
                                                            : TakeUnusual(byte, bytes);
  }

  // Whether playing the move would leave a board that the rules can work on.
  bool IsSane(Move move) const;

  void Play(Move move) {
    if (move == Move(move.from(), move.to())) [[likely]] {
      Shift(move.from(), move.to());
    } else {
      PlayUnusual(move);
    }
    side_ = Opponent(side_);
  }

  static constexpr uint8_t kFarCode = 15;
  struct Codes {
    // By Man::code(), origin and code: a square, with flags above it for a pawn's special moves.
    std::array<BySquare<std::array<uint8_t, 16>>, 16> target;
    std::array<BySquare<BySquare<uint8_t>>, 2 * kKing + 2> of_target;
  };

 private:
  static const Codes kCodes;

  // A seventeenth man shares the king's number, and must not move the king's entry.
  static bool HasSlot(uint8_t cell) { return cell >= 2 * kKing; }
  void Shift(Square from, Square to) {
    const uint8_t cell = std::exchange(cells_[from], 0);
    cells_[to] = cell;
    if (HasSlot(cell)) [[likely]]
      squares_[side_][cell >> 4] = static_cast<uint8_t>(to);
  }
  void PutUnusual(Move move, std::string& out) const;
  Move TakeUnusual(uint8_t byte, ByteReader& bytes) const;
  void PlayUnusual(Move move);

  BySquare<uint8_t> cells_;                           // 16 * slot + Man::code().
  std::array<std::array<uint8_t, 16>, 2> squares_{};  // By colour and slot.
  Colour side_;
};

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_PLAIN_BOARD_H_
