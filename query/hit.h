// A match with all that the output formats say of it.
#ifndef CHECKROOK_QUERY_HIT_H_
#define CHECKROOK_QUERY_HIT_H_

#include <memory>
#include <optional>
#include <string>

#include "query/boards/diagram.h"
#include "query/search.h"

namespace checkrook {

struct Hit {
  GameRef ref;
  Spot spot;
  std::shared_ptr<const DecodedGame> decoded;

  // Nothing if the text gives no position there.
  std::optional<AnyPosition> position;
  // The move from the place: the one that matched, or else the one that continues the line.
  // kRootNode at the end of a line.
  NodeId next = kRootNode;
  // Where the matched move is printed or, for a position alone, the move or diagram that gave it.
  NodeId cited = kRootNode;
  int64_t line = 0;
  std::string page;

  // Each is empty if there is none.
  std::string fen;
  std::string uci;
  std::string san;
  std::string printed;
  std::string comment;       // Before the move.
  std::string move_comment;  // After it.

  const Game& game() const { return decoded->game; }
  bool in_variation() const { return game().nodes[cited].in_variation; }
};

// Fetches each game once for a run of its matches.
class HitLoader {
 public:
  absl::StatusOr<Hit> Load(const GameRef& ref, const Spot& spot);

 private:
  GameRef last_;
  std::shared_ptr<const DecodedGame> decoded_;
};

// "Morphy - Duke of Brunswick, Paris 1858", from whichever tags the game has.
std::string GameHeading(const Game& game);
// "Edward Lasker, Chess Strategy (1915), Game 15"; empty if the source says nothing of itself.
std::string Citation(const SourceRow& source, const Game& game);
// What stands in the text for a move that has no position. The note may be null.
std::string PrintedMove(const Note* note);
// "!", " ±" or "?! ∓", to follow a move.
std::string Judgements(const Note* note);
// "19...Rxf2!"
std::string MoveLabel(const DecodedGame& decoded, NodeId id);
// "19...Rxf2" for a matched move; "after 19.Qd2" or "start" for a position alone.
std::string PlaceLabel(const Hit& hit);
// "variation", "p. 158", "flipped", "uncertain: printed "QtoQs"", as they apply, with commas.
std::string Qualifiers(const Hit& hit);
// What the author says of the cited move, or failing that of the position before it.
std::string Quotation(const Hit& hit);
// The place, marked with the cited move. Nothing if it has no position.
std::optional<BoardPicture> DiagramOf(const Hit& hit);
// "flip", "mirror" or "flip+mirror"; empty as given.
std::string_view NameOf(Transform transform);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_HIT_H_
