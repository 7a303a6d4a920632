#include "corpus/formats/library/tei.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "corpus/container/unicode.h"
#include "corpus/document/metadata.h"
#include "corpus/formats/html_writer.h"
#include "corpus/formats/xml_text.h"

namespace checkrook {
namespace {

constexpr auto kTeiForms = std::to_array<NamedHtmlForm>({
    {"p ab lg sp div div1 div2 div3 div4 titlePage opener closer trailer argument", "<hr>", "<hr>"},
    {"l line zone surface byline dateline signed salute titlePart docImprint", "<div>", "</div>"},
    {"head", "<h2>", "</h2>"},
    {"space", " ", ""},
    {"table", "<table>", "</table>"},
    {"row", "<tr>", "</tr>"},
    {"cell", "<td>", "</td>"},
    {"lb cb", "<div></div>", ""},
    {"fw", "<div role=doc-pageheader>", "</div>"},
    {"emph", "<i>", "</i>"},
});

std::string TeiLook(pugi::xml_node element) {
  return Cat(' ', XmlAttribute(element, "rend"), ' ', XmlAttribute(element, "rendition"), ' ',
             XmlAttribute(element, "style"), ' ', XmlAttribute(element, "type"), ' ');
}

bool IsBoldInTei(pugi::xml_node element) {
  static const RE2 kBold("bold| #?b ");
  return !element.first_attribute().empty() && RE2::PartialMatch(TeiLook(element), kBold);
}

HtmlForm FormOfHighlight(pugi::xml_node element) {
  if (IsBoldInTei(element)) return {"<b>", "</b>"};
  const std::string look = TeiLook(element);
  return look.find("sup") != std::string::npos ? HtmlForm{"<sup>", "</sup>"}
                                               : HtmlForm{"<i>", "</i>"};
}

// Of a choice, an editor's correction of a misprint is shown, and otherwise what is printed. Of
// rival readings, the first is.
bool IsHiddenInTei(pugi::xml_node element) {
  const std::string_view name = LocalName(element);
  const pugi::xml_node before = XmlElementBefore(element);
  if (name == "rdg") return !before.empty();
  if (LocalName(element.parent()) == "choice")
    return name == "sic" || name == "reg" || name == "expan" || name == LocalName(before);
  return name == "teiHeader" || name == "del" || name == "figDesc";
}

bool StandsInTeiText(pugi::xml_node element) {
  const std::string_view parent = LocalName(element.parent());
  return !parent.starts_with("div") && parent != "body" && parent != "back" && parent != "noteGrp";
}

HtmlForm FormOfTeiNote(pugi::xml_node note) {
  if (StandsInTeiText(note))
    return {std::string(HtmlWriter::kNoteStart), std::string(HtmlWriter::kNoteEnd)};
  return {Cat("<aside role=doc-footnote id=", QuotedForHtml(XmlAttribute(note, "id")), '>'),
          "</aside>"};
}

HtmlForm FormOfTeiList(pugi::xml_node list) {
  static const RE2 kNumbered(" (?:numbered|ordered)[ :]");
  const bool numbered = RE2::PartialMatch(TeiLook(list), kNumbered) ||
                        ParseInteger(XmlAttribute(XmlChild(list, "item"), "n"));
  return numbered && XmlChild(list, "label").empty() ? HtmlForm{"<ol>", "</ol>"}
                                                     : HtmlForm{"<ul>", "</ul>"};
}

// A figure inside a line, with no more text than a letter, may be a figurine.
HtmlForm FormOfTeiPicture(pugi::xml_node element) {
  const bool is_figure = LocalName(element) == "figure";
  const pugi::xml_node graphic = is_figure ? XmlChild(element, "graphic") : element;
  const std::string start = Cat("<img src=", QuotedForHtml(XmlAttribute(graphic, "url")));
  if (!is_figure)
    return {.start = LocalName(element.parent()) == "figure" ? "" : start + '>', .shown = false};
  const pugi::xml_node text = element.find_child([](pugi::xml_node child) {
    const std::string_view name = LocalName(child);
    return name == "head" ? XmlText(child).size() > 1
                          : !name.empty() && name != "graphic" && name != "figDesc";
  });
  if (!text.empty() || !StandsInTeiText(element)) return {start + '>', "<hr>"};
  return {.start = Cat(start, " alt=", QuotedForHtml(XmlText(XmlChild(element, "head"))), '>'),
          .shown = false};
}

HtmlForm FormOfTei(pugi::xml_node element) {
  const std::string_view name = LocalName(element);
  if (IsHiddenInTei(element)) return {.shown = false};
  if (name == "pb") {
    return {Cat("<span role=doc-pagebreak title=", QuotedForHtml(XmlAttribute(element, "n")), '>'),
            "</span>"};
  }
  if (name == "gap") return {.start = std::string(kReplacementMark), .shown = false};
  if (name == "lb" && XmlAttribute(element, "break") == "no") return {.joins = true};
  if (name == "choice" || name == "app" || name == "subst") return {.tight = true};
  if (name == "note") return FormOfTeiNote(element);
  if (name == "list") return FormOfTeiList(element);
  if (name == "item")
    return {Cat("<li value=", QuotedForHtml(XmlAttribute(element, "n")), '>'), "</li>"};
  if (name == "figure" || name == "graphic") return FormOfTeiPicture(element);
  if (name == "g" && element.first_child().empty())
    return {HtmlOfFigurine(XmlAttribute(element, "ref"))};
  if (name == "ref")
    return {Cat("<a href=", QuotedForHtml(XmlAttribute(element, "target")), '>'), "</a>"};
  if (name == "p" && IsBoldInTei(element)) return {"<hr><b>", "</b><hr>"};
  if (name == "hi") return FormOfHighlight(element);
  if (name == "head" && LocalName(element.parent()) == "figure") return {"<div>", "</div>"};
  return FormInTable(kTeiForms, name);
}

// The description of the source is the printed book's, and the rest the e-text's.
Imprint TeiImprint(pugi::xml_node header) {
  const pugi::xml_node file = XmlChild(header, "fileDesc");
  const pugi::xml_node titles = XmlChild(file, "titleStmt");
  Imprint imprint;
  TakeTitle(XmlText(XmlChild(titles, "title")), imprint);
  TakeAuthor(XmlText(XmlChild(titles, "author")), imprint);
  for (const pugi::xml_node date : XmlDescendants(XmlChild(file, "sourceDesc"), "date")) {
    TakeDate(Cat(XmlAttribute(date, "when"), ' ', XmlText(date)), true, imprint);
  }
  return imprint;
}

}  // namespace

bool IsTei(const FileHead& head) {
  const std::string_view root = RootNameOf(head.bytes);
  return root == "TEI" || root == "TEI.2" || root == "teiCorpus";
}

absl::StatusOr<Document> ReadTei(const BookFile& file) {
  ASSIGN_OR_RETURN(const XmlTree tree, ParseXml(file.contents));
  ASSIGN_OR_RETURN(Document document, DocumentOfXml(file.contents, tree, FormOfTei));
  document.metadata = TeiImprint(XmlChild(tree->document_element(), "teiHeader"));
  return document;
}

}  // namespace checkrook
