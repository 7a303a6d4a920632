// A filter of the Chess Query Language, parsed and typed, with its transforms and functions
// written out.
#ifndef CHECKROOK_QUERY_CQL_EXPRESSION_H_
#define CHECKROOK_QUERY_CQL_EXPRESSION_H_

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rules/bitboard.h"

namespace re2 {
class RE2;
}  // namespace re2

namespace checkrook {

enum class CqlType : uint8_t { kLogical, kSet, kNumber, kPosition, kString };

// Any value fits 64 bits: a set is its squares, a position its node, and a string its place among
// the evaluator's texts. A logical filter or a set that does not match is 0, and the others this.
inline constexpr int64_t kCqlNone = std::numeric_limits<int64_t>::min();

constexpr int64_t NoMatchOf(CqlType type) { return type <= CqlType::kSet ? 0 : kCqlNone; }

// The comments say what is in the fields of a CqlExpression besides its operands.
// The evaluator relies on the order of the groups.
enum class CqlOp : uint8_t {
  kConstant,  // `value`
  kLiteral,   // `text`
  kColour,    // `value` is 1 for white and -1 for black.
  kMen,       // `men` on the squares in `value`.

  kAnd,  // Braces too: its value is the last part's.
  kOr,
  kNot,
  kIf,
  kOrbit,  // The transforms of one filter. CqlOption::kCount
  kNoTransform,

  kUnion,
  kIntersection,
  kComplement,
  kSubset,
  kCount,
  kCompare,     // `value` has the bits of the CqlOrder that pass.
  kArithmetic,  // `value` is the sign.
  kAbs,
  kSqrt,
  kMax,
  kMin,

  kAttacks,
  kAttackedBy,
  kPin,        // From, through and to; `value` is the one that it yields.
  kRay,        // `value` is a set of directions.
  kXray,       // The same.
  kDirection,  // The same. The least and most steps, and the set.
  kBetween,
  kShade,  // `value` is the light or the dark squares.
  kPassedPawns,
  kConnectedPawns,
  kIsolatedPawns,
  kDoubledPawns,
  kPower,
  kRank,
  kFile,
  kMakeSquare,
  kType,
  kColourType,
  kFenPattern,  // `text` has a character for each square, from a1.
  kSameSquares,

  kInCheck,
  kMated,
  kStalemate,
  kToMove,  // `value` is a Colour.
  kSideToMove,
  kPly,
  kMoveNumber,
  kFen,
  kZobristKey,
  kMove,  // The CqlMovePart, of which `value` is yielded. `men` are the promotions.

  kInitial,
  kTerminal,
  kMainLine,
  kVirtualMainLine,
  kDepth,
  kCurrentPosition,
  kPosition,
  kPositionId,
  kParent,
  kChild,
  kAt,
  kAncestor,
  kLca,
  kDistance,
  kConsecutiveMoves,
  kFind,  // The least and most matches, and the filter.
  kLine,  // The least and most positions, and the constituents of `line`.
  kEcho,  // `value` and the next are its variables.

  // `value` is the variable.
  kVariable,
  kPieceVariable,
  kAssign,
  kLet,  // A function's argument, and then its body.
  kIsBound,
  kUnbind,
  kEachSquare,
  kEachPiece,
  kPieceId,
  kWhile,

  kResult,  // `value` is a Winner.
  kYear,
  kGameNumber,
  kTag,     // `text` is its name.
  kPlayer,  // `value` is as for kColour, or 0 for both.
  kElo,     // The same.
  kNote,
  kNag,  // `text` spells it.

  kConcatenate,  // With CqlOption::kAll, of any types.
  kSubstring,
  kIndexOf,
  kLength,
  kSlice,
  kCharacterAt,
  kChangeCase,  // `value` is 1 for upper case.
  kAscii,
  kInt,
  kRegex,
  kEachMatch,  // A kRegex, and the body.
  kGroup,      // `value` is its number.
  kGroupIndex,

