#include "schema/game_row.h"

#include <algorithm>

#include "base/json.h"
#include "base/text.h"
#include "notation/date.h"
#include "notation/symbols.h"
#include "schema/notes_codec.h"
#include "schema/sqlite.h"
#include "schema/tree_codec.h"

namespace checkrook {

std::string MarksJson(const Game& game) {
  const std::vector<int> plies = game.Plies();
  Json marks = Json::Array();
  for (const Note& note : game.notes) {
    const Grade grade = GradeOf(game, game.nodes[note.node].parent, note.node);
    const auto add = [&](std::string_view symbol, Json nag) {
      Json mark = Json::Array();
      mark.Append(plies[note.node])
          .Append(game.nodes[note.node].in_variation ? 1 : 0)
          .Append(symbol)
          .Append(std::move(nag));
      if (grade != Grade::kCertain) mark.Append(NameOf(grade));
      marks.Append(std::move(mark));
    };
    for (const Nag nag : note.nags) add(SpellingOf(nag), nag);
    if (note.unspecified) add("unspecified", Json());
  }
  return marks.Text();
}

NameId RowEncoder::Intern(const HashedName& name) {
  const auto [known, is_new] = name_ids_.try_emplace(name.hash, std::ssize(batch_.names) + 1);
  if (is_new) batch_.names.push_back({batch_.arena.Keep(name.text), name.hash});
  return known->second;
}

// Those with a column are interned later, when their places in the table have been fetched.
void RowEncoder::SortTags(const Game& game, GameRow& row) {
  std::vector<std::string_view> more_names;
  std::vector<std::string_view> more_values;
  for (HashedName& tag : tags_) tag.text = {};
  size_t column = 0;
  for (const Tag& tag : game.tags) {
    // Tags mostly come in the columns' order.
    if (column >= kColumnTags.size() || kColumnTags[column] != tag.name) {
      column = static_cast<size_t>(std::ranges::find_if(kColumnTags,
                                                        [&](std::string_view name) {
                                                          return EqualIgnoringCase(name, tag.name);
                                                        }) -
                                   kColumnTags.begin());
    }
    if (column < kColumnTags.size() && tags_[column].text.data() == nullptr) {
      tags_[column] = {tag.value, NameHash::Of(tag.value)};
      name_ids_.prefetch(tags_[column++].hash);
    } else {
      more_names.emplace_back(tag.name);
      more_values.emplace_back(tag.value);
    }
  }
  if (more_names.empty()) return;
  const std::string list = JsonList(more_names);
  row.names[kMoreNames] = Intern({list, NameHash::Of(list)});
  row.more_values = batch_.arena.Keep(JsonList(more_values));
}

const GameRow& RowEncoder::Add(const Game& game, const AnyPosition* start, const Summary& summary) {
  // A chunk of PGN has about so many, and one with a few games is not worth the room.
  constexpr size_t kFewGames = 32;
  constexpr size_t kGamesInAChunk = 2000;
  if (batch_.games.size() == kFewGames) {
    batch_.games.reserve(kGamesInAChunk);
    name_ids_.reserve(kGamesInAChunk);
  }
  GameRow& row = batch_.games.emplace_back(GameRow{
      .variety = game.variety,
      .status = game.status,
      .start_fen = batch_.arena.Keep(game.start_fen),
      .day = DayPlayed(game),
      .first_line = game.first_line,
      .last_line = game.last_line,
      .plies = game.main_plies,
      .checks = summary.main_line_checks + 32 * summary.variation_checks,
  });
  SortTags(game, row);
  scratch_.clear();
  PutTree(game, start, scratch_);
  row.moves = batch_.arena.Keep(scratch_);
  for (size_t column = 0; column < tags_.size(); ++column) {
    if (tags_[column].text.data() != nullptr) row.names[column] = Intern(tags_[column]);
  }
  if (!IsPlainTree(row.moves)) row.grades = GradesOfGame(game, start);
  scratch_.clear();
  PutNotes(game, scratch_);
  row.notes = batch_.arena.Keep(scratch_);
  if ((summary.facts & (Summary::kHasNags | Summary::kHasUnspecified)) != 0)
    row.marks = batch_.arena.Keep(MarksJson(game));
  if ((summary.facts & Summary::kHasProse) == 0) return row;
  for (const Note& note : game.notes) {
    const std::string prose = ProseOf(note);
    if (!prose.empty())
      batch_.prose.push_back({batch_.games.size() - 1, note.node, batch_.arena.Keep(prose)});
  }
  return row;
}

absl::Status FindStarts(const Game& game, std::vector<AnyPosition>& starts) {
  starts.clear();
  if (!game.anchored()) return absl::OkStatus();
  if (game.variety == nullptr) return Damaged("a game's variety");
  if (game.start_fen.empty()) {
    starts.push_back(InitialPosition(*game.variety));
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(starts, PositionsOf(*game.variety, game.start_fen));
  // The moves were read from the first, so they settle whose turn it is.
  if (std::any_of(game.nodes.begin() + 1, game.nodes.end(),
                  [](const Node& node) { return node.played(); })) {
    const Colour side = starts.front().side_to_move();
    std::erase_if(starts,
                  [side](const AnyPosition& start) { return start.side_to_move() != side; });
  }
  return absl::OkStatus();
}

absl::Status DecodeRow(const GameRow& row, DecodedGame& decoded) {
  Game& game = decoded.game;
  game.Clear();
  game.variety = row.variety;
  game.status = row.status;
  game.start_fen = row.start_fen;
  game.first_line = row.first_line;
  game.last_line = row.last_line;
  if (!FindStarts(game, decoded.starts).ok()) return Damaged("a game's start position");
  RETURN_IF_ERROR(
      TakeTree(row.moves, decoded.starts.empty() ? nullptr : &decoded.starts.front(), game));
  if (decoded.starts.size() > 1) RETURN_IF_ERROR(FindStarts(game, decoded.starts));
  return TakeNotes(row.notes, game);
}

absl::Status DecodeMoreTags(std::string_view more_names, std::string_view more_values,
                            std::vector<Tag>& tags) {
  if (more_values.empty()) return absl::OkStatus();
  auto names = ParseJsonList(more_names);
  auto values = ParseJsonList(more_values);
  if (!names || !values || names->size() != values->size()) return Damaged("a game's tags");
  for (size_t i = 0; i < names->size(); ++i)
    tags.push_back({std::move((*names)[i]), std::move((*values)[i])});
  return absl::OkStatus();
}

}  // namespace checkrook
