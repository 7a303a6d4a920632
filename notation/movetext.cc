#include "notation/movetext.h"

#include <algorithm>
#include <utility>

#include "notation/characters.h"
#include "notation/phrase.h"
#include "notation/san.h"
#include "notation/score_builder.h"
#include "notation/symbols.h"

namespace checkrook {
namespace {

constexpr size_t kMostWords = kMaxNodes / 2;
constexpr size_t kLongestMoveNumber = 6;

bool EndsWord(char c) {
  return IsSpace(c) || std::string_view("{}()[];,\\").find(c) != std::string_view::npos;
}

// A misprinted or cut-off move, such as "Nf9", "Nf" or "QxR", and not prose or a clock's time.
bool LooksLikeMove(std::string_view word) {
  constexpr size_t kLongestMove = 12;
  if (word.size() > kLongestMove || word.size() < 2) return false;
  if (IsDigit(word[0])) return word.starts_with("0-");
  if (std::ranges::any_of(word, IsDigit)) return IsLetter(word[0]) || (word[0] & 0x80) != 0;
  return word.size() <= 5 && word.find_first_not_of("KQRBNPOabcdefghxt-+!?") == std::string::npos &&
         (word.find_first_of("x-") == 1 || (IsUpper(word[0]) && word.size() == 2 && word != "Be"));
}

class MovetextReader {
 public:
  MovetextReader(std::string_view text, int64_t line, const Notation& notation,
                 const Variety& variety, Score& score, size_t most_illegible)
      : start_(text),
        text_(text),
        line_(line),
        notation_(notation),
        variety_(variety),
        most_illegible_(most_illegible),
        score_(score),
        builder_(score),
        punctuated_(notation.punctuated) {}

  MovetextEnd Read() {
    int64_t last_line = line_;
    for (; SkipSpaces(); last_line = line_) {
      if (!ReadToken()) break;
    }
    if (!score_.result.empty()) last_line = line_;
    DropBareNumber();
    builder_.Finish();
    return {.length = text_.Since(start_).size(),
            .line = line_,
            .last_line = last_line,
            .unread_words = builder_.illegible_count() + builder_.stray_count(),
            .abandoned = builder_.illegible_count() > most_illegible_,
            .numbering = builder_.numbering()};
  }

 private:
  char Previous() const { return text_.at() == start_.at() ? '\n' : *(text_.at() - 1); }

  // False at the end of the text, and at a list's next position.
  bool SkipSpaces() {
    for (; !text_.AtEnd(); text_.Skip()) {
      const char c = text_.Peek();
      if (!IsSpace(c)) return true;
      if (c != '\n') continue;
      ++line_;
      if (builder_.depth() == 0 && OpensFen(text_.Rest().substr(1))) {
        text_.Skip();
        return false;
      }
    }
    return false;
  }

  // False when the game is over.
  bool ReadToken() {
    const char c = text_.Peek();
    if (IsLetter(c) && ReadMove()) return builder_.move_count() < kMostWords || GiveUpOnLength();
    if (builder_.word_count() >= kMostWords) return GiveUpOnLength();
    if (IsDigit(c)) return ReadDigits();
    switch (c) {
      case '{':
        return ReadComment();
      case '[':
        return ReadSquareBracket();
      case '(':
        return OpenVariation();
      case ')':
      case ']':
        CloseVariation();
        return true;
      case '.':
        text_.Skip();
        return true;
      case ';':
      case ',':
        ReadPunctuation();
        return true;
      case '*':
        if (!IsFootnoteStar()) return ReadOtherToken();
        text_.Skip();
        return true;
      case '>':
      case '\\':
        return SkipQuoting(text_, IsSpace(Previous()) || Previous() == '>') || ReadOtherToken();
      case '%':
        if (Previous() != '\n') return ReadOtherToken();
        TakeRestOfLine();
        return true;
      default:
        return ReadOtherToken();
    }
  }

