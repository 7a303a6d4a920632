#include "notation/grammars/algebraic.h"

#include <array>
#include <utility>

#include "notation/grammars/alphabets.h"
#include "notation/grammars/descriptive.h"
#include "notation/grammars/move_suffix.h"
#include "notation/grammars/phrase.h"
#include "notation/grammars/signs.h"

namespace checkrook {
namespace {

class AlgebraicMove {
 public:
  AlgebraicMove(Cursor& text, const Variety& variety, const Alphabet& alphabet, MoveSpec& spec)
      : text_(text),
        variety_(variety),
        alphabet_(alphabet),
        english_(&alphabet == kAlphabets.data()),
        spec_(spec) {}

  bool Take() {
    if (!english_ && !IsOrthodox(variety_)) return false;
    if (TakeNullMove(text_, spec_)) return true;
    if (english_ && text_.Rest().starts_with("Castle"))
      return TakeDescriptiveMove(text_, variety_, spec_);
    if (!TakeCastling(text_, spec_) && !TakeForeignCastling()) {
      if (!TakeCapitalSquares() && !TakeManAndSquares()) return false;
      TakePromotion();
    }
    TakeSuffixes(text_, spec_);
    // "exd5 e.p." names the square of the pawn that is taken.
    if (spec_.en_passant && (spec_.to_rank == 3 || spec_.to_rank == 4)) spec_.victim = 'P';
    return true;
  }

 private:
  // Either side of the sign between a move's two halves.
  struct Place {
    FileSet files = kAnyFile;
    int8_t rank = kAnyRank;

    bool has_file() const { return files != kAnyFile; }
    bool is_square() const { return has_file() && rank != kAnyRank; }
  };

  bool TakeForeignCastling() {
    constexpr Phrases kWords = "rochade|rochirt|rochiert|roch.|rokade|roque|arrocco";
    // These noughts are Cyrillic.
    spec_.form = text_.Take("О-О-О") ? Form::kCastleLong
                 : text_.Take("О-О") ? Form::kCastleShort
                                     : Form::kMove;
    if (spec_.form != Form::kMove) return true;
    if (english_ || !IsLetter(text_.Peek()) || !IsLetter(text_.Peek(2))) return false;
    Cursor ahead = text_;
    const Form form = TakePhrase(ahead, "kurze|kleine|korte|petit")   ? Form::kCastleShort
                      : TakePhrase(ahead, "lange|grosse|große|grand") ? Form::kCastleLong
                                                                      : Form::kCastle;
    if (!TakePhrase(ahead, kWords)) return false;
    spec_.form = form;
    text_ = ahead;
    return true;
  }

  char TakeMan(Cursor& text) const {
    if (text.Peek() == '\xE2') return TakeFigurineOfMan(text);
    if (IsOrthodox(variety_)) return TakeLetterOfMan(text, alphabet_.letters);
    if (!IsDigit(text.Peek(2)) && text.Take("Kt")) return 'N';
    const char letter = text.Peek();
    if (!IsUpper(letter) || variety_.KindsCalled(letter, Lettering::kNative) == 0) return 0;
    text.Skip();
    return letter;
  }

  Place TakePlace(Cursor& text) const {
    Place place;
    if (!text.TakeFile(variety_, place.files) && !IsAsciiByte(text.Peek()))
      place.files = TakeCyrillicFile(text);
    text.TakeRank(variety_, place.rank);
    return place;
  }

  // "E2-E4", "G1F3".
  bool TakeCapitalSquares() {
    const size_t second = text_.Peek(2) == '-' || text_.Peek(2) == 'x' ? 3 : 2;
    if (!IsUpper(text_.Peek()) || !IsUpper(text_.Peek(second))) return false;
    const std::array<char, 4> squares = {ToLower(text_.Peek()), text_.Peek(1),
                                         ToLower(text_.Peek(second)), text_.Peek(second + 1)};
    Cursor lowered({squares.data(), squares.size()});
    const Place from = TakePlace(lowered);
    const Place to = TakePlace(lowered);
    if (!from.is_square() || !to.is_square()) return false;
    SetPlaces(from, to);
    text_.Skip(second + 2);
    return true;
  }

