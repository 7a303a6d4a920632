#include "rules/chess_fen.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {
namespace {

constexpr std::string_view kFenLetters = "  PpNnBbRrQqKk";  // By Man::code().
constexpr int64_t kLargestCounter = 1'000'000;

Bitboard SquaresOf(const ChessSetup& setup, Man man) {
  Bitboard squares = 0;
  for (Square square = 0; square < 64; ++square) {
    if (setup.men[square] == man) squares |= Bit(square);
  }
  return squares;
}

absl::Status ParseChessRank(std::string_view text, int rank, ChessSetup& setup) {
  int file = 0;
  for (const char c : text) {
    if (IsDigit(c) && c != '0') {
      file += c - '0';
      continue;
    }
    const size_t code = kFenLetters.find(c);
    if (code == std::string_view::npos) {
      return BadInput("rank ", rank + 1, " (\"", text, "\") has a letter that is no man of chess");
    }
    const Man man = Man::FromCode(static_cast<unsigned>(code));
    if (man.kind() == kPawn && (rank == 0 || rank == 7)) {
      return BadInput("rank ", rank + 1, " (\"", text, "\") has a pawn");
    }
    if (file < 8) setup.men[rank * 8 + file] = man;
    ++file;
  }
  if (file != 8)
    return BadInput("rank ", rank + 1, " (\"", text, "\") has ", file, " squares, not 8");
  return absl::OkStatus();
}

absl::Status ParseChessBoard(std::string_view text, ChessSetup& setup) {
  if (text.ends_with('/')) text.remove_suffix(1);
  const std::vector<std::string_view> ranks = Split(text, '/');
  if (ranks.size() != 8)
    return BadInput("the board has ", Counted(std::ssize(ranks), "rank"), ", not 8",
                    ranks.size() == 1 ? "; a FEN looks like 8/8/1KP5/3r4/8/8/8/k7" : "");
  for (int rank = 7; rank >= 0; --rank) {
    RETURN_IF_ERROR(ParseChessRank(ranks[static_cast<size_t>(7 - rank)], rank, setup));
  }
  if (Several(SquaresOf(setup, Man(kWhite, kKing))))
    return BadInput("the board has two white kings");
  if (Several(SquaresOf(setup, Man(kBlack, kKing))))
    return BadInput("the board has two black kings");
  return absl::OkStatus();
}

// The rook that a letter of the castling field names; none if the board rules the right out.
Bitboard CastlingRook(const Variety& variety, const ChessSetup& setup, char letter) {
  const Colour colour = IsUpper(letter) ? kWhite : kBlack;
  const Bitboard home = RankBits(colour == kWhite ? 0 : 7);
  Bitboard king = SquaresOf(setup, Man(colour, kKing)) & home;
  Bitboard rooks = SquaresOf(setup, Man(colour, kRook)) & home;
  if (&variety == &Chess()) {
    king &= Bit(4) | Bit(60);
    rooks &= Bit(0) | Bit(7) | Bit(56) | Bit(63);
  }
  if (king == 0) return 0;
  if (ToLower(letter) == 'k') return rooks > king ? Bit(LastSquare(rooks)) : 0;
  if (ToLower(letter) == 'q') return (rooks & (king - 1)) != 0 ? Bit(FirstSquare(rooks)) : 0;
  return rooks & Bit(FirstSquare(home) + ToLower(letter) - 'a');
}

bool IsCastlingLetter(char c) {
  return std::string_view("kqabcdefgh").find(ToLower(c)) != std::string_view::npos;
}

absl::StatusOr<Bitboard> ParseCastling(const Variety& variety, const ChessSetup& setup,
                                       std::string_view text) {
  Bitboard rooks = 0;
  for (const char c : text) {
    if (c == '-') continue;
    if (!IsCastlingLetter(c))
      return BadInput("field 3 (\"", text, "\") should be castling rights, as KQkq or -");
    rooks |= CastlingRook(variety, setup, c);
  }
  return rooks;
}

absl::StatusOr<std::vector<Colour>> ParseSides(const std::vector<std::string_view>& fields) {
  if (fields.size() < 2) return std::vector{kWhite, kBlack};
  if (EqualIgnoringCase(fields[1], "w")) return std::vector{kWhite};
  if (EqualIgnoringCase(fields[1], "b")) return std::vector{kBlack};
  return BadInput("field 2 (\"", fields[1], "\") should be the side to move, w or b");
}

absl::StatusOr<std::vector<Bitboard>> ParseRights(const Variety& variety, const ChessSetup& setup,
                                                  const std::vector<std::string_view>& fields) {
  ASSIGN_OR_RETURN(const Bitboard all,
                   ParseCastling(variety, setup, fields.size() > 2 ? fields[2] : "KQkq"));
  std::vector<Bitboard> rights = {all};
  while (fields.size() < 3 && rights.back() != 0) rights.push_back((rights.back() - 1) & all);
  return rights;
}

absl::StatusOr<std::vector<Square>> ParseEnPassant(const std::vector<std::string_view>& fields) {
  std::vector<Square> squares = {kNoSquare};
  if (fields.size() < 4) {
    for (int file = 0; file < 8; ++file) squares.insert(squares.end(), {16 + file, 40 + file});
  } else if (const std::string_view text = fields[3]; text != "-") {
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || (text[1] != '3' && text[1] != '6')) {
      return BadInput("field 4 (\"", text,
                      "\") should be an en passant square on rank 3 or 6, or -");
    }
    squares = {(text[1] - '1') * 8 + text[0] - 'a'};
  }
  return squares;
}

