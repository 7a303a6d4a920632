#include <functional>

#include "base/text.h"
#include "cli/console.h"
#include "cli/database_options.h"
#include "cli/filter_options.h"
#include "cli/group_table.h"
#include "cli/output.h"
#include "query/advice.h"
#include "query/copies/copies.h"
#include "query/ordering.h"
#include "query/output/formats.h"
#include "query/search.h"

namespace checkrook {
namespace {

constexpr int64_t kHitsOfFirstRound = 100;
constexpr int64_t kHitsOfSecondRound = 5000;

SortKey SortKeyOf(std::string_view name) {
  return name == "date"        ? SortKey::kDate
         : name == "published" ? SortKey::kPublished
         : name == "ply"       ? SortKey::kPly
                               : SortKey::kSource;
}

// The filters as they would be typed, to head a page.
std::string QueryTitle(const Arguments& arguments) {
  std::string title = "checkrook query";
  for (const Option& option : Joined({PlaceOptions(), GameFilterOptions()})) {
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
    style.heading = arguments.Value("heading");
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

  // `more` hits were found than were given to Take.
  int64_t Finish(int64_t more = 0) {
    quota_.Skip(more);
    PrintData(writer_->Closing());
    return quota_.Finish();
  }

 private:
  std::unique_ptr<HitWriter> writer_;
  HitLoader loader_;
  Quota quota_;
  bool is_text_;
};

// The first match of each game that is no later copy of another.
absl::StatusOr<std::vector<Match>> UniqueGames(Search& search, bool with_details) {
  std::vector<Match> matches;
  const auto keep = [&matches](const Match& match) {
    if (matches.empty() || !matches.back().game.IsSameGame(match.game)) matches.push_back(match);
    return true;
  };
  RETURN_IF_ERROR(search.Run(keep, with_details));
  RETURN_IF_ERROR(KeepFirstCopies(search.matcher().tests().front()->worst_grade, matches));
  return matches;
}

absl::Status RankUnique(Search& search, bool each, bool with_details, Ranking& ranking) {
  ASSIGN_OR_RETURN(const std::vector<Match> games, UniqueGames(search, with_details));
  if (!each) {
    for (const Match& match : games) ranking.Add(match);
    return absl::OkStatus();
  }
  // A second search is cheaper than keeping every place of the first.
  auto game = games.begin();
  const auto add = [&](const Match& match) {
    if (game + 1 != games.end() && game[1].game.IsSameGame(match.game)) ++game;
    if (game->game.IsSameGame(match.game)) ranking.Add(match);
    return true;
  };
  return games.empty() ? absl::OkStatus() : search.Run(add, with_details);
}

absl::StatusOr<int64_t> CountGames(const Arguments& arguments, Search& search) {
  if (!arguments.Has("unique")) return search.Count();
  ASSIGN_OR_RETURN(const std::vector<Match> games, UniqueGames(search, /*with_details=*/false));
  return std::ssize(games);
}

bool IsNearestFirst(const Arguments& arguments, SortKey key) {
  return key == SortKey::kFinding && arguments.Has("similar") && !arguments.Has("reverse");
}

absl::Status RankHits(const Arguments& arguments, SortKey key, bool may_pass_over, Search& search,
                      Ranking& ranking) {
  const bool with_details = key == SortKey::kDate;
  if (arguments.Has("unique"))
    return RankUnique(search, arguments.Has("each"), with_details, ranking);
  const bool nearest_first = IsNearestFirst(arguments, key);
  // Of two that are as near, the earlier is kept, unless a `sort` of CQL may prefer the other.
  const int margin = arguments.Has("cql") || arguments.Has("cql-file") ? 0 : 1;
  const auto add = [&](const Match& match) {
    ranking.Add(match);
    if (!nearest_first || ranking.Last() == nullptr) return true;
    const int farthest = *ranking.Last()->spot.finding->distance - margin;
    search.matcher().NarrowDistance(farthest);
    return farthest >= 0;
  };
  Search::Prospect prospect;
  if (may_pass_over) prospect = std::bind_front(&Ranking::MayKeep, &ranking);
  return search.Run(add, with_details, prospect);
}

// Returns the number of hits.
absl::StatusOr<int64_t> PrintHits(const Arguments& arguments, Search& search) {
  ASSIGN_OR_RETURN(const Quota quota, Quota::For(arguments));
  HitPrinter printer(arguments, quota);
  SortKey key = SortKeyOf(arguments.Value("sort"));
  if (key == SortKey::kSource && search.matcher().tests().front()->needs.ranks)
    key = SortKey::kFinding;
  if (key == SortKey::kSource && !arguments.Has("reverse") && !arguments.Has("unique")) {
    RETURN_IF_ERROR(search.Run([&](const Match& match) { return printer.Take(match); }));
    return printer.Finish();
  }
  // Ranking every game by its distance takes long, so the nearest are found and printed first.
  const bool goes_in_rounds = IsNearestFirst(arguments, key) && quota.limit() == 0 &&
                              !arguments.Has("within") && !arguments.Has("unique");
  int64_t printed = 0;
  for (int64_t limit = goes_in_rounds ? kHitsOfFirstRound : quota.limit();;) {
    Ranking ranking(key, arguments.Has("reverse"), limit);
    RETURN_IF_ERROR(
        RankHits(arguments, key, limit != 0 && !quota.counts_the_rest(), search, ranking));
    const std::vector<Match> matches = ranking.Finish();
    for (; printed < std::ssize(matches); ++printed)
      RETURN_IF_ERROR(printer.Take(matches[static_cast<size_t>(printed)]).status());
    // Farther games are passed over, so their number is not known.
    if (!goes_in_rounds || limit == 0 || printed < limit)
      return printer.Finish(IsNearestFirst(arguments, key) ? 0 : ranking.added() - printed);
    limit = limit == kHitsOfFirstRound ? kHitsOfSecondRound : 0;
    search.matcher().NarrowDistance(INT16_MAX);
  }
}

absl::StatusOr<int64_t> PrintGroupsFound(const Arguments& arguments, const Query& query,
                                         Search& search) {
  return PrintGroups(arguments, query, [&](const auto& take) -> absl::Status {
    if (!arguments.Has("unique")) {
      return search.Run([&take](const Match& match) -> absl::StatusOr<bool> {
        RETURN_IF_ERROR(take(match));
        return true;
      });
    }
    ASSIGN_OR_RETURN(const std::vector<Match> games, UniqueGames(search, /*with_details=*/false));
    for (const Match& match : games) RETURN_IF_ERROR(take(match));
    return absl::OkStatus();
  });
}

absl::StatusOr<ExitCode> RunQuery(const Arguments& arguments) {
  const std::string format = arguments.Value("format");
  if (arguments.Has("board") && format != "text" && format != "html")
    return BadInput("--board draws in text or html, not in ", format, "; leave one of them out");
  ASSIGN_OR_RETURN(const int threads, ThreadCount(arguments));
  ASSIGN_OR_RETURN(Library library, OpenLibrary(arguments));
  ASSIGN_OR_RETURN(const Query query, ParseQuery(arguments));
  ASSIGN_OR_RETURN(Search search, Search::Plan(query, library, threads));
  if (arguments.Has("explain")) {
    for (const std::string& line : search.Explain()) Say(line);
    if (arguments.Has("unique")) Say("then the games that match are compared, to find copies");
  }
  ASSIGN_OR_RETURN(const int64_t found, arguments.Has("group-by")
                                            ? PrintGroupsFound(arguments, query, search)
                                        : arguments.Has("count") ? CountGames(arguments, search)
                                                                 : PrintHits(arguments, search));
  RETURN_IF_ERROR(library.ConfirmUnchanged());
  const Matcher& matcher = search.matcher();
  ASSIGN_OR_RETURN(const Advice on_nothing,
                   found == 0 ? AdviceOnNothing(query, matcher, library, threads) : Advice());
  ASSIGN_OR_RETURN(const Advice on_varieties, AdviceOnVarieties(query, matcher, library, threads));
  if (arguments.Has("count")) {
    PrintLine(std::to_string(found));
  } else if (found == 0 && OutputIsTerminal()) {
    Say("No game matches.");
  }
  std::ranges::for_each(on_nothing, Warn);
  std::ranges::for_each(on_varieties, Warn);
  return found > 0 ? kExitDone : kExitNothing;
}

std::vector<Option> OutputOptions() {
  std::vector<std::string_view> formats;
  for (const HitFormat& format : HitFormats()) formats.push_back(format.name);
  return Headed("Results",
                {
                    {"each", "", "Every match in a game, not only the first"},
                    {"last", "", "The match that lies deepest in a game"},
                    {"unique", "",
                     "Of games that are copies, only the earliest published, or else the first"},
                    {"count", "", "Print only the number of games"},
                    {"group-by", "FIELD",
                     "In place of hits, the games and White's score for each player, year, decade, "
                     "eco, opening, source, variant or value of a tag"},
                    Quota::LimitOption(),
                    {"sort",
                     "KEY",
                     "The order of the hits (date is when played, and ply how deep in the game)",
                     {"source", "date", "published", "ply"}},
                    {"reverse", "", "Largest first; unknowns stay last"},
                    {"format", "FORMAT", "What to write", formats},
                    HeadingOption(),
                    {"board", "", "Draw the board of each text hit, with the move marked"},
                    {"explain", "", "Say on standard error how the search is done"},
                });
}

const CommandRegistration kQueryCommand([] {
  return Command{.name = "query",
                 .summary = "Find games by position, moves, theme, symbol, note, player or year",
                 .details =
                     "A game matches if one position in it, in the main line or a variation, "
                     "passes all the filters. Each hit begins with FILE:LINE, which `checkrook "
                     "show` takes. Put moves and positions in single quotes.",
                 .options = Joined({PlaceOptions(), GameFilterOptions(), OutputOptions(),
                                    Headed("Database", {DatabaseOption(), ThreadsOption()})}),
                 .examples =
                     "checkrook query --player morphy\n"
                     "checkrook query --after '1. e4 e5 2. f4' --year ..1899\n"
                     "checkrook query --moves 'Bxh7+ Kxh7 Ng5+' --flip\n"
                     "checkrook query --theme greek-gift --group-by decade\n"
                     "checkrook query --symbol checkrook --symbol '!' --count",
                 .run = RunQuery};
});

}  // namespace
}  // namespace checkrook
