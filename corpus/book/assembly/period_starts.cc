#include "corpus/book/assembly/period_starts.h"

#include <algorithm>
#include <optional>
#include <utility>
#include "corpus/book/assembly/grading.h"
#include "corpus/book/assembly/odds.h"
#include "corpus/book/murray/lines_of_play.h"
#include "rules/kin.h"

namespace checkrook {
namespace {

constexpr size_t kMostPeriodStarts = 4;
constexpr int kOtherArrayCost = 22;
constexpr int kPlayedMoveWorth = 15;
constexpr int kMostArrearOfStart = 50;
constexpr size_t kOddsReach = 120;  // Bytes.

}  // namespace

std::vector<CandidatePlace> PeriodStarts(const Outline& outline, const MoveRun& run,
                                         std::string_view lead, ocr::BookWear& wear) {
  if (!run.numbered() || run.plies_before[0] != 0) return {};
  std::vector<const PrintedMove*> moves;
  moves.reserve(run.moves.size());
  for (const PrintedMove& move : run.moves) moves.push_back(&move);
  // In an entry, and with replies left out, a line is mostly of a diagram that OCR has lost.
  const bool in_entry = outline.EntryAt(run.begin()) != nullptr;
  const bool gapped = std::ranges::any_of(run.moves, [](const PrintedMove& move) {
    return IsLeftOut(move) && move.written.spec.form != Form::kNull;
  });
  const std::optional<std::string> odds =
      OddsIn(lead.substr(lead.size() - std::min(lead.size(), kOddsReach)));
  std::vector<std::pair<int, CandidatePlace>> starts;
  for (const auto [variety, cost] : outline.periods->At(run.moves[0].written.line)) {
    for (const StartArray& array : variety->arrays()) {
      const bool at_odds = odds && !odds->empty() && AreKinOn(*variety, Chess(), array.fen);
      const std::string fen = at_odds ? *odds : array.name == "start" ? "" : array.fen;
      const absl::StatusOr<AnyPosition> position = ParseFen(*variety, fen);
      if (!position.ok()) continue;
      CandidatePlace start{
          .origin = {.position = SharedPosition(*position), .fen = fen, .at_odds = at_odds},
          .cost = (run.displayed ? 16 : 20) + cost +
                  (IsUsualArray(*variety, array) ? 0 : kOtherArrayCost),
          .doubtful = (odds && !at_odds) || cost >= kLeastCertainLead,
          .least_moves = gapped     ? 8U
                         : in_entry ? 4U
                                    : 1U,
          .after_picture = in_entry,
          .weigh_all = true};
      PlayMeans means{.wear = &wear};
      const PlayedRun play = PlayRun(*position, kNoSquare, moves, moves.size(), false, means);
      int score = start.cost - kPlayedMoveWorth * static_cast<int>(play.reach());
      for (const PlayedMove& played : play.moves) score += played.strain / 3;
      if (play.reach() > 0) starts.emplace_back(score, std::move(start));
    }
  }
  std::ranges::stable_sort(starts, {}, &std::pair<int, CandidatePlace>::first);
  std::vector<CandidatePlace> best;
  for (auto& [score, start] : starts) {
    if (best.size() < kMostPeriodStarts && score <= starts[0].first + kMostArrearOfStart)
      best.push_back(std::move(start));
  }
  return best;
}

void PassInOneSidedOpenings(Outline& outline) {
  constexpr size_t kLeastMoves = 7;
  for (size_t index = 0; index < outline.runs.size(); ++index) {
    MoveRun& run = outline.runs[index];
    const MoveSpec& first = run.moves[0].written.spec;
    const bool develops =
        (first.man == 'P' || first.man == 'N') && first.to_rank > 0 && first.to_rank < 4;
    const auto is_one_sided = [](const PrintedMove& move) {
      const MoveSpec& spec = move.written.spec;
      return move.turn == Turn::kSecond ? IsLeftOut(move) : spec.checks == 0 && spec.victim == 0;
    };
    if (outline.solutions.contains(index) || run.plies_before != PlyCounts{0} || !develops ||
        run.moves.size() < kLeastMoves || !std::ranges::all_of(run.moves, is_one_sided))
      continue;
    for (PrintedMove& move : run.moves) {
      if (IsLeftOut(move))
        move.asides.Edit().guesses = {{move.written.spec = {.form = Form::kNull}}};
    }
  }
}

}  // namespace checkrook
