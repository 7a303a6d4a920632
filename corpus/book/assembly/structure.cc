#include "corpus/book/assembly/structure.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <utility>

#include "absl/functional/function_ref.h"
#include "base/shared_work.h"
#include "base/text.h"
#include "corpus/book/assembly/branches.h"
#include "corpus/book/assembly/grading.h"
#include "corpus/book/assembly/grafting.h"
#include "corpus/book/assembly/main_line.h"
#include "corpus/book/assembly/starts.h"
#include "corpus/book/assembly/trial.h"
#include "corpus/book/assembly/unprinted_moves.h"
#include "corpus/book/findings.h"

namespace checkrook {
namespace {

constexpr size_t kMostProvisionalPlacings = 3;
constexpr int kMostHandicap = 30;
// In positions looked at.
constexpr int64_t kMostBudget = 100'000;
constexpr int64_t kBudgetPerByte = 1;
// A shorter table with no position is most likely a variation in a note, which is no fault.
constexpr size_t kLongFragment = 20;
constexpr size_t kLongGame = 30;
constexpr ptrdiff_t kMostGamesBeforeNotes = 2;
constexpr size_t kMostScouts = 15;
constexpr size_t kLeastScoutedRuns = 100;

bool DotsMarkBlack(const std::vector<MoveRun>& runs) {
  size_t numbered = 0;
  size_t dotted = 0;
  for (const MoveRun& run : runs) {
    if (run.displayed || run.moves[0].number == 0) continue;
    ++numbered;
    dotted += run.moves[0].turn == Turn::kSecond ? 1 : 0;
  }
  return dotted * 8 >= numbered;
}

// The wide search has played its moves from the array, but knows nothing of odds.
std::vector<CandidatePlace> ArrayStartsAmong(std::vector<CandidatePlace> candidates) {
  std::erase_if(candidates, [](const CandidatePlace& candidate) {
    return candidate.spot || candidate.origin.diagram != Origin::kNoDiagram;
  });
  for (CandidatePlace& candidate : candidates) candidate.after_picture = false;
  constexpr int kLastResortCost = 60;
  candidates.push_back(
      {.origin = {.position = SharedPosition(InitialPosition(Chess()))}, .cost = kLastResortCost});
  return candidates;
}

class Grower {
 public:
  Grower(const Outline& outline, const Corrections& corrections, PlayMeans means,
         const ReadOptions& options, GameSink& sink)
      : outline_(outline),
        starts_(outline, corrections, options),
        dots_mark_black_(DotsMarkBlack(outline.runs)),
        in_index_(BranchesOfIndexes(outline)),
        options_(options),
        sink_(sink) {
    forest_.means = means;
  }

  // Places the runs from `first` on, while `goes_on` says so of each.
  Forest Grow(size_t first, absl::FunctionRef<bool(size_t)> goes_on,
              std::span<const int64_t> fresh_starts = {}) {
    forest_.placings.resize(outline_.runs.size());
    forest_.means.budget = kMostBudget;
    std::map<size_t, size_t> waiting;  // Tables, by the later runs that lead up to them.
    for (size_t run = first;
         run < outline_.runs.size() && goes_on(run) && !options_.IsInterrupted(); ++run) {
      CatchUpTo(outline_.runs[run].begin());
      EarnBudget(run);
      for (; !fresh_starts.empty() && fresh_starts[0] <= outline_.runs[run].moves[0].written.line;
           fresh_starts = fresh_starts.subspan(1))
        forest_.means.budget = kMostBudget;
      if (outline_.runs[run].placed_after != MoveRun::kNone &&
          waiting.try_emplace(outline_.runs[run].placed_after, run).second)
        continue;
      SupplyUnprintedMove(outline_, run, forest_);
      Place(run);
      if (const auto table = waiting.extract(run)) Place(table.mapped());
      if (IsDisplayed(outline_, outline_.runs[run])) forest_.last_displayed_run = run;
    }
    CatchUpTo(SIZE_MAX);
    return std::move(forest_);
  }

 private:
  // The search earns its effort by the text that it passes, so that time stays linear in any book.
  void EarnBudget(size_t index) {
    if (index == 0) return;
    const size_t bytes = outline_.runs[index].begin() - outline_.runs[index - 1].begin();
    forest_.means.budget = std::min(kMostBudget, std::max<int64_t>(forest_.means.budget, 0) +
                                                     kBudgetPerByte * static_cast<int64_t>(bytes));
  }

