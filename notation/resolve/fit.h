// Whether a move is one that a MoveSpec could mean. The resolver and move patterns both ask here.
#ifndef CHECKROOK_NOTATION_RESOLVE_FIT_H_
#define CHECKROOK_NOTATION_RESOLVE_FIT_H_

#include <bit>
#include <cstdint>

#include "absl/container/inlined_vector.h"
#include "base/text.h"
#include "notation/move_spec.h"
#include "notation/resolve/chess_candidates.h"
#include "notation/resolve/table_candidates.h"
#include "rules/chess_position.h"
#include "rules/position.h"

namespace checkrook {

// A value of MoveSpec::man, for "bxc6" in a text that has no capitals.
inline constexpr char kBishopOrBPawn = 'b';

// What can be said of a move without playing it.
struct MoveFacts {
  Move move;
  Colour side = kWhite;
  Kind man = kNoKind;
  Kind victim = kNoKind;
  int8_t man_home = kUnknownFile;
  int8_t victim_home = kUnknownFile;
  Square last_target = kNoSquare;  // Where the move before landed.
};

// The ways in which a move departs from the text and still fits it.
using Doubts = uint8_t;
inline constexpr Doubts kCaptureUnsigned = 1;
inline constexpr Doubts kPromotionUnsigned = 2;
inline constexpr Doubts kWingByPlace = 4;  // "KR" is on the king's side, but did not begin there.
inline constexpr Doubts kNoFit = 255;

// Tests all of the spec but its checks and `tandem`, which need the board.
Doubts FitOf(const MoveSpec& spec, const MoveFacts& facts, const Variety& variety);

// Whether a move that gives `given` bears out the spec's check signs.
constexpr bool ChecksHold(const MoveSpec& spec, CheckSet given) {
  return (spec.checks & ~given) == 0 || (spec.mate_will_do && (given & kMate) != 0);
}

// The square of the man that a move takes, if it takes one.
inline Square VictimSquare(Move move, const Variety& variety) {
  if (move.type() != MoveType::kEnPassant) return move.to();
  return variety.SquareAt(variety.FileOf(move.to()), variety.RankOf(move.from()));
}

template <Position P>
MoveFacts FactsOf(const P& position, Move move, Square last_target = kNoSquare) {
  MoveFacts facts{.move = move, .side = position.side_to_move(), .last_target = last_target};
  if (move.type() == MoveType::kDrop) {
    facts.man = move.kind();
  } else if (move.type() != MoveType::kNull) {
    facts.man = position.ManAt(move.from()).kind();
    facts.man_home = static_cast<int8_t>(position.HomeFile(move.from()));
  }
  // Sittuyin's pawn may promote where it stands.
  if ((move.type() == MoveType::kNormal && move.from() != move.to()) ||
      move.type() == MoveType::kEnPassant) {
    const Square victim = VictimSquare(move, position.variety());
    facts.victim = position.ManAt(victim).kind();
    facts.victim_home = static_cast<int8_t>(position.HomeFile(victim));
  }
  return facts;
}

struct Fit {
  Move move;
  Doubts doubts = 0;
};
using Fits = absl::InlinedVector<Fit, 7>;

// How many men like that at `from` share a file with another, on the files to the mover's right of
// it.
template <Position P>
int DoubledMenToTheRight(const P& position, Square from) {
  const Variety& variety = position.variety();
  const int step = position.side_to_move() == kWhite ? 1 : -1;
  int doubled = 0;
  for (int file = variety.FileOf(from) + step; file >= 0 && file < variety.files(); file += step) {
    int men = 0;
    for (int rank = 0; rank < variety.ranks(); ++rank)
      men += position.ManAt(variety.SquareAt(file, rank)) == position.ManAt(from) ? 1 : 0;
    doubled += men > 1 ? men : 0;
  }
  return doubled;
}

// Whether the man at `from` has the place among its like on that file which `tandem` states.
template <Position P>
bool HasTandemPlace(const P& position, Square from, int tandem) {
  const Variety& variety = position.variety();
  int ahead = 0;
  int behind = 0;
  for (int rank = 0; rank < variety.ranks(); ++rank) {
    const Square square = variety.SquareAt(variety.FileOf(from), rank);
    if (square == from || position.ManAt(square) != position.ManAt(from)) continue;
    ++((square > from) == (position.side_to_move() == kWhite) ? ahead : behind);
  }
  if (ahead + behind == 0) return false;
  if (tandem > kCountedAcrossFiles)
    return DoubledMenToTheRight(position, from) + ahead + 1 == tandem - kCountedAcrossFiles;
  return tandem > 0 ? ahead == tandem - 1 : behind == -tandem - 1;
}

// Appends the legal moves that might fit: for an algebraic move, only those to its target.
template <Position P>
void AddCandidates(const P& position, const MoveSpec& spec, MoveList& moves) {
  if constexpr (std::same_as<P, TablePosition>) {
    if (AddCandidatesByOrigin(position, spec, moves)) return;
  }
  const Variety& variety = position.variety();
  const bool target_known = (spec.to_files & (spec.to_files - 1)) == 0 &&
                            spec.to_rank != kAnyRank && spec.victim == 0 &&
                            !spec.ranks_from_mover && !spec.files_from_mover;
  if constexpr (requires { position.AddCastlings(moves); }) {
    if (spec.form == Form::kCastleShort || spec.form == Form::kCastleLong)
      return position.AddCastlings(moves);
  }
  // Coordinates can also mean castling or a pass, which LegalMovesTo leaves out.
  if (!target_known || !IsUpper(spec.man) || (spec.from_rank != kAnyRank && spec.man == 'K')) {
    if constexpr (std::same_as<P, ChessPosition>) {
      if (AddCandidatesByTarget(position, spec, moves)) return;
    }
    position.LegalMoves(moves);
    if (spec.form == Form::kNull && !position.InCheck()) moves.emplace_back();
    return;
  }
  const int file = std::countr_zero(spec.to_files);
  if (file >= variety.files() || spec.to_rank >= variety.ranks()) return;
  position.LegalMovesTo(variety.KindsCalled(spec.man, spec.lettering),
                        variety.SquareAt(file, spec.to_rank), moves);
}

// Leaves out what a sign, had it been written, would have shown, when another move needs no sign.
void DropNeedlessDoubts(Fits& fits);

// Sets `fits` to the legal moves that the spec could mean, check signs aside.
template <Position P>
void FindFits(const P& position, const MoveSpec& spec, Square last_target, Fits& fits) {
  fits.clear();
  MoveList moves;
  AddCandidates(position, spec, moves);
  for (const Move move : moves) {
    const Doubts doubts = FitOf(spec, FactsOf(position, move, last_target), position.variety());
    if (doubts != kNoFit &&
        (spec.tandem == 0 || HasTandemPlace(position, move.from(), spec.tandem))) {
      fits.push_back({move, doubts});
    }
  }
  if (fits.size() > 1) DropNeedlessDoubts(fits);
}

}  // namespace checkrook

#endif  // CHECKROOK_NOTATION_RESOLVE_FIT_H_
