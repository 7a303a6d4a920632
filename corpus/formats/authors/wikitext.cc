#include "corpus/formats/authors/wikitext.h"

#include <re2/re2.h>

#include <algorithm>
#include <span>
#include <unordered_map>

#include "base/text.h"
#include "corpus/container/limits.h"
#include "corpus/document/board_field.h"
#include "corpus/formats/html.h"
#include "corpus/formats/html_writer.h"

namespace checkrook {
namespace {

// Templates and links inside more than these are left out.
constexpr int kDeepestTemplate = 8;
constexpr size_t kSquaresOfBoard = 64;

bool MatchesWhole(std::string_view text, const RE2& pattern) {
  return RE2::FullMatch(re2::StringPiece(text.data(), text.size()), pattern);
}

// The parts between the bars that are in no inner template or link.
std::vector<std::string_view> WikiArguments(std::string_view inside) {
  std::vector<std::string_view> parts;
  size_t start = 0;
  int depth = 0;
  for (size_t at = 0; at < inside.size(); ++at) {
    const char c = inside[at];
    depth += c == '{' || c == '[' ? 1 : (c == '}' || c == ']') && depth > 0 ? -1 : 0;
    if (c != '|' || depth > 0) continue;
    parts.push_back(inside.substr(start, at - start));
    start = at + 1;
  }
  parts.push_back(inside.substr(start));
  return parts;
}

// Empty unless each is a man of chess, such as "kl" or "pd", or nothing but a mark.
std::string BoardOfCells(std::span<const std::string_view> cells) {
  static const RE2 kMan("[kqrbnp][ld]");
  static const RE2 kMark(R"(|__|--|[xo][xow0-9]|[ud][lar]|[lr]a|lr|ud)");
  std::string squares;
  for (const std::string_view given : cells) {
    const std::string cell = Lowered(Trim(given));
    if (MatchesWhole(cell, kMan)) {
      squares += cell[1] == 'l' ? ToUpper(cell[0]) : cell[0];
    } else if (MatchesWhole(cell, kMark)) {
      squares += ' ';
    } else {
      return "";
    }
  }
  return BoardOf(squares);
}

class WikiTranslator {
 public:
  absl::StatusOr<Document> Read(std::string_view text) {
    size_ = text.size();
    PairBrackets(text);
    Translate(text, 0);
    if (too_large_) return TooManyElements();
    return DocumentOfHtml(out_.html());
  }

 private:
  void PairBrackets(std::string_view text) {
    std::vector<const char*> templates;
    std::vector<const char*> links;
    for (size_t at = 0; at + 1 < text.size(); ++at) {
      const char c = text[at];
      if (text[at + 1] != c || std::string_view("{}[]").find(c) == std::string_view::npos) continue;
      std::vector<const char*>& open = c == '{' || c == '}' ? templates : links;
      if (c == '{' || c == '[') {
        open.push_back(&text[at]);
      } else if (!open.empty()) {
        lengths_[open.back()] = static_cast<size_t>(&text[at] - open.back()) + 2;
        open.pop_back();
      }
      ++at;
    }
  }

  void Translate(std::string_view text, int depth) {
    if (depth > kDeepestTemplate) return out_.Omit(text);
    for (bool line_start = depth == 0; !text.empty() && !too_large_;) {
      const size_t length = std::exchange(line_start, false) ? OpenLine(text) : Step(text, depth);
      line_start = depth == 0 && length > 0 && text[0] == '\n';
      text.remove_prefix(std::min(length, text.size()));
      too_large_ =
          WillPass(out_.elements(), kMaxElements, depth == 0 ? size_ - text.size() : size_, size_);
    }
  }

  // These write what stands for the start of the text, and return its length.

  size_t OpenLine(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (in_pre_) return 0;
    if (!line.starts_with('#') && std::exchange(in_numbered_list_, false)) out_.Markup("</ol>");
    if (Trim(line).empty() || line.starts_with("----")) {
      if (!in_note_) out_.EndParagraph();
      return line.size();
    }
    if (line.starts_with('=') && Trim(line).ends_with('=') &&
        line.find_first_not_of("= \r") != std::string_view::npos) {
      const size_t first = line.find_first_not_of('=');
      out_.Markup("<h2>");
      Translate(line.substr(first, line.find_last_not_of("= \r") + 1 - first), 1);
      out_.Markup("</h2>");
      return line.size();
    }
    if (line.starts_with("{|") || (tables_ > 0 && (line[0] == '|' || line[0] == '!'))) {
      return OpenTableLine(line);
    }
    if (line.starts_with('#') && !std::exchange(in_numbered_list_, true)) out_.Markup("<ol>");
    const size_t marks = std::min(line.size(), line.find_first_not_of("*#:;"));
    if (marks > 0) out_.Markup(line.substr(0, marks) == "#" ? "<li>" : "<div></div>");
    return marks;
  }

