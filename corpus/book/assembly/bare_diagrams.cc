#include "corpus/book/assembly/bare_diagrams.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/book/assembly/grading.h"

namespace checkrook {

void PlantBareDiagrams(const Outline& outline, Forest& forest) {
  for (size_t index = 0; index < outline.diagrams.size(); ++index) {
    const Diagram& diagram = outline.diagrams[index];
    const auto [first, last] = forest.diagram_trees.equal_range(index);
    const bool starts_line = std::any_of(
        first, last, [&](const auto& entry) { return forest.trees[entry.second].HasFirmMove(); });
    if (diagram.fen.empty() || starts_line) continue;
    forest.diagram_trees.erase(index);
    Origin origin{
        .fen = diagram.fen, .diagram = index, .grade = GradeOfDiagram(outline, forest, index)};
    if (const std::string sided = Cat(diagram.fen, diagram.to_move == kWhite ? " w" : " b");
        diagram.to_move && Words(diagram.fen).size() == 1 &&
        ParseFen(*diagram.variety, sided).ok()) {
      origin.fen = sided;
    }
    origin.position = SharedPosition(*ParseFen(*diagram.variety, origin.fen));
    forest.diagram_trees.emplace(index, forest.trees.size());
    LineTree& tree = forest.trees.emplace_back(std::move(origin));
    tree.first_offset = tree.last_offset = diagram.offset;
    tree[kRootNode].prose = diagram.caption;
    if (const auto shown = forest.shown.find(index); shown != forest.shown.end())
      tree.resumes = shown->second.tree;
  }
}

}  // namespace checkrook
