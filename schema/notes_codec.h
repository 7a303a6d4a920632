// A game's notes as one blob. Each note is a varint of the flags in notes_codec.cc, then the fields
// that the flags announce, in the flags' order. A note belongs to the node after the last note's
// unless it says how many to skip; its line is a zigzag change from the last line given, and its
// page is the last note's unless it gives a new one.
#ifndef CHECKROOK_SCHEMA_NOTES_CODEC_H_
#define CHECKROOK_SCHEMA_NOTES_CODEC_H_

#include <string>
#include <string_view>

#include "base/status.h"
#include "notation/game.h"

namespace checkrook {

void PutNotes(const Game& game, std::string& out);

// Sets the notes of a game whose nodes are in place.
absl::Status TakeNotes(std::string_view blob, Game& game);

// The words of a note's two comments: what `--text` searches and `--commented` asks for.
std::string ProseOf(const Note& note);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_NOTES_CODEC_H_
