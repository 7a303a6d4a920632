#include "corpus/book/runs.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {
namespace {

constexpr size_t kMostBracketDepth = 12;
constexpr size_t kMostLeadBytes = 400;
constexpr size_t kContinuationReach = 8;  // Displayed runs.
constexpr size_t kMostRunMoves = 2000;

// The numbers of half-moves that a move's own number allows before it.
std::vector<int> PliesAllowedBy(const PrintedMove& move) {
  if (move.number == 0) return {};
  const int first = 2 * (move.number - 1);
  if (move.turn == Turn::kUnknown) return {first, first + 1};
  return {move.turn == Turn::kFirst ? first : first + 1};
}

// Adds the move if its number and turn allow it to come next.
bool Extend(MoveRun& run, const PrintedMove& move, bool forgive_number) {
  const int length = static_cast<int>(run.moves.size());
  if (run.moves.size() == kMostRunMoves) return false;
  std::vector<int> allowed = PliesAllowedBy(move);
  if (!run.numbered()) {
    std::erase_if(allowed, [&](int ply) { return ply < length; });
    if (allowed.empty() && move.number != 0) return false;
    // A number is printed before White's move, and before Black's only if White's has it too.
    if (allowed.size() == 2) allowed.pop_back();
    for (const int ply : allowed) run.plies_before.push_back(ply - length);
  } else {
    std::vector<int> agreed;
    for (const int ply : run.plies_after) {
      const bool turn_fits =
          move.turn == Turn::kUnknown || (ply % 2 == 0) == (move.turn == Turn::kFirst);
      if (move.number != 0 ? std::ranges::count(allowed, ply) > 0 : turn_fits)
        agreed.push_back(ply);
    }
    if (agreed.empty()) {
      const bool misnumbered = forgive_number && run.plies_after.size() == 1 &&
                               allowed.size() == 1 && allowed[0] > 1 &&
                               allowed[0] % 2 == run.plies_after[0] % 2;
      if (!misnumbered) return false;
    } else {
      if (agreed.size() < run.plies_before.size()) run.plies_before = {agreed[0] - length};
      allowed = agreed;
    }
  }
  run.plies_after.clear();
  for (const int ply : allowed) run.plies_after.push_back(ply + 1);
  run.moves.push_back(move);
  return true;
}

bool OnlyPartsMoves(std::string_view gap) {
  return gap.size() < 80 && std::ranges::all_of(gap, [](char c) {
           return IsSpace(c) || std::string_view(".,;:*/|").find(c) != std::string_view::npos;
         });
}

class RunFinder {
 public:
  RunFinder(const BookText& text, const std::vector<const MoveScanner*>& scanners,
            const std::vector<Passage>& unread)
      : text_(text), scanners_(scanners), unread_(unread) {}

  BookMoves FindAll(std::vector<std::optional<Row>> rows) {
    for (size_t index = 0; index < rows.size();) {
      if (rows[index]) {
        AddRow(*rows[index], index);
        ++index;
      } else if (IsBlank(text_.Line(index))) {
        ++index;
      } else {
        const size_t first = index;
        while (index < rows.size() && !rows[index] && !IsBlank(text_.Line(index))) ++index;
        AddParagraph(first, index);
      }
    }
    EndSentence();
    HeedPronouns();
    LinkContinuations();
    return std::move(found_);
  }

 private:
  // The text inside one pair of brackets, or outside all.
  struct Level {
    size_t run = MoveRun::kNone;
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

