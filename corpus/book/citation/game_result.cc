#include "corpus/book/citation/game_result.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "corpus/book/citation/printed_names.h"
#include "corpus/book/citation/results.h"
#include "corpus/book/layout/looks.h"
#include "corpus/language/glossary.h"
#include "corpus/language/sides.h"

namespace checkrook {
namespace {

constexpr size_t kBytesAfterLastMove = 80;
constexpr int64_t kLinesAfterLastMove = 150;
constexpr int64_t kLinesAfterIfUnheaded = 6;
constexpr size_t kClosingPlies = 4;
// A longer line may hold many games, and the closing words of any.
constexpr size_t kMostClosingLineBytes = 4000;

std::string_view WinOf(Colour winner) { return winner == kWhite ? "1-0" : "0-1"; }

// The words that close a game, in a line of OCR.
struct Closing {
  Ending ending = Ending::kNone;
  std::string_view before;     // In that line.
  bool has_lost_side = false;  // A small letter shows that a side was named before it.
};

// "Resigns." and "Drawn game." begin with a capital and end their sentence, or stand alone.
Closing ClosingIn(std::string_view line, std::string_view line_above) {
  static const Glossary words{&Language::resigns, &Language::drawn, &Language::white,
                              &Language::black};
  static const Misreadings resigns(&Language::resigns);
  constexpr size_t kMostWordsAlone = 3;
  const std::vector<Term> terms = words.TermsIn(line);
  for (size_t i = 0; i < terms.size(); ++i) {
    const Term& term = terms[i];
    const bool capital = OpensWithCapital(line.substr(term.begin));
    const bool resigned = term.field == &Language::resigns ||
                          (term.field == nullptr && capital && resigns.Include(term.word));
    if (!resigned && term.field != &Language::drawn) continue;
    const std::string_view after = Trim(line.substr(term.end));
    const bool alone = terms.size() <= kMostWordsAlone;
    std::optional<Colour> side = i > 0 ? SideOfField(terms[i - 1].field) : std::nullopt;
    // "Drawn by mutual consent."
    const bool runs_on =
        OpensWithSmallLetter(after) && (resigned || terms.size() > i + kMostWordsAlone + 2);
    if (!alone && (runs_on || !(capital || (side && resigned)))) continue;
    if (!resigned) return {Ending::kDrawn};
    // A narrow column parts "White resigns".
    if (const std::vector<std::string_view> above = Words(line_above);
        !side && !capital && !above.empty() && !IsInCapitals(above.back()))
      side = SideOfHead(above.back(), nullptr);
    if (side) return {side == kWhite ? Ending::kBlackWins : Ending::kWhiteWins};
    return {Ending::kResigns, Trim(line.substr(0, term.begin)), !capital};
  }
  return {};
}

// In pawns.
int MaterialLeadOf(Colour side, const AnyPosition& position) {
  int lead = 0;
  for (Square square = 0; square < 64; ++square) {
    const Man man = position.ManAt(square);
    const Kind kind = man.kind();
    const int worth = kind == kPawn                        ? 1
                      : kind == kKnight || kind == kBishop ? 3
                      : kind == kRook                      ? 5
                      : kind == kQueen                     ? 9
                                                           : 0;
    if (worth > 0) lead += man.colour() == side ? worth : -worth;
  }
  return lead;
}

class ResultReader {
 public:
  ResultReader(const LineTree& tree, const ResultSources& sources)
      : tree_(tree),
        sources_(sources),
        line_(tree.PathTo(tree.main_end)),
        worn_(sources.worn || (!line_.empty() && Last().printed->table != 0)) {
    // What follows the last move may have been taken for one.
    while (!line_.empty() && !tree[line_.back()].played &&
           tree[line_.back()].printed->written.spec.form == Form::kIllegible && worn_)
      line_.pop_back();
  }

  std::string_view Read() const {
    const Origin& origin = tree_.origin();
    const bool from_array = origin.position && origin.diagram == Origin::kNoDiagram;
    if (!(tree_.displayed || from_array) || line_.empty()) return "";
    const std::string_view stated = Stated();
    const std::string_view on_board = from_array || tree_.resumes ? OnBoard() : "";
    if (on_board.empty() || stated.empty() || stated == on_board)
      return on_board.empty() ? stated : on_board;
    return worn_ ? "" : on_board;
  }

 private:
  const LineNode& Last() const { return tree_[line_.back()]; }

  Colour MoverOf(const LineNode& node) const {
    const Origin& origin = tree_.origin();
    const int first_mover = origin.position ? origin.position->side_to_move() : origin.ply % 2;
    return static_cast<Colour>((first_mover + node.ply - origin.ply + 1) % 2);
  }

  std::string_view OnBoard() const {
    if (!Last().played) return "";
    const AnyPosition position = tree_.PositionAt(line_.back());
    if ((position.ChecksBy(Last().move) & kMate) != 0) return WinOf(MoverOf(Last()));
    MoveList legal;
    position.LegalMoves(legal);
    return legal.empty() && IsOrthodox(position.variety()) ? "1/2-1/2" : "";
  }

