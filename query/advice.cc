#include "query/advice.h"

#include "base/text.h"
#include "query/contents.h"

namespace checkrook {
namespace {

absl::Status CheckKings(std::string_view fen, const Variety& variety) {
  const std::string_view board = Words(fen).front();
  if (!IsOrthodox(variety) || fen == "start") return absl::OkStatus();
  for (const char king : {'K', 'k'}) {
    if (board.find(king) == std::string_view::npos)
      return BadInput("bad FEN \"", fen, "\": the board has no ", king == 'K' ? "white" : "black",
                      " king");
  }
  return absl::OkStatus();
}

absl::StatusOr<bool> NamesASource(const std::string& glob, Library& library) {
  for (const auto& volume : library.volumes()) {
    ASSIGN_OR_RETURN(const std::vector<SeenSpan> spans, AllSeenSpans(volume->connection()));
    if (std::ranges::any_of(
            spans, [&](const SeenSpan& span) { return PathMatches(glob, span.source->path); }))
      return true;
  }
  return false;
}

std::string UnseenInWords(const Contents& contents) {
  return Cat("the search could not see ",
             contents.unanchored > 0
                 ? Cat("into ", Counted(contents.unanchored, "fragment"), " with no position")
                 : "",
             contents.unanchored > 0 && contents.partial > 0 ? ", or " : "",
             contents.partial > 0
                 ? Cat("past the stop in ", Counted(contents.partial, "partial game"))
                 : "",
             "; --moves finds what they say");
}

}  // namespace

absl::StatusOr<std::string> AdviceOnVariety(Query query, const Variety& variety, Library& library,
                                            int threads) {
  query.game.variety = &variety;
  ASSIGN_OR_RETURN(Search search, Search::Plan(query, library, threads));
  ASSIGN_OR_RETURN(const int64_t games, search.Count());
  if (games == 0) return "";
  return Cat("this searched orthodox chess; --variant ", variety.name(), " finds the position in ",
             Counted(games, "game"));
}

absl::StatusOr<std::vector<std::string>> AdviceOnNothing(const Query& query, Library& library,
                                                         int threads) {
  const PlaceFilters& place = query.place;
  std::vector<std::string> advice;
  for (const std::string& glob : query.game.sources) {
    ASSIGN_OR_RETURN(const bool named, NamesASource(glob, library));
    if (!named)
      advice.push_back(Cat("--source '", glob, "' names no file or folder with games; '*", glob,
                           "*' takes it as part of a name"));
  }
  if (!place.fen && !place.after && !place.fen_list && !place.pieces && !place.pawns &&
      !place.material)
    return advice;
  if (place.fen) {
    Query bare = query;
    bare.place.fen = Words(*place.fen).front();
    absl::StatusOr<Search> search = Search::Plan(bare, library, threads);
    const int64_t games =
        search.ok() && bare.place.fen != place.fen ? search->Count().value_or(0) : 0;
    if (search.ok() && games == 0)
      RETURN_IF_ERROR(CheckKings(*place.fen, *search->matcher().tests().front()->variety));
    if (games > 0) {
      advice.push_back(
          Cat("no game has exactly this position, but its board occurs in ", Counted(games, "game"),
              " with other castling or en passant rights, or the other side to move; try --fen '",
              *bare.place.fen, '\''));
    }
  }
  ASSIGN_OR_RETURN(const Contents contents, CountContents(library));
  if (contents.partial + contents.unanchored > 0) advice.push_back(UnseenInWords(contents));
  return advice;
}

}  // namespace checkrook
