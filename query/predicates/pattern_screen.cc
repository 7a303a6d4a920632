#include "query/predicates/pattern_screen.h"

#include "base/processor.h"

namespace checkrook {
namespace {

constexpr uint8_t kEveryStep = 0xFF;

// Only what the table of steps can tell.
MoveSpec Loosened(const MoveSpec& spec) {
  return {.to_files = spec.to_files,
          .to_rank = spec.to_rank,
          .man = spec.man,
          .victim = spec.victim,
          .form = spec.form,
          .capture = spec.capture,
          .lettering = spec.lettering,
          .ranks_from_mover = spec.ranks_from_mover,
          .files_from_mover = spec.files_from_mover};
}

// Of a move that is no promotion.
bool TableTellsAll(const MovePattern& move) {
  MoveSpec spec = move.spec;
  if (spec.promotion == kUnsignedPromotion) spec.promotion = 0;
  spec.marks_all_checks = false;
  return move.symbols.empty() && spec.man != kBishopOrBPawn && spec == Loosened(spec);
}

}  // namespace

PatternScreen::PatternScreen(const Pattern& pattern) {
  uint8_t bit = 1;
  for (const PatternStep& step : pattern) {
    is_exact_ &= !step.alternatives.empty() && bit != 0 &&
                 std::ranges::all_of(step.alternatives, TableTellsAll);
    if (step.alternatives.empty()) steps_before_gaps_ |= static_cast<uint8_t>(bit >> 1);
    if (step.alternatives.empty() || bit == 0) continue;
    for (const MovePattern& move : step.alternatives) MarkStep(move.spec, bit);
    required_steps_ |= bit;
    bit = static_cast<uint8_t>(bit << 1);
  }
  is_exact_ &= required_steps_ != 0;
}

void PatternScreen::MarkStep(const MoveSpec& spec, uint8_t bit) {
  if (spec.form != Form::kMove || spec.from_rank != kAnyRank) castling_steps_ |= bit;
  const MoveSpec loose = Loosened(spec);
  for (unsigned code = Man(kWhite, kPawn).code(); code <= Man(kBlack, kKing).code(); ++code) {
    const Man man = Man::FromCode(code);
    for (Square to = 0; to < 64; ++to) {
      for (Kind victim = kNoKind; victim < kKing; ++victim) {
        const Doubts doubts = FitOf(
            loose,
            {.move = Move(to ^ 1, to), .side = man.colour(), .man = man.kind(), .victim = victim},
            Chess());
        if ((doubts & kCaptureUnsigned) == 0) steps_[code][to][victim] |= bit;
      }
    }
  }
}

std::vector<Visits> PatternScreen::LandingSquares() const {
  std::vector<Visits> steps;
  for (unsigned bits = required_steps_ & ~unsigned{castling_steps_}; bits != 0; bits &= bits - 1) {
    Visits squares{};
    for (unsigned code = Man(kWhite, kPawn).code(); code <= Man(kBlack, kKing).code(); ++code) {
      for (Square to = 0; to < 64; ++to) {
        const auto has_step = [bit = bits & -bits](uint8_t fits) { return (fits & bit) != 0; };
        if (std::ranges::any_of(steps_[code][to], has_step))
          squares[Man::FromCode(code).kind() - 1U] |= Bit(to);
      }
    }
    // A pawn that reaches the last rank stands there as another man.
    if ((squares[kPawn - 1] & (RankBits(0) | RankBits(7))) == 0) steps.push_back(squares);
  }
  return steps;
}

template <class PlayedMove>
unsigned PatternScreen::StepsOf(const PlainBoard& board, PlayedMove move) const {
  if (move.type() == MoveType::kNormal) [[likely]]
    return steps_[board.Mover(move).code()][move.to()][board.ManAt(move.to()).kind()];
  return move.type() == MoveType::kCastling ? castling_steps_ : kEveryStep;
}

// False only if the right men never go to the right squares in the pattern's order.
bool PatternScreen::MayMatch(TestedGame& game) const {
  const unsigned last_step = (required_steps_ + 1U) >> 1;
  unsigned matched = 0;  // The steps that end a match of the pattern's start, at or before a gap.
  game.ReplayPlain([&](NodeId /*ply*/, const PlainBoard& board, auto move) {
    matched = (StepsOf(board, move) & (matched << 1 | 1)) | (matched & steps_before_gaps_);
    return (matched & last_step) != last_step;
  });
  return (matched & last_step) == last_step;
}

bool PatternScreen::Screen(TestedGame& game, PlySet& places, bool first_suffices) const {
  if (!is_exact_) {
    if (!RunHot([&] { return MayMatch(game); })) places = {};
    return places.empty();
  }
  const PlySet tried = std::exchange(places, {});
  const unsigned last_step = (required_steps_ + 1U) >> 1;
  const auto length = static_cast<NodeId>(std::popcount(required_steps_));
  return RunHot([&] {
    bool settled = true;
    unsigned matched = 0;
    NodeId first_sure = 0;  // The first ply after the last unusual move.
    game.ReplayPlain([&](NodeId ply, const PlainBoard& board, auto move) {
      matched = StepsOf(board, move) & (matched << 1 | 1);
      if (!IsUsual(move)) [[unlikely]]
        first_sure = ply + 1;
      if ((matched & last_step) == 0 || !tried.Has(ply + 1 - length)) [[likely]]
        return true;
      places.Add(ply + 1 - length);
      settled &= ply + 1 - length >= first_sure;
      return !first_suffices;
    });
    return settled;
  });
}

}  // namespace checkrook
