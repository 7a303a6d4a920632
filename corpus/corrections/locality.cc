#include "corpus/corrections/locality.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <utility>

namespace checkrook {
namespace {

constexpr int kLeastPliesOfGame = 10;
constexpr int64_t kLinesAboveGame = 40;  // May hold its heading, and numbers that have come adrift.
constexpr int64_t kLinesOfCaption = 24;  // Of a heading or a diagram, whose misprint is the game's.

// Where the stretches begin, but for the first.
std::vector<int64_t> BoundsOfGames(const Forest& forest) {
  std::vector<Stretch> games;
  for (const LineTree& tree : forest.trees) {
    const Origin& origin = tree.origin();
    if (!tree.displayed || !origin.position || origin.diagram != Origin::kNoDiagram ||
        origin.ply != 0 || tree[tree.main_end].ply < kLeastPliesOfGame)
      continue;
    Stretch& game = games.emplace_back(Stretch{std::numeric_limits<int64_t>::max()});
    for (const NodeId id : tree.PathTo(tree.main_end)) {
      game.begin = std::min(game.begin, tree[id].printed->written.line);
      game.end = std::max(game.end, tree[id].printed->written.line + 1);
    }
  }
  std::ranges::sort(games, {}, &Stretch::begin);
  std::vector<int64_t> bounds;
  int64_t reached = 0;
  for (const Stretch& game : games) {
    if (reached > 0 && reached <= game.begin)
      bounds.push_back(std::max(reached, game.begin - kLinesAboveGame));
    reached = std::max(reached, game.end);
  }
  return bounds;
}

void TakePagesAndDiagrams(const BookText& corrected, BookLines& lines) {
  std::map<int64_t, const BookLine*> given;
  std::multimap<int64_t, int> diagrams;
  for (const BookLine& line : corrected.lines()) {
    given.try_emplace(line.number, &line);
    if (line.diagram != BookLine::kNoDiagram) diagrams.emplace(line.number, line.diagram);
  }
  for (BookLine& line : lines) {
    if (const auto own = given.find(line.number); own != given.end() && line.asides->page_turn == 0)
      line.page = own->second->page;
    if (std::exchange(line.diagram, BookLine::kNoDiagram) == BookLine::kNoDiagram) continue;
    const auto diagram = diagrams.lower_bound(line.number);
    if (diagram != diagrams.end() && diagram->first == line.number)
      line.diagram = diagrams.extract(diagram).mapped();
  }
}

bool HasLineIn(const std::set<int64_t>& lines, int64_t first, int64_t last) {
  const auto found = lines.lower_bound(first);
  return found != lines.end() && *found <= last;
}

// `in_captions` are the lines of changed text that lie in no game.
bool IsTouched(const Game& game, const CorrectedLines& corrected,
               const std::set<int64_t>& in_captions) {
  const Note* root = game.FindNote(kRootNode);
  return HasLineIn(corrected.text, game.first_line, game.last_line) ||
         HasLineIn(in_captions, game.first_line - kLinesOfCaption, game.first_line) ||
         (root != nullptr && root->line < game.first_line &&
          HasLineIn(corrected.text, root->line, root->line + kLinesOfCaption)) ||
         std::ranges::any_of(game.notes,
                             [&](const Note& note) { return corrected.moves.contains(note.line); });
}

// Games of either reading that have moves in one line stand or fall together.
class Lineage {
 public:
  explicit Lineage(std::span<const Game* const> games) : heads_(games.size()) {
    std::iota(heads_.begin(), heads_.end(), 0);
    std::map<int64_t, size_t> by_line;
    for (size_t index = 0; index < games.size(); ++index) {
      for (const Note& note : games[index]->notes) {
        if (note.node == kRootNode && games[index]->nodes.size() > 1) continue;
        heads_[HeadOf(index)] = HeadOf(by_line.try_emplace(note.line, index).first->second);
      }
    }
  }

  size_t HeadOf(size_t index) {
    while (heads_[index] != index) index = heads_[index] = heads_[heads_[index]];
    return index;
  }

