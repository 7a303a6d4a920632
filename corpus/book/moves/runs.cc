#include "corpus/book/moves/runs.h"

#include <algorithm>
#include <span>
#include <utility>

#include <iterator>
#include "base/text.h"
#include "corpus/book/citation/results.h"
#include "corpus/book/moves/emphasis.h"
#include "corpus/book/moves/move_numbers.h"
#include "corpus/book/moves/prose_moves.h"
#include "corpus/language/letters.h"
#include "corpus/language/sides.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr size_t kMostBracketDepth = 12;
constexpr size_t kMostLeadBytes = 400;

// Stops, a result, or the "(D)" that points to a diagram.
bool OnlyEndsGame(std::string_view words) {
  return words.size() < 24 &&
         (std::ranges::count_if(words, IsLetter) <= 1 || !ResultStatedBy(words, kWhite).empty());
}

bool OpensWithSide(std::string_view words) {
  constexpr size_t kLongestName = 16;
  words = words.substr(0, kLongestName);
  return SideNamed(words.substr(0, words.find_first_of(" \n,.'"))).has_value();
}

std::string OutsideBrackets(std::string_view text) {
  std::string outside;
  int depth = 0;
  for (const char c : text) {
    depth += c == '(' || c == '{' ? 1 : 0;
    if (depth == 0) outside += c;
    depth -= (c == ')' || c == '}') && depth > 0 ? 1 : 0;
  }
  return outside;
}

class RunFinder {
 public:
  RunFinder(const BookText& text, const std::vector<const MoveScanner*>& scanners,
            const std::vector<Passage>& unread, const std::vector<Footnote>& footnotes)
      : text_(text), scanners_(scanners), unread_(unread), footnotes_(footnotes) {}

  BookMoves FindAll(std::vector<std::optional<Row>> rows) {
    for (size_t index = 0;
         index < rows.size() && !found_.cut_off && !scanners_[index]->IsInterrupted();) {
      if (rows[index]) {
        AddRow(*std::exchange(rows[index], std::nullopt), index);
        ++index;
      } else if (IsBlank(text_.Line(index))) {
        ++index;
      } else {
        const size_t first = index++;
        while (index < rows.size() && !rows[index] && !IsBlank(text_.Line(index)) &&
               FootnoteOpenedBy(index) == nullptr)
          ++index;
        AddParagraph(first, index);
      }
    }
    EndSentence();
    found_.runs.shrink_to_fit();
    HeedPronouns(found_.runs);
    DemoteEmphasis(found_.runs);
    PromoteHeadsOfNotes(found_.runs);
    SettleUndottedNumbers(found_.runs);
    LinkContinuations(found_.runs);
    return std::move(found_);
  }

 private:
  // The text inside one pair of brackets, or outside all.
  struct Level {
    size_t run = MoveRun::kNone;
    std::vector<size_t> runs;  // All that it has had.
    std::string words;   // Since the last move or the start of the sentence, without brackets.
    bool parted = true;  // Something ends the run, whatever `words` holds.
  };

  void EndSentence() {
    if (sentence_.end > sentence_.begin) found_.sentences.push_back(sentence_);
    sentence_ = {};
    counterfactual_ = false;
  }

  void StartParagraph() {
    EndSentence();
    levels_.assign(1, Level());
    ++paragraph_;
  }

  void AddRow(Row row, size_t index) {
    StartParagraph();
    const bool adjacent = last_row_ != MoveRun::kNone && index == last_row_ + 1;
    bool joins = last_row_ != MoveRun::kNone;
    // A row that stands apart, and further in than those above, may be of another line.
    if (joins && !adjacent && row.number != 0 && found_.runs.back().indent != 0 &&
        row.moves.size() == 2)
      joins = IndentOf(text_.Line(index)) <= found_.runs.back().indent + kColumnSlack;
    for (PrintedMove& move : row.moves) {
      Locate(move);
      if (!joins || (!adjacent && &move == row.moves.data() && !found_.runs.back().numbered()) ||
          !ExtendRun(found_.runs.back(), move, adjacent)) {
        const size_t indent = IndentOf(text_.Line(index)) + std::to_string(move.number).size();
        OpenRun(move).indent = move.turn == Turn::kSecond ? 0 : indent;
      }
      if (std::ranges::count_if(move.remark, IsLetter) > 1) {
        found_.sentences.push_back({text_.OffsetOf(move.remark.data()),
                                    text_.OffsetOf(move.remark.data()) + move.remark.size()});
      }
      joins = true;
    }
    set_apart_ |= row.cells == 2 && row.spaced;
    last_row_ = row.moves.empty() ? MoveRun::kNone : index;
    if (row.moves.empty())
      found_.sentences.push_back({text_.StartOf(index), text_.StartOf(index + 1)});
  }

