#include "schema/prose.h"

#include "base/text.h"

namespace checkrook {
namespace {

int64_t RowIdOf(NoteId note) { return note.game * kMaxNodes + note.node; }

// Every term goes in quotes, so that none of FTS5's syntax can come from the user.
std::string MatchExpression(std::string_view words) {
  std::string expression;
  bool quoted = false;
  for (const std::string_view part : Split(words, '"')) {
    for (const std::string_view term : quoted ? std::vector{Trim(part)} : Words(part)) {
      expression += Cat('"', term, term.ends_with('*') ? "\"* " : "\" ");
    }
    quoted = !quoted;
  }
  return expression.empty() ? "\"\"" : expression;
}

}  // namespace

absl::Status AddProse(Connection& connection, NoteId note, std::string_view text) {
  return connection.Run("INSERT INTO prose (rowid, text) VALUES (?, ?)", RowIdOf(note), text);
}

absl::Status RemoveProse(Connection& connection, NoteId note, std::string_view text) {
  return connection.Run("INSERT INTO prose (prose, rowid, text) VALUES ('delete', ?, ?)",
                        RowIdOf(note), text);
}

absl::Status TidyProse(Connection& connection) {
  return connection.Run("INSERT INTO prose (prose, rank) VALUES ('merge', -5000)");
}

absl::StatusOr<std::vector<NoteId>> FindProse(Connection& connection, std::string_view words) {
  const std::string expression = MatchExpression(words);
  Statement& rows = connection.Query("SELECT rowid FROM prose(?) ORDER BY rowid", expression);
  std::vector<NoteId> notes;
  while (rows.Next())
    notes.push_back({rows.Int(0) / kMaxNodes, static_cast<NodeId>(rows.Int(0) % kMaxNodes)});
  RETURN_IF_ERROR(rows.Finish());
  return notes;
}

}  // namespace checkrook
