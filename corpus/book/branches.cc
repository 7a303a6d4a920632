#include "corpus/book/branches.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {
namespace {

// Costs are on the scale of structure.cc, where a legal half-move is worth 15.
constexpr int kRuledOut = 1000;
constexpr size_t kNoteReach = 4000;  // Bytes after a game's last move.

class BranchFinder {
 public:
  BranchFinder(const Outline& outline, const Forest& forest, size_t run)
      : outline_(outline),
        forest_(forest),
        index_(run),
        run_(outline.runs[run]),
        displayed_(IsDisplayed(outline, run_)) {
    if (const Footnote* note = outline.FootnoteAt(run_.begin())) {
      if (const auto found = forest.footnoted.find(note->offset); found != forest.footnoted.end())
        footnoted_ = found->second;
    }
    FindPrevious();
    const size_t diagrams = CountBefore(outline.diagrams, run_.begin());
    if (const auto shown = forest.shown.find(diagrams - 1); shown != forest.shown.end())
      shown_ = shown->second;
    if (diagrams > 0) last_diagram_offset_ = outline.diagrams[diagrams - 1].offset;
  }

  std::vector<Foothold> FindAll(bool dots_mark_black) {
    std::vector<size_t> trees = forest_.open;
    for (const Spot& spot : previous_ends_) trees.push_back(spot.tree);
    if (footnoted_) trees.push_back(footnoted_->tree);
    std::ranges::sort(trees);
    trees.erase(std::unique(trees.begin(), trees.end()), trees.end());
    for (const size_t tree : trees) {
      const int cost = TreeCost(tree);
      if (cost >= kRuledOut) continue;
      if (displayed_) AddMisnumbered(tree, cost);
      if (!run_.numbered() && !displayed_) AddUnnumbered(tree, cost);
      for (const int ply : run_.plies_before) {
        const bool undotted_black =
            !run_.displayed && run_.plies_before.size() == 2 && ply % 2 == 1;
        for (const NodeId node : forest_.trees[tree].NodesAt(ply)) {
          const Spot spot{tree, node};
          // With no board to check it, a bare number is taken for White's.
          if (undotted_black && !forest_.trees[tree][node].played && !IsPreviousEnd(spot)) continue;
          Add(spot, cost + (displayed_ ? DisplayedCost(spot) : ProseCost(spot)) +
                        (!undotted_black   ? 0
                         : dots_mark_black ? 15
                                           : 0));
        }
      }
    }
    AddBorrowed();
    return std::move(found_);
  }

 private:
  // The run before it in its paragraph; for a displayed one, the prose that leads up to it.
  void FindPrevious() {
    size_t previous = run_.previous;
    if (run_.displayed && index_ > 0 && (!displayed_ || !outline_.runs[index_ - 1].displayed))
      previous = index_ - 1;
    // A mention that found no place does not part the runs on either side of it.
    for (int step = 0; step < 3 && previous != MoveRun::kNone && forest_.placings[previous].empty();
         ++step) {
      previous = outline_.runs[previous].previous;
      after_unplaced_ = true;
    }
    if (previous == MoveRun::kNone) return;
    FindLastNumbered(previous);
    previous_is_provisional_ =
        forest_.placings[previous].empty() || forest_.placings[previous][0].provisional;
    const MoveRun& before = outline_.runs[previous];
    same_sentence_ = !run_.displayed && !before.displayed && before.sentence == run_.sentence;
    previous_names_move_ = before.moves.size() == 1 && !before.displayed;
    previous_is_mention_ = before.wording.cue == Cue::kMention;
    for (const Placing& placing : forest_.placings[previous]) {
      const size_t count = previous == run_.previous
                               ? std::min(run_.moves_before, placing.nodes.size())
                               : placing.nodes.size();
      previous_ends_.push_back({placing.tree, placing.nodes[count - 1]});
      handicaps_.push_back(placing.handicap);
      previous_starts_.push_back(
          {placing.tree, forest_.trees[placing.tree][placing.nodes[0]].parent});
    }
  }

