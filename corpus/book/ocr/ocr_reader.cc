#include "corpus/book/ocr/ocr_reader.h"

#include <algorithm>
#include <vector>

#include "corpus/book/ocr/book_search.h"
#include "corpus/book/ocr/scrambled.h"
#include "corpus/book/ocr/scripts.h"
#include "corpus/book/ocr/transcript.h"

namespace checkrook {
namespace {

std::vector<Game> GamesIn(ReadingOrder& order, Likenesses& likenesses) {
  std::vector<Game> games;
  for (const GameReading& reading : SearchBook(order)) {
    const size_t plies = reading.plies.size();
    Fragment tail;
    if (reading.stops_short) {
      tail = TakeTail(order, reading.BookmarkAfter(plies), static_cast<int>(plies));
      // The text goes on, even if too far off to follow.
      if (tail.cells.empty()) tail.cells.push_back(kNoCell);
    }
    games.push_back(TranscribeGame(reading, TrustIn(reading), tail, order, likenesses));
  }
  for (const Fragment& fragment : TakeFragments(order)) {
    games.push_back(TranscribeFragment(fragment, order, likenesses));
  }
  std::ranges::stable_sort(games, {}, &Game::first_line);
  return games;
}

}  // namespace

void ReadOcrGames(const Document& document, const ReadOptions& options, GameSink& sink) {
  const std::optional<Script> script = ChooseScript(document, options);
  if (!script) return;
  Confusions confusions(*script);
  LearnConfusions(document, confusions);
  const std::vector<Cell> cells = FindCells(document.lines, confusions);
  Likenesses likenesses(confusions);
  ReadingOrder order(cells, likenesses);
  const std::vector<Game> games = GamesIn(order, likenesses);
  const std::vector<Fault> faults = FindScrambledTables(document, order);
  auto fault = faults.begin();
  for (const Game& game : games) {
    for (; fault != faults.end() && fault->line < game.first_line; ++fault) sink.OnFault(*fault);
    sink.OnGame(game);
  }
  for (; fault != faults.end(); ++fault) sink.OnFault(*fault);
}

}  // namespace checkrook
