// A book's lines as the stages of the reader clean and reorder them.
#ifndef CHECKROOK_CORPUS_BOOK_LAYOUT_BOOK_TEXT_H_
#define CHECKROOK_CORPUS_BOOK_LAYOUT_BOOK_TEXT_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/rare.h"
#include "corpus/document/document.h"
#include "notation/game.h"

namespace checkrook {

// Stands where bold type begins or ends. It counts as a space.
inline constexpr char kBoldMark = '\x01';

// Around a move that is too damaged for any grammar, and is read by its likeness to the legal ones.
inline constexpr char kWornMark = '\x7F';
inline constexpr char kWornEndMark = '\x1F';

// A move that a correction gives is marked as a worn one is, with its index among such moves after
// the first mark, in figures that count as spaces.
std::string BoundMoveMark(size_t index);
// Takes those figures, if the text begins with them.
std::optional<size_t> TakeBoundIndex(std::string_view& text);

// How a move was read, and how far that can be trusted.
struct PlayedMove {
  Move move;
  Grade grade = Grade::kCertain;  // The moves after it are no better.
  bool unsure = false;  // A rival reading has another position here, and rejoins this one later.
  bool mended = false;
  bool false_check = false;
  bool unsigned_capture = false;
  // In tenths of a nat: how far it is from the print, and how much it says for its line.
  int strain = 0;
  int worth = 0;
};

struct LineAsides {
  // If a page begins inside the line: where, and the page that the line began on.
  size_t page_turn = 0;
  std::string page_before;
  std::string running_head;  // What stood here, and has been taken out of the text.
  Illustrations pictures;    // Until the diagrams are taken.
};

// The reader holds several copies of each, so its size counts.
struct BookLine {
  static constexpr int kNoDiagram = -1;

  std::string text;
  int64_t number = 0;
  std::string page;
  Rare<LineAsides> asides;
  bool marked_as_heading = false;
  BlockKind kind = BlockKind::kUnknown;
  int diagram = kNoDiagram;  // The diagram that stood here.
  // For a row of a table that OCR had scrambled: which table, from 1, and its move if that is
  // known.
  int table = 0;
  Rare<PlayedMove> settled;
};
using BookLines = std::vector<BookLine>;

// A table wider than this, in columns, is not rearranged.
inline constexpr size_t kMostTableWidth = 400;
inline constexpr size_t kColumnSlack = 3;

// Another text with the line's number and page.
BookLine Rewritten(const BookLine& line, std::string text);

// Without the marks for italics, bold type and headings.
BookLines LinesOf(const FlatDocument& document);

std::string WithoutWornMarks(std::string text);

bool IsBlank(std::string_view line);
size_t IndentOf(std::string_view line);
// The number of characters, which is the width in columns.
size_t WidthOf(std::string_view text);
// The text from one column up to another.
std::string_view Columns(std::string_view line, size_t from, size_t to);
// Whether two columns are the same but for a typist's carelessness.
bool IsNearColumn(size_t a, size_t b);
// The parts of a line that gaps of two spaces or more divide.
std::vector<std::string_view> CellsOf(std::string_view line);
// Whether it has letters, nearly all of them capitals.
bool IsInCapitals(std::string_view text);

// A stretch of the BookText.
struct Passage {
  size_t begin = 0;
  size_t end = 0;
};

// Other words for a stretch of a BookText.
struct TextEdit {
  size_t begin = 0;
  size_t end = 0;
  std::string text;  // Of one line.
};

// The lines as one string, so that a move or a sentence can run over a line's end.
class BookText {
 public:
  explicit BookText(BookLines lines);
  BookText(const BookText&) = delete;
  BookText& operator=(const BookText&) = delete;

  std::string_view all() const { return text_; }
  std::string_view Between(size_t begin, size_t end) const {
    return all().substr(begin, end > begin ? end - begin : 0);
  }
  size_t OffsetOf(const char* at) const { return static_cast<size_t>(at - text_.data()); }

  const BookLines& lines() const { return lines_; }
  // Points into all(). Empty for an index past either end.
  std::string_view Line(size_t index) const;
  size_t StartOf(size_t index) const { return starts_[index]; }
  size_t IndexAt(size_t offset) const;
  int64_t NumberAt(size_t offset) const { return lines_[IndexAt(offset)].number; }
  const std::string& PageAt(size_t offset) const;

  // All the text, changed, in as many lines. The edits are in order, and do not overlap.
  std::string Edited(std::span<const TextEdit> edits) const;
  // The same lines, with the words of such a text.
  BookLines Reworded(std::string_view edited) const;

 private:
  BookLines lines_;
  std::string text_;
  std::vector<size_t> starts_;  // Of each line, and one more for the end.
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_LAYOUT_BOOK_TEXT_H_
