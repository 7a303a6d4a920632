#include "corpus/book/ocr/book_search.h"

#include <algorithm>
#include <utility>

#include "corpus/book/ocr/legal_spellings.h"

namespace checkrook {
namespace {

constexpr uint16_t kTrialWidth = 10;
constexpr uint16_t kUsualWidth = 20;

// A misreading shows itself some moves later, and takes some moves more to settle.
struct Effort {
  uint16_t width;
  int before;
  int after;
  int trouble;  // The cost of a half-move that calls for it.
};
constexpr Effort kEfforts[] = {{160, 24, 10, 40},   {160, 24, 10, 40}, {160, 24, 10, 40},
                               {1200, 8, 10, 1000}, {160, 24, 10, 40}, {1200, 8, 10, 1000},
                               {160, 24, 10, 40}};

constexpr size_t kMaxLessonPlies = 8000;
constexpr int kLessons = 2;

// Less than this could be chance, or is left to the reader of clean text.
constexpr size_t kFewestPlies = 6;
constexpr int kLeastWorth = 120;

bool IsGame(const GameReading& reading) {
  return reading.plies.size() >= kFewestPlies && reading.Cost() <= -kLeastWorth;
}

void TakeCells(const GameReading& reading, ReadingOrder& order) {
  for (const ReadPly& ply : reading.plies) {
    if (ply.cell != kNoCell) order.Take(ply.cell);
  }
}

Widths Uniformly(uint16_t width) {
  Widths widths;
  widths.fill(width);
  return widths;
}

// Returns whether any width has grown by enough to matter.
bool WidenAtTroubles(const GameReading& reading, Effort effort, Widths& widths) {
  const auto count = static_cast<int>(reading.plies.size());
  bool widened = false;
  for (int ply = 0; ply <= count; ++ply) {
    const bool trouble = ply == count
                             ? reading.stops_short
                             : reading.plies[static_cast<size_t>(ply)].cost > effort.trouble;
    const auto begin = widths.begin() + std::max(0, ply - effort.before);
    const auto end = widths.begin() + std::min(2 * kMaxMoveNumber, ply + effort.after);
    const auto narrow = [&](uint16_t width) { return width < effort.width; };
    if (!trouble || std::count_if(begin, end, narrow) < effort.after / 2) continue;
    std::replace_if(begin, end, narrow, effort.width);
    widened = true;
  }
  return widened;
}

GameReading Improved(GameReading best, ReadingOrder& order, const Repertoire& repertoire) {
  const CellId first = best.first;
  Widths widths = Uniformly(kUsualWidth);
  for (const Effort effort : kEfforts) {
    if (best.plies.empty() || !WidenAtTroubles(best, effort, widths)) continue;
    GameReading reading = SearchGame(order, repertoire, first, widths);
    if (reading.Cost() <= best.Cost()) best = std::move(reading);
  }
  return best;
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
  if (order.cell(id).in_prose) return order.NumberOf(id) == 1;
  if (order.NumberOf(id) > 0)
    return order.NumberOf(id) <= 3 || order.NumberCost(id, 1) < kClearLead;
  return order.cell(id).before == Break::kText || order.cell(id - 1).in_prose;
}

void Learn(const GameReading& reading, ReadingOrder& order, Likenesses& likenesses,
           Confusions& confusions) {
  constexpr size_t kUnconfirmedPlies = 4;
  LegalSpellings legal(confusions.script());
  ChessPosition position = InitialChessPosition();
  for (size_t i = 0; i + kUnconfirmedPlies < reading.plies.size();
       position.Play(reading.plies[i++].move)) {
    const ReadPly& ply = reading.plies[i];
    if (ply.guessed || std::min(ply.lead_for_a_time, ply.lead_for_good) < kClearLead / 2) continue;
    legal.SetPosition(position, kNoSquare);
    const Cell& cell = order.cell(ply.cell);
    const auto labels = legal.NearestSpelling(ply.move, order.LikenessOf(ply.cell).labels);
    for (const auto& [sign, glyphs] : likenesses.AlignMove(cell.glyphs, labels))
      confusions.Observe(sign, glyphs);
    if (i % 2 == 1 || cell.number.empty()) continue;
    for (const auto& [sign, glyphs] : likenesses.AlignNumber(cell.number, position.move_number())) {
      confusions.Observe(sign, glyphs);
    }
  }
}

}  // namespace

void LearnConfusions(const Document& document, Confusions& confusions) {
  for (int lesson = 0; lesson < kLessons; ++lesson) {
    const std::vector<Cell> cells = FindCells(document.lines, confusions);
    Likenesses likenesses(confusions);
    ReadingOrder order(cells, likenesses);
    // Games from all through the book, since its type and its scans vary.
    const size_t stride = cells.size() / (kMaxLessonPlies * 2) + 1;
    size_t openings = 0;
    for (CellId id = 0; id < order.size(); ++id) {
      if (order.IsTaken(id) || !(order.OpensGame(id) || order.NumberOf(id) == 1)) continue;
      if (openings++ % stride != 0) continue;
      const GameReading reading = SearchGame(order, Repertoire(), id, Uniformly(kTrialWidth));
      if (!IsGame(reading)) continue;
      TakeCells(reading, order);
      Learn(reading, order, likenesses, confusions);
    }
    confusions.Refine();
  }
}

std::vector<GameReading> SearchBook(ReadingOrder& order) {
  std::vector<GameReading> games;
  Repertoire repertoire;
  const auto keep = [&](GameReading reading) {
    if (!IsGame(reading)) return;
    TakeCells(reading, order);
    games.push_back(std::move(reading));
  };
  // The easy games go first: they take their cells out of the way, and show the openings.
  for (CellId id = 0; id < order.size(); ++id) {
    if (order.IsTaken(id) || !order.OpensGame(id)) continue;
    GameReading reading = SearchGame(order, repertoire, id, Uniformly(kUsualWidth));
    Widths widths = Uniformly(kUsualWidth);
    if (WidenAtTroubles(reading, kEfforts[0], widths)) continue;
    AddOpening(reading, repertoire);
    keep(std::move(reading));
  }
  for (const bool plain_openings : {true, false}) {
    for (CellId id = 0; id < order.size(); ++id) {
      if (order.IsTaken(id) || !(plain_openings ? order.OpensGame(id) : MayOpenGame(order, id)))
        continue;
      GameReading reading = SearchGame(order, repertoire, id, Uniformly(kUsualWidth));
      if (!plain_openings && reading.Cost() > -kLeastWorth / 2) continue;
      reading = Improved(std::move(reading), order, repertoire);
      AddOpening(reading, repertoire);
      keep(std::move(reading));
    }
  }
  return games;
}

}  // namespace checkrook
