#include "corpus/book/ocr/likeness.h"

#include <algorithm>

namespace checkrook::ocr {
namespace {

// Each number is its own label.
SignGraph NumberGraph() {
  constexpr int kLargeNumberCost = 20;
  SignGraph graph;
  std::array<int, kMaxMoveNumber / 10 + 1> after_tens{graph.ThenPerhaps(0, kSpeckSign, 0)};
  for (size_t tens = 1; tens < after_tens.size(); ++tens) {
    after_tens[tens] = graph.Then(after_tens[tens / 10], SignOfDigit(static_cast<int>(tens % 10)),
                                  tens < 10 ? 0 : kLargeNumberCost);
  }
  graph.last = graph.NewNode();
  for (int number = 1; number <= kMaxMoveNumber; ++number) {
    graph.Join(after_tens[static_cast<size_t>(number / 10)], graph.last, SignOfDigit(number % 10),
               0, number);
  }
  graph.Join(graph.last, graph.last, kSpeckSign, kLargeNumberCost);
  return graph;
}

// The paths that pass no label but these.
SignGraph Restricted(const SignGraph& graph, std::span<const int16_t> labels) {
  SignGraph restricted{{}, graph.signs, graph.nodes, graph.last};
  std::vector<bool> reached(static_cast<size_t>(graph.nodes));
  reached[0] = true;
  for (const SignGraph::Edge& edge : graph.edges) {
    if (reached[static_cast<size_t>(edge.from)] &&
        (edge.label == kNoLabel || std::ranges::count(labels, edge.label) > 0)) {
      restricted.edges.push_back(edge);
      reached[static_cast<size_t>(edge.to)] = true;
    }
  }
  return restricted;
}

uint8_t LeastOfKind(const LabelCosts& labels, int label, Kind kind) {
  const auto cost = [&](int name) { return labels[IndexOf(label + name)]; };
  uint8_t least = cost(PlainManName(kind));
  for (int file = 1; kind == kPawn && file < kFileNames; ++file)
    least = std::min(least, cost(PawnName(file)));
  if (kind == kPawn || kind >= kQueen) return least;
  return std::min({least, cost(WingedManName(kind, false)), cost(WingedManName(kind, true))});
}

void SetBounds(MoveLikeness& likeness) {
  const LabelCosts& labels = likeness.labels;
  likeness.by_mover[kNoKind] =
      std::min({labels[kCastlesLabel], labels[kCastlesShortLabel], labels[kCastlesLongLabel]});
  for (Kind kind = kPawn; kind <= kKing; ++kind) {
    likeness.by_mover[kind] = std::min(labels[kSameLabel], LeastOfKind(labels, kMoverLabel, kind));
    likeness.by_deed[kTakesManDeed + kind] =
        std::min(labels[kSameLabel], LeastOfKind(labels, kVictimLabel, kind));
  }
  for (Square square = 0; square < 64; ++square) {
    const auto cost = [&](int label, int file, int rank) {
      return labels[IndexOf(label + SquareName(file, rank))];
    };
    const int file = square % 8;
    const int rank = square / 8;
    likeness.by_deed[IndexOf(kGoesDeed + square)] = std::min(
        {cost(kGoesLabel, FullFileName(file), rank), cost(kGoesLabel, ShortFileName(file), rank),
         rank == 7 ? labels[kQueensLabel] : kNotThisSign,
         rank == 3 ? labels[kTwoStepsLabel] : kNotThisSign, labels[kOneStepLabel],
         labels[kSameLabel]});
    likeness.by_deed[IndexOf(kTakesOnDeed + square)] =
        std::min(cost(kTakesOnLabel, FullFileName(file), rank),
                 cost(kTakesOnLabel, FullFileName(file), kUnnamedRank));
  }
}

// A move too long for its column runs over to another line, where OCR loses the rest of it.
void AllowRunover(std::string_view glyphs, LabelCosts& labels) {
  constexpr int kRunoverCost = 35;
  const auto allow = [&labels](int file, int cost) {
    for (int rank = 0; rank < 8; ++rank) {
      uint8_t& known = labels[IndexOf(kGoesLabel + SquareName(file, rank))];
      known = static_cast<uint8_t>(std::min<int>(known, cost));
    }
  };
  // A dash after a whole move is a speck.
  const size_t sign = std::min(glyphs.find("to"), glyphs.find('-'));
  if (sign == std::string_view::npos) return;
  const std::string_view mover = glyphs.substr(0, std::min(sign, glyphs.find('(')));
  const std::string_view rest = glyphs.substr(sign);
  const bool no_square = (rest == "to" || rest == "-") && mover.size() <= 3 &&
                         mover.find_first_of("xX.12345678") == std::string_view::npos;
  for (int file = 0; file < 8; ++file) {
    if (no_square) allow(FullFileName(file), 0);
    if (glyphs.size() > 4 && glyphs.ends_with(file < 4 ? 'Q' : 'K'))
      allow(FullFileName(file), kRunoverCost);
  }
}

// The lock is not held while an answer is worked out, so two threads may both do it.
template <class Answer, class WorkOut>
const Answer& Recalled(absl::node_hash_map<std::string, Answer>& known, std::mutex& mutex,
                       const std::string& key, WorkOut work_out) {
  std::unique_lock lock(mutex);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  lock.unlock();
  const Answer answer = work_out();
  lock.lock();
  return known.try_emplace(key, answer).first->second;
}

}  // namespace

Likenesses::Likenesses(const Confusions& confusions)
    : confusions_(confusions),
      plain_moves_(MoveGraph(confusions.script(), false)),
      all_moves_(MoveGraph(confusions.script(), true)),
      numbers_(NumberGraph()) {}

const SignGraph& Likenesses::GraphFor(std::string_view glyphs) const {
  const size_t bracket = glyphs.find_first_of("({[/");
  const bool long_enough = glyphs.size() > 8 && !script().wordy;
  return long_enough || bracket != std::string_view::npos ? all_moves_ : plain_moves_;
}

const MoveLikeness& Likenesses::OfMove(const std::string& glyphs) {
  return Recalled(known_moves_, mutex_, glyphs, [&] {
    const Lattice lattice(GraphFor(glyphs), glyphs, confusions_);
    MoveLikeness likeness{.cost = lattice.cost(),
                          .nearest = SpecOfPath(lattice.BestPath(), script())};
    lattice.ExtraCosts(likeness.labels);
    if (script().descriptive) AllowRunover(glyphs, likeness.labels);
    SetBounds(likeness);
    return likeness;
  });
}

const NumberLikeness& Likenesses::OfNumber(const std::string& glyphs) {
  return Recalled(known_numbers_, mutex_, glyphs, [&] {
    NumberLikeness likeness;
    Lattice(numbers_, glyphs, confusions_).ExtraCosts(likeness.extra);
    likeness.nearest =
        static_cast<int>(std::ranges::min_element(likeness.extra) - likeness.extra.begin());
    return likeness;
  });
}

std::vector<PrintedSign> Likenesses::Align(const SignGraph& graph, std::string_view glyphs) {
  std::vector<PrintedSign> signs;
  for (const Alignment& step : Lattice(graph, glyphs, confusions_).BestPath()) {
    if (step.edge->sign == kNoSign) continue;
    signs.push_back({step.edge->sign, glyphs.substr(step.begin, step.end - step.begin)});
  }
  return signs;
}

std::vector<PrintedSign> Likenesses::AlignMove(std::string_view glyphs,
                                               std::span<const int16_t> labels) {
  return Align(Restricted(GraphFor(glyphs), labels), glyphs);
}

bool Likenesses::AreProper(std::span<const PrintedSign> signs) const {
  return !signs.empty() && std::ranges::all_of(signs, [this](PrintedSign printed) {
    return printed.sign >= kFirstDigitSign || confusions_.IsProper(printed.sign, printed.glyphs);
  });
}

bool Likenesses::IsProper(const std::string& glyphs, std::span<const int16_t> labels) {
  std::string key = glyphs + ' ';  // No glyph is a space.
  for (const int16_t label : labels)
    key += {static_cast<char>(label), static_cast<char>(label >> 8)};
  return Recalled(known_proper_, mutex_, key, [&] { return AreProper(AlignMove(glyphs, labels)); });
}

bool Likenesses::IsProper(std::string_view glyphs) { return AreProper(AlignNearest(glyphs)); }

std::vector<PrintedSign> Likenesses::AlignNearest(std::string_view glyphs) {
  return Align(GraphFor(glyphs), glyphs);
}

std::vector<PrintedSign> Likenesses::AlignNumber(std::string_view glyphs, int number) {
  const int16_t label[] = {static_cast<int16_t>(number)};
  return Align(Restricted(numbers_, label), glyphs);
}

}  // namespace checkrook::ocr
