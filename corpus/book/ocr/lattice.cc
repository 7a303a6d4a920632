#include "corpus/book/ocr/lattice.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>
#include "base/processor.h"

namespace checkrook::ocr {
namespace {

constexpr uint32_t kMissingSpaceCost = 28;

// An arrival is its cost, then how much shorter than the longest its span is, then its edge. So
// the lesser of two is the cheaper, or else the one that was found first.
constexpr unsigned kEdgeBits = std::bit_width(SignGraph::kMostEdges - 1);
constexpr unsigned kStepBits = kEdgeBits + 4;
constexpr uint32_t kStepMask = (1U << kStepBits) - 1;
constexpr uint32_t kNoArrival = 0x7F000000;  // Two of them do not overflow.

// A lane for each length of span but 0, so that an edge tries them all at once.
using ByLength = uint32_t __attribute__((vector_size(4 * kMaxSignGlyphs)));

// Whole and aligned, so that the processor can hand what one edge stores straight to the next.
struct alignas(sizeof(ByLength)) Lanes {
  ByLength of_lengths = ByLength{} + kNoArrival;
};

// What each sign adds to an arrival, from one glyph on.
struct SignSteps {
  SignSteps(std::span<const Sign> signs, std::span<const SignCosts* const> spans) {
    for (const Sign sign : signs) {
      empty[sign] = StepOf((*spans[0])[sign], 0);
      longer[sign] = ByLength{} + kNoArrival;
    }
    for (size_t length = 1; length < spans.size(); ++length) {
      if (spans[length] == nullptr) continue;
      for (const Sign sign : signs)
        longer[sign][length - 1] = StepOf((*spans[length])[sign], length);
    }
  }

  static uint32_t StepOf(uint32_t cost, size_t length) {
    return cost == kNotThisSign
               ? kNoArrival
               : cost << kStepBits | static_cast<uint32_t>(kMaxSignGlyphs - length) << kEdgeBits;
  }

  std::array<uint32_t, kSignCount> empty;
  ByLength longer[kSignCount];
};

}  // namespace

Lattice::Lattice(const SignGraph& graph, std::string_view glyphs, const Confusions& confusions,
                 const Glyphs* spacing)
    : graph_(graph),
      length_(glyphs.size()),
      spans_(length_ + 1),
      arrivals_(IndexOf(length_ + 1, 0)) {
  for (size_t glyph = 0; glyph <= length_; ++glyph) {
    for (size_t length = 0; length <= std::min(kMaxSignGlyphs, length_ - glyph); ++length)
      spans_[glyph][length] = confusions.CostsOf(glyphs.substr(glyph, length));
  }
  // By node: its arrivals so far at the next glyphs.
  std::vector<Lanes> coming(static_cast<size_t>(graph.nodes));
  coming[0].of_lengths[0] = 0;
  RunHot([&] {
    const std::span<const SignGraph::Edge> edges = graph.edges;
    const std::span<Lanes> later = coming;
    for (size_t glyph = 0; glyph <= length_; ++glyph) {
      SignSteps steps(graph.signs, spans_[glyph]);
      if (spacing != nullptr && !spacing->SpaceBefore(glyph))
        steps.empty[kGapSign] = SignSteps::StepOf(kMissingSpaceCost, 0);
      uint32_t* const here = &arrivals_[IndexOf(glyph, 0)];
      for (size_t node = 0; node < later.size(); ++node) {
        ByLength& next = later[node].of_lengths;
        here[node] = next[0];
        next = __builtin_shufflevector(next, Lanes().of_lengths, 1, 2, 3, 4, 5, 6, 7, 15);
      }
      for (uint32_t index = 0; index < edges.size(); ++index) {
        const SignGraph::Edge& edge = edges[index];
        const int to = edge.to;
        const uint32_t before = (here[edge.from] & ~kStepMask) +
                                (static_cast<uint32_t>(edge.cost) << kStepBits) + index;
        const ByLength offered = steps.longer[edge.sign] + before;
        here[to] = std::min(here[to], before + steps.empty[edge.sign]);
        ByLength& known = later[static_cast<size_t>(to)].of_lengths;
        known = offered < known ? offered : known;
      }
    }
  });
}

int Lattice::CostAt(size_t glyph, int node) const {
  const uint32_t arrival = arrivals_[IndexOf(glyph, node)];
  return arrival >= kNoArrival ? kUnreachable : static_cast<int>(arrival >> kStepBits);
}

int Lattice::cost() const { return CostAt(length_, graph_.last); }

std::vector<Alignment> Lattice::BestPath() const {
  std::vector<Alignment> path;
  if (cost() == kUnreachable) return path;
  path.reserve(3 * length_ + 8);
  size_t glyph = length_;
  for (int node = graph_.last; glyph > 0 || node > 0;) {
    const uint32_t step = arrivals_[IndexOf(glyph, node)] & kStepMask;
    const SignGraph::Edge& edge = graph_.edges[step % (1U << kEdgeBits)];
    const size_t begin = glyph - (kMaxSignGlyphs - (step >> kEdgeBits));
    path.push_back(
        {&edge, begin, glyph, CostAt(glyph, node) - CostAt(begin, edge.from) - edge.cost});
    glyph = begin;
    node = edge.from;
  }
  std::ranges::reverse(path);
  return path;
}

void Lattice::ExtraCosts(std::span<uint8_t> by_label) const {
  std::ranges::fill(by_label, kNotThisSign);
  const int best = cost();
  if (best == kUnreachable) return;
  // By node: the cost of the way to the end from this glyph, and from each of the next.
  std::vector<uint32_t> to_end(static_cast<size_t>(graph_.nodes), kNoArrival);
  std::vector<Lanes> later(to_end.size());
  to_end[static_cast<size_t>(graph_.last)] = 0;
  RunHot([&] {
    for (size_t glyph = length_ + 1; glyph-- > 0;) {
      const SignSteps steps(graph_.signs, spans_[glyph]);
      for (size_t node = 0; glyph < length_ && node < later.size(); ++node) {
        ByLength& next = later[node].of_lengths;
        const ByLength left = ByLength{} + std::exchange(to_end[node], kNoArrival);
        next = __builtin_shufflevector(next, left, 8, 0, 1, 2, 3, 4, 5, 6);
      }
      const uint32_t* const here = &arrivals_[IndexOf(glyph, 0)];
      for (const SignGraph::Edge& edge : std::views::reverse(graph_.edges)) {
        const int before = static_cast<int>(here[edge.from] >> kStepBits) - best;
        if (before >= kNotThisSign) continue;
        const auto to = static_cast<size_t>(edge.to);
        ByLength ways = later[to].of_lengths + steps.longer[edge.sign];
        ByLength others = __builtin_shufflevector(ways, ways, 4, 5, 6, 7, 0, 1, 2, 3);
        ways = others < ways ? others : ways;
        others = __builtin_shufflevector(ways, ways, 2, 3, 0, 1, 6, 7, 4, 5);
        ways = others < ways ? others : ways;
        const uint32_t after =
            (std::min({ways[0], ways[1], to_end[to] + steps.empty[edge.sign]}) & ~kStepMask) +
            (static_cast<uint32_t>(edge.cost) << kStepBits);
        uint32_t& rest = to_end[static_cast<size_t>(edge.from)];
        rest = std::min(rest, after);
        if (edge.label == kNoLabel) continue;
        uint8_t& extra = by_label[static_cast<size_t>(edge.label)];
        extra = static_cast<uint8_t>(
            std::min<int>(extra, before + static_cast<int>(after >> kStepBits)));
      }
    }
  });
}

}  // namespace checkrook::ocr
