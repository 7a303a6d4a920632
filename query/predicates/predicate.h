// What a query asks of a place, as a tree of and, or and not. Flags, themes and CQL compile to it.
#ifndef CHECKROOK_QUERY_PREDICATES_PREDICATE_H_
#define CHECKROOK_QUERY_PREDICATES_PREDICATE_H_

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "query/plan/lookup.h"
#include "query/predicates/tested_game.h"

namespace checkrook {

// A place and a move from it, or kRootNode for the place alone.
struct SpotId {
  NodeId place;
  NodeId move;

  auto operator<=>(const SpotId&) const = default;
};
using SpotIds = std::vector<SpotId>;  // In order.

// What a leaf looks at.
struct LeafNeeds {
  bool position = false;     // It holds nowhere that has none.
  bool move = false;         // The move from the place.
  bool prose = false;        // The words at the place, or at the move.
  bool other_moves = false;  // Whose grades then count too.
  bool notes = false;
  bool tags = false;
  bool ranks = false;  // Its findings say which of a game's places is the best.

  void Add(const LeafNeeds& other);
};

// That one of some men stands on a square. They have a bit for each Man::code(), and 1 for none.
struct SquareTest {
  bool HoldsOn(const PlainBoard& board) const {
    return (men >> board.ManAt(square).code() & 1) != 0;
  }

  Square square;
  unsigned men;
};

// Once made, it may be used on many threads.
class PredicateLeaf {
 public:
  virtual ~PredicateLeaf() = default;

  // For --explain.
  virtual std::string Describe() const = 0;
  virtual LeafNeeds Needs() const = 0;
  // What the indexes can tell of it, or of its negation.
  virtual Lookup Ask(bool /*negated*/) const { return {}; }

  // If that is all that it asks of a plain game.
  virtual std::optional<SquareTest> AsSquareTest() const { return std::nullopt; }

  // Takes from a plain game's places those that fail, as far as it can tell from the bytes, and
  // returns whether all that are left pass. Those past the game's end may stay. Where the first
  // suffices, it may take all after that.
  virtual bool Screen(TestedGame& /*game*/, PlySet& /*places*/, bool /*first_suffices*/) const {
    return false;
  }
  // Takes from a decoded game's spots all that fail.
  virtual void Narrow(TestedGame& game, SpotIds& spots) const = 0;
};

// Its methods are those of a leaf. The default holds everywhere.
class Predicate {
 public:
  static Predicate Of(std::shared_ptr<const PredicateLeaf> leaf);
  // The parts are tested in order, each only where the answer is still open.
  static Predicate All(std::vector<Predicate> parts);
  static Predicate Any(std::vector<Predicate> parts);
  static Predicate Not(Predicate part);

  // Appends a line for each node, indented by its depth.
  void Describe(size_t depth, std::vector<std::string>& lines) const;
  LeafNeeds Needs() const;
  Lookup Ask(bool negated) const;
  bool Screen(TestedGame& game, PlySet& places, bool first_suffices) const;
  void Narrow(TestedGame& game, SpotIds& spots) const;

 private:
  enum class Joint : uint8_t { kAll, kAny, kNot, kLeaf };

  static Predicate Joined(Joint joint, std::vector<Predicate> parts);
  std::optional<SquareTest> AsSquareTest() const;
  void GatherSquareTests();
  bool ScreenAll(TestedGame& game, PlySet& places, bool first_suffices) const;

  Joint joint_ = Joint::kAll;
  std::vector<Predicate> parts_;
  // Of a conjunction: its tests of single squares, which one replay screens together, and the
  // numbers of its other parts.
  std::vector<SquareTest> square_tests_;
  std::vector<size_t> other_parts_;
  std::shared_ptr<const PredicateLeaf> leaf_;
};

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_PREDICATES_PREDICATE_H_
