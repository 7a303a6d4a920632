#ifndef CHECKROOK_CORPUS_FORMATS_HTML_WRITER_H_
#define CHECKROOK_CORPUS_FORMATS_HTML_WRITER_H_

#include <cstdint>
#include <string>
#include <string_view>

namespace checkrook {

// Builds the HTML that stands for a text in other markup, with the same line ends, so that one
// reader serves for tables, lists, notes and styles.
class HtmlWriter {
 public:
  // A named character reference, such as "&ndash;", stays one.
  void Text(std::string_view text);
  void Markup(std::string_view markup);
  // Keeps only the line ends of a text that is not shown.
  void Omit(std::string_view text);
  void EndParagraph() { Markup("<hr>"); }
  // A diagram, as a paragraph of its own. With no FEN, it is a picture.
  void Diagram(std::string_view fen);

  const std::string& html() const { return html_; }
  int64_t elements() const { return elements_; }

  // What stands between these is set after its paragraph, and a mark in its place.
  static constexpr std::string_view kNoteStart = "<span role=doc-footnote>";
  static constexpr std::string_view kNoteEnd = "</span>";

 private:
  std::string html_;
  int64_t elements_ = 0;
};

// How many elements some markup opens.
int64_t CountElements(std::string_view markup);

// As the value of an attribute, on one line.
std::string QuotedForHtml(std::string_view value);

// A sign that may be a man, such as "N" or "white-knight". It is shown only if it begins a move,
// and then as an unknown man if its name says nothing.
std::string HtmlOfFigurine(std::string_view name);

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_FORMATS_HTML_WRITER_H_