  size_t OpenTableLine(std::string_view line) {
    if (line.starts_with("{|") || line.starts_with("|}") || line.starts_with("|-")) {
      tables_ += line[0] == '{' ? 1 : line[1] == '}' ? -1 : 0;
      out_.Markup(line[0] == '{' ? "<table>" : line[1] == '}' ? "</table>" : "<tr>");
      return line.size();
    }
    const size_t mark = line.starts_with("|+") ? 2 : 1;
    return mark + OpenCell(line.substr(mark));
  }

  // A cell's attributes stand before a single bar.
  size_t OpenCell(std::string_view text) {
    out_.Markup("<td>");
    const size_t bar = text.find_first_of("|![{\n");
    const bool attributes = bar != std::string_view::npos && text[bar] == '|' &&
                            !text.substr(bar).starts_with("||") &&
                            text.substr(0, bar).find('=') != std::string_view::npos;
    return attributes ? bar + 1 : 0;
  }

  size_t Step(std::string_view text, int depth) {
    if (const auto pair = lengths_.find(text.data());
        pair != lengths_.end() && pair->second <= text.size()) {
      const std::string_view inside = text.substr(2, pair->second - 4);
      text[0] == '{' ? AddTemplate(inside, depth) : AddLink(inside, depth);
      return pair->second;
    }
    if (text.starts_with("''")) return AddQuotes(text);
    if (text.starts_with('<')) return AddTag(text);
    if (text.starts_with("[http") || text.starts_with("[//")) {
      in_outer_link_ = true;
      return text.find_first_of(" ]\n");
    }
    if (text.starts_with(']') && std::exchange(in_outer_link_, false)) return 1;
    if (tables_ > 0 && (text.starts_with("||") || text.starts_with(" !! "))) {
      const size_t mark = text[0] == '|' ? 2 : 4;
      return mark + OpenCell(text.substr(mark));
    }
    if (text.starts_with('\n')) SetQuotes({});
    const size_t length = text[0] == '\n' ? 1 : text.find_first_of("{[]'<| \n", 1);
    out_.Text(text.substr(0, length));
    return length;
  }

  size_t AddQuotes(std::string_view text) {
    const size_t count = std::min(text.substr(0, 5).find_first_not_of('\''), size_t{5});
    if (count == 4) out_.Text("'");
    SetQuotes({.bold = quotes_.bold != (count >= 3),
               .italic = quotes_.italic != (count == 2 || count == 5)});
    return count;
  }

  void SetQuotes(TypeStyle style) {
    out_.Markup(Cat(quotes_.italic ? "</i>" : "", quotes_.bold ? "</b>" : "",
                    style.bold ? "<b>" : "", style.italic ? "<i>" : ""));
    quotes_ = style;
  }

  size_t AddTag(std::string_view text) {
    static const RE2 kTag(R"(</?[a-zA-Z][^<>]*>)");
    if (text.starts_with("<!--")) {
      const std::string_view comment = text.substr(0, std::min(text.find("-->"), text.size()) + 3);
      out_.Omit(comment);
      return comment.size();
    }
    const std::string_view tag = text.substr(0, text.find_first_of("<>", 1) + 1);
    if (!MatchesWhole(tag, kTag)) {
      out_.Text("<");
      return 1;
    }
    const std::string name = Lowered(tag.substr(1, tag.find_first_of(" \n>", 2) - 1));
    if (name == "pre" || name == "/pre") in_pre_ = name == "pre";
    if (name == "ref" || name == "/ref") {
      const bool opens = name == "ref" && !tag.ends_with("/>");
      if (opens != std::exchange(in_note_, opens)) {
        out_.Markup(opens ? HtmlWriter::kNoteStart : HtmlWriter::kNoteEnd);
      }
      out_.Omit(tag);
    } else {
      out_.Markup(tag);
    }
    return tag.size();
  }

  // Shows one part of what stands between brackets, or none if it is empty.
  void Show(std::string_view part, std::string_view inside, int depth) {
    if (part.empty()) return out_.Omit(inside);
    const auto start = static_cast<size_t>(part.data() - inside.data());
    out_.Omit(inside.substr(0, start));
    Translate(part, depth + 1);
    out_.Omit(inside.substr(start + part.size()));
  }

  void AddLink(std::string_view inside, int depth) {
    static const RE2 kPicture(R"((?is)[^:|]+:[^|]*\.(?:png|jpe?g|gif|svg|tiff?|webp)\s*)");
    static const RE2 kCategory(R"([^:| ]+:\S[^|]*)");
    const std::vector<std::string_view> parts = WikiArguments(inside);
    if (MatchesWhole(parts[0], kPicture)) {
      out_.Markup(Cat("<img src=", QuotedForHtml(parts[0].substr(parts[0].find(':') + 1)), '>'));
      return out_.Omit(inside);
    }
    const bool hidden = MatchesWhole(parts[0], kCategory) &&
                        (parts.size() == 1 || Lowered(parts[0]).starts_with("category:"));
    Show(hidden ? "" : parts.back(), inside, depth);
  }

