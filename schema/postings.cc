#include "schema/postings.h"

#include <algorithm>
#include <utility>

#include "notation/date.h"
#include "notation/replay.h"
#include "schema/notes_codec.h"

namespace checkrook {
namespace {

// Follows the least material of an orthodox game. Between promotions, counts only fall, so it is
// enough to look before each promotion and at the end of each line.
class FewestMen {
 public:
  template <Position P>
  void Notice(const P& position) {
    if constexpr (std::is_same_v<P, ChessPosition>) {
      for (Kind kind = kPawn; kind <= kQueen; ++kind) {
        for (const Colour colour : {kWhite, kBlack}) {
          int& fewest = fewest_[Man(colour, kind).code()];
          fewest = std::min(fewest, std::popcount(position.Men(colour, kind)));
        }
      }
    } else {
      fewest_.fill(0);
    }
  }

  void WriteTo(Summary& summary) const {
    for (Kind kind = kPawn; kind <= kQueen; ++kind) {
      summary.fewest[kind - 1U] = static_cast<uint8_t>(fewest_[Man(kWhite, kind).code()] |
                                                       fewest_[Man(kBlack, kind).code()] << 4);
    }
  }

 private:
  std::array<int, 2 * kKing> fewest_ = {15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
};

void AddChecks(const Node& node, CheckSet checks, Summary& summary) {
  (node.in_variation ? summary.variation_checks : summary.main_line_checks) |= checks;
}

template <Position P>
void PostPositions(const Game& game, const P& start, uint32_t number,
                   std::vector<Posting>& postings, Summary& summary) {
  const auto post = [&](NodeId id, Key key) {
    const uint32_t next = id < game.main_plies    ? game.nodes[id + 1].move.bits()
                          : id == game.main_plies ? Posting::kEndOfGame
                                                  : Posting::kInVariation;
    postings.push_back({key, number, next});
  };
  FewestMen fewest;
  fewest.Notice(start);
  post(kRootNode, start.key());
  Replay(
      game, start,
      [&](NodeId id, const P& position) {
        if (game.nodes[id].move.kind() != kNoKind) fewest.Notice(position);
      },
      [&](NodeId id, const P& position) {
        post(id, position.key());
        if (position.InCheck())
          AddChecks(game.nodes[id], position.ChecksBy(game.nodes[id].move), summary);
        if (id >= game.main_plies &&
            (id + 1 == game.nodes.size() || game.nodes[id + 1].parent != id ||
             !game.nodes[id + 1].played())) {
          fewest.Notice(position);
        }
      });
  fewest.WriteTo(summary);
}

Summary SummaryOfText(const Game& game) {
  Summary summary;
  if (game.status == GameStatus::kPartial) summary.facts |= Summary::kPartial;
  if (game.status == GameStatus::kUnanchored) summary.facts |= Summary::kUnanchored;
  for (const Note& note : game.notes) {
    if (!note.nags.empty()) summary.facts |= Summary::kHasNags;
    if (note.unspecified) summary.facts |= Summary::kHasUnspecified;
    if ((summary.facts & Summary::kHasProse) == 0 && !ProseOf(note).empty())
      summary.facts |= Summary::kHasProse;
  }
  for (NodeId id = game.main_plies + 1; id < game.nodes.size(); ++id) {
    const Node& node = game.nodes[id];
    if (!node.played())
      AddChecks(node, game.unplayed[static_cast<size_t>(node.spec)].checks, summary);
  }
  return summary;
}

size_t PartitionOf(Key key) { return key >> (64 - kPartitionBits); }

}  // namespace

GameOutcome OutcomeOf(std::string_view result, int sortable_date) {
  const Winner winner = result == "1-0"       ? Winner::kWhite
                        : result == "0-1"     ? Winner::kBlack
                        : result == "1/2-1/2" ? Winner::kDraw
                                              : Winner::kUnknown;
  return {static_cast<int16_t>(YearOf(sortable_date)), winner};
}

Summary PostingCollector::Add(const Game& game, std::span<const AnyPosition> starts) {
  Summary summary = SummaryOfText(game);
  const auto number = static_cast<uint32_t>(part_.summaries.size());
  for (const AnyPosition& start : starts) {
    start.Visit([&](const auto& board) { PostPositions(game, board, number, postings_, summary); });
  }
  part_.summaries.push_back(summary);
  part_.outcomes.emplace_back();
  return summary;
}

SegmentPart PostingCollector::Finish() {
  SegmentPart part = std::exchange(part_, SegmentPart());
  std::array<uint32_t, kPartitions> next{};
  for (const Posting& posting : postings_) ++next[PartitionOf(posting.key)];
  for (size_t i = 0; i < kPartitions; ++i)
    part.starts[i + 1] = part.starts[i] + std::exchange(next[i], part.starts[i]);
  part.postings = std::make_unique_for_overwrite<Posting[]>(postings_.size());
  for (const Posting& posting : postings_)
    part.postings[next[PartitionOf(posting.key)]++] = posting;
  postings_.clear();
  return part;
}

}  // namespace checkrook
