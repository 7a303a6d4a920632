#include "query/cql/evaluator.h"

#include <algorithm>
#include <cmath>

#include "absl/container/inlined_vector.h"
#include "base/text.h"

namespace checkrook {
namespace {

// So that it counts for about as long as it takes.
constexpr int64_t kStepsPerBoardTest = 10;

int64_t SetValue(Bitboard squares) { return static_cast<int64_t>(squares); }

// No match where there is no answer, as for a division by zero.
int64_t Reckoned(int64_t sign, int64_t left, int64_t right) {
  int64_t result = 0;
  if (sign == '+') return __builtin_add_overflow(left, right, &result) ? kCqlNone : result;
  if (sign == '-') return __builtin_sub_overflow(left, right, &result) ? kCqlNone : result;
  if (sign == '*') return __builtin_mul_overflow(left, right, &result) ? kCqlNone : result;
  return right == 0 ? kCqlNone : sign == '/' ? left / right : left % right;
}

bool FitsFenPattern(const CqlBoard& board, const std::string& pattern) {
  for (Square square = 0; square < 64; ++square) {
    if ((board.Squares(CqlMenCalled(pattern[static_cast<size_t>(square)])) & Bit(square)) == 0)
      return false;
  }
  return true;
}

}  // namespace

bool CqlEvaluator::Exhausted() {
  Stop(query_.body, Cat("the query takes more than ", Counted(kMostCqlStepsPerGame, "step"),
                        " in one game; put the filters that are seldom true before its loops"));
  return false;
}

void CqlEvaluator::Stop(const Filter& filter, std::string_view why) {
  if (tested_.status.ok()) tested_.status = query_.ErrorAt(filter.begin, why);
  steps_ = kMostCqlStepsPerGame + 1;
}

bool CqlEvaluator::Holds(const Filter& filter) {
  if (filter.op == CqlOp::kOrbit && !filter.Has(CqlOption::kCount) &&
      !filter.Uses(CqlUse::kRemarks | CqlUse::kMemory))
    return std::ranges::any_of(filter.parts, [this](const Filter& part) { return Holds(part); });
  if (!filter.Uses(CqlUse::kRemarks)) return ValueOf(filter) != NoMatchOf(filter.type);
  // A filter that fails takes back its remarks.
  const size_t remarks = state_.remarks.size();
  if (ValueOf(filter) != NoMatchOf(filter.type)) return true;
  state_.remarks.resize(std::min(remarks, state_.remarks.size()));
  return false;
}

int64_t CqlEvaluator::ValueAt(NodeId node, const Filter& filter) {
  const NodeId here = std::exchange(at_, node);
  const int64_t value = ValueOf(filter);
  at_ = here;
  return value;
}

int64_t CqlEvaluator::Evaluate(const Filter& filter) {
  const std::vector<Filter>& parts = filter.parts;
  switch (filter.op) {
    case CqlOp::kColour:
      return filter.value;
    case CqlOp::kAnd:
      return Conjunction(filter);
    case CqlOp::kOr:
      return std::ranges::any_of(parts, [this](const Filter& part) { return Holds(part); });
    case CqlOp::kNot:
      return !Holds(parts[0]);
    case CqlOp::kIf: {
      const Filter& branch = parts[Holds(parts[0]) ? 1 : 2];
      return filter.type == CqlType::kLogical ? Holds(branch) : ValueOf(branch);
    }
    case CqlOp::kOrbit:
      return Orbit(filter);
    case CqlOp::kNoTransform:
      return ValueOf(parts[0]);
    case CqlOp::kUnion: {
      const int64_t left = ValueOf(parts[0]);
      return left | ValueOf(parts[1]);
    }
    case CqlOp::kIntersection: {
      const int64_t left = ValueOf(parts[0]);
      return left == 0 && !parts[1].Uses(CqlUse::kMemory) ? 0 : left & ValueOf(parts[1]);
    }
    case CqlOp::kComplement:
      return ~ValueOf(parts[0]);
    case CqlOp::kSubset: {
      const int64_t left = ValueOf(parts[0]);
      return (left & ~ValueOf(parts[1])) == 0;
    }
    case CqlOp::kCount: {
      // The build assumes no instruction that counts bits, and most sets are empty.
      const Bitboard squares = SetOf(parts[0]);
      return Several(squares) ? std::popcount(squares) : int{squares != 0};
    }
    case CqlOp::kShade:
      return filter.value & ValueOf(parts[0]);
    case CqlOp::kCompare:
      return Comparison(filter);
    case CqlOp::kPin:
      return SetValue(Pins(filter));
    case CqlOp::kToMove:
      return game_.SideAt(at_) == filter.value;
    case CqlOp::kInCheck:
      return game_.IsCheck(at_);
    case CqlOp::kMated:
    case CqlOp::kStalemate:
      return game_.HasNoMove(at_) && game_.IsCheck(at_) == (filter.op == CqlOp::kMated);
    case CqlOp::kMove:
      return OfMoves(filter);
    case CqlOp::kFind:
      return Find(filter);
    case CqlOp::kLine:
      return Line(filter);
    case CqlOp::kEcho:
      return Echo(filter);
    default:
      break;
  }
  // The others go by the groups in which CqlOp lists them.
  if (filter.op <= CqlOp::kMin)
    return filter.op == CqlOp::kLiteral ? Keep(filter.text) : OfNumbers(filter);
  if (filter.op <= CqlOp::kZobristKey) return OfBoard(filter);
  if (filter.op <= CqlOp::kConsecutiveMoves) return OfTree(filter);
  if (filter.op <= CqlOp::kWhile) return OfVariables(filter);
  if (filter.op <= CqlOp::kNag) return OfTags(filter);
  if (filter.op <= CqlOp::kInt) return OfText(filter);
  return filter.op <= CqlOp::kGroupIndex ? OfRegex(filter) : Remarked(filter);
}

int64_t CqlEvaluator::Conjunction(const Filter& filter) {
  for (const Filter& part : std::span(filter.parts).first(filter.parts.size() - 1)) {
    if (!Holds(part)) return NoMatchOf(filter.type);
  }
  return filter.type == CqlType::kLogical ? Holds(filter.parts.back())
                                          : ValueOf(filter.parts.back());
}

int64_t CqlEvaluator::Orbit(const Filter& filter) {
  const bool counts = filter.Has(CqlOption::kCount);
  int64_t result = counts ? 0 : NoMatchOf(filter.type);
  for (const Filter& part : filter.parts) {
    const size_t remarks = state_.remarks.size();
    const int64_t value = ValueOf(part);
    if (value == NoMatchOf(part.type)) {
      state_.remarks.resize(std::min(remarks, state_.remarks.size()));
    } else if (counts) {
      ++result;
    } else if (filter.type <= CqlType::kSet) {
      result |= value;
    } else if (filter.type == CqlType::kNumber || result == kCqlNone) {
      result = std::max(result, value);
    }
  }
  return result;
}

int64_t CqlEvaluator::Comparison(const Filter& filter) {
  const int64_t left = ValueOf(filter.parts[0]);
  const int64_t right = ValueOf(filter.parts[1]);
  if (filter.type == CqlType::kLogical) return left == right;
  if (filter.type != CqlType::kString) return ComparedNumber(left, right, filter.value);
  if (left == kCqlNone || right == kCqlNone) return kCqlNone;
  const int order = TextAt(left).compare(TextAt(right));
  return ComparedNumber(order, 0, filter.value) != kCqlNone ? left : kCqlNone;
}

int64_t CqlEvaluator::OfNumbers(const Filter& filter) {
  int64_t result = ValueOf(filter.parts[0]);
  if (filter.op == CqlOp::kMax || filter.op == CqlOp::kMin) {
    for (const Filter& part : std::span(filter.parts).subspan(1)) {
      const int64_t value = ValueOf(part);
      if (value != kCqlNone &&
          (result == kCqlNone || (value > result) == (filter.op == CqlOp::kMax)))
        result = value;
    }
    return result;
  }
  if (result == kCqlNone) return result;
  if (filter.op == CqlOp::kAbs) return std::abs(result);
  if (filter.op == CqlOp::kSqrt)
    return result < 0 ? kCqlNone
                      : static_cast<int64_t>(std::sqrt(static_cast<long double>(result)));
  const int64_t right = ValueOf(filter.parts[1]);
  return right == kCqlNone ? right : Reckoned(filter.value, result, right);
}

Bitboard CqlEvaluator::Pins(const Filter& filter) {
  const Bitboard from = SetOf(filter.parts[0]);
  const Bitboard through = SetOf(filter.parts[1]);
  return PinsAmong(board(), game_.SlidersAt(at_), from, through,
                   SetOf(filter.parts[2]))[static_cast<size_t>(filter.value)];
}

Bitboard CqlEvaluator::Rays(const Filter& filter) {
  absl::InlinedVector<Bitboard, 8> sets;
  for (const Filter& part : filter.parts) sets.push_back(SetOf(part));
  if (std::ranges::count(sets, Bitboard{0}) > 0) return 0;
  const auto directions = static_cast<Directions>(filter.value);
  if (filter.op == CqlOp::kRay) return EndsOfRays(sets, directions, board().Occupied());
  const Bitboard first = sets.front();
  sets.front() = first & game_.SlidersAt(at_).straight;
  const Bitboard straight =
      EndsOfRays(sets, directions & kOrthogonalDirections, board().Occupied());
  sets.front() = first & game_.SlidersAt(at_).diagonal;
  return straight | EndsOfRays(sets, directions & static_cast<Directions>(~kOrthogonalDirections),
                               board().Occupied());
}

int64_t CqlEvaluator::OfSquare(const Filter& filter) {
  const Bitboard squares = SetOf(filter.parts[0]);
  if (!std::has_single_bit(squares)) return kCqlNone;
  const Square square = FirstSquare(squares);
  switch (filter.op) {
    case CqlOp::kRank:
      return square / 8 + 1;
    case CqlOp::kFile:
      return square % 8 + 1;
    case CqlOp::kPieceId:
      return (board().Occupied() & squares) != 0 ? game_.ManNumberAt(at_, square) : kCqlNone;
    default:
      const bool negative = filter.op == CqlOp::kColourType && board().ColourAt(square) == kBlack;
      return board().KindAt(square) * int64_t{negative ? -1 : 1};
  }
}

int64_t CqlEvaluator::OfBoard(const Filter& filter) {
  const std::vector<Filter>& parts = filter.parts;
  steps_ += kStepsPerBoardTest;
  switch (filter.op) {
    case CqlOp::kAttacks:
    case CqlOp::kAttackedBy:
    case CqlOp::kBetween: {
      const Bitboard left = SetOf(parts[0]);
      const Bitboard right = SetOf(parts[1]);
      if (left == 0 || right == 0) return 0;
      if (filter.op == CqlOp::kBetween) return SetValue(SquaresBetween(left, right));
      return SetValue(filter.op == CqlOp::kAttacks ? game_.Attacking(at_, left, right)
                                                   : game_.Attacked(at_, right, left));
    }
    case CqlOp::kRay:
    case CqlOp::kXray:
      return SetValue(Rays(filter));
    case CqlOp::kDirection: {
      const int64_t least = ValueOf(parts[0]);
      const int64_t most = ValueOf(parts[1]);
      return least == kCqlNone
                 ? 0
                 : SetValue(SquaresToward(SetOf(parts[2]), static_cast<Directions>(filter.value),
                                          least, most));
    }
    case CqlOp::kPassedPawns:
    case CqlOp::kConnectedPawns:
    case CqlOp::kIsolatedPawns:
    case CqlOp::kDoubledPawns:
      return SetValue(PawnsCalled(filter.op, board()));
    case CqlOp::kPower:
      return PowerOf(board(), SetOf(parts[0]));
    case CqlOp::kMakeSquare: {
      const int64_t first = ValueOf(parts[0]);
      if (parts.size() == 1) {
        const Square square = first == kCqlNone ? kNoSquare : Chess().SquareNamed(TextAt(first));
        return square == kNoSquare ? 0 : SetValue(Bit(square));
      }
      const int64_t rank = ValueOf(parts[1]);
      const bool on_board = std::min(first, rank) >= 1 && std::max(first, rank) <= 8;
      return on_board ? SetValue(Bit(static_cast<Square>(8 * rank + first - 9))) : 0;
    }
    case CqlOp::kFenPattern:
      return FitsFenPattern(board(), filter.text);
    case CqlOp::kSameSquares: {
      const int64_t one = ValueOf(parts[0]);
      const int64_t other = ValueOf(parts[1]);
      if (one == kCqlNone || other == kCqlNone) return 0;
      Bitboard differing = 0;
      for (size_t lane = 0; lane < board().lanes.size(); ++lane)
        differing |= game_.BoardAt(static_cast<NodeId>(one)).lanes[lane] ^
                     game_.BoardAt(static_cast<NodeId>(other)).lanes[lane];
      return SetValue(~differing);
    }
    case CqlOp::kSideToMove:
      return game_.SideAt(at_) == kWhite ? 1 : -1;
    case CqlOp::kPly:
      return game_.PlyOf(at_);
    case CqlOp::kMoveNumber:
      return game_.MoveNumberAt(at_);
    case CqlOp::kFen:
      return Keep(game_.PositionAt(at_).Fen());
    case CqlOp::kZobristKey: {
      std::string digits;
      for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[game_.PositionAt(at_).key() >> shift & 15];
      return Keep(std::move(digits));
    }
    default:
      return OfSquare(filter);
  }
}

void CqlEvaluator::Bind(int64_t slot, CqlType type, int64_t value) {
  Variable& variable = state_.variables[static_cast<size_t>(slot)];
  variable.value = value;
  variable.bound = true;
  if (type == CqlType::kString && value != kCqlNone) variable.text = TextAt(value);
}

int64_t CqlEvaluator::OfVariables(const Filter& filter) {
  const std::vector<Filter>& parts = filter.parts;
  const auto variable = [&]() -> Variable& {
    return state_.variables[static_cast<size_t>(filter.value)];
  };
  switch (filter.op) {
    case CqlOp::kVariable:
      if (!variable().bound) return NoMatchOf(filter.type);
      return filter.type == CqlType::kString && variable().value != kCqlNone ? Keep(variable().text)
                                                                             : variable().value;
    case CqlOp::kPieceVariable:
      return variable().bound ? SetValue(game_.SquareOfMan(at_, variable().value)) : 0;
    case CqlOp::kAssign: {
      const int64_t value = ValueOf(parts[0]);
      const bool may_be_empty =
          parts[0].type == CqlType::kSet && !filter.Has(CqlOption::kUnlessEmpty);
      if (value == NoMatchOf(parts[0].type) && !may_be_empty) return 0;
      Bind(filter.value, parts[0].type, value);
      return 1;
    }
    case CqlOp::kLet:
      Bind(filter.value, parts[0].type, ValueOf(parts[0]));
      return ValueOf(parts[1]);
    case CqlOp::kIsBound:
      return variable().bound;
    case CqlOp::kUnbind:
      variable().bound = false;
      return 1;
    case CqlOp::kPieceId:
      return OfSquare(filter);
    case CqlOp::kWhile:
      while (MayGoOn() && Holds(parts[0])) Holds(parts[1]);
      return 1;
    default:
      return Each(filter);
  }
}

int64_t CqlEvaluator::Each(const Filter& filter) {
  const bool of_men = filter.op == CqlOp::kEachPiece;
  Bitboard passing = 0;
  for (Bitboard squares = SetOf(filter.parts[0]) & (of_men ? board().Occupied() : kEverySquare);
       squares != 0 && MayGoOn();) {
    const Square square = PopSquare(squares);
    Bind(filter.value, CqlType::kSet,
         of_men ? game_.ManNumberAt(at_, square) : SetValue(Bit(square)));
    if (Holds(filter.parts[1])) {
      passing |= Bit(square);
    } else if (filter.Has(CqlOption::kAll)) {
      return 0;
    }
  }
  return filter.Has(CqlOption::kAll) ? 1 : SetValue(passing);
}

}  // namespace checkrook
