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

}  // namespace

absl::StatusOr<std::vector<std::string>> AdviceOnNothing(const Query& query, Library& library,
                                                         int threads) {
  const PlaceFilters& place = query.place;
  std::vector<std::string> advice;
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
  if (contents.partial + contents.unanchored > 0) {
    advice.push_back(Cat("the search could not see into ", Counted(contents.unanchored, "fragment"),
                         " with no position, or past the stop in ",
                         Counted(contents.partial, "partial game"),
                         "; --moves finds what they say"));
  }
  return advice;
}

}  // namespace checkrook
