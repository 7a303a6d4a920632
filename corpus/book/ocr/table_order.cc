#include "corpus/book/ocr/table_order.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <string>
#include <utility>

#include <array>
#include "base/shared_work.h"
#include "base/text.h"
#include "corpus/book/citation/results.h"
#include "corpus/book/ocr/book_search.h"
#include "corpus/book/ocr/leftovers.h"
#include "corpus/book/ocr/legal_spellings.h"
#include "corpus/book/ocr/lessons.h"
#include "corpus/book/ocr/scrambled.h"
#include "corpus/book/ocr/trust.h"

namespace checkrook::ocr {
namespace {

// A table's cells in the order of its moves, of which the first few may be known.
struct OrderedTable {
  Fragment cells;
  std::vector<PlayedMove> moves;
};

// Footnote figures are often read as "!" or "?", so only a sign on its own, or in brackets, counts.
std::string_view LegibleMarks(std::string_view marks) {
  if (marks.size() == 3 && marks[0] == '(' && IsLower(marks[1]) && marks[2] == ')') return marks;
  if (marks.starts_with('(')) marks.remove_prefix(1);
  const size_t length = std::min(marks.find_first_not_of("!?"), marks.size());
  return length < marks.size() && IsDigit(marks[length]) ? "" : marks.substr(0, length);
}

bool WasReadInOrder(const Fragment& fragment, const ReadingOrder& order,
                    const FirstReading& first) {
  int in_tables = 0;
  int in_order = 0;
  for (const CellId id : fragment.cells) {
    if (id == kNoCell || order.IsInProse(id)) continue;
    ++in_tables;
    in_order += first.At(order.cell(id).line->number).in_order > 0 ? 1 : 0;
  }
  return in_order * 4 > in_tables * 3 || in_tables == 0;
}

// A move that is supplied, and then a step far back, may join two tables that are not of one game.
void EndAtLeapBack(OrderedTable& table, const ReadingOrder& order) {
  constexpr int64_t kMostLinesBack = 30;
  std::array<int64_t, 2> last{};
  std::vector<CellId>& cells = table.cells.cells;
  for (size_t ply = 0; ply < cells.size(); ++ply) {
    if (cells[ply] == kNoCell) continue;
    const int64_t line = order.cell(cells[ply]).line->number;
    const int64_t back = std::exchange(last[ply % 2], line) - line;
    if (back <= kMostLinesBack || cells[ply - 1] != kNoCell) continue;
    cells.resize(ply);
    table.moves.resize(std::min(table.moves.size(), ply));
  }
}

bool Improves(const OrderedTable& table, const ReadingOrder& order, const FirstReading& first,
              bool worn) {
  std::vector<Key> keys;
  std::vector<int64_t> lines;
  ChessPosition position = InitialChessPosition();
  for (size_t i = 0; i < table.moves.size(); ++i) {
    position.Play(table.moves[i].move);
    keys.push_back(position.key());
    if (table.cells.cells[i] != kNoCell)
      lines.push_back(order.cell(table.cells.cells[i]).line->number);
  }
  // In a clean book, prose was read with the help of the words.
  const auto in_prose = [&order](CellId id) { return id != kNoCell && order.IsInProse(id); };
  if (!worn && WasReadInOrder(table.cells, order, first) &&
      std::ranges::any_of(std::span(table.cells.cells).first(table.moves.size()), in_prose))
    return false;
  return first.IsImprovedBy(keys, lines, worn);
}

// Moves to which the search has to supply a beginning, and which stand in order or are too few to
// prove it.
bool IsLineOfNote(const OrderedTable& table, const ReadingOrder& order, const FirstReading& first) {
  constexpr size_t kOpeningPlies = 8;
  constexpr int kMostLostPlies = 5;
  constexpr size_t kPliesToProveOne = 12;
  constexpr size_t kPliesToProveAny = 40;
  const Fragment& fragment = table.cells;
  const auto opening =
      std::span(fragment.cells).first(std::min(kOpeningPlies, fragment.cells.size()));
  const auto lost = std::ranges::count(opening, kNoCell);
  const bool in_prose =
      std::ranges::any_of(opening, [&](CellId id) { return id != kNoCell && order.IsInProse(id); });
  return lost > kMostLostPlies ||
         table.moves.size() <
             std::min(kPliesToProveAny, kPliesToProveOne * static_cast<size_t>(lost)) ||
         ((lost > 1 || in_prose) && table.moves.size() < kPliesToProveAny &&
          WasReadInOrder(fragment, order, first));
}

// A few moves can be picked out of any tree of openings, but seldom each from where it is expected,
// and after its side's last.
bool MayBePickedOut(std::span<const ReadPly> plies) {
  constexpr size_t kPliesToProveOrder = 20;
  for (size_t i = 0; plies.size() < kPliesToProveOrder && i < plies.size(); ++i) {
    if (!plies[i].in_place || (i >= 2 && plies[i].cell < plies[i - 2].cell)) return true;
  }
  return false;
}

// Takes cells out of their lines, and sets each move as a row where the latest cell so far stood.
class Compositor {
 public:
  Compositor(const BookLines& lines, const ReadingOrder& order) : lines_(lines), order_(order) {}