  void AddRow(Row& row, size_t index) {
    StartParagraph();
    const bool adjacent = last_row_ != MoveRun::kNone && index == last_row_ + 1;
    bool joins = last_row_ != MoveRun::kNone;
    for (PrintedMove& move : row.moves) {
      Locate(move);
      if (!joins || (!adjacent && &move == row.moves.data() && !found_.runs.back().numbered()) ||
          !Extend(found_.runs.back(), move, adjacent)) {
        const size_t indent = IndentOf(text_.Line(index)) + std::to_string(move.number).size();
        OpenRun(move).indent = move.turn == Turn::kSecond ? 0 : indent;
      }
      if (std::ranges::count_if(move.remark, IsLetter) > 1) {
        found_.sentences.push_back({text_.OffsetOf(move.remark.data()),
                                    text_.OffsetOf(move.remark.data()) + move.remark.size()});
      }
      joins = true;
    }
    last_row_ = row.moves.empty() ? MoveRun::kNone : index;
    if (row.moves.empty())
      found_.sentences.push_back({text_.StartOf(index), text_.StartOf(index + 1)});
  }

  void Locate(PrintedMove& move) {
    move.written.line = text_.NumberAt(text_.OffsetOf(move.written.printed.data()));
    if (move.same_as_last && !found_.runs.empty()) {
      const std::optional<Colour> side = move.written.spec.side;
      move.written.spec = found_.runs.back().moves.back().written.spec;
      move.written.spec.side = side;
    }
  }

