#include "notation/algebraic.h"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/descriptive.h"
#include "notation/move_suffix.h"
#include "notation/phrase.h"
#include "notation/signs.h"

namespace checkrook {
namespace {

constexpr std::string_view kEnglishMen = "KQRBNP";

// The spellings, parted by "|", of each of kEnglishMen.
using Letters = std::array<std::string_view, kEnglishMen.size()>;

struct Language {
  std::string_view name;
  Letters letters;
  std::string_view aliases;
};

// Typists mix the Cyrillic К, С and р with the Latin letters that look like them.
constexpr auto kLanguages = std::to_array<Language>({
    {"algebraic", {"K|k", "Q|q", "R|r", "B", "N|n|Kt|kt|S", "P|p"}, "english|long|figurine"},
    {"german", {"K", "D", "T", "L", "S", "B"}, "danish|norwegian|swedish|croatian|slovene"},
    {"french", {"R", "D", "T", "F", "C", "P"}},
    {"spanish", {"R", "D", "T", "A", "C", "P"}, "italian|catalan"},
    {"portuguese", {"R", "D", "T", "B", "C", "P"}},
    {"dutch", {"K", "D", "T", "L", "P", ""}},
    {"polish", {"K", "H", "W", "G", "S", "P"}},
    {"czech", {"K", "D", "V", "S", "J", "P"}, "slovak"},
    {"hungarian", {"K", "V", "B", "F", "H", "Gy"}},
    {"romanian", {"R", "D", "T", "N", "C", "P"}},
    {"finnish", {"K", "D", "T", "L", "R", ""}},
    {"icelandic", {"K", "D", "H", "B", "R", "P"}},
    {"russian", {"Кр|Kp|Кp|Kр|КР", "Ф", "Л", "С|C", "К|K", "п|П"}},
    {"ukrainian", {"Кр|Kp|Кp|Kр|КР", "Ф", "Т|T", "С|C", "К|K", "п|П"}},
    {"bulgarian", {"Ц", "Д", "Т|T", "О|O", "К|K", "п|П"}},
    {"serbian", {"К", "Д", "Т", "Л", "С", "п|П"}},
    {"greek", {"Ρ", "Β", "Π", "Α", "Ι", ""}},
    {"turkish", {"Ş", "V", "K", "F", "A", ""}},
    // What is left of figurines when text is copied out of a chess font.
    {"chess-font", {"¢|\uE024", "£|\uE025", "¦|\uE026", "¥|\uE027", "¤|\uE028", "§|\uE029"}},
});
constexpr Letters kFigurines = {"♔|♚", "♕|♛", "♖|♜", "♗|♝", "♘|♞", "♙|♟"};

// Cyrillic letters that look or sound like the files from a to h.
constexpr auto kCyrillicFiles =
    std::to_array<std::string_view>({"а", "ь|б|в", "с", "д", "е", "ф", "г", "н"});

// The length of the longest of some spellings that begins the text; 0 if none does.
size_t SpellingLength(std::string_view text, std::string_view spellings) {
  size_t longest = 0;
  for (size_t start = 0, end = 0; start < spellings.size(); start = end + 1) {
    for (end = start; end < spellings.size() && spellings[end] != '|';) ++end;
    if (Cursor(text).Take(spellings.substr(start, end - start)))
      longest = std::max(longest, end - start);
  }
  return longest;
}

char TakeLetterOf(Cursor& text, const Letters& letters) {
  size_t longest = 0;
  char man = 0;
  for (size_t i = 0; i < letters.size(); ++i) {
    if (const size_t length = SpellingLength(text.Rest(), letters[i]); length > longest) {
      longest = length;
      man = kEnglishMen[i];
    }
  }
  text.Skip(longest);
  return man;
}

bool IsAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

class AlgebraicMove {
 public:
  AlgebraicMove(Cursor& text, const Variety& variety, const Language& language, MoveSpec& spec)
      : text_(text),
        variety_(variety),
        language_(language),
        english_(&language == kLanguages.data()),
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
    constexpr std::string_view kWords = "rochade|rochirt|rochiert|roch.|rokade|roque|arrocco";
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
    if (text.Peek() == '\xE2') {
      const char man = TakeLetterOf(text, kFigurines);
      // A variation selector asks for the text or the emoji form of a figurine.
      if (man != 0) text.TakeAny({"\uFE0E", "\uFE0F"});
      return man;
    }
    if (IsOrthodox(variety_)) return TakeLetterOf(text, language_.letters);
    if (!IsDigit(text.Peek(2)) && text.Take("Kt")) return 'N';
    const char letter = text.Peek();
    if (!IsUpper(letter) || variety_.KindsCalled(letter, Lettering::kNative) == 0) return 0;
    text.Skip();
    return letter;
  }

  Place TakePlace(Cursor& text) const {
    Place place;
    if (!text.TakeFile(variety_, place.files) && !IsAscii(text.Peek())) {
      for (size_t file = 0; file < kCyrillicFiles.size() && !place.has_file(); ++file) {
        const size_t length = SpellingLength(text.Rest(), kCyrillicFiles[file]);
        text.Skip(length);
        if (length > 0) place.files = FileBit(static_cast<int>(file));
      }
    }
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
    const bool captures = ahead.TakeAny({"x", "×", "х", "X"}) ||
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
    if (man == 0 && english_ && ahead.Take('b')) man = 'B';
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
  const Language& language_;
  const bool english_;
  MoveSpec& spec_;
};

template <size_t kLanguage>
bool TakeAlgebraicMove(Cursor& text, const Variety& variety, MoveSpec& spec) {
  return AlgebraicMove(text, variety, kLanguages[kLanguage], spec).Take();
}

template <size_t... kLanguage>
std::vector<Notation> NotationsOfLanguages(std::index_sequence<kLanguage...> /*languages*/) {
  return {Notation{.name = kLanguages[kLanguage].name,
                   .grammar = TakeAlgebraicMove<kLanguage>,
                   .english = kLanguage == 0,
                   .aliases = kLanguages[kLanguage].aliases}...};
}

}  // namespace

bool TakeEnglishAlgebraicMove(Cursor& text, const Variety& variety, MoveSpec& spec) {
  return TakeAlgebraicMove<0>(text, variety, spec);
}

std::vector<Notation> AlgebraicNotations() {
  return NotationsOfLanguages(std::make_index_sequence<kLanguages.size()>());
}

}  // namespace checkrook
