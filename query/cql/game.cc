#include "query/cql/game.h"

#include <algorithm>
#include <cstdlib>

#include "base/processor.h"
#include "rules/castling.h"
#include "rules/table/rules.h"

namespace checkrook {
namespace {

// By Man::code(), the lanes in which a man stands.
constexpr auto kLanesOfMen = [] {
  std::array<CqlBoard, 16> boards{};
  for (unsigned code = 2 * kPawn; code <= 2 * kKing + 1; ++code) {
    const Man man = Man::FromCode(code);
    boards[code].lanes[CqlBoard::LaneOf(man.colour())] = boards[code].lanes[man.kind()] =
        kEverySquare;
  }
  return boards;
}();

// The same work in every lane, four at a time. Left to itself the compiler copies the board in
// pieces of another size than it then reads, which stalls the processor.
void Change(const CqlBoard& before, Bitboard emptied, Man man, Bitboard arrival, CqlBoard& after) {
  using FourLanes [[gnu::vector_size(32), gnu::may_alias]] = Bitboard;
  const auto* old = reinterpret_cast<const FourLanes*>(&before);
  const auto* lanes = reinterpret_cast<const FourLanes*>(&kLanesOfMen[man.code()]);
  auto* changed = reinterpret_cast<FourLanes*>(&after);
  changed[0] = (old[0] & ~emptied) | (lanes[0] & arrival);
  changed[1] = (old[1] & ~emptied) | (lanes[1] & arrival);
}

Square PassedPawnSquare(Move move) { return (move.from() & 56) + move.to() % 8; }

void PlayOnBoard(const CqlBoard& before, Move move, CqlBoard& after) {
  const Colour side = before.ColourAt(move.from());
  Bitboard emptied = Bit(move.from()) | Bit(move.to());
  if (move.type() == MoveType::kNull) {
    after = before;
  } else if (move.type() == MoveType::kCastling) {
    Change(before, emptied, Man(side, kKing), Bit(CastledKing(move)), after);
    Change(after, 0, Man(side, kRook), Bit(CastledRook(move)), after);
  } else {
    if (move.type() == MoveType::kEnPassant) emptied |= Bit(PassedPawnSquare(move));
    const Kind kind = move.kind() != kNoKind ? move.kind() : before.KindAt(move.from());
    Change(before, emptied, Man(side, kind), Bit(move.to()), after);
  }
}

CqlBoard BoardOf(const ChessPosition& position) {
  CqlBoard board{};
  for (Kind kind = kPawn; kind <= kKing; ++kind) {
    const Bitboard white = position.Men(kWhite, kind);
    const Bitboard black = position.Men(kBlack, kind);
    board.lanes[kind] = white | black;
    board.lanes[CqlBoard::LaneOf(kWhite)] |= white;
    board.lanes[CqlBoard::LaneOf(kBlack)] |= black;
  }
  return board;
}

bool Slides(const ManRules& man, bool diagonally) {
  return std::ranges::any_of(man.movements, [diagonally](const Movement& movement) {
    return std::ranges::any_of(movement.gaits, [diagonally](const Gait& gait) {
      return gait.range > 1 && gait.first == gait.onward &&
             (gait.manner & (kMayCapture | kHops)) == kMayCapture &&
             std::max(std::abs(gait.first.right), std::abs(gait.first.forward)) == 1 &&
             (gait.first.right * gait.first.forward != 0) == diagonally;
    });
  });
}

}  // namespace

void CqlGame::Load(TestedGame& game) {
  start_ = game.start;
  is_orthodox_ = start_->orthodox() != nullptr;
  first_side_ = start_->side_to_move();
  first_number_ = start_->move_number();
  unchecked_ = game.IsPlain() ? &game : nullptr;
  is_damaged_ = false;
  links_.clear();
  positions_.clear();
  man_numbers_.clear();
  const size_t most = game.IsPlain() ? game.row->moves.size() + 1 : game.decoded.game.nodes.size();
  if (boards_.size() < most) {
    boards_.resize(most);
    moves_.resize(most);
  }
  static const CqlBoard initial = BoardOf(*InitialPosition(Chess()).orthodox());
  if (game.IsPlain() && &game.plain_start() == &PlainBoard::Initial()) {
    boards_[kRootNode] = initial;
  } else if (is_orthodox_) {
    boards_[kRootNode] = BoardOf(*start_->orthodox());
  }
  if (game.IsPlain()) {
    RunHot([&] { LoadPlain(game); });
  } else {
    LoadTree(game);
  }
}

void CqlGame::LoadPlain(TestedGame& game) {
  CqlBoard* board = boards_.data();
  Move* played = moves_.data();
  game.ReplayPlain([&](NodeId /*ply*/, const PlainBoard& plain, auto move) {
    *++played = move;
    if (IsUsual(move)) {
      Change(*board, Bit(move.from()) | Bit(move.to()), plain.Mover(move), Bit(move.to()),
             board[1]);
    } else {
      PlayOnBoard(*board, move, board[1]);
    }
    ++board;
    return true;
  });
  size_ = game.Plies() + 1;
}

void CqlGame::LoadTree(const TestedGame& game) {
  const std::vector<Node>& nodes = game.decoded.game.nodes;
  size_ = static_cast<NodeId>(nodes.size());
  links_.resize(size_);
  links_[kRootNode].visible = game.Allows(kRootNode);
  for (NodeId id = 1; id < size_; ++id) {
    const Node& node = nodes[id];
    Links& parent = links_[node.parent];
    const bool primary = !parent.goes_on && node.in_variation == nodes[node.parent].in_variation;
    links_[id] = {.parent = node.parent,
                  .ply = parent.ply + 1,
                  .depth = parent.depth + (primary ? 0 : 1),
                  .played = node.played(),
                  .visible = node.played() && game.Allows(id),
                  .primary = primary,
                  .virtual_main_line =
                      parent.virtual_main_line && (primary || SideAt(node.parent) == kBlack)};
    parent.goes_on |= !(game.main_line_only && node.in_variation);
    moves_[id] = node.played() ? node.move : Move();
    if (is_orthodox_) PlayOnBoard(boards_[node.parent], moves_[id], boards_[id]);
  }
  for (NodeId id = size_ - 1; id > kRootNode; --id) {
    if (links_[id].visible)
      links_[id].next_sibling = std::exchange(links_[links_[id].parent].first_child, id);
  }
  if (!is_orthodox_) LoadOtherBoards();
}

void CqlGame::LoadOtherBoards() {
  const Variety& variety = start_->variety();
  struct Traits {
    Kind lane = kNoKind;
    bool straight = false;
    bool diagonal = false;
  };
  std::array<Traits, kMaxKind + 1> by_kind{};
  for (Kind kind = 1; kind <= variety.last_kind(); ++kind) {
    const std::string& letter = variety.man(kind).fen_letter;
    const size_t index =
        letter.size() == 1 ? std::string_view("PNBRQK").find(letter) : std::string::npos;
    const ManRules& rules = variety.table_rules()->men[kind];
    by_kind[kind] = {static_cast<Kind>(index + 1), Slides(rules, false), Slides(rules, true)};
  }
  sliders_.assign(size_, {});
  for (NodeId id = kRootNode; id < size_; ++id) {
    const AnyPosition& position = PositionAt(id);
    CqlBoard& board = boards_[id] = {};
    for (Square square = 0; square < 64; ++square) {
      const Man man = position.ManAt(square);
      if (!man) continue;
      const Traits& traits = by_kind[man.kind()];
      board.lanes[CqlBoard::LaneOf(man.colour())] |= Bit(square);
      if (traits.lane != kNoKind) board.lanes[traits.lane] |= Bit(square);
      if (traits.straight) sliders_[id].straight |= Bit(square);
      if (traits.diagonal) sliders_[id].diagonal |= Bit(square);
    }
  }
}

NodeId CqlGame::CommonAncestor(NodeId one, NodeId other) const {
  if (links_.empty()) return std::min(one, other);
  while (one != other) {
    NodeId& later = one > other ? one : other;
    later = links_[later].parent;
  }
  return one;
}

const AnyPosition& CqlGame::PositionAt(NodeId node) {
  if (positions_.empty()) positions_.push_back(*start_);
  // The moves of a plain game have not been checked for damage.
  if (unchecked_ != nullptr && node != kRootNode)
    is_damaged_ = !std::exchange(unchecked_, nullptr)->HasSaneMoves();
  if (is_damaged_) return *start_;
  for (auto id = static_cast<NodeId>(positions_.size()); id <= node; ++id) {
    AnyPosition position = positions_[RealParentOf(id)];
    if (IsPlayed(id)) position.Play(moves_[id]);
    positions_.push_back(std::move(position));
  }
  return positions_[node];
}

Bitboard CqlGame::AttackersOf(NodeId node, Square target, Bitboard men) {
  if (is_orthodox_) return men & OrthodoxAttackersOf(boards_[node], target);
  Bitboard attackers = 0;
  PositionAt(node).Visit([&]<class Board>(const Board& position) {
    if constexpr (std::is_same_v<Board, TablePosition>) {
      while (men != 0) {
        const Square from = PopSquare(men);
        if (position.Attacks(from, target)) attackers |= Bit(from);
      }
    }
  });
  return attackers;
}

Bitboard CqlGame::Attacking(NodeId node, Bitboard men, Bitboard targets) {
  men &= boards_[node].Occupied();
  Bitboard attacking = 0;
  if (is_orthodox_ && Several(targets)) {
    while (men != 0) {
      const Square from = PopSquare(men);
      if ((OrthodoxAttacksFrom(boards_[node], from) & targets) != 0) attacking |= Bit(from);
    }
  }
  while (men != 0 && targets != 0) attacking |= AttackersOf(node, PopSquare(targets), men);
  return attacking;
}

Bitboard CqlGame::Attacked(NodeId node, Bitboard men, Bitboard targets) {
  men &= boards_[node].Occupied();
  Bitboard attacked = 0;
  if (is_orthodox_ && Several(targets)) {
    while (men != 0) attacked |= OrthodoxAttacksFrom(boards_[node], PopSquare(men)) & targets;
  }
  while (men != 0 && targets != 0) {
    const Square target = PopSquare(targets);
    if (AttackersOf(node, target, men) != 0) attacked |= Bit(target);
  }
  return attacked;
}

bool CqlGame::IsCheck(NodeId node) {
  if (!is_orthodox_) return PositionAt(node).InCheck();
  const Colour side = SideAt(node);
  const Bitboard king = boards_[node].Of(side, kKing);
  return king != 0 && AttackersOf(node, FirstSquare(king), boards_[node].Of(Opponent(side))) != 0;
}

bool CqlGame::HasNoMove(NodeId node) {
  if (const NodeId child = FirstChildOf(node); child != kNoNode && moves_[child] != Move())
    return false;
  // Castling is no way out of check, so then the board and the last move tell all.
  if (is_orthodox_ && node != kRootNode && IsCheck(node) &&
      (boards_[node].OfKind(kPawn) & (RankBits(0) | RankBits(7))) == 0) {
    const CqlBoard& board = boards_[node];
    ChessSetup setup{.side_to_move = SideAt(node)};
    for (Bitboard men = board.Occupied(); men != 0;) {
      const Square square = PopSquare(men);
      setup.men[square] = Man(board.ColourAt(square), board.KindAt(square));
    }
    const Move last = moves_[node];
    if (std::abs(last.to() - last.from()) == 16) setup.en_passant = (last.from() + last.to()) / 2;
    return (ChessPosition(Chess(), setup).ChecksBy(Move()) & kMate) != 0;
  }
  MoveList moves;
  PositionAt(node).LegalMoves(moves);
  return moves.empty();
}

void CqlGame::AddPseudolegalMoves(NodeId node, MoveList& moves) {
  const CqlBoard& board = boards_[node];
  const Colour side = SideAt(node);
  const int forward = side == kWhite ? 8 : -8;
  const Move last = node == kRootNode ? Move() : moves_[node];
  const ChessPosition& position = *PositionAt(node).orthodox();
  const bool stepped_twice =
      std::abs(last.to() - last.from()) == 16 && board.KindAt(last.to()) == kPawn;
  const Square passed = stepped_twice ? (last.from() + last.to()) / 2 : position.en_passant();
  for (Bitboard men = board.Of(side); men != 0;) {
    const Square from = PopSquare(men);
    const bool is_pawn = board.KindAt(from) == kPawn;
    Bitboard targets = OrthodoxAttacksFrom(board, from) & ~board.Of(side);
    if (is_pawn) {
      if (passed != kNoSquare && (targets & Bit(passed)) != 0)
        moves.emplace_back(from, passed, MoveType::kEnPassant);
      const Bitboard step = ShiftedSquares(Bit(from), 0, forward / 8) & ~board.Occupied();
      const Bitboard leap = ShiftedSquares(step & RankBits(side == kWhite ? 2 : 5), 0, forward / 8);
      targets = (targets & board.Occupied()) | step | (leap & ~board.Occupied());
    }
    while (targets != 0) {
      const Square to = PopSquare(targets);
      if (!is_pawn || (to >= 8 && to < 56)) {
        moves.emplace_back(from, to);
        continue;
      }
      for (const Kind kind : {kQueen, kRook, kBishop, kKnight})
        moves.emplace_back(from, to, MoveType::kNormal, kind);
    }
  }
  position.AddCastlings(moves);
}

const CqlGame::ManNumbers& CqlGame::ManNumbersAt(NodeId node) {
  if (man_numbers_.empty()) {
    ManNumbers& numbers = man_numbers_.emplace_back();
    uint8_t last = 0;
    for (Bitboard men = boards_[kRootNode].Occupied(); men != 0;) numbers[PopSquare(men)] = ++last;
  }
  for (auto id = static_cast<NodeId>(man_numbers_.size()); id <= node; ++id) {
    ManNumbers numbers = man_numbers_[RealParentOf(id)];
    const Move move = moves_[id];
    if (move.type() == MoveType::kCastling) {
      const uint8_t king = std::exchange(numbers[move.from()], 0);
      const uint8_t rook = std::exchange(numbers[move.to()], 0);
      const Landing landing = LandingOf(start_->variety(), move);
      numbers[landing.king] = king;
      numbers[landing.rook] = rook;
    } else if (move.type() == MoveType::kDrop) {
      uint8_t unused = 1;
      while (std::ranges::count(numbers.values, unused) > 0) ++unused;
      numbers[move.to()] = unused;
    } else if (move.type() != MoveType::kNull) {
      const uint8_t man = std::exchange(numbers[move.from()], 0);
      if (move.type() == MoveType::kEnPassant) numbers[PassedPawnSquare(move)] = 0;
      numbers[move.to()] = man;
    }
    man_numbers_.push_back(numbers);
  }
  return man_numbers_[node];
}

int64_t CqlGame::ManNumberAt(NodeId node, Square square) { return ManNumbersAt(node)[square]; }

Bitboard CqlGame::SquareOfMan(NodeId node, int64_t number) {
  const std::array<uint8_t, 64>& numbers = ManNumbersAt(node).values;
  const size_t square =
      std::string_view(reinterpret_cast<const char*>(numbers.data()), numbers.size())
          .find(static_cast<char>(number));
  return number <= 0 || square >= numbers.size() ? 0 : Bit(static_cast<Square>(square));
}

}  // namespace checkrook
