#include "corpus/book/assembly/line_tree.h"

#include <algorithm>
#include <span>

namespace checkrook {

LineTree::LineTree(Origin origin) : origin_(std::move(origin)) {
  nodes_.push_back(
      {.ply = origin_.ply, .printed_ply = origin_.ply, .played = origin_.position != nullptr});
  at_ply_[origin_.ply].push_back(kRootNode);
}

NodeId LineTree::Add(LineNode node) {
  NodeId* link = &nodes_[node.parent].first_child;
  for (; *link != kRootNode; link = &nodes_[*link].next_sibling) {
    LineNode& known = nodes_[*link];
    if (!node.played || !known.played || known.move != node.move || known.rival != node.rival)
      continue;
    const Grade place = node.provisional    ? known.place
                        : known.provisional ? node.place
                                            : std::min(known.place, node.place);
    const Grade reading = std::min(known.reading, node.reading);
    // A move is cited where it is displayed, rather than where a sentence foretold it.
    if ((node.displayed && !known.displayed) || (known.provisional && !node.provisional)) {
      node.first_child = known.first_child;
      node.next_sibling = known.next_sibling;
      node.ply = known.ply;
      known = std::move(node);
    }
    known.place = place;
    known.reading = reading;
    return *link;
  }
  const NodeId id = *link = size();
  node.ply = nodes_[node.parent].ply + 1;
  at_ply_[node.ply].push_back(id);
  if (node.printed_ply != node.ply) at_ply_[node.printed_ply].push_back(id);
  nodes_.push_back(std::move(node));
  return id;
}

std::vector<NodeId> LineTree::NodesAt(int ply) const {
  constexpr size_t kMostNodes = 16;
  const auto found = at_ply_.find(ply);
  if (found == at_ply_.end()) return {};
  const std::span<const NodeId> all = found->second;
  std::vector<NodeId> nodes(all.end() - static_cast<ptrdiff_t>(std::min(all.size(), kMostNodes)),
                            all.end());
  const NodeId main_line = AncestorAt(main_end, ply);
  if (nodes_[main_line].ply == ply && std::ranges::count(nodes, main_line) == 0)
    nodes.push_back(main_line);
  return nodes;
}

std::vector<NodeId> LineTree::PathTo(NodeId id) const {
  std::vector<NodeId> path;
  for (; id != kRootNode; id = nodes_[id].parent) path.push_back(id);
  std::ranges::reverse(path);
  return path;
}

bool LineTree::Leads(NodeId ancestor, NodeId id) const {
  return AncestorAt(id, nodes_[ancestor].ply) == ancestor;
}

std::vector<NodeId> LineTree::ChildrenOf(NodeId id) const {
  std::vector<NodeId> children;
  for (id = nodes_[id].first_child; id != kRootNode; id = nodes_[id].next_sibling)
    children.push_back(id);
  return children;
}

NodeId LineTree::FirmChildOf(NodeId id) const {
  id = nodes_[id].first_child;
  while (id != kRootNode && nodes_[id].provisional) id = nodes_[id].next_sibling;
  return id;
}

std::vector<Grade> LineTree::Grades() const {
  std::vector<Grade> lasting(nodes_.size(), origin_.grade);
  std::vector<int> unsure(nodes_.size());
  std::vector<Grade> grades = lasting;
  for (NodeId id = 1; id < size(); ++id) {
    const LineNode& node = nodes_[id];
    const bool same_line = node.displayed || node.run == nodes_[node.parent].run;
    // A line that leaves before the rival rejoins is as unsure as its start.
    const bool lost = node.rival || (unsure[node.parent] > 0 && !same_line);
    lasting[id] =
        lost ? Grade::kDoubtful : std::max({lasting[node.parent], node.reading, node.place});
    unsure[id] = std::max(node.unsure_plies, unsure[node.parent] - 1);
    grades[id] = unsure[id] > 0 ? Grade::kDoubtful : lasting[id];
  }
  return grades;
}

AnyPosition LineTree::PositionAt(NodeId id) const {
  AnyPosition position = *origin_.position;
  for (const NodeId step : PathTo(id)) position.Play(nodes_[step].move);
  return position;
}

NodeId LineTree::AncestorAt(NodeId id, int ply) const {
  while (id != kRootNode && nodes_[id].ply > ply) id = nodes_[id].parent;
  return id;
}

}  // namespace checkrook
