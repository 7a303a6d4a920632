#include "corpus/book/diagrams/reports.h"

#include "base/text.h"
#include "corpus/book/assembly/grading.h"
#include "corpus/book/diagrams/pictured.h"
#include "corpus/pictures/illustration.h"

namespace checkrook {
namespace {

// The caption's side, or else the one from which the book plays its first line.
std::optional<Colour> SideOfDiagram(const Outline& outline, const Forest& forest, size_t index) {
  if (outline.diagrams[index].to_move) return outline.diagrams[index].to_move;
  for (auto [entry, end] = forest.diagram_trees.equal_range(index); entry != end; ++entry) {
    const LineTree& tree = forest.trees[entry->second];
    const std::shared_ptr<const AnyPosition>& start = tree.origin().position;
    if (start && tree.HasFirmMove()) return start->side_to_move();
  }
  return std::nullopt;
}

}  // namespace

std::vector<DiagramReport> ReportsOfDiagrams(const Outline& outline, const Forest& forest) {
  std::vector<DiagramReport> reports;
  for (size_t index = 0; index < outline.diagrams.size(); ++index) {
    const Diagram& diagram = outline.diagrams[index];
    if (diagram.fen.empty()) continue;
    reports.push_back({.board = std::string(Words(diagram.fen)[0]),
                       .to_move = SideOfDiagram(outline, forest, index),
                       .grade = GradeOfDiagram(outline, forest, index),
                       .label = diagram.label,
                       .picture = diagram.seen != nullptr ? diagram.seen->picture->name : "",
                       .line = diagram.first_line,
                       .page = outline.text->PageAt(diagram.offset)});
  }
  return reports;
}

}  // namespace checkrook
