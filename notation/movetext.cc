#include "notation/movetext.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "notation/symbols.h"

namespace checkrook {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kResultHalves = {
    {{"1", "0"}, {"0", "1"}, {"1/2", "1/2"}, {"½", "½"}, {"0.5", "0.5"}, {"0,5", "0,5"}}};

// Returns the result in PGN's spelling; empty if there is none here.
std::string_view TakeResult(Cursor& text) {
  if (text.Take('*')) return "*";
  for (const auto& [white, black] : kResultHalves) {
    Cursor ahead = text;
    if (ahead.Take(white) && (ahead.TakeDash() || ahead.Take(':')) && ahead.TakeWord(black)) {
      text = ahead;
      return white == "1" ? "1-0" : white == "0" ? "0-1" : "1/2-1/2";
    }
  }
  return {};
}

bool EndsWord(char c) {
  return IsSpace(c) || std::string_view("{}()[;,").find(c) != std::string_view::npos;
}

// Prose has no digits in its words, and few words as short as a move that begin with a capital.
bool LooksLikeMove(std::string_view word) {
  constexpr size_t kLongestMove = 10;
  if (word.size() > kLongestMove) return false;
  return std::ranges::any_of(word, IsDigit) ||
         (word.size() <= 4 && (IsUpper(word[0]) || word.find('x') == 1));
}

class MovetextReader {
 public:
  MovetextReader(std::string_view text, int64_t line, const Notation& notation,
                 const Variety& variety, Score& score)
      : start_(text),
        text_(text),
        line_(line),
        last_line_(line),
        notation_(notation),
        variety_(variety),
        score_(score) {}

  MovetextEnd Read() {
    while (SkipSpaces() && ReadToken()) last_line_ = line_;
    if (!open_.empty()) AddFault(open_.back().line, "a variation is not closed");
    while (!open_.empty()) CloseVariation();
    return {text_.Since(start_).size(), line_, last_line_};
  }

 private:
  // A variation being read.
  struct OpenVariation {
    size_t outer;
    int64_t line;
  };

  std::vector<WrittenMove>& moves() { return score_.lines[current_].moves; }
  bool AtLineStart() const { return text_.at() != start_.at() && *(text_.at() - 1) == '\n'; }

  // False at the end of the text.
  bool SkipSpaces() {
    for (; !text_.AtEnd(); text_.Skip()) {
      if (!IsSpace(text_.Peek())) return true;
      line_ += text_.Peek() == '\n' ? 1 : 0;
    }
    return false;
  }

  // False when the game is over.
  bool ReadToken() {
    const char c = text_.Peek();
    if (IsLetter(c) && ReadMove()) return true;
    if (IsDigit(c)) return ReadDigits();
    switch (c) {
      case '{':
        return ReadComment();
      case '(':
        return OpenAVariation();
      case ')':
        text_.Skip();
        open_.empty() ? AddFault(line_, "\")\" closes no variation") : CloseVariation();
        return true;
      case '.':
        text_.Skip();
        return true;
      case '[':
        if (OpensTag(text_.Rest())) return false;
        break;
      case '%':
        if (!AtLineStart()) break;
        TakeRestOfLine();
        return true;
      case ';':
      case ',':
        if (ReadPunctuation(c)) return true;
        break;
      default:
        break;
    }
    return ReadOtherToken();
  }

  bool ReadOtherToken() {
    if (const std::string_view result = TakeResult(text_); !result.empty()) return EndAt(result);
    if (text_.Take("…") || ReadMove()) return true;
    if (const std::optional<Nag> nag = TakeJudgement(text_)) {
      if (*nag != 0) LastNote().nags.push_back(*nag);
    } else {
      ReadUnknownWord();
    }
    return true;
  }

  bool ReadMove() {
    const Cursor start = text_;
    WrittenMove& move = moves().emplace_back();
    if (!TakeMove(notation_, variety_, text_, move.spec)) {
      moves().pop_back();
      return false;
    }
    FinishMove(move, text_.Since(start));
    if (&notation_ != first_notation_) line_ += std::ranges::count(move.printed, '\n');
    return true;
  }