  void CatchUpTo(size_t offset) {
    for (; diagrams_seen_ < outline_.diagrams.size() &&
           outline_.diagrams[diagrams_seen_].offset <= offset;
         ++diagrams_seen_) {
      MatchDiagram(diagrams_seen_);
    }
    for (; footnotes_seen_ < outline_.footnotes.size() &&
           outline_.footnotes[footnotes_seen_].offset <= offset;
         ++footnotes_seen_) {
      const Footnote& note = outline_.footnotes[footnotes_seen_];
      const auto marked = forest_.marks.extract(note.mark);
      if (!marked) continue;
      const ForestSpot spot = marked.mapped();
      const size_t since = forest_.trees[spot.tree][spot.node].printed->begin;
      if (forest_.game_starts.end() - std::ranges::upper_bound(forest_.game_starts, since) <=
          kMostGamesBeforeNotes)
        forest_.footnoted[note.offset] = spot;
    }
  }

  // A diagram of a position that a line has reached settles any doubt of that line's place.
  void MatchDiagram(size_t index) {
    const Diagram& diagram = outline_.diagrams[index];
    if (diagram.fen.empty()) return;
    const auto positions = PositionsOf(*diagram.variety, Words(diagram.fen)[0]);
    if (!positions.ok()) return;
    for (const AnyPosition& position : *positions) {
      const auto reached = forest_.positions.find(position.key());
      if (reached == forest_.positions.end()) continue;
      ForestSpot& shown = forest_.shown.try_emplace(index, reached->second).first->second;
      if (reached->second.tree > shown.tree) shown = reached->second;
    }
    if (const auto shown = forest_.shown.find(index); shown != forest_.shown.end()) {
      LineTree& tree = forest_.trees[shown->second.tree];
      for (const NodeId id : tree.PathTo(shown->second.node)) tree[id].place = Grade::kCertain;
    }
  }

  std::vector<CandidatePlace> CandidatesOf(size_t index) {
    const MoveRun& run = outline_.runs[index];
    const absl::StatusOr<std::optional<CandidatePlace>> corrected = starts_.Corrected(index);
    if (!corrected.ok()) {
      sink_.OnFault({run.moves[0].written.line, 0, FaultKind::kCorrection,
                     std::string(MessageOf(corrected.status()))});
    } else if (*corrected) {
      return {**corrected};
    }
    const auto table = forest_.table_ends.find(run.moves[0].table);
    if (table != forest_.table_ends.end() && run.moves[0].settled != nullptr)
      return {{.spot = table->second, .expected = true}};
    std::vector<CandidatePlace> candidates = starts_.For(forest_, index);
    if (run.moves[0].settled != nullptr) return ArrayStartsAmong(std::move(candidates));
    // A threat is of a move out of turn. A whole line that is legal in turn is rather a warning,
    // and a move whose number follows from the prose before it is in its turn.
    const bool threat = run.wording.cue == Cue::kThreat;
    if (threat && (run.wording.counterfactual || !run.numbered())) return {};
    const bool brief = threat && run.moves.size() < 2;
    if (brief) candidates.clear();
    for (CandidatePlace& branch : BranchesFor(outline_, forest_, index, dots_mark_black_)) {
      const LineNode& stem = forest_.trees[branch.spot->tree][branch.spot->node];
      if (!brief ||
          (!stem.displayed && stem.printed != nullptr &&
           outline_.runs[stem.run].paragraph == run.paragraph && stem.ply == run.plies_before[0] &&
           run.undotted_is_white == (stem.ply % 2 == 0)))
        candidates.push_back(std::move(branch));
    }
    return candidates;
  }

  void Place(size_t index) {
    const MoveRun& run = outline_.runs[index];
    const RunAhead ahead = AheadOf(outline_, index);
    std::vector<Trial> trials = TryCandidates(CandidatesOf(index), run, ahead, forest_);
    if ((trials.empty() || trials[0].slight) && SupplyBranchMove(outline_, index, forest_))
      trials = TryCandidates(CandidatesOf(index), run, ahead, forest_);
    Graft graft{.run = index,
                .moves = ahead.printed,
                .own = ahead.own,
                .displayed = IsDisplayed(outline_, run)};
    if (trials.empty() || trials[0].slight) {
      if (AddFragment(graft)) return;
      const bool opens_fragment = trials.empty() && run.numbered() && run.plies_before[0] == 0;
      graft.place = Grade::kDoubtful;
      CommitProvisionally(graft, opens_fragment ? std::vector<Trial>(1) : trials, 0);
      return;
    }
    const Trial& best = trials[0];
    const bool rivalled = LeadOverRivals(trials) < kLeastProbableLead;
    const bool unnumbered =
        !run.numbered() && !run.displayed && run.moves.size() < kMovesThatProvePlace;
    graft.place = GradeOfPlace(outline_, forest_, index, in_index_[index], trials);
    // One move in a sentence makes no game, and says nothing as an unplayed variation.
    const bool starts_game =
        !best.candidate.spot && (best.candidate.origin.diagram == Origin::kNoDiagram || rivalled);
    const bool trifling = ahead.printed.size() == 1 &&
                          (!best.positioned || starts_game ||
                           (run.wording.cue == Cue::kMention && best.play.moves.empty()));
    if (!best.candidate.expected &&
        (trifling || (unnumbered && (rivalled || !IsOffered(run, best))))) {
      CommitProvisionally(graft, trials, 0);
      return;
    }
    Commit(graft, best, 0);
    if (!run.displayed && run.moves.size() <= 2) CommitProvisionally(graft, trials, 1);
  }

