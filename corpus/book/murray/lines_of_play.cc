#include "corpus/book/murray/lines_of_play.h"

#include <re2/re2.h>
#include <algorithm>
#include <utility>
#include "corpus/book/layout/take_pattern.h"
#include "corpus/book/murray/lookalikes.h"
#include "corpus/book/murray/move_guesses.h"
#include "notation/grammars/phrase.h"

namespace checkrook {
namespace {

constexpr size_t kMostLineMoves = 2000;
constexpr size_t kMostAsideBytes = 600;
constexpr int kMostAsideDepth = 4;
constexpr int kIllegibleMoveCost = 62;
// One move that costs more does not show that a line begins.
constexpr int kMostLoneMoveCost = 14;
// Few games are so long, and 3 is often read as 8.
constexpr int kUnlikelyMoveNumber = 70;

bool CrossesParagraph(std::string_view gap) { return std::ranges::count(gap, '\n') > 1; }

// The stop after a number, and the dots that stand for the first player's move.
Turn TakeStopsOfNumber(Cursor& text, bool ends_its_line = false) {
  static const RE2 dots(R"( ?(?:(?:\. ?){2,4}|…) ?[,t]?(?: *\n)? *)");
  if (TakePattern(text, dots)) return Turn::kSecond;
  text.Take('.') || text.Take(')') || text.Take('\'');
  Cursor ahead = text;
  ahead.SkipSpaces();
  if (ends_its_line || !CrossesParagraph(ahead.Since(text))) text = ahead;
  return Turn::kFirst;
}

// The marks of footnotes, which OCR makes anything of, and a second choice: "Kd1 or d2".
void SkipTrail(Cursor& text) {
  static const RE2 trail(
      R"((?:,? (?:or|\(or) [\pL\d ]{1,8}(?:\([a-i]\d\))? ?\+?\)?( ?[,;])|)"
      R"([^\pL\n,;:.()\[\]\\\x7F\d]{0,3}\d{0,2}[^\pL\n,;:.()\[\]\\\x7F\d]{0,3}([,;:])))");
  if (Cursor ahead = text; text.Peek(1) != '(' && TakePattern(ahead, trail))
    text.Skip(ahead.Since(text).size() - 1);
}

// What parts two moves.
struct Parting {
  bool comma = false;
  bool semicolon = false;
  bool stop = false;
  bool line_end = false;
};

class LineReader {
 public:
  LineReader(const BookText& text, std::span<const Passage> unread, const ReadOptions& options)
      : text_(text), unread_(unread), options_(options) {}

  BookMoves FindAll() {
    FindIn({0, text_.all().size()}, 0);
    return {.runs = std::move(runs_), .cut_off = cut_off_};
  }

 private:
  struct Aside {
    Passage inside;
    size_t moves_before = 0;
  };
  struct Draft {
    MoveRun run;
    std::vector<Aside> asides;
    Cursor rest{""};
    int cost = 0;  // Of its first number.
  };

  size_t OffsetOf(const Cursor& text) const { return text_.OffsetOf(text.at()); }

  PrintedMove MoveAt(const Cursor& text, size_t length, std::vector<MoveGuess> guesses) const {
    PrintedMove move{.written = {.spec = guesses[0].spec, .printed = text.Rest().substr(0, length)},
                     .begin = OffsetOf(text),
                     .end = OffsetOf(text) + length};
    move.written.spec = GuessesIn(Chess(), guesses[0])[0].spec;
    move.written.line = text_.NumberAt(move.begin);
    move.asides.Edit().guesses = std::move(guesses);
    return move;
  }

  PrintedMove IllegibleAt(const Cursor& text, size_t length) const {
    PrintedMove move = MoveAt(text, length, {{{.form = Form::kUnspecified}, kIllegibleMoveCost}});
    move.written.spec.form = Form::kIllegible;
    return move;
  }

  // The cell of a table, or what a correction replaces, stands between marks. It is a move whatever
  // it holds.
  std::optional<PrintedMove> TakeCell(Cursor& text) const {
    std::string_view rest = text.Rest().substr(1);
    const std::optional<size_t> bound_index = TakeBoundIndex(rest);
    text = Cursor(rest);
    const std::string_view cell = text.Rest().substr(0, text.Rest().find(kWornEndMark));
    std::optional<GuessedMove> guessed = GuessMove(cell);
    PrintedMove move = guessed ? MoveAt(text, guessed->length, std::move(guessed->guesses))
                               : IllegibleAt(text, cell.size());
    Cursor marks(cell.substr(move.written.printed.size()));
    TakeMarks(marks, move);
    move.in_row = text_.lines()[text_.IndexAt(move.begin)].kind == BlockKind::kTable;
    move.asides.Edit().bound_index = bound_index;
    if (bound_index)
      move.asides.Edit().guesses = {{move.written.spec = {.form = Form::kIllegible}}};
    text.Skip(cell.size());
    text.Take(kWornEndMark);
    move.end = OffsetOf(text);
    return move;
  }

