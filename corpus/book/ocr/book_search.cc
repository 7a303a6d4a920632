#include "corpus/book/ocr/book_search.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "base/shared_work.h"
#include "corpus/book/ocr/legal_spellings.h"

namespace checkrook::ocr {
namespace {

// The positions that a book's search may look at, at some microseconds each.
constexpr size_t kWorkPerBook = 250'000;
constexpr size_t kWorkPerByte = 12;
constexpr size_t kWorkPerSkim = 10'000;  // And one for each byte.

// Less than this could be chance.
constexpr size_t kFewestPlies = 6;
constexpr int kLeastWorth = 80;
constexpr int kLeastUnnumberedWorth = 300;

constexpr int kRepertoireSlack = 30;

bool IsGame(const GameReading& reading) {
  return reading.plies.size() >= kFewestPlies && reading.Cost() <= -kLeastWorth;
}

bool CallsFor(Effort effort, const GameReading& game) {
  constexpr int kDeepTrouble = 50;
  constexpr int kDeepTroubleOfWholeGame = 150;
  return game.trouble > (effort != Effort::kWidest ? 0
                         : game.stops_short        ? kDeepTrouble
                                                   : kDeepTroubleOfWholeGame);
}

// Those that a wide search has left no reason to doubt: a misreading shows only later.
std::span<const ReadPly> SettledPlies(const GameReading& game) {
  constexpr size_t kBeforeEnd = 60;
  constexpr size_t kBeforeJar = 24;
  const size_t all = game.plies.size();
  return std::span(game.plies)
      .first(std::min(all - std::min(all, kBeforeEnd),
                      game.smooth_plies - std::min(game.smooth_plies, kBeforeJar)));
}

void AddOpening(const GameReading& reading, Repertoire& repertoire) {
  constexpr size_t kOpeningPlies = 24;
  ChessPosition position = InitialChessPosition();
  for (size_t i = 0; i < kOpeningPlies && i + kFewestPlies < reading.plies.size(); ++i) {
    const ReadPly& ply = reading.plies[i];
    if (ply.cost > kClearLead / 2 ||
        std::min(ply.lead_for_a_time, ply.lead_for_good) < kClearLead / 2)
      break;
    repertoire.Add(position.key(), ply.move);
    position.Play(ply.move);
  }
}

// A game whose first move is lost or has no number begins where a block of cells does.
bool MayOpenGame(const ReadingOrder& order, CellId id) {
  if (order.IsInProse(id)) {
    const bool heads_paragraph =
        id == 0 || order.cell(id).headlines != order.cell(id - 1).headlines;
    return order.NumberOf(id) == 1 || heads_paragraph;
  }
  if (order.IsNumbered(id)) return order.NumberOf(id) <= 3;
  return order.NumberOf(id) == 1 || order.cell(id).before == Break::kText || id == 0 ||
         order.IsInProse(id - 1);
}

// Any jumble of opening moves can be put into a legal order. Numbers, or length, tell a game.
bool IsOrderShown(const GameReading& reading, const ReadingOrder& order) {
  size_t numbered = 0;
  for (size_t i = 0; i < reading.plies.size(); i += 2) {
    const CellId id = reading.plies[i].cell;
    if (id != kNoCell && order.NumberOf(id) == static_cast<int>(i / 2) + 1) ++numbered;
  }
  return numbered * 3 >= reading.plies.size() || reading.Cost() <= -kLeastUnnumberedWorth;
}

bool Clashes(const GameReading& reading, const ReadingOrder& order) {
  return std::ranges::any_of(reading.plies, [&order](const ReadPly& ply) {
    return ply.cell != kNoCell && order.IsTaken(ply.cell);
  });
}

// The games that begin in one stretch of a book's cells. Sections are searched apart, each with its
// share of the allowance, so that the result does not depend on the number of threads.
struct Section {
  CellId begin = 0;
  CellId end = 0;
  int64_t allowance = 0;
  std::vector<GameReading> games;
};

// They part where a game opens, if one does.
std::vector<Section> SectionsOf(const ReadingOrder& order, size_t allowance) {
  constexpr CellId kLeastCells = 1000;
  std::vector<Section> sections;
  for (CellId begin = 0, end = 0; begin < order.size(); begin = end) {
    end = order.size() - begin < 2 * kLeastCells ? order.size() : begin + kLeastCells;
    while (end < std::min(order.size(), begin + 2 * kLeastCells) && !order.OpensGame(end)) ++end;
    sections.push_back(
        {begin, end, static_cast<int64_t>(allowance) * (end - begin) / order.size()});
  }
  return sections;
}

class SectionSearch {
 public:
  SectionSearch(Section& section, ReadingOrder& order, const Repertoire& repertoire,
                const ReadOptions& options)
      : section_(section), order_(order), repertoire_(repertoire), options_(options) {}

  // Several starts may lead into one table, so no cell is taken.
  void TryPlainStarts() {
    absl::flat_hash_set<CellId> read_well;
    for (const bool numbered : {true, false}) {
      for (CellId id = section_.begin; id < section_.end && HasTime(); ++id) {
        if (order_.OpensGame(id) != numbered) continue;
        if (!numbered && (!MayOpenGame(order_, id) || read_well.contains(id) ||
                          !order_.LooksLikeFirstMove(id) || !IsGame(Search(id, Effort::kProbe)))) {
          continue;
        }
        for (const ReadPly& ply : section_.games.emplace_back(Search(id, Effort::kNarrow)).plies) {
          if (ply.cost < 0) read_well.insert(ply.cell);
        }
      }
    }
  }

