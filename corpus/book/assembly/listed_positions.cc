#include "corpus/book/assembly/listed_positions.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include "base/text.h"
#include "corpus/book/assembly/run_play.h"
#include "corpus/book/murray/lines_of_play.h"
#include "corpus/book/murray/lists_of_men.h"
#include "rules/kin.h"
#include "rules/table/fen.h"

namespace checkrook {
namespace {

// Costs are in tenths of a nat.
constexpr int kUnplayedMoveCost = 36;
constexpr int kAlterationCost = 12;
constexpr int kSignDoubtCost = 14;
constexpr int kMostVarietyCost = 36;
constexpr int kCertainListLead = 20;
constexpr int kProbableListLead = 8;
constexpr size_t kMostSolutionMoves = 24;
constexpr size_t kMostVariationsHeard = 2;
constexpr size_t kLeastMovesGained = 3;
constexpr int kMostAlteredMen = 2;
constexpr size_t kMostLayoutsAltered = 3;
// In bytes.
constexpr size_t kReachOfList = 600;
constexpr size_t kReachInMidLine = 30;

// One way to take a diagram.
struct ListReading {
  const Variety* variety = nullptr;
  size_t white = 0;  // Which of the list's sides.
  Colour side = kWhite;
  std::vector<size_t> choices;  // The reading of each item.
  int own_cost = 0;             // Of all that, before the solution is heard.
  std::string board;
  int cost = 0;
  size_t unplayed = 0;
};

bool HasPawns(const ListOfMen& list) {
  return std::ranges::any_of(list.sides, [](const ListedSide& side) {
    return std::ranges::any_of(side.men, [](const auto& item) { return item[0].man == 'P'; });
  });
}

bool NamesSide(const ListOfMen& list, std::string_view name) {
  return std::ranges::count(list.sides, name, &ListedSide::name) > 0;
}

// Empty if a man is where he cannot be, or is unknown to the variety.
std::string BoardOfList(const ListOfMen& list, const ListReading& reading, int& cost) {
  const Variety& variety = *reading.variety;
  TableSetup setup;
  setup.men.resize(static_cast<size_t>(variety.files()) * static_cast<size_t>(variety.ranks()));
  auto choice = reading.choices.begin();
  for (size_t side = 0; side < list.sides.size(); ++side) {
    char letter = 0;
    for (const std::vector<ListedMan>& item : list.sides[side].men) {
      const ListedMan& man = item[*choice++];
      if (man.man != 0) letter = man.man;
      const KindSet kinds = variety.KindsCalled(letter, Lettering::kMurray);
      if (kinds == 0 || man.file >= variety.files() || man.rank >= variety.ranks()) return "";
      if (letter == 'P' && variety.ranks() == 8 && man.rank % 7 == 0) return "";
      Man& square = setup.men[static_cast<size_t>(variety.SquareAt(man.file, man.rank))];
      if (square) return "";
      square =
          Man(side == reading.white ? kWhite : kBlack, static_cast<Kind>(std::countr_zero(kinds)));
      cost += &man == item.data() ? 0 : kAlterationCost + man.cost - item[0].cost;
    }
  }
  return std::string(Words(WriteTableFen(variety, setup))[0]);
}

// Of the pawns of one side running up the board. In the Muslim problems Red's mostly run down.
std::optional<int> CostOfBeingWhite(const ListOfMen& list, size_t white, const Variety& variety) {
  if (list.sides[white].runs_up == false || list.sides[1 - white].runs_up == true) {
    const bool contradicts = list.sides[0].runs_up == list.sides[1].runs_up;
    return contradicts ? std::optional(0) : std::nullopt;
  }
  if (list.sides[0].runs_up || list.sides[1].runs_up || variety.on_points()) return 0;
  const std::string& name = list.sides[white].name;
  if (!HasPawns(list)) return name != "Black" ? std::optional(0) : std::nullopt;
  return NamesSide(list, "White") ? (name == "White" ? 0 : 25) : name == "Black" ? 0 : 12;
}

OtherSide OtherSideOf(const ListOfMen* list) {
  if (list == nullptr) return OtherSide::kUnlisted;
  return NamesSide(*list, "White") ? OtherSide::kWhite : OtherSide::kRed;
}

class ListSettler {
 public:
  // `later` are the runs that follow the solution.
  ListSettler(const Diagram& diagram, const MoveRun* solution, std::span<const MoveRun> later,
              ocr::BookWear& wear)
      : diagram_(diagram), list_(diagram.list.get()), solution_(solution), wear_(wear) {
    for (size_t i = 0;
         solution != nullptr && i < std::min(solution->moves.size(), kMostSolutionMoves); ++i)
      moves_.push_back(&solution->moves[i]);
    for (const MoveRun& run : later.first(std::min(later.size(), kMostVariationsHeard))) {
      if (!run.opens_bracket || run.begin() > solution->end() || run.moves_before == 0 ||
          run.moves_before > moves_.size() || run.previous != later[0].previous)
        break;
      std::vector<const PrintedMove*>& line = variations_.emplace_back(moves_);
      line.resize(run.moves_before - 1);
      for (const PrintedMove& move : run.moves) line.push_back(&move);
    }
  }