  // Unnumbered moves that are only mentioned may stand between a line and its continuation.
  void FindLastNumbered(size_t index) {
    for (int step = 0; step < 6 && index != MoveRun::kNone;
         ++step, index = outline_.runs[index].previous) {
      if (!outline_.runs[index].numbered() || forest_.placings[index].empty()) continue;
      const Placing& placing = forest_.placings[index][0];
      if (step > 0 && !outline_.runs[index].displayed)
        numbered_end_ = {placing.tree, placing.nodes.back()};
      return;
    }
  }

  bool HoldsPrevious(size_t tree) const {
    return std::ranges::count(previous_ends_, tree, &Spot::tree) > 0;
  }

  int TreeCost(size_t index) const {
    if (footnoted_) return footnoted_->tree == index ? 0 : HoldsPrevious(index) ? 10 : kRuledOut;
    const LineTree& tree = forest_.trees[index];
    const bool latest = !forest_.open.empty() && forest_.open[0] == index;
    int cost = latest || (HoldsPrevious(index) && !displayed_) ? 0 : displayed_ ? 15 : 30;
    if (outline_.HasHeading(tree.last_offset, run_.begin(), HeadlineKind::kGame))
      return displayed_ ? cost + 35 : kRuledOut;
    if (outline_.HasHeading(tree.last_offset, run_.begin(), HeadlineKind::kSection))
      cost += displayed_ ? 15 : 35;
    return cost + (!displayed_ && run_.begin() > tree.last_offset + kNoteReach ? 20 : 0);
  }

  NodeId FocusOf(size_t index) const {
    const LineTree& tree = forest_.trees[index];
    if (footnoted_ && footnoted_->tree == index) return footnoted_->node;
    return tree.focus;
  }

  bool InThisNote(const LineNode& node) const {
    return forest_.last_displayed_run == MoveRun::kNone || node.run > forest_.last_displayed_run;
  }

  bool IsPreviousEnd(const Spot& spot) const {
    return std::ranges::count(previous_ends_, spot) > 0;
  }

  int HandicapOf(const Spot& end) const {
    return handicaps_[static_cast<size_t>(std::ranges::find(previous_ends_, end) -
                                          previous_ends_.begin())];
  }

  // The least handicap of a previous end that the spot leads to.
  std::optional<int> HandicapBelow(const Spot& spot) const {
    std::optional<int> least;
    for (size_t i = 0; i < previous_ends_.size(); ++i) {
      const Spot& end = previous_ends_[i];
      if (end.tree == spot.tree && forest_.trees[spot.tree].Leads(spot.node, end.node))
        least = std::min(least.value_or(kRuledOut), handicaps_[i]);
    }
    return least;
  }

  // A line from move 1 starts a game of its own, unless it is another try in the same position.
  int RootCost(const LineTree& tree) const {
    if (tree.origin().ply > 1 || run_.plies_before[0] != 0) return 0;
    if (displayed_ || last_diagram_offset_ > tree.last_offset) return kRuledOut;
    if (!tree.origin().position)
      return tree.displayed || run_.wording.cue == Cue::kAlternative ? 0 : kRuledOut;
    const bool from_array = tree.origin().diagram == Origin::kNoDiagram;
    const bool note_to_opening = tree.displayed && tree[tree.focus].ply <= 4;
    return !from_array || note_to_opening || same_sentence_ ? 0 : kRuledOut;
  }

  int DisplayedCost(const Spot& spot) const {
    const LineTree& tree = forest_.trees[spot.tree];
    const LineNode& node = tree[spot.node];
    if (node.rival) return kRuledOut;
    const int bonus = (spot.node == kRootNode ? RootCost(tree) : 0) +
                      (shown_ == spot && last_diagram_offset_ > tree.last_offset ? -15 : 0);
    const bool set_in =
        run_.indent != 0 && tree.trunk_indent != 0 && run_.indent >= tree.trunk_indent + 3;
    const bool headed =
        outline_.HasHeading(tree.last_offset, run_.begin(), HeadlineKind::kVariation);
    if (spot.node == tree.trunk_end) return bonus;
    if (IsPreviousEnd(spot))
      return bonus + HandicapOf(spot) + (node.provisional ? 28 : set_in ? 5 : 18);
    if (spot.node == tree.focus) return bonus + (headed ? 25 : set_in ? -5 : 10);
    if (tree.Leads(spot.node, tree.trunk_end)) return bonus + 30;
    if (node.provisional) return bonus + (InThisNote(node) ? 50 : kRuledOut);
    if (tree.Leads(spot.node, tree.focus)) return bonus + 42;
    return bonus + (node.displayed || InThisNote(node) ? 50 : 70);
  }

