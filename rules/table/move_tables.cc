#include "rules/table/move_tables.h"

#include <algorithm>
#include <cstdlib>

#include "base/text.h"
#include "rules/table/fen.h"
#include "rules/zobrist.h"

namespace checkrook {
namespace {

// What a key stands for. The numbers are part of the database format.
constexpr int kManFeature = 1;
constexpr int kHandFeature = 2;
constexpr int kCastlingFeature = 3;
constexpr int kEnPassantFeature = 4;
constexpr int kTurnFeature = 5;

Key KeyOfName(std::string_view name) {
  Key key = 0;
  for (const char c : name) key = MixKey(key ^ static_cast<unsigned char>(c));
  return key;
}

int SignOf(int number) { return number > 0 ? 1 : number < 0 ? -1 : 0; }

// The places that a lame leap passes: straight along the longer side first, then diagonally.
std::vector<Leap> GatesOf(Leap leap) {
  std::vector<Leap> gates;
  for (Leap at;;) {
    const int across = std::abs(leap.right - at.right);
    const int along = std::abs(leap.forward - at.forward);
    if (across >= along) at.right += SignOf(leap.right);
    if (along >= across) at.forward += SignOf(leap.forward);
    if (at == leap) return gates;
    gates.push_back(at);
  }
}

}  // namespace

MoveTables::MoveTables(const Variety& variety)
    : variety_(variety),
      square_count_(static_cast<size_t>(variety.files() * variety.ranks())),
      kind_count_(variety.last_kind() + 1U),
      men_in_array_(
          static_cast<int>(std::ranges::count_if(Words(variety.start_fen()).front(), IsLetter))),
      variety_key_(KeyOfName(variety.name())),
      black_to_move_(KeyOfFeature(kTurnFeature, Man(), 0)) {
  for (unsigned code = 0; code <= Man(kBlack, variety.last_kind()).code(); ++code) {
    const Man man = Man::FromCode(code);
    for (Square from = 0; from < static_cast<Square>(square_count_); ++from) {
      man_keys_.push_back(man.kind() == kNoKind ? 0 : KeyOfFeature(kManFeature, man, from));
      ray_starts_.push_back(static_cast<uint32_t>(rays_.size()));
      for (const Movement& movement : variety.table_rules()->men[man.kind()].movements) {
        if (!movement.from.Has(man.colour(), from) || !movement.within.Has(man.colour(), from))
          continue;
        for (const Gait& gait : movement.gaits) AddRay(man.colour(), from, gait, movement.within);
      }
    }
  }
  ray_starts_.push_back(static_cast<uint32_t>(rays_.size()));
  FindApproaches();
  FindThreats();
  FindCastlings();
}

void MoveTables::AddRay(Colour colour, Square from, const Gait& gait, const Zone& within) {
  const int facing = colour == kWhite ? 1 : -1;
  const auto square_at = [&](Leap offset) {
    const int file = variety_.FileOf(from) + facing * offset.right;
    const int rank = variety_.RankOf(from) + facing * offset.forward;
    const bool on_board =
        file >= 0 && file < variety_.files() && rank >= 0 && rank < variety_.ranks();
    return on_board ? variety_.SquareAt(file, rank) : kNoSquare;
  };
  const auto is_open = [&](Square square) {
    return square != kNoSquare && within.Has(colour, square);
  };
  if (!is_open(square_at(gait.first))) return;
  const size_t first = squares_.size();
  if (gait.lame) {
    for (const Leap gate : GatesOf(gait.first))
      squares_.push_back(static_cast<uint16_t>(square_at(gate)));
  }
  const size_t gates = squares_.size() - first;
  Leap at = gait.first;
  for (int leaps = 0; leaps < gait.range && is_open(square_at(at)); ++leaps) {
    squares_.push_back(static_cast<uint16_t>(square_at(at)));
    at = {at.right + gait.onward.right, at.forward + gait.onward.forward};
  }
  rays_.push_back({static_cast<uint32_t>(first), static_cast<uint8_t>(gates),
                   static_cast<uint8_t>(squares_.size() - first), gait.manner});
}

void MoveTables::FindApproaches() {
  std::vector<std::vector<Approach>> lists(square_count_ * 2 * kind_count_);
  for (size_t index = 0; index + 1 < ray_starts_.size(); ++index) {
    const Man man = Man::FromCode(static_cast<unsigned>(index / square_count_));
    const auto from = static_cast<uint16_t>(index % square_count_);
    for (const Ray& ray : RaysOf(man, from)) {
      const int nearest = (ray.manner & kHops) != 0 ? 1 : ray.gates;
      for (auto passed = static_cast<uint8_t>(nearest); passed < ray.length; ++passed) {
        std::vector<Approach>& list = lists[ApproachIndex(SquaresOf(ray)[passed], man)];
        if (!list.empty() && list.back().from == from) overlapping_ |= KindBit(man.kind());
        list.push_back({ray.first, from, man, ray.manner, passed});
      }
    }
  }
  for (const std::vector<Approach>& list : lists) {
    approach_starts_.push_back(static_cast<uint32_t>(approaches_.size()));
    approaches_.insert(approaches_.end(), list.begin(), list.end());
  }
  approach_starts_.push_back(static_cast<uint32_t>(approaches_.size()));
}

void MoveTables::FindThreats() {
  passed_.resize(square_count_);
  for (Square to = 0; to < static_cast<Square>(square_count_); ++to) {
    for (const Colour by : {kWhite, kBlack}) {
      std::vector<uint32_t> men(square_count_);
      for (const Approach& approach : ApproachesTo(to, by)) {
        if ((approach.manner & kMayCapture) == 0) continue;
        men[approach.from] |= PostBit(approach.man);
        has_hoppers_ |= (approach.manner & kHops) != 0;
        for (const Square square : SquaresOf(approach))
          passed_[static_cast<size_t>(to)].Add(by, square);
      }
      post_starts_.push_back(static_cast<uint32_t>(posts_.size()));
      for (size_t from = 0; from < square_count_; ++from) {
        if (men[from] != 0) posts_.push_back({men[from], static_cast<Square>(from)});
      }
    }
  }
  post_starts_.push_back(static_cast<uint32_t>(posts_.size()));
}

// The king castles with the outermost rook on each side of it in the initial array.
void MoveTables::FindCastlings() {
  const TableRules& rules = *variety_.table_rules();
  TableSetup setup;
  if (rules.castling_files.empty() ||
      !ParseTableBoard(variety_, Words(variety_.start_fen()).front(), setup).ok()) {
    return;
  }
  for (int right = 0; right < kCastlingRights; ++right) {
    const Colour colour = OwnerOfRight(right);
    const auto found = std::ranges::find(setup.men, Man(colour, rules.king));
    if (found == setup.men.end()) continue;
    const auto king = static_cast<Square>(found - setup.men.begin());
    const int rank = variety_.RankOf(king);
    const int step = right % 2 == 0 ? 1 : -1;
    for (int file = variety_.FileOf(king) + step; file >= 0 && file < variety_.files();
         file += step) {
      const Square rook = variety_.SquareAt(file, rank);
      const Man man = setup.men[static_cast<size_t>(rook)];
      if (man.colour() == colour && (rules.rooks & KindBit(man.kind())) != 0)
        castlings_[static_cast<size_t>(right)] = {king, rook, man.kind()};
    }
  }
}

Key MoveTables::KeyOfFeature(int feature, Man man, int number) const {
  uint64_t letters = 0;
  if (man) {
    for (const char c : variety_.man(man.kind()).fen_letter)
      letters = letters << 8 | static_cast<unsigned char>(man.colour() == kWhite ? c : ToLower(c));
  }
  return MixKey(variety_key_ ^ (static_cast<uint64_t>(feature) << 48 | letters << 32 |
                                static_cast<uint64_t>(number)));
}

Key MoveTables::KeyOfHand(Man man, int nth) const { return KeyOfFeature(kHandFeature, man, nth); }

Key MoveTables::KeyOfCastling(int right) const {
  return KeyOfFeature(kCastlingFeature, Man(), right);
}

Key MoveTables::KeyOfEnPassant(Square square) const {
  return KeyOfFeature(kEnPassantFeature, Man(), square);
}

const MoveTables& TablesOf(const Variety& variety) {
  const TableRules& rules = *variety.table_rules();
  std::call_once(rules.tables_built, [&] { rules.tables = std::make_shared<MoveTables>(variety); });
  return *rules.tables;
}

}  // namespace checkrook
