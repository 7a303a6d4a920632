#include "corpus/book/moves/move_numbers.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace checkrook {
namespace {

constexpr size_t kContinuationReach = 8;  // Displayed runs.
constexpr size_t kLeastEarlyMoves = 4;
constexpr size_t kMostRunMoves = 2000;

// The numbers of half-moves that a move's own number allows before it.
PlyCounts PliesAllowedBy(const PrintedMove& move) {
  if (move.number == 0) return {};
  const int first = 2 * (move.number - 1);
  if (move.turn == Turn::kUnknown) return {first, first + 1};
  return {move.turn == Turn::kFirst ? first : first + 1};
}

// A run that exactly fills the gap between its neighbours has a misprinted number.
void MendNumber(const MoveRun& before, MoveRun& run, const MoveRun& after) {
  if (before.plies_after.size() != 1 || run.plies_before.size() != 1) return;
  const int ply = before.plies_after[0];
  const int end = ply + static_cast<int>(run.moves.size());
  if (run.plies_before[0] % 2 != ply % 2 || run.plies_before[0] == 0 ||
      std::ranges::count(after.plies_before, end) == 0)
    return;
  run.plies_before = {ply};
  run.plies_after = {end};
}

// A table may be set, or recognised, before the rows that lead up to it.
void LinkBackwards(std::vector<MoveRun>& runs, std::span<const size_t> displayed) {
  std::vector<size_t> led_from(runs.size(), MoveRun::kNone);
  for (const size_t index : displayed) {
    if (runs[index].continuation != MoveRun::kNone) led_from[runs[index].continuation] = index;
  }
  for (size_t i = 0; i < displayed.size(); ++i) {
    MoveRun& table = runs[displayed[i]];
    if (led_from[displayed[i]] != MoveRun::kNone || table.moves[0].table != 0 ||
        table.moves.size() < kLeastEarlyMoves || !table.numbered() || table.plies_before[0] == 0)
      continue;
    for (size_t j = i + 1; j < std::min(displayed.size(), i + kContinuationReach); ++j) {
      MoveRun& rows = runs[displayed[j]];
      const bool goes_on_past_table = led_from[displayed[j]] < displayed[i];
      if (!goes_on_past_table || !rows.numbered() || rows.plies_after[0] != table.plies_before[0])
        continue;
      if (rows.continuation == MoveRun::kNone ||
          runs[rows.continuation].moves.size() < table.moves.size()) {
        rows.continuation = displayed[i];
        table.placed_after = displayed[j];
      }
      break;
    }
  }
}

}  // namespace

MoveRun RunOf(const PrintedMove& move) {
  MoveRun run{.moves = {move}, .plies_before = PliesAllowedBy(move)};
  for (const int ply : run.plies_before) run.plies_after.push_back(ply + 1);
  return run;
}

bool ExtendRun(MoveRun& run, const PrintedMove& move, bool forgive_number) {
  const int length = static_cast<int>(run.moves.size());
  if (run.moves.size() == kMostRunMoves || run.moves.back().table != move.table) return false;
  PlyCounts allowed = PliesAllowedBy(move);
  if (!run.numbered()) {
    allowed.erase(allowed.begin(), std::ranges::lower_bound(allowed, length));
    if (move.number != 0 &&
        (allowed.empty() || (move.turn == Turn::kUnknown && allowed[0] % 2 == 1)))
      return false;
    // A number is printed before White's move, and before Black's only if White's has it too.
    if (allowed.size() == 2) allowed.pop_back();
    for (const int ply : allowed) run.plies_before.push_back(ply - length);
  } else {
    PlyCounts agreed;
    for (const int ply : run.plies_after) {
      const bool turn_fits =
          move.turn == Turn::kUnknown || (ply % 2 == 0) == (move.turn == Turn::kFirst);
      if (move.number != 0 ? std::ranges::count(allowed, ply) > 0 : turn_fits)
        agreed.push_back(ply);
    }
    if (agreed.empty()) {
      const bool misnumbered = forgive_number && run.plies_after.size() == 1 &&
                               allowed.size() == 1 && allowed[0] > 1 &&
                               allowed[0] % 2 == run.plies_after[0] % 2;
      if (!misnumbered) return false;
    } else {
      if (agreed.size() < run.plies_before.size()) run.plies_before = {agreed[0] - length};
      allowed = agreed;
    }
  }
  run.plies_after.clear();
  for (const int ply : allowed) run.plies_after.push_back(ply + 1);
  run.moves.push_back(move);
  return true;
}

void SettleUndottedNumbers(std::vector<MoveRun>& runs) {
  int dotted = 0;
  int undotted = 0;
  const auto is_in_text = [](const MoveRun& run) {
    return run.moves[0].number != 0 && !run.moves[0].in_row &&
           !run.moves[0].written.spec.ranks_from_mover;
  };
  for (const MoveRun& run : runs) {
    if (is_in_text(run)) ++(run.moves[0].turn == Turn::kSecond ? dotted : undotted);
  }
  for (MoveRun& run : runs) {
    if (dotted * 6 > undotted && is_in_text(run) && run.plies_before.size() == 2 &&
        run.wording.mover != kBlack)
      run.undotted_is_white = true;
  }
}

void LinkContinuations(std::vector<MoveRun>& runs) {
  std::vector<size_t> displayed;
  for (size_t index = 0; index < runs.size(); ++index) {
    if (runs[index].displayed) displayed.push_back(index);
  }
  for (size_t i = 2; i < displayed.size(); ++i) {
    MendNumber(runs[displayed[i - 2]], runs[displayed[i - 1]], runs[displayed[i]]);
  }
  std::map<int, size_t> table_ends;
  for (const size_t index : displayed) {
    const int table = runs[index].moves[0].table;
    if (table == 0) continue;
    const auto [end, first] = table_ends.try_emplace(table, index);
    if (!first) runs[std::exchange(end->second, index)].continuation = index;
  }
  for (size_t i = 0; i < displayed.size(); ++i) {
    MoveRun& run = runs[displayed[i]];
    if (run.continuation != MoveRun::kNone) continue;
    for (size_t j = i + 1; j < std::min(displayed.size(), i + kContinuationReach); ++j) {
      MoveRun& next = runs[displayed[j]];
      if (next.moves[0].table != run.moves[0].table && next.moves[0].settled != nullptr) continue;
      if (next.numbered() && next.plies_before[0] == 0 &&
          !(run.moves.size() == 1 && next.plies_before.size() == 2))
        break;
      if (!next.numbered() && j == i + 1) {
        next.plies_after = run.plies_after;
        for (int& ply : next.plies_after) ply += static_cast<int>(next.moves.size());
      } else if (std::ranges::find_first_of(run.plies_after, next.plies_before) ==
                 run.plies_after.end()) {
        continue;
      }
      run.continuation = displayed[j];
      break;
    }
  }
  LinkBackwards(runs, displayed);
}

}  // namespace checkrook
