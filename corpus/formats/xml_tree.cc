#include "corpus/formats/xml_tree.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "corpus/container/limits.h"
#include "corpus/container/lines.h"
#include "corpus/formats/html_writer.h"

namespace checkrook {
namespace {

std::string_view WithoutPrefix(std::string_view name) { return name.substr(name.rfind(':') + 1); }

struct DepthCheck : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& /*node*/) override { return depth() <= kMaxHtmlDepth; }
};

void CollectNamed(pugi::xml_node node, std::string_view name, std::vector<pugi::xml_node>& found) {
  for (const pugi::xml_node child : node.children()) {
    LocalName(child) == name ? found.push_back(child) : CollectNamed(child, name, found);
  }
}

void CollectXmlText(pugi::xml_node node, std::string& text) {
  text += node.value();
  for (const pugi::xml_node child : node.children()) CollectXmlText(child, text);
}

}  // namespace

absl::StatusOr<XmlTree> ParseXml(std::string_view text) {
  if (text.size() > kMaxBookBytes) return TooLarge("one tree of XML", kMaxBookBytes);
  if (std::ssize(text) > kMaxElements && CountElements(text) > kMaxElements)
    return TooManyElements();
  XmlTree tree = std::make_unique<pugi::xml_document>();
  const pugi::xml_parse_result result = tree->load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) return BadInput("needs too much memory");
  if (!result) {
    return BadInput("is damaged or incomplete XML, at line ",
                    CountLineEnds(text.substr(0, static_cast<size_t>(result.offset))) + 1, ": ",
                    Lowered(result.description()));
  }
  if (DepthCheck check; !tree->traverse(check)) {
    return BadInput("has elements nested more than ", Grouped(kMaxHtmlDepth), " deep, the limit");
  }
  return tree;
}

std::string_view RootNameOf(std::string_view head) {
  head = Trim(head);
  if (!head.starts_with('<')) return "";
  for (size_t at = 0; at + 1 < head.size(); at = head.find('<', at)) {
    if (IsLetter(head[at + 1])) {
      return WithoutPrefix(head.substr(at + 1, head.find_first_of(" \t\r\n/>", at) - at - 1));
    }
    at = head.substr(at).starts_with("<!--") ? head.find("-->", at) : at + 1;
    if (head.find('<', at) == std::string_view::npos) break;
  }
  return "";
}

std::string_view LocalName(pugi::xml_node node) { return WithoutPrefix(node.name()); }

std::string_view XmlAttribute(pugi::xml_node node, std::string_view name) {
  for (const pugi::xml_attribute attribute : node.attributes()) {
    if (WithoutPrefix(attribute.name()) == name) return attribute.value();
  }
  return "";
}

pugi::xml_node XmlChild(pugi::xml_node node, std::string_view name) {
  return node.find_child([name](pugi::xml_node child) { return LocalName(child) == name; });
}

std::vector<pugi::xml_node> XmlChildren(pugi::xml_node node, std::string_view name) {
  std::vector<pugi::xml_node> children;
  for (const pugi::xml_node child : node.children()) {
    if (LocalName(child) == name) children.push_back(child);
  }
  return children;
}

pugi::xml_node XmlElementBefore(pugi::xml_node node) {
  node = node.previous_sibling();
  while (!node.empty() && node.type() != pugi::node_element) node = node.previous_sibling();
  return node;
}

std::vector<pugi::xml_node> XmlDescendants(pugi::xml_node node, std::string_view name) {
  std::vector<pugi::xml_node> found;
  CollectNamed(node, name, found);
  return found;
}

std::string XmlText(pugi::xml_node node) {
  std::string text;
  CollectXmlText(node, text);
  return Squeezed(text);
}

std::vector<double> NumbersIn(std::string_view list) {
  std::vector<double> numbers;
  for (const std::string_view word : Words(list)) {
    for (const std::string_view part : Split(word, ',')) {
      if (!part.empty()) {
        std::from_chars(part.data(), part.data() + part.size(), numbers.emplace_back());
      }
    }
  }
  return numbers;
}

}  // namespace checkrook