  std::optional<PrintedMove> TakeGuessed(Cursor& text) const {
    while (text.Take(kBoldMark)) {
    }
    if (text.Peek() == kWornMark) return TakeCell(text);
    std::optional<GuessedMove> guessed = GuessMove(text.Rest());
    if (!guessed) return std::nullopt;
    PrintedMove move = MoveAt(text, guessed->length, std::move(guessed->guesses));
    text.Skip(guessed->length);
    TakeMarks(text, move);
    move.end = OffsetOf(text);
    SkipTrail(text);
    return move;
  }

  // A short word in a move's place, if the line goes on after it.
  std::optional<PrintedMove> TakeIllegible(Cursor& text, int next_number) const {
    constexpr size_t kMostBytes = 9;
    const size_t length = text.Rest().substr(0, kMostBytes + 1).find_first_of(",;\n(");
    if (length == 0 || length > kMostBytes) return std::nullopt;
    const std::string_view word = Trim(text.Rest().substr(0, length));
    Cursor ahead = text;
    ahead.Skip(length);
    const Parting parting = TakeParting(ahead, nullptr);
    if (std::ranges::count_if(word, IsLower) > 4 || word.find(" to ") != std::string_view::npos ||
        !(TakeNumbered(ahead, next_number) || (parting.comma && TakeGuessed(ahead))))
      return std::nullopt;
    const PrintedMove move = word.find_first_not_of(". ") == std::string_view::npos
                                 ? MoveAt(text, 0, {{{.form = Form::kUnspecified}}})
                                 : IllegibleAt(text, word.size());
    text.Skip(length);
    return move;
  }

  // The first player's move of this number.
  std::optional<PrintedMove> TakeNumbered(Cursor& text, int number, bool any_word = false) const {
    for (const SignGuess& guess : GuessNumber(text.Rest())) {
      Cursor ahead = text;
      ahead.Skip(guess.length);
      if (guess.value != number || IsDigit(ahead.Peek()) || ahead.Peek() == '-' ||
          TakeStopsOfNumber(ahead, text_.StartOf(text_.IndexAt(OffsetOf(text))) + 2 <
                                       OffsetOf(text)) != Turn::kFirst)
        continue;
      std::optional<PrintedMove> move = TakeGuessed(ahead);
      if (!move && any_word) move = TakeIllegible(ahead, number + 1);
      if (!move) continue;
      move->begin = OffsetOf(text);
      text = ahead;
      return move;
    }
    return std::nullopt;
  }

  // A bracket that does not close soon ends the line.
  bool SkipAside(Cursor& text, Draft* draft) const {
    const std::string_view rest = text.Rest().substr(0, kMostAsideBytes);
    int depth = 0;
    for (size_t at = 0; at < rest.size() && (at == 0 || depth > 0); ++at) {
      depth += rest[at] == '(' || rest[at] == '[' ? 1 : rest[at] == ')' || rest[at] == ']' ? -1 : 0;
      if (depth != 0 || at == 0) continue;
      if (draft != nullptr)
        draft->asides.push_back(
            {{OffsetOf(text) + 1, OffsetOf(text) + at}, draft->run.moves.size()});
      text.Skip(at + 1);
      return true;
    }
    return false;
  }

  Parting TakeParting(Cursor& text, Draft* draft) const {
    constexpr int kMostStops = 4;
    Parting parting;
    for (int stops = 0; stops < kMostStops; ++stops) {
      const Cursor start = text;
      text.SkipSpaces();
      parting.line_end |= text.Since(start).find('\n') != std::string_view::npos;
      const char c = text.Peek();
      if (c == '(' || c == '[') {
        if (parting.semicolon || !SkipAside(text, draft)) break;
        continue;
      }
      const bool semicolon =
          c == ';' || c == ':' || c == '\\' || (c == 'j' && !IsLetter(text.Peek(1)));
      const bool dots = c == '.' && parting.comma && (text.Peek(1) == '.' || text.Peek(2) == '.');
      if (dots || (!semicolon && c != ',' && c != '.' &&
                   (!(parting.semicolon || parting.comma) ||
                    std::string_view("-*'").find(c) == std::string_view::npos)))
        break;
      (semicolon ? parting.semicolon : c == ',' ? parting.comma : parting.stop) = true;
      text.Skip();
    }
    return parting;
  }

