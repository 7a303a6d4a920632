// A game as CQL sees it: a board for each node, and the links between those that the search may
// look at.
#ifndef CHECKROOK_QUERY_CQL_GAME_H_
#define CHECKROOK_QUERY_CQL_GAME_H_

#include <array>
#include <cstdint>
#include <vector>

#include "query/cql/geometry.h"
#include "query/predicates/tested_game.h"

namespace checkrook {

inline constexpr NodeId kNoNode = ~NodeId{0};

class CqlGame {
 public:
  // The game must be anchored on a board of 8 by 8, and must outlive its use here.
  void Load(TestedGame& game);

  NodeId size() const { return size_; }
  bool is_orthodox() const { return is_orthodox_; }
  bool IsVisible(NodeId node) const {
    return node < size_ && (links_.empty() || links_[node].visible);
  }
  const CqlBoard& BoardAt(NodeId node) const { return boards_[node]; }
  Move MoveTo(NodeId node) const { return moves_[node]; }
  int PlyOf(NodeId node) const {
    return links_.empty() ? static_cast<int>(node) : links_[node].ply;
  }
  Colour SideAt(NodeId node) const { return static_cast<Colour>((first_side_ + PlyOf(node)) & 1); }
  int MoveNumberAt(NodeId node) const { return first_number_ + (first_side_ + PlyOf(node)) / 2; }

  // Each is kNoNode if there is none that is visible.
  NodeId ParentOf(NodeId node) const {
    if (links_.empty()) return node - 1;
    return node != kRootNode && links_[links_[node].parent].visible ? links_[node].parent : kNoNode;
  }
  NodeId FirstChildOf(NodeId node) const {
    return !links_.empty() ? links_[node].first_child : node + 1 < size_ ? node + 1 : kNoNode;
  }
  NodeId NextSiblingOf(NodeId node) const {
    return links_.empty() ? kNoNode : links_[node].next_sibling;
  }

  // These take no heed of grades: a game does not end where its reading grows unsure.
  bool IsTerminal(NodeId node) const {
    return links_.empty() ? node + 1 == size_ : !links_[node].goes_on;
  }
  bool IsPrimary(NodeId node) const { return links_.empty() || links_[node].primary; }
  int DepthOf(NodeId node) const { return links_.empty() ? 0 : links_[node].depth; }
  bool IsVirtualMainLine(NodeId node) const {
    return links_.empty() || links_[node].virtual_main_line;
  }
  NodeId CommonAncestor(NodeId one, NodeId other) const;

  SlidingMen SlidersAt(NodeId node) const {
    return is_orthodox_ ? OrthodoxSliders(boards_[node]) : sliders_[node];
  }
  // Those of `men` that attack a target, and those of the targets that one of them attacks.
  Bitboard Attacking(NodeId node, Bitboard men, Bitboard targets);
  Bitboard Attacked(NodeId node, Bitboard men, Bitboard targets);
  bool IsCheck(NodeId node);
  bool HasNoMove(NodeId node);
  // The reference lasts until the next call.
  const AnyPosition& PositionAt(NodeId node);
  // Orthodox chess only.
  void AddPseudolegalMoves(NodeId node, MoveList& moves);

  // A man keeps one number through the game, and through promotion. 0 for an empty square.
  int64_t ManNumberAt(NodeId node, Square square);
  // Empty once it is taken.
  Bitboard SquareOfMan(NodeId node, int64_t number);

 private:
  struct Links {
    NodeId parent = kRootNode;
    NodeId first_child = kNoNode;
    NodeId next_sibling = kNoNode;
    int ply = 0;
    int depth = 0;
    bool played = true;
    bool visible = false;
    bool goes_on = false;
    bool primary = true;
    bool virtual_main_line = true;
  };
  using ManNumbers = BySquare<uint8_t>;

  NodeId RealParentOf(NodeId node) const { return links_.empty() ? node - 1 : links_[node].parent; }
  bool IsPlayed(NodeId node) const { return links_.empty() || links_[node].played; }
  void LoadPlain(TestedGame& game);
  void LoadTree(const TestedGame& game);
  void LoadOtherBoards();
  Bitboard AttackersOf(NodeId node, Square target, Bitboard men);
  const ManNumbers& ManNumbersAt(NodeId node);

  const AnyPosition* start_ = nullptr;
  TestedGame* unchecked_ = nullptr;
  bool is_damaged_ = false;
  NodeId size_ = 0;
  bool is_orthodox_ = true;
  Colour first_side_ = kWhite;
  int first_number_ = 1;
  std::vector<CqlBoard> boards_;  // This and the next only grow, and may be longer than the game.
  std::vector<Move> moves_;
  std::vector<Links> links_;            // Empty for a plain game, whose nodes are its plies.
  std::vector<SlidingMen> sliders_;     // On other boards.
  std::vector<AnyPosition> positions_;  // This and the next are filled as far as is needed.
  std::vector<ManNumbers> man_numbers_;
};

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_CQL_GAME_H_
