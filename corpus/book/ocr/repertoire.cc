#include "corpus/book/ocr/repertoire.h"

#include <algorithm>
#include <cmath>

#include "corpus/book/ocr/glyphs.h"

namespace checkrook::ocr {

void Repertoire::Add(Key position, Move move) {
  constexpr size_t kEnoughGames = 100;
  Choices& choices = choices_[position];
  if (choices.size() < kEnoughGames) choices.push_back(move);
}

const Repertoire::Choices* Repertoire::Find(Key position) const {
  const auto found = choices_.find(position);
  return found == choices_.end() || found->second.size() < 2 ? nullptr : &found->second;
}

int Repertoire::ChoiceCost(const Choices& choices, Move move, int cost) {
  // The look of the board weighs as much as one game, and this share of all.
  constexpr double kNoveltyShare = 0.3;
  const auto games = static_cast<double>(choices.size());
  const double novelty = 1 + kNoveltyShare * games;
  const auto times = static_cast<double>(std::ranges::count(choices, move));
  const double chance = (times + novelty * std::exp(-cost / kCostPerNat)) / (games + novelty);
  return static_cast<int>(std::lround(-kCostPerNat * std::log(chance)));
}

}  // namespace checkrook::ocr
