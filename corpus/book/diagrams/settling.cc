#include "corpus/book/diagrams/settling.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/text.h"
#include "corpus/book/assembly/references.h"
#include "corpus/book/diagrams/grid.h"
#include "corpus/book/diagrams/pictured.h"
#include "corpus/document/board_field.h"

namespace checkrook {
namespace {

constexpr size_t kMostMovesTried = 8;
constexpr size_t kMostRunsTried = 4;
// In bytes.
constexpr size_t kReachOfLabel = 200;
constexpr size_t kReachOfMoves = 3000;
// In nats.
constexpr float kCostOfFalseSign = 1.5F;
constexpr float kCostOfStopping = 1.5F;  // And 1 for each move that another reading plays.

std::vector<AnyPosition> PositionsOfSquares(std::string_view squares) {
  return PositionsOf(Chess(), BoardOf(squares)).value_or(std::vector<AnyPosition>());
}

class PictureSettler {
 public:
  PictureSettler(const Outline& outline, const Forest& forest)
      : outline_(outline), forest_(forest) {
    for (size_t run = 0; run < outline.runs.size(); ++run) {
      const size_t begin = outline.runs[run].begin();
      const size_t since = std::max(begin - std::min(begin, kReachOfLabel),
                                    run > 0 ? outline.runs[run - 1].end() : 0);
      const std::vector<int> labels = DiagramsNamedIn(outline.text->Between(since, begin));
      if (!labels.empty()) runs_by_label_[labels.back()].push_back(run);
    }
  }

  // The first reading that a line reaches from elsewhere, and how sure that line is.
  std::optional<std::pair<vision::BoardCandidate, Grade>> Reached(size_t diagram) {
    const std::vector<vision::BoardCandidate>& candidates =
        outline_.diagrams[diagram].seen->reading.candidates;
    for (const vision::BoardCandidate& candidate : candidates) {
      // A book may show a game's position with one man changed, so the picture must leave room.
      if (candidate.cost - candidates[0].cost >= vision::kCertainLead &&
          candidate.AsPrinted() != candidates[0].AsPrinted())
        continue;
      if (BoardOf(candidate.squares) == Words(Chess().start_fen())[0])
        return std::pair(candidate, Grade::kCertain);
      for (const AnyPosition& position : PositionsOfSquares(candidate.squares)) {
        const auto reached = forest_.positions.find(position.key());
        if (reached == forest_.positions.end()) continue;
        const auto [tree, node] = reached->second;
        if (node == kRootNode || forest_.trees[tree].origin().diagram == diagram) continue;
        if (!grades_.contains(tree)) grades_[tree] = forest_.trees[tree].Grades();
        return std::pair(candidate, grades_[tree][node]);
      }
    }
    return std::nullopt;
  }

  // Weighs the readings by the moves that may start from them.
  void HearMoves(size_t diagram) const {
    vision::BoardReading& reading = outline_.diagrams[diagram].seen->reading;
    if (reading.candidates.size() < 2) return;
    const std::string first = reading.candidates[0].squares;
    for (const size_t run : RunsFrom(diagram)) Weigh(outline_.runs[run], reading.candidates);
    std::ranges::stable_sort(reading.candidates, {}, &vision::BoardCandidate::cost);
    if (reading.candidates[0].squares != first)
      reading.ceiling = std::max(reading.ceiling, Grade::kProbable);
  }

 private:
  // The next run, those that were played from it, and the next that names it.
  std::set<size_t> RunsFrom(size_t index) const {
    const Diagram& diagram = outline_.diagrams[index];
    std::set<size_t> runs;
    const auto next = static_cast<size_t>(
        std::ranges::lower_bound(outline_.runs, diagram.offset, {}, &MoveRun::begin) -
        outline_.runs.begin());
    if (next < outline_.runs.size() &&
        outline_.runs[next].begin() < diagram.offset + kReachOfMoves &&
        CountBefore(outline_.diagrams, outline_.runs[next].begin()) == index + 1)
      runs.insert(next);
    if (const auto named = runs_by_label_.find(diagram.label); named != runs_by_label_.end()) {
      const auto after = std::ranges::lower_bound(named->second, next);
      if (after != named->second.end()) runs.insert(*after);
    }
    for (auto [entry, end] = forest_.diagram_trees.equal_range(index); entry != end; ++entry) {
      const LineTree& tree = forest_.trees[entry->second];
      for (const NodeId first : tree.ChildrenOf(kRootNode)) {
        if (!tree[first].provisional && runs.size() < kMostRunsTried) runs.insert(tree[first].run);
      }
    }
    return runs;
  }

  // A run that no reading plays says nothing: it may be from another position.
  void Weigh(const MoveRun& run, std::vector<vision::BoardCandidate>& candidates) const {
    std::vector<const PrintedMove*> moves;
    for (size_t i = 0; i < std::min(run.moves.size(), kMostMovesTried); ++i)
      moves.push_back(&run.moves[i]);
    if (moves.size() < 2) return;
    const float stopping = kCostOfStopping + static_cast<float>(moves.size());
    std::vector<float> costs;
    for (const vision::BoardCandidate& candidate : candidates) {
      float& cost = costs.emplace_back(stopping);
      for (const AnyPosition& start : PositionsOfSquares(candidate.squares)) {
        PlayMeans means{.wear = forest_.means.wear};
        const PlayedRun played = PlayRun(start, kNoSquare, moves, moves.size(), false, means);
        if (played.reach() >= moves.size())
          cost = std::min(cost, kCostOfFalseSign * static_cast<float>(played.doubts));
      }
    }
    for (size_t i = 0; i < costs.size(); ++i) candidates[i].cost += costs[i];
  }

  const Outline& outline_;
  const Forest& forest_;
  std::map<int, std::vector<size_t>> runs_by_label_;
  std::map<size_t, std::vector<Grade>> grades_;  // By tree.
};

}  // namespace

bool SettlePictures(const Outline& outline, const Forest& forest, std::vector<Diagram>& diagrams) {
  std::vector<BoardInPicture*> boards;
  std::vector<size_t> open;
  for (size_t index = 0; index < outline.diagrams.size(); ++index) {
    BoardInPicture* seen = outline.diagrams[index].seen.get();
    if (seen != nullptr) boards.push_back(seen);
    if (seen != nullptr && !seen->settled) open.push_back(index);
  }
  if (open.empty()) return false;
  PictureSettler settler(outline, forest);
  for (const size_t index : open) {
    if (const auto reached = settler.Reached(index); reached && reached->second == Grade::kCertain)
      outline.diagrams[index].seen->board.taught = reached->first.AsPrinted();
  }
  RereadPictures(boards);
  for (const size_t index : open) {
    vision::BoardReading& reading = outline.diagrams[index].seen->reading;
    if (const auto reached = settler.Reached(index)) {
      const bool agrees = reached->first.squares == reading.candidates[0].squares;
      const Grade grade = std::min(reached->second, agrees ? reading.grade() : Grade::kDoubtful);
      reading = {{reached->first}, grade};
    } else {
      settler.HearMoves(index);
    }
  }
  bool changed = false;
  for (Diagram& diagram : diagrams) {
    if (diagram.seen == nullptr || diagram.seen->settled) continue;
    const auto before = std::pair(diagram.fen, diagram.grade);
    TakeBestReading(diagram);
    changed |= before != std::pair(diagram.fen, diagram.grade);
  }
  return changed;
}

}  // namespace checkrook
