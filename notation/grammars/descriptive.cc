#include "notation/grammars/descriptive.h"

#include <optional>

#include "notation/grammars/descriptive_names.h"
#include "notation/grammars/move_suffix.h"
#include "notation/grammars/phrase.h"
#include "notation/grammars/signs.h"

namespace checkrook {
namespace {

constexpr int8_t kPromotionRank = 7;

bool MoveFollows(Cursor text) { return TakeMover(text) && ActionFollows(text); }

// "KR", "Q. side", "on the queen's side", "with his rook", "long".
Form TakeCastlingSide(Cursor& text) {
  if (TakePhrase(text, "long|queenside|queen-side")) return Form::kCastleLong;
  if (TakePhrase(text, "short|kingside|king-side|with his rook")) return Form::kCastleShort;
  TakePhrase(text, "on|with|to");
  TakePhrase(text, "the|his");
  // A text that writes "QR" with no space would not write "QR P-K4" for the rook's pawn.
  if (Cursor rook = text; rook.TakeAny({" KR P", " QR P"})) {
    const Form side = text.Peek(1) == 'K' ? Form::kCastleShort : Form::kCastleLong;
    text.Skip(3);
    return side;
  }
  if (MoveFollows(text)) return Form::kCastle;
  const char wing = TakeNameWord(text);
  if (Cursor rook = text; TakeNameWord(rook) == 'R' && !MoveFollows(text)) text = rook;
  TakePhrase(text, "side|-side|wing");
  // "Castles Q-d6" is two moves.
  if (Cursor square = text; !EndsMoveWord(text) || (square.TakeDash() && IsLower(square.Peek())))
    return Form::kCastle;
  return wing == 'K' ? Form::kCastleShort : wing == 'Q' ? Form::kCastleLong : Form::kCastle;
}

bool TakeCastles(Cursor& text, MoveSpec& spec) {
  if (!TakePhrase(text, "castles|castle|cas.")) return false;
  Cursor ahead = text;
  if (!ahead.Take('.')) ahead.Take(',');
  const bool bracket = TakeSpaced(ahead, '(');
  spec.form = TakeCastlingSide(ahead);
  if (bracket && !ahead.Take(')') && !ahead.Take(".)")) spec.form = Form::kCastle;
  if (spec.form != Form::kCastle) text = ahead;
  return true;
}

// Reads what is said of a man's move, once the man has been named.
class DescribedMove {
 public:
  DescribedMove(Cursor& text, const DescribedMan& mover, MoveSpec& spec)
      : text_(text), mover_(mover), spec_(spec) {}

  bool Take() {
    if (mover_.letter == 'K' && TakeCastles(text_, spec_)) return true;
    spec_.man = mover_.letter;
    (NamesFile(mover_) ? spec_.from_files : spec_.man_home) = mover_.files;
    spec_.capture = Capture::kUnsigned;
    spec_.promotion = kUnsignedPromotion;
    TakeOrigin();
    if (!TakeCapture() && !TakeSteps() && !TakeVerb() && !TakeTarget() && !TakePromotion())
      return false;
    if (spec_.promotion == kUnsignedPromotion) TakePromotion();
    return true;
  }

 private:
  static bool NamesFile(const DescribedMan& man) { return man.letter == 'P' && !man.spelt_out; }

  // What tells a man from its fellows: "(B5)", "(on Kt 2)", "/5", "/KB".
  std::optional<DescribedSquare> TakeQualifier() {
    Cursor ahead = text_;
    const bool bracket = TakeSpaced(ahead, '(');
    if (!bracket && !ahead.Take('/')) return std::nullopt;
    TakePhrase(ahead, "at|on|from");
    const std::optional<DescribedSquare> square = TakeDescribedSquare(ahead, mover_);
    while (bracket && (ahead.Take('.') || ahead.Take('!'))) {
    }
    if (!square || (bracket && !ahead.Take(')'))) return std::nullopt;
    text_ = ahead;
    return square;
  }

  void TakeOrigin() {
    std::optional<DescribedSquare> origin = TakeQualifier();
    if (Cursor ahead = text_;
        !origin && (IsDigit(ahead.Peek()) || TakePhrase(ahead, "from|on|at"))) {
      origin = TakeDescribedSquare(ahead, mover_);
      if (!origin || !ActionFollows(ahead)) return;
      text_ = ahead;
    }
    if (!origin || !origin->from_mover) return;
    spec_.from_files &= origin->files;
    spec_.from_rank = origin->rank;
  }

