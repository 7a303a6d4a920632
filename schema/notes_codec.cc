#include "schema/notes_codec.h"

#include "schema/bytes.h"
#include "schema/comment_codec.h"
#include "schema/sqlite.h"

namespace checkrook {
namespace {

enum NoteFlag : uint8_t {
  kSkipsNodes = 1,  // A varint.
  kHasNags = 2,     // A count and the NAGs, as varints.
  kHasBefore = 4,   // A comment (comment_codec.h).
  kHasAfter = 8,
  kHasPrinted = 16,  // A string.
  kHasLine = 32,
  kHasNewPage = 64,  // A string, which may be empty.
  kIsUnspecified = 128,
};

constexpr uint64_t kLargestLineStep = uint64_t{1} << 42;

unsigned FlagsOf(const Note& note, NodeId expected, std::string_view page) {
  const auto flag = [](bool holds, NoteFlag value) { return holds ? unsigned{value} : 0U; };
  return flag(note.node != expected, kSkipsNodes) | flag(!note.nags.empty(), kHasNags) |
         flag(!note.before.empty(), kHasBefore) | flag(!note.after.empty(), kHasAfter) |
         flag(!note.printed.empty(), kHasPrinted) | flag(note.line != 0, kHasLine) |
         flag(note.page != page, kHasNewPage) | flag(note.unspecified, kIsUnspecified);
}

}  // namespace

void PutNotes(const Game& game, std::string& out) {
  CommentCodec comments;
  NodeId expected = kRootNode;
  int64_t line = 0;
  std::string_view page;
  for (const Note& note : game.notes) {
    const unsigned flags = FlagsOf(note, expected, page);
    PutVarint(flags, out);
    if ((flags & kSkipsNodes) != 0) PutVarint(note.node - expected, out);
    if ((flags & kHasNags) != 0) PutVarint(note.nags.size(), out);
    for (const Nag nag : note.nags) PutVarint(nag, out);
    if ((flags & kHasBefore) != 0) comments.Put(note.before, out);
    if ((flags & kHasAfter) != 0) comments.Put(note.after, out);
    if ((flags & kHasPrinted) != 0) PutString(note.printed, out);
    if ((flags & kHasLine) != 0) PutVarint(ZigZag(note.line - std::exchange(line, note.line)), out);
    if ((flags & kHasNewPage) != 0) PutString(page = note.page, out);
    expected = note.node + 1;
  }
}

absl::Status TakeNotes(std::string_view blob, Game& game) {
  game.notes.clear();
  ByteReader bytes(blob);
  CommentCodec comments;
  int64_t line = 0;
  std::string_view page;
  for (NodeId node = kRootNode; !bytes.AtEnd(); ++node) {
    const uint64_t flags = bytes.Varint(UINT8_MAX);
    if ((flags & kSkipsNodes) != 0) node += static_cast<NodeId>(bytes.Varint(game.nodes.size()));
    if (node >= game.nodes.size()) return Damaged("a game's notes");
    Note& note =
        game.notes.emplace_back(Note{.node = node, .unspecified = (flags & kIsUnspecified) != 0});
    if ((flags & kHasNags) != 0) note.nags.resize(bytes.Varint(bytes.Rest().size()));
    for (Nag& nag : note.nags) nag = static_cast<Nag>(bytes.Varint(UINT16_MAX));
    if ((flags & kHasBefore) != 0) note.before = comments.Take(bytes);
    if ((flags & kHasAfter) != 0) note.after = comments.Take(bytes);
    if ((flags & kHasPrinted) != 0) note.printed = bytes.String();
    if ((flags & kHasLine) != 0) note.line = line += UnZigZag(bytes.Varint(kLargestLineStep));
    if ((flags & kHasNewPage) != 0) page = bytes.String();
    note.page = page;
  }
  return bytes.ok() ? absl::OkStatus() : Damaged("a game's notes");
}

std::string ProseOf(const Note& note) {
  std::string prose = ProseOf(note.before);
  AppendComment(ProseOf(note.after), prose);
  return prose;
}

}  // namespace checkrook
