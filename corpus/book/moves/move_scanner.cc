#include "corpus/book/moves/move_scanner.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/book/layout/footnotes.h"
#include "corpus/book/moves/book_notations.h"
#include "corpus/book/moves/letter_case.h"
#include "notation/grammars/phrase.h"
#include "notation/grammars/variety_notations.h"
#include "notation/symbols.h"

namespace checkrook {
namespace {

constexpr int kHighestMoveNumber = 299;
constexpr std::string_view kTheSame = "the same";

void SkipBlanks(Cursor& text) {
  while (text.Take(' ')) {
  }
}

// Signs that are also letters or punctuation count only where they stand apart.
bool TakeBookJudgement(Cursor& text, PrintedMove& move) {
  Cursor ahead = text;
  const bool bracketed = ahead.Take('(');
  const bool numeric = ahead.Peek() == '$' && *(ahead.at() - 1) == ' ' && IsDigit(ahead.Peek(1));
  if (IsLetter(ahead.Peek()) || (ahead.Peek() == '$' && !numeric) || ahead.Rest().starts_with("--"))
    return false;
  const bool exclaims = ahead.Peek() == '!' || ahead.Peek() == '?';
  const std::optional<Nag> nag = TakeJudgement(ahead);
  if (!nag || (bracketed && !ahead.Take(')')) || (!exclaims && IsAlphanumeric(ahead.Peek())))
    return false;
  move.asides.Edit().nags.push_back(*nag);
  text = ahead;
  return true;
}

}  // namespace

void TakeMarks(Cursor& text, PrintedMove& move) {
  constexpr int kMostMarks = 4;
  if (text.TakeWord("; ch") || text.TakeWord(", ch")) move.written.spec.checks |= kCheck;
  for (int count = 0; count < kMostMarks; ++count) {
    Cursor ahead = text;
    ahead.Take('.');
    ahead.Take(' ') || ahead.Take('\n');
    if (!TakeBookJudgement(ahead, move)) {
      std::string mark = TakeFootnoteMark(ahead);
      // The mark may stand just outside the bold type, whose end is left for the caller to see.
      if (mark.empty() && move.asides->footnote.empty() && ahead.Take(kBoldMark))
        move.asides.Edit().footnote = TakeFootnoteMark(ahead);
      if (mark.empty()) return;
      move.asides.Edit().footnote = std::move(mark);
    }
    text = ahead;
  }
}

bool OpensWideLetter(std::string_view text) {
  return !text.empty() && static_cast<uint8_t>(text[0]) >= 0xC3 &&
         static_cast<uint8_t>(text[0]) <= 0xD3 && !text.starts_with("×");
}

void SkipWord(Cursor& text) {
  const auto opens_letter = [&text] {
    return IsAlphanumeric(text.Peek()) || OpensWideLetter(text.Rest());
  };
  if (!opens_letter()) return text.Skip();
  while (opens_letter() || text.Peek() == '\'')
    text.Skip(std::min<size_t>(text.Rest().size(), IsAsciiByte(text.Peek()) ? 1 : 2));
}

int TakeMoveNumber(Cursor& text) {
  Cursor ahead = text;
  const bool bracketed = ahead.Take('(');
  int number = 0;
  size_t digits = 0;
  size_t letters = 0;
  for (; digits + letters < 4; ahead.Skip()) {
    const char c = ahead.Peek();
    if (!IsDigit(c) && c != 'l' && c != 'I') break;
    ++(IsDigit(c) ? digits : letters);
    number = number * 10 + (IsDigit(c) ? c - '0' : 1);
  }
  if (digits == 0 || number == 0 || number > kHighestMoveNumber ||
      (letters > 0 && ahead.Peek() != '.'))
    return 0;
  if (!ahead.Take(')') && bracketed) return 0;
  if (ahead.Rest().starts_with(" . ") && ahead.Peek(3) != '.') ahead.Skip();
  // Of "12...", the dots are a gap.
  if (!ahead.Rest().starts_with("...") || ahead.Peek(3) == '.') ahead.Take('.');
  if (*(ahead.at() - 1) == '.' && ahead.Peek() == '-' && IsUpper(ahead.Peek(1))) ahead.Skip();
  if (IsLower(ahead.Peek()) && IsDigit(*(ahead.at() - 1)) && IsLower(ahead.Peek(1)) &&
      ahead.Peek(1) != 'x')
    return 0;
  ahead.SkipSpaces();
  text = ahead;
  return number;
}

bool TakeGap(Cursor& text) {
  Cursor ahead = text;
  int width = 0;
  while (true) {
    if (ahead.Take('.') || ahead.Take('-') || ahead.Take(" .")) {
      ++width;
    } else if (ahead.TakeAny({"…", "—", "–"})) {
      width += 2;
    } else {
      break;
    }
  }
  if (width < 2) return false;
  SkipBlanks(ahead);
  ahead.Take(',');
  ahead.SkipSpaces();
  text = ahead;
  return true;
}

MoveScanner::MoveScanner(const BookText& text, const ReadOptions& options)
    : caseless_(IsCaseless(text.all())),
      notations_(options.notation != nullptr ? std::vector{options.notation}
                                             : NotationsOf(text, caseless_, options)),
      options_(&options),
      variety_(&options.variety_or_chess()),
      in_plain_english_(!caseless_ && IsOrthodox(*variety_) &&
                        std::ranges::all_of(notations_, [](const Notation* used) {
                          return IsCommonEnglish(*used);
                        })) {}

MoveScanner MoveScanner::Naming(const Variety* variety) const {
  MoveScanner scanner = *this;
  scanner.named_ = variety;
  scanner.in_plain_english_ &= variety == nullptr;
  for (const Notation& notation : VarietyNotations()) {
    const bool in_books = notation.name.starts_with("western") || notation.name == "wxf";
    if (variety != nullptr && in_books && options_->notation == nullptr &&
        std::ranges::count(notations_, notation.name, &Notation::name) == 0)
      scanner.notations_.push_back(&notation);
  }
  return scanner;
}

bool MoveScanner::Take(Cursor& text, PrintedMove& move) const {
  if (text.AtEnd() || options_->IsInterrupted()) return false;
  if (in_plain_english_ && OpensNoEnglishMove(text.Rest())) return false;
  if (text.Take(kWornMark)) {
    move.worn = true;
    std::string_view rest = text.Rest();
    if (const std::optional<size_t> index = TakeBoundIndex(rest))
      move.asides.Edit().bound_index = index;
    text.Skip(text.Rest().size() - rest.size());
    move.written = {.printed = text.Rest().substr(
                        0, text.Rest().substr(0, kMostTableWidth).find_first_of("\n\x1F"))};
    text.Skip(move.written.printed.size());
    text.Take(kWornEndMark);
    TakeMarks(text, move);
    return true;
  }
  size_t longest = 0;
  const MoveText printed(text);
  for (const Variety* variety : {variety_, named_}) {
    if (variety == nullptr) continue;
    for (const Notation* notation : notations_) {
      const auto [length, spec, rival] = ReadInCase(*notation, *variety, printed, caseless_);
      // An S is a knight, unless the variety has a man of its own by that letter.
      const bool own_letter = variety == named_ && length + 1 >= longest && notation->punctuated &&
                              move.written.spec.man == 'N' && spec.man == 'S';
      // Where two sets of letters are mixed, an R may be a king.
      if (length > 0 && length == longest && notations_[0]->english && !notation->english &&
          spec.man != move.written.spec.man && variety == variety_)
        move.asides.Edit().rival_spec = spec;
      if (length == 0 || (length <= longest && !own_letter)) continue;
      // Figures alone are more often draughts or dates, unless the book is written in them.
      if (IsDigit(text.Peek()) && notation != notations_[0] && spec.form == Form::kMove) continue;
      longest = length;
      move.written.spec = spec;
      if (rival || move.asides) move.asides.Edit().rival_spec = rival;
    }
  }
  if (longest > 0 && !IsDigit(text.Peek(longest - 1)) &&
      OpensWideLetter(text.Rest().substr(longest)))
    longest = 0;
  if (longest == 0) {
    if (!PhraseFollows(text, "the same") || IsSpace(text.Peek()) ||
        (text.Rest().size() > kTheSame.size() && text.Peek(kTheSame.size()) != '.' &&
         !IsBlank(text.Rest().substr(kTheSame.size(), 2))))
      return false;
    move.same_as_last = true;
    longest = kTheSame.size();
  }
  move.written.printed = text.Rest().substr(0, longest);
  // The colon may be that of the sentence.
  if (move.written.printed.ends_with(':') && move.written.spec.victim == 0 &&
      IsLower(text.Peek(longest + 1)) && IsLetter(text.Peek(longest + 2)))
    move.written.spec.capture = Capture::kUnstated;
  text.Skip(longest);
  TakeMarks(text, move);
  return true;
}

bool MoveScanner::Opens(Cursor text) const {
  PrintedMove move;
  return Take(text, move);
}

}  // namespace checkrook
