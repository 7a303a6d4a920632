#include "corpus/corrections/bound_moves.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "base/text.h"
#include "corpus/corrections/prints.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

std::vector<Passage> PrintsInLine(const BookText& text, std::span<const size_t> indexes,
                                  std::string_view print) {
  std::vector<Passage> lines;
  for (const size_t index : indexes)
    lines.push_back({text.StartOf(index), text.StartOf(index + 1)});
  return FindPrints(text.all(), lines, print);
}

// Without the move's number, and with its sign of check.
Passage MoveInPrint(Passage print, const LineCorrection& entry, std::string_view all) {
  static const RE2 check(R"([+#]+|†|‡|[,.]? ?ch\b)");
  const std::string_view move = PrintQuotedBy(entry).move;
  if (move.size() < entry.printed.size()) {
    print.begin =
        *EndOfPrint(all, print.begin, entry.printed.substr(0, entry.printed.size() - move.size()));
    while (IsSpace(all[print.begin])) ++print.begin;
  }
  re2::StringPiece rest(all.data() + print.end, all.size() - print.end);
  if (RE2::Consume(&rest, check)) print.end = all.size() - rest.size();
  return print;
}

// The marks take their room from the next gap, so that the next column stays where it is.
void KeepNextColumn(const BookText& text, size_t limit, TextEdit& edit) {
  constexpr size_t kLeastGap = 3;
  const std::string_view rest =
      text.Between(edit.end, std::min(limit, text.StartOf(text.IndexAt(edit.end) + 1)));
  const size_t gap = rest.find(std::string(kLeastGap, ' '));
  const size_t next = rest.find_first_not_of(' ', gap);
  const size_t width = edit.end - edit.begin;
  if (gap == std::string_view::npos || edit.text.size() <= width) return;
  edit.text += rest.substr(0, gap);
  edit.end +=
      gap + std::min(edit.text.size() - gap - width, std::min(next, rest.size()) - gap - kLeastGap);
}

struct FoundPrint {
  size_t end = 0;
  const LineCorrection* entry = nullptr;
  std::vector<GivenMove> given;
};

// The number with which an entry opens a new pair of moves before one that is not its first; or 0.
int NumberBefore(const std::vector<GivenMove>& given, size_t index) {
  constexpr int kLargestNumber = 9999;
  std::string_view between(given[index - 1].text.end(), given[index].text.begin());
  if (std::ranges::count(between, '.') > 1) return 0;
  between.remove_prefix(std::min(between.find_first_of("0123456789"), between.size()));
  return TakeCappedNumber(between, kLargestNumber).value_or(0);
}

// Lost pairs of moves get rows of their own, unless the line runs on with the pair after them.
bool AreLostRows(const FoundPrint& print, const BookText& text) {
  int last = 0;
  for (size_t i = 1; i < print.given.size(); ++i)
    last = std::max(last, NumberBefore(print.given, i));
  const Passage rest = {print.end, text.StartOf(text.IndexAt(print.end) + 1)};
  return last != 0 && FindPrints(text.all(), {rest}, Cat(last + 1, '.')).empty();
}

// As far in as the number of the row that has the offset, which may be of a second block of rows.
std::string IndentOfBlock(const BookText& text, size_t offset) {
  const std::string_view before = text.Between(text.StartOf(text.IndexAt(offset)), offset);
  size_t start = IndentOf(before);
  for (size_t at = start + 3; at < before.size(); ++at) {
    if (IsDigit(before[at]) && before.substr(0, at).ends_with("   ")) start = at;
  }
  std::string indent(WidthOf(before.substr(0, start)), ' ');
  return indent;
}

}  // namespace

BoundText BindMoves(const BookText& text, std::span<const LineCorrection* const> entries,
                    const Variety& variety, GameSink& sink) {
  std::map<int64_t, std::vector<size_t>> indexes;
  for (const LineCorrection* entry : entries) indexes[entry->first_line];
  for (size_t index = 0; index < text.lines().size(); ++index) {
    if (const auto found = indexes.find(text.lines()[index].number); found != indexes.end())
      found->second.push_back(index);
  }
  std::map<size_t, FoundPrint> found;  // By where they begin.
  for (const LineCorrection* entry : entries) {
    const std::vector<Passage> prints =
        PrintsInLine(text, indexes[entry->first_line], entry->printed);
    const absl::StatusOr<size_t> meant = OccurrenceMeant(*entry, prints.size());
    std::vector<GivenMove> given = MovesGivenBy(*entry, variety);
    if (!meant.ok() || given.empty()) {
      sink.OnFault(meant.ok() ? UnreadableMoveFault(*entry)
                              : entry->NotApplied(MessageOf(meant.status())));
      continue;
    }
    const Passage move = MoveInPrint(prints[*meant], *entry, text.all());
    auto first = found.lower_bound(move.begin);
    if (first != found.begin() && std::prev(first)->second.end > move.begin) --first;
    found.erase(first, found.lower_bound(move.end));
    found[move.begin] = {move.end, entry, std::move(given)};
  }
  BoundText bound;
  std::vector<TextEdit> edits;
  std::multimap<size_t, std::string> lost_rows;  // By the index of the line that they follow.
  for (const auto& [begin, print] : found) {
    TextEdit& edit = edits.emplace_back(TextEdit{begin, print.end});
    const bool as_rows = AreLostRows(print, text);
    std::string* marks = &edit.text;
    for (size_t i = 0; i < print.given.size(); ++i) {
      const int number = i > 0 ? NumberBefore(print.given, i) : 0;
      if (number != 0 && as_rows)
        marks = &lost_rows.emplace(text.IndexAt(print.end), IndentOfBlock(text, begin))->second;
      *marks += Cat(i == 0 || (number != 0 && as_rows) ? ""
                    : marks == &edit.text              ? " "
                                                       : "   ",
                    number != 0 ? Cat(number, ". ") : "", BoundMoveMark(bound.moves.size()),
                    i == 0 ? Squeezed(text.Between(begin, print.end)) : "", kWornEndMark);
      bound.moves.push_back({print.entry, print.given[i]});
    }
    const auto next = found.upper_bound(begin);
    KeepNextColumn(text, next == found.end() ? SIZE_MAX : next->first, edit);
  }
  auto row = lost_rows.begin();
  for (size_t index = 0; const BookLine& line : text.Reworded(text.Edited(edits))) {
    bound.lines.push_back(line);
    for (; row != lost_rows.end() && row->first == index; ++row)
      bound.lines.push_back(Rewritten(line, row->second));
    ++index;
  }
  return bound;
}

std::vector<TextEdit> SparingBoundMoves(std::vector<TextEdit> edits, const BookText& text) {
  std::vector<Passage> bound;
  const std::string_view all = text.all();
  for (size_t at = 0; (at = all.find(kWornMark, at)) != std::string_view::npos; ++at) {
    if (std::string_view rest = all.substr(at + 1); TakeBoundIndex(rest))
      bound.push_back({at, std::min(all.find(kWornEndMark, at), all.size() - 1) + 1});
  }
  std::erase_if(edits, [&bound](const TextEdit& edit) {
    const auto move = std::ranges::upper_bound(bound, edit.begin, {}, &Passage::end);
    return move != bound.end() && move->begin < edit.end;
  });
  return edits;
}

}  // namespace checkrook
