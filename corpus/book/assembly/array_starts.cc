#include "corpus/book/assembly/array_starts.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/book/assembly/odds.h"
#include "corpus/language/sides.h"
#include "notation/grammars/shogi.h"

namespace checkrook {
namespace {

// A variety that is named so near is as likely as orthodox chess.
constexpr size_t kNamingReach = 400;

// An ending may open with moves that are legal from the array too, but it brings out no piece.
bool OpensLikeAGame(const Outline& outline, const MoveRun& first_run) {
  constexpr size_t kOpeningMoves = 8;
  constexpr FileSet kCentre = FileBit(3) | FileBit(4);
  std::string men;
  for (const MoveRun* run = &first_run; men.size() < kOpeningMoves;
       run = &outline.runs[run->continuation]) {
    for (const PrintedMove& move : run->moves)
      men += move.written.spec.form == Form::kMove ? move.written.spec.man : '?';
    if (run->continuation == MoveRun::kNone) break;
  }
  men.resize(std::min(men.size(), kOpeningMoves));
  const MoveSpec& first = first_run.moves[0].written.spec;
  const bool centre_pawn =
      first.man == 'P' && first.to_rank == 3 && (first.to_files & ~kCentre) == 0;
  return men.find_first_of("NBQ") != std::string::npos ||
         (centre_pawn && men.find('K') == std::string::npos);
}

// `--start-fen` stands in for the array.
std::vector<CandidatePlace> GivenStart(const MoveRun& run, const Variety& variety,
                                       const std::string& fen) {
  const int ply = run.numbered() ? run.plies_before[0] : 0;
  const auto given = ParseFen(variety, fen);
  if (!given.ok() || (!run.numbered() && run.moves.size() <= 2)) return {};
  return {
      {.origin = {.position = SharedPosition(*given), .fen = fen == "start" ? "" : fen, .ply = ply},
       .cost = ply <= 1 ? 20 : 45,
       .least_moves = ply <= 1 ? 1U : 2U}};
}

class ArrayOffers {
 public:
  ArrayOffers(CandidatePlace pattern, bool black_first)
      : pattern_(std::move(pattern)), black_first_(black_first) {}

  // An empty FEN is the initial array.
  void Add(const Variety& variety, std::string fen, int cost, bool doubtful = false) {
    CandidatePlace start = pattern_;
    start.origin.at_odds = &variety == &Chess() && !fen.empty() && !black_first_;
    if (black_first_ && fen.empty()) fen = variety.start_fen();
    if (const size_t side = fen.find(" w "); black_first_ && side != std::string::npos)
      fen[side + 1] = 'b';
    const auto position = ParseFen(variety, fen);
    if (!position.ok()) return;
    start.origin.position = SharedPosition(*position);
    start.origin.fen = std::move(fen);
    start.cost += cost;
    start.doubtful = doubtful;
    found_.push_back(std::move(start));
  }

  void AddOtherArrays(const Variety& variety, int cost) {
    for (const StartArray& array : variety.arrays()) {
      if (array.fen != variety.start_fen()) Add(variety, array.fen, cost);
    }
  }

  std::vector<CandidatePlace> Take() { return std::move(found_); }

 private:
  CandidatePlace pattern_;
  bool black_first_;
  std::vector<CandidatePlace> found_;
};

}  // namespace

std::vector<CandidatePlace> ArrayStarts(const Outline& outline, const StartSetting& setting,
                                        const ReadOptions& options) {
  const MoveRun& run = setting.run;
  const Variety& variety = options.variety_or_chess();
  if (!options.start_fen.empty()) return GivenStart(run, variety, options.start_fen);
  const int ply = run.numbered() ? run.plies_before[0] : 0;
  const Variety* named = outline.VarietyAt(run.begin());
  // Shogi calls its first player Black.
  if (IsLikeShogi(variety) && ply == 0) {
    ArrayOffers offers({.origin = {.colours_swapped = true},
                        .cost = run.displayed ? 20 : 30,
                        .least_moves = run.numbered() ? 1U : 6U},
                       false);
    offers.Add(variety, "", 0);
    return offers.Take();
  }
  const bool black_first = setting.mover == kBlack ||
                           (ply == 1 && run.displayed && SideToMoveIn(setting.lead) == kBlack);
  if (ply > (black_first ? 1 : 0)) return {};
  const bool like_ending = setting.after_diagram && !OpensLikeAGame(outline, run);
  if (like_ending && (run.moves.size() > 2 || run.continuation != MoveRun::kNone)) return {};
  const std::optional<std::string> odds =
      &variety == &Chess() && run.displayed ? OddsIn(setting.lead) : std::nullopt;
  // Descriptive notation reads the same for both sides, and databases call the first player White.
  const bool swapped =
      black_first && ply == 0 && !odds && run.moves[0].written.spec.ranks_from_mover;
  ArrayOffers offers({.origin = {.ply = ply, .colours_swapped = swapped},
                      .cost = (run.displayed ? 20 : 30) + (setting.after_diagram ? 8 : 0),
                      .least_moves = !run.numbered() ? 6U
                                     : like_ending   ? 4U
                                                     : 1U,
                      .after_picture = setting.after_picture,
                      .weigh_all = odds || named != nullptr},
                     black_first && !swapped);
  const bool odds_known = odds && !odds->empty();
  if (odds_known) offers.Add(variety, *odds, 0);
  offers.Add(variety, "", odds_known ? 30 : 0, odds && !odds_known);
  if (options.variety != nullptr) offers.AddOtherArrays(variety, 26);
  if (named != nullptr) {
    // Orthodox chess wins where both are legal, but so near the name it is in doubt.
    const int cost = outline.VarietyAt(run.begin(), kNamingReach) != nullptr ? 5 : 13;
    offers.Add(*named, "", cost);
    offers.AddOtherArrays(*named, cost + 13);
  }
  return offers.Take();
}

}  // namespace checkrook
