#include "corpus/book/ocr/lattice.h"

#include <algorithm>

namespace checkrook::ocr {
namespace {

constexpr int kMissingSpaceCost = 28;

}  // namespace

Lattice::Lattice(const SignGraph& graph, std::string_view glyphs, Confusions& confusions,
                 const Glyphs* spacing)
    : graph_(graph), length_(glyphs.size()), arrivals_(IndexOf(length_ + 1, 0)) {
  arrivals_[0].cost = 0;
  first_spans_.push_back(0);
  for (size_t glyph = 0; glyph <= length_; ++glyph) {
    for (size_t length = 0; length <= std::min(kMaxSignGlyphs, length_ - glyph); ++length) {
      if (const SignCosts* costs = confusions.CostsOf(glyphs.substr(glyph, length))) {
        spans_.push_back({length, costs});
      }
    }
    first_spans_.push_back(spans_.size());
    GoOnFrom(glyph, spacing == nullptr || spacing->SpaceBefore(glyph) ? 0 : kMissingSpaceCost);
  }
}

std::span<const Lattice::Span> Lattice::SpansAt(size_t glyph) const {
  return {spans_.data() + first_spans_[glyph], spans_.data() + first_spans_[glyph + 1]};
}

void Lattice::GoOnFrom(size_t glyph, int gap_cost) {
  const std::span<const Span> spans = SpansAt(glyph);
  for (size_t i = 0; i < graph_.edges.size(); ++i) {
    const SignGraph::Edge& edge = graph_.edges[i];
    const int before =
        At(glyph, edge.from).cost + edge.cost + (edge.sign == kGapSign ? gap_cost : 0);
    if (before >= kUnreachable) continue;
    for (const Span& span : spans) {
      const int cost = (*span.costs)[edge.sign];
      Arrival& arrival = arrivals_[IndexOf(glyph + span.length, edge.to)];
      if (cost == kNotThisSign || before + cost >= arrival.cost) continue;
      arrival = {before + cost, static_cast<int16_t>(i), static_cast<uint8_t>(span.length)};
    }
  }
}

std::vector<Alignment> Lattice::BestPath() const {
  std::vector<Alignment> path;
  size_t glyph = length_;
  for (const Arrival* arrival = &At(glyph, graph_.last); arrival->edge >= 0;) {
    const SignGraph::Edge& edge = graph_.edges[static_cast<size_t>(arrival->edge)];
    const size_t begin = glyph - arrival->length;
    const Arrival* before = &At(begin, edge.from);
    path.push_back({&edge, begin, glyph, arrival->cost - before->cost - edge.cost});
    glyph = begin;
    arrival = before;
  }
  std::ranges::reverse(path);
  return path;
}

void Lattice::ExtraCosts(std::span<uint8_t> by_label) const {
  std::ranges::fill(by_label, kNotThisSign);
  std::vector<int> to_end(arrivals_.size(), kUnreachable);
  to_end[IndexOf(length_, graph_.last)] = 0;
  for (size_t glyph = length_ + 1; glyph-- > 0;) {
    for (size_t i = graph_.edges.size(); i-- > 0;) {
      const SignGraph::Edge* edge = &graph_.edges[i];
      const int before = At(glyph, edge->from).cost - cost();
      if (before >= kNotThisSign) continue;
      int after = kUnreachable;
      for (const Span& span : SpansAt(glyph)) {
        const int step = (*span.costs)[edge->sign];
        if (step == kNotThisSign) continue;
        after = std::min(after, edge->cost + step + to_end[IndexOf(glyph + span.length, edge->to)]);
      }
      int& rest = to_end[IndexOf(glyph, edge->from)];
      rest = std::min(rest, after);
      if (edge->label == kNoLabel) continue;
      uint8_t& extra = by_label[static_cast<size_t>(edge->label)];
      extra = static_cast<uint8_t>(std::min<int>(extra, before + after));
    }
  }
}

}  // namespace checkrook::ocr
