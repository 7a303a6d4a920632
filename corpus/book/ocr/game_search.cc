#include "corpus/book/ocr/game_search.h"

#include <algorithm>
#include <bit>

#include "absl/container/flat_hash_map.h"
#include "corpus/book/ocr/legal_spellings.h"
#include "notation/beam.h"

namespace checkrook {
namespace {

// What explaining a cell is worth: about the cost of its text as a move of no game in particular.
constexpr int kCellWorth = 58;
constexpr int kHopelessCost = 125;  // A cell in its place that is nothing like the move.
constexpr int kFaintHopelessCost = 70;
constexpr int kInItsPlaceCost = 20;
constexpr int kEndingWorth = 30;
constexpr int kSpread = 200;
constexpr int kGiveUpCost = 380;  // Above the least so far.

struct Progress {
  ChessPosition position;
  Bookmark bookmark;
  Square last_target = kNoSquare;
};

using GameBeam = Beam<Progress, ReadPly>;

bool StopsShort(const GameReading& reading, const ReadingOrder& order) {
  constexpr int kAtHandCost = 45;
  constexpr int kMovesLookedFor = 6;
  const Bookmark bookmark = reading.BookmarkAfter(reading.plies.size());
  const int next = static_cast<int>(reading.plies.size() + 1) / 2 + 1;
  int found = 0;
  for (int number = next; number < next + kMovesLookedFor && number <= kMaxMoveNumber; ++number) {
    found += std::ranges::any_of(order.Next(bookmark, 2 * number - 2).cells, [&](NextCell cell) {
      return cell.cost <= kAtHandCost && order.NumberOf(cell.cell) == number &&
             !order.cell(cell.cell).in_prose;
    });
  }
  return found > 1;
}

class Search {
 public:
  Search(ReadingOrder& order, const Repertoire& repertoire, CellId first)
      : order_(order),
        repertoire_(repertoire),
        legal_(order.script()),
        beam_({InitialChessPosition(), {.first = first}}, {.spread = kSpread}),
        reading_{.first = first} {}

  GameReading Run(const Widths& widths) {
    int least = 0;
    GameBeam::Trail best = GameBeam::kEmptyTrail;
    for (int ply = 0; ply < 2 * kMaxMoveNumber; ++ply) {
      next_cells_.clear();
      beam_.set_width(widths[static_cast<size_t>(ply)]);
      for (const GameBeam::Reading& reading : beam_.readings()) Extend(reading, ply);
      if (!beam_.Advance(Play) || beam_.readings()[0].cost > least + kGiveUpCost) break;
      for (const GameBeam::Reading& reading : beam_.readings()) {
        const int cost = reading.cost - (IsAtEnding(reading.state.bookmark) ? kEndingWorth : 0);
        if (cost >= least) continue;
        least = cost;
        best = reading.trail;
      }
    }
    reading_.plies = beam_.StepsOf(best);
    SetLeads(best);
    reading_.stops_short = StopsShort(reading_, order_);
    return std::move(reading_);
  }

 private:
  bool IsAtEnding(const Bookmark& bookmark) const {
    return std::ranges::any_of(bookmark.last, [this](CellId id) {
      return id != kNoCell && order_.cell(id).ending != Ending::kNone;
    });
  }

  static Key Play(Progress& progress, const ReadPly& ply) {
    if (ply.cell != kNoCell) progress.bookmark.Use(ply.cell, progress.position.side_to_move());
    progress.position.Play(ply.move);
    progress.last_target = ply.move.to();
    return progress.position.key() ^ std::bit_cast<Key>(progress.bookmark.last);
  }