  // With no comma before it, a reply must be plain, and in its place.
  std::optional<PrintedMove> TakeReply(Cursor& text, Parting parting, int number) const {
    Cursor ahead = text;
    std::optional<PrintedMove> reply = TakeGuessed(ahead);
    if (!reply && parting.comma && !parting.semicolon) reply = TakeIllegible(ahead, number + 1);
    if (!reply) return std::nullopt;
    Cursor next = ahead;
    TakeParting(next, nullptr);
    const bool plain = reply->asides->guesses[0].cost <= kMostLoneMoveCost;
    const bool parted = parting.semicolon || parting.stop || (parting.line_end && !parting.comma);
    if ((parted || (!plain && (!parting.comma || reply->written.printed.size() < 3))) &&
        !reply->in_row && !TakeNumbered(next, number + 1))
      return std::nullopt;
    text = ahead;
    return reply;
  }

  // A page may lose the first letters of its lines.
  std::optional<PrintedMove> TakeUnnumbered(Cursor& text, int number) const {
    Cursor ahead = text;
    std::optional<PrintedMove> move = TakeGuessed(ahead);
    Cursor next = ahead;
    if (!move || !TakeParting(next, nullptr).comma || !TakeGuessed(next)) return std::nullopt;
    TakeParting(next, nullptr);
    if (!TakeNumbered(next, number + 1)) return std::nullopt;
    text = ahead;
    return move;
  }

  static void Append(PrintedMove move, MoveRun& run) {
    const int ply = run.plies_after[0]++;
    move.turn = ply % 2 == 0 ? Turn::kFirst : Turn::kSecond;
    move.number = ply % 2 == 0 || run.moves.empty() ? ply / 2 + 1 : 0;
    run.moves.push_back(std::move(move));
  }

  // Takes the next move, and any reply that is left out before it.
  bool GoOn(Draft& draft) const {
    MoveRun& run = draft.run;
    if ((run.moves.back().written.spec.checks & kMate) != 0) return false;
    const size_t asides = draft.asides.size();
    Cursor text = draft.rest;
    const Parting parting = TakeParting(text, &draft);
    const int ply = run.plies_after[0];
    const int next_number = (ply + 1) / 2 + 1;
    std::optional<PrintedMove> move = TakeNumbered(text, next_number, parting.semicolon);
    if (move && ply % 2 == 1) {
      Append(MoveAt(draft.rest, 0, {{{.form = Form::kUnspecified}}}), run);
    } else if (!move && ply % 2 == 1) {
      move = TakeReply(text, parting, ply / 2 + 1);
    } else if (!move && parting.semicolon && parting.line_end) {
      move = TakeUnnumbered(text, next_number);
    }
    if (!move && asides == draft.asides.size()) return false;
    draft.rest = move ? text
                      : Cursor(text_.Between(draft.asides.back().inside.end + 1,
                                             OffsetOf(text) + text.Rest().size()));
    if (!move) return false;
    Append(*std::move(move), run);
    return true;
  }

  std::optional<Draft> DraftFrom(Cursor text, size_t begin, int ply) const {
    std::optional<PrintedMove> first = TakeGuessed(text);
    if (!first) return std::nullopt;
    first->begin = begin;
    Draft draft{.run = {.plies_before = {ply}, .plies_after = {ply}, .displayed = first->in_row},
                .rest = text};
    Append(*std::move(first), draft.run);
    while (draft.run.moves.size() < kMostLineMoves && GoOn(draft)) {
    }
    // No later move bears out one that is all smudges, so it is more likely a word.
    MoveRun& run = draft.run;
    while (run.moves.size() > 1 && draft.asides.empty() &&
           (run.moves.back().asides->guesses[0].cost >= kIllegibleMoveCost ||
            IsLeftOut(run.moves.back()))) {
      run.moves.pop_back();
      --run.plies_after[0];
    }
    return draft;
  }

  // A table of openings that OCR has scrambled leaves each cell alone on a line.
  bool IsStrayCell(const MoveRun& run) const {
    const size_t line = text_.IndexAt(run.begin());
    const std::string_view words = Trim(text_.Line(line));
    return !run.displayed && run.moves.size() == 1 && words.size() < 20 && !words.ends_with('.') &&
           IsBlank(text_.Line(line - 1)) && IsBlank(text_.Line(line + 1));
  }

  static bool IsBelieved(const Draft& draft) {
    int plain = 0;
    for (const PrintedMove& move : draft.run.moves) {
      const Form form = move.written.spec.form;
      plain += form != Form::kUnspecified && form != Form::kNull &&
                       move.asides->guesses[0].cost <= kMostLoneMoveCost
                   ? 1
                   : 0;
    }
    return plain >= (draft.cost > 0 && draft.run.moves.size() == 1 ? 2 : 1);
  }

