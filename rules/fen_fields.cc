#include "rules/fen_fields.h"

#include <algorithm>

#include "base/text.h"
#include "rules/table/rules.h"

namespace checkrook {
namespace {

enum : size_t { kSideField, kCastlingField, kEnPassantField, kClockField, kNumberField };

bool IsFenNumber(std::string_view word) { return std::ranges::all_of(word, IsDigit); }

bool MayBePassed(const Variety& variety, Square square) {
  return square != kNoSquare &&
         (!IsOrthodox(variety) || variety.RankOf(square) == 2 || variety.RankOf(square) == 5);
}

bool ReadSideField(const Variety& variety, std::string_view word, FenFields& fields) {
  const std::string side = Lowered(word);
  fields.side_to_move = side == "b" ? kBlack : kWhite;
  // Xiangqi's first player is Red.
  return side == "w" || side == "b" || (side == "r" && !IsOrthodox(variety));
}

bool ReadCastlingField(const Variety& variety, std::string_view word, FenFields& fields) {
  const std::string_view letters = IsOrthodox(variety) ? "KQkqABCDEFGHabcdefgh-" : "KQkq";
  fields.castling = word;
  return word == "-" || word.find_first_not_of(letters) == std::string_view::npos;
}

bool ReadEnPassantField(const Variety& variety, std::string_view word, FenFields& fields) {
  const Square square = variety.SquareNamed(word);
  fields.en_passant = square;
  // Makruk keeps its move count here.
  return word == "-" || MayBePassed(variety, square) || (!IsOrthodox(variety) && IsFenNumber(word));
}

bool ReadCounterField(std::string_view word, int least, int& counter) {
  const int64_t value = word == "-" ? 0 : ParseInteger(word).value_or(-1);
  if (value < 0 || value > kLargestFenNumber) return false;
  counter = std::max(least, static_cast<int>(value));
  return true;
}

// Returns what is wrong with the word; empty if nothing is.
std::string_view ReadFenField(const Variety& variety, size_t field, std::string_view word,
                              FenFields& fields) {
  constexpr std::string_view kNoCounter = "should be a move counter";
  switch (field) {
    case kSideField:
      return ReadSideField(variety, word, fields) ? "" : "should be the side to move, w or b";
    case kCastlingField:
      return ReadCastlingField(variety, word, fields) ? ""
                                                      : "should be castling rights, as KQkq or -";
    case kEnPassantField:
      if (ReadEnPassantField(variety, word, fields)) return "";
      return IsOrthodox(variety) ? "should be an en passant square on rank 3 or 6, or -"
                                 : "should be an en passant square, or -";
    case kClockField:
      return ReadCounterField(word, 0, fields.halfmove_clock) ? "" : kNoCounter;
    case kNumberField:
      return ReadCounterField(word, 1, fields.move_number) ? "" : kNoCounter;
    default:
      return "is one too many";
  }
}

}  // namespace

absl::StatusOr<FenFields> ParseFenFields(const Variety& variety,
                                         std::span<const std::string_view> words) {
  FenFields fields;
  size_t field = kSideField;
  for (size_t i = 1; i < words.size(); ++i, ++field) {
    // Games with neither castling nor en passant may go straight on to the counters.
    if (field == kCastlingField && !IsOrthodox(variety) && IsFenNumber(words[i])) {
      fields.castling = "-";
      fields.en_passant = kNoSquare;
      field = kClockField;
    }
    if (const std::string_view complaint = ReadFenField(variety, field, words[i], fields);
        !complaint.empty()) {
      return BadInput("field ", i + 1, " (\"", Abridged(words[i], 60), "\") ", complaint);
    }
  }
  return fields;
}

std::vector<Square> EnPassantChoices(const Variety& variety, const FenFields& fields) {
  std::vector<Square> squares = {fields.en_passant.value_or(kNoSquare)};
  if (fields.en_passant || (!IsOrthodox(variety) && !variety.table_rules()->en_passant))
    return squares;
  for (Square square = 0; square < variety.files() * variety.ranks(); ++square) {
    if (MayBePassed(variety, square)) squares.push_back(square);
  }
  return squares;
}

}  // namespace checkrook