  // A star that touches a word, with more of the game after it on its line, is no result.
  bool IsFootnoteStar() const {
    const std::string_view rest = Trim(RecordLine(text_.Rest()).substr(1));
    if (rest.empty() || rest[0] == '[' || rest[0] == '{' || rest.starts_with("1.")) return false;
    return !IsSpace(Previous()) || text_.Peek(1) == '/';
  }

  bool ReadOtherToken() {
    if (const std::string_view result = TakeResult(text_); !result.empty()) return EndAt(result);
    if (text_.Take("…") || ReadMove()) return true;
    if (const std::optional<int> number = TakeEasternMoveNumber(text_)) {
      builder_.SetNumber(*number * 2 + (TakeDots() > 1 ? 1 : 0));
      return true;
    }
    // After a number, "N" is the start of a move and no novelty.
    const bool cut_off = text_.Peek() == 'N' && builder_.pending_number();
    if (const std::optional<Nag> nag = cut_off ? std::nullopt : TakeJudgement(text_)) {
      if (*nag != 0) builder_.AddNag(*nag);
    } else if (!ReadDashes()) {
      ReadUnknownWord();
    }
    return builder_.illegible_count() <= most_illegible_;
  }

  bool ReadMove() {
    const Cursor start = text_;
    if (!TakeMove(notation_, variety_, text_, builder_.NewMove())) {
      builder_.DropMove();
      return false;
    }
    builder_.KeepMove(text_.Since(start), line_);
    bare_number_ = {};
    // A move of SAN holds no line end.
    if (notation_.grammar != TakeSan) line_ += std::ranges::count(text_.Since(start), '\n');
    return true;
  }

  // A move number, or a result or a move that begins with a digit.
  bool ReadDigits() {
    size_t digits = 0;
    int64_t number = 0;
    for (; IsDigit(text_.Peek(digits)); ++digits) {
      if (digits == kLongestMoveNumber) return ReadOtherToken();
      number = number * 10 + text_.Peek(digits) - '0';
    }
    const char next = text_.Peek(digits);
    if (next != '.' || number == 0) {
      if (const std::string_view result = TakeResult(text_); !result.empty()) return EndAt(result);
      if (ReadMove()) return true;
      const bool bracketed = next == ')' && builder_.depth() == 0;
      Cursor ahead = text_;
      if ((number == 0 && digits > 1) || ((next & 0x80) != 0 && TakeEasternMoveNumber(ahead)))
        return ReadOtherToken();
      if (!IsSpace(next) && !IsLetter(next) && next != '.' && !bracketed && (next & 0x80) == 0)
        return ReadOtherToken();
    }
    if (number == 1 && Previous() == '\n' && builder_.depth() == 0 && builder_.moves_in_line() > 1)
      return false;
    DropBareNumber();
    const std::string_view figures = text_.Rest().substr(0, digits);
    text_.Skip(digits + (next == ')' ? 1 : 0));
    const int dots = TakeDots();
    if (dots == 0) bare_number_ = figures;
    builder_.SetNumber(number * 2 + (dots > 1 ? 1 : 0));
    return true;
  }

  int TakeDots() {
    for (int dots = 0;;) {
      const char c = text_.Peek();
      if (c == '.' || c == ' ') {
        dots += c == '.' ? 1 : 0;
        text_.Skip();
      } else if (c == '\xE2' && text_.Take("…")) {
        dots += 3;
      } else {
        return dots;
      }
    }
  }

  // Figures with no dot and no move after them were no move number.
  void DropBareNumber() {
    if (!bare_number_.empty()) builder_.AddStrayWord(std::exchange(bare_number_, {}), line_);
  }

  // A dash parts two moves, stands for White's move after a number, or is a longer null move.
  bool ReadDashes() {
    const Cursor start = text_;
    int dashes = 0;
    while (text_.TakeDash()) ++dashes;
    const std::optional<NumberedPly> number = builder_.pending_number();
    const bool reply =
        number && builder_.numbering().ExpectsBlacks(*number, builder_.moves_in_line());
    if (dashes == 3 && !reply && (number || builder_.depth() > 0)) {
      builder_.AddBlankMove(Form::kNull, text_.Since(start), line_);
    } else if (dashes > 0 && number) {
      builder_.SetNumber(*number | 1);
    }
    return dashes > 0;
  }

