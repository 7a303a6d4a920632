#include "schema/plain_board.h"

#include <algorithm>
#include <cstring>

namespace checkrook {
namespace {

constexpr uint8_t kEnPassantFlag = 0x40;
constexpr uint8_t kPromotionFlag = 0x80;  // To the kind kKnight + code % 4.
constexpr uint8_t kNoTarget = 0xFF;

constexpr int Magnitude(int value) { return value < 0 ? -value : value; }

constexpr bool Reaches(Kind kind, int across, int up) {
  const bool straight = across == 0 || up == 0;
  const bool slanted = across == up;
  switch (kind) {
    case kKnight:
      return across * up == 2;
    case kBishop:
      return slanted;
    case kRook:
      return straight;
    case kQueen:
      return straight || slanted;
    default:
      return std::max(across, up) == 1;
  }
}

constexpr void AddPieceCodes(Man man, Square from, PlainBoard::Codes& codes) {
  uint8_t code = 0;
  for (int distance = 1; distance < 8; ++distance) {
    for (int up = -distance; up <= distance; ++up) {
      const int stride = Magnitude(up) == distance ? 1 : 2 * distance;
      for (int across = -distance; across <= distance; across += stride) {
        const int file = from % 8 + across;
        const int rank = from / 8 + up;
        if (file < 0 || file > 7 || rank < 0 || rank > 7 || code == PlainBoard::kFarCode) continue;
        if (!Reaches(man.kind(), Magnitude(across), Magnitude(up))) continue;
        codes.target[PlainBoard::PostOf(man.code(), from)][code] =
            static_cast<uint8_t>(rank * 8 + file);
        codes.of_target[man.code()][from][rank * 8 + file] = code++;
      }
    }
  }
}

// 0 to 2: left, ahead, right. 3: two steps. 4 and 6: en passant. From the seventh rank, four codes
// for each of left, ahead and right.
constexpr void AddPawnCodes(Man man, Square from, PlainBoard::Codes& codes) {
  if (from < 8 || from >= 56) return;
  const int forward = man.colour() == kWhite ? 8 : -8;
  std::array<uint8_t, 16>& targets = codes.target[PlainBoard::PostOf(man.code(), from)];
  for (size_t way = 0; way < 3; ++way) {
    const int file = from % 8 + static_cast<int>(way) - 1;
    if (file < 0 || file > 7) continue;
    const Square to = from + forward + static_cast<int>(way) - 1;
    if (to < 8 || to >= 56) {
      for (size_t kind = 0; kind < 4; ++kind)
        targets[4 * way + kind] = static_cast<uint8_t>(to | kPromotionFlag);
      continue;
    }
    targets[way] = static_cast<uint8_t>(to);
    codes.of_target[man.code()][from][to] = static_cast<uint8_t>(way);
    if (way != 1) targets[4 + way] = static_cast<uint8_t>(to | kEnPassantFlag);
  }
  if (from / 8 == (man.colour() == kWhite ? 1 : 6)) {
    targets[3] = static_cast<uint8_t>(from + 2 * forward);
    codes.of_target[man.code()][from][from + 2 * forward] = 3;
  }
}

constexpr PlainBoard::Codes AssignCodes() {
  PlainBoard::Codes codes{};
  for (unsigned code = 0; code < codes.target.size() / 64; ++code) {
    const Man man = Man::FromCode(code);
    for (Square from = 0; from < 64; ++from) {
      codes.target[PlainBoard::PostOf(code, from)].fill(kNoTarget);
      if (man.kind() > kKing) continue;
      codes.of_target[code][from].values.fill(PlainBoard::kFarCode);
      if (man.kind() == kPawn) AddPawnCodes(man, from, codes);
      if (man.kind() > kPawn) AddPieceCodes(man, from, codes);
    }
  }
  return codes;
}

}  // namespace

constinit const PlainBoard::Codes PlainBoard::kCodes = AssignCodes();

PlainBoard::PlainBoard(const AnyPosition& start) : side_(start.side_to_move()) {
  std::array<unsigned, 2> next_slot = {1, 1};
  for (Square square = 0; square < 64; ++square) {
    const Man man = start.ManAt(square);
    if (!man) continue;
    const bool has_slot = man.kind() == kKing || next_slot[man.colour()] < 16;
    const unsigned slot = has_slot && man.kind() != kKing ? next_slot[man.colour()]++ : 0;
    Place(static_cast<uint8_t>(slot << 4 | man.code()), square);
  }
}

const PlainBoard& PlainBoard::Initial() {
  static const PlainBoard initial(InitialPosition(Chess()));
  return initial;
}

// Writing needs neither the slots' posts nor the side to move, so the loop lets them go stale.
void PlainBoard::PutLine(std::span<const Node> nodes, std::string& out) && {
  constexpr uint32_t kSquareBits = Move(63, 63, MoveType::kNull).bits();
  constexpr size_t kMostBytesOfAMove = 6;
  const size_t length = out.size();
  out.resize(length + kMostBytesOfAMove * nodes.size());
  char* next = out.data() + length;
  std::string unusual;
  // The byte and the target of each of a run of usual moves. Were they written out at once, each
  // would wait for the table to tell the length of the one before.
  std::array<uint16_t, 128> run;
  for (auto node = nodes.begin(); node != nodes.end();) {
    size_t count = 0;
    for (; node != nodes.end() && count < run.size(); ++node) {
      const uint32_t bits = node->move.bits();
      const size_t from = bits & 63;
      const size_t to = bits >> 10 & 63;
      const uint8_t cell = cells_.values[from];
      if ((bits & ~kSquareBits) != Move(0, 0).bits() || !HasSlot(cell)) break;
      const uint8_t code = kCodes.of_target[cell & 15U].values[from].values[to];
      run[count++] = static_cast<uint16_t>(to << 8 | (cell & 0xF0U) | code);
      cells_.values[from] = 0;
      cells_.values[to] = cell;
    }
    for (const uint16_t bytes : std::span(run).first(count)) {
      std::memcpy(next, &bytes, sizeof(bytes));
      next += (bytes & 15) == kFarCode ? 2 : 1;
    }
    if (node == nodes.end() || count == run.size()) continue;
    const Move move = (node++)->move;
    unusual.clear();
    PutUnusual(move, unusual);
    next = std::ranges::copy(unusual, next).out;
    side_ = Mover(move).colour();
    PlayUnusual(move);
  }
  out.resize(static_cast<size_t>(next - out.data()));
}

void PlainBoard::PutUnusual(Move move, std::string& out) const {
  const Square from = move.from();
  const Square to = move.to();
  const unsigned slot = cells_[from] & 0xF0U;
  const auto way = static_cast<unsigned>(to % 8 - from % 8 + 1);
  if (move.type() == MoveType::kCastling && (to % 8 == 7 || to % 8 == 0)) {
    PutByte(to % 8 == 7 ? kCastleWithHRook : kCastleWithARook, out);
  } else if (slot == 0 || move.type() == MoveType::kNull) {
    PutByte(kWholeMove, out);
    PutVarint(move.bits(), out);
  } else if (move.type() == MoveType::kEnPassant) {
    PutByte(slot | (4 + way), out);
  } else if (move.kind() != kNoKind) {
    PutByte(slot | (4 * way + move.kind() - kKnight), out);
  } else {
    PutByte(slot | kFarCode, out);
    PutByte(static_cast<unsigned>(to), out);
  }
}

Move PlainBoard::TakeUnusual(uint8_t byte, ByteReader& bytes) const {
  const Post post = posts_[side_][byte >> 4];
  const Square from = post & 63;
  const uint8_t target = kCodes.target[post][byte & 15U];
  Move move;
  if (byte == kCastleWithHRook || byte == kCastleWithARook) {
    move = Move(from, (from & 56) + (byte == kCastleWithHRook ? 7 : 0), MoveType::kCastling);
  } else if (byte == kWholeMove) {
    move = Move::FromBits(static_cast<uint32_t>(bytes.Varint(UINT32_MAX)));
  } else if (byte >= 16 && (byte & 15) == kFarCode) {
    move = Move(from, bytes.Byte());
  } else if (byte < 16 || target == kNoTarget) {
    bytes.Fail();
  } else if ((target & kPromotionFlag) != 0) {
    move = Move(from, target & 63, MoveType::kNormal, static_cast<Kind>(kKnight + byte % 4));
  } else {
    move = Move(from, target & 63, MoveType::kEnPassant);
  }
  if (move.from() < 64 && move.to() < 64 && move.kind() < kKing) return move;
  bytes.Fail();
  return {};
}

bool PlainBoard::IsSane(Move move) const {
  if (move.type() == MoveType::kNull) return move == Move();
  const Man man = ManAt(move.from());
  const Man victim = ManAt(move.to());
  if (!man || man.colour() != side_) return false;
  if (move.type() == MoveType::kCastling) return man.kind() == kKing && victim == Man(side_, kRook);
  if (move.type() == MoveType::kEnPassant)
    return man.kind() == kPawn && move.to() / 8 == (side_ == kWhite ? 5 : 2);
  const bool must_promote = man.kind() == kPawn && (move.to() < 8 || move.to() >= 56);
  return move.type() == MoveType::kNormal && must_promote == (move.kind() > kPawn) &&
         move.kind() != kPawn && (!victim || (victim.colour() != side_ && victim.kind() != kKing));
}

void PlainBoard::PlayUnusual(Move move) {
  if (move.type() == MoveType::kNull) return;
  if (move.type() == MoveType::kCastling) {
    const uint8_t rook = std::exchange(cells_[move.to()], 0);
    Shift(move.from(), CastledKing(move));
    Place(rook, CastledRook(move));
    return;
  }
  if (move.type() == MoveType::kEnPassant) cells_[(move.from() & 56) + move.to() % 8] = 0;
  Shift(move.from(), move.to());
  if (move.kind() != kNoKind) {
    Place(static_cast<uint8_t>((cells_[move.to()] & 0xF0U) | Man(side_, move.kind()).code()),
          move.to());
  }
}

}  // namespace checkrook