  // Whether the wording offers moves without numbers as a variation, and they fit without a doubt.
  bool IsOffered(const MoveRun& run, const Trial& trial) const {
    const std::optional<ForestSpot> spot = trial.candidate.spot;
    if (trial.play.moves.size() < run.moves.size() || trial.play.doubts > 0) return false;
    if (run.moves.size() > 3) return true;
    if (!spot || spot->node == kRootNode || forest_.trees[spot->tree][spot->node].provisional)
      return false;
    const Cue cue = run.wording.cue;
    if (cue == Cue::kReply) return trial.candidate.cost == 0;
    return trial.candidate.cost <= 30 && (cue == Cue::kSupposition || cue == Cue::kAlternative ||
                                          run.opens_bracket || !run.moves[0].asides->nags.empty());
  }

  // Keeps some places open for the run, in case a later line follows from one of them.
  void CommitProvisionally(Graft graft, const std::vector<Trial>& trials, size_t first) {
    graft.provisional = true;
    for (size_t i = first; i < std::min(trials.size(), kMostProvisionalPlacings); ++i) {
      const int handicap = std::max(0, trials[i].cost - trials[0].cost);
      if (i > 0) graft.place = Grade::kDoubtful;
      if (i == 0 || (trials[i].complete && handicap <= kMostHandicap))
        Commit(graft, trials[i], handicap);
    }
  }

  // False if the run is too slight to be one.
  bool AddFragment(Graft graft) {
    const MoveRun& run = outline_.runs[graft.run];
    const auto legible =
        static_cast<size_t>(std::ranges::count_if(graft.moves, [](const PrintedMove* move) {
          return move->written.spec.form != Form::kIllegible;
        }));
    // A few unnumbered moves in a sentence are mostly one side's plan.
    const size_t least = run.numbered() ? 2 : run.displayed ? 3 : 5;
    // "de" and "ed" are moves, but more often something else.
    const bool plain = std::ranges::any_of(graft.moves, [](const PrintedMove* move) {
      return move->written.spec.to_rank != kAnyRank || move->written.spec.victim != 0;
    });
    if (legible < least || !plain) return false;
    Commit(graft, {.candidate = {.origin = {.ply = run.numbered() ? run.plies_before[0] : 0}}}, 0);
    if (graft.displayed && run.numbered()) NoteBreak(graft, forest_.trees.back());
    return true;
  }

  // A table with no position may be the rest of the game before it.
  void NoteBreak(const Graft& graft, LineTree& fragment) {
    const MoveRun& run = outline_.runs[graft.run];
    const int64_t line = run.moves[0].written.line;
    const int ply = run.plies_before[0];
    if ((run.moves[0].table != 0 || forest_.means.wear->IsWorn()) &&
        graft.moves.size() >= kLongFragment) {
      fragment[fragment[kRootNode].first_child].fault =
          Fault{line, 0, FaultKind::kNoPosition,
                Cat("moves ", ply / 2 + 1, " to ",
                    (static_cast<size_t>(ply) + graft.moves.size() + 1) / 2,
                    " have no position: the moves before them cannot be read")};
    }
    if (!fragment.resumes) return;
    LineTree& game = forest_.trees[*fragment.resumes];
    const LineNode& last = game[game.main_end];
    if (!game.displayed || !last.played || last.printed == nullptr || last.ply >= ply) return;
    game.break_off = Fault{
        last.printed->written.line, last.ply - game.origin().ply, FaultKind::kNumbering,
        Cat("the score breaks off here, and goes on with move ", ply / 2 + 1, " in line ", line)};
  }

