#include "notation/detection.h"

#include <algorithm>
#include <tuple>

#include "notation/replay.h"
#include "notation/resolver.h"

namespace checkrook {
namespace {

// Greater is better.
auto MeritOf(const Game& game) {
  const auto played = std::ranges::count_if(
      game.nodes, [](const Node& node) { return node.played() && !node.uncertain; });
  const auto legible = std::ranges::count_if(
      game.unplayed, [](const MoveSpec& spec) { return spec.form != Form::kIllegible; });
  return std::tuple(game.main_plies, played, legible, -std::ssize(game.faults));
}

bool IsFlawless(const Game& game, size_t faults_before) {
  return game.faults.size() == faults_before &&
         std::ranges::count(game.unplayed, Form::kIllegible, &MoveSpec::form) == 0;
}

}  // namespace

MovetextEnd ReadMoves(std::string_view text, int64_t line, const Notation* notation,
                      const AnyPosition* start, Score& score, Game& game) {
  const size_t faults_before = game.faults.size();
  const auto read_as = [&](const Notation& tried) {
    game.nodes.resize(1);
    game.main_plies = 0;
    game.unplayed.clear();
    game.notes.clear();
    game.faults.resize(faults_before);
    const MovetextEnd end =
        ReadMovetext(text, line, tried, game.variety != nullptr ? *game.variety : Chess(), score);
    start != nullptr ? Resolve(score, *start, game) : KeepUnanchored(score, game);
    return end;
  };
  if (notation != nullptr) return read_as(*notation);

  const Notation* best = nullptr;
  decltype(MeritOf(game)) best_merit;
  for (const Notation& tried : Notations()) {
    const MovetextEnd end = read_as(tried);
    if (IsFlawless(game, faults_before)) return end;
    if (const auto merit = MeritOf(game); best == nullptr || merit > best_merit) {
      best = &tried;
      best_merit = merit;
    }
  }
  return read_as(*best);
}

absl::StatusOr<AnyPosition> PositionAfter(std::string_view moves, const Variety& variety,
                                          const Notation* notation) {
  Score score;
  Game game{.variety = &variety};
  const AnyPosition& start = InitialPosition(variety);
  const MovetextEnd end = ReadMoves(moves, 1, notation, &start, score, game);
  for (const Fault& fault : game.faults) {
    if (fault.kind != "false-check") return BadInput(fault.message);
  }
  if (const std::string_view rest = Trim(moves.substr(end.length)); !rest.empty()) {
    return BadInput('"', Abridged(rest, 40), "\" comes after the end of the game");
  }
  return PositionAt(game, start, game.main_plies);
}

}  // namespace checkrook
