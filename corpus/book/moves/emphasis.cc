#include "corpus/book/moves/emphasis.h"

#include <algorithm>
#include <span>

namespace checkrook {
namespace {

constexpr size_t kLeastMovesAlone = 6;
constexpr size_t kChainReach = 4;  // In displayed runs.

bool GoesOnFrom(const MoveRun& run, const MoveRun& before) {
  return run.numbered() && std::ranges::count(before.plies_after, run.plies_before[0]) > 0;
}

}  // namespace

void PromoteHeadsOfNotes(std::vector<MoveRun>& runs) {
  constexpr size_t kRunsToNextRow = 30;
  int next_ply = -1;
  for (size_t index = 0; index < runs.size(); ++index) {
    MoveRun& run = runs[index];
    if (!run.numbered() || (!run.displayed && !run.heads_note)) continue;
    const bool awaited = std::ranges::count(run.plies_before, next_ply) > 0;
    const int ply = awaited ? next_ply : run.plies_before[0];
    if (!run.displayed) {
      const auto later =
          std::span(runs).subspan(index + 1, std::min(kRunsToNextRow, runs.size() - index - 1));
      const auto row = std::ranges::find(later, true, &MoveRun::displayed);
      if (!awaited && ply != 0) continue;
      if (row != later.end() && row->plies_before == PlyCounts{ply} && ply != 0) {
        // Either that row is the true move, or it is the reply and bears the number again.
        const auto next = std::ranges::find(row + 1, later.end(), true, &MoveRun::displayed);
        if (run.moves.size() != 1 || row->moves.size() != 1 || next == later.end() ||
            next->plies_before != PlyCounts{ply + 2})
          continue;
        row->plies_before = {ply + 1};
        row->plies_after = {ply + 2};
      }
      // A first move is one only if a second follows in the same way.
      const auto head = std::ranges::find_if(
          later, [](const MoveRun& other) { return other.heads_note || other.displayed; });
      if (!awaited && (head == later.end() ||
                       std::ranges::count(head->plies_before, std::ssize(run.moves)) == 0))
        continue;
      run.displayed = true;
      run.plies_before = {ply};
      run.plies_after = {ply + static_cast<int>(run.moves.size())};
    }
    next_ply = ply == run.plies_before[0] && !run.plies_after.empty()
                   ? run.plies_after[0]
                   : ply + static_cast<int>(run.moves.size());
  }
}

void DemoteEmphasis(std::vector<MoveRun>& runs) {
  std::vector<MoveRun*> displayed;
  for (MoveRun& run : runs) {
    if (run.displayed) displayed.push_back(&run);
  }
  const MoveRun* last = nullptr;  // That stays displayed.
  bool replied = false;
  for (size_t i = 0; i < displayed.size(); ++i) {
    MoveRun& run = *displayed[i];
    const auto later =
        std::span(displayed).subspan(i + 1, std::min(kChainReach, displayed.size() - i - 1));
    const int next_ply =
        last == nullptr || !last->numbered() ? -1 : last->plies_after[0] + (replied ? 1 : 0);
    const bool replies =
        !run.numbered() && next_ply % 2 == 1 &&
        (later.empty() ||
         (later[0]->numbered() && later[0]->plies_before[0] == next_ply + std::ssize(run.moves)));
    const bool chained =
        replies ||
        (run.numbered() && std::ranges::count(run.plies_before, next_ply) > 0 &&
         (run.plies_before[0] == next_ply || run.moves[0].written.spec.ranks_from_mover)) ||
        (run.wording.cue != Cue::kAlternative &&
         std::ranges::any_of(later, [&](const MoveRun* next) { return GoesOnFrom(*next, run); }));
    if (!run.moves[0].bold || chained || (run.fills_paragraph && run.numbered()) ||
        run.moves.size() >= kLeastMovesAlone) {
      replied = replies;
      if (!replies) last = &run;
      continue;
    }
    run.displayed = false;
    // It names a square, and no move.
    if (!run.numbered() && run.moves.size() == 1 && run.moves[0].turn == Turn::kUnknown &&
        run.moves[0].written.printed.size() == 2)
      run.wording.cue = Cue::kThreat;
  }
}

}  // namespace checkrook
