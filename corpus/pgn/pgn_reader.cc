#include "corpus/pgn/pgn_reader.h"

#include <algorithm>
#include <optional>

#include "corpus/pgn/bare_lines.h"
#include "corpus/pgn/epd.h"
#include "corpus/pgn/fen_tag.h"
#include "corpus/pgn/tag_pair.h"
#include "corpus/pgn/variety_game.h"
#include "notation/detection.h"
#include "notation/movetext.h"
#include "notation/plain_game.h"
#include "rules/chess_fen.h"

namespace checkrook {
namespace {

constexpr size_t kMostTags = 1000;

void SkipMovePunctuation(Cursor& text) {
  while (text.TakeAny({".", "…", ",", ")", " ", "\t", "\r", "!", "?"}) || text.TakeDash()) {
  }
}

// Whether a game without tags begins here: a numbered move, or a move that no prose follows.
bool OpensMoves(Cursor text, const Variety& variety) {
  if (text.Peek() == '{' && TakeBracedComment(text).closed) text.SkipSpaces();
  const Cursor start = text;
  if (Cursor first = text; TakeMoveOfAnyNotation(first, variety)) {
    const bool may_be_year = IsDigit(start.Peek()) && first.Since(start).size() == 4;
    SkipMovePunctuation(first);
    if (TakeMoveOfAnyNotation(first, variety) || (!may_be_year && !IsLetter(first.Peek())))
      return true;
  }
  text.Take('(');
  if (!IsDigit(text.Peek()) && text.Peek() != '.' && !text.Take("…")) return false;
  for (int digits = 0; digits < 3 && IsDigit(text.Peek()); ++digits) text.Skip();
  if (IsDigit(text.Peek())) return false;
  SkipMovePunctuation(text);
  text.SkipSpaces();
  // "2. 11. 1858" is a date.
  return (!IsDigit(text.Peek()) || start.Rest().starts_with("1. ") || text.Peek() == '0' ||
          !IsOrthodox(variety)) &&
         TakeMoveOfAnyNotation(text, variety);
}

class PgnReader {
 public:
  PgnReader(std::string_view text, int64_t line, const ReadOptions& options, GameSink& sink)
      : text_(text), line_(line), options_(options), sink_(sink) {}

  void ReadAll() {
    while (SkipSpaces()) {
      if (text_.Peek() != '[' && TakeLabelOfPosition(text_)) {
        ReadListedPosition();
      } else if (OpensLooseTag(text_.Rest()) || OpensMoves(text_, GivenVariety()) ||
                 OpensXiangqiMoves(text_.Rest())) {
        StartGame();
        ReadTags();
        ReadGame(Movetext());
      } else {
        SkipStrayText();
      }
    }
    ReportStrayText();
  }

 private:
  const Variety& GivenVariety() const {
    return options_.variety != nullptr ? *options_.variety : Chess();
  }

  std::string_view TakeLine() {
    const std::string_view line = text_.Rest().substr(0, text_.Rest().find('\n'));
    text_.Skip(line.size());
    return line;
  }

  // False at the end of the text.
  bool SkipSpaces() {
    while (!text_.AtEnd()) {
      if (IsSpace(text_.Peek())) {
        line_ += text_.Peek() == '\n' ? 1 : 0;
        text_.Skip();
      } else if (text_.Peek() == '%') {
        TakeLine();
      } else if (text_.Peek() == '[' || !SkipQuoting(text_, true)) {
        return true;
      }
    }
    return false;
  }

  void SkipStrayText() {
    const Cursor start = text_;
    const int64_t line = line_;
    if (text_.Peek() == '{') {
      line_ += TakeBracedComment(text_).line_ends;
    } else {
      // A game may begin in the middle of a line.
      do {
        text_.Skip();
      } while (!text_.AtEnd() && text_.Peek() != '\n' && !text_.Rest().starts_with("[Event \""));
    }
    const std::string_view stray = text_.Since(start);
    if (std::ranges::none_of(stray, [](char c) { return IsAlphanumeric(c) || (c & 0x80) != 0; }))
      return;
    last_stray_line_ = line_;
    if (stray_) return;
    stray_ = {.line = line,
              .kind = "skipped",
              .message = Cat("text outside any game: \"", Abridged(Squeezed(stray), 60), '"')};
  }

  // All the text between two games is one fault.
  void ReportStrayText() {
    if (!stray_) return;
    if (last_stray_line_ > stray_->line) stray_->message += Cat(", to line ", last_stray_line_);
    sink_.OnFault(*std::exchange(stray_, std::nullopt));
  }

  // The text in which the game's moves must end.
  std::string_view Movetext() {
    const std::string_view rest = text_.Rest();
    by_line_ = game_.tags.empty() &&
               (by_line_ ? IsLetter(text_.Peek()) : OpensGamesByLine(rest, options_));
    return by_line_ ? rest.substr(0, rest.find('\n')) : rest;
  }

