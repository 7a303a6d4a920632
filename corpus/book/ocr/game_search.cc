#include "corpus/book/ocr/game_search.h"

#include <algorithm>
#include <array>

#include "corpus/book/ocr/beam_pruning.h"
#include "corpus/book/ocr/itinerary.h"
#include "corpus/book/ocr/legal_spellings.h"
#include "notation/resolve/fit.h"

namespace checkrook::ocr {
namespace {

// What explaining a cell is worth. At more, readings run on into notes and rubbish.
constexpr int kCellWorth = 45;
constexpr int kCheckWorth = 12;  // Besides, if the cell says that the move gives check.
constexpr int kEndingWorth = 30;
constexpr int kHopelessCost = 125;  // A cell in its place that is nothing like the move.
constexpr int kFaintHopelessCost = 70;
constexpr int kInItsPlaceCost = 20;
constexpr int kMostChoiceCost = 70;  // Players blunder, and books print it.

// How much more than the cheapest step another may cost: from the few best readings, from the best
// quarter, and from the rest. So the best may always try a rare misreading.
constexpr int kBoldLeeway = 190;
constexpr int kFairLeeway = 110;
constexpr int kLeastLeeway = 50;
constexpr size_t kReadingsPerBold = 24;

// A misreading shows itself some half-moves later, and takes some more to settle.
struct Widening {
  size_t width;
  int spread;
  size_t tried = 1;  // For each that is kept, by looking ahead.
  // In half-moves, around the trouble.
  int before = 0;
  int after = 0;
  int numbers = 0;  // Of the next few, that must be at hand for it to be worth while.
};
// By Effort.
constexpr Widening kWidenings[] = {
    {.width = 8, .spread = 130},
    {.width = 16, .spread = 130},
    {.width = 36, .spread = 260, .tried = 16, .before = 40, .after = 10, .numbers = 1},
    {.width = 96, .spread = 260, .tried = 16, .before = 32, .after = 6, .numbers = 4},
};

// Above the least cost so far.
constexpr int kTroubleCost = 42;
constexpr int kDeepTroubleCost = 105;
constexpr int kGiveUpCost = 380;

constexpr int kCheckpointPlies = 4;
constexpr int kProbePlies = 12;
constexpr size_t kMaxGameWork = 100'000;

const Widening& WideningOf(Effort effort) { return kWidenings[static_cast<size_t>(effort)]; }

// The best place to end the game, of those seen so far.
struct BestEnd {
  Bookmark bookmark;
  int cost = 0;
  GameBeam::Trail trail = GameBeam::kEmptyTrail;
};

struct Checkpoint {
  std::vector<GameBeam::Reading> readings;
  BestEnd end;
};

Key TakeStep(Progress& progress, const ReadPly& ply) {
  progress.bookmark.Use(ply.cell);
  progress.position.Play(ply.move);
  progress.last_target = ply.move.to();
  return progress.position.key() ^ progress.bookmark.key();
}

void SetLeads(std::span<const GameBeam::Rival> rivals, std::span<ReadPly> plies) {
  std::vector<ChessPosition> positions = {InitialChessPosition()};
  for (const ReadPly& ply : plies) positions.emplace_back(positions.back()).Play(ply.move);
  for (const GameBeam::Rival& rival : rivals) {
    ChessPosition position = positions[rival.first];
    const auto lead = static_cast<int16_t>(std::max(0, rival.extra_cost));
    for (size_t i = rival.first; i < rival.first + rival.steps.size(); ++i) {
      position.Play(rival.steps[i - rival.first].move);
      if (position.key() == positions[i + 1].key()) continue;
      int16_t& least = rival.rejoins ? plies[i].lead_for_a_time : plies[i].lead_for_good;
      least = std::min(least, lead);
    }
  }
}

class Search {
 public:
  Search(ReadingOrder& order, const Repertoire& repertoire, CellId first)
      : order_(order),
        repertoire_(repertoire),
        legal_(order.script()),
        itinerary_(order),
        beam_({InitialChessPosition(), {.first = first}}, {}),
        end_{{.first = first}} {}

  // Takes these half-moves as they are. Their number is that of a checkpoint.
  void Follow(std::span<const ReadPly> plies) {
    for (const ReadPly& ply : plies) {
      beam_.Offer(beam_.readings()[0], ply, ply.cost);
      beam_.Advance(TakeStep);
    }
    const GameBeam::Reading& reached = beam_.readings()[0];
    end_ = {reached.state.bookmark, reached.cost, reached.trail};
    given_plies_ = ply_ = static_cast<int>(plies.size());
    checkpoints_.resize(plies.size() / kCheckpointPlies);
  }

