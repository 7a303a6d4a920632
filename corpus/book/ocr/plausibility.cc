#include "corpus/book/ocr/plausibility.h"

#include <algorithm>

#include "base/processor.h"
#include "corpus/book/ocr/glyphs.h"
#include "corpus/book/ocr/traits.h"

namespace checkrook::ocr {
namespace {

// The log-odds of each trait, in fortieths of a nat.
constexpr int kPointsPerCost = 4;
constexpr int16_t kTraitWeights[] = {
#include "corpus/book/ocr/trait_weights.inc"
};
static_assert(std::size(kTraitWeights) == kTraitCount);

// No move is ruled out: sacrifices are what books are printed for.
constexpr int kMostCost = 85;

}  // namespace

bool GivesCheck(const ChessPosition& position, Move move) {
  const Man man = position.ManAt(move.from());
  const Square king = FirstSquare(position.Men(Opponent(man.colour()), kKing));
  const bool plain = move.type() == MoveType::kNormal && move.kind() == kNoKind;
  const Bitboard own = position.Men(man.colour());
  const Bitboard behind = kLines.RayThrough(king, move.from()) & ~Bit(move.from()) &
                          (position.Men(man.colour(), kQueen) | position.Men(man.colour(), kRook) |
                           position.Men(man.colour(), kBishop));
  if (plain && behind == 0) {
    const Bitboard occupied = (own | position.Men(Opponent(man.colour()))) ^ Bit(move.from());
    return (AttacksOf(man, move.to(), occupied) & Bit(king)) != 0;
  }
  ChessPosition after = position;
  after.Play(move);
  return after.InCheck();
}

void JudgeProspects(const ChessPosition& position, Square last_target,
                    std::span<Prospect> prospects) {
  if (prospects.empty()) return;
  RunHot([&] {
    const Glance glance(position, last_target);
    for (auto prospect = prospects.begin(); prospect != prospects.end();) {
      glance.WithMover(prospect->move, [&](const auto& mover) {
        int weight = 0;
        const auto weigh = [&weight](int trait, int times) {
          weight += kTraitWeights[trait] * times;
        };
        mover.DescribeLeaving(weigh);
        const int leaving = weight;
        const Move first = prospect->move;
        do {
          weight = leaving;
          mover.DescribeArrival(prospect->move, weigh);
          prospect->cost = -weight / kPointsPerCost;
        } while (++prospect != prospects.end() && prospect->move.from() == first.from() &&
                 prospect->move.type() == first.type());
      });
    }
    const int shift = ShiftToShares(prospects);
    for (Prospect& prospect : prospects) prospect.cost = std::min(kMostCost, prospect.cost + shift);
  });
}

}  // namespace checkrook::ocr
