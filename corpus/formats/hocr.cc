#include "corpus/formats/hocr.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "base/text.h"
#include "corpus/container/limits.h"
#include "corpus/formats/html.h"
#include "corpus/formats/scan.h"

namespace checkrook {
namespace {

constexpr size_t kLongestLine = 1 << 16;

// The words after a property's name in a title such as "bbox 10 20 90 40; baseline 0.01 -5".
std::vector<std::string_view> PropertyOf(const GumboNode& element, std::string_view name) {
  for (const std::string_view property : Split(AttributeOf(element, "title"), ';')) {
    const std::vector<std::string_view> words = Words(property);
    if (!words.empty() && words[0] == name) return {words.begin() + 1, words.end()};
  }
  return {};
}

std::vector<double> NumbersOfProperty(const GumboNode& element, std::string_view name) {
  std::vector<double> numbers;
  for (const std::string_view word : PropertyOf(element, name)) {
    std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
  }
  return numbers;
}

// tesseract lists the other letters that it weighed inside the word, with no box.
bool IsLetterChoice(const GumboNode& element) {
  const std::string_view id = AttributeOf(element, "id");
  return id.starts_with("lstm_choices") || id.starts_with("timestep") ||
         id.starts_with("choice_") || HasClass(element, "ocr_symbol");
}

void CollectReading(const GumboNode& node, DocumentSpan& word) {
  if (IsTextNode(node)) word.text += node.v.text.text;
  if (!IsElement(node) || IsLetterChoice(node)) return;
  const GumboTag tag = node.v.element.tag;
  if (tag == GUMBO_TAG_DEL) return word.alternatives.push_back(TextOf(node));
  if (tag == GUMBO_TAG_SUP) return AppendRaised(TextOf(node), word.text);
  word.style.bold |= tag == GUMBO_TAG_B || tag == GUMBO_TAG_STRONG;
  word.style.italic |= tag == GUMBO_TAG_I || tag == GUMBO_TAG_EM;
  for (const GumboNode* child : ChildrenOf(node)) CollectReading(*child, word);
}

DocumentSpan HocrWord(const GumboNode& element) {
  DocumentSpan word;
  CollectReading(element, word);
  // Where each character has an element, the file's layout puts spaces between them.
  const auto is_element = [](const GumboNode* child) { return IsElement(*child); };
  if (HasClass(element, "ocrx_word") && std::ranges::count_if(ChildrenOf(element), is_element) > 1)
    std::erase_if(word.text, IsSpace);
  word.text = Squeezed(word.text);
  if (const std::vector<double> box = NumbersOfProperty(element, "bbox"); box.size() == 4) {
    word.box = PageBox{box[0], box[1], box[2], box[3]};
  }
  if (const std::vector<double> percent = NumbersOfProperty(element, "x_wconf"); !percent.empty()) {
    word.confidence = static_cast<float>(std::clamp(percent[0] / 100, 0.0, 1.0));
  }
  return word;
}

bool HasAnyClass(const GumboNode& element, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(Words(AttributeOf(element, "class")), [names](std::string_view name) {
    return std::ranges::count(names, name) > 0;
  });
}

// tesseract gives "ocr_header" and "ocr_caption" to any line of unusual size, so they say nothing.
BlockKind KindOfHocrElement(const GumboNode& element, BlockKind outer) {
  if (HasAnyClass(element, {"ocr_table"})) return BlockKind::kTable;
  if (HasAnyClass(element, {"ocr_pageno"})) return BlockKind::kFurniture;
  return HasAnyClass(element, {"ocr_title"}) ? BlockKind::kHeading : outer;
}

// Returns whether it found a word or a strip. `open` is the strip that the node is in, if any.
bool CollectStrips(const GumboNode& node, WordStrip* open, BlockKind kind, BoxedPage& page) {
  if (!IsElement(node)) return false;
  const bool is_word = HasAnyClass(node, {"ocrx_word", "ocr_word"});
  const bool is_strip = HasAnyClass(
      node, {"ocr_line", "ocrx_line", "ocr_header", "ocr_caption", "ocr_textfloat", "ocr_footer"});
  if (HasAnyClass(node, {"ocr_carea", "ocr_column", "ocrx_block"})) page.regions.emplace_back();
  WordStrip own{.kind = KindOfHocrElement(node, kind)};
  WordStrip* strip = is_strip || (is_word && open == nullptr) ? &own : open;
  bool found = false;
  for (const GumboNode* child : is_word ? ChildrenOf(node).first(0) : ChildrenOf(node)) {
    found |= CollectStrips(*child, strip, own.kind, page);
  }
  if (is_word || (is_strip && !found)) strip->words.push_back(HocrWord(node));
  if (!own.words.empty()) {
    const std::vector<double> baseline = NumbersOfProperty(node, "baseline");
    own.slope = baseline.size() == 2 ? baseline[0] : 0;
    page.regions.back().push_back(std::move(own));
  }
  return found || is_word || is_strip;
}

BoxedPage HocrPage(const GumboNode& element) {
  BoxedPage page{.regions = {{}}};
  if (!CollectStrips(element, nullptr, BlockKind::kUnknown, page)) {
    page.regions.back().push_back({.words = {{.text = TextOf(element, kLongestLine)}}});
  }
  if (const std::vector<std::string_view> label = PropertyOf(element, "lpageno"); !label.empty()) {
    page.label = label[0];
    std::erase(page.label, '"');
  }
  return page;
}

void CollectPages(const GumboNode& node, std::vector<BoxedPage>& pages) {
  if (IsElement(node) && HasClass(node, "ocr_page")) return pages.push_back(HocrPage(node));
  for (const GumboNode* child : ChildrenOf(node)) CollectPages(*child, pages);
}

}  // namespace

const RE2& HocrPageTag() {
  static const RE2 kTag(R"((?i)(<[a-z]+\s[^<>]*class\s*=\s*["']?(?:[-\w ]* )?ocr_page\b))",
                        RE2::Latin1);
  return kTag;
}

bool IsHocr(const FileHead& head) {
  return IsHtml(head) && RE2::PartialMatch({head.bytes.data(), head.bytes.size()}, HocrPageTag());
}

// A book's tree would take twenty times its size, so each page has its own.
absl::StatusOr<Document> ReadHocr(const BookFile& file) {
  std::vector<size_t> starts;
  re2::StringPiece tag;
  for (re2::StringPiece rest(file.contents.data(), file.contents.size());
       RE2::FindAndConsume(&rest, HocrPageTag(), &tag);) {
    RETURN_IF_ERROR(CheckSheets(std::ssize(starts) + 1));
    starts.push_back(static_cast<size_t>(tag.data() - file.contents.data()));
  }
  starts.push_back(file.contents.size());
  std::vector<BoxedPage> pages;
  int64_t words = 0;
  for (size_t i = 0; i + 1 < starts.size(); ++i) {
    if (file.options.IsInterrupted()) return absl::CancelledError("interrupted");
    const std::string_view markup = file.contents.substr(starts[i], starts[i + 1] - starts[i]);
    if (markup.size() > kMaxBookBytes) return TooLarge("one page", kMaxBookBytes);
    ASSIGN_OR_RETURN(const HtmlTree tree, HtmlTree::Parse(markup));
    for (BoxedPage& page : HocrPages(tree)) {
      for (const WordRegion& region : page.regions) {
        for (const WordStrip& strip : region) words += std::ssize(strip.words);
      }
      pages.push_back(std::move(page));
    }
    if (WillPass(words, kMaxBoxedWords, starts[i + 1], file.contents.size())) return TooManyWords();
  }
  return DocumentOfBoxes(std::move(pages), file.name);
}

std::vector<BoxedPage> HocrPages(const HtmlTree& tree) {
  std::vector<BoxedPage> pages;
  CollectPages(tree.root(), pages);
  return pages;
}

}  // namespace checkrook
