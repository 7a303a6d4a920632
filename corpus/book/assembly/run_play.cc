#include "corpus/book/assembly/run_play.h"

#include <algorithm>
#include <utility>

#include "corpus/book/assembly/move_readings.h"
#include "corpus/book/assembly/play_memory.h"
#include "notation/resolve/beam.h"

namespace checkrook {
namespace {

// Costs are in tenths of a nat. A reading's lead over its best rival sets its grade.
constexpr int kCertainLead = 68;
constexpr int kProbableLead = 26;
constexpr int kDecidingLead = 17;  // With less, the line stops.
// A mend that is less strained than this needs no later move to bear it out.
constexpr int kSlightStrain = 22;
// A reading that is so strained may be the result of an earlier misreading.
constexpr int kTroubleStrain = 48;
constexpr size_t kMendLookBack = 30;  // A misprint may be legal, and show only so much later.
constexpr size_t kMendLookOn = 12;
constexpr size_t kMostPliesPastWanted = 120;

struct BeamShape {
  size_t width;
  int spread;
  size_t bold;  // How many of the best readings may depart from the print.
};
constexpr BeamShape kPlainBeam{128, 340, 0};
constexpr BeamShape kWornBeam{12, 80, 2};
// A reply that is left out may be any of many, none of which may be dropped.
constexpr BeamShape kGuessedBeam{96, 100, 0};
constexpr BeamShape kWideBeam{80, 170, 4};

struct RunState {
  AnyPosition position;
  Square last_target;
  Key at_wanted = 0;  // The position after the last move that is wanted.
  int strain = 0;     // Of the last move.
};
using RunBeam = Beam<RunState, PlayedMove>;

class RunPlayer {
 public:
  RunPlayer(const RunToPlay& run, PlayMeans& means)
      : start_(run.start),
        moves_(run.moves),
        wanted_(std::min(run.wanted, moves_.size())),
        mend_(run.mend),
        means_(means),
        reader_(*means.wear),
        beam_({start_, run.last_target}, {.spread = 2 * kWideBeam.spread}),
        wide_(moves_.size()) {}

  PlayedRun Play() {
    PlayedRun best;
    while (ply_ < moves_.size() && !IsDecided()) {
      const bool stepped = Step();
      if (stepped && beam_.readings()[0].state.strain < kTroubleStrain) continue;
      const size_t trouble = stepped ? ply_ - 1 : ply_;
      if (MayWiden(trouble)) {
        KeepBetter(best);
        Widen(trouble);
      } else if (!stepped) {
        break;
      }
    }
    KeepBetter(best);
    return best;
  }

 private:
  bool Step() {
    const bool worn = means_.wear->IsWorn();
    const bool wide = wide_[ply_];
    const BeamShape shape = wide                                     ? kWideBeam
                            : !moves_[ply_]->asides->guesses.empty() ? kGuessedBeam
                            : worn                                   ? kWornBeam
                                                                     : kPlainBeam;
    const std::span<const RunBeam::Reading> readings = beam_.readings();
    if (mend_ && checkpoints_.size() == ply_)
      checkpoints_.emplace_back(readings.begin(), readings.end());
    beam_.set_width(shape.width);
    const bool at_trouble = std::ranges::count(troubles_, ply_) > 0;
    int ceiling = BeamLimits::kUnlimited;
    for (size_t rank = 0; rank < readings.size(); ++rank) {
      const RunBeam::Reading& from = readings[rank];
      int room = ceiling - from.cost;
      // Replies that are left out cost alike, and of a surplus the beam keeps those offered first.
      if (!moves_[ply_]->asides->guesses.empty()) room = std::min(room, beam_.Room(from) - 1);
      if (room < 0) break;
      const Licence licence = !mend_ || rank >= shape.bold ? Licence::kAsPrinted
                              : !wide                      ? Licence::kMisread
                              : at_trouble && rank < 2     ? Licence::kAnyMove
                                                           : Licence::kMisprinted;
      --means_.budget;
      for (const MoveReading& reading :
           reader_.Read(from.state.position, from.state.last_target, *moves_[ply_], licence, room,
                        wide || worn || readings.size() > 1)) {
        if (from.cost + reading.cost > ceiling) continue;
        ceiling = std::min(ceiling, from.cost + reading.cost + shape.spread);
        beam_.Offer(from, reading.played, reading.cost);
      }
    }
    const bool advanced = beam_.Advance([this](RunState& state, const PlayedMove& played) {
      state.position.Play(played.move);
      state.last_target = played.move.to();
      state.strain =
          played.strain + (played.false_check && means_.wear->IsWorn() ? kTroubleStrain : 0);
      if (ply_ < wanted_) state.at_wanted = state.position.key();
      return state.position.key();
    });
    ply_ += advanced ? 1 : 0;
    return advanced;
  }

