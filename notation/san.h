#ifndef CHECKROOK_NOTATION_SAN_H_
#define CHECKROOK_NOTATION_SAN_H_

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "notation/cursor.h"
#include "notation/move_spec.h"

namespace checkrook {

// Standard algebraic notation as programs write it, on any board: "Nbd7", "exd8=Q+", "O-O", "P@e4".
// A Grammar, and the one that nearly every move goes through.
bool TakeSan(Cursor& text, const Variety& variety, MoveSpec& spec);

// The bytes at which PlainSanLength may look.
inline constexpr size_t kPlainSanReach = 8;

// A short cut for the commonest moves of orthodox chess, such as "e4", "exd5", "Nbd7" and "Qxf7+",
// when white space follows. Fills a blank spec as TakeSan would and returns the move's length, or
// returns 0 and leaves the spec alone. It takes one branch, since the form of a move is as good as
// random and each wrong guess costs more than all the arithmetic.
[[gnu::always_inline]] inline size_t PlainSanLength(const char* text, MoveSpec& spec) {
  constexpr uint64_t kEachByte = 0x0101010101010101;
  uint64_t bytes = 0;
  std::memcpy(&bytes, text, kPlainSanReach);
  if constexpr (std::endian::native == std::endian::big) bytes = __builtin_bswap64(bytes);
  const auto byte_at = [bytes](unsigned index) {
    return static_cast<unsigned>(bytes >> (8 * index & 63) & 0xFF);
  };
  const uint64_t spaces = (bytes - kEachByte * (' ' + 1)) & ~bytes & kEachByte * 0x80;
  const auto length = static_cast<unsigned>(std::countr_zero(spaces)) / 8;
  const unsigned check = byte_at(length - 1) == '+';
  const unsigned end = length - check;
  const unsigned rank = byte_at(end - 1) - '1';
  const unsigned file = byte_at(end - 2) - 'a';
  const unsigned capture = byte_at(end - 3) == 'x' ? end > 3 : 0;
  constexpr uint64_t kPieces =
      1 << ('K' - 'A') | 1 << ('Q' - 'A') | 1 << ('R' - 'A') | 1 << ('B' - 'A') | 1 << ('N' - 'A');
  const unsigned letter = byte_at(0) - 'A';
  const auto piece = static_cast<unsigned>(kPieces >> (letter & 63) & (letter < 26));
  const unsigned origin = end - 2 - capture - piece;  // How many letters name it: 0 or 1.
  const unsigned origin_file = byte_at(piece) - 'a';
  if (((rank | file | origin_file * origin) >> 3 | origin >> 1 |
       ((origin ^ capture) & (piece ^ 1))) != 0)
    return 0;
  spec.man = static_cast<char>('P' + piece * (letter + 'A' - 'P'));
  spec.from_files = FileBit(static_cast<int>(origin_file & 7)) | (0 - (piece & ~origin));
  spec.to_files = FileBit(static_cast<int>(file));
  spec.to_rank = static_cast<int8_t>(rank);
  spec.promotion = kUnsignedPromotion;
  static_assert(static_cast<int>(Capture::kUnsigned) + 2 == static_cast<int>(Capture::kYes));
  spec.capture = static_cast<Capture>(static_cast<unsigned>(Capture::kUnsigned) + 2 * capture);
  spec.checks = static_cast<CheckSet>(check * kCheck);
  return length;
}

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_SAN_H_