  GameReading Run(Effort effort) {
    GameReading reading{.first = end_.bookmark.first};
    efforts_.fill(std::min(effort, Effort::kNarrow));
    while (ply_ < (effort == Effort::kProbe ? kProbePlies : 2 * kMaxMoveNumber) && Step()) {
      const int excess = beam_.readings()[0].cost - end_.cost;
      if (excess <= kTroubleCost) continue;
      const int ahead = order_.NumbersAhead(end_.bookmark);
      if (ahead > 0) reading.trouble = 1;
      if (Work() < kMaxGameWork) {
        if (effort >= Effort::kWide && Widen(Effort::kWide, ahead)) continue;
        if (effort == Effort::kWidest && excess > kDeepTroubleCost && Widen(effort, ahead))
          continue;
      }
      if (excess > (ahead > 0 ? kGiveUpCost : kGiveUpCost / 2)) break;
    }
    reading.plies = beam_.StepsOf(end_.trail);
    reading.stops_short = order_.NumbersAhead(end_.bookmark) > 1;
    reading.trouble += Regret(reading);
    while (reading.smooth_plies < reading.plies.size() &&
           !Jars(reading.plies[reading.smooth_plies]))
      ++reading.smooth_plies;
    reading.work = Work();
    SetLeads(beam_.RivalsOf(end_.trail, kClearLead), reading.plies);
    return reading;
  }

 private:
  bool Step() {
    if (ply_ % kCheckpointPlies == 0) {
      checkpoints_.push_back({{beam_.readings().begin(), beam_.readings().end()}, end_});
    }
    const Widening& shape = WideningOf(efforts_[static_cast<size_t>(ply_)]);
    const size_t width = shape.width;
    const bool looks_ahead = shape.tried > 1;
    beam_.set_width(width * shape.tried);
    beam_.set_spread(shape.spread);
    cheapest_step_ = kUnreachable;
    for (size_t rank = 0; rank < beam_.readings().size(); ++rank) {
      leeway_ = rank < 2 + width / kReadingsPerBold ? kBoldLeeway
                : rank < width / 4                  ? kFairLeeway
                                                    : kLeastLeeway;
      Extend(beam_.readings()[rank]);
    }
    if (!beam_.Advance(TakeStep)) return false;
    ++ply_;
    for (const GameBeam::Reading& reading : beam_.readings()) {
      if (reading.cost - kEndingWorth >= end_.cost) break;
      const Bookmark& bookmark = reading.state.bookmark;
      const int cost =
          reading.cost - std::max(0, kEndingWorth - itinerary_.Next(bookmark).end_cost);
      if (cost < end_.cost) end_ = {bookmark, cost, reading.trail};
    }
    if (looks_ahead) {
      look_aheads_ += beam_.readings().size();
      beam_.Rewind(static_cast<size_t>(ply_), BestByLookAhead(beam_.readings(), width, itinerary_));
    }
    return true;
  }

  // Widens the search around the present trouble. Returns whether it has had to go back.
  bool Widen(Effort effort, int numbers_ahead) {
    const Widening& widening = WideningOf(effort);
    if (numbers_ahead < widening.numbers) return false;
    int narrow = ply_;
    for (int ply = std::max(given_plies_, end_.bookmark.plies - widening.before);
         ply < std::min(2 * kMaxMoveNumber, ply_ + widening.after); ++ply) {
      Effort& known = efforts_[static_cast<size_t>(ply)];
      if (known >= effort) continue;
      known = effort;
      narrow = std::min(narrow, ply);
    }
    if (narrow == ply_) return false;
    checkpoints_.resize(static_cast<size_t>(narrow / kCheckpointPlies) + 1);
    ply_ = narrow - narrow % kCheckpointPlies;
    end_ = checkpoints_.back().end;
    beam_.Rewind(static_cast<size_t>(ply_), checkpoints_.back().readings);
    checkpoints_.pop_back();
    return true;
  }

  bool Jars(const ReadPly& ply) const {
    constexpr int kJarringLossCost = 70;
    constexpr int kJarringCellCost = 55;
    return ply.cell == kNoCell ? ply.cost > kJarringLossCost
                               : ply.cost > kJarringCellCost && !order_.IsFaint(ply.cell);
  }

  // The cost of what jars in the reading, and the worth of what is left unread.
  int Regret(const GameReading& reading) {
    constexpr int kUnreadWorth = 12;
    int regret = 0;
    for (const ReadPly& ply : reading.plies) regret += Jars(ply) ? ply.cost : 0;
    if (!reading.stops_short) return regret;
    return regret +
           kUnreadWorth * static_cast<int>(itinerary_.RouteFrom(end_.bookmark).moves.size());
  }

  size_t Work() const { return extended_ + 3 * itinerary_.size() + look_aheads_ / 4; }

  // The costliest step that may still be offered.
  int Room(const GameBeam::Reading& from) const {
    return std::min(beam_.Room(from), cheapest_step_ + leeway_);
  }