  kComment,
  kSort,  // `value` is its number among the sorts, and `text` its label.
  kAssert,
};

enum CqlOrder : uint8_t { kCqlLess = 1, kCqlEqual = 2, kCqlGreater = 4 };

// The left number, if it stands to the right one in a CqlOrder among `passing`.
constexpr int64_t ComparedNumber(int64_t left, int64_t right, int64_t passing) {
  const int64_t passes = passing >> (int{left >= right} + int{left > right});
  return (passes & int{right != kCqlNone}) != 0 ? left : kCqlNone;
}

enum CqlMovePart : uint8_t { kCqlFrom, kCqlTo, kCqlCapture, kCqlEnPassantSquare, kCqlMoveComment };

// The keywords that may follow a filter's name, as bits.
struct CqlOption {
  static constexpr uint32_t kCount = 1 << 0;
  static constexpr uint32_t kAll = 1 << 1;
  static constexpr uint32_t kBackward = 1 << 2;
  static constexpr uint32_t kPrimary = 1 << 3;
  static constexpr uint32_t kSecondary = 1 << 4;
  static constexpr uint32_t kFirstMatch = 1 << 5;
  static constexpr uint32_t kLastPosition = 1 << 6;
  static constexpr uint32_t kSingleColour = 1 << 7;
  static constexpr uint32_t kNestBan = 1 << 8;
  static constexpr uint32_t kPrevious = 1 << 9;
  static constexpr uint32_t kLegal = 1 << 10;
  static constexpr uint32_t kPseudolegal = 1 << 11;
  static constexpr uint32_t kCastle = 1 << 12;
  static constexpr uint32_t kShort = 1 << 13;
  static constexpr uint32_t kLong = 1 << 14;
  static constexpr uint32_t kEnPassant = 1 << 15;
  static constexpr uint32_t kNull = 1 << 16;
  static constexpr uint32_t kUnlessEmpty = 1 << 17;  // `=?`
  // This bit and the next three: the CqlMovePart was given.
  static constexpr uint32_t kGivenPart = 1 << 18;
};

// What a filter or any of its parts does, as bits.
struct CqlUse {
  static constexpr uint8_t kPlace = 1 << 0;  // Else it has one value for the whole game.
  static constexpr uint8_t kNextMove = 1 << 1;
  static constexpr uint8_t kTags = 1 << 2;
  static constexpr uint8_t kNotes = 1 << 3;
  static constexpr uint8_t kRemarks = 1 << 4;  // `comment` and `sort`
  static constexpr uint8_t kAssignment = 1 << 5;
  static constexpr uint8_t kMemory = 1 << 6;  // It depends on what was evaluated before.
};

// A bit for each Man::code() of orthodox chess, where 0 is an empty square. The last two stand for
// the men of other varieties that have none of the six letters.
using CqlMen = uint16_t;
inline constexpr CqlMen kCqlEmpty = 1;
inline constexpr CqlMen kCqlWhiteMen = 0x5554;
inline constexpr CqlMen kCqlBlackMen = 0xAAA8;
inline constexpr CqlMen kCqlAnything = kCqlEmpty | kCqlWhiteMen | kCqlBlackMen;
constexpr CqlMen CqlMenOf(Kind kind) { return static_cast<CqlMen>(3 << 2 * kind); }
// Of a designator's letter, "_" or "."; 0 for any other character.
CqlMen CqlMenCalled(char letter);

inline constexpr Bitboard kEverySquare = ~Bitboard{0};

struct CqlLinePattern;

struct CqlExpression {
  bool Has(uint32_t option) const { return (options & option) != 0; }
  bool Uses(uint8_t use) const { return (uses & use) != 0; }
  Bitboard squares() const { return static_cast<Bitboard>(value); }
  // Sets `uses`, `height` and `size` from the parts, which must be complete.
  void Complete();
  // Whether the two are one filter, wherever they are written.
  bool IsSameAs(const CqlExpression& other) const;
  size_t Hash() const;

  CqlOp op = CqlOp::kConstant;
  CqlType type = CqlType::kLogical;
  CqlMen men = 0;
  uint32_t options = 0;
  int64_t value = 0;
  std::vector<CqlExpression> parts;
  std::string text;
  std::shared_ptr<const re2::RE2> regex;
  std::shared_ptr<const CqlLinePattern> line;

  uint8_t uses = 0;
  bool transformed = false;
  int height = 1;
  size_t size = 1;   // The number of filters in it.
  size_t begin = 0;  // Its place in the query's text.
  size_t end = 0;
};

// "line 2, column 7"
std::string CqlPlaceOf(std::string_view source, size_t offset);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_CQL_EXPRESSION_H_
