#include "base/text.h"
#include "cli/console.h"
#include "cli/database_options.h"
#include "cli/fen_file.h"
#include "cli/filter_options.h"
#include "cli/output.h"
#include "query/advice.h"
#include "query/copies/copies.h"
#include "query/ordering.h"
#include "query/search.h"

namespace checkrook {
namespace {

std::vector<Option> PlaceOptions() {
  return {
      {"pieces", "MEN", "These men on these squares: 'Nd5 pd6 .d4' (upper case White, . empty)"},
      {"pawns", "FEN", "Exactly the pawns of this board, whatever the other men"},
      {"material", "MEN", "Exactly this material, White first: KRBvKR. P* is any number of pawns"},
      {"fen-file", "FILE", "Any position in this file of FENs or of PGN (- is standard input)"},
      {"moves", "PATTERN",
       "These consecutive half-moves, by either colour: 'Bxh7+ Kxh7 Ng5+', 'N* *{1,3} *xQ ... "
       "Nf5|Nxf5'"},
      {"symbol",
       "SYMBOL",
       "A move with this judgement or kind of check: '!', +/-, checkrook. See `checkrook symbols`",
       {},
       true},
      {"side", "SIDE", "Who is to move", {"either", "white", "black"}},
      {"regex", "RE", "A regular expression in the main line, written as SAN without numbers"},
      {"text", "WORDS", "A note with these words; \"words in quotes\" must stand together"},
      {"commented", "", "A place with a note"},
      {"certain", "", "Leave out what rests on a mended or doubtful reading"},
      {"mainline", "", "Leave out variations"},
      {"flip", "", "Also with the colours swapped and the ranks reversed"},
      {"mirror", "", "Also with the files reversed"},
  };
}

absl::StatusOr<Query> ParseQuery(const Arguments& arguments) {
  ASSIGN_OR_RETURN(Query query, ParseSharedFilters(arguments));
  PlaceFilters& place = query.place;
  place.pieces = Given(arguments, "pieces");
  place.pawns = Given(arguments, "pawns");
  place.material = Given(arguments, "material");
  place.moves = Given(arguments, "moves");
  place.regex = Given(arguments, "regex");
  place.text = Given(arguments, "text");
  place.symbols = arguments.All("symbol");
  place.commented = arguments.Has("commented");
  place.certain = arguments.Has("certain");
  place.main_line_only = arguments.Has("mainline");
  place.flip = arguments.Has("flip");
  place.mirror = arguments.Has("mirror");
  if (arguments.Value("side") != "either")
    place.side = arguments.Value("side") == "white" ? kWhite : kBlack;
  if (arguments.Has("fen-file")) {
    ASSIGN_OR_RETURN(place.fen_list, ReadFenFile(arguments.Value("fen-file"), query.game.variety));
  }
  if (arguments.Has("each") && arguments.Has("last"))
    return BadInput("--each gives every place and --last one; choose");
  query.which = arguments.Has("each")   ? WhichPlaces::kEach
                : arguments.Has("last") ? WhichPlaces::kDeepest
                                        : WhichPlaces::kFirst;
  return query;
}

SortKey SortKeyOf(std::string_view name) {
  return name == "date"        ? SortKey::kDate
         : name == "published" ? SortKey::kPublished
         : name == "ply"       ? SortKey::kPly
                               : SortKey::kSource;
}

// The filters as they would be typed, to head a page.
std::string QueryTitle(const Arguments& arguments) {
  std::string title = "checkrook query";
  for (const Option& option : Joined({PositionOptions(), PlaceOptions(), GameFilterOptions()})) {
    for (const std::string& value : arguments.All(option.name)) {
      if (!option.choices.empty() && value == option.choices.front()) continue;
      const std::string_view quote = std::ranges::all_of(value, IsAlphanumeric) ? "" : "'";
      title += Cat(" --", option.name, option.value.empty() ? "" : Cat(' ', quote, value, quote));
    }
  }
  return title;
}

// Prints hits up to the limit.
class HitPrinter {
 public:
  HitPrinter(const Arguments& arguments, Quota quota)
      : quota_(quota), is_text_(arguments.Value("format") == "text") {
    OutputStyle style = CurrentStyle();
    style.boards = arguments.Has("board");
    if (arguments.Value("format") == "html") style.title = QueryTitle(arguments);
    writer_ =
        std::ranges::find(HitFormats(), arguments.Value("format"), &HitFormat::name)->make(style);
    PrintData(writer_->Opening());
  }

  // Returns whether more are wanted.
  absl::StatusOr<bool> Take(const Match& match) {
    if (quota_.Admit()) {
      ASSIGN_OR_RETURN(const Hit hit, loader_.Load(match.game, match.spot));
      (is_text_ ? Print : PrintData)(writer_->Write(hit));
    }
    return quota_.WantsMore();
  }

  int64_t Finish() {
    PrintData(writer_->Closing());
    return quota_.Finish();
  }

