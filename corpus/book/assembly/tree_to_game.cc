#include "corpus/book/assembly/tree_to_game.h"

#include <algorithm>

#include "base/text.h"
#include "notation/movetext/export_marks.h"

namespace checkrook {
namespace {

class GameBuilder {
 public:
  GameBuilder(const LineTree& tree, const Outline& outline)
      : tree_(tree), outline_(outline), ids_(tree.size(), kUnwritten), grades_(tree.Grades()) {}

  Game Build(const Variety& unanchored_as) {
    const Origin& origin = tree_.origin();
    game_.variety = origin.position ? &origin.position->variety() : &unanchored_as;
    game_.start_fen = origin.fen;
    game_.first_line = game_.last_line = outline_.text->NumberAt(tree_.first_offset);
    game_.notes.reserve(tree_.size());
    AddRoot();
    NodeId end = tree_.main_end;
    for (NodeId next = end == kRootNode ? tree_.FirmChildOf(end) : kRootNode; next != kRootNode;
         next = tree_.FirmChildOf(next))
      end = next;
    const std::vector<NodeId> main_line = tree_.PathTo(end);
    for (const NodeId id : main_line) {
      if (tree_[id].rival) break;
      Add(id, false);
    }
    if (!origin.position) {
      game_.status = GameStatus::kUnanchored;
    } else if (game_.main_plies < main_line.size()) {
      game_.status = GameStatus::kPartial;
    } else if (tree_.break_off) {
      game_.status = GameStatus::kPartial;
      game_.faults.push_back(*tree_.break_off);
    }
    // The game grows as this goes, so the variations of variations are reached too.
    size_t written = 0;
    while (written < order_.size()) {
      for (const NodeId child : tree_.ChildrenOf(order_[written++])) {
        if (ids_[child] != kUnwritten || tree_[child].provisional) continue;
        for (NodeId id = child; id != kRootNode; id = tree_.FirmChildOf(id)) Add(id, true);
      }
    }
    return std::move(game_);
  }

 private:
  static constexpr NodeId kUnwritten = UINT32_MAX;

  void AddRoot() {
    ids_[kRootNode] = kRootNode;
    order_.push_back(kRootNode);
    game_.nodes[kRootNode].grade = grades_[kRootNode];
    Note& note = game_.NoteAt(kRootNode);
    note.after = WithoutWornMarks(*tree_[kRootNode].prose);
    note.line = game_.first_line;
    note.page = outline_.text->PageAt(tree_.first_offset);
    if (tree_.origin().diagram == Origin::kNoDiagram) return;
    const Diagram& diagram = outline_.diagrams[tree_.origin().diagram];
    note.line = diagram.first_line;
    note.page = outline_.text->PageAt(diagram.offset);
    if (tree_.HasFirmMove()) return;
    game_.first_line = diagram.first_line;
    game_.last_line = diagram.last_line;
  }

  void Add(NodeId id, bool in_variation) {
    const LineNode& from = tree_[id];
    const PrintedMove& printed = *from.printed;
    Node node{.move = from.move, .parent = ids_[from.parent], .in_variation = in_variation};
    node.grade = from.played                                  ? grades_[id]
                 : printed.worn && printed.settled == nullptr ? Grade::kProbable
                                                              : Grade::kCertain;
    if (!from.played) {
      node.spec = static_cast<int32_t>(game_.unplayed.size());
      MoveSpec& spec = game_.unplayed.emplace_back(printed.written.spec);
      if (!spec.side) spec.side = SideOf(from);
    } else if (!in_variation) {
      ++game_.main_plies;
    }
    ids_[id] = static_cast<NodeId>(game_.nodes.size());
    order_.push_back(id);
    game_.nodes.push_back(node);
    game_.notes.push_back({.node = ids_[id],
                           .nags = printed.asides->nags,
                           .after = WithoutWornMarks(*from.prose),
                           .printed = Squeezed(printed.written.printed),
                           .page = outline_.text->PageAt(printed.begin),
                           .line = printed.written.line,
                           .unspecified = printed.written.spec.form == Form::kUnspecified});
    if (printed.asides->bound != nullptr) {
      Note& note = game_.notes.back();
      note.after = Trim(Cat(CorrectionMark(note.printed), ' ', note.after));
    }
    game_.last_line = std::max(game_.last_line, printed.written.line);
    if (from.fault) game_.faults.emplace_back(*from.fault).ply = from.ply - tree_.origin().ply;
  }

  // In a fragment, numbers do not show it: a problem's solution may number Black's moves first.
  std::optional<Colour> SideOf(const LineNode& node) const {
    const Origin& origin = tree_.origin();
    if (origin.position)
      return static_cast<Colour>((origin.position->side_to_move() + node.ply - origin.ply + 1) % 2);
    const MoveRun& run = outline_.runs[node.run];
    if (!tree_.displayed && run.wording.mover) {
      return static_cast<Colour>((*run.wording.mover + (node.printed - run.moves.data())) % 2);
    }
    return run.plies_before.size() == 1 || tree_.displayed
               ? std::optional(static_cast<Colour>((node.ply + 1) % 2))
               : std::nullopt;
  }

  const LineTree& tree_;
  const Outline& outline_;
  Game game_;
  std::vector<NodeId> ids_;  // In the game, of each of the tree's nodes.
  std::vector<Grade> grades_;
  std::vector<NodeId> order_;  // The tree's nodes, as they were written.
};

}  // namespace

Game GameOfTree(const LineTree& tree, const Outline& outline, const Variety& unanchored_as) {
  return GameBuilder(tree, outline).Build(unanchored_as);
}

}  // namespace checkrook
