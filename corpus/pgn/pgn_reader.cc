#include "corpus/pgn/pgn_reader.h"

#include <algorithm>
#include <optional>

#include "corpus/pgn/tag_pair.h"
#include "notation/detection.h"
#include "notation/movetext.h"
#include "rules/chess_fen.h"

namespace checkrook {
namespace {

class PgnReader {
 public:
  PgnReader(std::string_view text, int64_t line, const ReadOptions& options, GameSink& sink)
      : text_(text), line_(line), options_(options), sink_(sink) {}

  void ReadAll() {
    while (SkipSpaces()) {
      if (OpensTag(text_.Rest()) || OpensMoves()) {
        ReadGame();
      } else {
        SkipStrayText();
      }
    }
  }

 private:
  // False at the end of the text.
  bool SkipSpaces() {
    while (!text_.AtEnd()) {
      if (IsSpace(text_.Peek())) {
        line_ += text_.Peek() == '\n' ? 1 : 0;
        text_.Skip();
      } else if (text_.Peek() == '%') {
        text_.Skip(std::min(text_.Rest().find('\n'), text_.Rest().size()));
      } else if (!text_.Take("\xEF\xBB\xBF")) {
        return true;
      }
    }
    return false;
  }

  // Whether a game without tags begins here.
  bool OpensMoves() const {
    Cursor ahead = text_;
    while (IsDigit(ahead.Peek())) ahead.Skip();
    while (ahead.TakeAny({".", "…", ",", " ", "\t"})) {
    }
    const Variety& variety = options_.variety != nullptr ? *options_.variety : Chess();
    return std::ranges::any_of(Notations(), [&](const Notation& notation) {
      Cursor move = ahead;
      MoveSpec spec;
      return TakeMove(notation, variety, move, spec) && spec.form != Form::kNull;
    });
  }

  void SkipStrayText() {
    const std::string_view rest = text_.Rest();
    const size_t close = rest[0] == '{' ? rest.substr(0, FindRecordStart(rest, 0)).find('}')
                                        : std::string_view::npos;
    const std::string_view stray =
        rest.substr(0, close != std::string_view::npos ? close + 1 : rest.find('\n'));
    if (std::ranges::any_of(stray, IsAlphanumeric)) {
      sink_.OnFault(
          {.line = line_,
           .kind = "skipped",
           .message = Cat("text outside any game: \"", Abridged(Squeezed(stray), 60), '"')});
    }
    line_ += std::ranges::count(stray, '\n');
    text_.Skip(stray.size());
  }

  void ReadTags() {
    Tag tag;
    for (int64_t previous = line_; SkipSpaces(); previous = game_.last_line = line_) {
      Cursor ahead = text_;
      if (!TakeTagPair(ahead, tag)) return;
      // A game with no moves ends where its tags begin again.
      const bool apart = line_ > previous + 1 || tag.name == "Event";
      if (apart && game_.FindTag(tag.name) != nullptr) return;
      game_.tags.push_back(std::move(tag));
      text_ = ahead;
    }
  }

  // Sets the game's variety and start. Nothing if it has no position.
  std::optional<AnyPosition> FindStart() {
    const std::string_view fen = Trim(game_.TagOr("FEN", options_.start_fen));
    const std::string_view variant = game_.TagOr("Variant", "");
    const absl::StatusOr<const Variety*> variety = options_.variety != nullptr ? options_.variety
                                                   : variant.empty()           ? &Chess()
                                                                     : FindVariety(variant);
    if (!variety.ok()) {
      game_.variety = nullptr;
      game_.faults.push_back(
          {game_.first_line, 0, "variety", std::string(MessageOf(variety.status()))});
      return std::nullopt;
    }
    game_.variety = *variety == &Chess() && !fen.empty() ? &OrthodoxVarietyOf(fen) : *variety;
    absl::StatusOr<AnyPosition> start = ParseFen(*game_.variety, fen);
    if (!start.ok()) {
      game_.faults.push_back(
          {game_.first_line, 0, "syntax", std::string(MessageOf(start.status()))});
      return std::nullopt;
    }
    if (!fen.empty() && start->Fen() != InitialPosition(*game_.variety).Fen()) {
      game_.start_fen = Words(fen).size() == 2 ? Squeezed(fen) : start->Fen();
    }
    return *std::move(start);
  }

  void ReadGame() {
    game_.Clear();
    game_.first_line = game_.last_line = line_;
    ReadTags();
    const std::optional<AnyPosition> start = FindStart();
    const MovetextEnd end =
        ReadMoves(text_.Rest(), line_, options_.notation, start ? &*start : nullptr, score_, game_);
    if (end.length > 0) game_.last_line = end.last_line;
    text_.Skip(end.length);
    line_ = end.line;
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
