#include "cli/command.h"
#include "cli/console.h"
#include "cli/variety_options.h"
#include "rules/any_position.h"
#include "rules/chess_fen.h"

namespace checkrook {
namespace {

constexpr int kDeepestPerft = 20;

absl::StatusOr<ExitCode> RunPerft(const Arguments& arguments) {
  const std::string fen = arguments.Value("fen");
  ASSIGN_OR_RETURN(const Variety* variety, ParseVarietyOptions(arguments));
  ASSIGN_OR_RETURN(const int64_t depth, arguments.Number("depth", 1, 0, kDeepestPerft));
  ASSIGN_OR_RETURN(const AnyPosition position,
                   ParseFen(variety != nullptr ? *variety : OrthodoxVarietyOf(fen), fen));
  PrintLine(std::to_string(Perft(position, static_cast<int>(depth))));
  return kExitDone;
}

const CommandRegistration kPerftCommand([] {
  return Command{.name = "perft",
                 .summary = "Count the sequences of legal moves from a position, to test the rules",
                 .options = Joined({{{"fen", "FEN", "The position (default: the initial array)"},
                                     {"depth", "N", "The number of half-moves (default: 1)"}},
                                    VarietyOptions("The variety of chess")}),
                 .examples = "checkrook perft --depth 5",
                 .run = RunPerft};
});

}  // namespace
}  // namespace checkrook
