// Weighted edit distance between some glyphs and all the spellings that a grammar allows, at once.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LATTICE_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LATTICE_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <cassert>
#include "corpus/book/ocr/confusions.h"
#include "corpus/book/ocr/glyphs.h"

namespace checkrook::ocr {

inline constexpr int kNoLabel = -1;
inline constexpr int kUnreachable = 1 << 24;

// A grammar as a graph whose paths, from node 0 to `last`, spell sequences of signs. Add the edges
// into a node before those out of it, but for loops that take up a glyph.
struct SignGraph {
  struct Edge {
    int from;
    int to;
    Sign sign;
    int cost;
    int label;  // What passing this way says about the move.
  };

  static constexpr size_t kMostEdges = 1024;

  std::vector<Edge> edges;
  std::vector<Sign> signs;  // Each that an edge has, once.
  int nodes = 1;
  int last = 0;

  int NewNode() { return nodes++; }
  void Join(int from, int to, Sign sign, int cost = 0, int label = kNoLabel) {
    assert(edges.size() < kMostEdges);
    edges.push_back({from, to, sign, cost, label});
    if (std::ranges::find(signs, sign) == signs.end()) signs.push_back(sign);
  }
  // Joins `from` to a new node, and returns that.
  int Then(int from, Sign sign, int cost = 0, int label = kNoLabel) {
    Join(from, nodes, sign, cost, label);
    return nodes++;
  }
  // Adds nothing unless `wanted`.
  int ThenIf(bool wanted, int from, Sign sign) { return wanted ? Then(from, sign) : from; }
  int ThenPerhaps(int from, Sign sign, int cost) {
    const int to = Then(from, sign, cost);
    Join(from, to, kNoSign);
    return to;
  }
};

// The glyphs that an edge of the best path stands for.
struct Alignment {
  const SignGraph::Edge* edge;
  size_t begin;
  size_t end;
  int cost;
};

class Lattice {
 public:
  Lattice(const SignGraph& graph, std::string_view glyphs, const Confusions& confusions,
          const Glyphs* spacing = nullptr);

  // Of the best path; kUnreachable if there is none.
  int cost() const;
  std::vector<Alignment> BestPath() const;
  // For each label, how much more the best path through it costs, up to 255.
  void ExtraCosts(std::span<uint8_t> by_label) const;

 private:
  // What the spans that begin at one glyph may be, by their length; null for nothing.
  using Spans = std::array<const SignCosts*, kMaxSignGlyphs + 1>;

  size_t IndexOf(size_t glyph, int node) const {
    return glyph * static_cast<size_t>(graph_.nodes) + static_cast<size_t>(node);
  }
  int CostAt(size_t glyph, int node) const;

  const SignGraph& graph_;
  size_t length_;
  std::vector<Spans> spans_;
  // The cost of each node at each glyph, and in its low bits the last step of the way there.
  std::vector<uint32_t> arrivals_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LATTICE_H_
