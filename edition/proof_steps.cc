#include "edition/proof_steps.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "corpus/container/lines.h"
#include "edition/proposals.h"
#include "notation/movetext/export_marks.h"
#include "notation/write/san_writer.h"
#include "query/boards/board_picture.h"
#include "query/collation/agreement.h"

namespace checkrook {
namespace {

constexpr size_t kReadingsOffered = 9;  // Each has a key.
constexpr size_t kReadingsFollowed = 12;
constexpr size_t kMostLostMoves = 12;
// A reading comes earlier by so much for each later move that it lets be played.
constexpr int kWorthOfReach = 5;

Json EntryJson(const std::optional<CorrectionEntry>& entry) {
  if (!entry) return {};
  Json pair = Json::Array();
  pair.Append(entry->heading).Append(entry->text);
  return pair;
}

std::string MenOf(const AnyPosition& position) {
  std::string men;
  for (Square square = 0; square < position.variety().files() * position.variety().ranks();
       ++square)
    men += Cat(square == 0 ? "" : " ", position.ManAt(square).code());
  return men;
}

// Where a score stops because its numbers jump. What is printed there is a later move.
std::optional<size_t> GapOf(const Witness& own) {
  const size_t stop = own.game().main_plies;
  const bool jumps = std::ranges::any_of(own.game().faults, [stop](const Fault& fault) {
    return fault.kind == FaultKind::kNumbering && std::cmp_equal(fault.ply, stop + 1);
  });
  return jumps && stop < own.line.moves.size() ? std::optional(stop) : std::nullopt;
}

struct OfferedReading {
  std::string moves;
  Move move;  // The first of them.
  int cost = 0;
  std::optional<size_t> reach;
  bool is_theirs = false;
};

class StepWriter {
 public:
  StepWriter(const Collated& collated, const PrintedText& text, RivalFinder& finder)
      : collated_(collated),
        own_(collated.own),
        text_(text),
        finder_(finder),
        prints_(PrintsOfMainLine(own_)),
        gap_(GapOf(own_)) {
    if (collated.match) common_ = CommonBeginning(own_, *collated.match);
    if (gap_) prints_[*gap_].clear();
  }

  Json FragmentStep() const {
    const std::optional<MovePrint> print = text_.PrintOf(own_, 0);
    Json step = PlacedStep(0, print);
    Json readings = Json::Array();
    if (const std::optional<std::string> fen = PositionOfMatch(collated_)) {
      readings.Append(std::move(Json::Object().Set("text", *fen).Set("theirs", true)));
      if (const absl::StatusOr<AnyPosition> position = ParseFen(*own_.line.variety, *fen);
          position.ok())
        step.Set("men", MenOf(*position));
    }
    // A second position for one line would be an error.
    const bool is_tried =
        std::ranges::count(own_.game().faults, FaultKind::kCorrection, &Fault::kind) > 0;
    step.Set("readings", std::move(readings))
        .Set("entry", is_tried || !print ? Json() : EntryJson(text_.PositionEntry(*print)));
    return step;
  }

  // The steps must be asked for in order.
  Json Step(size_t index, const AnyPosition& position, bool is_doubt) {
    const std::optional<MovePrint> print =
        index == gap_ ? std::nullopt : text_.PrintOf(own_, index);
    const bool is_lost = index == prints_.size() || prints_[index].empty();
    if (print || !is_lost) {
      entry_ = print ? std::optional(text_.MoveEntry(*print)) : std::nullopt;
    } else if (entry_) {
      entry_->text += NumberInEntry(position);
    }
    Json step = PlacedStep(index, print);
    step.Set("number", MoveNumber(position))
        .Set("men", MenOf(position))
        .Set("entry", EntryJson(entry_));
    if (print) step.Set("strike", EntryJson(text_.StrikingEntry(*print)));
    if (last_line_ != 0 && (is_lost || LineOfMove(own_, index) != last_line_))
      step.Set("end", EntryJson(text_.Entry("end", last_line_)));
    if (!is_lost) last_line_ = print ? print->line : 0;
    SetReadings(index, position, is_doubt, step);
    if (index >= own_.game().main_plies) return step;
    const Node& node = own_.game().nodes[index + 1];
    const std::string san = WriteSan(position, node.move);
    // The next move, if the print has lost it, is given with this one.
    if (entry_) entry_->text += ' ' + san;
    step.Set("san", san)
        .Set("grade", IsCorrected(own_.game().FindNote(own_.NodeAt(index))) ? "corrected"
                                                                            : NameOf(node.grade));
    return step;
  }

 private:
  Json PlacedStep(size_t index, const std::optional<MovePrint>& print) const {
    Json step = Json::Object();
    step.Set("line", LineOfMove(own_, index))
        .Set("print", index < prints_.size() ? prints_[index] : "");
    if (const auto line = print ? text_.lines().find(print->line) : text_.lines().end();
        print && line != text_.lines().end()) {
      const std::string_view words = line->second.text;
      step.Set("from", CountCharacters(words.substr(0, print->begin)))
          .Set("to", CountCharacters(words.substr(0, print->end)));
    }
    return step;
  }

