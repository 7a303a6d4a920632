#include "corpus/formats/xml_text.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "corpus/container/limits.h"
#include "corpus/formats/html.h"
#include "corpus/formats/html_writer.h"

namespace checkrook {
namespace {

constexpr std::string_view kXmlSpaces = " \t\r\n";

bool IsListedIn(std::string_view names, std::string_view name) {
  for (size_t at = 0; (at = names.find(name, at)) != std::string_view::npos; ++at) {
    const size_t end = at + name.size();
    if ((at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' '))
      return true;
  }
  return false;
}

class XmlTranslator {
 public:
  XmlTranslator(std::string_view xml, const FormOfElement& form_of)
      : xml_(xml), form_of_(form_of) {}

  const std::string& html() const { return out_.html(); }
  // If so, it has stopped.
  bool IsTooLarge() const { return out_.elements() > kMaxElements; }

  void Translate(pugi::xml_node node, bool in_note) {
    if (node.type() != pugi::node_element) return AddText(node);
    HtmlForm form = form_of_(node);
    joining_ |= form.joins;
    if (form.joins) space_ = {};
    if (!joining_) WriteSpace();
    CatchUp(node);
    // Only what stands inside a line can be moved as a note.
    if (in_note && !form.start.empty() && form.start != "<b>" && form.start != "<i>" &&
        !form.start.starts_with("<img") && !form.start.starts_with("<span class=figurine")) {
      form.start = form.start.starts_with("<span style") ? "" : " ";
      form.end = "";
    }
    out_.Markup(form.start);
    for (const pugi::xml_node child : node.children()) {
      if (IsTooLarge()) return;
      if (!form.shown || (form.tight && child.type() != pugi::node_element)) continue;
      Translate(child, in_note || form.start == HtmlWriter::kNoteStart);
    }
    WriteSpace();
    out_.Markup(form.end);
  }

 private:
  // The white space at its end is held until it is known whether the next element joins.
  void AddText(pugi::xml_node node) {
    WriteSpace();
    CatchUp(node);
    const std::string_view text = node.value();
    const size_t start = joining_ ? std::min(text.find_first_not_of(kXmlSpaces), text.size()) : 0;
    const size_t end = std::max(start, text.find_last_not_of(kXmlSpaces) + 1);
    out_.Omit(text.substr(0, start));
    out_.Text(text.substr(start, end - start));
    lines_written_ += std::ranges::count(text.substr(0, end), '\n');
    space_ = text.substr(end);
    joining_ &= start == text.size();
  }

  void WriteSpace() {
    lines_written_ += std::ranges::count(space_, '\n');
    out_.Text(std::exchange(space_, {}));
  }

  // Writes the line ends that tags, comments and omitted elements hold before the node.
  void CatchUp(pugi::xml_node node) {
    const auto offset = static_cast<size_t>(std::max<ptrdiff_t>(node.offset_debug(), 0));
    if (offset <= read_) return;
    lines_read_ += std::ranges::count(xml_.substr(read_, offset - read_), '\n');
    read_ = offset;
    if (lines_read_ <= lines_written_) return;
    out_.Omit(std::string(static_cast<size_t>(lines_read_ - lines_written_), '\n'));
    lines_written_ = lines_read_;
  }

  std::string_view xml_;
  const FormOfElement& form_of_;
  HtmlWriter out_;
  std::string_view space_;
  bool joining_ = false;
  size_t read_ = 0;
  int64_t lines_read_ = 0;
  int64_t lines_written_ = 0;
};

}  // namespace

HtmlForm FormInTable(std::span<const NamedHtmlForm> table, std::string_view name) {
  for (const NamedHtmlForm& row : table) {
    if (IsListedIn(row.names, name)) return {std::string(row.start), std::string(row.end)};
  }
  return {};
}

absl::StatusOr<Document> DocumentOfXml(std::string_view xml, const XmlTree& tree,
                                       const FormOfElement& form_of) {
  XmlTranslator translator(xml, form_of);
  translator.Translate(tree->document_element(), false);
  if (translator.IsTooLarge()) return TooManyElements();
  return DocumentOfHtml(translator.html());
}

}  // namespace checkrook