  void SetTarget(const DescribedSquare& square) {
    spec_.to_files &= square.files;
    spec_.to_rank = square.rank;
    // One spec cannot count its two ranks from different sides.
    if (!square.from_mover) spec_.from_rank = kAnyRank;
    spec_.ranks_from_mover = square.from_mover;
  }

  bool TakeTargetSquare(Cursor ahead) {
    std::optional<DescribedSquare> square = TakeDescribedSquare(ahead, mover_);
    if (!square || square->files == kAnyFile) return false;
    if (square->rank == kAnyRank) square->rank = 0;
    SetTarget(*square);
    text_ = ahead;
    return true;
  }

  bool TakeTargetAfter(Phrases prepositions) {
    Cursor ahead = text_;
    if (ahead.Take(',')) return TakePhrase(ahead, "at") && TakeTargetSquare(ahead);
    return TakePhrase(ahead, prepositions) && TakeTargetSquare(ahead);
  }

  bool TakeTarget() {
    if (TakeTargetAfter("to.|at")) return true;
    if (TakeSpacedDash(text_)) {
      if (text_.Peek() == '(') TakeOrigin();
      return TakeTargetSquare(text_);
    }
    // "PK4" and "P.K4" have lost their dash, and so has "QK2", but "KB4" is a square.
    const bool wing_follows = text_.Peek() == 'Q' || (text_.Peek() == 'K' && text_.Peek(1) != 't');
    const bool may_be_square = (mover_.letter == 'K' || mover_.letter == 'Q') && !wing_follows;
    const char last = *(text_.at() - 1);
    return IsUpper(text_.Peek()) && (IsLetter(last) || last == '.') && !may_be_square &&
           TakeTargetSquare(text_) && IsDigit(*(text_.at() - 1));
  }

  bool TakeCapture() {
    const Cursor start = text_;
    spec_.recapture = TakePhrase(text_, "retakes|recaptures");
    if (!spec_.recapture && !TakeCaptureWord(text_)) return false;
    const bool is_word = text_.Since(start).ends_with('s');
    spec_.capture = Capture::kYes;

    Cursor ahead = text_;
    const std::optional<DescribedMan> victim = TakeVictim(ahead);
    // In "P takes Q takes" the queen is the next mover.
    if (is_word && victim && ActionFollows(ahead) &&
        !PhraseFollows(ahead, "checks|mates|queens|at|one|two"))
      return true;
    // "Q takes K8" names a square.
    if (victim && IsDigit(ahead.Peek()) && victim->letter != 'P' && TakeTargetSquare(text_))
      return true;
    if (!victim) return TakeTargetAfter("at|on") || (is_word && !WordFollows());
    text_ = ahead;
    spec_.victim = victim->letter;
    (NamesFile(*victim) ? spec_.to_files : spec_.victim_home) = victim->files;
    if (TakePromotion()) return true;
    if (const std::optional<DescribedSquare> square = TakeQualifier()) {
      // A lone letter in brackets is likelier to mark a footnote than a file.
      if (square->rank == kAnyRank && *(text_.at() - 1) == ')') {
        text_ = ahead;
      } else {
        SetTarget(*square);
      }
    }
    return true;
  }

  // Prose, which makes "the king takes refuge" no move.
  bool WordFollows() const {
    Cursor ahead = text_;
    SkipGap(ahead);
    return IsLower(ahead.Peek()) && !EndsMoveWord(ahead);
  }

  // "2 squares", "one".
  bool TakeSteps() {
    constexpr Phrases kUnits = "squares|square|sqs.|sq.|steps|step|moves|move";
    if (mover_.letter != 'P') return false;
    Cursor ahead = text_;
    TakePhrase(ahead, "moves|advances");
    const bool in_figures = PhraseFollows(ahead, "1|2");
    const uint8_t steps = TakePhrase(ahead, "one|1") ? 1 : TakePhrase(ahead, "two|2") ? 2 : 0;
    // "K P 2" needs no unit, but a figure with a stop may be the next move's number.
    if (steps == 0 || (!TakePhrase(ahead, kUnits) && in_figures &&
                       (mover_.files == kAnyFile || ahead.Peek() == '.' || ahead.Peek() == ')')))
      return false;
    spec_.steps = steps;
    spec_.capture = Capture::kNo;
    text_ = ahead;
    return true;
  }