  // The sign between origin and target, spaced on both sides or on neither.
  Capture TakeLink(Cursor& text) const {
    Cursor ahead = text;
    const bool spaced = SkipGap(ahead);
    // In English, a colon between spaces is punctuation.
    // Popeye's sign is otherwise a result or a footnote's mark.
    const bool star =
        !spaced && IsLower(ahead.Peek(1)) && IsDigit(ahead.Peek(2)) && ahead.Take('*');
    const bool captures = star || ahead.TakeAny({"x", "×", "х", "X"}) ||
                          ((!spaced || !english_) && ahead.Take(':')) ||
                          (english_ && ahead.TakeWord("takes"));
    if (!captures && !TakeSpacedDash(ahead) && !(english_ && spaced && ahead.TakeWord("to")))
      return Capture::kUnstated;
    if (spaced || ahead.Peek() == '\n') SkipGap(ahead);
    text = ahead;
    return captures ? Capture::kYes : Capture::kUnsigned;
  }

  bool TakeManAndSquares() {
    spec_.man = TakeMan(text_);
    Place first;
    if (spec_.man != 0 && text_.Take('(')) {
      first = TakePlace(text_);
      if (!text_.Take(')')) return false;
    } else {
      // "N f3" would be a novelty and a pawn's move.
      const char last = spec_.man != 0 ? *(text_.at() - 1) : 'N';
      if (last != 'N' && (last == 't' || !IsLower(last)) && text_.Peek() == ' ' &&
          IsLower(text_.Peek(1)) && IsDigit(text_.Peek(2))) {
        text_.Skip();
      }
      first = TakePlace(text_);
    }
    if (spec_.man == 0 && !first.has_file() && (first.rank != kAnyRank || text_.Peek() != 'x'))
      return false;
    if (!TakeSecondHalf(first)) {
      if (!first.is_square()) return false;
      SetPlaces({}, first);
      spec_.capture = Capture::kUnsigned;
    }
    TakeTrailingCaptureSign();
    if (spec_.man == 0 && spec_.from_rank == kAnyRank) spec_.man = 'P';
    if (spec_.man == 'P' && spec_.from_files == kAnyFile && spec_.capture == Capture::kUnsigned)
      spec_.from_files = spec_.to_files;
    return true;
  }

  bool TakeSecondHalf(const Place& first) {
    Cursor ahead = text_;
    Capture capture = TakeLink(ahead);
    const Cursor after_link = ahead;
    Place second = TakePlace(ahead);
    const bool pawn = spec_.man == 0 || spec_.man == 'P';
    const bool next_file = first.files << 1 == second.files || first.files >> 1 == second.files;
    const bool pawn_takes = pawn && first.has_file() && next_file && IsOrthodox(variety_) &&
                            first.rank == kAnyRank && capture != Capture::kUnsigned;
    if (!second.is_square() && !(pawn_takes && second.has_file())) {
      ahead = after_link;
      if (capture != Capture::kYes || !TakeNamedVictim(ahead, second)) return false;
    }
    if (pawn_takes) capture = Capture::kYes;
    if (spec_.man == 0 && !first.is_square() && capture != Capture::kYes) return false;
    const bool coordinates = spec_.man == 0 && capture != Capture::kYes;
    spec_.capture = coordinates                     ? Capture::kUnstated
                    : capture == Capture::kUnstated ? Capture::kUnsigned
                                                    : capture;
    SetPlaces(first, second);
    text_ = ahead;
    return true;
  }

