#include "corpus/formats/html_writer.h"

#include <algorithm>

#include "base/text.h"

namespace checkrook {
namespace {

bool OpensReference(std::string_view text) {
  constexpr size_t kLongestReference = 12;
  const std::string_view name = text.substr(1, kLongestReference);
  const auto* end =
      std::ranges::find_if_not(name, [](char c) { return IsAlphanumeric(c) || c == '#'; });
  return end != name.end() && *end == ';';
}

}  // namespace

void HtmlWriter::Text(std::string_view text) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '<') {
      html_ += "&lt;";
    } else if (text[at] == '&' && !OpensReference(text.substr(at))) {
      html_ += "&amp;";
    } else {
      html_ += text[at];
    }
  }
}

void HtmlWriter::Markup(std::string_view markup) {
  html_ += markup;
  elements_ += CountElements(markup);
}

void HtmlWriter::Omit(std::string_view text) {
  const auto count = static_cast<size_t>(std::ranges::count(text, '\n'));
  if (count > 0) html_.append("<!--").append(count, '\n') += "-->";
}

void HtmlWriter::Diagram(std::string_view fen) {
  Markup(fen.empty() ? "<figure><img>" : "<figure>");
  Text(Squeezed(fen));
  Markup("</figure>");
}

int64_t CountElements(std::string_view markup) {
  int64_t count = 0;
  for (size_t at = 1; at < markup.size(); ++at)
    count += markup[at - 1] == '<' && IsLetter(markup[at]) ? 1 : 0;
  return count;
}

std::string QuotedForHtml(std::string_view value) {
  std::string text = Squeezed(value);
  std::erase_if(text, [](char c) { return c == '"' || c == '<' || c == '>'; });
  return Cat('"', text, '"');
}

std::string HtmlOfFigurine(std::string_view name) {
  return Cat("<span class=figurine data-piece=", QuotedForHtml(name), "></span>");
}

}  // namespace checkrook