  void StartGame() {
    ReportStrayText();
    game_.Clear();
    game_.first_line = game_.last_line = line_;
  }

  void ReadTags() {
    for (int64_t previous = line_; SkipSpaces(); previous = game_.last_line = line_) {
      Cursor ahead = text_;
      Tag& tag = game_.tags.emplace_back();
      const std::optional<int> line_ends = TakeTagPair(ahead, tag);
      if (game_.tags.size() > kMostTags || !line_ends ||
          LastTagOpensNextGame(line_ > previous + 1)) {
        game_.tags.pop_back();
        if (!line_ends && SkipLineAmongTags()) continue;
        return;
      }
      line_ += *line_ends;
      text_ = ahead;
    }
  }

  // A game with no moves ends where its tags begin again.
  bool LastTagOpensNextGame(bool after_blank_line) const {
    const Tag& tag = game_.tags.back();
    const std::string& first = game_.tags.front().name;
    const bool may_open = after_blank_line || tag.name == std::string_view("Event") ||
                          (tag.name[0] == first[0] && game_.tags.size() > 2 && tag.name == first);
    return may_open && game_.FindTag(tag.name) != &tag.value;
  }

  // Skips a line that is no tag, if the same game's tags go on close below it.
  bool SkipLineAmongTags() {
    if (game_.tags.empty() || text_.Rest().starts_with("1.") || !TagsGoOnBelow()) return false;
    const std::string_view line = Trim(TakeLine());
    const std::string bracketed = Cat('[', line);
    if (Cursor tag(bracketed); line.ends_with(']') && OpensTag(bracketed)) {
      TakeTagPair(tag, game_.tags.emplace_back());
    } else {
      game_.faults.push_back(
          {line_, 0, "syntax",
           Cat('"', Abridged(Squeezed(line), 60), "\" is not a tag, and is skipped")});
    }
    return true;
  }

  bool TagsGoOnBelow() const {
    constexpr int kMostOddLines = 4;
    Cursor ahead = text_;
    for (int lines = 0; lines < kMostOddLines; ++lines) {
      const Cursor line = ahead;
      ahead.Skip(RecordLine(ahead.Rest()).size());
      if (Cursor result = line;
          !TakeResult(result).empty() || Trim(ahead.Since(line)).empty() || !ahead.Take('\n')) {
        return false;
      }
      if (!OpensTag(ahead.Rest())) continue;
      return game_.FindTag(TakeTagName(ahead)) == nullptr && !OpensMoves(text_, GivenVariety()) &&
             !OpensMoves(line, GivenVariety());
    }
    return false;
  }

  // A position of a list is a game, whose moves are those that follow it, if any do.
  void ReadListedPosition() {
    StartGame();
    const std::string_view remark = ReadPositionLine(RecordLine(text_.Rest()), game_.tags);
    Cursor next = text_;
    next.Skip(RecordLine(text_.Rest()).size());
    const bool moves_in_line = !remark.empty() && OpensMoves(Cursor(remark), GivenVariety());
    if (moves_in_line) {
      text_.Skip(static_cast<size_t>(remark.data() - text_.at()));
    } else {
      text_ = next;
      next.SkipSpaces();
    }
    const bool has_moves =
        moves_in_line || (next.Since(text_).size() <= 2 && !OpensFen(next.Rest()) &&
                          OpensMoves(next, GivenVariety()));
    ReadGame(text_.Rest().substr(0, has_moves ? std::string_view::npos : 0),
             moves_in_line ? "" : remark);
  }

  // Sets the game's variety and start. Nothing if it has no position.
  std::optional<AnyPosition> FindStart(std::string_view moves) {
    std::string fen = TidiedFen(game_.TagOr("FEN", options_.start_fen), moves);

    const absl::StatusOr<const Variety*> variety = VarietyOfGame(game_, moves, options_);
    if (!variety.ok()) {
      game_.variety = nullptr;
      game_.faults.push_back(
          {game_.first_line, 0, "variety", std::string(MessageOf(variety.status()))});
      return std::nullopt;
    }
    game_.variety = *variety == &Chess() && !fen.empty() ? &OrthodoxVarietyOf(fen) : *variety;
    absl::StatusOr<AnyPosition> start = ParseFen(*game_.variety, fen);
    if (!start.ok()) {
      std::string message(MessageOf(start.status()));
      fen = SoundFields(*game_.variety, fen);
      if (!fen.empty()) message += "; it is read as far as that field";
      game_.faults.push_back({game_.first_line, 0, "syntax", std::move(message)});
      if (fen.empty()) return std::nullopt;
      start = ParseFen(*game_.variety, fen);
    }
    if (!fen.empty() && start->Fen() != InitialPosition(*game_.variety).Fen()) {
      game_.start_fen = Words(fen).size() <= 2 ? Squeezed(fen) : start->Fen();
    }
    return *std::move(start);
  }

