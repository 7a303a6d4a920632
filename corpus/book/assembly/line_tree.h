// The lines of one game while the book is being read.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_LINE_TREE_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_LINE_TREE_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "base/rare.h"
#include "corpus/book/moves/move_scanner.h"
#include "notation/game.h"
#include "rules/any_position.h"

namespace checkrook {

// The longest line, in half-moves.
inline constexpr int kMaxBookPlies = 2000;

struct LineNode {
  const PrintedMove* printed = nullptr;  // Null for the root.
  Move move;
  NodeId parent = kRootNode;
  int ply = 0;          // As the book's numbers count half-moves, up to and with this one.
  int printed_ply = 0;  // Differs after a misprinted number.
  size_t run = 0;       // The one that added it.
  bool played = false;
  bool displayed = false;
  bool mended = false;
  // Each holds for the moves that follow, too: how sure its reading is, and that it belongs here.
  Grade reading = Grade::kCertain;
  Grade place = Grade::kCertain;
  int unsure_plies = 0;  // So many of its line, from this on, have a rival that then rejoins it.
  bool rival = false;    // One of several readings of an ambiguous move.
  bool provisional = false;  // Dropped, unless a firm line comes to hang from it.
  // The tree sets these. The root is no one's child, so it stands for none.
  NodeId first_child = kRootNode;
  NodeId next_sibling = kRootNode;
  Rare<std::string> prose;
  Rare<Fault> fault;
};

inline std::shared_ptr<const AnyPosition> SharedPosition(const AnyPosition& position) {
  return std::make_shared<const AnyPosition>(position);
}

// Where a tree's lines start from.
struct Origin {
  static constexpr size_t kNoDiagram = SIZE_MAX;

  std::shared_ptr<const AnyPosition> position;  // Null for a fragment.
  std::string fen;                              // As Game::start_fen.
  size_t diagram = kNoDiagram;
  int ply = 0;
  Grade grade = Grade::kCertain;
  bool at_odds = false;
  bool colours_swapped = false;  // The book calls the first player Black.
};

class LineTree {
 public:
  explicit LineTree(Origin origin);

  const Origin& origin() const { return origin_; }
  NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  LineNode& operator[](NodeId id) { return nodes_[id]; }
  const LineNode& operator[](NodeId id) const { return nodes_[id]; }

  // A played move that the parent has already is not added again.
  NodeId Add(LineNode node);
  // In the order of their adding.
  std::vector<NodeId> ChildrenOf(NodeId id) const;
  // The first that is not provisional; the root if there is none.
  NodeId FirmChildOf(NodeId id) const;
  // The latest nodes at a ply, and the main line's.
  std::vector<NodeId> NodesAt(int ply) const;
  // The nodes after the root, down to and with this one.
  std::vector<NodeId> PathTo(NodeId id) const;
  // Whether `ancestor` is the node or is on the way to it.
  bool Leads(NodeId ancestor, NodeId id) const;
  bool HasFirmMove() const { return FirmChildOf(kRootNode) != kRootNode; }
  // Of the position at each node.
  std::vector<Grade> Grades() const;
  AnyPosition PositionAt(NodeId id) const;  // Of a played node.

  NodeId main_end = kRootNode;  // The last move of the main line so far.
  NodeId focus = kRootNode;     // The move that the notes which follow are about.
  // Where the main line's last run began, or its last runs that are set in; and how far in.
  NodeId main_joint = kRootNode;
  size_t main_indent = 0;
  size_t indent_before = 0;  // Of the run before that.
  bool displayed = false;    // Whether its main line is.
  Rare<Fault> break_off;     // If the book goes on with moves that could not be joined to it.
  size_t first_offset = 0;
  size_t last_offset = 0;
  std::optional<size_t> resumes;  // The tree whose game this one takes up from a diagram.

 private:
  NodeId AncestorAt(NodeId id, int ply) const;

  Origin origin_;
  std::vector<LineNode> nodes_;
  absl::flat_hash_map<int, absl::InlinedVector<NodeId, 4>> at_ply_;
};

// A node of one of a book's trees.
struct ForestSpot {
  size_t tree = 0;
  NodeId node = kRootNode;

  bool operator==(const ForestSpot&) const = default;
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_LINE_TREE_H_
