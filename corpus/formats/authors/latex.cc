#include "corpus/formats/authors/latex.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "base/text.h"
#include "corpus/container/limits.h"
#include "corpus/document/metadata.h"
#include "corpus/formats/authors/tex_macros.h"
#include "corpus/formats/authors/tex_positions.h"
#include "corpus/formats/authors/tex_scanner.h"
#include "corpus/formats/html.h"
#include "corpus/formats/html_marks.h"
#include "corpus/formats/html_writer.h"

namespace checkrook {
namespace {

// Any other command is dropped, and its arguments are text.
struct TexCommand {
  std::string_view names;
  std::string_view start;  // HTML.
  std::string_view end;    // If it has one, it encloses its next argument.
  int dropped = 0;         // Arguments that are not text, before that one.
};

constexpr auto kTexCommands = std::to_array<TexCommand>({
    {"mainline textbf", "<b>", "</b>"},
    {"emph textit textsl", "<i>", "</i>"},
    {"textsuperscript", "<sup>", "</sup>"},
    {"part chapter section subsection subsubsection paragraph", "<h2>", "</h2>"},
    {"caption centerline", "<div>", "</div>"},
    {"footnote footnotetext endnote marginpar sidenote", HtmlWriter::kNoteStart,
     HtmlWriter::kNoteEnd},
    {"par newpage clearpage newgame medskip bigskip smallskip showboard showinverseboard", "<hr>"},
    {"newline", "<br>"},
    {"label ref pageref cite index input include usepackage documentclass documentstyle vspace "
     "pagestyle thispagestyle lhead chead rhead lfoot cfoot rfoot cline color textcolor href "
     "xskakget xskakgetgame arabic storegame savegame loadgame lstset xskakset hypersetup "
     "bibliography bibliographystyle hypertarget hyperlink "
     "date",
     "", "", 1},
    {"hspace parbox", " ", "", 1},
    {"setlength addtolength setcounter addtocounter rule multicolumn", "", "", 2},
    {"xskakcomment", " ", " "},
    {"quad qquad hfill hfil , ; : > = space", " "},
    {"ldots dots textellipsis", "..."},
    {"times", "×"},
    {"dag dagger", "†"},
    {"pm", "±"},
    {"mp", "∓"},
    {"infty", "∞"},
    {"ss", "ß"},
    {"o", "ø"},
    {"O", "Ø"},
    {"l", "ł"},
    {"L", "Ł"},
    {"ae", "æ"},
    {"aa", "å"},
    {"i", "i"},
    {"king symking", "♔"},
    {"queen symqueen", "♕"},
    {"rook symrook", "♖"},
    {"bishop symbishop", "♗"},
    {"knight symknight", "♘"},
    {"pawn sympawn", "♙"},
});

constexpr auto kTexEnvironments = std::to_array<TexCommand>({
    {"enumerate itemize description", "<ul>", "</ul>"},
    {"tabular longtable array", "<table><tr><td>", "</table>", 1},
    {"tabular* tabularx", "<table><tr><td>", "</table>", 2},
    {"minipage multicols", "<hr>", "<hr>", 1},
    {"wrapfigure", "<hr>", "<hr>", 2},
});

constexpr std::string_view kAccentCommands = "`'^~u.\"rHvck";
constexpr auto kAccentMarks =
    std::to_array<std::string_view>({"\u0300", "\u0301", "\u0302", "\u0303", "\u0306", "\u0307",
                                     "\u0308", "\u030A", "\u030B", "\u030C", "\u0327", "\u0328"});

using TexTable = std::map<std::string_view, TexCommand>;

TexTable ByName(std::span<const TexCommand> commands) {
  TexTable table;
  for (const TexCommand& command : commands) {
    for (const std::string_view name : Words(command.names)) table[name] = command;
  }
  return table;
}

bool IsNamedAs(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

const TexTable& TexCommandsByName() {
  static const TexTable kCommands = ByName(kTexCommands);
  return kCommands;
}

bool IsKnownTexCommand(std::string_view name) {
  return TexCommandsByName().contains(name) ||
         IsNamedAs(name, {"variation", "hidemoves", "fenboard", "chessboard", "title", "author"});
}

// In chess.sty, "|9: c*d4|" is 9...cxd4.
std::string MovesInBars(std::string_view inside) {
  static const RE2 kBlacksNumber(R"(\.?:)");
  std::string moves(inside);
  std::ranges::replace(moves, '*', 'x');
  RE2::GlobalReplace(&moves, kBlacksNumber, "...");
  return moves;
}

// Those of "KQRBNP" in the diagrams of chess.sty, which follows the language of the document.
std::string_view LettersOfBoards(std::string_view text) {
  static const RE2 kLanguage(
      R"(\\(?:(?:documentstyle|documentclass|usepackage)\[[^\]]*|input\W*|usepackage\{)(dutch|german|french))");
  std::string language;
  if (!RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), kLanguage, &language))
    return "KQRBNP";
  return language == "dutch" ? "KDTLPI" : language == "german" ? "KDTLSB" : "RDTFCP";
}

constexpr int64_t kLargestItem = 1'000'000;

struct TexList {
  bool numbered = false;
  bool lettered = false;
  int64_t number = 0;  // Of its last item.
};

class LatexTranslator {
 public:
  explicit LatexTranslator(std::string_view text) : text_(text), letters_(LettersOfBoards(text)) {
    static const RE2 kChessSty(
        R"(\\(?:documentstyle\[[^\]]*\bchess\b|usepackage(?:\[[^\]]*\])?\{(?:[^}]*, *)?chess *[,}]|input\W*chess\.sty))");
    has_bars_ = RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), kChessSty);
    if (const size_t body = text.find("\\begin{document}"); body != std::string_view::npos) {
      out_.Omit(text_.Take(body));
    }
  }

  absl::StatusOr<Document> Read() {
    const size_t size = text_.rest().size();
    while (!text_.rest().empty()) {
      Step();
      if (WillPass(out_.elements(), kMaxElements, size - text_.rest().size(), size))
        return TooManyElements();
    }
    return DocumentOfHtml(out_.html());
  }

 private:
  void Step() {
    const std::string_view before = text_.rest();
    const size_t written = out_.html().size();
    if (text_.Take("\\")) {
      AddCommand(text_.TakeName());
    } else if (text_.Take("%")) {
      // A comment takes its line's end with it.
      text_.TakeUntil("\n");
      text_.Take(text_.rest().find_first_not_of(" \t"));
      if (EndsParagraph()) out_.EndParagraph();
    } else {
      AddCharacters();
    }
    // Whatever was not copied keeps its line ends.
    auto owed = std::ranges::count(before.substr(0, before.size() - text_.rest().size()), '\n') -
                std::ranges::count(std::string_view{out_.html()}.substr(written), '\n');
    for (; owed > 0; --owed) out_.Omit("\n");
  }

  bool EndsParagraph(size_t from = 0) const {
    const size_t next = text_.rest().find_first_not_of(" \t\r", from);
    return next != std::string_view::npos && text_.rest()[next] == '\n' && notes_ == 0;
  }

  void AddCharacters() {
    if (text_.Take("{")) return Open("", "");
    // The arguments of a command that is not known are words apart.
    if (text_.Take("}"))
      return Close(text_.rest().starts_with('{') && !text_.rest().starts_with("{}"));
    if (text_.rest().starts_with('$')) return AddDollar();
    if (in_label_ && text_.Take("]")) {
      in_label_ = false;
      return out_.Text(" ");
    }
    if (text_.Take("~")) return out_.Text(" ");
    if (text_.Take("&")) return out_.Markup(tables_ > 0 ? "<td>" : " ");
    if (text_.Take("---")) return out_.Text("—");
    if (text_.Take("--")) return out_.Text("–");
    if (text_.Take("``") || text_.Take("''")) return out_.Text("\"");
    if (has_bars_ && text_.Take("|")) {
      in_bars_ = !in_bars_;
      return;
    }
    if (text_.rest().starts_with('\n') && EndsParagraph(1)) in_bars_ = false;
    if (text_.Take("\n")) return out_.Markup(EndsParagraph() ? "<hr>\n" : "\n");
    const std::string_view words = text_.Take(text_.rest().find_first_of("\\%{}$~&-`'|]\n", 1));
    out_.Text(in_bars_ ? MovesInBars(words) : words);
  }

  // "$^1$" is a note's mark, and in the moves of xskak "$14" is a symbol.
  void AddDollar() {
    static const RE2 kRaised(R"(\$(?:\{\})?\^\{?(\w{1,3})\}?\$)");
    static const RE2 kSymbol(R"(\$\d{1,3}[\s}])");
    const std::string ahead(text_.rest().substr(0, 16));
    re2::StringPiece rest(ahead);
    if (std::string mark; RE2::Consume(&rest, kRaised, &mark)) {
      out_.Markup(Cat("<sup>", mark, "</sup>"));
      text_.Take(ahead.size() - rest.size());
      return;
    }
    text_.Take("$");
    if (!ends_.empty() && ends_.back() == "</b>" && RE2::Consume(&rest, kSymbol)) out_.Text("$");
  }

  // Items are numbered here, since a text may set their counter anywhere.
  bool AddListCommand(std::string_view name) {
    if (name == "setcounter" && text_.rest().starts_with("{enum") && !lists_.empty()) {
      text_.TakeGroup();
      lists_.back().number =
          std::clamp<int64_t>(ParseInteger(text_.TakeGroup()).value_or(0), 0, kLargestItem);
      return true;
    }
    if (name != "item") return false;
    out_.Markup("<li>");
    if (text_.Take("[")) {
      in_label_ = true;
    } else if (!lists_.empty() && lists_.back().numbered) {
      const int64_t number = ++lists_.back().number;
      // Only numerals may be move numbers; letters head variations.
      out_.Text(lists_.back().lettered ? Cat('(', static_cast<char>('a' + (number + 25) % 26), ") ")
                                       : Cat(number, ". "));
      text_.Take(text_.rest().find_first_not_of(" \t\r\n"));
    }
    return true;
  }

  void OpenList(bool numbered, const std::string& keys) {
    static const RE2 kStart(R"(start *= *(\d{1,6}))");
    static const RE2 kLetters(R"(\\[aA]lph|\\[rR]oman|^\W*[aAiI]\W*$)");
    TexList list{.numbered = numbered,
                 .lettered = RE2::PartialMatch(keys, kLetters) ||
                             (!lists_.empty() && lists_.back().numbered)};
    if (int64_t start = 0; RE2::PartialMatch(keys, kStart, &start)) list.number = start - 1;
    if (keys.find("resume") != std::string::npos) list.number = last_item_;
    lists_.push_back(list);
  }

  void CloseList() {
    if (lists_.empty()) return;
    if (lists_.back().numbered) last_item_ = lists_.back().number;
    lists_.pop_back();
  }

  // Up to its \else or \fi.
  void SkipFalseCondition() {
    for (int depth = 1; depth > 0 && !text_.rest().empty();) {
      text_.TakeUntil("\\");
      const std::string_view name = text_.TakeName();
      if (name.starts_with("if") && name != "ifthenelse" && name != "iff") ++depth;
      if (name == "fi" || (name == "else" && depth == 1)) --depth;
    }
  }

  void Open(std::string_view start, std::string_view end) {
    out_.Markup(start);
    ends_.emplace_back(end);
    notes_ += start == HtmlWriter::kNoteStart ? 1 : 0;
  }

  void Close(bool before_argument) {
    if (ends_.empty()) return;
    out_.Markup(before_argument && ends_.back().empty() ? " " : ends_.back());
    notes_ -= ends_.back().ends_with(HtmlWriter::kNoteEnd) ? 1 : 0;
    ends_.pop_back();
  }

  void AddCommand(std::string_view name) {
    const TexTable& commands = TexCommandsByName();
    if (name.empty() || AddChessCommand(name) || AddAccent(name) || SkipDefinition(name)) return;
    if (AddListCommand(name)) return;
    if (name == "iffalse") return SkipFalseCondition();
    if (name == "footnotemark") return static_cast<void>(text_.TakeOption());
    if (name == "includegraphics") {
      text_.TakeOption();
      return out_.Markup(Cat("<img src=", QuotedForHtml(text_.TakeGroup()), '>'));
    }
    if (name == "begin" || name == "end") return AddEnvironment(name == "begin", text_.TakeGroup());
    if (name == "input" && !text_.rest().starts_with('{')) return static_cast<void>(TakeWord());
    if (name == "bye") text_.Take(std::string_view::npos);
    if (name == "verb") return out_.Text(text_.TakeUntil(text_.Take(1U)));
    if (name == "\\") {
      if (text_.rest().starts_with('[')) text_.TakeOption();
      return out_.Markup(tables_ > 0 ? "<tr><td>" : "<br>");
    }
    if (IsNamedAs(name, {"bf", "bfseries"}) && !ends_.empty() &&
        !ends_.back().starts_with("</b>")) {
      out_.Markup("<b>");
      ends_.back().insert(0, "</b>");
    }
    const auto found = commands.find(name);
    if (found == commands.end()) {
      if (name.find_first_of("%&#$_{} \n") == 0) out_.Text(name);
      // A man from a package that is not known, as "\N f3" or "\WhiteRookOnWhite d1".
      if (!FigurineNamedIn(name).empty()) out_.Markup(HtmlOfFigurine(name));
      // A length that is set, as in "\parindent=0pt".
      if (IsLetter(name[0]) && text_.rest().starts_with('=')) {
        text_.Take(text_.rest().find_first_of(" \r\n\\{}"));
      }
      return;
    }
    const TexCommand& command = found->second;
    if (command.dropped > 0 || !command.end.empty()) text_.TakeOption();
    for (int i = 0; i < command.dropped; ++i) text_.TakeGroup();
    if (command.end.empty()) {
      out_.Markup(command.start);
      // TeX passes over the spaces after a word.
      if (IsLetter(name[0]) && command.dropped == 0)
        text_.Take(text_.rest().find_first_not_of(' '));
    } else if (text_.EnterGroup()) {
      Open(command.start, command.end);
    }
  }

  std::string_view TakeWord() {
    text_.Take(text_.rest().find_first_not_of(" \t\r\n"));
    return text_.Take(text_.rest().find_first_of(" \t\r\n\\}%"));
  }

  bool AddAccent(std::string_view name) {
    const size_t index = name.size() == 1 ? kAccentCommands.find(name) : std::string_view::npos;
    if (index == std::string_view::npos) return false;
    text_.Take(" ");
    std::string letter = text_.rest().starts_with('{') ? text_.TakeGroup() : "";
    if (letter.empty() && text_.Take("\\i")) letter = "i";
    if (letter.empty() && !text_.rest().empty() && IsLetter(text_.rest()[0]))
      letter = text_.Take(1U);
    std::erase(letter, '\\');
    if (!letter.empty()) out_.Text(Cat(letter, kAccentMarks[index]));
    return true;
  }

  bool SkipDefinition(std::string_view name) {
    const bool environment = IsNamedAs(name, {"newenvironment", "renewenvironment"});
    if (!environment && !IsNamedAs(name, {"def", "newcommand", "renewcommand", "providecommand"})) {
      return false;
    }
    if (name != "def" && text_.rest().starts_with('{')) text_.TakeGroup();
    text_.Take(text_.rest().find('{'));
    text_.TakeGroup();
    if (environment) text_.TakeGroup();
    return true;
  }

  void AddEnvironment(bool begins, const std::string& name) {
    static const TexTable kEnvironments = ByName(kTexEnvironments);
    if (name == "document" && !begins) text_.Take(std::string_view::npos);
    const std::string keys = begins ? text_.TakeOption() : "";
    if (IsNamedAs(name, {"enumerate", "itemize", "description"}))
      begins ? OpenList(name == "enumerate", keys) : CloseList();
    if (begins && IsNamedAs(name, {"verbatim", "lstlisting", "comment", "tikzpicture"})) {
      const std::string_view inside = text_.TakeUntil(Cat("\\end{", name, '}'));
      out_.Markup("<pre>");
      if (name == "verbatim" || name == "lstlisting") out_.Text(inside);
      return out_.Markup("</pre>");
    }
    if (begins && has_bars_ && name == "position")
      return AddListedPosition(text_.TakeUntil("\\end{position}"));
    const auto found = kEnvironments.find(name);
    if (found == kEnvironments.end()) return out_.EndParagraph();
    const TexCommand& environment = found->second;
    for (int i = 0; begins && i < environment.dropped; ++i) text_.TakeGroup();
    if (environment.end == "</table>") tables_ = std::max(0, tables_ + (begins ? 1 : -1));
    out_.Markup(begins ? environment.start : environment.end);
  }

  bool AddChessCommand(std::string_view name) {
    if (name == "newgame") plies_ = 0;
    if (IsNamedAs(name, {"mainline", "newgame", "newchessgame", "fenboard"})) restored_ = false;
    if (name == "fenboard") {
      out_.Diagram(text_.TakeGroup());
    } else if (name == "board") {
      out_.Diagram(TakeBoardRows(text_, letters_));
    } else if (IsNamedAs(name, {"chessboard", "newchessgame", "setchessboard"})) {
      const std::string keys = name[0] == 's' ? text_.TakeGroup() : text_.TakeOption();
      if (const std::string players = PlayersOfKeys(keys); !players.empty()) {
        out_.Markup("<h2>");
        out_.Text(players);
        out_.Markup("</h2>");
      }
      const std::optional<std::string> fen = PositionOfKeys(keys);
      fen ? out_.Diagram(*fen) : out_.EndParagraph();
    } else if (name == "restoregame" || name == "resumechessgame") {
      name == "restoregame" ? text_.TakeGroup() : text_.TakeOption();
      restored_ = true;
    } else if (name == "hidemoves") {
      // The game needs them, though they are not printed. After a return they lead to a variation.
      if (text_.EnterGroup()) restored_ ? Open("", " ") : Open("<b>", "</b> ");
    } else if (name.starts_with("variation") || name.starts_with("continuevariation")) {
      text_.TakeOption();
    } else if (has_bars_ && name == "position") {
      AddListedPosition(text_.TakeUntil("\\endposition"));
    } else if (has_bars_ && (name == "move" || name == "ply")) {
      AddCountedMoves(name == "move" ? 2 : 1);
    } else {
      return false;
    }
    return true;
  }

  // chess.sty numbers its moves itself.
  void AddCountedMoves(int count) {
    std::string moves = Cat(plies_ / 2 + 1, plies_ % 2 == 0 ? "." : "...");
    for (; count > 0; --count, ++plies_) {
      moves += Cat(' ', TakeWord());
    }
    out_.Markup("<div><b>");
    out_.Text(moves);
    out_.Markup("</b></div>");
  }

  void AddListedPosition(std::string_view inside) {
    const ListedPosition position = PositionOfLists(inside, letters_);
    plies_ = position.plies;
    out_.Diagram(position.fen);
  }

  TexScanner text_;
  std::string_view letters_;
  HtmlWriter out_;
  std::vector<std::string> ends_;  // The HTML that closes each open group.
  std::vector<TexList> lists_;
  int64_t last_item_ = 0;  // The number at which a list last ended.
  bool in_label_ = false;
  int tables_ = 0;
  int notes_ = 0;
  int plies_ = 0;
  bool has_bars_ = false;  // Whether it uses chess.sty.
  bool in_bars_ = false;
  bool restored_ = false;  // Whether the game was taken back since its last move.
};

// The text of a command's argument, wherever the command stands.
std::string ArgumentText(std::string_view text, std::string_view command) {
  constexpr size_t kLongestArgument = 1000;
  const size_t at = text.find(Cat(command, '{'));
  if (at == std::string_view::npos) return "";
  const std::string argument =
      TexScanner(text.substr(at + command.size(), kLongestArgument)).TakeGroup();
  const absl::StatusOr<Document> document = LatexTranslator(argument).Read();
  std::string words;
  for (const DocumentLine& line : LinesOf(document.value_or(Document()))) words += line.text + ' ';
  std::erase(words, '*');
  return words;
}

}  // namespace

bool IsLatex(const FileHead& head) {
  return head.IsNamed({"tex", "ltx", "latex"}) || Trim(head.bytes).starts_with("\\documentclass");
}

absl::StatusOr<Document> ReadLatex(const BookFile& file) {
  const std::string text = WithMacrosExpanded(file.contents, IsKnownTexCommand);
  ASSIGN_OR_RETURN(Document document, LatexTranslator(text).Read());
  TakeTitle(ArgumentText(text, "\\title"), document.metadata);
  TakeAuthor(ArgumentText(text, "\\author"), document.metadata);
  return document;
}

}  // namespace checkrook
