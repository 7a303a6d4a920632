#include "corpus/formats/library/abbyy.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/container/limits.h"
#include "corpus/document/boxed_words.h"
#include "corpus/formats/scan.h"
#include "corpus/formats/xml_tree.h"

namespace checkrook {
namespace {

PageBox AbbyyBox(pugi::xml_node node) {
  return {node.attribute("l").as_double(), node.attribute("t").as_double(),
          node.attribute("r").as_double(), node.attribute("b").as_double()};
}

// Not the text of the other readings inside it.
std::string OwnText(pugi::xml_node node) {
  std::string text;
  for (const pugi::xml_node child : node.children()) text += child.value();
  return text;
}

void AppendAbbyyText(std::string_view text, pugi::xml_node run, std::string& word) {
  if (run.attribute("superscript").as_bool()) return AppendRaised(text, word);
  word += text;
}

// A word is as sure as its least sure letter.
void AddAbbyyLetter(pugi::xml_node letter, DocumentSpan& word) {
  AppendAbbyyText(Trim(OwnText(letter)), letter.parent(), word.text);
  word.box = Around(word.box.value_or(AbbyyBox(letter)), AbbyyBox(letter));
  if (const float percent = letter.attribute("charConfidence").as_float(-1);
      percent >= 0 && percent <= 100) {
    word.confidence = std::min(word.confidence.value_or(1), percent / 100);
  }
}

WordStrip AbbyyLine(pugi::xml_node line, BlockKind kind) {
  WordStrip strip{.words = {{}}, .kind = kind};
  for (const pugi::xml_node run : XmlChildren(line, "formatting")) {
    const TypeStyle style{run.attribute("bold").as_bool(), run.attribute("italic").as_bool()};
    // Unless its letters were asked for, a line has only its text.
    if (XmlChild(run, "charParams").empty()) {
      AppendAbbyyText(OwnText(run), run, strip.words.back().text);
      strip.words.back().style = style;
      strip.words.back().box = AbbyyBox(line);
    }
    for (const pugi::xml_node child : run.children()) {
      for (const pugi::xml_node variant : XmlDescendants(child, "variantText")) {
        strip.words.back().alternatives.push_back(Squeezed(OwnText(variant)));
      }
      if (LocalName(child) != "charParams") continue;
      if (Trim(OwnText(child)).empty()) {
        strip.words.emplace_back();
      } else {
        strip.words.back().style = style;
        AddAbbyyLetter(child, strip.words.back());
      }
    }
  }
  for (DocumentSpan& word : strip.words) std::erase(word.alternatives, word.text);
  // FineReader's sign for the hyphen of a divided word.
  if (std::string& last = strip.words.back().text; last.ends_with("¬")) {
    last.replace(last.size() - 2, 2, "-");
  }
  return strip;
}

// `room` is how many more words the book may have.
absl::StatusOr<BoxedPage> AbbyyPage(std::string_view xml, int64_t& room) {
  ASSIGN_OR_RETURN(const XmlTree tree, ParseXml(xml));
  BoxedPage page;
  for (const pugi::xml_node block : XmlDescendants(*tree, "block")) {
    const bool table = XmlAttribute(block, "blockType") == "Table";
    WordRegion& region = page.regions.emplace_back();
    for (const pugi::xml_node line : XmlDescendants(block, "line")) {
      region.push_back(AbbyyLine(line, table ? BlockKind::kTable : BlockKind::kUnknown));
      room -= std::ssize(region.back().words);
      if (room < 0) return TooManyWords();
    }
  }
  return page;
}

size_t FindPageTag(std::string_view text, size_t from) {
  for (size_t at = from; (at = text.find("<page", at)) != std::string_view::npos; ++at) {
    if (text.substr(at + 5, 1).find_first_of(" \t\r\n/>") == 0) return at;
  }
  return std::string_view::npos;
}

}  // namespace

bool IsAbbyy(const FileHead& head) {
  return RootNameOf(head.bytes) == "document" && head.Has("abbyy.com/FineReader");
}

// With an element for each letter a book is too large for one tree, so each page has its own.
absl::StatusOr<Document> ReadAbbyy(const BookFile& file) {
  const size_t end = file.contents.rfind("</document");
  if (end == std::string_view::npos) return BadInput("is incomplete XML: it ends too early");
  const std::string_view text = file.contents.substr(0, end);
  std::vector<BoxedPage> pages;
  int64_t room = kMaxBoxedWords;
  for (size_t start = FindPageTag(text, 0); start != std::string_view::npos;) {
    if (file.options.IsInterrupted()) return absl::CancelledError("interrupted");
    RETURN_IF_ERROR(CheckSheets(std::ssize(pages) + 1));
    const size_t next = FindPageTag(text, start + 1);
    absl::StatusOr<BoxedPage> page = AbbyyPage(text.substr(start, next - start), room);
    RETURN_IF_ERROR(Within(Cat("sheet ", pages.size() + 1), page.status()));
    if (WillPass(kMaxBoxedWords - room, kMaxBoxedWords, next, text.size())) return TooManyWords();
    pages.push_back(*std::move(page));
    start = next;
  }
  return DocumentOfBoxes(std::move(pages), file.name);
}

}  // namespace checkrook