  void Extend(const GameBeam::Reading& from, int ply) {
    if (!beam_.Admits(from, -kCellWorth)) return;
    ++reading_.work;
    const Bookmark& bookmark = from.state.bookmark;
    const auto [known, fresh] = next_cells_.try_emplace(std::bit_cast<Key>(bookmark.last));
    if (fresh) known->second = order_.Next(bookmark, ply);
    legal_.SetPosition(from.state.position, from.state.last_target);
    known_moves_ = repertoire_.Find(from.state.position.key());
    for (const NextCell& next : known->second.cells) {
      if (!beam_.Admits(from, next.cost - kCellWorth)) break;
      if (order_.IsOpen(next.cell, bookmark)) OfferCell(from, next);
    }
    if (!beam_.Admits(from, known->second.loss_cost)) return;
    for (size_t i = 0; i < legal_.size(); ++i) {
      Offer(from, {.move = legal_.move(i), .guessed = true},
            known->second.loss_cost + ChoiceCost(i));
    }
  }

  int ChoiceCost(size_t i) {
    const int cost = legal_.ChoiceCost(i);
    return known_moves_ == nullptr ? cost
                                   : Repertoire::ChoiceCost(*known_moves_, legal_.move(i), cost);
  }

  void OfferCell(const GameBeam::Reading& from, NextCell next) {
    const MoveLikeness& likeness = order_.LikenessOf(next.cell);
    // A cell that is far from every move says little for any.
    const int base = next.cost - kCellWorth + std::clamp((likeness.cost - 40) / 3, 0, 25);
    const bool may_be_hopeless = next.cost <= kInItsPlaceCost;
    const int hopeless = order_.cell(next.cell).faint ? kFaintHopelessCost : kHopelessCost;
    const int room = std::min(beam_.Room(from) - base, hopeless - (may_be_hopeless ? 0 : 1));
    for (size_t i = 0; i < legal_.size(); ++i) {
      const int departure = std::min(hopeless, legal_.SpellingCost(i, likeness, room));
      if (departure > room) continue;
      Offer(from,
            {legal_.move(i), next.cell, 0, static_cast<int16_t>(departure), departure == hopeless},
            base + departure + ChoiceCost(i));
    }
  }

  void Offer(const GameBeam::Reading& from, ReadPly ply, int cost) {
    ply.cost = static_cast<int16_t>(cost);
    beam_.Offer(from, ply, cost);
  }

  void SetLeads(GameBeam::Trail best) {
    std::vector<ChessPosition> positions = {InitialChessPosition()};
    for (const ReadPly& ply : reading_.plies) {
      positions.emplace_back(positions.back()).Play(ply.move);
    }
    for (const GameBeam::Rival& rival : beam_.RivalsOf(best, kClearLead)) {
      ChessPosition position = positions[rival.first];
      const auto lead = static_cast<int16_t>(std::max(0, rival.extra_cost));
      for (size_t i = rival.first; i < rival.first + rival.steps.size(); ++i) {
        position.Play(rival.steps[i - rival.first].move);
        if (position.key() == positions[i + 1].key()) continue;
        ReadPly& ply = reading_.plies[i];
        int16_t& least = rival.rejoins ? ply.lead_for_a_time : ply.lead_for_good;
        least = std::min(least, lead);
      }
    }
  }

  ReadingOrder& order_;
  const Repertoire& repertoire_;
  const Repertoire::Choices* known_moves_ = nullptr;  // In the position being extended.
  LegalSpellings legal_;
  GameBeam beam_;
  GameReading reading_;
  // Of this ply. Readings with the same last cells have nearly always used the same cells.
  absl::flat_hash_map<Key, NextCells> next_cells_;
};

}  // namespace

int GameReading::Cost() const {
  int cost = 0;
  for (const ReadPly& ply : plies) cost += ply.cost;
  return cost;
}

Bookmark GameReading::BookmarkAfter(size_t count) const {
  Bookmark bookmark{.first = first};
  for (size_t i = 0; i < count; ++i) {
    if (plies[i].cell != kNoCell) bookmark.Use(plies[i].cell, i % 2 == 0 ? kWhite : kBlack);
  }
  return bookmark;
}

GameReading SearchGame(ReadingOrder& order, const Repertoire& repertoire, CellId first,
                       const Widths& widths) {
  return Search(order, repertoire, first).Run(widths);
}

}  // namespace checkrook
