#include "cli/filter_options.h"

#include "cli/variety_options.h"

namespace checkrook {

std::vector<Option> PositionOptions() {
  return {
      {"fen", "FEN", "This position. Fields left off the end are not compared"},
      {"after", "MOVES", "The position after these moves, in any notation, by any move order"},
      {"notation", "NAME",
       "The notation of the moves that you give (default: detected, with English letters in a "
       "pattern)"},
  };
}

std::vector<Option> GameFilterOptions() {
  return Joined({
      {
          {"player",
           "TEXT",
           "Either player's name contains this, ignoring case and accents",
           {},
           true},
          {"white", "TEXT", "White's name contains this", {}, true},
          {"black", "TEXT", "Black's name contains this", {}, true},
          {"event", "TEXT", "The event's name contains this", {}, true},
          {"result", "RESULT", "1-0, 0-1, 1/2-1/2 or *"},
          {"year", "RANGE", "Played in these years: 1858, 1850..1899, 1990.."},
          {"published", "RANGE", "In a source published in these years"},
          {"eco", "RANGE", "With an ECO code in this range: B90..B99"},
          {"tag", "NAME=REGEX", "With a tag whose value matches", {}, true},
          {"source", "GLOB", "In a file or folder whose path ends like this", {}, true},
      },
      VarietyOptions("Of this variety of chess"),
  });
}

std::optional<std::string> Given(const Arguments& arguments, std::string_view name) {
  return arguments.Has(name) ? std::optional(arguments.Value(name)) : std::nullopt;
}

absl::StatusOr<Query> ParseSharedFilters(const Arguments& arguments) {
  Query query{.place = {.fen = Given(arguments, "fen"), .after = Given(arguments, "after")},
              .game = {.players = arguments.All("player"),
                       .white = arguments.All("white"),
                       .black = arguments.All("black"),
                       .events = arguments.All("event"),
                       .tags = arguments.All("tag"),
                       .result = Given(arguments, "result"),
                       .year = Given(arguments, "year"),
                       .eco = Given(arguments, "eco"),
                       .published = Given(arguments, "published"),
                       .sources = arguments.All("source")}};
  ASSIGN_OR_RETURN(query.game.variety, ParseVarietyOptions(arguments));
  if (arguments.Has("notation")) {
    ASSIGN_OR_RETURN(query.place.notation, FindNotation(arguments.Value("notation")));
  }
  return query;
}

}  // namespace checkrook