  void Locate(PrintedMove& move) {
    if (++moves_seen_ >= kMaxBookMoves || found_.runs.size() >= kMaxBookRuns)
      found_.cut_off = move.begin;
    move.written.line = text_.NumberAt(text_.OffsetOf(move.written.printed.data()));
    if (move.same_as_last && !found_.runs.empty()) {
      const std::optional<Colour> side = move.written.spec.side;
      move.written.spec = found_.runs.back().moves.back().written.spec;
      move.written.spec.side = side;
    }
  }

  MoveRun& OpenRun(const PrintedMove& move) {
    if (!found_.runs.empty()) found_.runs.back().moves.shrink_to_fit();
    MoveRun& run = found_.runs.emplace_back(RunOf(move));
    run.displayed = move.in_row || move.bold;
    run.sentence = found_.sentences.size();
    run.paragraph = paragraph_;
    return run;
  }

  // A diagram or a page's end may part a sentence.
  bool ContinuesSentence(size_t begin) const {
    if (sentence_.end == 0 || last_row_ != MoveRun::kNone) return false;
    const char last = text_.all()[sentence_.end - 1];
    return last == ',' || last == ';' || (IsLower(last) && sentence_.end - sentence_.begin > 60) ||
           (IsLower(text_.all()[begin]) && last != '.' && last != ')');
  }

  const Footnote* FootnoteOpenedBy(size_t line) const {
    const auto note =
        std::ranges::lower_bound(footnotes_, text_.StartOf(line), {}, &Footnote::offset);
    return note != footnotes_.end() && note->offset < text_.StartOf(line + 1) ? &*note : nullptr;
  }

  void AddParagraph(size_t first, size_t end_line) {
    const Footnote* note = FootnoteOpenedBy(first);
    std::string_view whole = Trim(text_.Between(
        note != nullptr ? note->words : text_.StartOf(first), text_.StartOf(end_line)));
    if (whole.empty()) return;
    const size_t begin = text_.OffsetOf(whole.data());
    if (note != nullptr && whole.ends_with(']') && note->end + 1 == begin + whole.size())
      whole.remove_suffix(1);
    Cursor alone(whole);
    // A number on a line of its own belongs to the row below.
    if (TakeMoveNumber(alone) != 0 && alone.AtEnd()) return;
    if (note != nullptr || !ContinuesSentence(begin)) StartParagraph();
    const bool under_row = last_row_ != MoveRun::kNone && last_row_ + 1 == first;
    last_row_ = MoveRun::kNone;
    scanner_ = scanners_[end_line - 1];
    bold_ = false;
    const size_t first_run = found_.runs.size();
    for (Cursor text(text_.Between(note != nullptr ? begin : text_.StartOf(first),
                                   text_.StartOf(end_line)));
         text.at() < whole.end() && !found_.cut_off;) {
      if (!SkipUnread(text) && !TakeMoveInProse(text)) TakeOther(text);
    }
    if (note != nullptr || first_run == found_.runs.size()) return;
    DisplayIfAlone(first_run, whole, under_row);
    for (MoveRun& run : std::span(found_.runs).subspan(first_run))
      run.heads_note = HeadsNote(run, begin);
  }

  bool HeadsNote(const MoveRun& run, size_t paragraph) const {
    constexpr size_t kLookedAtBytes = 12;
    const size_t line = text_.StartOf(text_.IndexAt(run.begin()));
    if (run.displayed || run.moves[0].number == 0 || run.moves.size() > 2 ||
        run.begin() > line + kLookedAtBytes ||
        std::ranges::any_of(text_.Between(line, run.begin()), IsAlphanumeric) ||
        (line > paragraph &&
         !Trim(text_.Between(line - std::min(line, kLookedAtBytes), line)).ends_with('.')))
      return false;
    const std::string_view after = text_.Between(run.end() - 1, run.end() + kLookedAtBytes);
    static const RE2 new_sentence(R"(^(?:.{0,2}\.|.{0,2}\x1F|..?[a-z,]) *\s[^a-z\s])");
    return RE2::PartialMatch(std::string(after), new_sentence);
  }

  // Where a game has neither a table nor bold type, its moves are the paragraphs that hold no more.
  void DisplayIfAlone(size_t index, std::string_view paragraph, bool under_row) {
    MoveRun& run = found_.runs[index];
    const size_t begin = text_.OffsetOf(paragraph.data());
    if (run.displayed) set_apart_ = true;
    const std::string_view after = text_.Between(run.end(), begin + paragraph.size());
    run.fills_paragraph = run.begin() <= begin + 1 && OnlyEndsGame(after);
    if (run.displayed || !run.numbered() || run.begin() != begin ||
        !OnlyEndsGame(OutsideBrackets(after)))
      return;
    if (run.plies_before[0] == 0) set_apart_ = false;
    run.displayed = !set_apart_ || (under_row && index > 0 &&
                                    std::ranges::find_first_of(
                                        run.plies_before, found_.runs[index - 1].plies_after) !=
                                        run.plies_before.end());
  }

