#include "schema/tree_codec.h"

#include <algorithm>
#include <map>
#include <vector>

#include "schema/spec_codec.h"
#include "schema/sqlite.h"

namespace checkrook {
namespace {

constexpr uint8_t kVariationFlag = 1;
constexpr uint8_t kProbableFlag = 2;
constexpr uint8_t kDoubtfulFlag = 4;
constexpr Square kFirstOriginByte = 16;

// Stands in for PlainBoard on the other boards, whose moves need no position.
class SquarePairs {
 public:
  static void Put(Move move, std::string& out) {
    if (move == Move(move.from(), move.to()) && move.from() + kFirstOriginByte < 256 &&
        move.to() < 256) {
      PutByte(static_cast<unsigned>(move.from() + kFirstOriginByte), out);
      PutByte(static_cast<unsigned>(move.to()), out);
    } else {
      PutByte(kWholeMove, out);
      PutVarint(move.bits(), out);
    }
  }

  static void PutLine(std::span<const Node> nodes, std::string& out) {
    for (const Node& node : nodes) Put(node.move, out);
  }

  static Move Take(ByteReader& bytes) {
    const uint8_t first = bytes.Byte();
    if (first == kWholeMove) return Move::FromBits(static_cast<uint32_t>(bytes.Varint(UINT32_MAX)));
    if (first >= kFirstOriginByte) return {first - kFirstOriginByte, bytes.Byte()};
    bytes.Fail();
    return {};
  }