  void Extend(const GameBeam::Reading& from) {
    if (Room(from) < -kCellWorth) return;
    ++extended_;
    const NextCells& ways = itinerary_.Next(from.state.bookmark);
    legal_.SetPosition(from.state.position, from.state.last_target);
    known_moves_ = repertoire_.Find(from.state.position.key());
    for (const NextCell& next : ways.cells) {
      if (Room(from) < next.cost - kCellWorth) break;
      if (from.state.bookmark.HasUsed(next.cell)) continue;
      if (!order_.facts(next.cell).bound) {
        OfferCell(from, next);
        continue;
      }
      OfferBoundCell(from, next);
      // No reading may go round a move that a correction gives.
      if (&next == ways.cells.data() && next.cost <= kInItsPlaceCost) return;
    }
    if (Room(from) < ways.loss_cost) return;
    for (size_t i = 0; i < legal_.size(); ++i) {
      Offer(from, {.move = legal_.move(i), .guessed = true}, ways.loss_cost + ChoiceCost(i));
    }
  }

  int ChoiceCost(size_t i) {
    const int cost = std::min(kMostChoiceCost, legal_.ChoiceCost(i));
    return known_moves_ == nullptr ? cost
                                   : Repertoire::ChoiceCost(*known_moves_, legal_.move(i), cost);
  }

  void OfferBoundCell(const GameBeam::Reading& from, NextCell next) {
    Fits fits;
    FindFits(from.state.position, *order_.cell(next.cell).bound, from.state.last_target, fits);
    for (const Fit& fit : fits) {
      Offer(from, {.move = fit.move, .cell = next.cell, .in_place = next.cost <= kInItsPlaceCost},
            next.cost - kCellWorth);
    }
  }

  void OfferCell(const GameBeam::Reading& from, NextCell next) {
    const MoveLikeness& likeness = order_.LikenessOf(next.cell);
    // A cell that is far from every move says little for any.
    const int worth = kCellWorth + (likeness.labels[kQuietLabel] > kCheckWorth ? kCheckWorth : 0);
    const int base = next.cost - worth + std::clamp((likeness.cost - 40) / 3, 0, 25);
    const bool in_place = next.cost <= kInItsPlaceCost;
    const int hopeless = order_.IsFaint(next.cell) ? kFaintHopelessCost : kHopelessCost;
    const int room = std::min(Room(from) - base, hopeless - (in_place ? 0 : 1));
    for (size_t i = 0; i < legal_.size(); ++i) {
      const int least = std::min(hopeless, legal_.LeastSpellingCost(i, likeness));
      if (least > room) continue;
      const int choice = ChoiceCost(i);
      const int limit = std::min(room, Room(from) - base - choice);
      if (least > limit) continue;
      const int departure = std::min(hopeless, legal_.SpellingCost(i, likeness, limit));
      if (departure > limit) continue;
      Offer(from,
            {.move = legal_.move(i),
             .cell = next.cell,
             .departure = static_cast<int16_t>(departure),
             .in_place = in_place,
             .guessed = departure == hopeless},
            base + departure + choice);
    }
  }

  void Offer(const GameBeam::Reading& from, ReadPly ply, int cost) {
    if (cost > Room(from)) return;
    if (leeway_ == kBoldLeeway) cheapest_step_ = std::min(cheapest_step_, cost);
    ply.cost = static_cast<int16_t>(cost);
    beam_.Offer(from, ply, cost);
  }

  ReadingOrder& order_;
  const Repertoire& repertoire_;
  LegalSpellings legal_;
  Itinerary itinerary_;
  GameBeam beam_;
  BestEnd end_;
  int ply_ = 0;
  int given_plies_ = 0;
  std::array<Effort, size_t{2} * kMaxMoveNumber> efforts_{};  // By half-move.
  std::vector<Checkpoint> checkpoints_;
  size_t extended_ = 0;
  size_t look_aheads_ = 0;
  int cheapest_step_ = 0;  // Of this half-move.
  // Of the reading that is being extended.
  int leeway_ = 0;
  const Repertoire::Choices* known_moves_ = nullptr;
};

}  // namespace

int GameReading::Cost() const {
  int cost = 0;
  for (const ReadPly& ply : plies) cost += ply.cost;
  return cost;
}

Bookmark GameReading::BookmarkAfter(size_t count) const {
  Bookmark bookmark{.first = first};
  for (size_t i = 0; i < count; ++i) bookmark.Use(plies[i].cell);
  return bookmark;
}

GameReading SearchGame(ReadingOrder& order, const Repertoire& repertoire, CellId first,
                       Effort effort, std::span<const ReadPly> given) {
  Search search(order, repertoire, first);
  search.Follow(given.first(given.size() - given.size() % kCheckpointPlies));
  return search.Run(effort);
}

}  // namespace checkrook::ocr