  bool SkipUnread(Cursor& text) {
    const size_t at = text_.OffsetOf(text.at());
    while (next_unread_ < unread_.size() && unread_[next_unread_].end <= at) ++next_unread_;
    if (next_unread_ == unread_.size() || unread_[next_unread_].begin > at) return false;
    const Cursor start = text;
    text.Skip(std::min(unread_[next_unread_].end - at, text.Rest().size()));
    Cover(start, text);
    levels_.back() = Level();
    return true;
  }

  void Cover(const Cursor& start, const Cursor& end) {
    if (sentence_.end == 0) sentence_.begin = text_.OffsetOf(start.at());
    sentence_.end = text_.OffsetOf(end.at());
  }

  void BreakSentence() {
    if (levels_.size() > 1 && levels_.back().run == MoveRun::kNone &&
        levels_.back().words.size() < 20)
      return;
    EndSentence();
    levels_.back().words.clear();
    levels_.back().parted = true;
  }

  void TakeOther(Cursor& text) {
    const Cursor start = text;
    const char c = text.Peek();
    if (OpensWithCapital(text.Rest().substr(0, 2)) &&
        IsSpace(*(text.at() - (sentence_.end == 0 ? 0 : 1))) && sentence_.end != 0) {
      const bool after_move = levels_.back().run != MoveRun::kNone && !levels_.back().parted &&
                              OnlyPartsMoves(levels_.back().words);
      const std::string_view so_far = text_.Between(sentence_.begin, sentence_.end);

      if (after_move
              ? so_far.ends_with('.') || (!OpensWithSide(text.Rest()) && EndsSentence(so_far)) ||
                    found_.runs[levels_.back().run].displayed
              : EndsSentence(so_far))
        BreakSentence();
    }
    SkipWord(text);
    if (!IsSpace(c)) Cover(start, text);
    if (c == kBoldMark) bold_ = !bold_;
    if ((c == '(' || c == '[' || c == '{') && levels_.size() < kMostBracketDepth) {
      levels_.emplace_back();
    } else if ((c == ')' || c == ']' || c == '}') && levels_.size() > 1) {
      for (const size_t run : levels_.back().runs)
        found_.runs[run].bracket_end = text_.OffsetOf(start.at());
      levels_.pop_back();
    } else {
      std::string& words = levels_.back().words;
      if (words.size() > 2 * kMostLeadBytes) words.erase(0, kMostLeadBytes);
      words += text.Since(start);
    }
  }

  bool TakeMoveInProse(Cursor& text) {
    const char c = text.Peek();
    if (IsSpace(c) || c == ',' || text_.OffsetOf(text.at()) < tried_gap_end_) return false;
    Cursor ahead = text;
    PrintedMove move{.bold = bold_};
    move.number = TakeMoveNumber(ahead);
    // In "(Diagram 4) Kt-B3", the bracket is not a number's.
    if (levels_.size() > 1 && c != '(' && ahead.Since(text).find(')') != std::string_view::npos &&
        levels_.back().run == MoveRun::kNone && !IsBlank(levels_.back().words)) {
      return false;
    }
    const bool dashes = ahead.Peek() != '.' && !ahead.Rest().starts_with("…");
    if ((move.number != 0 || !dashes) && TakeGap(ahead)) move.turn = Turn::kSecond;
    if (move.number == 0) tried_gap_end_ = text_.OffsetOf(ahead.at());
    const bool legible = scanner_->Take(ahead, move);
    const bool in_line = !levels_.back().parted && found_.runs[levels_.back().run].numbered();
    if (move.same_as_last || (!legible && !(in_line && TakeIllegibleMove(ahead, move))))
      return false;
    move.begin = text_.OffsetOf(text.at());
    move.end = text_.OffsetOf(ahead.at());
    Locate(move);
    if (!Join(move) && (!legible || !OpenRunInProse(move))) return false;
    TakeSameReply(move, ahead);
    Cover(text, ahead);
    levels_.back().words.clear();
    levels_.back().parted = false;
    text = ahead;
    return true;
  }

  // "1. P-Q4 on either side".
  void TakeSameReply(const PrintedMove& move, Cursor& text) {
    if (move.number == 0 || move.turn == Turn::kSecond || !move.written.spec.ranks_from_mover)
      return;
    const size_t length = LengthOfByBoth(text.Rest());
    if (length == 0) return;
    PrintedMove reply{.written = move.written, .turn = Turn::kSecond, .bold = move.bold};
    reply.begin = move.end;
    reply.end = move.end + length;
    if (ExtendRun(found_.runs[levels_.back().run], reply, false)) text.Skip(length);
  }