  int ProseCost(const Spot& spot) const {
    const LineTree& tree = forest_.trees[spot.tree];
    const LineNode& node = tree[spot.node];
    const NodeId focus = FocusOf(spot.tree);
    const Cue cue = run_.wording.cue;
    const int root = spot.node == kRootNode ? RootCost(tree) : 0;
    const bool on_main = tree.Leads(spot.node, focus);
    const bool supposes = cue == Cue::kSupposition || cue == Cue::kAlternative;
    if (IsPreviousEnd(spot) && !previous_is_mention_) {
      const int handicap =
          HandicapOf(spot) + (cue == Cue::kAlternative && run_.plies_before.size() == 2 ? 40 : 0);
      if (same_sentence_ || run_.opens_bracket)
        return handicap + (previous_is_provisional_ && cue != Cue::kReply ? 12 : 0);
      if (!on_main)
        return handicap + (previous_is_provisional_            ? (numbered_end_ ? 26 : 22)
                           : previous_names_move_ || !supposes ? 8
                                                               : 18);
    }
    if (!on_main && numbered_end_ == spot) return 12;
    if (const std::optional<int> handicap = HandicapBelow(spot);
        handicap && (!on_main || same_sentence_)) {
      return root + *handicap + (node.provisional ? 12 : 0) +
             (run_.opens_bracket ? 0
              : same_sentence_   ? 8
                                 : 24);
    }
    if (on_main) {
      const int back = tree[focus].ply - node.ply;
      return root + (back <= 1 ? 20 : back == 2 ? 22 : tree.displayed ? 36 : 26);
    }
    if (node.provisional)
      return outline_.runs[node.run].paragraph == run_.paragraph ? 34 : kRuledOut;
    if (tree.Leads(spot.node, tree.trunk_end)) return footnoted_ ? 60 : 36;
    if (!InThisNote(node)) return 65;
    return outline_.runs[node.run].paragraph == run_.paragraph ? 36 : 44;
  }

  void AddUnnumbered(size_t index, int cost) {
    const LineTree& tree = forest_.trees[index];
    const Cue cue = run_.wording.cue;
    const bool linked = (same_sentence_ || run_.opens_bracket) && !after_unplaced_;
    for (size_t i = 0; linked && i < previous_ends_.size(); ++i) {
      const Spot& end = previous_ends_[i];
      if (end.tree != index) continue;
      const bool replaces = cue == Cue::kAlternative || previous_is_mention_ ||
                            (run_.opens_bracket && cue != Cue::kReply);
      Add(end, cost + handicaps_[i] + (replaces ? 30 : cue == Cue::kReply ? 0 : 15));
      Add({index, tree[end.node].parent}, cost + (replaces ? 0 : 25));
      if (previous_starts_[i].node != tree[end.node].parent) Add(previous_starts_[i], cost + 25);
    }
    if (run_.opens_bracket && linked) return;
    if (linked && cue == Cue::kReply) cost += 15;
    NodeId node = FocusOf(index);
    for (const int back : {20, 15, 28}) {
      Add({index, node}, cost + back);
      if (node == kRootNode) break;
      node = tree[node].parent;
    }
    // In a new sentence it may answer, or replace, the last move of the line before.
    for (const Spot& end : previous_ends_) {
      if (linked || end.tree != index) continue;
      Add(end, cost + HandicapOf(end) + (cue == Cue::kReply ? 8 : 24));
      if (!tree[end.node].provisional) Add({index, tree[end.node].parent}, cost + 30);
    }
  }

