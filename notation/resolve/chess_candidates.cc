#include "notation/resolve/chess_candidates.h"

#include <algorithm>
#include <utility>
#include "base/text.h"

namespace checkrook {

bool AddCandidatesByTarget(const ChessPosition& position, const MoveSpec& spec, MoveList& moves) {
  // A king's move with an origin may be castling.
  if (spec.form != Form::kMove || !IsUpper(spec.man) || spec.files_from_mover ||
      (spec.from_rank != kAnyRank && spec.man == 'K') ||
      (spec.victim == 0 && (spec.to_rank < 0 || spec.to_rank > 7)))
    return false;
  const Variety& variety = position.variety();
  const Colour side = position.side_to_move();
  Bitboard targets = 0;
  if (spec.victim == 0) {
    const int rank = spec.ranks_from_mover && side == kBlack ? 7 - spec.to_rank : spec.to_rank;
    targets = Bitboard{spec.to_files & 0xFFU} << (8 * rank);
  } else {
    const KindSet victims = variety.KindsCalled(spec.victim, spec.lettering);
    for (Kind kind = kPawn; kind <= kKing; ++kind)
      targets |= (victims & KindBit(kind)) != 0 ? position.Men(Opponent(side), kind) : 0;
    if (position.en_passant() != kNoSquare) targets |= Bit(position.en_passant());
  }
  const KindSet kinds = variety.KindsCalled(spec.man, spec.lettering);
  while (targets != 0) position.LegalMovesTo(kinds, PopSquare(targets), moves);
  // Readings of equal cost rank as LegalMoves lists them.
  if (moves.size() > 1 && kinds != KindBit(kPawn))
    std::ranges::sort(moves, {}, [](Move move) { return std::pair(move.from(), move.to()); });
  return true;
}

}  // namespace checkrook