  // "BxN", "Bf1xNc4".
  bool TakeNamedVictim(Cursor& text, Place& place) {
    const char victim = TakeMan(text);
    Cursor ahead = text;
    const Place stated = TakePlace(ahead);
    place = stated.is_square() ? stated : Place();
    if (stated.is_square()) text = ahead;
    if (victim == 0) return false;
    spec_.victim = victim;
    return true;
  }

  // In English prose a colon after a move is punctuation, and a cross may be a Russian's mate.
  void TakeTrailingCaptureSign() {
    if (text_.Take(':')) {
      if (spec_.capture != Capture::kYes)
        spec_.capture = english_ ? Capture::kUnstated : Capture::kYes;
    } else if (Cursor ahead = text_; ahead.TakeAny({"x", "×"}) && !IsAlphanumeric(ahead.Peek())) {
      if (spec_.capture != Capture::kYes) spec_.capture = Capture::kUnstated;
      text_ = ahead;
    }
  }

  void SetPlaces(const Place& from, const Place& to) {
    spec_.from_files = from.files;
    spec_.from_rank = from.rank;
    spec_.to_files = to.files;
    spec_.to_rank = to.rank;
  }

  // "=Q", " = Q", "Q", "q", "(Q)", "/Q".
  void TakePromotion() {
    spec_.promotion = kUnsignedPromotion;
    const bool last_rank =
        spec_.to_rank == kAnyRank || spec_.to_rank == 0 || spec_.to_rank == variety_.ranks() - 1;
    if (IsOrthodox(variety_) && (!last_rank || (spec_.man != 'P' && spec_.man != 0))) return;
    Cursor ahead = text_;
    if (!ahead.TakeAny({" = ", " =", "= ", "=", "/"})) ahead.TakeDash();
    const bool bracket = ahead.TakeAny({"(", " ("});
    char man = TakeMan(ahead);
    const bool has_sign = ahead.at() > text_.at() && *(ahead.at() - 1) == '=';
    if (man == 0 && (english_ || has_sign) && IsLower(ahead.Peek())) {
      const char capital = ToUpper(ahead.Peek());
      Cursor letter({&capital, 1});
      man = english_ ? (capital == 'B' ? 'B' : '\0') : TakeMan(letter);
      if (man != 0) ahead.Skip();
    }
    // A letter that is not known is never a queen's.
    if (man == 0 && has_sign && IsLetter(ahead.Peek()) && !IsAlphanumeric(ahead.Peek(1))) {
      spec_.form = Form::kIllegible;
      ahead.Skip();
      text_ = ahead;
    }
    if (man == 'Q') ahead.Take("ueen");
    if (man == 0 || man == 'P' || man == 'K' || !EndsMoveWord(ahead) ||
        (bracket && !ahead.Take(')'))) {
      return;
    }
    spec_.promotion = man;
    text_ = ahead;
  }

  Cursor& text_;
  const Variety& variety_;
  const Alphabet& alphabet_;
  const bool english_;
  MoveSpec& spec_;
};

template <size_t kAlphabet>
bool TakeAlgebraicMove(Cursor& text, const Variety& variety, MoveSpec& spec) {
  return AlgebraicMove(text, variety, kAlphabets[kAlphabet], spec).Take();
}

template <size_t... kAlphabet>
std::vector<Notation> NotationsOfAlphabets(std::index_sequence<kAlphabet...> /*alphabets*/) {
  return {Notation{.name = kAlphabets[kAlphabet].name,
                   .grammar = TakeAlgebraicMove<kAlphabet>,
                   .english = kAlphabet == 0,
                   .aliases = kAlphabets[kAlphabet].aliases}...};
}

}  // namespace

bool TakeEnglishAlgebraicMove(Cursor& text, const Variety& variety, MoveSpec& spec) {
  return TakeAlgebraicMove<0>(text, variety, spec);
}

std::vector<Notation> AlgebraicNotations() {
  return NotationsOfAlphabets(std::make_index_sequence<kAlphabets.size()>());
}

}  // namespace checkrook
