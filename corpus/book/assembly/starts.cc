#include "corpus/book/assembly/starts.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/book/assembly/period_starts.h"
#include "corpus/book/assembly/references.h"
#include "corpus/language/sides.h"

namespace checkrook {
namespace {

constexpr size_t kFenFields = 6;
// In bytes.
constexpr size_t kLeadReach = 600;
constexpr size_t kDiagramReach = 6000;
constexpr size_t kDiagramAheadReach = 2500;

// Whether the line above a run heads the first column "Black".
bool BlackHasFirstColumn(std::string_view lead) {
  const std::vector<std::string_view> lines = Split(lead, '\n');
  const auto header = std::find_if(lines.rbegin(), lines.rend(), HeadsColumns);
  return header != lines.rend() && BlackHeadsFirstColumn(*header);
}

// Whether moves with lower numbers than the run's are printed between a diagram and the run. The
// diagram may then show an earlier position.
bool MovesStandBetween(const Outline& outline, size_t diagram, const MoveRun& run) {
  constexpr size_t kMostRunsBack = 64;
  if (!run.numbered() || run.plies_before[0] <= 1) return false;
  const auto index = static_cast<size_t>(&run - outline.runs.data());
  for (size_t back = 1; back <= std::min(index, kMostRunsBack); ++back) {
    const MoveRun& other = outline.runs[index - back];
    if (other.begin() < diagram) break;
    if (other.numbered() && other.plies_before.back() < run.plies_before[0] &&
        (other.displayed || !run.displayed))
      return true;
  }
  return false;
}

// Whether so many half-moves could have taken a board so far from the array.
bool IsReachableBy(const AnyPosition& position, int ply) {
  if (!IsOrthodox(position.variety())) return true;
  const AnyPosition& array = InitialPosition(position.variety());
  int vacated = 0;
  for (Square square = 0; square < 64; ++square)
    vacated +=
        array.ManAt(square) != Man() && array.ManAt(square) != position.ManAt(square) ? 1 : 0;
  constexpr int kCastlingsAndCaptures = 2;
  return vacated <= ply + (ply > 6 ? kCastlingsAndCaptures : 0) + ply / 4;
}

// The fields that a diagram does not give are left off, unless the board settles them.
std::optional<Origin> OriginOf(const Variety& variety, std::string_view fen, Colour side, int ply) {
  const std::vector<std::string_view> fields = Words(fen);
  const std::string_view mover = side == kWhite ? "w" : "b";
  std::string known =
      fields.size() > 1 && fields[1] == mover ? std::string(fen) : Cat(fields[0], ' ', mover);
  const absl::StatusOr<std::vector<AnyPosition>> positions = PositionsOf(variety, known);
  if (!positions.ok()) return std::nullopt;
  if (IsOrthodox(variety) && positions->size() == 1 && Words(known).size() == 2) {
    known += Cat(" - - 0 ", ply / 2 + 1);
    return Origin{.position = SharedPosition(*ParseFen(variety, known)), .fen = known, .ply = ply};
  }
  return Origin{.position = SharedPosition(positions->front()), .fen = known, .ply = ply};
}

}  // namespace

StartFinder::StartFinder(const Outline& outline, const Corrections& corrections,
                         const ReadOptions& options)
    : outline_(outline), options_(options) {
  for (size_t index = 0; index < outline.diagrams.size(); ++index) {
    if (outline.diagrams[index].label != 0)
      labelled_[outline.diagrams[index].label].push_back(index);
  }
  if (corrections.positions.empty()) return;
  std::map<int64_t, std::string> waiting = corrections.positions;
  // A line may also hold a lesser run, such as a move that its first words mention.
  for (const bool numbered : {true, false}) {
    for (size_t index = 0; index < outline.runs.size(); ++index) {
      const MoveRun& run = outline.runs[index];
      const auto given = waiting.lower_bound(outline.text->NumberAt(run.begin()));
      if (run.numbered() != numbered || given == waiting.end() ||
          given->first > run.moves.back().written.line)
        continue;
      corrected_[index] = given->second;
      waiting.erase(given);
    }
  }
}

absl::StatusOr<std::optional<CandidatePlace>> StartFinder::Corrected(size_t index) const {
  const auto given = corrected_.find(index);
  if (given == corrected_.end()) return std::nullopt;
  const MoveRun& run = outline_.runs[index];
  const Variety& variety = options_.variety_or_chess();
  ASSIGN_OR_RETURN(const AnyPosition position, ParseFen(variety, given->second));
  const int ply = run.numbered() ? run.plies_before[0] : 0;
  const bool sided = given->second == "start" || Words(given->second).size() > 1;
  std::optional<Origin> origin =
      sided ? std::nullopt : OriginOf(variety, given->second, ply % 2 == 0 ? kWhite : kBlack, ply);
  if (!origin)
    origin = Origin{.position = SharedPosition(position),
                    .fen = given->second == "start" ? "" : given->second,
                    .ply = ply};
  return CandidatePlace{.origin = *std::move(origin), .expected = true};
}

StartSetting StartFinder::SettingOf(const Forest& forest, size_t index) const {
  const MoveRun& run = outline_.runs[index];
  size_t since = run.begin() - std::min(run.begin(), kLeadReach);
  since = std::max(since, outline_.HeadingBefore(run.begin(), HeadlineKind::kGame).value_or(0));
  if (!forest.open.empty()) since = std::max(since, forest.trees[forest.open[0]].last_offset);
  StartSetting setting{.run = run,
                       .lead = outline_.text->Between(since, run.begin()),
                       .diagrams_before = CountBefore(outline_.diagrams, run.begin() + 1)};
  if (setting.diagrams_before > 0) {
    const size_t offset = outline_.diagrams[setting.diagrams_before - 1].offset;
    setting.after_picture =
        offset >= since && outline_.diagrams[setting.diagrams_before - 1].fen.empty();
    setting.after_diagram = run.begin() < offset + kDiagramReach &&
                            (offset >= since - std::min(since, kLeadReach / 4) ||
                             !outline_.HasHeading(offset, run.begin(), HeadlineKind::kSection));
  }
  setting.named_diagrams = DiagramsNamedIn(setting.lead);
  for (const int label : setting.named_diagrams) setting.after_diagram |= labelled_.contains(label);
  setting.mover = run.moves[0].written.spec.side;
  if (!setting.mover && run.moves[0].in_row && BlackHasFirstColumn(setting.lead)) {
    setting.mover = run.moves[0].turn == Turn::kSecond ? kWhite : kBlack;
  }
  return setting;
}

std::map<size_t, int> StartFinder::DiagramCosts(const Forest& forest,
                                                const StartSetting& setting) const {
  const size_t begin = setting.run.begin();
  const size_t before = setting.diagrams_before;
  std::map<size_t, int> costs;
  const auto offer = [&](size_t diagram, int cost) {
    int& least = costs.try_emplace(diagram, cost).first->second;
    least = std::min(least, cost);
  };
  const bool from_one = !setting.run.numbered() || setting.run.plies_before[0] <= 1;
  for (const int label : setting.named_diagrams) {
    const auto named = labelled_.find(label);
    if (named == labelled_.end()) continue;
    const int earlier = label == setting.named_diagrams.back() ? 0 : 6;
    const auto after = std::ranges::lower_bound(named->second, before);
    if (after != named->second.begin())
      offer(after[-1],
            earlier + (begin - outline_.diagrams[after[-1]].offset < kDiagramReach ? 4 : 12));
    if (after != named->second.end()) offer(*after, earlier + 8);
  }
  const int unnamed = costs.empty() ? 0 : 10;
  const LineTree* latest = forest.open.empty() ? nullptr : &forest.trees[forest.open[0]];
  for (size_t back = 1; back <= std::min<size_t>(before, from_one ? 3 : 1); ++back) {
    const size_t offset = outline_.diagrams[before - back].offset;
    const bool stale = latest != nullptr && latest->last_offset > offset;
    if (begin > offset + kDiagramReach || (!from_one && stale && latest->displayed)) break;
    const int parted = outline_.HasHeading(offset, begin, HeadlineKind::kSection) ? 30 : 0;
    offer(before - back, unnamed + parted + (stale ? 22 : 14) + 18 * static_cast<int>(back - 1));
  }
  if (!from_one) return costs;
  if (before < outline_.diagrams.size()) {
    const size_t offset = outline_.diagrams[before].offset;
    if (offset < setting.run.end() + kDiagramAheadReach) offer(before, unnamed + 42);
  }
  if (latest != nullptr && latest->origin().diagram != Origin::kNoDiagram &&
      !outline_.HasHeading(latest->last_offset, begin, HeadlineKind::kSection)) {
    const bool superseded =
        before > 0 && outline_.diagrams[before - 1].offset > latest->last_offset;
    offer(latest->origin().diagram, unnamed + (superseded ? 30 : 12));
  }
  return costs;
}

const std::optional<Origin>& StartFinder::OriginOfDiagram(size_t diagram, const Variety& variety,
                                                          Colour side, int ply) const {
  constexpr size_t kRemembered = 256;
  if (origins_.size() == kRemembered) origins_.clear();
  const auto [known, fresh] = origins_.try_emplace({diagram, &variety, side, ply});
  if (fresh) known->second = OriginOf(variety, outline_.diagrams[diagram].fen, side, ply);
  return known->second;
}

void StartFinder::AddDiagram(const Forest& forest, const StartSetting& setting, size_t index,
                             int cost, std::vector<CandidatePlace>& found) const {
  const Diagram& diagram = outline_.diagrams[index];
  const MoveRun& run = setting.run;
  if (diagram.fen.empty()) return;
  // A diagram of a game in progress starts nothing, unless the numbers begin again.
  if (const auto shown = forest.shown.find(index); shown != forest.shown.end() && run.numbered()) {
    const int ply = forest.trees[shown->second.tree][shown->second.node].ply;
    if (run.plies_before[0] > 1 ? std::ranges::count(run.plies_before, ply) > 0 : ply == 0) return;
  }
  if (diagram.fen == Words(diagram.variety->start_fen())[0]) return;
  std::optional<Colour> mover = setting.mover ? setting.mover : run.wording.mover;
  if (!mover) mover = setting.told_mover;
  if (!mover) mover = diagram.to_move;
  const auto [first, last] = forest.diagram_trees.equal_range(index);
  // "1. ... P-Kt3" answers a first move that has been given, if one has.
  const bool begun = std::any_of(first, last, [&](const auto& known) {
    return forest.trees[known.second].origin().ply == 0 && forest.trees[known.second].HasFirmMove();
  });
  const Variety* named = outline_.VarietyAt(run.begin());
  const std::vector<std::string_view> fields = Words(diagram.fen);
  const bool overtaken = MovesStandBetween(outline_, diagram.offset, run);
  for (const Colour side : {kWhite, kBlack}) {
    int ply = !run.numbered() || run.plies_before.size() == 2 ? side : run.plies_before[0] % 2;
    if (run.numbered()) ply += run.plies_before[0] / 2 * 2;
    const bool usual = ply % 2 == side;
    const bool number_given = fields.size() == kFenFields &&
                              fields[1] == (side == kWhite ? "w" : "b") &&
                              fields.back() == Cat(run.moves[0].number);
    // Black may be numbered first, but only the heads of the columns can put White second.
    if (!usual && ply != 0 && (side == kBlack ? mover : setting.mover) != side) continue;
    const int total = cost + (ply > 1 && !number_given ? 15 : 0) + (ply > 0 && begun ? 22 : 0) +
                      (mover                                            ? (mover == side ? 0 : 14)
                       : !usual                                         ? 22
                       : side == kBlack && run.plies_before.size() != 1 ? 12
                                                                        : 0);
    for (const Variety* variety : {diagram.variety, named}) {
      std::optional<Origin> origin =
          variety == nullptr ? std::nullopt : OriginOfDiagram(index, *variety, side, ply);
      if (!origin) continue;
      origin->diagram = index;
      // The numbers are those of the game, or else the line has lost its first moves.
      const bool early = ply > 1 && !IsReachableBy(*origin->position, ply);
      CandidatePlace& start = found.emplace_back(CandidatePlace{
          .origin = *std::move(origin),
          .cost = total + (variety == named ? 10 : 0) + (early ? 25 : 0),
          .doubtful =
              overtaken || early || (diagram.to_move && diagram.to_move != side && mover != side)});
      start.least_moves = start.cost <= 26 && (ply <= 1 || number_given) ? 1
                          : start.cost <= 45                             ? 2
                                                                         : 4;
      for (auto known = first; known != last && !start.spot; ++known) {
        const Origin& other = forest.trees[known->second].origin();
        if (other.fen == start.origin.fen && other.ply == ply &&
            &other.position->variety() == variety)
          start.spot = ForestSpot{known->second, kRootNode};
      }
    }
  }
}

// A list of men starts only its own solutions.
std::vector<CandidatePlace> StartFinder::InHistory(const Forest& forest, size_t index) const {
  constexpr int kSolutionCost = 8;
  const MoveRun& run = outline_.runs[index];
  std::vector<CandidatePlace> found =
      PeriodStarts(outline_, run, SettingOf(forest, index).lead, *forest.means.wear);
  const auto solution = outline_.solutions.find(index);
  if (solution == outline_.solutions.end()) return found;
  const auto [solved, side] = solution->second;
  const Diagram& diagram = outline_.diagrams[solved];
  std::optional<Origin> origin = OriginOf(*diagram.variety, diagram.fen, side, run.plies_before[0]);
  if (!origin) return found;
  origin->diagram = solved;
  // One that stands apart must show that it is of this problem.
  const ProblemEntry* entry = outline_.EntryAt(run.begin());
  const bool apart = entry != nullptr && entry != outline_.EntryAt(diagram.offset);
  CandidatePlace& start = found.emplace_back(CandidatePlace{.origin = *std::move(origin),
                                                            .cost = kSolutionCost * (apart ? 3 : 1),
                                                            .least_moves = apart ? 2U : 1U,
                                                            .adjoins = !apart});
  for (auto [known, end] = forest.diagram_trees.equal_range(solved); known != end; ++known) {
    if (forest.trees[known->second].origin().fen == start.origin.fen)
      start.spot = ForestSpot{known->second, kRootNode};
  }
  return found;
}

std::vector<CandidatePlace> StartFinder::For(const Forest& forest, size_t run) const {
  if (!outline_.runs[run].moves[0].asides->guesses.empty() && options_.start_fen.empty())
    return InHistory(forest, run);
  StartSetting setting = SettingOf(forest, run);
  std::vector<CandidatePlace> found = ArrayStarts(outline_, setting, options_);
  const std::map<size_t, int> costs = DiagramCosts(forest, setting);
  if (!costs.empty() && !setting.mover) setting.told_mover = SideToMoveIn(setting.lead);
  for (const auto& [diagram, cost] : costs) AddDiagram(forest, setting, diagram, cost, found);
  return found;
}

}  // namespace checkrook
