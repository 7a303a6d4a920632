#include "corpus/book/assembly/unprinted_moves.h"

#include <algorithm>
#include <array>

#include "base/text.h"

#include "corpus/book/assembly/grafting.h"
#include "corpus/book/assembly/main_line.h"
#include "corpus/book/assembly/trial.h"
#include "notation/resolve/fit.h"

namespace checkrook {
namespace {

// At the odds of pawn and two moves, White's second move follows his first.
void AllowSecondMove(const Outline& outline, size_t index, Forest& forest) {
  const MoveRun& run = outline.runs[index];
  if (index == 0 || !run.displayed || run.plies_before != PlyCounts{2} ||
      forest.placings[index - 1].empty())
    return;
  const Placing& first = forest.placings[index - 1][0];
  LineTree& tree = forest.trees[first.tree];
  const NodeId last = first.nodes.back();
  if (!tree.origin().at_odds || tree[last].ply != 1 || !tree[last].played || !tree[last].displayed)
    return;
  tree[last].provisional = false;
  tree[last].place = Grade::kCertain;
  PrintedMove& pass = forest.unprinted.emplace_back(*tree[last].printed);
  pass.written.printed = "--";
  pass.asides.Edit().nags.clear();
  tree.main_end = tree.focus = tree.Add({.printed = &pass,
                                         .parent = last,
                                         .printed_ply = 2,
                                         .run = index - 1,
                                         .played = true,
                                         .displayed = true});
  tree.displayed = true;
  Reopen(forest, first.tree);
}

// It is cited where the run that calls for it begins.
NodeId AddUnprinted(const Outline& outline, Graft graft, Move move, ForestSpot spot,
                    Forest& forest) {
  const MoveRun& run = outline.runs[graft.run];
  const std::array<const PrintedMove*, 1> printed = {&forest.unprinted.emplace_back(PrintedMove{
      .written = {.line = run.moves[0].written.line}, .begin = run.begin(), .end = run.begin()})};
  graft.moves = printed;
  graft.own = 1;
  return AddMoves(graft, {.moves = {{.move = move, .grade = Grade::kProbable, .mended = true}}},
                  spot, forest)
      .nodes[0];
}

void MendLostMove(const Outline& outline, size_t index, Forest& forest) {
  const MoveRun& run = outline.runs[index];
  if (forest.open.empty() || run.plies_before.size() != 1 || !IsDisplayed(outline, run) ||
      run.moves[0].settled != nullptr)
    return;
  LineTree& tree = forest.trees[forest.open[0]];
  const ForestSpot end{forest.open[0], tree.main_end};
  const int ply = run.plies_before[0];
  const auto is_firm = [&](NodeId id) { return !tree[id].provisional; };
  if (!tree.displayed || !tree[end.node].played || tree[end.node].printed_ply + 1 != ply ||
      std::ranges::any_of(tree.NodesAt(ply), is_firm) ||
      outline.HasHeading(tree.last_offset, run.begin(), HeadlineKind::kVariation)) {
    return;
  }
  std::vector<const PrintedMove*> moves = AheadOf(outline, index).printed;
  const PrintedMove lost{.written = {.spec = {.form = Form::kIllegible}}};
  moves.insert(moves.begin(), &lost);
  const PlayedRun play =
      PlayRun(tree.PositionAt(end.node), tree[end.node].move.to(), moves, 1, true, forest.means);
  if (play.moves.empty() || play.moves[0].unsure) return;
  tree.main_end = tree.focus =
      AddUnprinted(outline, {.run = index, .displayed = true}, play.moves[0].move, end, forest);
}

// The moves from a position that fit `told`, and after which all of the run can be played as
// printed.
std::vector<Move> MovesBefore(std::span<const PrintedMove* const> run, const AnyPosition& position,
                              const MoveSpec& told, PlayMeans& means) {
  std::vector<Move> found;
  Fits fits;
  FindFits(position, told, kNoSquare, fits);
  for (const Fit& fit : fits) {
    if (means.budget < 0) break;
    AnyPosition after = position;
    after.Play(fit.move);
    const PlayedRun play = PlayRun(after, fit.move.to(), run, run.size(), false, means);
    if (play.reach() >= run.size() && play.doubts == 0) found.push_back(fit.move);
  }
  return found;
}

}  // namespace

bool SupplyBranchMove(const Outline& outline, size_t index, Forest& forest) {
  constexpr size_t kLeastMovesIfTold = 2;
  constexpr size_t kLeastMoves = 4;
  const MoveRun& run = outline.runs[index];
  if (forest.open.empty() || run.displayed || !run.numbered() || run.wording.cue == Cue::kThreat ||
      run.moves.size() < (run.wording.victim != 0 ? kLeastMovesIfTold : kLeastMoves)) {
    return false;
  }
  const LineTree& tree = forest.trees[forest.open[0]];
  if (outline.FootnoteAt(run.begin()) != nullptr ||
      outline.HasHeading(tree.last_offset, run.begin(), HeadlineKind::kVariation)) {
    return false;
  }
  // It answers the move that the note is about, or replaces it.
  for (const NodeId id : {tree.focus, tree[tree.focus].parent}) {
    if (id == kRootNode || !tree[id].played || run.plies_before[0] != tree[id].printed_ply + 1)
      continue;
    const MoveSpec told = run.wording.victim == 0
                              ? MoveSpec{.form = Form::kUnspecified}
                              : MoveSpec{.victim = run.wording.victim, .capture = Capture::kYes};
    const std::vector<Move> moves =
        MovesBefore(AheadOf(outline, index).printed, tree.PositionAt(id), told, forest.means);
    if (moves.size() != 1 || forest.means.budget < 0) return false;
    AddUnprinted(outline, {.run = index}, moves[0], {forest.open[0], id}, forest);
    return true;
  }
  return false;
}

void SupplyUnprintedMove(const Outline& outline, size_t run, Forest& forest) {
  AllowSecondMove(outline, run, forest);
  MendLostMove(outline, run, forest);
}

}  // namespace checkrook
