// The stages find games out of order, so they are held back until all are known.
#ifndef CHECKROOK_CORPUS_BOOK_FINDINGS_H_
#define CHECKROOK_CORPUS_BOOK_FINDINGS_H_

#include <algorithm>
#include <iterator>
#include <vector>
#include "corpus/reading.h"

namespace checkrook {

struct Findings : GameSink {
  void OnGame(const Game& game) override { games.push_back(game); }
  void OnFault(const Fault& fault) override { faults.push_back(fault); }

  // The games must be in order.
  void PassOn(GameSink& sink) {
    std::ranges::stable_sort(faults, {}, &Fault::line);
    auto fault = faults.begin();
    for (const Game& game : games) {
      for (; fault != faults.end() && fault->line < game.first_line; ++fault) sink.OnFault(*fault);
      sink.OnGame(game);
    }
    for (; fault != faults.end(); ++fault) sink.OnFault(*fault);
    for (const DiagramReport& diagram : diagrams) sink.OnDiagram(diagram);
  }

  void Add(Findings more) {
    std::ranges::move(more.games, std::back_inserter(games));
    std::ranges::move(more.faults, std::back_inserter(faults));
    std::ranges::move(more.diagrams, std::back_inserter(diagrams));
  }

  std::vector<Game> games;
  std::vector<Fault> faults;
  std::vector<DiagramReport> diagrams;
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_FINDINGS_H_