  // Sanity takes the rules here: see AreLegal.
  static bool IsSane(Move /*move*/) { return true; }
  static void Play(Move /*move*/) {}
};

uint8_t FlagsOf(const Node& node) {
  return (node.in_variation ? kVariationFlag : 0) |
         (node.grade == Grade::kProbable ? kProbableFlag : 0) |
         (node.grade == Grade::kDoubtful ? kDoubtfulFlag : 0);
}

Grade GradeInFlags(uint8_t flags) {
  if ((flags & kDoubtfulFlag) != 0) return Grade::kDoubtful;
  return (flags & kProbableFlag) != 0 ? Grade::kProbable : Grade::kCertain;
}

void PutBranch(NodeId back, const Node& node, std::string& out) {
  PutByte(kBranchMark, out);
  PutVarint(back, out);
  PutByte(FlagsOf(node), out);
}

template <class Board>
void PutNodes(const Game& game, Board board, std::string& out) {
  if (game.nodes.size() == game.main_plies + 1 &&
      std::ranges::none_of(game.nodes, [](const Node& node) { return node.uncertain(); })) {
    return Board(board).PutLine(std::span(game.nodes).subspan(1), out);
  }
  PutByte(kTreeMark, out);
  if (game.nodes[kRootNode].uncertain()) PutBranch(0, game.nodes[kRootNode], out);
  std::vector<Board> boards = {board};
  for (NodeId id = 1; id < game.nodes.size(); ++id) {
    const Node& node = game.nodes[id];
    if (node.parent != id - 1 || FlagsOf(node) != (id == 1 ? 0 : FlagsOf(game.nodes[id - 1])))
      PutBranch(id - node.parent, node, out);
    board = boards[node.parent];
    if (node.played()) {
      board.Put(node.move, out);
      board.Play(node.move);
    } else {
      PutByte(kUnplayedMark, out);
      PutSpec(game.unplayed[static_cast<size_t>(node.spec)], out);
    }
    boards.push_back(board);
  }
}

template <class Board>
bool TakePlainNodes(ByteReader bytes, Board board, Game& game) {
  game.nodes.reserve(bytes.Rest().size() + 1);
  while (!bytes.AtEnd()) {
    const Move move = board.Take(bytes);
    if (!board.IsSane(move)) return false;
    board.Play(move);
    game.nodes.push_back({.move = move, .parent = game.main_plies++});
  }
  return bytes.ok();
}

template <class Board>
bool TakeNodes(ByteReader bytes, Board board, bool anchored, Game& game) {
  if (bytes.Peek() != kTreeMark)
    return (anchored || bytes.AtEnd()) && TakePlainNodes(bytes, board, game);
  bytes.Byte();
  if (ByteReader root = bytes; root.Byte() == kBranchMark && root.Byte() == 0) {
    game.nodes[kRootNode].grade = GradeInFlags(root.Byte());
    bytes = root;
  }
  std::vector<Board> boards = {board};
  uint8_t flags = 0;
  for (NodeId id = 1; !bytes.AtEnd(); ++id) {
    Node node{.parent = id - 1};
    if (bytes.Peek() == kBranchMark) {
      bytes.Byte();
      node.parent = id - std::max<NodeId>(1, static_cast<NodeId>(bytes.Varint(id)));
      flags = bytes.Byte();
    }
    node.in_variation = (flags & kVariationFlag) != 0;
    node.grade = GradeInFlags(flags);
    board = boards[node.parent];
    if (bytes.Peek() == kUnplayedMark) {
      bytes.Byte();
      node.spec = static_cast<int32_t>(game.unplayed.size());
      game.unplayed.push_back(TakeSpec(bytes));
    } else {
      node.move = board.Take(bytes);
      if (!anchored || !game.nodes[node.parent].played() || !board.IsSane(node.move)) return false;
      board.Play(node.move);
      if (!node.in_variation && node.parent == game.main_plies && id == node.parent + 1)
        game.main_plies = id;
    }
    boards.push_back(board);
    game.nodes.push_back(node);
  }
  return bytes.ok();
}

bool IsLegal(const AnyPosition& position, Move move) {
  const Variety& variety = position.variety();
  if (move == Move()) return !position.InCheck();
  if (std::max(move.from(), move.to()) >= variety.files() * variety.ranks()) return false;
  MoveList moves;
  if (move.type() == MoveType::kNormal) {
    position.LegalMovesTo(KindBit(position.ManAt(move.from()).kind()) & kEveryKind, move.to(),
                          moves);
  } else {
    position.LegalMoves(moves);
  }
  return std::ranges::count(moves, move) > 0;
}

// The table-driven board trusts its moves, so damaged ones must not reach it.
bool AreLegal(const Game& game, const AnyPosition& start) {
  std::vector<bool> is_fork(game.nodes.size());
  for (NodeId id = 1; id < game.nodes.size(); ++id) {
    if (game.nodes[id].parent != id - 1) is_fork[game.nodes[id].parent] = true;
  }
  std::map<NodeId, AnyPosition> forks = {{kRootNode, start}};
  AnyPosition position = start;
  for (NodeId id = 1; id < game.nodes.size(); ++id) {
    const Node& node = game.nodes[id];
    if (!node.played()) continue;
    if (node.parent != id - 1) position = forks.at(node.parent);
    if (!IsLegal(position, node.move)) return false;
    position.Play(node.move);
    if (is_fork[id]) forks.emplace(id, position);
  }
  return true;
}

PlainBoard PlainStart(const Game& game, const AnyPosition& start) {
  return game.start_fen.empty() ? PlainBoard::Initial() : PlainBoard(start);
}

}  // namespace

void PutTree(const Game& game, const AnyPosition* start, std::string& out) {
  if (start != nullptr && IsOrthodox(start->variety())) {
    PutNodes(game, PlainStart(game, *start), out);
  } else {
    PutNodes(game, SquarePairs(), out);
  }
}

absl::Status TakeTree(std::string_view blob, const AnyPosition* start, Game& game) {
  game.nodes.assign(1, Node());
  game.main_plies = 0;
  game.unplayed.clear();
  const ByteReader bytes(blob);
  const bool sound = start != nullptr && IsOrthodox(start->variety())
                         ? TakeNodes(bytes, PlainStart(game, *start), true, game)
                         : TakeNodes(bytes, SquarePairs(), start != nullptr, game) &&
                               (start == nullptr || AreLegal(game, *start));
  return sound ? absl::OkStatus() : Damaged("a game's moves");
}

}  // namespace checkrook
