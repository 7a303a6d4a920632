// A variety's moves and keys, worked out once for every man on every square.
#ifndef CHECKROOK_RULES_TABLE_MOVE_TABLES_H_
#define CHECKROOK_RULES_TABLE_MOVE_TABLES_H_

#include <array>
#include <span>
#include <vector>

#include "rules/table/rules.h"
#include "rules/variety.h"

namespace checkrook {

// One gait from one square. Its squares are first the gates, which must be empty, and then the
// places where the man may land, nearest first.
struct Ray {
  uint32_t first;
  uint8_t gates;
  uint8_t length;  // Gates included.
  Manner manner;
};

// A way for a man to reach a square, and the squares that it passes.
struct Approach {
  uint32_t first;
  uint16_t from;
  Man man;
  Manner manner;
  uint8_t length;
};

struct Post {
  uint32_t men;  // The PostBit of each that might capture from there.
  Square from;
};

// Some men of a large variety share one.
constexpr uint32_t PostBit(Man man) { return uint32_t{1} << (man.code() % 32); }

// Castling rights are bits in the order of FEN's KQkq.
inline constexpr int kCastlingRights = 4;
constexpr Colour OwnerOfRight(int right) { return right < 2 ? kWhite : kBlack; }

struct Castling {
  Square king = kNoSquare;  // kNoSquare if the variety does not have this right.
  Square rook = kNoSquare;
  Kind rook_kind = kNoKind;
};

class MoveTables {
 public:
  explicit MoveTables(const Variety& variety);

  std::span<const Ray> RaysOf(Man man, Square from) const {
    return Slice(rays_, ray_starts_, Index(man, from));
  }
  // In the order of the kinds.
  std::span<const Approach> ApproachesTo(Square to, Colour by) const {
    const size_t first = ApproachIndex(to, Man(by, kNoKind));
    return {approaches_.data() + approach_starts_[first],
            approaches_.data() + approach_starts_[first + kind_count_]};
  }
  std::span<const Approach> ApproachesTo(Square to, Man by) const {
    return Slice(approaches_, approach_starts_, ApproachIndex(to, by));
  }
  // Each square from which some man of a colour might capture on `to`, once.
  std::span<const Post> PostsAgainst(Square to, Colour by) const {
    return Slice(posts_, post_starts_, static_cast<size_t>(to) * 2 + by);
  }
  template <class RayOrApproach>
  std::span<const uint16_t> SquaresOf(const RayOrApproach& way) const {
    return {squares_.data() + way.first, way.length};
  }
  // Whether a capturing approach to `to` goes over `passed`.
  bool Passes(Square to, Colour by, Square passed) const {
    return passed_[static_cast<size_t>(to)].Has(by, passed);
  }
  bool has_hoppers() const { return has_hoppers_; }
  // Whether two rays of such a man can lead to one square.
  bool Overlaps(Kind kind) const { return (overlapping_ & KindBit(kind)) != 0; }
  const Castling& castling(int right) const { return castlings_[static_cast<size_t>(right)]; }

  // The keys are part of the database format. They depend on the variety's name and on FEN letters,
  // not on the order of its men. KeyOf(Man(), square) is 0.
  Key KeyOf(Man man, Square square) const { return man_keys_[Index(man, square)]; }
  Key KeyOfHand(Man man, int nth) const;  // Of the nth such man in hand, from 1.
  Key KeyOfCastling(int right) const;
  Key KeyOfEnPassant(Square square) const;
  int men_in_array() const { return men_in_array_; }
  Key variety_key() const { return variety_key_; }
  Key black_to_move() const { return black_to_move_; }

 private:
  size_t Index(Man man, Square square) const {
    return man.code() * square_count_ + static_cast<size_t>(square);
  }
  size_t ApproachIndex(Square to, Man by) const {
    return (static_cast<size_t>(to) * 2 + by.colour()) * kind_count_ + by.kind();
  }
  template <class T>
  static std::span<const T> Slice(const std::vector<T>& all, const std::vector<uint32_t>& starts,
                                  size_t index) {
    return {all.data() + starts[index], all.data() + starts[index + 1]};
  }

  void AddRay(Colour colour, Square from, const Gait& gait, const Zone& within);
  void FindApproaches();
  void FindThreats();
  void FindCastlings();
  Key KeyOfFeature(int feature, Man man, int number) const;

  const Variety& variety_;
  size_t square_count_;
  size_t kind_count_;  // With kNoKind.
  std::vector<uint16_t> squares_;
  std::vector<Ray> rays_;
  std::vector<uint32_t> ray_starts_;
  std::vector<Approach> approaches_;
  std::vector<uint32_t> approach_starts_;
  std::vector<Post> posts_;
  std::vector<uint32_t> post_starts_;
  std::vector<Zone> passed_;  // By target.
  bool has_hoppers_ = false;
  KindSet overlapping_ = 0;
  int men_in_array_;
  std::array<Castling, kCastlingRights> castlings_;
  Key variety_key_;
  Key black_to_move_;
  std::vector<Key> man_keys_;
};

// Of a variety that is not orthodox. Built on first use, by whichever thread asks first.
const MoveTables& TablesOf(const Variety& variety);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_TABLE_MOVE_TABLES_H_