  // The match's move; and its moves up to the next that is printed, if the print has lost some.
  std::vector<OfferedReading> ReadingsOfMatch(size_t index) const {
    if (!collated_.match || !common_ || index > *common_ ||
        index >= collated_.match->game().main_plies)
      return {};
    const Witness& match = *collated_.match;
    const Move move = match.game().nodes[index + 1].move;
    std::vector<OfferedReading> readings = {
        {.moves = MovesOfMatch(match, index, index + 1), .move = move, .is_theirs = true}};
    const auto next = std::ranges::find_if(
        collated_.pairs, [&](const MovePair& pair) { return pair.own >= index && pair.agree; });
    if (index < *common_ || next == collated_.pairs.end() || next->theirs <= index) return readings;
    const size_t lost = next->theirs - std::min(next->theirs, next->own);
    const bool prints_none = std::all_of(prints_.begin() + static_cast<ptrdiff_t>(index),
                                         prints_.begin() + static_cast<ptrdiff_t>(next->own),
                                         [](const std::string& print) { return print.empty(); });
    const size_t end =
        (next->own > index || index == gap_) && prints_none ? next->theirs : index + lost + 1;
    const std::string moves = MovesOfMatch(match, index, end);
    if (end > index + 1 && end <= index + kMostLostMoves && !moves.empty())
      readings.insert(readings.begin(), {.moves = moves, .move = move, .is_theirs = true});
    return readings;
  }

  void SetReadings(size_t index, const AnyPosition& position, bool is_doubt, Json& step) {
    std::vector<OfferedReading> readings;
    std::string legal;
    for (const Rival& rival :
         finder_.Rank(position, index < prints_.size() ? prints_[index] : "")) {
      OfferedReading& reading = readings.emplace_back(
          OfferedReading{WriteSan(position, rival.move), rival.move, rival.cost});
      legal += Cat(legal.empty() ? "" : " ", reading.moves);
      if (!is_doubt || readings.size() > kReadingsFollowed || position.orthodox() == nullptr)
        continue;
      reading.reach = ReachOfRival(position, rival.move, prints_, index, finder_);
      reading.cost -= kWorthOfReach * static_cast<int>(*reading.reach);
    }
    std::ranges::stable_sort(readings, {}, &OfferedReading::cost);
    // The move as it was read can always be confirmed.
    const auto lift = [&readings](Move move, size_t place) {
      const auto found = std::ranges::find(readings, move, &OfferedReading::move);
      if (found != readings.end() && found - readings.begin() > static_cast<ptrdiff_t>(place))
        std::rotate(readings.begin() + static_cast<ptrdiff_t>(place), found, found + 1);
    };
    if (index < own_.game().main_plies) lift(own_.game().nodes[index + 1].move, is_doubt ? 2 : 0);
    if (const std::vector<OfferedReading> theirs = ReadingsOfMatch(index);
        !theirs.empty() && !readings.empty()) {
      lift(theirs.back().move, 0);
      readings.front().is_theirs = readings.front().move == theirs.back().move;
      readings.insert(readings.begin(), theirs.begin(), theirs.end() - 1);
    }
    Json offered = Json::Array();
    for (const OfferedReading& reading :
         std::span(readings).first(std::min(readings.size(), kReadingsOffered))) {
      const BoardPicture picture = BoardPicture::Before(position, reading.move);
      Json object = Json::Object();
      object.Set("text", reading.moves).Set("from", picture.from).Set("to", picture.to);
      if (reading.reach) object.Set("reach", *reading.reach);
      if (reading.is_theirs) object.Set("theirs", true);
      offered.Append(std::move(object));
    }
    step.Set("readings", std::move(offered)).Set("legal", legal);
  }

  const Collated& collated_;
  const Witness& own_;
  const PrintedText& text_;
  RivalFinder& finder_;
  std::vector<std::string> prints_;
  std::optional<size_t> gap_;
  std::optional<size_t> common_;
  std::optional<CorrectionEntry> entry_;  // Of the last printed move, with the moves since.
  int64_t last_line_ = 0;                 // Of that move; 0 if it is not known.
};

}  // namespace

Json StepsJson(const Collated& collated, std::span<const ProofDoubt> doubts,
               const PrintedText& text, RivalFinder& finder) {
  const Game& game = collated.own.game();
  StepWriter writer(collated, text, finder);
  Json steps = Json::Array();
  if (!game.anchored()) return std::move(steps.Append(writer.FragmentStep()));
  AnyPosition position = collated.own.copy.decoded.starts.front();
  for (size_t index = 0; index <= game.main_plies; ++index) {
    steps.Append(
        writer.Step(index, position, std::ranges::count(doubts, index, &ProofDoubt::index) > 0));
    if (index < game.main_plies) position.Play(game.nodes[index + 1].move);
  }
  return steps;
}

}  // namespace checkrook
