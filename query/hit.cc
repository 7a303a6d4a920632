#include "query/hit.h"

#include <array>

#include "base/text.h"
#include "notation/date.h"
#include "notation/replay.h"
#include "notation/san_writer.h"
#include "notation/symbols.h"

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

std::string MoveLabel(const Hit& hit, NodeId id) {
  const Node& node = hit.game().nodes[id];
  const Note* note = hit.game().FindNote(id);
  std::string label;
  if (node.played()) {
    const AnyPosition before = PositionAt(hit.game(), hit.decoded->starts.front(), node.parent);
    label = MoveNumber(before) + WriteSan(before, node.move);
  } else {
    label = note != nullptr && !note->printed.empty() ? Squeezed(note->printed) : "∼";
  }
  if (note == nullptr) return label;
  constexpr Nag kLastMoveJudgement = 6;
  for (const Nag nag : note->nags)
    label += Cat(nag <= kLastMoveJudgement ? "" : " ", SpellingOf(nag));
  return label;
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
             first == hit.cited ? "" : Cat(" for ", MoveLabel(hit, first)));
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

std::string GameHeading(const Game& game, int64_t number) {
  std::string heading;
  if (!KnownTag(game, "White").empty() || !KnownTag(game, "Black").empty())
    heading = Cat(game.TagOr("White", "?"), " - ", game.TagOr("Black", "?"));
  std::string occasion(KnownTag(game, "Event").empty() ? KnownTag(game, "Site")
                                                       : KnownTag(game, "Event"));
  const int year = YearOf(SortableDate(game.TagOr("Date", "")));
  if (year != 0 && occasion.find(std::to_string(year)) == std::string::npos)
    AppendPart(" ", std::to_string(year), occasion);
  AppendPart(", ", occasion, heading);
  if (heading.empty()) heading = KnownTag(game, "Opening");
  return heading.empty() ? Cat(game.anchored() ? "game " : "fragment ", number) : heading;
}

std::string Citation(const SourceRow& source) {
  std::string citation = source.author;
  AppendPart(", ", source.title, citation);
  if (source.published != 0) AppendPart(" ", Cat('(', source.published, ')'), citation);
  return citation;
}

std::string PlaceLabel(const Hit& hit) {
  if (hit.spot.move != kRootNode) return MoveLabel(hit, hit.spot.move);
  return hit.spot.place == kRootNode ? "start" : "after " + MoveLabel(hit, hit.spot.place);
}

std::vector<std::string> Qualifiers(const Hit& hit) {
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
  return qualifiers;
}

std::string_view NameOf(Transform transform) {
  constexpr std::array<std::string_view, 4> kNames = {"", "flip", "mirror", "flip+mirror"};
  return kNames[transform];
}

}  // namespace checkrook