  void FinishMove(WrittenMove& move, std::string_view printed) {
    move.printed = printed;
    move.line = line_;
    move.spec.side = std::exchange(numbered_side_, std::nullopt);
    if (!pending_comment_.empty()) score_.NoteOf(move).before = std::exchange(pending_comment_, "");
    slot_is_empty_ = false;
    if (++move_count_ == kMaxNodes / 2)
      GiveUp(Cat("the game has more than ", kMaxNodes / 2, " half-moves"));
  }

  void AddBlankMove(Form form, std::string_view printed) {
    WrittenMove& move = moves().emplace_back();
    move.spec.form = form;
    FinishMove(move, printed);
  }

  // A move number, or a result or a move that begins with a digit.
  bool ReadDigits() {
    size_t digits = 1;
    while (IsDigit(text_.Peek(digits))) ++digits;
    const char next = text_.Peek(digits);
    if (next != '.' || text_.Peek() == '0') {
      if (const std::string_view result = TakeResult(text_); !result.empty()) return EndAt(result);
      if (ReadMove()) return true;
      if (!IsSpace(next) && !IsLetter(next) && next != '.' && next != ')' && next != '\xE2')
        return ReadOtherToken();
    }
    const bool restarts =
        digits == 1 && text_.Peek() == '1' && open_.empty() && moves().size() > 2 && AtLineStart();
    if (restarts) return false;
    text_.Skip(digits);
    if (next == ')' && open_.empty()) text_.Skip();
    int dots = 0;
    for (;; text_.Skip()) {
      if (text_.Peek() == '\xE2' && text_.Take("…")) dots += 3;
      if (text_.Peek() != '.' && text_.Peek() != ' ') break;
      dots += text_.Peek() == '.' ? 1 : 0;
    }
    numbered_side_ = dots > 1 ? kBlack : kWhite;
    slot_is_empty_ = false;
    return true;
  }

  bool ReadPunctuation(char c) {
    if (notation_.punctuated) {
      text_.Skip();
      if (c == ';' && slot_is_empty_) AddBlankMove(Form::kUnspecified, "");
      slot_is_empty_ = c == ',' && !numbered_side_;
    } else if (c == ';') {
      AddComment(TakeRestOfLine().substr(1));
    }
    return notation_.punctuated || c == ';';
  }

  bool EndAt(std::string_view result) {
    if (!open_.empty()) {
      // A result inside a variation is the annotator's verdict, unless the game goes no further.
      Cursor ahead = text_;
      ahead.SkipSpaces();
      if (!ahead.AtEnd() && !OpensTag(ahead.Rest())) {
        AddComment(result);
        return true;
      }
    }
    score_.result = result;
    while (text_.Take(' ')) {
    }
    if (text_.Peek() == '{') ReadComment();
    last_line_ = line_;
    return false;
  }

  std::string_view TakeRestOfLine() {
    const std::string_view rest = text_.Rest().substr(0, text_.Rest().find('\n'));
    text_.Skip(rest.size());
    return rest;
  }

  // False if the comment runs into the next game.
  bool ReadComment() {
    const std::string_view rest = text_.Rest().substr(1);
    size_t end = std::min(rest.find('}'), rest.size());
    int64_t lines = 0;
    for (size_t at = 0; (at = rest.substr(0, end).find('\n', at)) != std::string_view::npos;
         ++lines) {
      if (OpensRecord(rest.substr(++at))) end = at;
    }
    const bool closed = end < rest.size() && rest[end] == '}';
    if (!closed) AddFault(line_, "a comment is not closed");
    AddComment(rest.substr(0, end));
    text_.Skip(end + (closed ? 2 : 1));
    line_ += lines;
    return closed;
  }

  void AddComment(std::string_view comment) {
    const bool leads_a_move = !open_.empty() && moves().empty();
    std::string& comments = leads_a_move ? pending_comment_ : LastNote().after;
    if (comments.empty()) {
      comments = Squeezed(comment);
    } else {
      AppendComment(Squeezed(comment), comments);
    }
  }