 private:
  std::unique_ptr<HitWriter> writer_;
  HitLoader loader_;
  Quota quota_;
  bool is_text_;
};

// For an answer that cannot begin until the search has ended.
absl::StatusOr<std::vector<Match>> AllMatches(const Arguments& arguments, Search& search) {
  std::vector<Match> matches;
  const auto keep = [&matches](const Match& match) {
    matches.push_back(match);
    return true;
  };
  RETURN_IF_ERROR(search.Run(keep, /*with_details=*/arguments.Value("sort") == "date"));
  if (arguments.Has("unique")) RETURN_IF_ERROR(KeepFirstCopies(matches));
  return matches;
}

absl::StatusOr<int64_t> CountGames(const Arguments& arguments, Search& search) {
  if (!arguments.Has("unique")) return search.Count();
  ASSIGN_OR_RETURN(std::vector<Match> matches, AllMatches(arguments, search));
  const auto same_game = [](const Match& a, const Match& b) { return a.game.IsSameGame(b.game); };
  return std::unique(matches.begin(), matches.end(), same_game) - matches.begin();
}

// Returns the number of hits.
absl::StatusOr<int64_t> PrintHits(const Arguments& arguments, Search& search) {
  ASSIGN_OR_RETURN(const Quota quota, Quota::For(arguments));
  HitPrinter printer(arguments, quota);
  const SortKey key = SortKeyOf(arguments.Value("sort"));
  if (key == SortKey::kSource && !arguments.Has("reverse") && !arguments.Has("unique")) {
    RETURN_IF_ERROR(search.Run([&](const Match& match) { return printer.Take(match); }));
    return printer.Finish();
  }
  ASSIGN_OR_RETURN(std::vector<Match> matches, AllMatches(arguments, search));
  SortMatches(key, arguments.Has("reverse"), matches);
  for (const Match& match : matches) {
    ASSIGN_OR_RETURN(const bool wants_more, printer.Take(match));
    if (!wants_more) break;
  }
  return printer.Finish();
}

absl::StatusOr<ExitCode> RunQuery(const Arguments& arguments) {
  const std::string format = arguments.Value("format");
  if (arguments.Has("board") && format != "text" && format != "html")
    return BadInput("--board draws in text or html, not in ", format, "; leave one of them out");
  ASSIGN_OR_RETURN(const int threads, ThreadCount(arguments));
  ASSIGN_OR_RETURN(Library library, Library::Open(DatabasePath(arguments)));
  ASSIGN_OR_RETURN(const Query query, ParseQuery(arguments));
  ASSIGN_OR_RETURN(Search search, Search::Plan(query, library, threads));
  if (arguments.Has("explain")) {
    for (const std::string& line : search.Explain()) Say(line);
    if (arguments.Has("unique")) Say("then the games that match are compared, to find copies");
  }
  ASSIGN_OR_RETURN(const int64_t found, arguments.Has("count") ? CountGames(arguments, search)
                                                               : PrintHits(arguments, search));
  RETURN_IF_ERROR(library.ConfirmUnchanged());
  std::vector<std::string> advice;
  if (found == 0) {
    ASSIGN_OR_RETURN(advice, AdviceOnNothing(query, library, threads));
  }
  for (const Variety* variety : search.matcher().passed_over()) {
    ASSIGN_OR_RETURN(const std::string line, AdviceOnVariety(query, *variety, library, threads));
    if (!line.empty()) advice.push_back(line);
  }
  if (arguments.Has("count")) PrintLine(std::to_string(found));
  for (const std::string& line : advice) Warn(line);
  return found > 0 ? kExitDone : kExitNothing;
}

std::vector<Option> OutputOptions() {
  std::vector<std::string_view> formats;
  for (const HitFormat& format : HitFormats()) formats.push_back(format.name);
  return {
      {"each", "", "Every matching place of a game, not only the first"},
      {"last", "", "The deepest matching place of a game"},
      {"unique", "", "Of games that are copies, only the earliest published, or else the first"},
      {"count", "", "Print only the number of games"},
      {"limit", "N", "At most this many hits; 0 is all (default: all, but 50 on a terminal)"},
      {"sort", "KEY", "The order of the hits", {"source", "date", "published", "ply"}},
      {"reverse", "", "Largest first; unknowns stay last"},
      {"format", "FORMAT", "What to write", formats},
      {"board", "", "Draw the board of each text hit, with the move marked"},
      {"explain", "", "Say on standard error how the search is done"},
  };
}

const CommandRegistration kQueryCommand([] {
  return Command{.name = "query",
                 .summary = "Find games by position, move pattern, symbol or tag",
                 .options = Joined({PositionOptions(),
                                    PlaceOptions(),
                                    GameFilterOptions(),
                                    OutputOptions(),
                                    {DatabaseOption(), ThreadsOption()}}),
                 .examples =
                     "checkrook query --after '1. e4 e5 2. f4' --year ..1899\n"
                     "checkrook query --moves 'Bxh7+ Kxh7 Ng5+' --flip\n"
                     "checkrook query --symbol checkrook --symbol '!' --count",
                 .run = RunQuery};
});

}  // namespace
}  // namespace checkrook