  void Add(const OrderedTable& table) {
    const std::vector<CellId>& cells = table.cells.cells;
    CellId last = *std::ranges::find_if(cells, [](CellId id) { return id != kNoCell; });
    CellId latest = last;
    ++tables_;
    for (size_t i = 0; i < cells.size(); ++i) {
      std::string move = Cat(kWornMark, kWornEndMark);
      if (cells[i] != kNoCell) {
        const Cell& cell = order_.cell(last = cells[i]);
        move = Cat(cell.bound_index ? BoundMoveMark(*cell.bound_index) : Cat(kWornMark),
                   Squeezed(cell.printed), kWornEndMark, LegibleMarks(cell.marks));
        latest = std::max(latest, last);
        rows_.try_emplace(last);
      }
      const size_t ply = static_cast<size_t>(table.cells.first_ply) + i;
      BookLine& row = rows_[latest].emplace_back(Rewritten(
          *order_.cell(last).line,
          Cat(ply / 2 + 1, ". ", ply % 2 == 0 ? Cat(move, "    ...") : Cat("...    ", move))));
      row.table = tables_;
      if (i < table.moves.size()) row.settled = table.moves[i];
    }
  }

  bool empty() const { return tables_ == 0; }

  BookLines Finish(std::string_view marked) {
    size_t rows = 0;
    for (const auto& [id, own] : rows_) rows += own.size();
    set_.reserve(lines_.size() + rows);
    auto next = rows_.begin();
    size_t run_over = 0;  // Bytes of the next line that the last cell has taken.
    for (size_t index = 0; index < lines_.size(); ++index) {
      BookLine rest = lines_[index];
      const std::string_view marked_text = marked.substr(0, marked.find('\n'));
      marked.remove_prefix(marked_text.size() + 1);
      const std::string_view text = lines_[index].text;
      size_t from =
          run_over > 0 && !IsBlank(text) ? IndentOf(text) + std::exchange(run_over, 0) : 0;
      if (from == 0 && (next == rows_.end() || IndexOfLine(next->first) != index)) {
        set_.emplace_back(std::move(rest)).text = marked_text;
        continue;
      }
      for (; next != rows_.end() && IndexOfLine(next->first) == index; ++next) {
        const Cell& cell = order_.cell(next->first);
        AddWords(rest, text, from, cell.begin);
        if (set_.size() > 1 && set_.back().table == 0 && !next->second.empty()) DropLooseNumbers();
        std::ranges::move(std::exchange(next->second, {}), std::back_inserter(set_));
        from = cell.end;
        if (cell.end > text.size()) run_over = cell.end - text.size() - 1;
      }
      AddWords(rest, text, from, text.size());
    }
    return std::move(set_);
  }

 private:
  size_t IndexOfLine(CellId id) const {
    return static_cast<size_t>(order_.cell(id).line - lines_.data());
  }

  void AddWords(BookLine& line, std::string_view text, size_t begin, size_t end) {
    std::string words(Trim(text.substr(std::min(begin, text.size()), end - std::min(begin, end))));
    const auto is_letter = [](char c) { return IsLetter(c) || !IsAsciiByte(c); };
    const bool says_something =
        std::ranges::count_if(words, is_letter) > 2 || !ResultStatedBy(words, kWhite).empty();
    if (!says_something && line.diagram == BookLine::kNoDiagram) return;
    line.text = says_something ? words : "";
    set_.push_back(std::exchange(line, Rewritten(line, "")));
  }