  // Whether the semicolon just taken parts two moves, in a text that has shown no comma.
  bool NextNumberFollows() const {
    Cursor ahead = text_;
    ahead.SkipSpaces();
    const Cursor number = ahead;
    while (IsDigit(ahead.Peek())) ahead.Skip();
    const Numbering& numbering = builder_.numbering();
    return numbering.FillsLastNumber(builder_.moves_in_line()) &&
           ParseInteger(ahead.Since(number)) == numbering.last() / 2 + 1;
  }

  void ReadPunctuation() {
    const bool touches = !IsSpace(Previous());
    if (text_.Take(',')) {
      // A comma in stray prose says nothing of how the moves are parted.
      punctuated_ |= builder_.stray_count() == 0;
      Cursor ahead = text_;
      ahead.SkipSpaces();
      if (ahead.Peek() == ';' && !builder_.pending_number())
        builder_.AddBlankMove(Form::kUnspecified, "", line_);
      return;
    }
    text_.Skip();
    if (punctuated_ || (touches && (NextNumberFollows() || VariationClosesOnLine()))) return;
    builder_.AddComment(TakeRestOfLine());
  }

  bool VariationClosesOnLine() const {
    const std::string_view line = RecordLine(text_.Rest());
    return builder_.depth() > 0 && line.find(')') < line.find('(');
  }

  bool EndAt(std::string_view result) {
    if (builder_.depth() > 0) {
      // A result inside a variation is the annotator's verdict, unless the game goes no further.
      Cursor ahead = text_;
      ahead.SkipSpaces();
      if (!ahead.AtEnd() && !OpensTag(ahead.Rest())) {
        builder_.AddComment(result);
        return true;
      }
    }
    score_.result = result;
    while (text_.Take(' ')) {
    }
    if (text_.Peek() == '{') ReadComment();
    return false;
  }

  std::string_view TakeRestOfLine() {
    const std::string_view rest = text_.Rest().substr(0, text_.Rest().find('\n'));
    text_.Skip(rest.size());
    return rest;
  }

  // Whether the text ends in a move, as it would if a brace before it should have closed.
  bool HoldsMoves(std::string_view text) const {
    const std::vector<std::string_view> words = Words(text);
    if (words.empty()) return false;
    Cursor last(words.back().substr(words.back().rfind('.') + 1));
    MoveSpec spec;
    return TakeMove(notation_, variety_, last, spec);
  }

  // False if the comment runs into the next game.
  bool ReadComment() {
    const BracedComment comment = TakeBracedComment(text_);
    if (!comment.closed) builder_.AddFault(line_, "a comment is not closed");
    if (comment.reopened && HoldsMoves(comment.text.substr(0, comment.text.find('{'))))
      builder_.AddLostMoves(line_,
                            "a comment holds a second \"{\"; any moves before it are not read");
    builder_.AddComment(comment.text);
    line_ += comment.line_ends;
    return comment.closed;
  }

  // The next game's tag, a command that has lost its braces, or a variation.
  bool ReadSquareBracket() {
    if (Previous() == '\n' ? OpensLooseTag(text_.Rest()) : OpensTag(text_.Rest())) return false;
    if (text_.Peek(1) != '%') return OpenVariation();
    const std::string_view line = text_.Rest().substr(0, text_.Rest().find_first_of("]\n"));
    const size_t length = line.size() + (text_.Peek(line.size()) == ']' ? 1 : 0);
    builder_.AddComment(text_.Rest().substr(0, length));
    text_.Skip(length);
    return true;
  }

  bool OpenVariation() {
    if (ReadBracketedNumber()) return true;
    if (builder_.depth() == kMaxVariationDepth)
      return GiveUp(Cat("variations are nested more than ", kMaxVariationDepth, " deep"));
    DropBareNumber();
    text_.Skip();
    builder_.OpenVariation(line_);
    return true;
  }