  MoveRun& OpenRun(const PrintedMove& move) {
    MoveRun& run = found_.runs.emplace_back();
    run.moves = {move};
    run.plies_before = PliesAllowedBy(move);
    for (const int ply : run.plies_before) run.plies_after.push_back(ply + 1);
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

  void AddParagraph(size_t first, size_t end_line) {
    const size_t begin = text_.StartOf(first) + IndentOf(text_.Line(first));
    Cursor alone(Trim(text_.Between(begin, text_.StartOf(end_line))));
    // A number on a line of its own belongs to the row below.
    if (TakeMoveNumber(alone) != 0 && alone.AtEnd()) return;
    if (!ContinuesSentence(begin)) StartParagraph();
    last_row_ = MoveRun::kNone;
    scanner_ = scanners_[end_line - 1];
    bold_ = false;
    Cursor text(text_.Between(text_.StartOf(first), text_.StartOf(end_line)));
    while (!text.AtEnd()) {
      if (!SkipUnread(text) && !TakeMoveInProse(text)) TakeOther(text);
    }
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
    if (IsUpper(c) && IsSpace(*(text.at() - (sentence_.end == 0 ? 0 : 1))) && sentence_.end != 0) {
      const bool after_move = levels_.back().run != MoveRun::kNone && !levels_.back().parted &&
                              OnlyPartsMoves(levels_.back().words);
      const std::string_view so_far = text_.Between(sentence_.begin, sentence_.end);
      const bool names_side = text.Rest().starts_with("White") || text.Rest().starts_with("Black");
      if (after_move ? so_far.ends_with('.') || (!names_side && EndsSentence(so_far)) ||
                           found_.runs[levels_.back().run].displayed
                     : EndsSentence(so_far))
        BreakSentence();
    }
    text.Skip();
    while (IsAlphanumeric(c) && (IsAlphanumeric(text.Peek()) || text.Peek() == '\'')) text.Skip();
    if (!IsSpace(c)) Cover(start, text);
    if (c == kBoldMark) bold_ = !bold_;
    if ((c == '(' || c == '[') && levels_.size() < kMostBracketDepth) {
      levels_.emplace_back();
    } else if ((c == ')' || c == ']') && levels_.size() > 1) {
      levels_.pop_back();
    } else {
      std::string& words = levels_.back().words;
      if (words.size() > 2 * kMostLeadBytes) words.erase(0, kMostLeadBytes);
      words += text.Since(start);
    }
  }

  bool TakeMoveInProse(Cursor& text) {
    const char c = text.Peek();
    if (IsSpace(c) || c == ',') return false;
    Cursor ahead = text;
    PrintedMove move{.bold = bold_};
    move.number = TakeMoveNumber(ahead);
    const bool dashes = ahead.Peek() != '.' && !ahead.Rest().starts_with("…");
    if ((move.number != 0 || !dashes) && TakeGap(ahead)) move.turn = Turn::kSecond;
    const bool legible = scanner_->Take(ahead, move);
    if (move.same_as_last || (!legible && !TakeIllegible(ahead, move))) return false;
    move.begin = text_.OffsetOf(text.at());
    move.end = text_.OffsetOf(ahead.at());
    Locate(move);
    if (!Join(move) && (!legible || !OpenRunInProse(move))) return false;
    Cover(text, ahead);
    levels_.back().words.clear();
    levels_.back().parted = false;
    text = ahead;
    return true;
  }

  // A word shaped like a move, between the numbered moves of a line.
  bool TakeIllegible(Cursor& text, PrintedMove& move) const {
    constexpr size_t kMostBytes = 10;
    const Level& level = levels_.back();
    if (level.parted || !IsUpper(text.Peek()) || !found_.runs[level.run].numbered()) return false;
    const std::string_view rest = text.Rest().substr(0, kMostBytes + 1);
    const size_t length = rest.find_first_of(move.number != 0 ? "," : ";");
    const std::string_view word = rest.substr(0, length);
    if (length == std::string_view::npos ||
        word.find_first_of("12345678x-") == std::string_view::npos)
      return false;
    move.written = {.spec = {.form = Form::kIllegible}, .printed = word};
    text.Skip(length);
    return true;
  }

  bool Join(const PrintedMove& move) {
    const Level& level = levels_.back();
    if (level.parted || !OnlyPartsMoves(level.words)) return false;
    MoveRun& run = found_.runs[level.run];
    // After a semicolon or a full stop, only a number shows that the line goes on.
    const bool stopped =
        level.words.find_first_of(";:") != std::string::npos ||
        (level.words.find('.') != std::string::npos && level.words.find(',') == std::string::npos);
    const bool between_pairs = run.plies_after.size() == 1 && run.plies_after[0] % 2 == 1;
    if (move.number == 0 && stopped && !between_pairs && run.moves.back().number == 0) return false;
    if (move.number == 0 && stopped && !run.numbered()) return false;
    // "19. Kt-B6, 20. KtxB" and "9. B-R3; 9. R-K1" are lists, more often than not.
    const bool listed = run.plies_before.size() == 2 && run.moves.size() == 1 && move.number != 0 &&
                        move.turn == Turn::kUnknown &&
                        level.words.find_first_of(",;") != std::string::npos;
    return !listed && run.displayed == move.bold && Extend(run, move, false);
  }

  bool OpenRunInProse(const PrintedMove& move) {
    const MoveSpec& spec = move.written.spec;
    const bool square_alone = move.written.printed.size() == 2 && move.turn == Turn::kUnknown;
    const bool in_words = IsLower(move.written.printed[0]) &&
                          move.written.printed.find(' ') != std::string_view::npos;
    if (move.number == 0 && !move.bold &&
        (spec.form == Form::kUnspecified || square_alone || in_words))
      return false;
    const bool after_stop =
        sentence_.end != 0 && EndsSentence(text_.Between(sentence_.begin, sentence_.end));
    if (after_stop && (move.number == 0 || !OnlyPartsMoves(levels_.back().words))) BreakSentence();
    Level& level = levels_.back();
    MoveRun& run = OpenRun(move);
    run.wording = WordingOf(level.words);
    if (run.wording.cue == Cue::kNone && sentence_.end == 0) run.wording.cue = Cue::kSupposition;
    if (run.wording.cue == Cue::kSupposition && level.words.find("if") != std::string::npos)
      counterfactual_ = false;
    counterfactual_ |= run.wording.counterfactual;
    run.wording.counterfactual = counterfactual_;
    if (counterfactual_ || CallsItThreat(text_.all().substr(move.end)))
      run.wording.cue = Cue::kThreat;

    if (run.wording.cue == Cue::kSupposition && FollowsOn(text_.all().substr(move.end)))
      run.wording.cue = Cue::kReply;
    const bool listed = level.run != MoveRun::kNone && OnlyPartsMoves(level.words) &&
                        move.number != 0 && move.turn == Turn::kUnknown &&
                        found_.runs[level.run].moves.back().number == move.number;
    if (listed) run.wording.cue = Cue::kAlternative;
    run.previous = level.run;
    if (level.run == MoveRun::kNone && levels_.size() > 1) {
      const Level& outer = levels_[levels_.size() - 2];
      run.previous = outer.run;
      run.opens_bracket = !outer.parted && OnlyPartsMoves(outer.words);
    }
    if (run.previous != MoveRun::kNone) run.moves_before = found_.runs[run.previous].moves.size();
    level.run = found_.runs.size() - 1;
    return true;
  }

  void HeedPronouns() {
    size_t you = 0;
    size_t he = 0;
    for (const MoveRun& run : found_.runs) {
      if (run.wording.mover_by_pronoun) ++(run.wording.mover_by_pronoun == kWhite ? you : he);
    }
    if (you * 4 < he || you < 3) return;
    for (MoveRun& run : found_.runs) {
      if (!run.wording.mover) run.wording.mover = run.wording.mover_by_pronoun;
    }
  }

  // A run that exactly fills the gap between its neighbours has a misprinted number.
  static void MendNumber(const MoveRun& before, MoveRun& run, const MoveRun& after) {
    if (before.plies_after.size() != 1 || run.plies_before.size() != 1) return;
    const int ply = before.plies_after[0];
    const int end = ply + static_cast<int>(run.moves.size());
    if (run.plies_before[0] % 2 != ply % 2 || run.plies_before[0] == 0 ||
        std::ranges::count(after.plies_before, end) == 0)
      return;
    run.plies_before = {ply};
    run.plies_after = {end};
  }

  void LinkContinuations() {
    std::vector<size_t> displayed;
    for (size_t index = 0; index < found_.runs.size(); ++index) {
      if (found_.runs[index].displayed) displayed.push_back(index);
    }
    for (size_t i = 2; i < displayed.size(); ++i) {
      MendNumber(found_.runs[displayed[i - 2]], found_.runs[displayed[i - 1]],
                 found_.runs[displayed[i]]);
    }
    for (size_t i = 0; i < displayed.size(); ++i) {
      MoveRun& run = found_.runs[displayed[i]];
      for (size_t j = i + 1; j < std::min(displayed.size(), i + kContinuationReach); ++j) {
        MoveRun& next = found_.runs[displayed[j]];
        if (next.numbered() && next.plies_before[0] == 0 &&
            !(run.moves.size() == 1 && next.plies_before.size() == 2))
          break;
        if (!next.numbered() && j == i + 1) {
          next.plies_after = run.plies_after;
          for (int& ply : next.plies_after) ply += static_cast<int>(next.moves.size());
        } else if (std::ranges::find_first_of(run.plies_after, next.plies_before) ==
                   run.plies_after.end()) {
          continue;
        }
        run.continuation = displayed[j];
        break;
      }
    }
  }

  const BookText& text_;
  const std::vector<const MoveScanner*>& scanners_;
  const std::vector<Passage>& unread_;
  const MoveScanner* scanner_ = nullptr;
  BookMoves found_;
  std::vector<Level> levels_ = {Level()};
  Passage sentence_;  // Its end is 0 until it has begun.
  size_t paragraph_ = 0;
  size_t last_row_ = MoveRun::kNone;  // The line of the last row, if only blank lines follow it.
  size_t next_unread_ = 0;
  bool bold_ = false;
  bool counterfactual_ = false;
};

}  // namespace

BookMoves FindRuns(const BookText& text, std::vector<std::optional<Row>> rows,
                   const std::vector<const MoveScanner*>& scanners,
                   const std::vector<Passage>& unread) {
  return RunFinder(text, scanners, unread).FindAll(std::move(rows));
}

}  // namespace checkrook
