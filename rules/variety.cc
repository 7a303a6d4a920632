#include "rules/variety.h"

#include <utility>

#include "base/text.h"

namespace checkrook {
namespace {

Variety* NewOrthodoxVariety(std::string name) {
  return new Variety(
      std::move(name), 8, 8, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
      {{.name = "pawn", .fen_letter = "P", .letter = 'P', .murray_letter = 'P', .pawn = true},
       {.name = "knight", .fen_letter = "N", .letter = 'N', .murray_letter = 'N'},
       {.name = "bishop", .fen_letter = "B", .letter = 'B', .murray_letter = 'B'},
       {.name = "rook", .fen_letter = "R", .letter = 'R', .murray_letter = 'R', .rook = true},
       {.name = "queen", .fen_letter = "Q", .letter = 'Q', .murray_letter = 'Q'},
       {.name = "king", .fen_letter = "K", .letter = 'K', .murray_letter = 'K', .royal = true}});
}

}  // namespace

Variety::Variety(std::string name, int files, int ranks, std::string start_fen,
                 std::vector<KindOfMan> men)
    : name_(std::move(name)),
      files_(files),
      ranks_(ranks),
      start_fen_(std::move(start_fen)),
      men_(std::move(men)) {
  for (Kind kind = 1; kind <= last_kind(); ++kind) {
    kinds_called_[0][static_cast<size_t>(man(kind).letter)] |= KindBit(kind);
    kinds_called_[1][static_cast<size_t>(man(kind).murray_letter)] |= KindBit(kind);
  }
}

std::string Variety::SquareName(Square square) const {
  return Cat(static_cast<char>('a' + FileOf(square)), RankOf(square) + 1);
}

const Variety& Chess() {
  static const Variety* const chess = NewOrthodoxVariety("chess");
  return *chess;
}

const Variety& Chess960() {
  static const Variety* const chess960 = NewOrthodoxVariety("chess960");
  return *chess960;
}

absl::StatusOr<const Variety*> FindVariety(std::string_view name) {
  std::string plain;
  for (const char c : name) {
    if (IsAlphanumeric(c)) plain += ToLower(c);
  }
  for (const std::string_view alias : {"chess", "standard", "normal", "orthodox", "fromposition"}) {
    if (plain == alias) return &Chess();
  }
  for (const std::string_view alias : {"chess960", "960", "fischerandom", "fischerrandom", "frc"}) {
    if (plain == alias) return &Chess960();
  }
  return BadInput("unknown variety \"", name, "\"; known are chess and chess960");
}

absl::StatusOr<const Variety*> StoredVariety(std::string_view name,
                                             std::string_view /*definition*/) {
  return FindVariety(name);
}

}  // namespace checkrook
