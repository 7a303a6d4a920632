#include "rules/table/fen.h"

#include <algorithm>

#include "base/text.h"
#include "rules/table/move_tables.h"

namespace checkrook {
namespace {

using Fields = std::vector<std::string_view>;

constexpr std::string_view kRightLetters = "KQkq";
constexpr int kLargestFenNumber = 1'000'000;
constexpr size_t kMostInHand = 1000;

// 0 if there is none.
int TakeCount(std::string_view& text) {
  int count = 0;
  for (; !text.empty() && IsDigit(text[0]); text.remove_prefix(1))
    count = std::min(count * 10 + text[0] - '0', kLargestFenNumber);
  return count;
}

Man TakeFenMan(const Variety& variety, std::string_view& text) {
  const std::string_view letter = text.substr(0, text.starts_with('+') ? 2 : 1);
  text.remove_prefix(letter.size());
  // Fairy-Stockfish may mark a man that was once a pawn.
  if (text.starts_with('~')) text.remove_prefix(1);
  return variety.ManOfFenLetter(letter);
}

bool MayStandOn(const Variety& variety, Man man, Square square) {
  return std::ranges::any_of(
      variety.table_rules()->men[man.kind()].movements,
      [&](const Movement& movement) { return movement.within.Has(man.colour(), square); });
}

absl::Status ParseTableRank(const Variety& variety, std::string_view text, int rank,
                            TableSetup& setup) {
  const auto error = [&](const auto&... reason) {
    return BadInput("rank ", rank + 1, " (\"", Abridged(text, 60), "\") has ", reason...);
  };
  int64_t file = 0;
  for (std::string_view rest = text; !rest.empty();) {
    if (IsDigit(rest[0]) && rest[0] != '0') {
      file += TakeCount(rest);
      continue;
    }
    const Man man = TakeFenMan(variety, rest);
    if (!man) return error("a letter that is no man of ", variety.name());
    if (file++ >= variety.files()) continue;
    const Square square = variety.SquareAt(static_cast<int>(file) - 1, rank);
    if (!MayStandOn(variety, man, square)) {
      return error("the ", variety.man(man.kind()).name, " on ", variety.SquareName(square),
                   ", where it can never stand");
    }
    setup.men[static_cast<size_t>(square)] = man;
  }
  return file == variety.files() ? absl::OkStatus()
                                 : error(file, " squares, not ", variety.files());
}

// "RGgpp" or, with counts, "RGg2p".
absl::Status ParseHands(const Variety& variety, std::string_view text, TableSetup& setup) {
  for (std::string_view rest = text == "-" ? "" : text; !rest.empty();) {
    if (!variety.has_hands()) return BadInput(variety.name(), " has no men in hand");
    const auto count = static_cast<size_t>(std::max(1, TakeCount(rest)));
    const Man man = TakeFenMan(variety, rest);
    if (!man || variety.table_rules()->men[man.kind()].in_hand != man.kind()) {
      return BadInput("the hand (\"", Abridged(text, 60), "\") has a letter that no hand of ",
                      variety.name(), " can hold");
    }
    if (setup.in_hand.size() + count > kMostInHand)
      return BadInput("more than ", kMostInHand, " men are in hand");
    setup.in_hand.insert(setup.in_hand.end(), count, man);
  }
  return absl::OkStatus();
}

absl::Status CheckKings(const Variety& variety, const TableSetup& setup) {
  for (const Colour colour : {kWhite, kBlack}) {
    const Man king(colour, variety.table_rules()->king);
    if (std::ranges::count(setup.men, king) + std::ranges::count(setup.in_hand, king) > 1)
      return BadInput("it has two ", colour == kWhite ? "white" : "black", " kings");
  }
  return absl::OkStatus();
}

bool IsNumber(std::string_view text) { return std::ranges::all_of(text, IsDigit); }

// SFEN is the board, the side ("b" is the first player), the hands and the number of the half-move.
bool IsSfen(const Variety& variety, const Fields& fields) {
  return variety.table_rules()->hands == Hands::kCaptures && !fields[0].ends_with(']') &&
         fields.size() > 2 && !IsNumber(fields[2]) &&
         (fields.size() == 3 ? fields[2] != "-" && variety.table_rules()->castling_files.empty()
                             : fields.size() == 4 && IsNumber(fields[3]));
}

absl::StatusOr<std::vector<Colour>> ParseTableSides(const Fields& fields) {
  if (fields.size() < 2) return std::vector{kWhite, kBlack};
  const std::string side = Lowered(fields[1]);
  if (side == "w" || side == "r") return std::vector{kWhite};  // Xiangqi's first player is Red.
  if (side == "b") return std::vector{kBlack};
  return BadInput("field 2 (\"", fields[1], "\") should be the side to move, w or b");
}

absl::StatusOr<std::vector<uint8_t>> ParseTableRights(const Variety& variety,
                                                      const Fields& fields) {
  std::vector<uint8_t> rights;
  if (fields.size() < 3) {
    const int all = variety.table_rules()->castling_files.empty() ? 0 : (1 << kCastlingRights) - 1;
    for (int some = all; some >= 0; --some) rights.push_back(static_cast<uint8_t>(some));
    return rights;
  }
  rights.push_back(0);
  for (const char c : fields[2] == "-" ? "" : fields[2]) {
    const size_t right = kRightLetters.find(c);
    if (right == std::string_view::npos)
      return BadInput("field 3 (\"", fields[2], "\") should be castling rights, as KQkq or -");
    rights[0] |= static_cast<uint8_t>(1 << right);
  }
  return rights;
}

absl::StatusOr<std::vector<Square>> ParsePassedSquares(const Variety& variety,
                                                       const Fields& fields) {
  std::vector<Square> squares = {kNoSquare};
  if (fields.size() < 4) {
    const int count = variety.table_rules()->en_passant ? variety.files() * variety.ranks() : 0;
    for (Square square = 0; square < count; ++square) squares.push_back(square);
  } else if (fields[3] != "-" && !IsNumber(fields[3])) {  // Makruk keeps its move count here.
    squares = {variety.SquareNamed(fields[3])};
    if (squares[0] == kNoSquare)
      return BadInput("field 4 (\"", fields[3], "\") should be an en passant square, or -");
  }
  return squares;
}

absl::Status ParseTableCounters(const Fields& fields, TableSetup& setup) {
  for (size_t i = 4; i < fields.size(); ++i) {
    if (i > 5) return BadInput("the field \"", fields[i], "\" is one too many");
    const std::optional<int64_t> value = fields[i] == "-" ? 0 : ParseInteger(fields[i]);
    if (!value || *value < 0 || *value > kLargestFenNumber)
      return BadInput("the field \"", fields[i], "\" should be a move counter");
    if (i == 4) setup.halfmove_clock = static_cast<int>(*value);
    if (i == 5) setup.move_number = std::max(1, static_cast<int>(*value));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<TablePosition>> PositionsOfFields(const Variety& variety,
                                                             const Fields& fields) {
  TableSetup setup;
  RETURN_IF_ERROR(ParseTableBoard(variety, fields[0], setup));
  ASSIGN_OR_RETURN(const std::vector<Colour> sides, ParseTableSides(fields));
  ASSIGN_OR_RETURN(const std::vector<uint8_t> rights, ParseTableRights(variety, fields));
  ASSIGN_OR_RETURN(const std::vector<Square> passed_squares, ParsePassedSquares(variety, fields));
  RETURN_IF_ERROR(ParseTableCounters(fields, setup));

  std::vector<TablePosition> positions;
  for (const Colour side : sides) {
    setup.side_to_move = side;
    for (const uint8_t some : rights) {
      setup.castling_rights = some;
      for (const Square passed : passed_squares) {
        setup.en_passant = passed;
        TablePosition position(variety, setup);
        if (position.WaitingSideInCheck() ||
            (rights.size() > 1 && position.castling_rights() != some)) {
          break;
        }
        if (passed == passed_squares.front() || position.en_passant() == passed)
          positions.push_back(std::move(position));
      }
    }
  }
  if (!positions.empty()) return positions;
  const bool facing =
      !variety.table_rules()->kings_may_face && TablePosition(variety, setup).KingsFace();
  return BadInput(facing ? "the kings face each other"
                         : "the side that is not to move is in check");
}

}  // namespace

absl::Status ParseTableBoard(const Variety& variety, std::string_view text, TableSetup& setup) {
  setup.is_initial_array = std::ranges::any_of(variety.arrays(), [&](const StartArray& array) {
    return array.fen.substr(0, array.fen.find(' ')) == text;
  });
  std::string_view hands;
  if (const size_t open = text.find('['); open != std::string_view::npos && text.ends_with(']')) {
    hands = text.substr(open + 1, text.size() - open - 2);
    text = text.substr(0, open);
  }
  if (text.ends_with('/')) text.remove_suffix(1);
  std::vector<std::string_view> ranks = Split(text, '/');
  if (variety.has_hands() && hands.empty() && std::ssize(ranks) == variety.ranks() + 1 &&
      std::ranges::all_of(ranks.back(), IsLetter)) {
    hands = ranks.back();
    ranks.pop_back();
  }
  if (std::ssize(ranks) != variety.ranks())
    return BadInput("the board has ", Counted(std::ssize(ranks), "rank"), ", not ",
                    variety.ranks());
  setup.men.assign(static_cast<size_t>(variety.files()) * ranks.size(), Man());
  int rank = variety.ranks();
  for (const std::string_view squares : ranks)
    RETURN_IF_ERROR(ParseTableRank(variety, squares, --rank, setup));
  RETURN_IF_ERROR(ParseHands(variety, hands, setup));
  return CheckKings(variety, setup);
}

absl::StatusOr<std::vector<TablePosition>> TablePositionsOf(const Variety& variety,
                                                            std::string_view fen) {
  Fields fields = Words(fen);
  if (fields.empty()) return BadInput("it is empty");
  if (IsSfen(variety, fields)) {
    const std::string board = Cat(fields[0], '[', fields[2], ']');
    const std::string_view side = fields[1] == "b" ? "w" : fields[1] == "w" ? "b" : fields[1];
    const std::string move = Cat(fields.size() > 3 ? (TakeCount(fields[3]) + 1) / 2 : 1);
    return PositionsOfFields(variety, {board, side, "-", "-", "0", move});
  }
  // Games with neither castling nor en passant may go straight on to the counters.
  if (fields.size() > 2 && IsNumber(fields[2])) fields.insert(fields.begin() + 2, {"-", "-"});
  return PositionsOfFields(variety, fields);
}

std::string WriteTableFen(const Variety& variety, const TableSetup& setup) {
  std::string fen;
  for (int rank = variety.ranks() - 1; rank >= 0; --rank) {
    int empty = 0;
    for (int file = 0; file < variety.files(); ++file) {
      const Man man = setup.men[static_cast<size_t>(variety.SquareAt(file, rank))];
      empty += man ? 0 : 1;
      if (empty > 0 && (man || file == variety.files() - 1)) fen += Cat(std::exchange(empty, 0));
      if (man) fen += variety.FenLetter(man);
    }
    if (rank > 0) fen += '/';
  }
  if (variety.has_hands()) {
    fen += '[';
    for (const Man man : setup.in_hand) fen += variety.FenLetter(man);
    fen += ']';
  }
  std::string rights;
  for (size_t right = 0; right < kRightLetters.size(); ++right) {
    if ((setup.castling_rights >> right & 1) != 0) rights += kRightLetters[right];
  }
  return Cat(fen, setup.side_to_move == kWhite ? " w " : " b ", rights.empty() ? "-" : rights, ' ',
             setup.en_passant == kNoSquare ? "-" : variety.SquareName(setup.en_passant), ' ',
             setup.halfmove_clock, ' ', setup.move_number);
}

}  // namespace checkrook
