#include "base/text.h"
#include "query/predicates/leaves.h"

namespace checkrook {
namespace {

class KeyLeaf : public PredicateLeaf {
 public:
  explicit KeyLeaf(WantedKeys keys) : keys_(std::move(keys)) {}

  std::string Describe() const override {
    return Cat("the position, by ", Counted(std::ssize(keys_), "key"));
  }
  LeafNeeds Needs() const override { return {.position = true}; }
  Lookup Ask(bool negated) const override { return negated ? Lookup() : Lookup::OfKeys(keys_); }

  bool Screen(TestedGame& game, PlySet& places, bool first_suffices) const override {
    const PlySet tried = std::exchange(places, {});
    ChessPosition position = *game.start->orthodox();
    const auto test = [&](NodeId ply) {
      if (!tried.Has(ply) || !Passes(game, ply, position.key())) return true;
      places.Add(ply);
      return !first_suffices;
    };
    if (!test(kRootNode)) return true;
    game.ReplayPlain([&](NodeId ply, const PlainBoard& board, Move move) {
      if (!board.IsSane(move)) {
        game.NoteDamage();
        return false;
      }
      position.Play(move);
      return test(ply + 1);
    });
    return true;
  }

  void Narrow(TestedGame& game, SpotIds& spots) const override {
    KeepSpotsWhere(game, spots, [&](NodeId node, const auto& position) {
      return Passes(game, node, position.key());
    });
  }

 private:
  bool Passes(TestedGame& game, NodeId place, Key key) const {
    const auto found = keys_.find(key);
    if (found == keys_.end()) return false;
    if (found->second != 0) game.input_lines[place] = found->second;
    return true;
  }

  WantedKeys keys_;
};

// Keeps the census true across a move that is about to be played. Returns whether it changed.
template <class PlayedMove>
bool CountMove(const PlainBoard& board, PlayedMove move, Census& census) {
  const Colour side = board.side_to_move();
  const Man victim = move.type() == MoveType::kEnPassant ? Man(Opponent(side), kPawn)
                     : move.type() == MoveType::kNormal  ? board.ManAt(move.to())
                                                         : Man();
  --census[victim.code()];
  if (move.kind() == kNoKind) return static_cast<bool>(victim);
  --census[Man(side, kPawn).code()];
  ++census[Man(side, move.kind()).code()];
  return true;
}

class MenLeaf : public PredicateLeaf {
 public:
  MenLeaf(BoardTest board, bool is_orthodox)
      : board_(std::move(board)), is_orthodox_(is_orthodox) {}

  std::string Describe() const override {
    return !board_.TestsCensus()   ? "men on squares"
           : board_.TestsSquares() ? "material, and men on squares"
                                   : "material";
  }
  LeafNeeds Needs() const override { return {.position = true}; }

  Lookup Ask(bool negated) const override {
    if (negated || !is_orthodox_) return {};
    std::vector<Lookup> needs;
    for (const auto& [man, least, most] : board_.counts())
      needs.push_back(Lookup::OfFewMen(1U << man.code(), most));
    for (const auto& [square, man] : board_.squares()) {
      if (!man) continue;
      Visits visits{};
      visits[man.kind() - 1U] = Bit(square);
      needs.push_back(Lookup::OfVisits(visits));
    }
    return Unproven(AllOf(std::move(needs)));
  }

  bool Screen(TestedGame& game, PlySet& places, bool first_suffices) const override {
    const PlySet tried = std::exchange(places, {});
    const bool counts = board_.TestsCensus();
    Census census;  // Unused, and left unset, unless it counts.
    if (counts) census = CensusOf(game.plain_start(), Chess());
    bool census_holds = !counts || board_.CensusHolds(census);
    const auto count = [&](NodeId /*ply*/, const PlainBoard& board, auto move) {
      if (counts && CountMove(board, move, census)) census_holds = board_.CensusHolds(census);
      return true;
    };
    const auto test = [&](NodeId ply, const PlainBoard& board) {
      if (!census_holds || !board_.SquaresHold(board) || !tried.Has(ply)) return true;
      places.Add(ply);
      return !first_suffices;
    };
    if (test(kRootNode, game.plain_start())) game.ReplayPlain(count, test);
    return true;
  }

  void Narrow(TestedGame& game, SpotIds& spots) const override {
    KeepSpotsWhere(game, spots, [this](NodeId /*node*/, const auto& position) {
      return board_.SquaresHold(position) &&
             (!board_.TestsCensus() || board_.CensusHolds(CensusOf(position, position.variety())));
    });
  }

 private:
  BoardTest board_;
  bool is_orthodox_;
};

class SideLeaf : public PredicateLeaf {
 public:
  explicit SideLeaf(Colour side) : side_(side) {}

  std::string Describe() const override {
    return side_ == kWhite ? "White to move" : "Black to move";
  }
  LeafNeeds Needs() const override { return {}; }

  bool Screen(TestedGame& game, PlySet& places, bool /*first_suffices*/) const override {
    places.Keep(PlySet::OfParity(game.start->side_to_move() == side_ ? 0 : 1));
    return true;
  }

  // Where there is no position, the text may show whose move it was.
  void Narrow(TestedGame& tested, SpotIds& spots) const override {
    const Game& game = tested.decoded.game;
    const std::vector<int> plies = game.Plies();
    const auto is_by = [&](const Node& node, Colour side) {
      return game.unplayed[static_cast<size_t>(node.spec)].side == side;
    };
    const bool opens_fragment =
        tested.start == nullptr &&
        std::any_of(game.nodes.begin() + 1, game.nodes.end(), [&](const Node& node) {
          return node.parent == kRootNode && is_by(node, side_);
        });
    std::erase_if(spots, [&](SpotId spot) {
      if (!game.nodes[spot.place].played()) return !is_by(game.nodes[spot.place], Opponent(side_));
      return tested.start == nullptr
                 ? !opens_fragment
                 : (tested.start->side_to_move() + plies[spot.place]) % 2 != side_;
    });
  }

 private:
  Colour side_;
};

}  // namespace

Predicate HasKey(WantedKeys keys) {
  return Predicate::Of(std::make_shared<KeyLeaf>(std::move(keys)));
}

Predicate HasMen(BoardTest board, const Variety& variety) {
  return Predicate::Of(std::make_shared<MenLeaf>(std::move(board), IsOrthodox(variety)));
}

Predicate HasToMove(Colour side) { return Predicate::Of(std::make_shared<SideLeaf>(side)); }

}  // namespace checkrook
