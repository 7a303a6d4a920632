#include "notation/table_candidates.h"

#include <bit>

namespace checkrook {
namespace {

FileSet MirroredFiles(FileSet files, int width) {
  FileSet mirrored = 0;
  for (int file = 0; file < width; ++file) {
    if ((files & FileBit(file)) != 0) mirrored |= FileBit(width - 1 - file);
  }
  return mirrored;
}

Square StatedSquare(const Variety& variety, FileSet files, int rank) {
  const int file = std::countr_zero(files);
  const bool stated = std::has_single_bit(files) && file < variety.files() && rank != kAnyRank &&
                      rank < variety.ranks();
  return stated ? variety.SquareAt(file, rank) : kNoSquare;
}

}  // namespace

bool AddCandidatesByOrigin(const TablePosition& position, const MoveSpec& spec, MoveList& moves) {
  if (spec.form != Form::kMove || (spec.from_files == kAnyFile && spec.tandem == 0)) return false;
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
  } else {
    const bool mirrored = spec.files_from_mover && position.side_to_move() == kBlack;
    position.LegalMovesOf(
        kinds, mirrored ? MirroredFiles(spec.from_files, variety.files()) : spec.from_files, moves);
  }
  return true;
}

}  // namespace checkrook
