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
#include <utility>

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

// A move that does no more than take its man from one square to another. It stands in for a Move
// in a replay, so that generic code is compiled for it with nothing to unpack or to ask.
struct UsualMove {
  Square from() const { return origin; }
  Square to() const { return target; }
  static constexpr MoveType type() { return MoveType::kNormal; }
  static constexpr Kind kind() { return kNoKind; }
  operator Move() const { return {origin, target}; }  // NOLINT(google-explicit-constructor)

  Square origin;
  Square target;
  Man man;
};

constexpr bool IsUsual(UsualMove /*move*/) { return true; }
constexpr bool IsUsual(Move move) { return move == Move(move.from(), move.to()); }

class PlainBoard {
 public:
  // The position must be orthodox.
  explicit PlainBoard(const AnyPosition& start);
  static const PlainBoard& Initial();

  Man ManAt(Square square) const { return Man::FromCode(cells_[square] & 15U); }
  Man Mover(Move move) const { return ManAt(move.from()); }
  static Man Mover(UsualMove move) { return move.man; }
  Colour side_to_move() const { return side_; }

  // Appends the bytes of a move that is about to be played.
  void Put(Move move, std::string& out) const {
    const uint8_t cell = cells_[move.from()];
    const uint8_t code = kCodes.of_target[cell & 15U][move.from()][move.to()];
    const bool is_usual = IsUsual(move) && code != kFarCode && HasSlot(cell);
    is_usual ? PutByte((cell & 0xF0U) | code, out) : PutUnusual(move, out);
  }
  // Appends the bytes of a whole line, which uses the board up.
  void PutLine(std::span<const Node> nodes, std::string& out) &&;

  // Reads the next move. From damaged bytes it may be nonsense, but its squares are on the board.
  Move Take(ByteReader& bytes) const {
    const uint8_t byte = bytes.Byte();
    const Post post = posts_[side_][byte >> 4];
    const uint8_t target = kCodes.target[post][byte & 15U];
    return target < 64 ? Move(post & 63, target) : TakeUnusual(byte, bytes);
  }

  // Whether playing the move would leave a board that the rules can work on.
  bool IsSane(Move move) const;

  void Play(Move move) {
    if (IsUsual(move)) [[likely]] {
      Shift(move.from(), move.to());
    } else {
      PlayUnusual(move);
    }
    side_ = Opponent(side_);
  }

  // Takes and plays moves. Calls `before(ply, board, move)` for each, and `after(ply, board)` for
  // the place that it leads to, until one of them returns false. Returns how many were taken.
  // Most of the moves come as a UsualMove.
  template <class Before, class After>
  NodeId Replay(ByteReader& bytes, const Before& before, const After& after) {
    const char* next = bytes.Rest().data();
    const char* const end = next + bytes.Rest().size();
    NodeId ply = 0;
    for (Colour side = side_; next != end;) {
      const auto byte = static_cast<uint8_t>(*next++);
      Post& post = posts_[side][byte >> 4];
      const unsigned origin = post;
      const uint8_t target = kCodes.target[origin][byte & 15U];
      side = Opponent(side);
      // The usual move waits for nothing but its own man's last one.
      if (target < 64) [[likely]] {
        const UsualMove move{static_cast<Square>(origin & 63), target, Man::FromCode(origin >> 6)};
        if (!before(ply++, std::as_const(*this), move)) break;
        cells_[move.from()] = 0;
        cells_[target] = static_cast<uint8_t>((byte & 0xF0U) | origin >> 6);
        post = static_cast<Post>((origin & ~63U) | target);
        side_ = side;
      } else {
        ByteReader rest({next, end});
        const Move move = TakeUnusual(byte, rest);
        next = end - rest.Rest().size();
        if (!rest.ok()) bytes.Fail();
        if (!before(ply++, std::as_const(*this), move)) break;
        Play(move);
      }
      if (!after(ply, std::as_const(*this))) break;
    }
    bytes.Bytes(bytes.Rest().size() - static_cast<size_t>(end - next));
    return ply;
  }

  static constexpr uint8_t kFarCode = 15;
  // A man on a square: 64 * Man::code() + the square.
  using Post = uint16_t;
  static constexpr Post PostOf(unsigned man, Square square) {
    return static_cast<Post>(64 * man + static_cast<unsigned>(square));
  }
  struct Codes {
    // By Post and code: a square, with flags above it for a pawn's special moves.
    std::array<std::array<uint8_t, 16>, size_t{16} * 64> target;
    std::array<BySquare<BySquare<uint8_t>>, 2 * kKing + 2> of_target;
  };

 private:
  static const Codes kCodes;

  // A seventeenth man shares the king's number, and must not move the king's entry.
  static bool HasSlot(uint8_t cell) { return cell >= 2 * kKing; }
  void Place(uint8_t cell, Square square) {
    cells_[square] = cell;
    if (HasSlot(cell)) [[likely]]
      posts_[cell & 1][cell >> 4] = PostOf(cell & 15U, square);
  }
  void Shift(Square from, Square to) { Place(std::exchange(cells_[from], 0), to); }
  void PutUnusual(Move move, std::string& out) const;
  Move TakeUnusual(uint8_t byte, ByteReader& bytes) const;
  void PlayUnusual(Move move);

  BySquare<uint8_t> cells_;                      // 16 * slot + Man::code().
  std::array<std::array<Post, 16>, 2> posts_{};  // By colour and slot.
  Colour side_;
};

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_PLAIN_BOARD_H_
