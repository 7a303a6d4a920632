#include "notation/grammars/descriptive_names.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "notation/grammars/move_suffix.h"
#include "notation/grammars/phrase.h"

namespace checkrook {
namespace {

constexpr int8_t kLastRank = 7;

struct NameInFull {
  Phrases names;
  char letter;
};
constexpr NameInFull kNamesInFull[] = {
    {"kings|king", 'K'},
    {"queen", 'Q'},
    {"rooks|rook", 'R'},
    {"bishops|bishop|bish", 'B'},
    {"knights|knight|knt|kn", 'N'},
    {"pawn", 'P'},
};
constexpr std::array<Phrases, 8> kOrdinals = {"first", "second", "third",   "fourth",
                                              "fifth", "sixth",  "seventh", "eighth"};

char TakeNameInFull(Cursor& text) {
  if (!IsLetter(text.Peek()) || !IsLetter(text.Peek(1))) return 0;
  // Two capitals are two initials, unless the whole word is in capitals.
  if (IsUpper(text.Peek(1)) && !IsUpper(text.Peek(3))) return 0;
  for (const auto& [names, letter] : kNamesInFull) {
    if (TakePhrase(text, names)) return letter;
  }
  return 0;
}

char TakeInitial(Cursor& text) {
  // "Kto B2" and "Ktakes P" have lost a space after the king.
  Cursor after = text;
  if (after.Take('K') && !PhraseFollows(after, "to|takes") && text.TakeAny({"Kt", "KT"}))
    return 'N';
  const char letter = text.Peek();
  if (std::ranges::count(std::string_view("KQRBNSP"), letter) == 0) return 0;
  text.Skip();
  return letter == 'S' ? 'N' : letter;
}

void TakePossessive(Cursor& text) {
  Cursor ahead = text;
  const bool apostrophe = ahead.TakeAny({"'", "’", "`", "‘"});
  if (!apostrophe) ahead.Take(' ');
  if ((ahead.Take('s') || (apostrophe && ahead.Take('S'))) && !IsLower(ahead.Peek())) text = ahead;
}

// Up to three words of a name, with the place at which each ends.
struct NameWords {
  std::array<char, 3> letters{};
  std::array<size_t, 3> lengths{};
  size_t count = 0;
  bool spelt_out = false;
};

bool IsWing(char letter) { return letter == 'K' || letter == 'Q'; }
FileSet WingOf(char letter) { return letter == 'K' ? kKingsWing : kQueensWing; }

bool MayFollow(char before, char letter) {
  return before != 'P' && !IsWing(letter) && (letter == 'P' || IsWing(before));
}

NameWords NameWordsAt(const Cursor& start) {
  NameWords words;
  for (Cursor text = start; words.count < words.letters.size(); ++words.count) {
    const Cursor before = text;
    const char letter = TakeNameWord(text);
    if (letter == 0 || (words.count > 0 && !MayFollow(words.letters[words.count - 1], letter)))
      break;
    words.letters[words.count] = letter;
    words.lengths[words.count] = text.Since(start).size();
    words.spelt_out |= std::ranges::any_of(text.Since(before), [](char c) {
      return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
    });
  }
  return words;
}

Cursor After(Cursor start, const NameWords& words) {
  if (words.count > 0) start.Skip(words.lengths[words.count - 1]);
  return start;
}

// Drops the last words, if they begin something else.
void LeaveNextMove(const Cursor& start, NameWords& words) {
  const auto ends_word = [&] {
    const Cursor end = After(start, words);
    return EndsMoveWord(end) || PhraseFollows(end, "square|sq");
  };
  const NameWords all = words;
  if (words.count > 1 && ActionFollows(After(start, words))) {
    do {
      --words.count;
    } while (words.count > 0 && !IsSpace(After(start, words).Peek()));
    if (words.count == 0) words = all;
  }
  while (words.count > 0 && !ends_word()) --words.count;
}

// The files that the first `count` words name.
FileSet FilesNamed(const NameWords& words, size_t count) {
  if (count == 0) return kAnyFile;
  const FileSet files = FilesOfPiece(words.letters[count - 1]);
  return count == 1 ? files : files & WingOf(words.letters[0]);
}

DescribedMan ManNamed(const NameWords& words) {
  DescribedMan man{.letter = words.letters[words.count - 1], .spelt_out = words.spelt_out};
  if (man.letter == 'P') {
    man.files = FilesNamed(words, words.count - 1);
  } else if (words.count == 2) {
    man.files = WingOf(words.letters[0]);
  }
  return man;
}

// A digit that belongs to what follows: "27", "1-0", or a move number that opens a line.
bool IsOtherNumber(const Cursor& gap, Cursor digit) {
  const std::string_view spaces = digit.Since(gap);
  digit.Skip();
  if (IsDigit(digit.Peek())) return true;
  if (spaces.empty()) return false;
  if (Cursor result = digit; (result.TakeDash() || result.Take('/')) && IsDigit(result.Peek()))
    return true;
  if (spaces == " ") return digit.TakeAny({"..", "…", ". ..", ". …"});
  digit.Take('.');
  return digit.Peek() == '.' || (TakeMover(digit) && ActionFollows(digit));
}

bool TakeDescribedRank(Cursor& text, int8_t& rank) {
  Cursor ahead = text;
  // "R's. 3d" has a stray stop; "R's. 3. P" has ended.
  if (ahead.Rest().starts_with(". ") && IsDigit(ahead.Peek(2)) && IsLower(ahead.Peek(3)))
    ahead.Skip();
  SkipGap(ahead);
  if (const char digit = ahead.Peek(); digit >= '1' && digit <= '8') {
    if (IsOtherNumber(text, ahead)) return false;
    rank = static_cast<int8_t>(digit - '1');
    ahead.Skip();
    if (IsLetter(ahead.Peek())) TakePhrase(ahead, "st.|nd.|rd.|th.|d.");
  } else if (const auto* ordinal = std::ranges::find_if(
                 kOrdinals, [&ahead](Phrases word) { return TakePhrase(ahead, word); });
             ordinal != kOrdinals.end()) {
    rank = static_cast<int8_t>(ordinal - kOrdinals.begin());
  } else if (PhraseFollows(ahead, "square|sq|home")) {
    rank = 0;
  } else {
    return false;
  }
  TakePhrase(ahead, "square|sq.|home");
  text = ahead;
  return true;
}

// Whose square it is.
enum class Owner : uint8_t { kMoversSide, kMover, kAdversary, kWhiteSide, kBlackSide };

Owner TakeOwner(Cursor& text) {
  TakePhrase(text, "the");
  if (TakePhrase(text, "adverse|adversary's|adversary’s|adv.|opponent's|opponent’s"))
    return Owner::kAdversary;
  if (TakePhrase(text, "white's|white’s|white|wh.")) return Owner::kWhiteSide;
  if (TakePhrase(text, "black's|black’s|black|bl.")) return Owner::kBlackSide;
  if (!TakePhrase(text, "his|her|its")) return Owner::kMoversSide;
  TakePhrase(text, "own");
  return Owner::kMover;
}

FileSet OwnFiles(const DescribedMan& mover, const NameWords& words) {
  if (words.count == 0)
    return mover.letter == 'P' ? mover.files : mover.files & FilesOfPiece(mover.letter);
  const FileSet files = FilesNamed(words, words.count);
  if (IsWing(words.letters[0]) || mover.letter == 'P') return files;
  return files & (IsWing(mover.letter) ? WingOf(mover.letter) : mover.files);
}

}  // namespace

FileSet FilesOfPiece(char letter) {
  FileSet files = 0;
  for (int file = 0; const char piece : std::string_view("RNBQKBNR")) {
    files |= piece == letter ? FileBit(file) : 0;
    ++file;
  }
  return files;
}

char TakeNameWord(Cursor& text) {
  Cursor ahead = text;
  SkipGap(ahead);
  char letter = TakeNameInFull(ahead);
  if (letter == 0) {
    letter = TakeInitial(ahead);
    if (letter == 0) return 0;
    if (ahead.Peek(1) != '.') ahead.Take('.');
  }
  TakePossessive(ahead);
  text = ahead;
  return letter;
}

std::optional<DescribedMan> TakeMover(Cursor& text) {
  const NameWords words = NameWordsAt(text);
  if (words.count == 0) return std::nullopt;
  text = After(text, words);
  return ManNamed(words);
}

std::optional<DescribedMan> TakeVictim(Cursor& text) {
  Cursor ahead = text;
  TakeOwner(ahead);
  TakePhrase(ahead, "doubled|gambit|other|opposite|passed|checking|advanced");
  NameWords words = NameWordsAt(ahead);
  LeaveNextMove(ahead, words);
  if (words.count == 0) return std::nullopt;
  text = After(ahead, words);
  return ManNamed(words);
}

std::optional<DescribedSquare> TakeDescribedSquare(Cursor& text, const DescribedMan& mover) {
  Cursor ahead = text;
  const Owner owner = TakeOwner(ahead);
  NameWords words = NameWordsAt(ahead);
  LeaveNextMove(ahead, words);
  if (words.count > 0 && words.letters[words.count - 1] == 'P') --words.count;
  ahead = After(ahead, words);
  DescribedSquare square;
  square.files = owner == Owner::kMover ? OwnFiles(mover, words) : FilesNamed(words, words.count);
  if (!TakeDescribedRank(ahead, square.rank)) {
    if (words.count == 0 || !EndsMoveWord(ahead)) return std::nullopt;
    // The first rank may go unsaid, and is counted from the owner's side too.
    if (owner >= Owner::kAdversary) square.rank = 0;
  }
  if (owner == Owner::kAdversary || owner == Owner::kBlackSide)
    square.rank = static_cast<int8_t>(kLastRank - square.rank);
  square.from_mover = owner < Owner::kWhiteSide;
  text = ahead;
  return square;
}

bool TakeCaptureWord(Cursor& text) {
  if (TakePhrase(text, "×|takes|take|tks.|captures") || TakeSpaced(text, 'x') ||
      TakeSpaced(text, 'X')) {
    return true;
  }
  Cursor ahead = text;
  SkipGap(ahead);
  if (!ahead.Take("t.") && !(text.Peek() == ':' && IsUpper(text.Peek(1)) && ahead.Take(':')))
    return false;
  text = ahead;
  return true;
}

bool ActionFollows(Cursor text) {
  if (PhraseFollows(text,
                    "checks|mates|moves|queens|interposes|covers|retakes|recaptures|"
                    "at his|at her|at its|at the|one|two|1 square|2 squares")) {
    return true;
  }
  // A bracket that tells a mover from its fellow.
  if (constexpr size_t kLongestOrigin = 12; TakeSpaced(text, '(')) {
    const size_t end = text.Rest().substr(0, kLongestOrigin).find(')');
    if (end == std::string_view::npos) return false;
    text.Skip(end + 1);
  }
  if (!TakeSpacedDash(text) && !TakePhrase(text, "to.") && !TakeCaptureWord(text)) return false;
  return PhraseFollows(text, "his|her|its") || TakeNameWord(text) != 0;
}

}  // namespace checkrook