  // The cheapest first.
  std::vector<ListReading> Readings(std::span<const WeighedVariety> varieties) {
    for (const WeighedVariety& weighed : varieties) {
      if (CostInProblem(weighed, OtherSideOf(list_)) <= kMostVarietyCost) AddLayouts(weighed);
    }
    std::vector<ListReading> layouts = LikeliestLayouts();
    for (int round = 0; list_ != nullptr && round < kMostAlteredMen && !IsSettled(); ++round) {
      const size_t unplayed = readings_.empty() ? 0 : readings_[0].unplayed;
      std::vector<ListReading> altered;
      for (const ListReading& layout : layouts) AddAltered(layout, altered);
      HearPromising(altered, round + 1 < kMostAlteredMen ? kMostLayoutsAltered : 0);
      for (const ListReading& reading : altered) {
        if (!reading.board.empty() &&
            (reading.unplayed == 0 || unplayed == 0 ||
             reading.unplayed + kLeastMovesGained <= unplayed || readings_[0].board.empty()))
          readings_.push_back(reading);
      }
      altered.resize(std::min(altered.size(), kMostLayoutsAltered));
      layouts = std::move(altered);
      Sort();
    }
    std::erase_if(readings_, [](const ListReading& reading) { return reading.board.empty(); });
    return std::move(readings_);
  }

 private:
  void Sort() { std::ranges::stable_sort(readings_, {}, &ListReading::cost); }

  // By the text alone, and by the solution too. Leaves the readings in order.
  std::vector<ListReading> LikeliestLayouts() {
    std::erase_if(readings_, [](const ListReading& reading) {
      return reading.board.empty() && reading.variety->on_points() && reading.own_cost > 0;
    });
    std::ranges::stable_sort(readings_, {}, &ListReading::own_cost);
    const auto count = static_cast<ptrdiff_t>(std::min(readings_.size(), kMostLayoutsAltered));
    std::vector<ListReading> layouts(readings_.begin(), readings_.begin() + count);
    Sort();
    std::copy_if(readings_.begin(), readings_.begin() + count, std::back_inserter(layouts),
                 [dearest = count == 0 ? 0 : layouts.back().own_cost](const ListReading& reading) {
                   return reading.own_cost > dearest;
                 });
    return layouts;
  }

  // With a smudge, the other squares that it may be are still to be tried.
  bool IsSettled() const {
    const auto smudged = [](const ListedSide& side) {
      return std::ranges::any_of(side.men, [](const auto& item) {
        return item.size() > 1 && item[1].cost < item[0].cost + kProbableListLead;
      });
    };
    return readings_.empty() ||
           (!readings_[0].board.empty() && readings_[0].cost == readings_[0].own_cost &&
            std::ranges::none_of(list_->sides, smudged));
  }

  void AddLayouts(const WeighedVariety& weighed) {
    ListReading reading{.variety = weighed.variety};
    for (reading.white = 0; reading.white < (list_ != nullptr ? 2U : 1U); ++reading.white) {
      std::optional<int> cost = 0;
      std::optional<Colour> stated = diagram_.to_move;
      Colour usual = kWhite;
      if (list_ != nullptr) {
        reading.choices.assign(list_->sides[0].men.size() + list_->sides[1].men.size(), 0);
        cost = CostOfBeingWhite(*list_, reading.white, *weighed.variety);
        if (const std::optional<size_t> player = SideThatPlays(*list_, diagram_.caption))
          stated = *player == reading.white ? kWhite : kBlack;
        if (list_->sides[1 - reading.white].name == "White") usual = kBlack;
      }
      if (solution_ != nullptr && solution_->plies_before[0] % 2 == 1) usual = Opponent(usual);
      for (const Colour side : {kWhite, kBlack}) {
        if (!cost) continue;
        reading.side = side;
        reading.own_cost = CostInProblem(weighed, OtherSideOf(list_)) + *cost +
                           (side == stated.value_or(usual) ? 0
                            : stated                       ? 40
                                                           : 12);
        readings_.push_back(Heard(SetUp(reading), /*with_variations=*/true));
      }
    }
  }