absl::Status ParseCounters(const std::vector<std::string_view>& fields, ChessSetup& setup) {
  for (size_t i = 4; i < fields.size(); ++i) {
    if (i > 5) return BadInput("field ", i + 1, " (\"", fields[i], "\") is one too many");
    const std::optional<int64_t> value = fields[i] == "-" ? 0 : ParseInteger(fields[i]);
    if (!value || *value < 0 || *value > kLargestCounter) {
      return BadInput("field ", i + 1, " (\"", fields[i], "\") should be a move counter");
    }
    if (i == 4) setup.halfmove_clock = static_cast<int>(*value);
    if (i == 5) setup.move_number = std::max(1, static_cast<int>(*value));
  }
  return absl::OkStatus();
}

std::string WriteCastling(const ChessSetup& setup) {
  std::string text;
  for (const Colour colour : {kWhite, kBlack}) {
    for (Bitboard rooks = setup.castling_rooks & RankBits(colour == kWhite ? 0 : 7); rooks != 0;) {
      const Square rook = LastSquare(rooks);
      rooks ^= Bit(rook);
      const auto cased = [colour](char c) { return colour == kWhite ? ToUpper(c) : c; };
      char letter = cased(static_cast<char>('a' + rook % 8));
      for (const char wing : {cased('k'), cased('q')}) {
        if (CastlingRook(Chess960(), setup, wing) == Bit(rook)) letter = wing;
      }
      text += letter;
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace

absl::StatusOr<std::vector<ChessPosition>> ChessPositionsOf(const Variety& variety,
                                                            std::string_view fen) {
  const std::vector<std::string_view> fields = Words(fen);
  if (fields.empty()) return BadInput("it is empty");
  ChessSetup setup;
  RETURN_IF_ERROR(ParseChessBoard(fields[0], setup));
  ASSIGN_OR_RETURN(const std::vector<Colour> sides, ParseSides(fields));
  ASSIGN_OR_RETURN(const std::vector<Bitboard> rights, ParseRights(variety, setup, fields));
  ASSIGN_OR_RETURN(const std::vector<Square> passed_squares, ParseEnPassant(fields));
  RETURN_IF_ERROR(ParseCounters(fields, setup));

  std::vector<ChessPosition> positions;
  for (const Colour side : sides) {
    setup.side_to_move = side;
    for (const Bitboard rooks : rights) {
      setup.castling_rooks = rooks;
      for (const Square passed : passed_squares) {
        setup.en_passant = passed;
        const ChessPosition position(variety, setup);
        const bool is_new = passed == passed_squares.front() || position.en_passant() == passed;
        if (is_new && !position.WaitingSideInCheck()) positions.push_back(position);
      }
    }
  }
  if (positions.empty()) return BadInput("the side that is not to move is in check");
  return positions;
}

const Variety& OrthodoxVarietyOf(std::string_view fen) {
  const std::vector<std::string_view> fields = Words(fen);
  ChessSetup setup;
  if (fields.size() < 3 || !ParseChessBoard(fields[0], setup).ok()) return Chess();
  const auto honoured_by = [&](const Variety& variety) {
    return std::ranges::all_of(fields[2], [&](char c) {
      return c == '-' || (IsCastlingLetter(c) && CastlingRook(variety, setup, c) != 0);
    });
  };
  if (honoured_by(Chess()) || !honoured_by(Chess960())) return Chess();
  // Kings that have not moved stand on one file.
  const bool both_may_castle =
      std::ranges::any_of(fields[2], IsUpper) && std::ranges::any_of(fields[2], IsLower);
  const bool kings_face =
      SquaresOf(setup, Man(kWhite, kKing)) << 56 == SquaresOf(setup, Man(kBlack, kKing));
  return both_may_castle && !kings_face ? Chess() : Chess960();
}

std::string WriteChessFen(const ChessSetup& setup) {
  std::string fen;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      if (const Man man = setup.men[rank * 8 + file]) {
        fen += kFenLetters[man.code()];
      } else if (file > 0 && IsDigit(fen.back())) {
        ++fen.back();
      } else {
        fen += '1';
      }
    }
    fen += rank > 0 ? '/' : ' ';
  }
  return Cat(fen, setup.side_to_move == kWhite ? "w " : "b ", WriteCastling(setup), ' ',
             setup.en_passant == kNoSquare ? "-" : Chess().SquareName(setup.en_passant), ' ',
             setup.halfmove_clock, ' ', setup.move_number);
}

}  // namespace checkrook