  // Whether later moves could not change what is wanted.
  bool IsDecided() const {
    if (ply_ < wanted_ ||
        (!troubles_.empty() && troubles_[0] < wanted_ && ply_ < troubles_.back() + kMendLookOn))
      return false;
    const std::span<const RunBeam::Reading> readings = beam_.readings();
    return ply_ >= wanted_ + kMostPliesPastWanted ||
           std::ranges::all_of(readings, [&](const RunBeam::Reading& reading) {
             return reading.state.at_wanted == readings[0].state.at_wanted ||
                    reading.cost >= readings[0].cost + kCertainLead;
           });
  }

  // A line that is in trouble at every turn is in the wrong place.
  bool MayWiden(size_t trouble) const {
    constexpr size_t kCrowdedTroubles = 3;
    constexpr size_t kCrowdedPlies = 7;
    const size_t count = troubles_.size();
    return mend_ && means_.budget > 0 && moves_[trouble]->settled == nullptr &&
           (moves_[trouble]->asides->bound == nullptr || means_.wear->IsWorn()) &&
           (count == 0 || trouble > troubles_.back()) &&
           (count < kCrowdedTroubles ||
            troubles_[count - kCrowdedTroubles] + kCrowdedPlies < trouble) &&
           (means_.wear->IsWorn() || moves_[trouble]->worn || trouble + 4 < moves_.size());
  }

  void Widen(size_t trouble) {
    troubles_.push_back(trouble);
    size_t from = trouble - std::min(trouble, kMendLookBack);
    while (from < trouble && wide_[from]) ++from;
    std::fill(
        wide_.begin() + static_cast<ptrdiff_t>(from),
        wide_.begin() + static_cast<ptrdiff_t>(std::min(wide_.size(), trouble + kMendLookOn / 2)),
        true);
    checkpoints_.resize(from + 1);
    beam_.Rewind(ply_ = from, checkpoints_.back());
  }

  // Whether the moves after a mend, and after the trouble that called for it, bear it out.
  bool IsBorneOut(std::span<const PlayedMove> path, size_t ply, const AnyPosition& position) {
    int owed = path[ply].strain;
    if (owed < kSlightStrain) return true;
    size_t next = ply + 1;
    const PrintedMove& printed = *moves_[ply];
    if (!printed.worn &&
        !reader_.Read(position, kNoSquare, printed, Licence::kAsPrinted, 0, false).empty()) {
      const auto trouble = std::ranges::lower_bound(troubles_, ply);
      if (trouble != troubles_.end()) next = std::max(next, *trouble);
      if (!means_.wear->IsWorn()) owed *= 2;
    }
    for (const size_t end = std::min(path.size(), next + kMendLookOn);
         next < end && owed >= kSlightStrain; ++next)
      owed -= path[next].worth;
    return owed < kSlightStrain;
  }