  void AddAltered(ListReading reading, std::vector<ListReading>& altered) {
    size_t index = 0;
    for (const ListedSide& side : list_->sides) {
      for (const std::vector<ListedMan>& item : side.men) {
        const size_t kept = reading.choices[index];
        for (size_t choice = 1; kept == 0 && choice < item.size(); ++choice) {
          reading.choices[index] = choice;
          altered.push_back(SetUp(reading));
        }
        reading.choices[index++] = kept;
      }
    }
  }

  // They help to tell which way the pawns run, but are too often misread to alter a man.
  int CostOfVariations(const AnyPosition& start) {
    constexpr int kMostCost = 30;
    int cost = 0;
    for (const std::vector<const PrintedMove*>& line : variations_) {
      PlayMeans means{.wear = &wear_};
      const PlayedRun play = PlayRun(start, kNoSquare, line, line.size(), false, means);
      cost +=
          kUnplayedMoveCost * static_cast<int>(line.size() - std::min(play.reach(), line.size()));
      for (const PlayedMove& played : play.moves) cost += played.strain;
    }
    constexpr int kDiscount = 8;
    return std::min(cost / kDiscount, kMostCost);
  }

  // Leaves, in order, the `kept` cheapest and all that may rival the best reading so far. A
  // solution only adds to a cost, so most need not be played.
  void HearPromising(std::vector<ListReading>& altered, size_t kept) {
    std::vector<ListReading*> likeliest;
    likeliest.reserve(altered.size());
    for (ListReading& reading : altered) likeliest.push_back(&reading);
    std::ranges::stable_sort(likeliest, {}, &ListReading::cost);
    int best = readings_[0].cost;
    std::vector<int> costs;  // Of those that have been heard, in order.
    for (ListReading* reading : likeliest) {
      if (reading->cost >= best + kCertainListLead && costs.size() >= kept &&
          (kept == 0 || reading->cost > costs[kept - 1])) {
        reading->variety = nullptr;
        continue;
      }
      *reading = Heard(std::move(*reading), /*with_variations=*/false);
      if (reading->unplayed == 0) best = std::min(best, reading->cost);
      costs.insert(std::ranges::upper_bound(costs, reading->cost), reading->cost);
    }
    std::erase_if(altered, [](const ListReading& reading) { return reading.variety == nullptr; });
    std::ranges::stable_sort(altered, {}, &ListReading::cost);
  }

  // With its board, and its cost by the text alone.
  ListReading SetUp(ListReading reading) const {
    int altered = 0;
    reading.board = list_ != nullptr ? BoardOfList(*list_, reading, altered)
                                     : std::string(Words(diagram_.fen)[0]);
    reading.cost = reading.own_cost + altered + (altered > 0 ? wear_.hidden_cost() : 0);
    return reading;
  }

  ListReading Heard(ListReading reading, bool with_variations) {
    constexpr int kNoBoardCost = 100'000;
    const auto start =
        ParseFen(*reading.variety, Cat(reading.board, reading.side == kWhite ? " w" : " b"));
    if (reading.board.empty() || !start.ok()) {
      reading.board.clear();
      reading.cost += kNoBoardCost;
      return reading;
    }
    PlayMeans means{.wear = &wear_};
    const PlayedRun play = PlayRun(*start, kNoSquare, moves_, moves_.size(), false, means);
    reading.unplayed = static_cast<size_t>(
        std::ranges::count_if(std::span(moves_).subspan(std::min(play.reach(), moves_.size())),
                              [](const PrintedMove* move) { return !IsLeftOut(*move); }));
    reading.cost += kUnplayedMoveCost * static_cast<int>(reading.unplayed) +
                    kSignDoubtCost * play.doubts + play.later_strain;
    for (const PlayedMove& played : play.moves) reading.cost += played.strain;
    const int jar = with_variations && reading.unplayed == 0 ? CostOfVariations(*start) : 0;
    reading.own_cost += jar;
    reading.cost += jar;
    return reading;
  }