  void AddTemplate(std::string_view inside, int depth) {
    static const RE2 kNamed(R"((?s)\s*[\w -]*=.*)");
    static const RE2 kShowsText(
        "nowrap|nobr|small|big|em|strong|lang.*|chessan|chessgloss|chesspunc|quote|blockquote");
    static const RE2 kNote("efn(?:-..)?|refn|notetag");
    static const RE2 kFigurine(".*(?:chess ?(?:piece|icon|symbol)|figur).*");
    static const RE2 kHoldsMoves(R"((?s).*\b\d+\. ?(?:\.\.)? ?[A-Z]?x?[a-h][1-8].*)");
    std::vector<std::string_view> parts = WikiArguments(inside);
    const std::string name = Lowered(Trim(parts[0]));
    std::string_view fen;
    std::vector<std::string_view> plain;
    std::vector<std::string_view> squares;  // Of the German form, with a rank such as "Z8=rd/--/".
    std::string_view caption;
    for (const std::string_view part : std::span(parts).subspan(1)) {
      const size_t sign = part.find('=');
      if (!MatchesWhole(part, kNamed)) {
        plain.push_back(part);
      } else if (Lowered(Trim(part.substr(0, sign))) == "fen") {
        fen = part.substr(sign + 1);
      } else if (Trim(part.substr(0, sign)) == Cat('Z', 8 - std::ssize(squares) / 8)) {
        std::vector<std::string_view> rank = Split(Trim(part.substr(sign + 1)), '/');
        if (rank.size() == 9 && rank.back().empty()) rank.pop_back();
        squares.insert(squares.end(), rank.begin(), rank.end());
      } else if (Trim(part.substr(0, sign)) == "Beschreibung") {
        caption = part.substr(sign + 1);
      } else if (ParseInteger(Trim(part.substr(0, sign)))) {
        plain.push_back(part.substr(sign + 1));
      }
    }
    if (squares.size() == kSquaresOfBoard) {
      plain = {"", ""};
      plain.insert(plain.end(), squares.begin(), squares.end());
      plain.push_back(caption);
    }
    if (!fen.empty() || plain.size() >= kSquaresOfBoard)
      return AddDiagram(fen, plain, inside, depth);
    if (name == "ndash" || name == "mdash" || name == "snd" || name == "nbsp") {
      out_.Text(name == "nbsp" ? " " : "–");
    }
    const std::string_view last = plain.empty() ? "" : plain.back();
    if (MatchesWhole(name, kNote) && !last.empty() && !in_note_)
      return AddNote(last, inside, depth);
    if (MatchesWhole(name, kFigurine)) {
      const bool coded = last.size() == 2 && (last[1] == 'l' || last[1] == 'd');
      out_.Markup(HtmlOfFigurine(coded ? Cat(ToUpper(last[0])) : Cat(last)));
    }
    Show(MatchesWhole(name, kShowsText) || MatchesWhole(last, kHoldsMoves) ? last : "", inside,
         depth);
  }

  void AddNote(std::string_view text, std::string_view inside, int depth) {
    in_note_ = true;
    out_.Markup(HtmlWriter::kNoteStart);
    Show(text, inside, depth);
    out_.Markup(HtmlWriter::kNoteEnd);
    in_note_ = false;
  }

  // The squares follow a side of the page and a heading, and a caption follows them.
  void AddDiagram(std::string_view fen, std::span<const std::string_view> plain,
                  std::string_view inside, int depth) {
    const bool whole = plain.size() == kSquaresOfBoard + 2 || plain.size() == kSquaresOfBoard + 3;
    out_.Diagram(!fen.empty() ? std::string(fen)
                 : whole      ? BoardOfCells(plain.subspan(2, kSquaresOfBoard))
                              : "");
    const bool has_caption =
        plain.size() == kSquaresOfBoard + 3 || (!fen.empty() && plain.size() == 3);
    Show(has_caption ? Trim(plain.back()) : "", inside, depth);
    out_.EndParagraph();
  }

  HtmlWriter out_;
  size_t size_ = 0;
  bool too_large_ = false;
  std::unordered_map<const char*, size_t> lengths_;  // Of templates and links, by their starts.
  TypeStyle quotes_;
  int tables_ = 0;
  bool in_note_ = false;
  bool in_pre_ = false;
  bool in_numbered_list_ = false;
  bool in_outer_link_ = false;
};

}  // namespace

bool IsWikitext(const FileHead& head) {
  return head.IsNamed({"wiki", "wikitext", "mediawiki"}) ||
         (head.IsNamed({"txt", ""}) &&
          (head.Has("{{Chess diagram") || head.Has("{{chess diagram")));
}

absl::StatusOr<Document> ReadWikitext(const BookFile& file) {
  return WikiTranslator().Read(file.contents);
}

}  // namespace checkrook
