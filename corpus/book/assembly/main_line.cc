#include "corpus/book/assembly/main_line.h"
#include "corpus/book/citation/results.h"

#include <algorithm>
#include <utility>

namespace checkrook {
namespace {

constexpr size_t kOpenTrees = 3;

// Whether a game that has been displayed so far, and is not over, goes on in a sentence.
bool GoesOnInProse(const Outline& outline, const LineTree& tree, const MoveRun& run) {
  constexpr size_t kLeastMoves = 6;
  constexpr size_t kResultBytes = 80;
  const LineNode& last = tree[tree.main_end];
  if (last.printed == nullptr) return false;
  const size_t end = last.printed->end;
  return run.moves.size() >= kLeastMoves && run.numbered() && !run.opens_bracket &&
         outline.runs[last.run].continuation == MoveRun::kNone && run.previous == MoveRun::kNone &&
         run.wording.cue != Cue::kAlternative && run.wording.cue != Cue::kThreat &&
         !outline.HasHeading(end, run.begin(), HeadlineKind::kVariation) &&
         ResultStatedBy(outline.text->Between(end, end + kResultBytes), kWhite).empty();
}

}  // namespace

void ConfirmStem(const Outline& outline, LineTree& tree, NodeId id, const Graft& graft) {
  for (bool slight = true; id != kRootNode && (slight || tree[id].provisional);
       id = tree[id].parent) {
    const MoveRun& run = outline.runs[tree[id].run];
    slight = slight && !run.displayed &&
             (!run.numbered() || (run.moves.size() <= 2 && graft.moves.size() > 3));
    tree[id].provisional = false;
    // One move may follow from many, so it cannot make its stem certain.
    if (slight)
      tree[id].place = std::min(
          tree[id].place,
          std::max(graft.place, graft.moves.size() > 1 ? Grade::kCertain : Grade::kProbable));
  }
}

void ExtendMainLine(const Outline& outline, LineTree& tree, NodeId joint, NodeId end,
                    const Graft& graft) {
  const MoveRun& run = outline.runs[graft.run];
  if (!graft.displayed && tree.main_end != kRootNode && outline.FootnoteAt(run.begin()) != nullptr)
    return;
  if (!graft.displayed && tree.displayed) {
    if (joint == tree.main_end && GoesOnInProse(outline, tree, run))
      tree.main_end = tree.focus = end;
    return;
  }
  const bool goes_on = tree.Leads(tree.main_end, end);
  if (!graft.displayed) {
    const bool aside = run.opens_bracket || run.wording.cue == Cue::kAlternative || !run.numbered();
    if (tree.main_end == kRootNode || (goes_on && !aside) ||
        (!aside && !outline.runs[tree[tree.main_end].run].numbered()))
      tree.main_end = tree.focus = end;
    return;
  }
  // What was taken for the main line was a variation set in, if the game now goes on further out.
  const size_t margin = run.indent <= tree.indent_before + 1 ? 2 : 3;
  const bool set_out = run.indent != 0 && run.indent + margin <= tree.main_indent &&
                       joint == tree.main_joint &&
                       !outline.HasHeading(tree.last_offset, run.begin(), HeadlineKind::kVariation);
  // Such a variation may be of several runs.
  const bool stays_in = tree.indent_before != 0 && tree.indent_before + 2 <= tree.main_indent &&
                        (run.indent == 0 || run.indent == tree.main_indent);
  if (goes_on && stays_in) {
    tree.main_end = end;
  } else if (goes_on || set_out || !tree.displayed || run.moves[0].settled != nullptr) {
    tree.main_end = end;
    tree.main_joint = joint;
    if (run.indent != 0) tree.indent_before = std::exchange(tree.main_indent, run.indent);
  }
  tree.focus = end;
  tree.displayed = true;
}

void Reopen(Forest& forest, size_t tree) {
  std::erase(forest.open, tree);
  forest.open.insert(forest.open.begin(), tree);
  if (forest.open.size() <= kOpenTrees) return;
  // The latest displayed game stays open, however many lines its notes quote.
  const auto displayed =
      std::ranges::find_if(forest.open, [&](size_t open) { return forest.trees[open].displayed; });
  forest.open.erase(forest.open.end() - (displayed == forest.open.end() - 1 ? 2 : 1));
}

}  // namespace checkrook
