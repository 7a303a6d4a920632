#include "corpus/book/assembly/tally.h"

#include <algorithm>
#include <vector>

namespace checkrook {
namespace {

constexpr int kLeastOpeningPlies = 6;

bool IsGameFromArray(const LineTree& tree) {
  return tree.origin().position && tree.origin().diagram == Origin::kNoDiagram;
}

bool FollowsDiagram(const Outline& outline, size_t offset) {
  constexpr size_t kMostBytesSince = 6000;
  const size_t before = CountBefore(outline.diagrams, offset);
  return before > 0 && offset < outline.diagrams[before - 1].offset + kMostBytesSince;
}

// Whether a table with no position is an opening, or the rest of a game that has broken off.
bool IsPartOfGame(const Outline& outline, const Forest& forest, const LineTree& tree) {
  if (tree.origin().position || !tree.displayed) return false;
  if (tree.origin().ply <= kLeastOpeningPlies && !FollowsDiagram(outline, tree.first_offset))
    return true;
  const LineTree* game = tree.resumes ? &forest.trees[*tree.resumes] : nullptr;
  return game != nullptr && IsGameFromArray(*game) &&
         (game->break_off || !(*game)[game->main_end].played);
}

bool IsPunctuatedNote(const Outline& outline, const MoveRun& run) {
  constexpr size_t kLeastMoves = 4;
  if (run.displayed || !run.numbered() || run.moves.size() < kLeastMoves) return false;
  return outline.text->Between(run.begin(), run.end()).find(';') != std::string_view::npos;
}

void TallyMainLine(const LineTree& tree, const std::vector<Grade>& grades,
                   ocr::FirstReading& tally) {
  AnyPosition position = *tree.origin().position;
  std::vector<int64_t> lines;
  std::vector<Key> positions;
  for (const NodeId id : tree.PathTo(tree.main_end)) {
    const LineNode& node = tree[id];
    if (node.played) position.Play(node.move);
    if (node.played && grades[id] != Grade::kDoubtful) {
      lines.push_back(node.printed->written.line);
      positions.push_back(position.key());
    } else if (IsGameFromArray(tree)) {
      ++tally.At(node.printed->written.line).broken;
    }
  }
  // A few moves may be played by chance.
  if (IsGameFromArray(tree) || positions.size() >= kLeastOpeningPlies)
    tally.AddGame(lines, std::move(positions));
}

}  // namespace

int64_t CountPlayedMoves(const Forest& forest) {
  int64_t played = 0;
  for (const std::vector<Placing>& placings : forest.placings) {
    if (placings.empty()) continue;
    const LineTree& tree = forest.trees[placings[0].tree];
    played += std::ranges::count_if(
        placings[0].nodes, [&tree](NodeId id) { return tree[id].played && !tree[id].provisional; });
  }
  return played;
}

bool ReadsAsClean(const Forest& forest) {
  constexpr int64_t kSoundForEachMend = 150;
  int64_t mended = 0;
  for (const LineTree& tree : forest.trees) {
    for (NodeId id = 1; id < tree.size(); ++id)
      mended +=
          tree[id].played && !tree[id].provisional && (tree[id].mended || tree[id].printed->worn)
              ? 1
              : 0;
  }
  return (mended + 1) * kSoundForEachMend <= CountPlayedMoves(forest);
}

void TallyLines(const Outline& outline, const Forest& forest, ocr::FirstReading& tally) {
  std::vector<std::vector<Grade>> grades;
  for (const LineTree& tree : forest.trees) {
    grades.push_back(tree.Grades());
    if (tree.origin().position) TallyMainLine(tree, grades.back(), tally);
    if (IsPartOfGame(outline, forest, tree)) {
      for (const NodeId id : tree.PathTo(tree.main_end))
        ++tally.At(tree[id].printed->written.line).broken;
    }
  }
  for (const auto& [key, spot] : forest.positions) {
    if (grades[spot.tree][spot.node] != Grade::kDoubtful) tally.AddPosition(key);
  }
  for (size_t index = 0; index < outline.runs.size(); ++index) {
    const MoveRun& run = outline.runs[index];
    const Placing* placing =
        forest.placings[index].empty() ? nullptr : forest.placings[index].data();
    const bool in_order =
        run.numbered() && (run.moves.size() > 2 || run.continuation != MoveRun::kNone ||
                           (placing != nullptr && run.displayed));
    const bool in_note = IsPunctuatedNote(outline, run);
    const bool opens = run.displayed && run.numbered() && run.plies_before[0] == 0;
    for (size_t i = 0; i < run.moves.size(); ++i) {
      ocr::FirstReading::Line& line = tally.At(run.moves[i].written.line);
      line.in_order += in_order ? 1 : 0;
      line.in_note += in_note ? 1 : 0;
      if (placing == nullptr) continue;
      const LineTree& tree = forest.trees[placing->tree];
      const NodeId id = placing->nodes[i];
      if (tree[id].played && !tree[id].provisional && grades[placing->tree][id] != Grade::kDoubtful)
        ++line.played;
      if (opens && tree[id].ply == 1 && IsGameFromArray(tree) &&
          tree[tree.main_end].ply >= kLeastOpeningPlies)
        tally.AddOpening(run.moves[0].written.line);
    }
  }
}

}  // namespace checkrook
