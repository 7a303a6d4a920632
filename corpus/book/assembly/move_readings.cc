#include "corpus/book/assembly/move_readings.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "base/text.h"
#include "corpus/book/murray/move_guesses.h"
#include "corpus/book/ocr/glyphs.h"
#include "notation/resolve/fit.h"

namespace checkrook {
namespace {

// Of a sign that the print should have had, or should not.
constexpr int kMissingSignCost = 45;
constexpr int kFalseCheckCost = 50;
constexpr int kCleanSignCost = 30;  // Besides, where nothing else is amiss.
constexpr int kMisprintCost = 95;
constexpr int kSameManCost = 120;
constexpr int kAnyMoveCost = 130;
// By Licence: how far a likeness may be stretched.
constexpr int kMostDeparture[] = {62, 62, 110, 125};
// A sound move that is so far from every spelling is in a notation that has no likenesses.
constexpr int kUnlikeAnyMove = 100;
// Few misreadings make another sound move, and one that does has changed something.
constexpr int kUnseenCost = 12;
constexpr int kLeastUnseenDeparture = 38;
constexpr int kUsualWearCost = 70;
// Books print sacrifices, and their notes print blunders, so a choice weighs less than it seems to.
constexpr int kMostChoiceCost = 60;
constexpr int kUsualChoiceCost = 13;
constexpr int kMoveWorth = 37;  // Of explaining a printed move.

// "Q takes doubled P" does not take a pawn that is alone on its file.
bool TakesLoneMan(const AnyPosition& position, Move move) {
  const Variety& variety = position.variety();
  int alike = 0;
  for (int rank = 0; rank < variety.ranks(); ++rank) {
    const Square square = variety.SquareAt(variety.FileOf(move.to()), rank);
    alike += position.ManAt(square) == position.ManAt(move.to()) ? 1 : 0;
  }
  return alike < 2;
}

CheckSet ChecksGivenBy(AnyPosition position, Move move) {
  position.Play(move);
  return position.ChecksBy(move);
}

void FindFitsOnAny(const AnyPosition& position, const MoveSpec& spec, Square last_target,
                   Fits& fits) {
  position.Visit([&](const auto& board) { FindFits(board, spec, last_target, fits); });
}

// What the print would say with one of its parts wrong.
std::vector<MoveSpec> NearSpecs(const MoveSpec& printed) {
  if (printed.form != Form::kMove) return {{.form = Form::kCastle}};
  std::vector<MoveSpec> near(5, printed);
  near[0].man = 0;
  near[0].man_home = near[0].from_files = kAnyFile;
  near[0].from_rank = kAnyRank;
  near[1].to_files = near[1].victim_home = kAnyFile;
  near[2].to_rank = kAnyRank;
  near[3].victim = 0;
  near[3].capture = printed.victim != 0 ? Capture::kYes : Capture::kUnstated;
  near[4].promotion = 0;
  near[4].en_passant = false;
  return near;
}

}  // namespace

ocr::LegalSpellings& MoveReader::Legal() {
  if (!legal_) legal_.emplace(wear_.script().value_or(ocr::Script()));
  return *legal_;
}

void MoveReader::AddExact(const AnyPosition& position, Square last_target,
                          const WrittenMove& written) {
  const MoveSpec& spec = written.spec;
  Fits fits;
  FindFitsOnAny(position, spec, last_target, fits);
  const int clean = wear_.IsWorn() ? 0 : kCleanSignCost;
  for (const Fit& fit : fits) {
    const bool checks_matter = spec.checks != 0 || spec.marks_all_checks;
    const CheckSet given = checks_matter ? ChecksGivenBy(position, fit.move) : 0;
    const PlayedMove played{.move = fit.move,
                            .false_check = !ChecksHold(spec, given),
                            .unsigned_capture = (fit.doubts & kCaptureUnsigned) != 0};
    const bool unmarked = (given != 0 && spec.checks == 0) ||
                          (fit.move.type() == MoveType::kEnPassant && !spec.en_passant);
    // A book that does not say what a pawn becomes means a queen.
    const bool underpromotes = IsOrthodox(position.variety()) && !IsUpper(spec.promotion) &&
                               fit.move.promotion() != kNoKind && fit.move.promotion() != kQueen;
    const bool lone = fits.size() > 1 &&
                      written.printed.find("doubled") != std::string_view::npos &&
                      TakesLoneMan(position, fit.move);
    // "Castles" alone is on the king's side.
    const bool castles_long =
        spec.form == Form::kCastle && fits.size() > 1 && fit.move.to() < fit.move.from();
    const int signs = std::popcount(fit.doubts) + (unmarked && spec.marks_all_checks ? 1 : 0) +
                      (underpromotes || lone || castles_long ? 1 : 0);
    readings_.push_back({played, signs * (kMissingSignCost + clean) +
                                     (played.false_check ? kFalseCheckCost + clean : 0)});
  }
}

void MoveReader::AddMend(Move move, int strain) {
  const auto known = std::ranges::find(
      readings_, move, [](const MoveReading& reading) { return reading.played.move; });
  const MoveReading mend{{.move = move, .mended = true, .strain = strain}, strain};
  if (known == readings_.end()) {
    readings_.push_back(mend);
  } else if (known->played.mended && strain < known->cost) {
    *known = mend;
  }
}

const std::vector<MoveGuess>& MoveReader::GuessesOf(const PrintedMove& printed,
                                                    const Variety& variety, bool doubts_print) {
  const std::tuple wanted(&printed, &variety, doubts_print);
  if (std::exchange(guessed_, wanted) == wanted) return guesses_;
  guesses_.clear();
  for (const MoveGuess& printed_guess : printed.asides->guesses) {
    const bool hidden = printed_guess.cost > 0 && printed.asides->guesses[0].cost == 0;
    if (hidden && !doubts_print) break;
    for (MoveGuess guess : GuessesIn(variety, printed_guess)) {
      guess.cost += hidden ? wear_.hidden_cost() : 0;
      const auto outdoes = [&guess](const MoveGuess& known) {
        return known.cost <= guess.cost && known.spec == guess.spec;
      };
      if (std::ranges::none_of(guesses_, outdoes)) guesses_.push_back(guess);
    }
  }
  return guesses_;
}

void MoveReader::AddGuesses(const AnyPosition& position, Square last_target,
                            const PrintedMove& printed, Licence licence, int room) {
  // A look-alike that can be nothing else, such as l for 1, is mere wear.
  constexpr int kLeastMendCost = 20;
  const bool doubts_print = wear_.IsWorn() || licence != Licence::kAsPrinted;
  for (const auto& [spec, cost] : GuessesOf(printed, position.variety(), doubts_print)) {
    if (cost > room) continue;
    const size_t first = readings_.size();
    AddExact(position, last_target, {.spec = spec});
    const bool chosen = printed.written.printed.empty() &&
                        (readings_.size() > first + 1 || spec.form == Form::kNull);
    for (MoveReading& reading : std::span(readings_).subspan(first)) {
      reading.cost += cost;
      reading.played.mended = cost >= kLeastMendCost;
      reading.played.strain = reading.played.mended ? cost : 0;
      if (chosen) reading.played.grade = Grade::kProbable;
    }
  }
  if (readings_.size() < 2) return;
  std::ranges::sort(readings_, {}, [](const MoveReading& reading) {
    return std::pair(reading.played.move.bits(), reading.cost);
  });
  const auto repeats = std::ranges::unique(
      readings_, {}, [](const MoveReading& reading) { return reading.played.move; });
  readings_.erase(repeats.begin(), repeats.end());
}

void MoveReader::AddAlike(const PrintedMove& printed, Licence licence, int room) {
  if (!wear_.script() || printed.written.printed.empty()) return;
  const bool sound = !printed.worn && printed.written.spec.form != Form::kIllegible;
  const ocr::MoveLikeness& likeness = wear_.LikenessOf(printed.written.printed);
  if (sound && likeness.cost > kUnlikeAnyMove) return;
  const int hidden = sound ? wear_.hidden_cost() + kUnseenCost : 0;
  const int limit = std::min(kMostDeparture[static_cast<size_t>(licence)], room - hidden);
  for (size_t i = 0; i < legal_->size() && limit >= 0; ++i) {
    const int departure = legal_->SpellingCost(i, likeness, limit);
    if (departure <= limit)
      AddMend(legal_->move(i), std::max(departure, sound ? kLeastUnseenDeparture : 0) + hidden);
  }
  // What is far from every move says little for any, and needs more to bear it out.
  for (MoveReading& reading : readings_)
    reading.played.strain +=
        sound ? 0 : std::clamp(likeness.cost - kUsualWearCost, 0, kUsualWearCost);
}

const std::vector<MoveReading>& MoveReader::Read(const AnyPosition& position, Square last_target,
                                                 const PrintedMove& printed, Licence licence,
                                                 int room, bool weigh_choice) {
  readings_.clear();
  if (printed.settled != nullptr) {
    const Move move = printed.settled->move;
    MoveList legal;
    if (move.type() == MoveType::kNormal && position.orthodox() != nullptr) {
      position.LegalMovesTo(KindBit(position.ManAt(move.from()).kind()), move.to(), legal);
    } else {
      position.LegalMoves(legal);
    }
    if (std::ranges::count(legal, move) > 0) readings_.push_back({*printed.settled});
    return readings_;
  }
  if (printed.asides->bound != nullptr) {
    Fits fits;
    FindFitsOnAny(position, printed.written.spec, last_target, fits);
    for (const Fit& fit : fits) readings_.push_back({{.move = fit.move, .worth = kMoveWorth}});
    return readings_;
  }
  const bool guessed = !printed.asides->guesses.empty();
  if (guessed) AddGuesses(position, last_target, printed, licence, room);
  const MoveSpec& spec = guessed ? guesses_[0].spec : printed.written.spec;
  // Guesses are weighed alike on every board, so that the rules of each compete fairly.
  const ChessPosition* orthodox = guessed ? nullptr : position.orthodox();
  if (guessed) {
    if (spec.form == Form::kUnspecified) return readings_;
  } else if (!printed.worn || orthodox == nullptr) {
    AddExact(position, last_target, printed.written);
  }
  if (printed.asides->rival_spec)
    AddExact(position, last_target, {.spec = *printed.asides->rival_spec});
  weigh_choice |= readings_.size() > 1;
  const bool alike = printed.worn || licence != Licence::kAsPrinted;
  if (orthodox != nullptr && (alike || (weigh_choice && !readings_.empty())))
    Legal().SetPosition(*orthodox, last_target);
  if (orthodox != nullptr && alike) AddAlike(printed, licence, room);
  Fits fits;
  if (licence >= Licence::kMisprinted && room >= kMisprintCost && spec.form != Form::kIllegible) {
    for (const MoveSpec& near : NearSpecs(spec)) {
      FindFitsOnAny(position, near, last_target, fits);
      for (const Fit& fit : fits) AddMend(fit.move, kMisprintCost);
    }
  }
  if (licence == Licence::kAnyMove) {
    for (const auto& [man, cost] : {std::pair(spec.man, kSameManCost), {'\0', kAnyMoveCost}}) {
      FindFitsOnAny(position, {.man = man, .form = Form::kUnspecified}, last_target, fits);
      for (const Fit& fit : fits) AddMend(fit.move, man == 0 ? kAnyMoveCost : cost);
    }
  }
  for (size_t i = 0;
       weigh_choice && orthodox != nullptr && !readings_.empty() && i < legal_->size(); ++i) {
    for (MoveReading& reading : readings_) {
      if (reading.played.move == legal_->move(i))
        reading.cost +=
            std::min(kMostChoiceCost, legal_->ChoiceCost(i)) * (printed.worn ? 3 : 2) / 4;
    }
  }
  // Few wrong readings mate.
  const int sign_worth = guessed && (spec.checks & kMate) != 0 ? kMoveWorth : 0;
  for (MoveReading& reading : readings_) {
    reading.played.worth =
        kMoveWorth + (reading.played.false_check ? 0 : sign_worth) -
        (weigh_choice && orthodox != nullptr ? reading.cost : reading.cost + kUsualChoiceCost);
  }
  return readings_;
}

bool MoveReader::IsSpeltProperly(const AnyPosition& position, const PrintedMove& printed,
                                 Move move) {
  if (position.orthodox() == nullptr || printed.written.printed.empty()) return false;
  Legal().SetPosition(*position.orthodox(), kNoSquare);
  const auto labels =
      legal_->NearestSpelling(move, wear_.LikenessOf(printed.written.printed).labels);
  return wear_.likenesses().IsProper(ocr::GlyphsOf(printed.written.printed).text, labels);
}

}  // namespace checkrook
