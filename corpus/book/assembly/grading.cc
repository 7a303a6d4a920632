#include "corpus/book/assembly/grading.h"

#include <algorithm>
#include <climits>

#include "base/text.h"
#include "corpus/book/assembly/grafting.h"
#include "corpus/book/assembly/references.h"
#include "corpus/book/moves/prose_moves.h"
#include "rules/kin.h"

namespace checkrook {
namespace {

// What speaks for and against a place, on the scale of trial.cc. The cost of the place itself, by
// its numbers and wording, is taken off their sum.
struct PlaceEvidence {
  int numbered = 42;
  int unnumbered = 22;
  int goes_on = 30;  // It is where the main line was expected.
  int from_array = 25;
  int telling_move = 12;  // One that could not be played in most positions of its move number.
  int stock_move = 2;
  int stops_early = -35;
  int false_check = -25;
  int misnumbered = -20;
  int threat = -25;
  int unsure_start = -30;  // The words around a diagram or a heading leave the position open.
  int new_section = -35;
  int move_in_words = -22;
  int in_index = -40;
  int against_text = -45;
  int far_stem = -30;   // And more where the damage may hide a nearer one.
  int worn_book = -18;  // Where damage hides the moves and the words that it follows.
};
constexpr PlaceEvidence kEvidence;

constexpr size_t kFarStemBytes = 5000;
constexpr size_t kWordsReach = 700;  // Bytes before a run.

// What the run's being legal says for its place. To bring out a man is legal in any opening.
int WorthOfMoves(const Trial& trial, AnyPosition position) {
  constexpr size_t kMovesWeighed = 10;
  constexpr int kOpeningMoves = 8;
  constexpr int kStrainPerPoint = 3;
  const AnyPosition& array = InitialPosition(position.variety());
  int worth = 0;
  const std::vector<PlayedMove>& moves = trial.play.moves;
  for (const PlayedMove& played : std::span(moves).first(std::min(moves.size(), kMovesWeighed))) {
    const Move move = played.move;
    const bool stock = position.move_number() <= kOpeningMoves &&
                       move.type() == MoveType::kNormal &&
                       array.ManAt(move.from()) == position.ManAt(move.from()) &&
                       position.ManAt(move.to()) == Man();
    worth +=
        (stock ? kEvidence.stock_move : kEvidence.telling_move) - played.strain / kStrainPerPoint;
    position.Play(move);
  }
  return worth + kEvidence.telling_move *
                     static_cast<int>(std::min(kMovesWeighed, trial.play.reach() - moves.size()));
}

// A new section may be about another opening, whose first moves it only names.
bool StemIsOfAnotherSection(const Outline& outline, const MoveRun& run, const LineTree& tree,
                            NodeId stem) {
  if (tree[stem].ply > kStemPlies || tree.origin().diagram != Origin::kNoDiagram ||
      outline.FootnoteAt(run.begin()) != nullptr ||
      (tree.displayed && (stem == tree.main_end || stem == tree.focus)) ||
      !outline.HasHeading(tree[stem].printed->begin, run.begin(), HeadlineKind::kVariation))
    return false;
  const Headline& last = outline.headings[CountBefore(outline.headings, run.begin() + 1) - 1];
  return last.kind != HeadlineKind::kVariation &&
         !RefersToEarlierMoves(
             outline.text->Between(last.offset, std::min(run.begin(), last.offset + kWordsReach)));
}

// "Should Black play P-Q3, White wins thus:" leads to rows that follow from that move.
bool IgnoresItsSupposition(const Outline& outline, const Forest& forest, size_t index,
                           ForestSpot spot) {
  const MoveRun& run = outline.runs[index];
  if (!run.displayed || index == 0) return false;
  const MoveRun& supposed = outline.runs[index - 1];
  if (supposed.displayed || supposed.moves.size() != 1 || supposed.previous != MoveRun::kNone ||
      supposed.wording.cue != Cue::kSupposition || supposed.end() + kWordsReach < run.begin())
    return false;
  const std::string_view rest = outline.text->Between(supposed.end() + 1, run.begin());
  const size_t colon = rest.rfind(':');
  if (colon == std::string_view::npos || rest.find(". ") != std::string_view::npos ||
      rest.find(';') != std::string_view::npos || std::ranges::any_of(rest.substr(colon), IsLetter))
    return false;
  return std::ranges::none_of(forest.placings[index - 1], [&](const Placing& placing) {
    return placing.tree == spot.tree && forest.trees[spot.tree].Leads(placing.nodes[0], spot.node);
  });
}

// "If K-K5, 2. Q-B2" answers a first move, which the diagram does not show as made.
bool LacksKeyMove(const Outline& outline, const LineTree& tree, NodeId stem) {
  const Origin& origin = tree.origin();
  if (origin.diagram == Origin::kNoDiagram || origin.ply != 1 || tree[stem].ply != 2 ||
      outline.diagrams[origin.diagram].to_move == kBlack)
    return false;
  const MoveRun& first = outline.runs[tree[stem].run];
  return !first.numbered() && !first.displayed &&
         (first.wording.cue == Cue::kSupposition || first.wording.cue == Cue::kAlternative);
}

// "White begins with 1. P-QKt3 and 2. B-Kt2" tells one side's plan, against no defence in
// particular. A later move of the other side need not be the answer to it.
bool StemOpensPlan(const Outline& outline, size_t index, const LineTree& tree, NodeId stem) {
  const size_t first = tree[stem].run;
  if (first + 1 >= index || outline.runs[first].displayed) return false;
  const MoveRun& opening = outline.runs[first];
  const MoveRun& next = outline.runs[first + 1];
  return CueOfNumbers(opening, outline.text->Between(opening.end(), next.begin()), next.moves[0]) ==
         Cue::kThreat;
}

// In "9. B-K3, or 9. PxP" both start from one position, which is no surer for the second.
bool SharesDoubtOfAlternative(const Outline& outline, const Forest& forest, const MoveRun& run) {
  if (run.wording.cue != Cue::kAlternative || run.previous == MoveRun::kNone || !run.numbered())
    return false;
  const MoveRun& other = outline.runs[run.previous];
  const std::vector<Placing>& placings = forest.placings[run.previous];
  if (!other.numbered() || other.plies_before[0] != run.plies_before[0] || placings.empty() ||
      placings[0].provisional)
    return false;
  const LineTree& tree = forest.trees[placings[0].tree];
  const LineNode& first = tree[placings[0].nodes[0]];
  return !tree[first.parent].played || first.place != Grade::kCertain;
}

// What the text between a run and the move that it hangs from says of the two.
int EvidenceOfStem(const Outline& outline, const Forest& forest, size_t index, ForestSpot spot) {
  const MoveRun& run = outline.runs[index];
  const LineTree& tree = forest.trees[spot.tree];
  if (spot.node == kRootNode) return 0;
  const bool against = IgnoresItsSupposition(outline, forest, index, spot) ||
                       StemOpensPlan(outline, index, tree, spot.node) ||
                       LacksKeyMove(outline, tree, spot.node) ||
                       SharesDoubtOfAlternative(outline, forest, run);
  // A move that was supplied from the words has no print of its own.
  const bool told = run.wording.tells_move &&
                    run.wording.told_man != run.moves[0].written.spec.man &&
                    !tree[spot.node].printed->written.printed.empty();
  const bool far = forest.means.wear->IsWorn() && !tree.Leads(tree.main_end, spot.node) &&
                   tree[spot.node].printed->end + kFarStemBytes < run.begin();
  return (far ? kEvidence.far_stem : 0) + (against ? kEvidence.against_text : 0) +
         (told ? kEvidence.move_in_words : 0) +
         (StemIsOfAnotherSection(outline, run, tree, spot.node) ? kEvidence.new_section : 0);
}

int LeadOverNothing(const Outline& outline, const Forest& forest, size_t index, bool in_index,
                    const Trial& best) {
  const MoveRun& run = outline.runs[index];
  const CandidatePlace& candidate = best.candidate;
  const std::optional<ForestSpot> spot = candidate.spot;
  const bool from_array = !spot && candidate.origin.diagram == Origin::kNoDiagram;
  const bool short_run = best.play.reach() < kMovesThatProvePlace;
  const auto when = [](bool holds, int worth) { return holds ? worth : 0; };
  return (run.numbered() ? kEvidence.numbered : kEvidence.unnumbered) - candidate.cost +
         WorthOfMoves(best, spot ? forest.trees[spot->tree].PositionAt(spot->node)
                                 : *candidate.origin.position) +
         when(candidate.expected, kEvidence.goes_on) + when(from_array, kEvidence.from_array) +
         when(!best.complete && short_run && !candidate.expected, kEvidence.stops_early) +
         when(!best.play.moves.empty() && best.play.moves[0].false_check, kEvidence.false_check) +
         when(candidate.misnumbered, kEvidence.misnumbered) +
         when(run.wording.cue == Cue::kThreat && spot, kEvidence.threat) +
         when(candidate.doubtful, kEvidence.unsure_start) +
         when(in_index && spot, kEvidence.in_index) +
         when(forest.means.wear->IsWorn() && !from_array, kEvidence.worn_book);
}

// A main line goes on where it was expected to, unless a displayed variation has just ended at the
// same move, and the rules allow both.
int LeadOverOtherEnds(const std::vector<Trial>& trials) {
  for (const Trial& other : std::span(trials).subspan(1)) {
    if (other.candidate.expected && other.complete && other.start != trials[0].start)
      return std::clamp(other.cost - trials[0].cost - kEvidence.telling_move, kLeastProbableLead,
                        INT_MAX);
  }
  return INT_MAX;
}

// Whether two new games pass through the same boards, as far as the second can be played.
bool DifferOnlyInRules(const Trial& one, const Trial& other) {
  const auto board = [](const Trial& trial) {
    const std::shared_ptr<const AnyPosition>& start = trial.candidate.origin.position;
    return trial.candidate.spot || !start ? "" : std::string(Words(start->Fen())[0]);
  };
  const std::span<const PlayedMove> moves = one.play.moves;
  return !board(one).empty() && board(one) == board(other) &&
         one.candidate.origin.position->side_to_move() ==
             other.candidate.origin.position->side_to_move() &&
         std::ranges::equal(moves.first(std::min(moves.size(), other.play.moves.size())),
                            other.play.moves, {}, &PlayedMove::move, &PlayedMove::move);
}

}  // namespace

std::vector<bool> BranchesOfIndexes(const Outline& outline) {
  constexpr size_t kLeastStepsBack = 4;
  constexpr size_t kMostMeanMoves = 4;
  const std::vector<MoveRun>& runs = outline.runs;
  const auto stacked = [&](size_t index) {
    const std::string_view gap = outline.text->Between(runs[index - 1].end(), runs[index].begin());
    return std::ranges::count_if(gap, IsLetter) <= 1 &&
           gap.find_first_of(",;()[]") == std::string_view::npos;
  };
  std::vector<bool> branches(runs.size());
  for (size_t first = 0, end = 0; first < runs.size(); first = end) {
    size_t steps_back = 0;
    size_t moves = runs[first].moves.size();
    for (end = first + 1; end < runs.size() && stacked(end); ++end) {
      const MoveRun& above = runs[end - 1];
      moves += runs[end].moves.size();
      if (above.numbered() && runs[end].numbered() &&
          runs[end].plies_before.back() < above.plies_after[0])
        ++steps_back;
    }
    if (steps_back < kLeastStepsBack || moves > kMostMeanMoves * (end - first)) continue;
    for (size_t index = first; index < end; ++index)
      branches[index] = !runs[index].numbered() || runs[index].plies_before[0] > 0;
  }
  return branches;
}

int LeadOverRivals(const std::vector<Trial>& trials) {
  int lead = INT_MAX;
  for (const Trial& other : std::span(trials).subspan(1)) {
    if (other.start == trials[0].start) continue;
    const int own = other.cost - trials[0].cost;
    const std::shared_ptr<const AnyPosition>& start = trials[0].candidate.origin.position;
    if (!DifferOnlyInRules(trials[0], other)) {
      lead = std::min(lead, own);
    } else if (!AreKinOn(start->variety(), other.candidate.origin.position->variety(),
                         start->Fen())) {
      lead = std::min(lead, std::max(own, kLeastProbableLead));
    }
  }
  return lead;
}

Grade GradeOfDiagram(const Outline& outline, const Forest& forest, size_t diagram) {
  constexpr int64_t kLinesOfGrid = 7;
  if (const std::optional<Grade> own = outline.diagrams[diagram].grade) return *own;
  const ocr::BookWear& wear = *forest.means.wear;
  if (!wear.IsWorn() || forest.shown.contains(diagram)) return Grade::kCertain;
  // A grid gives each man one letter and no more.
  const bool grid =
      outline.diagrams[diagram].last_line - outline.diagrams[diagram].first_line >= kLinesOfGrid;
  return grid ? Grade::kDoubtful : Grade::kProbable;
}

Grade GradeOfPlace(const Outline& outline, const Forest& forest, size_t run, bool in_index,
                   const std::vector<Trial>& trials) {
  const Trial& best = trials[0];
  if (!best.positioned || outline.runs[run].moves[0].settled != nullptr)
    return best.candidate.doubtful ? Grade::kDoubtful : Grade::kCertain;
  const int stem = best.candidate.spot && !best.candidate.borrowed
                       ? EvidenceOfStem(outline, forest, run, *best.candidate.spot)
                       : 0;
  int lead = LeadOverNothing(outline, forest, run, in_index, best) + stem;
  lead =
      std::min(lead, best.candidate.expected ? LeadOverOtherEnds(trials) : LeadOverRivals(trials));
  if (lead < kLeastProbableLead) return Grade::kDoubtful;
  const bool inferred = best.candidate.doubtful || best.candidate.misnumbered || stem < 0;
  return lead < kLeastCertainLead || inferred ? Grade::kProbable : Grade::kCertain;
}

}  // namespace checkrook
