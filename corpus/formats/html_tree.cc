#include "corpus/formats/html_tree.h"

#include <algorithm>
#include <cstdlib>
#include <new>

#include "absl/strings/str_replace.h"
#include "base/text.h"
#include "corpus/container/limits.h"
#include "corpus/container/unicode.h"

namespace checkrook {
namespace {

absl::Status TooDeep() {
  return BadInput("has elements nested more than ", Grouped(kMaxHtmlDepth), " deep, the limit");
}

absl::Status TooMuchMarkup() {
  return BadInput("has markup that needs more than ", kMaxHtmlMemory >> 20,
                  " MiB of memory, the limit");
}

// The least that gumbo takes for each, with the links of HtmlTree::Memory.
constexpr size_t kBlockLinks = 3 * sizeof(void*);
constexpr size_t kTextMemory = sizeof(GumboNode) + 2 * kBlockLinks + sizeof(void*);
constexpr size_t kElementMemory = sizeof(GumboNode) + 3 * (kBlockLinks + sizeof(void*));
constexpr size_t kAttributeMemory = sizeof(GumboAttribute) + 3 * kBlockLinks;

bool IsVoid(GumboTag tag) {
  return tag == GUMBO_TAG_BR || tag == GUMBO_TAG_HR || tag == GUMBO_TAG_IMG ||
         tag == GUMBO_TAG_META || tag == GUMBO_TAG_LINK || tag == GUMBO_TAG_INPUT ||
         tag == GUMBO_TAG_COL || tag == GUMBO_TAG_AREA || tag == GUMBO_TAG_WBR ||
         tag == GUMBO_TAG_PARAM || tag == GUMBO_TAG_SOURCE;
}

bool EndsItsLike(GumboTag tag) {
  return tag == GUMBO_TAG_P || tag == GUMBO_TAG_LI || tag == GUMBO_TAG_DD || tag == GUMBO_TAG_DT ||
         tag == GUMBO_TAG_TR || tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH || tag == GUMBO_TAG_A ||
         tag == GUMBO_TAG_OPTION;
}

// Follows roughly which elements are open. gumbo's time grows with the square of their number, so
// the limit must be tested before it runs.
class OpenElements {
 public:
  bool Open(GumboTag tag) {
    if (EndsItsLike(tag)) {
      const auto found = std::find_if(tags_.rbegin(), tags_.rend(), [tag](GumboTag open) {
        return open == tag || open == GUMBO_TAG_TABLE || open == GUMBO_TAG_UL ||
               open == GUMBO_TAG_OL || open == GUMBO_TAG_DL || open == GUMBO_TAG_OBJECT;
      });
      if (found != tags_.rend() && *found == tag) Close(tag);
    }
    tags_.push_back(tag);
    return std::ssize(tags_) <= kMaxHtmlDepth;
  }

  void Close(GumboTag tag) {
    const auto found = std::find(tags_.rbegin(), tags_.rend(), tag);
    if (found != tags_.rend()) tags_.erase(found.base() - 1, tags_.end());
  }

 private:
  std::vector<GumboTag> tags_;
};

// Roughly, from the text between a tag's angle brackets.
int CountAttributes(std::string_view tag) {
  int count = 0;
  char quote = 0;
  for (size_t at = 1; at < tag.size(); ++at) {
    if (tag[at] == quote) {
      quote = 0;
    } else if (quote == 0 && (tag[at] == '"' || tag[at] == '\'')) {
      quote = tag[at];
    } else if (quote == 0 && IsSpace(tag[at - 1]) && !IsSpace(tag[at])) {
      ++count;
    }
  }
  return count;
}

// To HTML, a CDATA section of XHTML is a comment.
std::string WithCdataAsText(std::string_view text) {
  constexpr std::string_view kOpening = "<![CDATA[";
  std::string html;
  for (size_t start = 0; (start = text.find(kOpening)) != std::string_view::npos;) {
    const size_t end = text.find("]]>", start);
    if (end == std::string_view::npos) break;
    html += text.substr(0, start);
    const std::string inside(text.substr(start + kOpening.size(), end - start - kOpening.size()));
    html += absl::StrReplaceAll(inside, {{"&", "&amp;"}, {"<", "&lt;"}});
    text.remove_prefix(end + 3);
  }
  return html += text;
}

// HTML ignores the slash of XML's <title/>, which would then swallow all that follows.
absl::StatusOr<std::string> WithEmptyElementsClosed(std::string_view text) {
  std::string html;
  html.reserve(text.size());
  OpenElements open;
  size_t memory = 0;
  for (size_t start = 0; (start = text.find('<')) != std::string_view::npos;) {
    size_t end = start + 1;
    while (end < text.size() && text[end] != '<' && text[end] != '>') ++end;
    if (end == text.size()) break;
    const std::string_view inside = text.substr(start + 1, end - start - 1);
    const bool closes = inside.starts_with('/');
    std::string_view name = inside.substr(closes ? 1 : 0);
    name = name.substr(0, name.find_first_of(" \t\r\n/"));
    html += text.substr(0, end);
    const bool is_tag = text[end] == '>' && !name.empty() && IsLetter(name.front());
    text.remove_prefix(end);
    if (!is_tag) continue;
    // Each attribute is compared with all before it.
    const int attributes = CountAttributes(inside);
    if (attributes > kMaxHtmlAttributes) {
      return BadInput("has an element with more than ", Grouped(kMaxHtmlAttributes),
                      " attributes, the limit");
    }
    // `text` had the end of the tag before.
    memory += (start > 1 ? kTextMemory : 0) +
              (closes ? 0 : kElementMemory + static_cast<size_t>(attributes) * kAttributeMemory);
    if (memory > kMaxHtmlMemory) return TooMuchMarkup();
    const GumboTag tag = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
    if (closes) {
      open.Close(tag);
    } else if (!IsVoid(tag) && inside.ends_with('/')) {
      html.pop_back();
      html += Cat("></", name);
    } else if (!IsVoid(tag) && !open.Open(tag)) {
      return TooDeep();
    }
  }
  return html += text;
}

bool IsShallow(const GumboNode& node, int depth) {
  return depth <= kMaxHtmlDepth &&
         std::ranges::all_of(ChildrenOf(node),
                             [&](const GumboNode* child) { return IsShallow(*child, depth + 1); });
}

void CollectElements(const GumboNode& node, std::vector<const GumboNode*>& elements) {
  if (IsElement(node)) elements.push_back(&node);
  for (const GumboNode* child : ChildrenOf(node)) CollectElements(*child, elements);
}

// `room` is spent on nodes as well as on bytes, which bounds the time.
void CollectText(const GumboNode& node, int64_t& room, std::string& text) {
  if (IsTextNode(node)) {
    const std::string_view words = node.v.text.text;
    text += words;
    room -= std::ssize(Trim(words));
  }
  for (const GumboNode* child : ChildrenOf(node)) {
    if (--room < 0) break;
    CollectText(*child, room, text);
  }
}

}  // namespace

// All that gumbo allocates, on a list. That lets a parse be given up when it takes too much, and a
// tree be freed without recursion.
class HtmlTree::Memory {
 public:
  explicit Memory(std::string html) : html_(std::move(html)) {}
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory() {
    for (Block* block = ring_.next; block != &ring_;) std::free(std::exchange(block, block->next));
  }

