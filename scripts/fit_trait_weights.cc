// Fits the weights of the traits of a move (corpus/book/ocr/traits.h) to the moves of master games.
//   cmake --build build --target fit_trait_weights
//   build/fit_trait_weights < games.pgn > corpus/book/ocr/trait_weights.inc
#include <algorithm>
#include <cmath>
#include <iostream>
#include <iterator>
#include <random>
#include <string>
#include <vector>

#include "corpus/book/ocr/legal_spellings.h"
#include "corpus/book/ocr/traits.h"
#include "corpus/records/pgn_reader.h"

namespace checkrook::ocr {
namespace {

constexpr double kPointsPerNat = 40;
constexpr double kRate = 0.08;

struct MainLines : GameSink {
  void OnGame(const Game& game) override {
    if (game.variety != &Chess() || !game.start_fen.empty()) return;
    std::vector<Move>& moves = games.emplace_back();
    for (NodeId node = 1; node <= game.main_plies; ++node) moves.push_back(game.nodes[node].move);
  }
  void OnFault(const Fault& /*fault*/) override {}

  std::vector<std::vector<Move>> games;
};

// A softmax over the legal moves, fitted by AdaGrad.
class Fitter {
 public:
  // Returns the negative log-likelihood that the move had before it was learnt.
  double Learn(const ChessPosition& position, Square last_target, Move played) {
    MoveList moves;
    position.LegalMoves(moves);
    const Glance glance(position, last_target);
    std::vector<double> odds;
    double total = 0;
    for (const Move move : moves) {
      double worth = 0;
      glance.Describe(move, [&](int trait, int times) { worth += At(trait).worth * times; });
      total += odds.emplace_back(std::exp(worth));
    }
    double loss = 0;
    std::vector<int> touched;
    for (size_t i = 0; i < moves.size(); ++i) {
      const double chance = odds[i] / total;
      if (moves[i] == played) loss = -std::log(chance);
      glance.Describe(moves[i], [&](int trait, int times) {
        if (times == 0) return;
        if (At(trait).slope == 0) touched.push_back(trait);
        At(trait).slope += ((moves[i] == played ? 1 : 0) - chance) * times;
      });
    }
    for (const int trait : touched) {
      Weight& weight = At(trait);
      weight.squares += weight.slope * weight.slope;
      weight.worth += kRate * weight.slope / std::sqrt(weight.squares);
      weight.slope = 0;
    }
    return loss;
  }

  void Write(std::ostream& out) const {
    constexpr size_t kInRow = 16;
    out << "// Made by scripts/fit_trait_weights.cc.";
    for (size_t trait = 0; trait < kTraitCount; ++trait) {
      const size_t place = trait < kGoesTo ? trait : trait - kGoesTo;
      out << (place % kInRow == 0 ? '\n' : ' ')
          << std::lround(weights_[trait].worth * kPointsPerNat) << ',';
    }
    out << '\n';
  }

 private:
  struct Weight {
    double worth = 0;
    double slope = 0;
    double squares = 0.1;
  };

  Weight& At(int trait) { return weights_[static_cast<size_t>(trait)]; }

  std::vector<Weight> weights_{kTraitCount};
};

void FitWeights() {
  MainLines lines;
  ReadPgn(std::string(std::istreambuf_iterator<char>(std::cin), {}), 1, {}, lines);
  std::ranges::shuffle(lines.games, std::mt19937());
  Fitter fitter;
  double loss = 0;
  double plies = 0;
  for (const std::vector<Move>& game : lines.games) {
    ChessPosition position = InitialChessPosition();
    Square last_target = kNoSquare;
    for (const Move move : game) {
      loss += fitter.Learn(position, last_target, move);
      ++plies;
      position.Play(move);
      last_target = move.to();
    }
  }
  fitter.Write(std::cout);
  std::cerr << lines.games.size() << " games; " << loss / plies << " nats a move\n";
}

}  // namespace
}  // namespace checkrook::ocr

int main() { checkrook::ocr::FitWeights(); }
