#include "corpus/book/assembly/grafting.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "corpus/corrections/bound_moves.h"
#include "notation/resolve/move_faults.h"
#include "notation/write/san_writer.h"

namespace checkrook {
namespace {

constexpr size_t kUnconfirmedMoves = 2;
constexpr int kMostPliesOfSlip = 4;

// Follows a jump in the printed numbers.
int PrintedPlyOf(const PrintedMove& move, const LineNode& parent) {
  const int expected = parent.printed_ply + 1;
  return move.number == 0 ? expected : 2 * move.number - expected % 2;
}

std::string NumberedAs(const LineNode& parent) {
  return Cat(parent.ply / 2 + 1, parent.ply % 2 == 0 ? "." : "...");
}

Rare<Fault> FaultOfPlayed(const PrintedMove& move, const PlayedMove& played, const LineNode& parent,
                          const AnyPosition& before) {
  if (played.mended) {
    return Fault{
        .line = move.written.line,
        .kind = FaultKind::kRepaired,
        .message =
            Cat(NumberedAs(parent),
                move.written.printed.empty() ? " is not printed, and" : QuotedMove(move.written),
                " is read as ", WriteSan(before, played.move), ", which the next moves confirm")};
  }
  return played.false_check ? FalseCheckFault(move.written) : Rare<Fault>();
}

Fault FaultOfStop(const PrintedMove& move, const PlayedRun& play, const LineNode& parent,
                  const AnyPosition& before) {
  const BoundMove* bound = move.asides->bound;
  WrittenMove written = move.written;
  if (bound != nullptr) written.printed = bound->given.text;
  Fault fault = StopFault(before, NumberedAs(parent), written, play.undecided);
  if (bound != nullptr) {
    fault.kind = FaultKind::kCorrection;
    fault.message.insert(0, bound->entry->origin + ": ");
  } else if (written.printed.empty()) {
    fault.message =
        Cat(NumberedAs(parent), move.asides->guesses.empty() ? " is lost" : " is left out",
            ", and the later moves do not show what it was");
  } else if (play.misprinted) {
    fault.message += ", and is a misprint either way";
  } else if (move.worn && fault.kind == FaultKind::kIllegal) {
    fault.message =
        Cat(NumberedAs(parent), QuotedMove(written),
            " fits no move that the later ones bear out, in the position ", before.Fen());
  }
  return fault;
}

Fault JumpFault(const PrintedMove& move, const LineNode& parent) {
  return {
      .line = move.written.line,
      .kind = FaultKind::kNumbering,
      .message = Cat(NumberedAs(parent), QuotedMove(move.written), " is numbered ", move.number)};
}

// Whether the moves after a jump in the numbers go on from it, as they do after a lost row.
bool KeepsItsNumbers(const Graft& graft, size_t jump) {
  return jump + 2 >= graft.moves.size() ||
         graft.moves[jump + 2]->number == graft.moves[jump]->number + 1;
}

// Two misprints close together, in moves that show no damage, are rather a sign of the wrong place.
bool NeedsManyMends(const Graft& graft, const PlayedRun& play) {
  constexpr int kStrainOfMisprint = 90;
  constexpr size_t kWeighedMoves = 16;
  int misprints = 0;
  for (size_t i = 0; i < std::min(play.moves.size(), kWeighedMoves); ++i)
    misprints += !graft.moves[i]->worn && play.moves[i].strain >= kStrainOfMisprint ? 1 : 0;
  return misprints > 1;
}

void AddRivals(const Graft& graft, const PlayedRun& play, NodeId stop, LineTree& tree) {
  if (play.undecided.size() > kMaxUncertainReadings) return;
  for (const std::vector<Move>& reading : play.undecided) {
    NodeId parent = stop;
    for (size_t i = 0; i < reading.size(); ++i) {
      const PrintedMove& move = *graft.moves[play.moves.size() + i];
      parent = tree.Add({.printed = &move,
                         .move = reading[i],
                         .parent = parent,
                         .printed_ply = PrintedPlyOf(move, tree[parent]),
                         .run = graft.run,
                         .played = true,
                         .rival = true,
                         .provisional = graft.provisional});
    }
  }
}

}  // namespace

Placing AddMoves(const Graft& graft, const PlayedRun& play, ForestSpot spot, Forest& forest) {
  LineTree& tree = forest.trees[spot.tree];
  Placing placing{.tree = spot.tree, .provisional = graft.provisional};
  std::optional<AnyPosition> position;
  if (tree[spot.node].played) position = tree.PositionAt(spot.node);
  NodeId parent = spot.node;
  const bool fails = play.reach() < std::min(graft.moves.size(), graft.own + kMovesThatProvePlace);
  const bool worn = forest.means.wear->IsWorn();
  Grade place = NeedsManyMends(graft, play) ? Grade::kDoubtful : graft.place;
  size_t playable = play.moves.size();
  const bool stops = play.undecided.empty() && play.moves.size() < graft.own;
  for (size_t i = 0; i < graft.own; ++i) {
    const PrintedMove& move = *graft.moves[i];
    // A jump in the numbers may be a slip, or may mark moves that were lost.
    const bool jumps = PrintedPlyOf(move, tree[parent]) > tree[parent].printed_ply + 1 &&
                       PrintedPlyOf(move, tree[parent]) > tree[parent].ply + 1;
    if (jumps && (fails || KeepsItsNumbers(graft, i)))
      place = std::max(place, fails || worn ? Grade::kDoubtful : Grade::kProbable);
    const bool gap = jumps && fails &&
                     PrintedPlyOf(move, tree[parent]) > tree[parent].ply + kMostPliesOfSlip &&
                     (i < playable || (position && i == playable && KeepsItsNumbers(graft, i)));
    if (gap) playable = i;
    const bool played = i < playable;
    LineNode node{.printed = &move,
                  .parent = parent,
                  .printed_ply = PrintedPlyOf(move, tree[parent]),
                  .run = graft.run,
                  .played = played,
                  .displayed = graft.displayed,
                  .place = place,
                  .provisional = graft.provisional};
    if (played) {
      node.move = play.moves[i].move;
      node.mended = play.moves[i].mended;
      node.reading = play.moves[i].grade;
      for (size_t next = i; next < play.moves.size() && play.moves[next].unsure; ++next)
        ++node.unsure_plies;
      // What stops a line in a worn book is often a misreading just before.
      if (stops && move.settled == nullptr && move.asides->bound == nullptr && worn)
        node.reading =
            std::max(node.reading, i + kUnconfirmedMoves < play.moves.size() ? Grade::kProbable
                                                                             : Grade::kDoubtful);
      node.fault = FaultOfPlayed(move, play.moves[i], tree[parent], *position);
      if (jumps && !node.fault) node.fault = JumpFault(move, tree[parent]);
      position->Play(node.move);
    } else if (gap) {
      node.fault = JumpFault(move, tree[parent]);
    } else if (position && i == play.moves.size() && i == playable) {
      node.fault = FaultOfStop(move, play, tree[parent], *position);
    }
    const NodeId before = std::exchange(parent, tree.Add(std::move(node)));
    if (!played && i == play.moves.size() && i == playable) AddRivals(graft, play, before, tree);
    if (played && !graft.provisional) forest.positions[position->key()] = {spot.tree, parent};
    if (!move.asides->footnote.empty())
      forest.marks[std::string(move.asides->footnote)] = {spot.tree, parent};
    if (move.table != 0) forest.table_ends[move.table] = {spot.tree, parent};
    placing.nodes.push_back(parent);
  }
  return placing;
}

ForestSpot BorrowOpening(ForestSpot spot, Forest& forest) {
  const LineTree& lender = forest.trees[spot.tree];
  LineTree& tree = forest.trees.emplace_back(lender.origin());
  for (const NodeId id : lender.PathTo(spot.node)) {
    const LineNode& lent = lender[id];
    tree.main_end =
        tree.Add({.printed = lent.printed,
                  .move = lent.move,
                  .parent = tree.main_end,
                  .printed_ply = lent.printed_ply,
                  .run = lent.run,
                  .played = true,
                  .displayed = true,
                  .reading = lent.rival || lent.unsure_plies > 0 ? Grade::kDoubtful : lent.reading,
                  .place = lent.place});
  }
  tree.focus = tree.main_end;
  return {forest.trees.size() - 1, tree.main_end};
}

}  // namespace checkrook