  const std::string& html() const { return html_; }

  static void* Allocate(void* memory, size_t size) {
    Memory& self = *static_cast<Memory*>(memory);
    size += sizeof(Block);
    self.used_ += size;
    void* bytes = self.used_ <= kMaxHtmlMemory ? std::malloc(size) : nullptr;
    if (bytes == nullptr) throw std::bad_alloc();
    auto* block = new (bytes) Block{&self.ring_, self.ring_.next, size};
    block->next->previous = self.ring_.next = block;
    return block + 1;
  }

  static void Free(void* memory, void* bytes) {
    if (bytes == nullptr) return;
    Block* block = static_cast<Block*>(bytes) - 1;
    block->previous->next = block->next;
    block->next->previous = block->previous;
    static_cast<Memory*>(memory)->used_ -= block->size;
    std::free(block);
  }

 private:
  struct Block {
    Block* previous;
    Block* next;
    size_t size;
  };

  std::string html_;  // The tree points into it.
  Block ring_{&ring_, &ring_, 0};
  size_t used_ = 0;
};

HtmlTree::HtmlTree() = default;
HtmlTree::HtmlTree(HtmlTree&& other) noexcept = default;
HtmlTree& HtmlTree::operator=(HtmlTree&& other) noexcept = default;
HtmlTree::~HtmlTree() = default;

absl::StatusOr<HtmlTree> HtmlTree::Parse(std::string_view text) {
  ASSIGN_OR_RETURN(std::string closed, WithEmptyElementsClosed(WithCdataAsText(text)));
  HtmlTree tree;
  tree.memory_ = std::make_unique<Memory>(std::move(closed));
  GumboOptions options = kGumboDefaultOptions;
  options.allocator = Memory::Allocate;
  options.deallocator = Memory::Free;
  options.userdata = tree.memory_.get();
  options.max_errors = 0;
  try {
    const std::string& html = tree.memory_->html();
    tree.root_ = gumbo_parse_with_options(&options, html.data(), html.size())->root;
  } catch (const std::bad_alloc&) {
    return TooMuchMarkup();
  }
  if (!IsShallow(tree.root(), 0)) return TooDeep();
  return tree;
}

std::span<const GumboNode* const> ChildrenOf(const GumboNode& node) {
  if (!IsElement(node)) return {};
  const GumboVector& children = node.v.element.children;
  return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

std::vector<const GumboNode*> ElementsOf(const GumboNode& node) {
  std::vector<const GumboNode*> elements;
  CollectElements(node, elements);
  return elements;
}

std::string_view AttributeOf(const GumboNode& element, const char* name) {
  const GumboAttribute* attribute = gumbo_get_attribute(&element.v.element.attributes, name);
  return attribute != nullptr ? attribute->value : "";
}

bool HasClass(const GumboNode& element, std::string_view name) {
  return std::ranges::count(Words(AttributeOf(element, "class")), name) > 0;
}

std::string TextOf(const GumboNode& node, size_t most) {
  std::string text;
  auto room = static_cast<int64_t>(most);
  CollectText(node, room, text);
  return Squeezed(Cleaned(text));
}

}  // namespace checkrook
