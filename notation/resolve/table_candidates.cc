#include "notation/resolve/table_candidates.h"

#include <bit>

#include "notation/grammars/mirrored_files.h"
#include "notation/resolve/fit.h"
#include "rules/table/rules.h"

namespace checkrook {
namespace {

Square StatedSquare(const Variety& variety, FileSet files, int rank) {
  const int file = std::countr_zero(files);
  const bool stated = std::has_single_bit(files) && file < variety.files() && rank != kAnyRank &&
                      rank < variety.ranks();
  return stated ? variety.SquareAt(file, rank) : kNoSquare;
}

// Xiangqi's moves along a rank, or so many steps along a file, have one target for each man that
// they may name.
bool AddStraightCandidates(const TablePosition& position, const MoveSpec& spec, KindSet kinds,
                           MoveList& moves) {
  const bool sideways = spec.heading == Heading::kSideways && std::has_single_bit(spec.to_files);
  const bool stepping = spec.steps != 0 && spec.heading != Heading::kUnstated;
  if (!spec.files_from_mover || !std::has_single_bit(spec.from_files) || sideways == stepping)
    return false;
  const Variety& variety = position.variety();
  const bool white = position.side_to_move() == kWhite;
  const auto file_of = [&](FileSet files) {
    return white ? std::countr_zero(files) : variety.files() - 1 - std::countr_zero(files);
  };
  const int climb = (spec.heading == Heading::kForward) == white ? spec.steps : -spec.steps;
  for (int rank = 0; rank < variety.ranks(); ++rank) {
    const Man man = position.ManAt(variety.SquareAt(file_of(spec.from_files), rank));
    if (man && man.colour() == position.side_to_move() && (kinds & KindBit(man.kind())) != 0 &&
        rank + climb >= 0 && rank + climb < variety.ranks()) {
      position.LegalMovesTo(kinds, variety.SquareAt(file_of(spec.to_files), rank + climb), moves);
    }
  }
  return true;
}

// For a spec that says which man moves, and not where he stands.
bool AddCandidatesByMan(const TablePosition& position, const MoveSpec& spec, MoveList& moves) {
  if (spec.form == Form::kIllegible) return true;
  const Variety& variety = position.variety();
  if (spec.form != Form::kMove && spec.form != Form::kUnspecified && spec.form != Form::kDrop) {
    // Castling, or a pass.
    position.LegalMovesOf(KindBit(variety.table_rules()->king), kAnyFile, moves);
    if (spec.form == Form::kNull && !position.InCheck()) moves.emplace_back();
    return true;
  }
  if (spec.man == 0 || spec.man == kBishopOrBPawn) return false;
  const KindSet kinds = variety.KindsCalled(spec.man, spec.lettering);
  const Square to = StatedSquare(variety, spec.to_files, spec.to_rank);
  if (to != kNoSquare && spec.victim == 0 && !spec.files_from_mover && !spec.ranks_from_mover) {
    position.LegalMovesTo(kinds, to, moves);
    return true;
  }
  if (variety.has_hands() && spec.capture != Capture::kYes && spec.victim == 0) {
    for (Kind kind = 1; kind <= variety.last_kind(); ++kind) {
      if ((kinds & KindBit(kind)) != 0 && position.InHand(position.side_to_move(), kind) > 0)
        return false;
    }
  }
  position.LegalMovesOf(kinds, kAnyFile, moves);
  return true;
}

}  // namespace

bool AddCandidatesByOrigin(const TablePosition& position, const MoveSpec& spec, MoveList& moves) {
  if (spec.form != Form::kMove || (spec.from_files == kAnyFile && spec.tandem == 0))
    return AddCandidatesByMan(position, spec, moves);
  const Variety& variety = position.variety();
  const KindSet kinds = spec.man == 0 ? kEveryKind : variety.KindsCalled(spec.man, spec.lettering);
  const Square from = StatedSquare(variety, spec.from_files, spec.from_rank);
  const Square to = StatedSquare(variety, spec.to_files, spec.to_rank);
  // Coordinates can mean castling, and a victim's square is not always the target.
  const bool plain = !spec.files_from_mover && !spec.ranks_from_mover &&
                     position.castling_rights() == 0 && position.en_passant() == kNoSquare;
  if (plain && to != kNoSquare) {
    position.LegalMovesTo(from == kNoSquare ? kinds : KindBit(position.ManAt(from).kind()), to,
                          moves);
  } else if (!AddStraightCandidates(position, spec, kinds, moves)) {
    const bool mirrored = spec.files_from_mover && position.side_to_move() == kBlack;
    position.LegalMovesOf(
        kinds, mirrored ? MirroredFiles(spec.from_files, variety) : spec.from_files, moves);
  }
  return true;
}

}  // namespace checkrook
