#include "corpus/book/assembly/trial.h"

#include <algorithm>
#include <optional>

namespace checkrook {
namespace {

constexpr size_t kMostMovesAhead = 160;
constexpr size_t kWeighedMovesAhead = 8;
constexpr size_t kCheckedMovesAhead = 24;
constexpr size_t kMostCandidates = 24;

constexpr int kLegalMoveWorth = 15;
constexpr size_t kMostMovesRewarded = 14;
// Where all the moves are weighed, the start that plays more of them must not lose by their mends.
constexpr int kLateMoveWorth = 3;
constexpr int kIllegalMoveCost = 35;
constexpr int kMendCost = 30;
constexpr int kStrainOfMend = 95;
constexpr int kDoubtCost = 12;
constexpr int kWrongMoverCost = 22;
// A line with no position cannot be checked: it counts as so many legal moves, at so much more.
constexpr size_t kUncheckedMoves = 3;
constexpr int kUncheckedCost = 20;
// A misprint is looked for only where the run is likely to begin.
constexpr int kMostCostToMend = 35;

// How many moves must be legal before an illegal one, for a line to be believed.
size_t LeastBeforeStop(const CandidatePlace& candidate) {
  if (candidate.adjoins) return 1;
  if (!candidate.spot && candidate.origin.diagram == Origin::kNoDiagram)
    return candidate.cost <= 25 ? 6 : 10;
  return candidate.cost <= 20 && candidate.spot ? 4 : candidate.cost <= 45 ? 6 : 10;
}

int WorthOf(size_t moves, bool weigh_all = false) {
  const size_t early = std::min(moves, kMostMovesRewarded);
  return kLegalMoveWorth * static_cast<int>(early) +
         (weigh_all ? kLateMoveWorth * static_cast<int>(moves - early) : 0);
}

// Of the first `weighed` moves.
int CostOf(const PlayedRun& play, size_t weighed, bool weigh_all) {
  const size_t reach = std::min(play.reach(), weighed);
  // A misprint in the very first moves is more often a sign of the wrong place.
  const auto weight = [](size_t index) { return index < 2 ? 2 : 1; };
  int strain = play.misprinted && play.moves.size() < weighed
                   ? weight(play.moves.size()) * kStrainOfMend
                   : 0;
  int doubts = 0;
  for (size_t i = 0; i < std::min(play.moves.size(), weighed); ++i) {
    strain += weight(i) * play.moves[i].strain;
    doubts += play.moves[i].false_check || play.moves[i].unsigned_capture ? 1 : 0;
  }
  return (reach < weighed ? kIllegalMoveCost : 0) + kMendCost * strain / kStrainOfMend +
         kDoubtCost * std::min(doubts, 3) - WorthOf(reach, weigh_all);
}

// Whoever writes down an opening says which knight or pawn he means, and gives no false check.
// Moves that were meant for a picture show it by such slips, or by ending early.
bool OpensPlainly(const PlayedRun& play, size_t weighed) {
  constexpr size_t kPlainMoves = 10;
  const size_t wanted = std::min(weighed, kPlainMoves);
  if (play.moves.size() < std::min<size_t>(wanted, 4) || play.reach() < wanted) return false;
  return std::ranges::none_of(
      std::span(play.moves).first(std::min(wanted, play.moves.size())),
      [](const PlayedMove& played) { return played.false_check || played.unsigned_capture; });
}

// Lets the sequel choose between the readings of a run, and speak for its place.
void HeedSequel(const AnyPosition& start, Square last_target, const RunAhead& ahead, Trial& trial,
                PlayMeans& means) {
  constexpr size_t kMostSequelMoves = 4;
  std::vector<const PrintedMove*> moves = ahead.printed;
  moves.insert(moves.end(), ahead.sequel.begin(), ahead.sequel.end());
  PlayedRun longer = PlayRun(start, last_target, moves,
                             std::min(moves.size(), ahead.own + kMostSequelMoves), false, means);
  if (longer.reach() < std::min(moves.size(), ahead.own + kMostSequelMoves) ||
      longer.doubts > trial.play.doubts)
    return;
  trial.cost -= WorthOf(longer.reach() - ahead.own) / 2;
  if (trial.play.moves.size() >= ahead.own || longer.moves.size() < ahead.own) return;
  longer.moves.resize(ahead.own);
  longer.moves[trial.play.moves.size()].grade = Grade::kProbable;
  trial.play = {.moves = std::move(longer.moves), .doubts = longer.doubts};
}

std::vector<const PrintedMove*> SequelOf(const Outline& outline, size_t index) {
  constexpr size_t kMostRunsOn = 4;
  const MoveRun& run = outline.runs[index];
  std::vector<const PrintedMove*> moves;
  for (size_t next = index + 1; !run.displayed && run.numbered() &&
                                next < std::min(outline.runs.size(), index + 1 + kMostRunsOn);
       ++next) {
    const MoveRun& later = outline.runs[next];
    if (later.displayed || later.paragraph != run.paragraph) break;
    if (!later.numbered() || later.opens_bracket || later.wording.cue == Cue::kThreat) continue;
    if (std::ranges::find_first_of(later.plies_before, run.plies_after) == later.plies_before.end())
      break;
    for (const PrintedMove& move : later.moves) moves.push_back(&move);
    break;
  }
  return moves;
}

std::optional<Trial> Try(CandidatePlace candidate, const MoveRun& run, const RunAhead& ahead,
                         Forest& forest) {
  const size_t weighed = candidate.weigh_all
                             ? ahead.printed.size()
                             : std::min(ahead.printed.size(), ahead.own + kWeighedMovesAhead);
  const LineTree* tree = candidate.spot ? &forest.trees[candidate.spot->tree] : nullptr;
  const LineNode* node = tree != nullptr ? &(*tree)[candidate.spot->node] : nullptr;
  const int unchecked =
      candidate.cost + kUncheckedCost - WorthOf(std::min(weighed, kUncheckedMoves));
  if (node != nullptr && !node->played) {
    if (candidate.cost > 45 || !(run.numbered() || run.displayed)) return std::nullopt;
    return Trial{.candidate = std::move(candidate), .cost = unchecked};
  }
  const AnyPosition start =
      tree != nullptr ? tree->PositionAt(candidate.spot->node) : *candidate.origin.position;
  const Square last_target =
      node != nullptr && node->printed != nullptr ? node->move.to() : kNoSquare;
  // The wide search has already tried to mend the rest of its own games.
  const bool searched =
      run.moves[0].table != 0 &&
      (run.moves[0].settled != nullptr ||
       (node != nullptr && node->printed != nullptr && node->printed->table == run.moves[0].table &&
        tree->origin().ply == 0 && tree->origin().diagram == Origin::kNoDiagram));
  const bool mend =
      !searched && (run.numbered() ? candidate.cost <= kMostCostToMend : run.displayed);
  // A misprint in the main line may be legal, and show only many rows later.
  const size_t wanted = candidate.expected ? ahead.own + kCheckedMovesAhead : weighed;
  Trial trial{.candidate = std::move(candidate),
              .play = PlayRun(start, last_target, ahead.printed, wanted, mend, forest.means),
              .positioned = true,
              .start = start.key()};
  const CandidatePlace& hold = trial.candidate;
  const size_t reach = std::min(trial.play.reach(), weighed);
  trial.complete = reach >= ahead.own;
  const std::optional<Colour> mover =
      run.moves[0].written.spec.side ? run.moves[0].written.spec.side : run.wording.mover;
  const bool wrong_mover =
      node != nullptr && mover && (mover != start.side_to_move()) != tree->origin().colours_swapped;
  if (wrong_mover && !run.numbered() && !run.displayed) return std::nullopt;
  trial.cost =
      hold.cost + CostOf(trial.play, weighed, hold.weigh_all) + (wrong_mover ? kWrongMoverCost : 0);
  if (trial.complete && !ahead.sequel.empty())
    HeedSequel(start, last_target, ahead, trial, forest.means);
  if (hold.expected) {
    trial.cost = std::min(trial.cost, unchecked);
    return trial;
  }
  if (hold.after_picture && !OpensPlainly(trial.play, weighed)) return std::nullopt;
  // A new game must bear out the rows that follow it, too.
  const bool holds =
      node == nullptr ? reach >= weighed || (trial.complete && reach >= 4) : trial.complete;
  if (!holds && reach < std::max(hold.least_moves, LeastBeforeStop(hold))) return std::nullopt;
  trial.slight = reach < hold.least_moves;
  return trial;
}

}  // namespace

RunAhead AheadOf(const Outline& outline, size_t run) {
  RunAhead ahead{.own = outline.runs[run].moves.size(), .sequel = SequelOf(outline, run)};
  for (; run != MoveRun::kNone && ahead.printed.size() < ahead.own + kMostMovesAhead;
       run = outline.runs[run].continuation) {
    for (const PrintedMove& move : outline.runs[run].moves) {
      ahead.printed.push_back(&move);
    }
  }
  return ahead;
}

std::vector<Trial> TryCandidates(std::vector<CandidatePlace> candidates, const MoveRun& run,
                                 const RunAhead& ahead, Forest& forest) {
  std::ranges::stable_sort(candidates, {}, &CandidatePlace::cost);
  if (candidates.size() > kMostCandidates) candidates.resize(kMostCandidates);
  std::vector<Trial> trials;
  for (CandidatePlace& candidate : candidates) {
    const bool tried = candidate.spot && std::ranges::any_of(trials, [&](const Trial& trial) {
                         return trial.candidate.spot == candidate.spot;
                       });
    if (tried) continue;
    if (std::optional<Trial> trial = Try(std::move(candidate), run, ahead, forest))
      trials.push_back(*std::move(trial));
  }
  std::ranges::stable_sort(trials, {},
                           [](const Trial& trial) { return std::pair(trial.slight, trial.cost); });
  return trials;
}

}  // namespace checkrook