  bool Join(const PrintedMove& move) {
    const Level& level = levels_.back();
    if (level.parted) return false;
    // A note has ended, and the game's own move of that number heads the next.
    if (move.number != 0 && move.number == found_.runs[level.run].moves.back().number &&
        !found_.runs[level.run].displayed && move.turn == Turn::kUnknown &&
        HeadsNote(RunOf(move), 0))
      return false;
    return MayGoOn(found_.runs[level.run], level.words, move, text_.all().substr(move.end)) &&
           ExtendRun(found_.runs[level.run], move, false);
  }

  bool OpenRunInProse(const PrintedMove& move) {
    if (!MayOpenRun(move, text_.all().substr(move.end), *scanner_)) return false;
    const bool after_stop =
        sentence_.end != 0 && EndsSentence(text_.Between(sentence_.begin, sentence_.end));
    if (after_stop && (move.number == 0 || !OnlyPartsMoves(levels_.back().words))) BreakSentence();
    Level& level = levels_.back();
    MoveRun& run = OpenRun(move);
    run.wording = WordingOf(level.words, language_);
    if (run.wording.cue == Cue::kNone && sentence_.end == 0) run.wording.cue = Cue::kSupposition;
    if (run.wording.cue == Cue::kSupposition && run.wording.says_if) counterfactual_ = false;
    counterfactual_ |= run.wording.counterfactual;
    run.wording.counterfactual = counterfactual_;
    if (counterfactual_ || CallsItThreat(text_.all().substr(move.end)))
      run.wording.cue = Cue::kThreat;

    if (run.wording.cue == Cue::kSupposition && FollowsOn(text_.all().substr(move.end)))
      run.wording.cue = Cue::kReply;
    if (level.run != MoveRun::kNone)
      run.wording.cue =
          CueOfNumbers(found_.runs[level.run], level.words, move).value_or(run.wording.cue);
    run.previous = level.run;
    if (level.run == MoveRun::kNone && levels_.size() > 1) {
      const Level& outer = levels_[levels_.size() - 2];
      run.previous = outer.run;
      run.opens_bracket = !outer.parted && OnlyPartsMoves(outer.words);
    }
    if (run.previous != MoveRun::kNone) run.moves_before = found_.runs[run.previous].moves.size();
    level.run = level.runs.emplace_back(found_.runs.size() - 1);
    return true;
  }

  const BookText& text_;
  const Language* language_ = LanguageOf(text_.all());
  const std::vector<const MoveScanner*>& scanners_;
  const std::vector<Passage>& unread_;
  const std::vector<Footnote>& footnotes_;
  const MoveScanner* scanner_ = nullptr;
  BookMoves found_;
  std::vector<Level> levels_ = {Level()};
  Passage sentence_;  // Its end is 0 until it has begun.
  size_t paragraph_ = 0;
  size_t moves_seen_ = 0;
  size_t last_row_ = MoveRun::kNone;  // The line of the last row, if only blank lines follow it.
  size_t next_unread_ = 0;
  size_t tried_gap_end_ = 0;  // A row of dots is tried as a gap once, and not again at each dot.
  bool bold_ = false;
  bool set_apart_ = false;  // The game in hand is in a table, or in bold type.
  bool counterfactual_ = false;
};

}  // namespace

void MergeRuns(std::vector<MoveRun> others, std::vector<MoveRun>& runs) {
  if (others.empty()) return;
  std::vector<size_t> moved_to;
  for (const MoveRun& run : runs) {
    const auto before = std::ranges::lower_bound(others, run.begin(), {}, &MoveRun::begin);
    moved_to.push_back(moved_to.size() + static_cast<size_t>(before - others.begin()));
  }
  for (MoveRun& run : runs) {
    for (size_t* link : {&run.previous, &run.continuation, &run.placed_after}) {
      if (*link != MoveRun::kNone) *link = moved_to[*link];
    }
  }
  std::vector<MoveRun> all;
  std::merge(std::make_move_iterator(runs.begin()), std::make_move_iterator(runs.end()),
             std::make_move_iterator(others.begin()), std::make_move_iterator(others.end()),
             std::back_inserter(all),
             [](const MoveRun& one, const MoveRun& other) { return one.begin() < other.begin(); });
  runs = std::move(all);
}

BookMoves FindRuns(const BookText& text, std::vector<std::optional<Row>> rows,
                   const std::vector<const MoveScanner*>& scanners,
                   const std::vector<Passage>& unread, const std::vector<Footnote>& footnotes) {
  return RunFinder(text, scanners, unread, footnotes).FindAll(std::move(rows));
}

}  // namespace checkrook