  // A verb that says what the move does, and perhaps where.
  bool TakeVerb() {
    if (TakePhrase(text_, "checkmates|mates|gives checkmate|gives check-mate|gives mate")) {
      spec_.checks = kCheck | kMate;
      spec_.capture = Capture::kUnstated;
    } else if (TakePhrase(text_, "checks|gives check")) {
      spec_.checks = kCheck;
      spec_.capture = Capture::kUnstated;
    } else if (TakePhrase(text_, "interposes|interposed|covers the check|covers check|covers")) {
      spec_.capture = Capture::kNo;
    } else if (TakePhrase(text_,
                          "moves|removes|retires|retreats|returns|advances|anywhere|"
                          "any where|any|∼|~")) {
      if (TakeTargetAfter("to")) return true;
      spec_.form = Form::kUnspecified;
      spec_.capture = Capture::kUnstated;
      return true;
    } else {
      return false;
    }
    TakeTargetAfter("at|on");
    return true;
  }

  // "=Q", "(Q)", "/Q", "-Q", "Queens", ", becoming a Queen", "(2d Q.)".
  bool TakePromotion() {
    if (mover_.letter != 'P' || spec_.victim == 'P' ||
        (spec_.to_rank != kAnyRank && spec_.to_rank != kPromotionRank && spec_.ranks_from_mover)) {
      return false;
    }
    Cursor ahead = text_;
    ahead.Take('.');
    ahead.Take(',');
    const bool bracket = TakeSpaced(ahead, '(');
    const char man = TakeNewMan(ahead, bracket);
    if (bracket) ahead.Take('.');
    if (man == 0 || man == 'P' || man == 'K' || !EndsMoveWord(ahead) || IsDigit(ahead.Peek()) ||
        (bracket && !ahead.Take(')'))) {
      return false;
    }
    spec_.promotion = man;
    text_ = ahead;
    return true;
  }

  char TakeNewMan(Cursor& ahead, bool in_bracket) const {
    TakePhrase(ahead, "and");
    if (TakePhrase(ahead, "queens|queening|\"queens.\"|“queens.”")) return 'Q';
    if (TakePhrase(ahead, "becomes|becoming|bec.|makes|making|is made|claiming|=")) {
      TakePhrase(ahead, "a");
      return TakeNameWord(ahead);
    }
    // Without a word or "=", a name promotes only a move that is already whole.
    if (spec_.to_rank == kAnyRank && spec_.victim == 0) return 0;
    if (in_bracket) {
      TakePhrase(ahead, "2d.|2nd.");
      return TakeNameWord(ahead);
    }
    if (ahead.at() != text_.at()) return 0;
    if (!ahead.Take('/')) ahead.TakeDash();
    return IsUpper(ahead.Peek()) ? TakeNameWord(ahead) : '\0';
  }

  Cursor& text_;
  const DescribedMan& mover_;
  MoveSpec& spec_;
};

bool TakeMoveOfMan(Cursor& text, MoveSpec& spec) {
  if (TakePhrase(text, "the") && !SkipGap(text)) return false;
  const Cursor start = text;
  const MoveSpec blank = spec;
  const std::optional<DescribedMan> mover = TakeMover(text);
  if (!mover) return false;
  if (DescribedMove(text, *mover, spec).Take()) return true;
  // Where "t." means takes, "Kt.Q" is the king's move.
  text = start;
  spec = blank;
  const DescribedMan king{.letter = 'K'};
  return text.Rest().starts_with("Kt.") && IsUpper(text.Peek(3)) && text.Take('K') &&
         DescribedMove(text, king, spec).Take();
}

}  // namespace

bool TakeDescriptiveMove(Cursor& text, const Variety& variety, MoveSpec& spec) {
  constexpr int kSide = 8;
  if (variety.files() != kSide || variety.ranks() != kSide || IsSpace(text.Peek())) return false;
  if (TakeNullMove(text, spec)) return true;
  if (!IsOrthodox(variety)) spec.lettering = Lettering::kMurray;
  spec.ranks_from_mover = true;
  spec.marks_all_checks = true;
  if (text.TakeWord("Anything") || text.TakeWord("Any move")) {
    spec.form = Form::kUnspecified;
    return true;
  }
  if (!TakeCastling(text, spec) && !TakeCastles(text, spec) && !TakeMoveOfMan(text, spec))
    return false;
  TakeSuffixes(text, spec);
  return true;
}

}  // namespace checkrook