  // Why moves that came with no position cannot be from the initial array; empty if they can.
  std::string_view WhyFragment(const MovetextEnd& end, bool tagged) const {
    constexpr NodeId kConvincingPlies = 8;
    if (game_.status == GameStatus::kOk && game_.main_plies >= kConvincingPlies) return {};
    if (score_.lines[0].moves.empty() || !game_.TagOr("FEN", options_.start_fen).empty()) return {};
    if (end.numbering.first().value_or(0) > kFirstNumberedPly)
      return "the moves do not begin with White's first, and no position is given";
    const bool fails_at_once = std::ranges::any_of(game_.faults, [this](const Fault& fault) {
      return (fault.kind == "illegal" && game_.main_plies == 0) ||
             (fault.kind == "false-check" && fault.ply <= 2);
    });
    if (!fails_at_once || (tagged && game_.TagOr("SetUp", "0") != "1")) return {};
    return "the moves are not from the initial position, and no other is given";
  }

  // The offset of a last "0-0" that the Result tag shows to be no castling; npos if there is none.
  size_t DoubleForfeitAt(std::string_view moves) const {
    const std::vector<WrittenMove>& line = score_.lines[0].moves;
    if (!score_.result.empty() || line.empty() || line.back().printed != "0-0" ||
        game_.TagOr("Result", "") != "0-0") {
      return std::string_view::npos;
    }
    return static_cast<size_t>(line.back().printed.data() - moves.data());
  }

  MovetextEnd ReadAnyMoves(std::string_view moves, const std::optional<AnyPosition>& start) {
    const size_t faults_of_tags = game_.faults.size();
    MovetextEnd end =
        start && !IsOrthodox(start->variety())
            ? ReadVarietyMoves(moves, line_, options_, *start, score_, game_)
            : ReadMoves(moves, line_, options_.notation, start ? &*start : nullptr, score_, game_);
    if (const size_t cut = DoubleForfeitAt(moves); start && cut != std::string_view::npos) {
      game_.faults.resize(faults_of_tags);
      ReadMoves(moves.substr(0, cut), line_, options_.notation, &*start, score_, game_);
    }
    const bool tagged = !game_.tags.empty();
    if (const std::string_view why = start ? WhyFragment(end, tagged) : ""; !why.empty()) {
      game_.faults.resize(faults_of_tags);
      // A bare fragment is what it seems, but a game with tags has lost its position.
      if (tagged) game_.faults.push_back({line_, 0, "no-position", std::string(why)});
      end = ReadMoves(moves, line_, options_.notation, nullptr, score_, game_);
    }
    return end;
  }

  void ReadGame(std::string_view moves, std::string_view remark = {}) {
    const std::optional<AnyPosition> start = FindStart(moves);
    std::optional<MovetextEnd> plain;
    if (start && options_.notation == nullptr)
      plain = ReadPlainGame(moves, line_, *start, score_, game_);
    const MovetextEnd end = plain ? *plain : ReadAnyMoves(moves, start);
    if (end.length > 0) game_.last_line = end.last_line;
    text_.Skip(end.length);
    line_ = end.line;
    if (!remark.empty()) AppendComment(Squeezed(remark), game_.NoteAt(kRootNode).after);
    if (!score_.result.empty() && score_.result != "*" && game_.FindTag("Result") == nullptr) {
      game_.tags.push_back({"Result", std::string(score_.result)});
    }
    sink_.OnGame(game_);
  }

  Cursor text_;
  int64_t line_;
  const ReadOptions& options_;
  GameSink& sink_;
  Score score_;
  Game game_;
  std::optional<Fault> stray_;
  int64_t last_stray_line_ = 0;
  bool by_line_ = false;  // The last game was one line of a list.
};

}  // namespace

void ReadPgn(std::string_view text, int64_t first_line, const ReadOptions& options,
             GameSink& sink) {
  PgnReader(text, first_line, options, sink).ReadAll();
}

size_t FindRecordStart(std::string_view text, size_t from) {
  for (size_t at = from; (at = text.find("\n[", at)) != std::string_view::npos; ++at) {
    // Tags that follow a tag, even across blank lines, may be the same game's.
    const size_t before = text.find_last_not_of(" \t\r\n", at);
    if (before != std::string_view::npos && text[before] != ']' && text[before] != '"' &&
        OpensRecord(text.substr(at + 1))) {
      return at + 1;
    }
  }
  return std::string_view::npos;
}

}  // namespace checkrook
