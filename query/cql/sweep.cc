#include "query/cql/sweep.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "base/processor.h"

namespace checkrook {
namespace {

// Most designators are what one or two of the board's lanes have in common.
struct CommonLanes {
  static std::optional<CommonLanes> Of(const CqlExpression& filter) {
    if (filter.op != CqlOp::kMen || (filter.men & kCqlEmpty) != 0) return std::nullopt;
    const Man man = Man::FromCode(static_cast<unsigned>(FirstSquare(filter.men)));
    const bool is_side = filter.men == kCqlWhiteMen || filter.men == kCqlBlackMen;
    const bool is_kind = filter.men == CqlMenOf(man.kind());
    if (Several(filter.men) && !is_side && !is_kind) return std::nullopt;
    const size_t one = is_kind ? man.kind() : CqlBoard::LaneOf(man.colour());
    return CommonLanes{one, is_side ? one : man.kind(), filter.squares()};
  }

  Bitboard operator()(const CqlBoard& board, NodeId /*index*/) const {
    return board.lanes[one] & board.lanes[other] & squares;
  }

  size_t one;
  size_t other;
  Bitboard squares;
};

// Some of 64 consecutive places.
class SweptPlaces {
 public:
  // A value for each, as the evaluator has it. Those of the other places are left unset.
  using Values = std::array<uint64_t, 64>;

  SweptPlaces(CqlGame& game, NodeId first, uint64_t places)
      : game_(game), first_(first), places_(places), boards_(&game.BoardAt(first)) {}

  uint64_t Matching(const CqlExpression& filter) const {
    if (const auto lanes = CommonLanes::Of(filter)) return Unlike(0, *lanes);
    Values values;
    Evaluate(filter, values);
    return Unlike(static_cast<uint64_t>(NoMatchOf(filter.type)),
                  [&values](const CqlBoard& /*board*/, NodeId i) { return values[i]; });
  }

 private:
  template <class Visit>
  void ForEach(const Visit& visit) const {
    for (uint64_t rest = places_; rest != 0; rest &= rest - 1)
      visit(static_cast<NodeId>(std::countr_zero(rest)));
  }

  // Sets each value to `of(board, index)`.
  template <class Of>
  void Fill(Values& values, Of of) const {
    RunHot([this, &values, &of] {
      ForEach([out = values.data(), boards = boards_, of](NodeId i) {
        out[i] = static_cast<uint64_t>(of(boards[i], i));
      });
    });
  }

  // The places at which `of(board, index)` is not `none`.
  template <class Of>
  uint64_t Unlike(uint64_t none, Of of) const {
    return RunHot([this, none, of] {
      uint64_t unlike = 0;
      ForEach([&](NodeId i) { unlike |= uint64_t{of(boards_[i], i) != none} << i; });
      return unlike;
    });
  }

  void Evaluate(const CqlExpression& filter, Values& values) const {
    if (filter.op == CqlOp::kConstant) return values.fill(filter.squares());
    if (const auto lanes = CommonLanes::Of(filter)) return Fill(values, *lanes);
    if (filter.op == CqlOp::kMen) return OfMen(filter.men, filter.squares(), values);
    if (filter.parts.empty()) return OfBoard(filter, values);
    Evaluate(filter.parts[0], values);
    if (filter.parts.size() == 1) return OfOneValue(filter, values);
    Values second;
    Evaluate(filter.parts[1], second);
    if (filter.parts.size() == 2) return OfTwoValues(filter, values, second);
    Values third;
    Evaluate(filter.parts[2], third);
    Fill(values, [&, yielded = static_cast<size_t>(filter.value)](const CqlBoard& board, NodeId i) {
      return PinsAmong(board, OrthodoxSliders(board), values[i], second[i], third[i])[yielded];
    });
  }

  void OfMen(CqlMen men, Bitboard squares, Values& values) const {
    if (men == kCqlAnything) return values.fill(squares);
    Fill(values, [=](const CqlBoard& board, NodeId) { return board.Squares(men) & squares; });
  }

  void OfBoard(const CqlExpression& filter, Values& values) const {
    if (filter.op == CqlOp::kToMove)
      return ForEach([&](NodeId i) { values[i] = game_.SideAt(first_ + i) == filter.value; });
    Fill(values,
         [op = filter.op](const CqlBoard& board, NodeId) { return PawnsCalled(op, board); });
  }

  void OfOneValue(const CqlExpression& filter, Values& values) const {
    switch (filter.op) {
      case CqlOp::kComplement:
        return ForEach([&](NodeId i) { values[i] = ~values[i]; });
      case CqlOp::kShade:
        return ForEach([&](NodeId i) { values[i] &= filter.squares(); });
      case CqlOp::kCount:
        return Fill(values, [&](const CqlBoard&, NodeId i) { return std::popcount(values[i]); });
      default:
        Fill(values, [&](const CqlBoard& board, NodeId i) { return PowerOf(board, values[i]); });
    }
  }

  void OfTwoValues(const CqlExpression& filter, Values& left, const Values& right) const {
    switch (filter.op) {
      case CqlOp::kUnion:
        return ForEach([&](NodeId i) { left[i] |= right[i]; });
      case CqlOp::kIntersection:
        return ForEach([&](NodeId i) { left[i] &= right[i]; });
      case CqlOp::kAttacks:
        return ForEach([&](NodeId i) { left[i] = game_.Attacking(first_ + i, left[i], right[i]); });
      case CqlOp::kAttackedBy:
        return ForEach([&](NodeId i) { left[i] = game_.Attacked(first_ + i, right[i], left[i]); });
      default:
        Fill(left, [&, passing = filter.value](const CqlBoard&, NodeId i) {
          return ComparedNumber(static_cast<int64_t>(left[i]), static_cast<int64_t>(right[i]),
                                passing);
        });
    }
  }

  CqlGame& game_;
  NodeId first_;
  uint64_t places_;
  const CqlBoard* boards_;
};

}  // namespace

bool CanSweep(const CqlExpression& filter) {
  if (filter.type == CqlType::kString || !std::ranges::all_of(filter.parts, CanSweep)) return false;
  switch (filter.op) {
    case CqlOp::kConstant:
    case CqlOp::kMen:
    case CqlOp::kToMove:
    case CqlOp::kPassedPawns:
    case CqlOp::kConnectedPawns:
    case CqlOp::kIsolatedPawns:
    case CqlOp::kDoubledPawns:
    case CqlOp::kComplement:
    case CqlOp::kShade:
    case CqlOp::kCount:
    case CqlOp::kPower:
    case CqlOp::kUnion:
    case CqlOp::kIntersection:
    case CqlOp::kAttacks:
    case CqlOp::kAttackedBy:
    case CqlOp::kPin:
      return true;
    default:
      return filter.op == CqlOp::kCompare && filter.type == CqlType::kNumber;
  }
}

void Sweep(const CqlExpression& filter, CqlGame& game, PlySet& places, bool first_suffices) {
  places.KeepWords(
      [&](NodeId first, uint64_t word) { return SweptPlaces(game, first, word).Matching(filter); },
      first_suffices);
}

}  // namespace checkrook
