// A game in the parts that are stored. game_records.h has their bytes.
#ifndef CHECKROOK_SCHEMA_GAME_ROW_H_
#define CHECKROOK_SCHEMA_GAME_ROW_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/arena.h"
#include "base/status.h"
#include "notation/game.h"
#include "rules/any_position.h"
#include "schema/grades.h"
#include "schema/id_range.h"
#include "schema/names.h"
#include "schema/summary.h"

namespace checkrook {

// The tags that have a place of their own, whose values are interned in `names`. A row for each tag
// would cost 145 bytes a game, and most of the time that indexing takes.
enum TagColumn : uint8_t {
  kEventTag,
  kSiteTag,
  kDateTag,
  kRoundTag,
  kWhiteTag,
  kBlackTag,
  kResultTag,
  kWhiteEloTag,
  kBlackEloTag,
  kEcoTag,
  kMoreNames,  // Not a tag: the names of all other tags, as a JSON array.
  kNameColumns,
};
inline constexpr std::array<std::string_view, kMoreNames> kColumnTags = {
    "Event", "Site", "Date", "Round", "White", "Black", "Result", "WhiteElo", "BlackElo", "ECO"};

// The views point into an Arena or a statement.
struct GameRow {
  GameId id = 0;
  const Variety* variety = nullptr;
  GameStatus status = GameStatus::kOk;
  std::string_view start_fen;
  std::string_view moves;  // tree_codec.h
  std::string_view notes;  // notes_codec.h

  int day = 0;  // DayPlayed.
  std::array<NameId, kNameColumns> names{};
  std::string_view more_values;  // The values of the other tags, as a JSON array.
  int64_t first_line = 0;
  int64_t last_line = 0;

  // These repeat what the blobs hold, for SQL. Only the plies are read back.
  GameGrades grades;
  int64_t plies = 0;
  int checks = 0;          // The main line's CheckSet, plus 32 times the variations'.
  std::string_view marks;  // [[ply, in a variation, symbol, NAG, grade unless certain], ...]
};

// The words of one note, for the full-text index.
struct ProseRow {
  size_t game;  // In RowBatch::games.
  NodeId node;
  std::string_view text;
};

// Games encoded on a worker thread, for the writer to insert.
struct RowBatch {
  std::vector<GameRow> games;  // Their NameIds count from 1 in `names`.
  std::vector<HashedName> names;
  std::vector<ProseRow> prose;
  Arena arena;
};

class RowEncoder {
 public:
  // `start` is null for an unanchored game. Returns the row, which lasts until the next call.
  const GameRow& Add(const Game& game, const AnyPosition* start, const Summary& summary);
  // The text of a row's name; empty for 0.
  std::string_view Name(NameId id) const {
    return id == 0 ? "" : batch_.names[static_cast<size_t>(id - 1)].text;
  }
  RowBatch Finish() { return std::move(batch_); }

 private:
  NameId Intern(const HashedName& name);
  void SortTags(const Game& game, GameRow& row);

  RowBatch batch_;
  NameIds name_ids_;
  // The game's tags that have a column. The text of one that it lacks is null.
  std::array<HashedName, kColumnTags.size()> tags_{};
  std::string scratch_;
};

// The `marks` of a game that has symbols.
std::string MarksJson(const Game& game);

// A stored game's tree and notes, with the positions that it may start from: none if it is
// unanchored, and several if its FEN leaves fields unknown.
struct DecodedGame {
  Game game;
  std::vector<AnyPosition> starts;
};

// Sets `starts` for the game's variety, status and FEN.
absl::Status FindStarts(const Game& game, std::vector<AnyPosition>& starts);

// All but the tags, which take a look-up: see GameReader.
absl::Status DecodeRow(const GameRow& row, DecodedGame& decoded);

// Appends the tags that have no column.
absl::Status DecodeMoreTags(std::string_view more_names, std::string_view more_values,
                            std::vector<Tag>& tags);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_GAME_ROW_H_
