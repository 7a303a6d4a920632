#include "corpus/book/ocr/lessons.h"

#include <algorithm>

#include <array>
#include <optional>
#include <ranges>
#include <utility>
#include "base/shared_work.h"
#include "corpus/book/ocr/book_search.h"
#include "corpus/book/ocr/legal_spellings.h"

namespace checkrook::ocr {
namespace {

// A book is learnt in rounds, from so many bytes, taken in slices from all through it.
constexpr std::array<size_t, 3> kLessonBytes = {40'000, 120'000, 700'000};
constexpr size_t kLessonSlices = 8;
constexpr size_t kConfirmingPlies = 6;

// Whether the moves after this one read well.
bool IsBorneOut(const GameReading& reading, size_t ply) {
  int cost = 0;
  const size_t end = std::min(reading.plies.size(), ply + 1 + 2 * kConfirmingPlies);
  for (size_t i = ply + 1; i < end; ++i) cost += reading.plies[i].cost;
  return cost <= -12 * static_cast<int>(kConfirmingPlies);
}

void LearnOrder(const GameReading& reading, ReadingOrder& order) {
  Bookmark bookmark{.first = reading.first};
  for (size_t i = 0; i < reading.plies.size(); bookmark.Use(reading.plies[i++].cell)) {
    if (IsBorneOut(reading, i) || reading.plies[i].cost < 5)
      order.ObserveStep(bookmark, reading.plies[i].cell);
  }
  if (!reading.stops_short) order.ObserveEnd(bookmark);
}

std::vector<PrintedSign> SureSignsOf(const GameReading& reading, const ReadingOrder& order,
                                     Likenesses& likenesses) {
  std::vector<PrintedSign> sure;
  const auto observe = [&sure](std::span<const PrintedSign> signs) {
    sure.insert(sure.end(), signs.begin(), signs.end());
  };
  LegalSpellings legal(order.script());
  ChessPosition position = InitialChessPosition();
  for (size_t i = 0; i < reading.plies.size(); position.Play(reading.plies[i++].move)) {
    const ReadPly& ply = reading.plies[i];
    if (ply.guessed || !IsBorneOut(reading, i) ||
        std::min(ply.lead_for_a_time, ply.lead_for_good) < kClearLead / 2) {
      continue;
    }
    legal.SetPosition(position, kNoSquare);
    const Cell& cell = order.cell(ply.cell);
    observe(likenesses.AlignMove(
        cell.glyphs, legal.NearestSpelling(ply.move, order.LikenessOf(ply.cell).labels)));
    if (i % 2 == 0 && !cell.number.empty()) {
      observe(likenesses.AlignNumber(cell.number, position.move_number()));
    }
  }
  return sure;
}

void ObserveGames(std::span<const GameReading> games, ReadingOrder& order, Likenesses& likenesses,
                  Confusions& confusions, TaskPool* pool) {
  std::vector<std::vector<PrintedSign>> signs(games.size());
  const auto learn_order = [&] {
    for (const GameReading& game : games) {
      SetTaken(game, false, order);
      LearnOrder(game, order);
      SetTaken(game, true, order);
    }
  };
  const auto find_signs = [&] {
    ShareWork(pool, games.size(),
              [&](size_t i) { signs[i] = SureSignsOf(games[i], order, likenesses); });
  };
  ShareTasks(pool, {find_signs, learn_order});
  for (const auto& [sign, glyphs] : std::views::join(signs)) confusions.Observe(sign, glyphs);
}

// Some signs can be told without a board. A book whose games cannot be read yet has no other
// teacher, and it learns its numbers, its knights and its "to" in this way too.
void LearnWithoutBoard(const ReadingOrder& order, bool unread, Likenesses& likenesses,
                       Confusions& confusions) {
  constexpr CellId kMostCells = 300;
  constexpr int kMostCost = 200;
  for (CellId id = 0; id < order.size(); id += order.size() / kMostCells + 1) {
    const Cell& cell = order.cell(id);
    if (cell.in_prose || likenesses.OfMove(cell.glyphs).cost > kMostCost) continue;
    for (const auto& [sign, glyphs] : likenesses.AlignNearest(cell.glyphs)) {
      const bool knight = sign == SignOfMan(kKnight) && glyphs.size() == 2 && glyphs[1] == 't';
      if (sign == kManTailSign || sign == kRankTailSign || (unread && (knight || sign == kToSign)))
        confusions.Observe(sign, glyphs);
    }
    if (!unread || !order.IsNumbered(id) || cell.number.empty()) continue;
    for (const auto& [sign, glyphs] : likenesses.AlignNumber(cell.number, order.NumberOf(id)))
      confusions.Observe(sign, glyphs);
  }
}

// A slice of a book, as a quick search has read it.
struct Lesson {
  Lesson(ChosenLines lines, Likenesses& likenesses, const Confusions& confusions,
         OrderCosts& order_costs, const ReadOptions& options)
      : cells(FindCells(lines, confusions, options)),
        order(cells, likenesses, order_costs),
        readings(SkimBook(order, BytesOf(lines), options)) {}

  std::vector<Cell> cells;
  ReadingOrder order;
  std::vector<GameReading> readings;
};

void Observe(Lesson& lesson, Likenesses& likenesses, Confusions& confusions, TaskPool* pool) {
  auto& [cells, order, readings] = lesson;
  constexpr size_t kCellsForEachRead = 4;
  size_t plies = 0;
  for (const GameReading& reading : readings) plies += reading.plies.size();
  const bool unread =
      std::cmp_less(plies * kCellsForEachRead, std::ranges::count(cells, false, &Cell::in_prose));
  if (unread || confusions.script().wordy) LearnWithoutBoard(order, unread, likenesses, confusions);
  ObserveGames(readings, order, likenesses, confusions, pool);
}

}  // namespace

void LearnFromBook(ChosenLines lines, Confusions& confusions, OrderCosts& order_costs,
                   const ReadOptions& options) {
  const size_t bytes = BytesOf(lines);
  for (const size_t lesson_bytes : kLessonBytes) {
    Likenesses likenesses(confusions);
    // The last round takes a line, however long.
    const size_t wanted = std::max<size_t>(lines.size() * std::min(bytes, lesson_bytes) / bytes,
                                           lesson_bytes == kLessonBytes.back() ? 1 : 0);
    const size_t slices = bytes <= lesson_bytes || wanted < kLessonSlices ? 1 : kLessonSlices;
    const size_t length = wanted / slices;
    std::vector<std::optional<Lesson>> lessons(slices);
    ShareWork(options.pool, slices, [&](size_t slice) {
      lessons[slice].emplace(lines.subspan(lines.size() * (slice + 1) / slices - length, length),
                             likenesses, confusions, order_costs, options);
    });
    size_t games = 0;
    for (std::optional<Lesson>& lesson : lessons) {
      Observe(*lesson, likenesses, confusions, options.pool);
      games += lesson->readings.size();
      lesson.reset();
    }
    confusions.Refine();
    if (games == 0 && bytes <= lesson_bytes && lesson_bytes > kLessonBytes[0]) return;
    order_costs.Refine(options.pool);
  }
}

}  // namespace checkrook::ocr
