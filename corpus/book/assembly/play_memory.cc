#include "corpus/book/assembly/play_memory.h"

#include <optional>
#include "absl/hash/hash.h"

namespace checkrook {
namespace {

std::pair<Key, int64_t> BeginningOf(const RunToPlay& run) {
  return {run.start.key(), run.moves.empty() ? 0 : run.moves[0]->written.line};
}

// Nothing if the outcome depends on more than the print and an orthodox board.
std::optional<uint64_t> FingerprintOf(const RunToPlay& run) {
  if (run.start.orthodox() == nullptr) return std::nullopt;
  uint64_t hash = absl::HashOf(run.start.key(), &run.start.variety(), run.start.move_number(),
                               run.last_target, run.wanted, run.mend);
  for (Square square = 0; square < 64; ++square)
    hash = absl::HashOf(hash, run.start.HomeFile(square));
  for (const PrintedMove* move : run.moves) {
    if (move->settled != nullptr || move->asides->bound != nullptr ||
        !move->asides->guesses.empty())
      return std::nullopt;
    // Its neighbours may add these to what its print says.
    const MoveSpec& spec = move->written.spec;
    hash = absl::HashOf(
        hash, move->written.line, std::hash<std::string_view>()(move->written.printed), move->worn,
        spec.form, spec.man, spec.to_files, spec.to_rank, spec.side, spec.checks, spec.capture);
  }
  return hash;
}

}  // namespace

const PlayMemory::Outcome* PlayMemory::Find(const RunToPlay& run) const {
  const std::lock_guard lock(mutex_);
  if (!beginnings_.contains(BeginningOf(run))) return nullptr;
  const std::optional<uint64_t> fingerprint = FingerprintOf(run);
  const auto known = fingerprint ? outcomes_.find(*fingerprint) : outcomes_.end();
  return known == outcomes_.end() ? nullptr : &known->second;
}

void PlayMemory::Add(const RunToPlay& run, const PlayedRun& play, int64_t work) {
  constexpr int64_t kLeastWork = 30;
  const std::optional<uint64_t> fingerprint = work < kLeastWork ? std::nullopt : FingerprintOf(run);
  if (!fingerprint) return;
  const std::lock_guard lock(mutex_);
  beginnings_.insert(BeginningOf(run));
  outcomes_.try_emplace(*fingerprint, Outcome{play, work});
}

void PlayMemory::Clear() {
  const std::lock_guard lock(mutex_);
  beginnings_ = {};
  outcomes_ = {};
}

}  // namespace checkrook
