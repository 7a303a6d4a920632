#include "corpus/book/ocr/trouble.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace checkrook::ocr {
namespace {

// Fewer than this are a remark, or moves that are named side by side.
constexpr int kLeastTroubleMoves = 3;
constexpr int kLeastStrayMoves = 8;
constexpr int kMovesInRow = 2;
constexpr size_t kLinesNearTable = 30;
constexpr size_t kLinesBetweenTables = 250;
constexpr size_t kLinesAboveOpening = 4;  // May hold the heads of its columns.

}  // namespace

FirstReading::FirstReading(const BookText& text, std::span<const MoveToken> tokens) {
  constexpr size_t kWordsBesideMoves = 12;  // In bytes.
  constexpr int kRunInMoves = 20;
  for (size_t next = 0; next < tokens.size();) {
    const size_t index = text.IndexAt(tokens[next].move.begin);
    int moves = 0;
    size_t letters = 0;
    for (; next < tokens.size() && tokens[next].move.begin < text.StartOf(index + 1); ++next) {
      ++moves;
      const std::string_view printed = text.Between(tokens[next].begin, tokens[next].end);
      letters += static_cast<size_t>(std::ranges::count_if(printed, IsLetter));
    }
    const std::string_view whole = text.Line(index);
    Line& line = lines_[text.lines()[index].number];
    line.worn += static_cast<int>(std::ranges::count(whole, kWornMark));
    if (moves >= kRunInMoves ||
        std::cmp_less(std::ranges::count_if(whole, IsLetter), letters + kWordsBesideMoves))
      line.in_table += moves;
  }
}

const FirstReading::Line& FirstReading::At(int64_t number) const {
  static const Line blank;
  const auto line = lines_.find(number);
  return line == lines_.end() ? blank : line->second;
}

void FirstReading::AddGame(std::span<const int64_t> lines, std::vector<Key> positions) {
  games_.push_back(std::move(positions));
  for (const int64_t number : lines) lines_[number].game = games_.size();
}

std::vector<Key> FirstReading::MainPositionsThrough(std::span<const int64_t> lines) const {
  std::set<size_t> seen = {0};
  std::vector<Key> positions;
  for (const int64_t number : lines) {
    const size_t game = At(number).game;
    if (seen.insert(game).second)
      positions.insert(positions.end(), games_[game - 1].begin(), games_[game - 1].end());
  }
  return positions;
}

bool FirstReading::IsImprovedBy(std::span<const Key> positions, std::span<const int64_t> lines,
                                bool worn) const {
  constexpr ptrdiff_t kLeastNewPositions = 3;
  constexpr size_t kPliesToProvePrint = 12;
  constexpr size_t kPliesAstray = 6;
  const std::vector<Key> known = MainPositionsThrough(lines);
  const auto kept = static_cast<size_t>(std::ranges::count_if(
      known, [positions](Key key) { return std::ranges::count(positions, key) > 0; }));
  const auto is_new = [this](Key key) { return !positions_.contains(key); };
  if (positions.size() <= kept ||
      (known.size() > kept && std::ranges::count_if(positions, is_new) < kLeastNewPositions))
    return false;
  // In a worn book, a plain reading that disagrees is the more likely to be astray.
  if (worn) return positions.size() + std::min(kPliesAstray, known.size() / 4 + 1) > known.size();
  // In a clean one, many moves that can be played as they stand are no accident, and count double.
  const size_t lost = known.size() - kept;
  return positions.size() - kept > (lost < kPliesToProvePrint ? lost : 2 * lost);
}

bool FirstReading::IsOrderly() const {
  constexpr int64_t kManyMoves = 1000;
  int64_t in_tables = 0;
  int64_t played = 0;
  for (const auto& [number, line] : lines_) {
    in_tables += line.in_table;
    played += std::min(line.in_table, line.played);
  }
  return in_tables >= kManyMoves && played * 4 >= in_tables * 3;
}

std::vector<const BookLine*> FirstReading::TroubledLines(const BookLines& lines, bool worn) const {
  std::vector<const BookLine*> troubled;
  size_t next = 0;  // After the last of them.
  for (size_t first = 0, end = 0; first < lines.size(); first = end) {
    int unplayed = 0;
    int astray = 0;
    std::vector<size_t> tables;
    for (int64_t last = -1; end < lines.size(); last = lines[end++].number) {
      if (lines[end].number == last) continue;
      if (end > first && openings_.contains(lines[end].number)) break;
      if (!tables.empty() && end > tables.back() + kLinesBetweenTables) break;
      const Line& line = At(lines[end].number);
      // In a worn book the search may overrule any move of a game, so it must see them all.
      if (line.in_table + line.broken > 0 || (worn && line.game != 0)) tables.push_back(end);
      const int missed = std::max(line.broken, line.in_table - line.played);
      unplayed += missed;
      if (missed > 0)
        astray +=
            std::max({0, line.in_table - line.in_order, line.in_table == 2 * kMovesInRow ? 1 : 0}) +
            line.broken + line.worn;
    }
    if (std::min(unplayed, astray) < (worn ? kLeastTroubleMoves : kLeastStrayMoves)) continue;
    for (const size_t table : tables) {
      next = std::max({next, table - std::min(table, kLinesNearTable),
                       first - std::min(first, kLinesAboveOpening)});
      for (; next < std::min(end, table + kLinesNearTable); ++next)
        troubled.push_back(&lines[next]);
    }
  }
  return troubled;
}

}  // namespace checkrook::ocr