 private:
  std::vector<size_t> heads_;
};

}  // namespace

std::vector<Stretch> StretchesWith(const CorrectedLines& corrected, const Forest& forest) {
  std::vector<int64_t> bounds = BoundsOfGames(forest);
  bounds.push_back(std::numeric_limits<int64_t>::max());
  std::vector<Stretch> stretches;
  int64_t begin = 0;
  for (const int64_t end : bounds) {
    if (HasLineIn(corrected.moves, begin, end - 1) || HasLineIn(corrected.text, begin, end - 1))
      stretches.push_back({begin, end});
    begin = end;
  }
  return stretches;
}

BookLines LinesIn(const BookText& text, Stretch stretch) {
  const BookLines& lines = text.lines();
  return {std::ranges::lower_bound(lines, stretch.begin, {}, &BookLine::number),
          std::ranges::lower_bound(lines, stretch.end, {}, &BookLine::number)};
}

BookLines WithStretchesReplaced(BookLines first, std::span<const Stretch> stretches,
                                std::vector<BookLines> again, const BookText& corrected) {
  int tables = 0;
  for (const BookLine& line : first) tables = std::max(tables, line.table);
  BookLines lines;
  for (BookLine& line : first) {
    const auto stretch = std::ranges::upper_bound(stretches, line.number, {}, &Stretch::end);
    if (stretch == stretches.end() || !stretch->Holds(line.number)) {
      lines.push_back(std::move(line));
      continue;
    }
    const int tables_before = tables;
    for (BookLine& own :
         std::exchange(again[static_cast<size_t>(stretch - stretches.begin())], {})) {
      if (own.table != 0) tables = std::max(tables, own.table += tables_before);
      lines.push_back(std::move(own));
    }
  }
  TakePagesAndDiagrams(corrected, lines);
  return lines;
}

std::vector<Game> WithOtherGamesKept(std::vector<Game> first, std::vector<Game> second,
                                     const CorrectedLines& corrected) {
  std::vector<const Game*> all;
  for (const std::vector<Game>* games : {&first, &second}) {
    for (const Game& game : *games) all.push_back(&game);
  }
  std::set<int64_t> in_captions = corrected.text;
  for (const Game* game : all)
    in_captions.erase(in_captions.lower_bound(game->first_line),
                      in_captions.upper_bound(std::max(game->first_line, game->last_line)));
  Lineage lineage(all);
  std::vector<bool> touched(all.size());
  for (size_t index = 0; index < all.size(); ++index) {
    if (IsTouched(*all[index], corrected, in_captions)) touched[lineage.HeadOf(index)] = true;
  }
  std::vector<Game> games;
  std::multimap<int64_t, Game*> twins;  // They have the corrected words, in notes and headings.
  for (size_t index = 0; index < second.size(); ++index) {
    if (touched[lineage.HeadOf(first.size() + index)]) {
      games.push_back(std::move(second[index]));
    } else if (!corrected.text.empty()) {
      twins.emplace(second[index].first_line, &second[index]);
    }
  }
  for (size_t index = 0; index < first.size(); ++index) {
    if (touched[lineage.HeadOf(index)]) continue;
    Game& game = first[index];
    const auto [begin, end] = twins.equal_range(game.first_line);
    const auto twin = std::find_if(begin, end, [&game](const auto& other) {
      return other.second->nodes == game.nodes && other.second->start_fen == game.start_fen;
    });
    games.push_back(std::move(twin != end ? *twins.extract(twin).mapped() : game));
  }
  return games;
}

std::vector<Fault> WithOtherFaultsKept(std::vector<Fault> first, std::span<const Fault> second,
                                       std::span<const Stretch> stretches) {
  const auto was_read_again = [stretches](const Fault& fault) {
    const auto stretch = std::ranges::upper_bound(stretches, fault.line, {}, &Stretch::end);
    return fault.kind == FaultKind::kCorrection ||
           (stretch != stretches.end() && stretch->Holds(fault.line));
  };
  std::erase_if(first, was_read_again);
  std::ranges::copy_if(second, std::back_inserter(first), was_read_again);
  return first;
}

}  // namespace checkrook