  std::string_view Stated() const {
    const size_t end = Last().printed->end;
    const Ending ending = EndingStatedBy(sources_.read.Between(end, end + kBytesAfterLastMove));
    if (worn_) {
      if (const std::optional<std::string_view> result = StatedInPrint()) return *result;
    }
    if (ending != Ending::kResigns) return OfSides(ending);
    return !worn_ || MayHaveWon() ? WinOf(MoverOf(Last())) : "";
  }

  // Of an ending that names its side, as the book calls it.
  std::string_view OfSides(Ending ending) const {
    if (ending != Ending::kWhiteWins && ending != Ending::kBlackWins)
      return ResultOfEnding(ending, kWhite);
    return WinOf((ending == Ending::kWhiteWins) != sources_.colours_swapped ? kWhite : kBlack);
  }

  // OCR may have lost the last move, or added one. So the side that seems to have made it must not
  // be behind on the board, unless that move gives check.
  bool MayHaveWon() const {
    if (!Last().played) return !tree_.origin().position && Last().printed->number != 0;
    const AnyPosition position = tree_.PositionAt(line_.back());
    return position.InCheck() || position.orthodox() == nullptr ||
           MaterialLeadOf(MoverOf(Last()), position) >= 0;
  }

  // OCR gives out the closing words with their own column, wherever the last move may be.
  std::optional<std::string_view> StatedInPrint() const {
    const std::span<const NodeId> closing =
        std::span(line_).last(std::min(line_.size(), kClosingPlies));
    const auto line_of = [this](NodeId id) { return tree_[id].printed->written.line; };
    const int64_t first = line_of(std::ranges::min(closing, {}, line_of));
    const int64_t last = line_of(std::ranges::max(closing, {}, line_of));
    const BookLines& lines = sources_.printed.lines();
    const int64_t end = sources_.next_heading != 0
                            ? std::min(sources_.next_heading, last + kLinesAfterLastMove)
                            : last + kLinesAfterIfUnheaded;
    std::string_view above;
    int since_move = 0;
    bool in_losers_column = false;
    for (auto line = std::ranges::lower_bound(lines, first, {}, &BookLine::number);
         line != lines.end() && line->number < end; ++line) {
      if (line->text.size() > kMostClosingLineBytes) break;
      if (IsBlank(line->text)) continue;
      since_move = std::ranges::count(closing, line->number, line_of) > 0 ? 0 : since_move + 1;
      if (since_move == 0)
        in_losers_column = closing.size() > 1 && line->number == line_of(closing.end()[-2]) &&
                           line_of(closing.back()) < line->number;
      const Closing words = ClosingIn(line->text, std::exchange(above, line->text));
      if (words.ending == Ending::kResigns) {
        const std::string_view result =
            Resigned(words.before, line->number, since_move, in_losers_column);
        return sources_.names_white_as_loser && (result == WinOf(kBlack)) != words.has_lost_side
                   ? ""
                   : result;
      }
      if (words.ending != Ending::kNone) return OfSides(words.ending);
    }
    return std::nullopt;
  }

  // A bare "Resigns" is White's after a number, and Black's after White's move in the same row.
  std::string_view Resigned(std::string_view before, int64_t number, int since_move,
                            bool in_losers_column) const {
    constexpr int kMostLinesSinceMove = 3;
    const bool alone = CountLetters(before).all() < 2;
    constexpr int kHighestRank = 8;
    const std::string_view word = before.substr(before.rfind(' ') + 1);
    const int64_t numbered = ParseInteger(word.substr(0, word.find('.'))).value_or(0);
    const int last_number = (Last().ply + 1) / 2;
    if (numbered > std::max(last_number, kHighestRank) && numbered <= last_number + 2)
      return WinOf(kBlack);
    if (!alone)
      return Last().printed->written.line == number && MoverOf(Last()) == kWhite ? WinOf(kWhite)
                                                                                 : "";
    return since_move <= kMostLinesSinceMove && (in_losers_column || MayHaveWon())
               ? WinOf(MoverOf(Last()))
               : "";
  }

  const LineTree& tree_;
  const ResultSources& sources_;
  std::vector<NodeId> line_;  // The main one.
  bool worn_;                 // The book is, or this table has had to be put in order.
};

}  // namespace

bool NamesWhiteAsLoser(const BookText& printed) {
  constexpr size_t kLeastBytes = 12;
  constexpr size_t kMostBytes = 20;
  constexpr int kCommonerBy = 8;
  int white = 0;
  int black = 0;
  for (const BookLine& line : printed.lines()) {
    if (line.text.size() < kLeastBytes || line.text.size() > kMostBytes) continue;
    const Ending ending = ClosingIn(line.text, "").ending;
    white += ending == Ending::kBlackWins ? 1 : 0;
    black += ending == Ending::kWhiteWins ? 1 : 0;
  }
  return white >= kCommonerBy * (black + 1);
}

std::string_view ResultOfGame(const LineTree& tree, const ResultSources& sources) {
  return ResultReader(tree, sources).Read();
}

}  // namespace checkrook
