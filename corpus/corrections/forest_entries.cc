#include "corpus/corrections/forest_entries.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "base/text.h"
#include "notation/replay.h"

namespace checkrook {
namespace {

// Whether the move is on the main line, or goes on from its end.
bool MayEndGame(const LineTree& tree, NodeId id) {
  const LineNode& node = tree[id];
  return !node.provisional && !node.rival &&
         (tree.Leads(id, tree.main_end) || tree.Leads(tree.main_end, id));
}

void EndGameAt(NodeId end, LineTree& tree) {
  for (const NodeId id : tree.PathTo(tree.main_end)) {
    if (tree[id].ply > tree[end].ply) tree[id].fault.Unset();
  }
  tree.main_end = end;
  tree.break_off.Unset();
}

// The position in which the entry's move was played before it was corrected.
std::optional<std::string> FenOfUncorrected(const LineCorrection& entry,
                                            std::span<const Game> games) {
  for (const Game& game : games) {
    if (entry.first_line < game.first_line || entry.first_line > game.last_line) continue;
    for (const Note& note : game.notes) {
      const Node& node = game.nodes[note.node];
      if (note.line != entry.first_line || note.node == kRootNode || !node.played() ||
          !IsSamePrint(note.printed, PrintQuotedBy(entry).move))
        continue;
      if (const absl::StatusOr<AnyPosition> start = StartPositionOfGame(game); start.ok())
        return PositionAt(game, *start, node.parent).Fen();
    }
  }
  return std::nullopt;
}

}  // namespace

void EndGames(std::span<const LineCorrection* const> entries, Forest& forest, GameSink& sink) {
  std::map<int64_t, std::optional<ForestSpot>> ends;
  for (const LineCorrection* entry : entries) ends[entry->first_line];
  const auto merit = [&forest](ForestSpot spot) {
    const LineTree& tree = forest.trees[spot.tree];
    return std::tuple(tree.displayed, tree.Leads(spot.node, tree.main_end), tree[spot.node].ply);
  };
  for (size_t index = 0; index < forest.trees.size() && !ends.empty(); ++index) {
    const LineTree& tree = forest.trees[index];
    for (NodeId id = 1; id < tree.size(); ++id) {
      const WrittenMove& written = tree[id].printed->written;
      const auto end = ends.find(written.line);
      // A move that is lost from the print has the line of the one before.
      const bool lost = written.printed.empty() && tree[id].printed->asides->bound == nullptr;
      if (end == ends.end() || lost || !MayEndGame(tree, id)) continue;
      if (!end->second || merit({index, id}) > merit(*end->second)) end->second = {index, id};
    }
  }
  for (const LineCorrection* entry : entries) {
    if (const std::optional<ForestSpot> end = ends[entry->first_line]) {
      EndGameAt(end->node, forest.trees[end->tree]);
    } else {
      sink.OnFault(entry->NotApplied("no game has a move in this line"));
    }
  }
}

void ReportUnplayedMoves(std::span<const BoundMove> bound, const Outline& outline,
                         const Forest& forest, std::span<const Game> uncorrected, GameSink& sink) {
  std::set<const BoundMove*> placed;
  std::set<const BoundMove*> judged;  // It is played, or has a fault of its own.
  for (size_t run = 0; run < outline.runs.size(); ++run) {
    for (const Placing& placing : forest.placings[run]) {
      for (size_t i = 0; i < placing.nodes.size(); ++i) {
        const BoundMove* move = outline.runs[run].moves[i].asides->bound;
        const LineNode& node = forest.trees[placing.tree][placing.nodes[i]];
        if (move == nullptr || node.provisional) continue;
        placed.insert(move);
        if (node.played || (node.fault && node.fault->kind == FaultKind::kCorrection))
          judged.insert(move);
      }
    }
  }
  std::set<const LineCorrection*> reported;
  for (const BoundMove& move : bound) {
    if (judged.contains(&move) || !reported.insert(move.entry).second) continue;
    const std::string given = Cat('"', move.given.text, '"');
    if (const std::optional<std::string> fen = FenOfUncorrected(*move.entry, uncorrected)) {
      sink.OnFault({.line = move.entry->first_line,
                    .kind = FaultKind::kCorrection,
                    .message = Cat(move.entry->origin, ": with ", given,
                                   " the line cannot be played; without it, that move is made in ",
                                   "the position ", *fen)});
    } else if (!placed.contains(&move)) {
      sink.OnFault(move.entry->NotApplied(Cat(given, " falls in no line of play that was read")));
    }
  }
}

}  // namespace checkrook