  // "(2)" before White's second move.
  bool ReadBracketedNumber() {
    size_t end = 1;
    while (end <= kLongestMoveNumber && IsDigit(text_.Peek(end))) ++end;
    const int64_t due = std::max(builder_.numbering().last() / 2, int64_t{0}) + 1;
    if (text_.Peek(end) != ')' || ParseInteger(text_.Rest().substr(1, end - 1)) != due)
      return false;
    text_.Skip(end + 1);
    builder_.SetNumber(due * 2 + (TakeDots() > 1 ? 1 : 0));
    return true;
  }

  void CloseVariation() {
    DropBareNumber();
    if (builder_.depth() == 0) {
      builder_.AddStrayBracket(text_.Peek(), line_);
    } else {
      builder_.CloseVariation();
    }
    text_.Skip();
  }

  // The words with which books end a game: "White resigns", "and wins", "Drawn".
  bool ReadClosingWords() {
    Cursor ahead = text_;
    TakePhrase(ahead, "and");
    TakePhrase(ahead, "white|black");
    if (!TakePhrase(ahead, "resigns|resigned|wins|won|drawn game|drawn|draw agreed|draw|stalemate"))
      return false;
    ahead.Take('.');
    const std::string_view words = ahead.Since(text_);
    Cursor next = ahead;
    next.SkipSpaces();
    if (!next.AtEnd() && next.Peek() != ')' && next.Peek() != '[' && TakeResult(next).empty())
      return false;
    builder_.AddComment(words);
    bare_number_ = {};
    line_ += std::ranges::count(words, '\n');
    text_ = ahead;
    return true;
  }

  // Black's reply in the oldest descriptive books.
  bool ReadTheSame() {
    const MoveSpec* last = builder_.LastMove();
    const Cursor start = text_;
    if (last == nullptr || !last->ranks_from_mover || !TakePhrase(text_, "the same|ditto"))
      return false;
    const MoveSpec same = *last;
    (builder_.NewMove() = same).side.reset();
    builder_.KeepMove(text_.Since(start), line_);
    line_ += std::ranges::count(text_.Since(start), '\n');
    return true;
  }

  void ReadUnknownWord() {
    if (ReadClosingWords() || ReadTheSame()) return;
    const Cursor start = text_;
    do {
      text_.Skip();
    } while (!text_.AtEnd() && !EndsWord(text_.Peek()));
    const std::string_view word = text_.Since(start);
    const bool passes = (word == "null" || word == "pass") && builder_.stray_count() == 0;
    if (passes || word == "N" || LooksLikeMove(word)) {
      bare_number_ = {};
      builder_.AddBlankMove(passes ? Form::kNull : Form::kIllegible, word, line_);
    } else {
      DropBareNumber();
      builder_.AddStrayWord(word, line_);
    }
  }

  bool GiveUpOnLength() {
    return GiveUp(Cat("the game has more than ", Grouped(kMostWords), " words"));
  }

  // Past a limit the rest of the game is left unread.
  bool GiveUp(std::string_view reason) {
    builder_.AddFault(line_, Cat(reason, "; the rest of the game is not read"), "limit");
    builder_.Finish(/*quietly=*/true);
    builder_.AddBlankMove(Form::kIllegible, kLostMoves, line_);
    while (!text_.AtEnd() && !(Previous() == '\n' && OpensTag(text_.Rest()))) {
      line_ += text_.Peek() == '\n' ? 1 : 0;
      text_.Skip();
    }
    return false;
  }

  const Cursor start_;
  Cursor text_;
  int64_t line_;
  const Notation& notation_;
  const Variety& variety_;
  const size_t most_illegible_;
  Score& score_;
  ScoreBuilder builder_;
  bool punctuated_;               // ";" parts moves, and opens no comment.
  std::string_view bare_number_;  // The pending number, if it had no dot.
};

}  // namespace

MovetextEnd ReadMovetext(std::string_view text, int64_t line, const Notation& notation,
                         const Variety& variety, Score& score, size_t most_illegible) {
  score.Clear();
  return MovetextReader(text, line, notation, variety, score, most_illegible).Read();
}

}  // namespace checkrook