  // Grades the best reading against its rivals, and ends it where it is no longer believed.
  PlayedRun Conclude() {
    const RunBeam::Trail trail = beam_.readings()[0].trail;
    std::vector<PlayedMove> path = beam_.StepsOf(trail);
    if (path.empty()) return {};
    std::vector<AnyPosition> positions;
    positions.reserve(path.size() + 1);
    positions.push_back(start_);
    for (size_t i = 0; i < path.size(); ++i) {
      if (!IsBorneOut(path, i, positions[i])) path.resize(i);
      if (i < path.size()) positions.emplace_back(positions.back()).Play(path[i].move);
    }
    const std::vector<RunBeam::Rival> rivals = beam_.RivalsOf(trail, kCertainLead - 1);
    size_t decided = path.size();
    for (const RunBeam::Rival& rival : rivals) {
      if (rival.first >= path.size()) continue;
      const bool close = rival.extra_cost < kDecidingLead;
      if (close && !rival.rejoins) decided = std::min(decided, rival.first);
      path[rival.first].grade = std::max(
          path[rival.first].grade,
          rival.extra_cost < kProbableLead && !rival.rejoins ? Grade::kDoubtful : Grade::kProbable);
      AnyPosition position = positions[rival.first];
      for (size_t i = rival.first;
           close && i < std::min(path.size(), rival.first + rival.steps.size()); ++i) {
        position.Play(rival.steps[i - rival.first].move);
        path[i].unsure |= rival.rejoins && position.key() != positions[i + 1].key();
      }
    }
    PlayedRun play;
    if (decided < std::min(path.size(), wanted_)) {
      play.undecided = LastingReadings(path, decided, rivals);
      play.misprinted = path[decided].mended;
      for (const PlayedMove& played : std::span(path).subspan(decided))
        play.later_strain += played.strain;
    }
    for (size_t i = 0; i < std::min(decided, wanted_); ++i) {
      PlayedMove& played = play.moves.emplace_back(path[i]);
      if (played.mended && means_.wear->IsWorn() && moves_[i]->worn &&
          moves_[i]->settled == nullptr && played.strain < kTroubleStrain)
        played.mended = !reader_.IsSpeltProperly(positions[i], *moves_[i], played.move);
      if (played.mended) played.grade = std::max(played.grade, Grade::kProbable);
      play.doubts += played.false_check || played.unsigned_capture ? 1 : 0;
    }
    return play;
  }

  static Readings LastingReadings(std::span<const PlayedMove> path, size_t from,
                                  std::span<const RunBeam::Rival> rivals) {
    Readings readings(1);
    for (const PlayedMove& played : path.subspan(from)) readings[0].push_back(played.move);
    for (const RunBeam::Rival& rival : rivals) {
      if (rival.rejoins || rival.extra_cost >= kDecidingLead || rival.first != from) continue;
      std::vector<Move>& reading = readings.emplace_back();
      for (size_t i = from; i < path.size(); ++i) reading.push_back(rival.steps[i - from].move);
    }
    return readings;
  }

  void KeepBetter(PlayedRun& best) {
    PlayedRun play = Conclude();
    if (std::min(play.reach(), wanted_) >= std::min(best.reach(), wanted_)) best = std::move(play);
  }

  const AnyPosition& start_;
  std::span<const PrintedMove* const> moves_;
  size_t wanted_;
  bool mend_;
  PlayMeans& means_;
  MoveReader reader_;
  RunBeam beam_;
  size_t ply_ = 0;
  std::vector<bool> wide_;  // By half-move, and so is the next.
  std::vector<std::vector<RunBeam::Reading>> checkpoints_;
  std::vector<size_t> troubles_;  // In order.
};

}  // namespace

PlayedRun PlayRun(const AnyPosition& start, Square last_target,
                  std::span<const PrintedMove* const> moves, size_t wanted, bool mend,
                  PlayMeans& means) {
  const RunToPlay run{start, last_target, moves, wanted, mend};
  // A search that runs out of budget is cut short, so only one that does not can stand for another.
  const PlayMemory::Outcome* known = means.memory == nullptr ? nullptr : means.memory->Find(run);
  if (known != nullptr && known->work < means.budget) {
    means.budget -= known->work;
    return known->play;
  }
  const int64_t budget = means.budget;
  PlayedRun play = RunPlayer(run, means).Play();
  if (means.memory != nullptr && means.budget > 0)
    means.memory->Add(run, play, budget - means.budget);
  return play;
}

}  // namespace checkrook