  void ReadDamagedStarts() {
    for (CellId id = section_.begin; id < section_.end && HasTime(); ++id) {
      if (order_.IsTaken(id) || !MayOpenGame(order_, id)) continue;
      const bool plain = order_.OpensGame(id);
      if (plain || Search(id, Effort::kNarrow).Cost() <= -kLeastWorth / 2)
        Keep(Search(id, Effort::kWide), Effort::kWide);
    }
  }

  // Those with the most to gain go first, in case the time runs out.
  void TryHarder(Effort effort) {
    std::ranges::stable_sort(section_.games, std::greater(), &GameReading::trouble);
    for (GameReading& game : section_.games) {
      if (!CallsFor(effort, game) || !HasTime()) continue;
      SetTaken(game, false, order_);
      GameReading again = effort == Effort::kWidest ? Search(game.first, effort, SettledPlies(game))
                                                    : Search(game.first, effort);
      // The first reading was made before the book's openings were known, which shifts the costs.
      const int slack = effort == Effort::kWide ? kRepertoireSlack : 0;
      if (again.Cost() <= game.Cost() + slack && IsGame(again)) game = std::move(again);
      SetTaken(game, true, order_);
    }
  }

  // Takes a reading's cells if it is of a game. One that has lost some to another is made again.
  bool Keep(GameReading reading, Effort effort) {
    if (order_.IsTaken(reading.first)) return false;
    if (Clashes(reading, order_)) {
      if (options_.IsInterrupted()) return false;
      reading = Search(reading.first, effort);
    }
    if (!IsGame(reading) || !IsOrderShown(reading, order_)) return false;
    SetTaken(reading, true, order_);
    section_.games.push_back(std::move(reading));
    return true;
  }

 private:
  bool HasTime() const { return section_.allowance > 0 && !options_.IsInterrupted(); }

  GameReading Search(CellId first, Effort effort, std::span<const ReadPly> given = {}) {
    GameReading reading = SearchGame(order_, repertoire_, first, effort, given);
    section_.allowance -= static_cast<int64_t>(reading.work);
    return reading;
  }

  Section& section_;
  ReadingOrder& order_;
  const Repertoire& repertoire_;
  const ReadOptions& options_;
};

// Empties the sections. The best readings come first, to take their cells first.
std::vector<GameReading> TakeGames(std::span<Section> sections) {
  std::vector<GameReading> games;
  for (Section& section : sections)
    std::ranges::move(std::exchange(section.games, {}), std::back_inserter(games));
  std::ranges::stable_sort(games, {}, &GameReading::Cost);
  return games;
}

void ReadPlainStarts(std::span<Section> sections, ReadingOrder& order, Repertoire& repertoire,
                     const ReadOptions& options) {
  ShareWork(options.pool, sections.size(), [&](size_t index) {
    SectionSearch(sections[index], order, repertoire, options).TryPlainStarts();
  });
  for (GameReading& reading : TakeGames(sections)) {
    Section& section = *std::ranges::upper_bound(sections, reading.first, {}, &Section::end);
    if (SectionSearch(section, order, repertoire, options)
            .Keep(std::move(reading), Effort::kNarrow))
      AddOpening(section.games.back(), repertoire);
  }
}

}  // namespace

void SetTaken(const GameReading& reading, bool taken, ReadingOrder& order) {
  for (const ReadPly& ply : reading.plies) {
    if (ply.cell != kNoCell) order.SetTaken(ply.cell, taken);
  }
}

std::vector<GameReading> SkimBook(ReadingOrder& order, size_t bytes, const ReadOptions& options) {
  Repertoire repertoire;
  std::vector<Section> sections = SectionsOf(order, kWorkPerSkim + bytes);
  ReadPlainStarts(sections, order, repertoire, options);
  return TakeGames(sections);
}

std::vector<GameReading> SearchBook(ReadingOrder& order, size_t bytes, Effort effort,
                                    Repertoire& repertoire, const ReadOptions& options) {
  std::vector<Section> sections = SectionsOf(order, kWorkPerBook + kWorkPerByte * bytes);
  const ReadingOrder untouched = order;
  ReadPlainStarts(sections, order, repertoire, options);
  ShareWork(options.pool, sections.size(), [&](size_t index) {
    ReadingOrder own = order;
    SectionSearch search(sections[index], own, repertoire, options);
    search.TryHarder(Effort::kWide);
    if (effort != Effort::kWidest) return;
    search.ReadDamagedStarts();
    search.TryHarder(Effort::kWidest);
  });

  // Two sections may have taken one cell.
  order.TakeAsIn(untouched);
  Section whole;
  std::vector<GameReading> clashing;
  for (GameReading& game : TakeGames(sections)) {
    const bool clashes = Clashes(game, order);
    if (!clashes) SetTaken(game, true, order);
    (clashes ? clashing : whole.games).push_back(std::move(game));
  }
  for (GameReading& game : clashing)
    SectionSearch(whole, order, repertoire, options).Keep(std::move(game), Effort::kWide);
  std::ranges::stable_sort(whole.games, std::greater(), &GameReading::trouble);
  return std::move(whole.games);
}

}  // namespace checkrook::ocr