  // The numbers that stood on lines of their own are now in the rows.
  void DropLooseNumbers() {
    for (auto line = set_.rbegin(); line != set_.rend() && line->table == 0; ++line) {
      if (std::ranges::count_if(line->text, IsLetter) > 1 || Trim(line->text).size() > 4) break;
      line->text.clear();
    }
  }

  const BookLines& lines_;
  const ReadingOrder& order_;
  std::map<CellId, BookLines> rows_;  // What stands for each cell that is taken.
  BookLines set_;
  int tables_ = 0;
};

}  // namespace

std::optional<BookLines> WithTablesInOrder(const BookText& text, std::string_view marked,
                                           ChosenLines searched, const FirstReading& first,
                                           BookWear& wear, BookLore& lore,
                                           const ReadOptions& options, GameSink& sink) {
  if (!lore.learnt && !lore.orderly) {
    LearnFromBook(searched, wear.confusions(), lore.order_costs, options);
    wear.ForgetLikenesses();
  }
  std::vector<Cell> cells = FindCells(searched, wear.confusions(), options);
  for (Cell& cell : cells) {
    if (cell.bound_index) cell.bound = &lore.bound[*cell.bound_index].given.spec;
  }
  ReadingOrder order(cells, wear.likenesses(), lore.order_costs);
  for (CellId id = 0; id < order.size(); ++id) {
    const FirstReading::Line& line = first.At(order.cell(id).line->number);
    if (line.in_note > 0 && line.game == 0) order.SetTaken(id, true);
  }
  const std::vector<GameReading> readings =
      SearchBook(order, wear.IsWorn() ? text.all().size() + 1 : BytesOf(searched),
                 lore.orderly ? Effort::kWide : Effort::kWidest, lore.repertoire, options);
  Compositor compositor(text.lines(), order);
  std::vector<std::vector<PlayedMove>> trusted(readings.size());
  const auto is_invented = [&](size_t i) {
    return lore.orderly && MayBePickedOut(readings[i].plies);
  };
  ShareWork(options.pool, readings.size(), [&](size_t i) {
    if (!is_invented(i)) trusted[i] = TrustedMoves(readings[i], order, wear);
  });
  for (size_t i = 0; i < readings.size(); ++i) {
    const GameReading& reading = readings[i];
    OrderedTable table{.moves = std::move(trusted[i])};
    std::vector<CellId>& ordered = table.cells.cells;
    for (const ReadPly& ply : reading.plies) ordered.push_back(ply.cell);
    if (reading.stops_short) {
      const Fragment tail = TakeTail(order, reading.BookmarkAfter(ordered.size()));
      ordered.insert(ordered.end(), tail.cells.begin(), tail.cells.end());
      // The text goes on, even if too far off to follow.
      if (tail.cells.empty()) ordered.push_back(kNoCell);
    }
    if (!wear.IsMuchWorn() && WasReadInOrder(table.cells, order, first))
      EndAtLeapBack(table, order);
    if (is_invented(i)) continue;
    if (Improves(table, order, first, wear.IsWorn()) && !IsLineOfNote(table, order, first))
      compositor.Add(table);
  }
  for (const Fragment& fragment : TakeFragments(order)) {
    const bool played = std::ranges::any_of(fragment.cells, [&](CellId id) {
      return id != kNoCell &&
             (first.At(order.cell(id).line->number).game != 0 ||
              (!wear.IsWorn() && first.At(order.cell(id).line->number).played > 0));
    });
    const auto tabled = std::ranges::count_if(fragment.cells, [&](CellId id) {
      return id != kNoCell && first.At(order.cell(id).line->number).in_table > 0;
    });
    if (!played && tabled * 2 > std::ssize(fragment.cells) &&
        !WasReadInOrder(fragment, order, first))
      compositor.Add({fragment});
  }
  for (CellId id = 0; id < order.size(); ++id) {
    if (first.At(order.cell(id).line->number).in_order > 0) order.SetTaken(id, true);
  }
  for (const Fault& fault : FindScrambledTables(searched, order)) sink.OnFault(fault);
  return compositor.empty() ? std::nullopt : std::optional(compositor.Finish(marked));
}

}  // namespace checkrook::ocr