  const Diagram& diagram_;
  const ListOfMen* list_;
  const MoveRun* solution_;
  ocr::BookWear& wear_;
  std::vector<const PrintedMove*> moves_;
  std::vector<std::vector<const PrintedMove*>> variations_;  // Each from the first move.
  std::vector<ListReading> readings_;
};

// A misread list can look well formed, so in a worn book none is certain.
Grade GradeOfList(std::span<const ListReading> readings, bool worn) {
  const ListReading& best = readings[0];
  const bool altered = std::ranges::any_of(best.choices, [](size_t choice) { return choice != 0; });
  Grade grade = worn || altered || best.unplayed > 0 ? Grade::kProbable : Grade::kCertain;
  for (const ListReading& rival : readings.subspan(1)) {
    const int lead = rival.cost - best.cost;
    if (lead < kProbableListLead && Lowered(rival.board) != Lowered(best.board) &&
        rival.choices != best.choices)
      return Grade::kDoubtful;
    if (lead < kCertainListLead &&
        (rival.board != best.board || !AreKinOn(*best.variety, *rival.variety, best.board)))
      grade = Grade::kProbable;
  }
  return grade;
}

// The diagram that a run may solve: the last before it, or one that bears its entry's number.
std::optional<size_t> DiagramSolvedBy(const Outline& outline, size_t index,
                                      const std::multimap<int, size_t>& labelled) {
  const MoveRun& run = outline.runs[index];
  if (!run.numbered()) return std::nullopt;
  const ProblemEntry* entry = outline.EntryAt(run.begin());
  const size_t before = CountBefore(outline.diagrams, run.begin());
  const bool from_first = run.plies_before[0] <= 1;
  if (before > 0) {
    const Diagram& last = outline.diagrams[before - 1];
    const size_t end = last.list != nullptr ? last.list->passage.end : last.offset;
    const bool near =
        entry != nullptr ? last.offset >= entry->offset : run.begin() < end + kReachOfList;
    if (near && (from_first || run.begin() < end + kReachInMidLine)) return before - 1;
    if (near) return std::nullopt;
  }
  if (entry == nullptr || !from_first) return std::nullopt;
  std::optional<size_t> named;
  for (auto [same, end] = labelled.equal_range(entry->number); same != end; ++same) {
    const bool may_follow = !named && outline.diagrams[same->second].list == nullptr;
    if (same->second < before || may_follow) named = same->second;
  }
  return named;
}

}  // namespace

void SettleListedPositions(Outline& outline, ocr::BookWear& wear, const ReadOptions& options) {
  std::multimap<int, size_t> labelled;
  for (size_t index = 0; index < outline.diagrams.size(); ++index)
    labelled.emplace(outline.diagrams[index].label, index);
  std::vector<std::vector<size_t>> solutions(outline.diagrams.size());
  const auto entry_of = [&outline](size_t run) {
    return outline.EntryAt(outline.runs[run].begin());
  };
  for (size_t run = 0; run < outline.runs.size(); ++run) {
    const std::optional<size_t> diagram = DiagramSolvedBy(outline, run, labelled);
    // Collections number their problems alike, so only one entry solves each.
    if (diagram &&
        (solutions[*diagram].empty() || entry_of(solutions[*diagram][0]) == entry_of(run)))
      solutions[*diagram].push_back(run);
  }
  for (size_t index = 0; index < outline.diagrams.size() && !options.IsInterrupted(); ++index) {
    Diagram& diagram = outline.diagrams[index];
    if (diagram.list == nullptr && diagram.fen.empty()) continue;
    const MoveRun* first = solutions[index].empty() ? nullptr : &outline.runs[solutions[index][0]];
    const std::span<const MoveRun> later =
        std::span(outline.runs)
            .subspan(first != nullptr ? solutions[index][0] + 1 : outline.runs.size());
    const std::vector<ListReading> readings =
        ListSettler(diagram, first, later, wear).Readings(outline.periods->At(diagram.first_line));
    if (readings.empty()) continue;
    const ListReading& best = readings[0];
    diagram.variety = best.variety;
    diagram.grade =
        std::max(diagram.grade.value_or(Grade::kCertain), GradeOfList(readings, wear.IsWorn()));
    if (diagram.list != nullptr) {
      diagram.fen = best.board;
      if (SideThatPlays(*diagram.list, diagram.caption)) diagram.to_move = best.side;
    }
    for (const size_t run : solutions[index]) {
      const bool same_turn = (outline.runs[run].plies_before[0] - first->plies_before[0]) % 2 == 0;
      // A later line that begins with the reply follows the key.
      if (same_turn || first->plies_before[0] % 2 == 1)
        outline.solutions[run] = {index, same_turn ? best.side : Opponent(best.side)};
    }
  }
}

}  // namespace checkrook