  // The note of the last move read, in this line or the nearest around it.
  Note& LastNote() {
    for (size_t line = current_;; line = score_.lines[line].parent) {
      std::vector<WrittenMove>& written = score_.lines[line].moves;
      if (!written.empty()) return score_.NoteOf(written.back());
      if (line == 0) return score_.opening;
    }
  }

  bool OpenAVariation() {
    if (open_.size() == kMaxVariationDepth) {
      GiveUp(Cat("variations are nested more than ", kMaxVariationDepth, " deep"));
      return false;
    }
    text_.Skip();
    open_.push_back({current_, line_});
    const size_t branch = moves().empty() ? 0 : moves().size() - 1;
    score_.lines.push_back({.parent = current_, .branch = branch});
    current_ = score_.lines.size() - 1;
    return true;
  }

  void CloseVariation() {
    current_ = open_.back().outer;
    open_.pop_back();
    numbered_side_.reset();
    if (!pending_comment_.empty()) AddComment(std::exchange(pending_comment_, ""));
  }

  // Skipping a word that was a move would give the next move to the wrong side, so a word that may
  // be one stops the line. Others are kept as a comment.
  void ReadUnknownWord() {
    const Cursor start = text_;
    do {
      text_.Skip();
    } while (!text_.AtEnd() && !EndsWord(text_.Peek()));
    const std::string_view word = text_.Since(start);
    if (LooksLikeMove(word) || (numbered_side_ && IsLetter(word[0]))) {
      AddBlankMove(Form::kIllegible, word);
      return;
    }
    if (line_ != line_of_stray_text_)
      AddFault(line_, Cat('"', Abridged(word, 40), "\" is not a move; it is kept as a comment"));
    line_of_stray_text_ = line_;
    AddComment(word);
  }

  // Past a limit: the rest of the game is left unread.
  void GiveUp(std::string_view reason) {
    AddFault(line_, Cat(reason, "; the rest of the game is not read"), "limit");
    while (!open_.empty()) CloseVariation();
    while (!text_.AtEnd() && !(AtLineStart() && OpensTag(text_.Rest()))) {
      line_ += text_.Peek() == '\n' ? 1 : 0;
      text_.Skip();
    }
  }

  void AddFault(int64_t line, std::string message, std::string kind = "syntax") {
    score_.faults.push_back({.line = line, .kind = std::move(kind), .message = std::move(message)});
  }

  const Cursor start_;
  Cursor text_;
  int64_t line_;
  int64_t last_line_;
  const Notation& notation_;
  const Notation* const first_notation_ = Notations().data();  // SAN, whose moves hold no line end.
  const Variety& variety_;
  Score& score_;

  size_t current_ = 0;
  std::vector<OpenVariation> open_;
  NodeId move_count_ = 0;
  std::optional<Colour> numbered_side_;  // From a move number that no move has followed yet.
  std::string pending_comment_;          // Opens a variation, and goes before its first move.
  bool slot_is_empty_ = false;           // Nothing has followed a comma.
  int64_t line_of_stray_text_ = 0;
};

}  // namespace

MovetextEnd ReadMovetext(std::string_view text, int64_t line, const Notation& notation,
                         const Variety& variety, Score& score) {
  score.Clear();
  return MovetextReader(text, line, notation, variety, score).Read();
}

bool OpensTag(std::string_view text) {
  Cursor cursor(text);
  if (!cursor.Take('[') || !IsLetter(cursor.Peek())) return false;
  while (IsAlphanumeric(cursor.Peek()) || cursor.Peek() == '_') cursor.Skip();
  while (cursor.Take(' ') || cursor.Take('\t')) {
  }
  return cursor.Peek() == '"';
}

bool OpensRecord(std::string_view text) {
  if (!OpensTag(text)) return false;
  const size_t line_end = text.find('\n');
  return text.starts_with("[Event ") ||
         (line_end != std::string_view::npos && OpensTag(text.substr(line_end + 1)));
}

}  // namespace checkrook
