#ifndef CHECKROOK_NOTATION_TRACE_H_
#define CHECKROOK_NOTATION_TRACE_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "rules/types.h"

namespace checkrook {

// For pawn to king, the squares of an orthodox board on which a man of either colour ever stands.
using Visits = std::array<uint64_t, kKing>;

// What playing a game's moves showed. The resolver notes it as it goes, which spares the indexer
// from playing them again.
struct Trace {
  static constexpr uint8_t kMostCounted = 15;
  template <class Board>
  static constexpr bool kHasBitboards =
      requires(Board board) { std::popcount(board.Men(kWhite, kPawn)); };

  std::vector<Key> keys;  // Of the root and each played node, in order. Empty if nothing is noted.
  CheckSet main_line_checks = 0;
  CheckSet variation_checks = 0;
  // By Man::code(), pawn to queen: the fewest anywhere in an orthodox game. Zeros on other boards.
  std::array<uint8_t, 2 * kKing> fewest{};
  Visits visits{};  // Zeros on other boards.

  template <class Board>
  void Start(const Board& position) {
    keys.assign(1, position.key());
    main_line_checks = variation_checks = 0;
    fewest.fill(kMostCounted);
    NoteMaterial(position);
    visits.fill(0);
    NoteAllVisits(position);
  }

  // Call with the position after the move. Returns the checks that it gave.
  template <class Board>
  CheckSet NoteMove(Move move, const Board& position, bool in_variation) {
    const Key key = position.key();
    keys.push_back(key);
    if constexpr (kHasBitboards<Board>) {
      if (move.type() == MoveType::kNormal) [[likely]] {
        visits[position.ManAt(move.to()).kind() - 1U] |= uint64_t{1} << move.to();
      } else {
        NoteAllVisits(position);
      }
    }
    if (!position.InCheck()) return 0;
    const CheckSet checks = position.ChecksBy(move);
    (in_variation ? variation_checks : main_line_checks) |= checks;
    return checks;
  }

  // Between promotions counts only fall, so call this before each one and at the end of each line.
  template <class Board>
  void NoteMaterial(const Board& position) {
    if constexpr (kHasBitboards<Board>) {
      for (unsigned code = 2 * kPawn; code < fewest.size(); ++code) {
        const Man man = Man::FromCode(code);
        const int count = std::popcount(position.Men(man.colour(), man.kind()));
        fewest[code] = std::min(fewest[code], static_cast<uint8_t>(count));
      }
    } else {
      fewest.fill(0);
    }
  }

  template <class Board>
  void NoteAllVisits(const Board& position) {
    if constexpr (kHasBitboards<Board>) {
      for (Kind kind = kPawn; kind <= kKing; ++kind)
        visits[kind - 1U] |= position.Men(kWhite, kind) | position.Men(kBlack, kind);
    }
  }

  // It follows from the moves, so it never tells two games apart.
  bool operator==(const Trace& /*other*/) const { return true; }
};

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_TRACE_H_
