#include "schema/paragraphs.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "base/text.h"
#include "schema/bytes.h"
#include "schema/prose.h"

namespace checkrook {
namespace {

constexpr std::string_view kSelectParagraphs =
    "SELECT first_line, page, text, places, id FROM paragraph_rows WHERE ";

std::string PlacesOfLines(const Paragraph& lines) {
  std::string places;
  bool is_plain = true;
  for (size_t i = 1; i < lines.size(); ++i) {
    const int64_t rise = std::max<int64_t>(lines[i].number - lines[i - 1].number, 0);
    const bool turns = lines[i].page != lines[i - 1].page;
    PutVarint(static_cast<uint64_t>(2 * rise + (turns ? 1 : 0)), places);
    if (turns) PutString(lines[i].page, places);
    is_plain &= rise == 1 && !turns;
  }
  return is_plain ? "" : places;
}

struct ParagraphRow {
  int64_t first_line;
  std::string_view page;
  std::string_view text;
  std::string_view places;
};

absl::StatusOr<Paragraph> ParagraphOf(const ParagraphRow& row) {
  Paragraph lines;
  ByteReader places(row.places);
  const bool is_plain = places.AtEnd();
  PrintedLine line{.number = row.first_line % INT32_MAX, .page = std::string(row.page)};
  for (const std::string_view text : Split(row.text, '\n')) {
    const uint64_t step = lines.empty() ? 0 : is_plain ? 2 : places.Varint(UINT32_MAX);
    line.number += static_cast<int64_t>(step / 2);
    if (step % 2 == 1) line.page = places.String();
    line.text = text;
    lines.push_back(line);
  }
  if (!places.ok() || lines.empty()) return Damaged("a paragraph");
  return lines;
}

absl::StatusOr<Paragraph> ParagraphAt(const Statement& row) {
  return ParagraphOf({row.Int(0), row.Bytes(1), row.Bytes(2), row.Bytes(3)});
}

// A hyphen at a line's end may be the word's own, as in "well-known", so the parts count as well.
// The index keeps no copy of this, so a change to it is a change of format.
std::string SearchedTextOf(const Paragraph& lines) {
  std::string text = RunTogether(lines);
  for (size_t i = 1; i < lines.size(); ++i) {
    if (DividingHyphen(lines[i - 1].text, lines[i].text) > 0)
      text += Cat(' ', Words(lines[i - 1].text).back(), ' ', Words(lines[i].text).front());
  }
  return text;
}

}  // namespace

std::string PackParagraphs(std::span<const Paragraph> paragraphs) {
  std::string packed;
  for (const Paragraph& lines : paragraphs) {
    std::string text;
    for (const PrintedLine& line : lines) text += Cat(text.empty() ? "" : "\n", line.text);
    PutVarint(static_cast<uint64_t>(lines.front().number), packed);
    PutString(lines.front().page, packed);
    PutString(text, packed);
    PutString(PlacesOfLines(lines), packed);
    PutVarint(static_cast<uint64_t>(lines.back().number), packed);
  }
  packed.shrink_to_fit();
  return packed;
}

absl::Status SaveParagraphs(Connection& connection, int64_t source, std::string_view packed) {
  RETURN_IF_ERROR(DeleteParagraphs(connection, source));
  for (ByteReader rest(packed); !rest.AtEnd();) {
    const ParagraphRow own{static_cast<int64_t>(rest.Varint()), rest.String(), rest.String(),
                           rest.String()};
    const auto last_line = static_cast<int64_t>(rest.Varint());
    ASSIGN_OR_RETURN(const Paragraph lines, ParagraphOf(own));
    ASSIGN_OR_RETURN(const int64_t row,
                     connection.Insert("INSERT INTO paragraph_rows VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                                       source, own.first_line, last_line, TextOrNull{own.page},
                                       own.text, Blob{own.places}));
    RETURN_IF_ERROR(RunOnWords(
        connection, "INSERT INTO paragraph_words (rowid, plain, spelled_out) VALUES (?, ?, ?)", row,
        SearchedTextOf(lines)));
  }
  return absl::OkStatus();
}

absl::Status DeleteParagraphs(Connection& connection, int64_t source) {
  Statement& rows = connection.Query(Cat(kSelectParagraphs, "source = ? ORDER BY id"), source);
  while (rows.Next()) {
    ASSIGN_OR_RETURN(const Paragraph lines, ParagraphAt(rows));
    RETURN_IF_ERROR(RunOnWords(connection,
                               "INSERT INTO paragraph_words (paragraph_words, rowid, plain, "
                               "spelled_out) VALUES ('delete', ?, ?, ?)",
                               rows.Int(4), SearchedTextOf(lines)));
  }
  RETURN_IF_ERROR(rows.Finish());
  return connection.Run("DELETE FROM paragraph_rows WHERE source = ?", source);
}

absl::StatusOr<std::vector<ParagraphId>> FindParagraphs(Connection& connection,
                                                        std::string_view words) {
  const std::string expression = MatchExpression(words);
  Statement& rows = connection.Query(
      "SELECT source, id FROM paragraph_words(?) w CROSS JOIN paragraph_rows ON id = w.rowid "
      "ORDER BY w.rowid",
      expression);
  std::vector<ParagraphId> ids;
  while (rows.Next()) ids.push_back({rows.Int(0), rows.Int(1)});
  RETURN_IF_ERROR(rows.Finish());
  return ids;
}

absl::StatusOr<Paragraph> LoadParagraph(Connection& connection, ParagraphId id) {
  Statement& rows = connection.Query(Cat(kSelectParagraphs, "id = ?"), id.row);
  absl::StatusOr<Paragraph> lines = rows.Next() ? ParagraphAt(rows) : Damaged("a paragraph");
  RETURN_IF_ERROR(rows.Finish());
  return lines;
}

absl::StatusOr<std::vector<PrintedLine>> LoadPrintedLines(Connection& connection, int64_t source) {
  std::vector<PrintedLine> all;
  Statement& rows = connection.Query(Cat(kSelectParagraphs, "source = ? ORDER BY id"), source);
  while (rows.Next()) {
    ASSIGN_OR_RETURN(Paragraph lines, ParagraphAt(rows));
    std::ranges::move(lines, std::back_inserter(all));
  }
  RETURN_IF_ERROR(rows.Finish());
  return all;
}

absl::StatusOr<std::vector<int64_t>> SourcesLackingText(Connection& connection) {
  std::vector<int64_t> sources;
  Statement& rows = connection.Query("SELECT id FROM source_rows WHERE lacks_text ORDER BY id");
  while (rows.Next()) sources.push_back(rows.Int(0));
  RETURN_IF_ERROR(rows.Finish());
  return sources;
}

}  // namespace checkrook