  // A row whose number is wrong, or missing, goes on from the last one.
  void AddMisnumbered(size_t index, int cost) {
    const LineTree& tree = forest_.trees[index];
    if (run_.numbered() && run_.plies_before[0] == 0) return;
    for (const NodeId end : {tree.trunk_end, tree.focus}) {
      const int ply = tree[end].printed_ply;
      const bool turn_fits =
          std::ranges::any_of(run_.plies_before, [&](int before) { return before % 2 == ply % 2; });
      if (!run_.numbered()) Add({index, end}, cost + (end == tree.focus ? 0 : 5));
      if (!turn_fits || std::ranges::count(run_.plies_before, ply) > 0 || !tree[end].played)
        continue;
      // A number one too high is more often a slip than a sign of moves left out.
      Add({index, end}, cost + 52);
      found_.back().expected = false;
    }
  }

  // After a new heading, a run that begins in the middle of a game has borrowed its opening.
  void AddBorrowed() {
    constexpr size_t kReferenceReach = 1500;
    if (!run_.numbered() || run_.plies_before[0] == 0) return;
    const size_t since = std::max(index_ == 0 ? 0 : outline_.runs[index_ - 1].begin(),
                                  run_.begin() - std::min(run_.begin(), kReferenceReach));
    const auto game =
        forest_.numbered_games.find(GameNamedIn(outline_.text->Between(since, run_.begin())));
    const auto borrow = [&](const Spot& spot, int cost) {
      if (std::ranges::count(run_.plies_before, forest_.trees[spot.tree][spot.node].ply) == 0)
        return;
      found_.push_back({.spot = spot, .cost = cost, .borrowed = true, .least_moves = 2});
    };
    if (game != forest_.numbered_games.end()) {
      const LineTree& tree = forest_.trees[game->second];
      for (const NodeId node : tree.PathTo(tree.trunk_end)) {
        if (tree[node].played) borrow({game->second, node}, 10);
      }
    }
    const bool fresh =
        forest_.open.empty() || last_diagram_offset_ > forest_.trees[forest_.open[0]].last_offset;
    if (shown_ && fresh && TreeCost(shown_->tree) >= 35) borrow(*shown_, 8);
  }

  void Add(const Spot& spot, int cost) {
    const LineTree& tree = forest_.trees[spot.tree];
    if (cost >= kRuledOut / 2 || tree[spot.node].ply - tree.origin().ply >= kMaxBookPlies ||
        tree.size() > kMaxNodes / 8)
      return;
    const bool new_game =
        outline_.HasHeading(tree.last_offset, run_.begin(), HeadlineKind::kGame) && !footnoted_;
    if (new_game && !tree[spot.node].played) return;
    const bool at_end = spot.node == tree.trunk_end || spot.node == tree.focus;
    found_.push_back({.spot = spot,
                      .cost = cost,
                      .expected = displayed_ && at_end && !new_game && tree.displayed && cost <= 30,
                      .borrowed = new_game,
                      .least_moves = cost <= 32   ? 1U
                                     : cost <= 55 ? 2U
                                                  : 4U});
  }

  const Outline& outline_;
  const Forest& forest_;
  size_t index_;
  const MoveRun& run_;
  bool displayed_;
  std::optional<Spot> footnoted_;
  std::optional<Spot> shown_;  // By the last diagram.
  size_t last_diagram_offset_ = 0;
  std::vector<Spot> previous_ends_;
  std::vector<Spot> previous_starts_;
  std::vector<int> handicaps_;  // Of each previous end.
  bool same_sentence_ = false;
  bool previous_names_move_ = false;
  bool previous_is_mention_ = false;
  bool after_unplaced_ = false;
  bool previous_is_provisional_ = false;
  std::optional<Spot> numbered_end_;
  std::vector<Foothold> found_;
};

}  // namespace

std::vector<Foothold> BranchesFor(const Outline& outline, const Forest& forest, size_t run,
                                  bool dots_mark_black) {
  return BranchFinder(outline, forest, run).FindAll(dots_mark_black);
}

bool IsDisplayed(const Outline& outline, const MoveRun& run) {
  return run.displayed && outline.FootnoteAt(run.begin()) == nullptr;
}

}  // namespace checkrook
