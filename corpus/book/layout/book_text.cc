#include "corpus/book/layout/book_text.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/container/lines.h"
#include "re2/re2.h"

namespace checkrook {
namespace {

constexpr char kBoundNought = '\x0E';
constexpr size_t kBoundFigures = 16;

bool IsBoundFigure(char c) { return c >= kBoundNought && c < kBoundNought + int{kBoundFigures}; }

bool ContinuesCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// An underscore that is part of a rule or a grid stays.
bool MarksItalics(std::string_view text, size_t at) {
  const auto draws = [text](size_t i) {
    return i < text.size() && (text[i] == '_' || text[i] == '|');
  };
  return text[at] == '_' && !draws(at - 1) && !draws(at + 1);
}

bool MarksBold(std::string_view text, size_t at) {
  return text.substr(at).starts_with("**") && !text.substr(at).starts_with("***") &&
         (at == 0 || text[at - 1] != '*');
}

// Some transcribers write "=bold type=".
std::string WithEqualsAsBold(std::string text) {
  static const RE2 bold(R"((^|[ (])=(\w[^=]*[^= ])=($|[ ,.;:)]))");
  if (std::ranges::count(text, '=') > 1)
    RE2::GlobalReplace(&text, bold, Cat(R"(\1)", kBoldMark, R"(\2)", kBoldMark, R"(\3)"));
  return text;
}

std::string WithoutEmphasis(std::string_view text) {
  if (text.find_first_of("_*") == std::string_view::npos) return std::string(text);
  // An address may hold a FEN, with underscores for its spaces.
  const bool address =
      std::ranges::count(text, '/') >= 7 || text.find("%2F") != std::string_view::npos;
  const bool grid = std::ranges::count(text, '|') > 2;
  std::string plain;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!grid && MarksBold(text, at)) {
      plain += kBoldMark;
      ++at;
    } else if (address || !MarksItalics(text, at)) {
      plain += text[at];
    }
  }
  return plain;
}

}  // namespace

BookLine Rewritten(const BookLine& line, std::string text) {
  return {.text = std::move(text), .number = line.number, .page = line.page};
}

BookLines LinesOf(const FlatDocument& document) {
  BookLines lines;
  lines.reserve(document.lines.size());
  for (const DocumentLine& given : document.lines) {
    std::string_view text = given.text;
    const size_t hashes = text.find_first_not_of('#');
    const bool heading = hashes > 0 && hashes < text.size() && text[hashes] == ' ' &&
                         text.find('#', hashes) == std::string_view::npos;
    if (heading) text.remove_prefix(hashes + 1);
    lines.push_back({.text = WithEqualsAsBold(WithoutEmphasis(text)),
                     .number = given.number,
                     .page = given.page,
                     .marked_as_heading = heading || given.kind == BlockKind::kHeading,
                     .kind = given.kind});
    if (!given.pictures.empty()) lines.back().asides.Edit().pictures = given.pictures;
  }
  return lines;
}

std::string WithoutWornMarks(std::string text) {
  std::erase_if(text,
                [](char c) { return c == kWornMark || c == kWornEndMark || IsBoundFigure(c); });
  return text;
}

std::string BoundMoveMark(size_t index) {
  std::string figures;
  for (; figures.empty() || index > 0; index /= kBoundFigures)
    figures.insert(0, 1, static_cast<char>(kBoundNought + static_cast<int>(index % kBoundFigures)));
  return kWornMark + figures;
}

std::optional<size_t> TakeBoundIndex(std::string_view& text) {
  std::optional<size_t> index;
  for (; !text.empty() && IsBoundFigure(text[0]); text.remove_prefix(1))
    index = index.value_or(0) * kBoundFigures + static_cast<size_t>(text[0] - kBoundNought);
  return index;
}

bool IsBlank(std::string_view line) { return IndentOf(line) == line.size(); }

size_t IndentOf(std::string_view line) {
  return static_cast<size_t>(std::ranges::find_if_not(line, IsSpace) - line.begin());
}

size_t WidthOf(std::string_view text) { return CountCharacters(text); }

std::string_view Columns(std::string_view line, size_t from, size_t to) {
  const auto offset_of = [line](size_t column) {
    size_t at = 0;
    for (; at < line.size(); ++at) {
      if (!ContinuesCharacter(line[at]) && column-- == 0) break;
    }
    return at;
  };
  const size_t begin = offset_of(from);
  return line.substr(begin, std::max(begin, offset_of(to)) - begin);
}

bool IsNearColumn(size_t a, size_t b) { return std::max(a, b) - std::min(a, b) <= kColumnSlack; }

std::vector<std::string_view> CellsOf(std::string_view line) {
  std::vector<std::string_view> cells;
  for (line = Trim(line); !line.empty(); line = Trim(line.substr(cells.back().size())))
    cells.push_back(line.substr(0, line.find("  ")));
  return cells;
}

bool IsInCapitals(std::string_view text) {
  const auto capitals = std::ranges::count_if(text, IsUpper);
  return capitals > 0 && std::ranges::count_if(text, IsLower) * 5 <= capitals;
}

BookText::BookText(BookLines lines) : lines_(std::move(lines)) {
  if (lines_.empty()) lines_.emplace_back();
  lines_.shrink_to_fit();
  starts_.reserve(lines_.size() + 1);
  size_t bytes = 0;
  for (const BookLine& line : lines_) bytes += line.text.size() + 1;
  text_.reserve(bytes);
  for (const BookLine& line : lines_) {
    starts_.push_back(text_.size());
    text_ += line.text;
    text_ += '\n';
  }
  starts_.push_back(text_.size());
}

std::string_view BookText::Line(size_t index) const {
  return index < lines_.size() ? Between(starts_[index], starts_[index + 1] - 1)
                               : all().substr(0, 0);
}

size_t BookText::IndexAt(size_t offset) const {
  const auto after = std::upper_bound(starts_.begin(), starts_.end() - 1, offset);
  return static_cast<size_t>(after - starts_.begin()) - 1;
}

std::string BookText::Edited(std::span<const TextEdit> edits) const {
  std::string edited;
  size_t from = 0;
  for (const TextEdit& edit : edits) {
    edited.append(Between(from, edit.begin)).append(edit.text);
    edited.append(IndexAt(edit.end) - IndexAt(edit.begin), '\n');
    from = edit.end;
  }
  return edited.append(all().substr(from));
}

BookLines BookText::Reworded(std::string_view edited) const {
  BookLines lines = lines_;
  for (BookLine& line : lines) {
    const std::string_view text = edited.substr(0, edited.find('\n'));
    if (line.text != text) line.text = text;
    edited.remove_prefix(text.size() + 1);
  }
  return lines;
}

const std::string& BookText::PageAt(size_t offset) const {
  const size_t index = IndexAt(offset);
  const BookLine& line = lines_[index];
  return offset - starts_[index] < line.asides->page_turn ? line.asides->page_before : line.page;
}

}  // namespace checkrook