  ForestSpot SpotOf(const CandidatePlace& candidate, const MoveRun& run) {
    if (candidate.spot && !candidate.borrowed) return *candidate.spot;
    ForestSpot spot{forest_.trees.size(), kRootNode};
    if (candidate.spot) {
      spot = BorrowOpening(*candidate.spot, forest_);
    } else {
      Origin origin = candidate.origin;
      if (origin.diagram != Origin::kNoDiagram)
        origin.grade = GradeOfDiagram(outline_, forest_, origin.diagram);
      forest_.trees.emplace_back(std::move(origin));
    }
    LineTree& tree = forest_.trees[spot.tree];
    tree.first_offset = run.begin();
    if (!candidate.spot && candidate.origin.diagram != Origin::kNoDiagram)
      forest_.diagram_trees.emplace(candidate.origin.diagram, spot.tree);
    if (!forest_.open.empty() && run.numbered() && run.plies_before[0] > 1 &&
        !outline_.HasHeading(forest_.trees[forest_.open[0]].last_offset, run.begin(),
                             HeadlineKind::kSection)) {
      tree.resumes = forest_.trees[forest_.open[0]].resumes.value_or(forest_.open[0]);
    }
    NumberGame(spot.tree, run);
    return spot;
  }

  void NumberGame(size_t tree, const MoveRun& run) {
    const std::optional<size_t> offset = outline_.HeadingBefore(run.begin(), HeadlineKind::kGame);
    if (!offset || !run.displayed) return;
    const int number = outline_.headings[CountBefore(outline_.headings, *offset)].game_number;
    if (number == 0) return;
    size_t& numbered = forest_.numbered_games.try_emplace(number, tree).first->second;
    if (forest_.trees[numbered].first_offset < *offset) numbered = tree;
  }

  void Commit(const Graft& graft, const Trial& trial, int handicap) {
    const MoveRun& run = outline_.runs[graft.run];
    const ForestSpot spot = SpotOf(trial.candidate, run);
    if (graft.displayed && graft.moves.size() >= kLongGame && trial.positioned &&
        !trial.candidate.spot && trial.candidate.origin.diagram == Origin::kNoDiagram)
      forest_.game_starts.push_back(run.begin());
    Placing placing = AddMoves(graft, trial.play, spot, forest_);
    placing.handicap = handicap;
    LineTree& tree = forest_.trees[spot.tree];
    if (!graft.provisional) {
      ConfirmStem(outline_, tree, spot.node, graft);
      ExtendMainLine(outline_, tree, spot.node, placing.nodes.back(), graft);
      if (tree.main_end == placing.nodes.back()) tree.break_off.Unset();
      // A fragment quoted in a note does not take the notes that follow from their game.
      if (graft.displayed || tree.origin().position || tree.origin().ply == 0 ||
          forest_.open.empty())
        Reopen(forest_, spot.tree);
    }
    if (!graft.provisional || tree.last_offset == 0)
      tree.last_offset = std::max(tree.last_offset, run.end());
    forest_.placings[graft.run].push_back(std::move(placing));
  }

  const Outline& outline_;
  StartFinder starts_;
  bool dots_mark_black_;
  std::vector<bool> in_index_;  // By run.
  const ReadOptions& options_;
  GameSink& sink_;
  Forest forest_;
  size_t diagrams_seen_ = 0;
  size_t footnotes_seen_ = 0;
};

}  // namespace

Forest GrowForest(const Outline& outline, const Corrections& corrections, PlayMeans means,
                  const ReadOptions& options, GameSink& sink,
                  std::span<const int64_t> fresh_starts) {
  // Each run depends on those before it, but seldom on any far back. So idle threads scout
  // stretches from the end, each as if the book began there, and leave their play in the memory.
  const size_t runs = outline.runs.size();
  const size_t scouts = options.pool == nullptr || means.memory == nullptr
                            ? 0
                            : std::min(kMostScouts, runs / kLeastScoutedRuns);
  std::atomic<size_t> reached = 0;
  Forest forest;
  ShareWork(options.pool, 1 + scouts, [&](size_t task) {
    if (task == 0) {
      const auto note = [&reached](size_t run) {
        reached = run;
        return true;
      };
      forest = Grower(outline, corrections, means, options, sink).Grow(0, note, fresh_starts);
      return;
    }
    const size_t stretch = runs / (1 + scouts);
    const size_t first = runs - task * stretch;
    const auto is_ahead = [&](size_t run) { return reached < run && run < first + stretch; };
    Findings unheeded;
    if (is_ahead(first))
      Grower(outline, corrections, means, options, unheeded).Grow(first, is_ahead);
  });
  return forest;
}

}  // namespace checkrook