  // The number that makes the longest line is the true one.
  std::optional<Draft> DraftAt(const Cursor& text) const {
    std::optional<Draft> best;
    for (const SignGuess& number : GuessNumber(text.Rest())) {
      Cursor ahead = text;
      ahead.Skip(number.length);
      if (IsDigit(ahead.Peek())) continue;
      const int ply = 2 * (number.value - 1) + (TakeStopsOfNumber(ahead) == Turn::kSecond ? 1 : 0);
      std::optional<Draft> draft = DraftFrom(ahead, OffsetOf(text), ply);
      if (!draft) continue;
      draft->cost = number.cost + (number.value > kUnlikelyMoveNumber ? number.value : 0);
      const auto rank = [](const Draft& of) {
        return std::pair(-std::ssize(of.run.moves), of.cost);
      };
      if (IsBelieved(*draft) && (!best || rank(*draft) < rank(*best))) best = std::move(draft);
    }
    return best && !IsStrayCell(best->run) ? best : std::nullopt;
  }

  // "(or Ra6 +; 2 Be6 +)" gives another move for the one before the bracket.
  size_t AddAlternative(Passage inside, int ply, int depth) {
    Cursor text(text_.Between(inside.begin, inside.end));
    if (!TakePhrase(text, "or|if|not")) return inside.begin;
    text.SkipSpaces();
    std::optional<Draft> draft = DraftFrom(text, OffsetOf(text), ply);
    if (!draft || !IsBelieved(*draft)) return inside.begin;
    const size_t end = OffsetOf(draft->rest);
    Add(*std::move(draft), depth);
    return end;
  }

  void Add(Draft draft, int depth) {
    const size_t index = runs_.size();
    moves_ += draft.run.moves.size();
    const int first_ply = draft.run.plies_before[0];
    runs_.push_back(std::move(draft.run));
    for (const Aside& aside : depth < kMostAsideDepth ? draft.asides : std::vector<Aside>()) {
      const size_t first = runs_.size();
      const int ply = first_ply + static_cast<int>(aside.moves_before) - 1;
      FindIn({AddAlternative(aside.inside, ply, depth + 1), aside.inside.end}, depth + 1);
      for (size_t inner = first; inner < runs_.size(); ++inner)
        runs_[inner].bracket_end = std::min(runs_[inner].bracket_end, aside.inside.end);
      if (first == runs_.size()) continue;
      runs_[first].previous = index;
      runs_[first].moves_before = aside.moves_before;
      runs_[first].opens_bracket = true;
    }
  }

  void FindIn(Passage passage, int depth) {
    size_t last = MoveRun::kNone;
    for (Cursor text(text_.Between(passage.begin, passage.end)); !text.AtEnd() && !cut_off_;) {
      const size_t at = OffsetOf(text);
      if (moves_ >= kMaxBookMoves || runs_.size() >= kMaxBookRuns) cut_off_ = at;
      const auto unread = std::ranges::upper_bound(unread_, at, {}, &Passage::end);
      const bool numeral = IsDigit(text.Peek()) ||
                           std::string_view("lI!").find(text.Peek()) != std::string_view::npos;
      std::optional<Draft> draft;
      if (numeral && (unread == unread_.end() || at < unread->begin)) {
        if (options_.IsInterrupted()) return;
        const size_t end =
            unread == unread_.end() ? passage.end : std::min(passage.end, unread->begin);
        draft = DraftAt(Cursor(text_.Between(at, end)));
      }
      if (!draft) {
        // "If80..," has lost a space.
        if (!text.Take("If") && !text.Take("Or")) SkipWord(text);
        continue;
      }
      if (last != MoveRun::kNone && !CrossesParagraph(text_.Between(runs_[last].end(), at))) {
        draft->run.previous = last;
        draft->run.moves_before = runs_[last].moves.size();
      }
      text.Skip(OffsetOf(draft->rest) - at);
      last = runs_.size();
      Add(*std::move(draft), depth);
    }
  }

  const BookText& text_;
  std::span<const Passage> unread_;
  const ReadOptions& options_;
  std::vector<MoveRun> runs_;
  size_t moves_ = 0;
  std::optional<size_t> cut_off_;
};

}  // namespace

BookMoves FindLinesOfPlay(const BookText& text, std::span<const Passage> unread,
                          const ReadOptions& options) {
  return LineReader(text, unread, options).FindAll();
}

}  // namespace checkrook
