#include "cli/reading_options.h"

#include "cli/variety_options.h"
#include "rules/any_position.h"

namespace checkrook {

std::vector<Option> ReadingOptions() {
  return Joined({
      {
          {"encoding", "NAME", "Read text in this encoding, such as utf-8 or windows-1251"},
          {"notation", "NAME", "Read moves in this notation, such as san, murray or descriptive"},
          {"start-fen", "FEN",
           "The position for text that gives none; `start` is the initial array"},
      },
      VarietyOptions("Read games as this variety of chess"),
  });
}

absl::StatusOr<ReadOptions> ParseReadingOptions(const Arguments& arguments) {
  ReadOptions options{.encoding = arguments.Value("encoding"),
                      .start_fen = arguments.Value("start-fen")};
  if (arguments.Has("notation")) {
    ASSIGN_OR_RETURN(options.notation, FindNotation(arguments.Value("notation")));
  }
  ASSIGN_OR_RETURN(options.variety, ParseVarietyOptions(arguments));
  if (!options.start_fen.empty()) {
    const Variety& variety = options.variety != nullptr ? *options.variety : Chess();
    RETURN_IF_ERROR(Within("--start-fen", ParseFen(variety, options.start_fen).status()));
  }
  return options;
}

}  // namespace checkrook
