#include "query/hit.h"

#include <array>

#include "base/text.h"
#include "notation/date.h"
#include "notation/replay.h"
#include "notation/san_writer.h"
#include "notation/symbols.h"
#include "schema/comment_codec.h"

namespace checkrook {
namespace {

NodeId Continuation(const Game& game, NodeId place) {
  for (NodeId id = place + 1; id < game.nodes.size(); ++id) {
    if (game.nodes[id].parent == place)
      return game.nodes[id].in_variation == game.nodes[place].in_variation ? id : kRootNode;
  }
  return kRootNode;
}

// A start position that no diagram gives is cited where the game's first move is.
void Cite(Hit& hit) {
  const Game& game = hit.game();
  hit.line = game.first_line;
  const Note* note = game.FindNote(hit.cited);
  if (note != nullptr && note->line != 0) hit.line = note->line;
  if ((note == nullptr || note->page.empty()) && hit.cited == kRootNode) note = game.FindNote(1);
  if (note != nullptr) hit.page = note->page;
}

// A tag's value, unless it is PGN's way of saying that it is unknown.
std::string_view KnownTag(const Game& game, std::string_view name) {
  const std::string_view value = Trim(game.TagOr(name, ""));
  return value.find_first_not_of("?.-") == std::string_view::npos ? "" : value;
}

void AppendPart(std::string_view separator, std::string_view part, std::string& text) {
  if (!text.empty() && !part.empty()) text += separator;
  text += part;
}

// What is printed for the first doubtful move on the way to the hit.
std::string DoubtLabel(const Hit& hit) {
  const Game& game = hit.game();
  NodeId first = hit.cited;
  while (first != kRootNode && game.nodes[game.nodes[first].parent].uncertain)
    first = game.nodes[first].parent;
  const Note* note = game.FindNote(first);
  if (!game.nodes[first].uncertain || note == nullptr || note->printed.empty()) return "uncertain";
  return Cat("uncertain: printed \"", Squeezed(note->printed), '"',
             first == hit.cited ? "" : Cat(" for ", MoveLabel(*hit.decoded, first)));
}

}  // namespace

absl::StatusOr<Hit> HitLoader::Load(const GameRef& ref, const Spot& spot) {
  if (!ref.IsSameGame(last_)) {
    ASSIGN_OR_RETURN(DecodedGame loaded, ref.volume->games.Load(ref.id));
    decoded_ = std::make_shared<const DecodedGame>(std::move(loaded));
    last_ = ref;
  }
  const Game& game = decoded_->game;
  if (std::max(spot.place, spot.move) >= game.nodes.size()) return Damaged("a game's moves");
  Hit hit{.ref = ref, .spot = spot, .decoded = decoded_};
  hit.next = spot.move != kRootNode ? spot.move : Continuation(game, spot.place);
  hit.cited = spot.move != kRootNode ? spot.move : spot.place;
  Cite(hit);
  // A move that could not be played is found by its text, and vouches for no position.
  if (game.anchored() && game.nodes[hit.cited].played()) {
    hit.position = PositionAt(game, decoded_->starts.front(), spot.place);
    hit.fen = KnownFen(game, *hit.position);
  }
  if (const Note* note = game.FindNote(spot.place)) hit.comment = note->after;
  if (hit.next == kRootNode) return hit;
  if (hit.position && game.nodes[hit.next].played()) {
    hit.uci = hit.position->Uci(game.nodes[hit.next].move);
    hit.san = WriteSan(*hit.position, game.nodes[hit.next].move);
  }
  if (const Note* note = game.FindNote(hit.next)) {
    AppendComment(note->before, hit.comment);
    hit.move_comment = note->after;
    hit.printed = note->printed;
  }
  return hit;
}

std::string GameHeading(const Game& game) {
  std::string heading;
  if (!KnownTag(game, "White").empty() || !KnownTag(game, "Black").empty())
    heading = Cat(game.TagOr("White", "?"), " - ", game.TagOr("Black", "?"));
  std::string occasion(KnownTag(game, "Event").empty() ? KnownTag(game, "Site")
                                                       : KnownTag(game, "Event"));
  if (heading.empty() && occasion.empty()) {
    // Its number in the file would be taken for the book's own.
    heading = !KnownTag(game, "Opening").empty() ? KnownTag(game, "Opening")
              : !game.anchored()                 ? "fragment"
              : game.start_fen.empty()           ? "unnamed game"
                                                 : "unnamed position";
  }
  const int year = YearOf(SortableDate(game.TagOr("Date", "")));
  if (year != 0 && occasion.find(std::to_string(year)) == std::string::npos)
    AppendPart(" ", std::to_string(year), occasion);
  AppendPart(", ", occasion, heading);
  return heading;
}

std::string Citation(const SourceRow& source, const Game& game) {
  std::string citation = source.author;
  AppendPart(", ", source.title, citation);
  if (source.published != 0) AppendPart(" ", Cat('(', source.published, ')'), citation);
  AppendPart(", ", KnownTag(game, "Chapter"), citation);
  if (const std::string_view diagram = KnownTag(game, "Diagram"); !diagram.empty())
    AppendPart(", ", Cat("Diagram ", diagram), citation);
  return citation;
}

std::string PrintedMove(const Note* note) {
  return note != nullptr && !note->printed.empty() ? Squeezed(note->printed) : "∼";
}

std::string Judgements(const Note* note) {
  if (note == nullptr) return "";
  constexpr Nag kLastMoveJudgement = 6;
  std::string signs;
  for (const Nag nag : note->nags)
    signs += Cat(nag <= kLastMoveJudgement ? "" : " ", SpellingOf(nag));
  return signs;
}

std::string MoveLabel(const DecodedGame& decoded, NodeId id) {
  const Node& node = decoded.game.nodes[id];
  const Note* note = decoded.game.FindNote(id);
  if (!node.played()) return PrintedMove(note) + Judgements(note);
  const AnyPosition before = PositionAt(decoded.game, decoded.starts.front(), node.parent);
  return MoveNumber(before) + WriteSan(before, node.move) + Judgements(note);
}

std::string Quotation(const Hit& hit) {
  const std::string of_move = hit.spot.move != kRootNode ? ProseOf(hit.move_comment) : "";
  return of_move.empty() ? ProseOf(hit.comment) : of_move;
}

std::optional<BoardPicture> DiagramOf(const Hit& hit) {
  if (!hit.position) return std::nullopt;
  const Move move = hit.game().nodes[hit.cited].move;
  return hit.spot.move != kRootNode ? BoardPicture::Before(*hit.position, move)
                                    : BoardPicture::After(*hit.position, move);
}

std::string PlaceLabel(const Hit& hit) {
  if (hit.spot.move != kRootNode) return MoveLabel(*hit.decoded, hit.spot.move);
  return hit.spot.place == kRootNode ? "start" : "after " + MoveLabel(*hit.decoded, hit.spot.place);
}

std::string Qualifiers(const Hit& hit) {
  std::vector<std::string> qualifiers;
  const Variety* variety = hit.game().variety;
  if (variety != nullptr && variety != &Chess()) qualifiers.push_back(variety->name());
  if (hit.in_variation()) qualifiers.emplace_back("variation");
  if (!hit.position) qualifiers.emplace_back("no position");
  if (!hit.page.empty()) qualifiers.push_back("p. " + hit.page);
  if ((hit.spot.transform & kFlipped) != 0) qualifiers.emplace_back("flipped");
  if ((hit.spot.transform & kMirrored) != 0) qualifiers.emplace_back("mirrored");
  if (hit.spot.input_line != 0) qualifiers.push_back(Cat("input line ", hit.spot.input_line));
  if (!hit.spot.certain) qualifiers.push_back(DoubtLabel(hit));
  std::string text;
  for (const std::string& qualifier : qualifiers) AppendPart(", ", qualifier, text);
  return text;
}

std::string_view NameOf(Transform transform) {
  constexpr std::array<std::string_view, 4> kNames = {"", "flip", "mirror", "flip+mirror"};
  return kNames[transform];
}

}  // namespace checkrook
