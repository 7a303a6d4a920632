// The positions from which a run might start a game.
#ifndef CHECKROOK_CORPUS_BOOK_ASSEMBLY_STARTS_H_
#define CHECKROOK_CORPUS_BOOK_ASSEMBLY_STARTS_H_

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "corpus/book/assembly/array_starts.h"
#include "corpus/book/assembly/forest.h"
#include "corpus/book/moves/outline.h"
#include "corpus/corrections/corrections.h"
#include "corpus/reading.h"

namespace checkrook {

class StartFinder {
 public:
  StartFinder(const Outline& outline, const Corrections& corrections, const ReadOptions& options);

  // The initial array, at odds or not, and the diagrams near the run or named before it.
  std::vector<CandidatePlace> For(const Forest& forest, size_t run) const;

  // The position that the corrections give for a run; an error if its FEN is bad.
  absl::StatusOr<std::optional<CandidatePlace>> Corrected(size_t run) const;

 private:
  std::vector<CandidatePlace> InHistory(const Forest& forest, size_t run) const;
  StartSetting SettingOf(const Forest& forest, size_t run) const;
  std::map<size_t, int> DiagramCosts(const Forest& forest, const StartSetting& setting) const;
  const std::optional<Origin>& OriginOfDiagram(size_t diagram, const Variety& variety, Colour side,
                                               int ply) const;
  void AddDiagram(const Forest& forest, const StartSetting& setting, size_t diagram, int cost,
                  std::vector<CandidatePlace>& found) const;

  const Outline& outline_;
  const ReadOptions& options_;
  std::map<int, std::vector<size_t>> labelled_;  // The diagrams that bear each label.
  std::map<size_t, std::string> corrected_;      // A FEN, by run.
  // Many runs are tried from each diagram.
  mutable std::map<std::tuple<size_t, const Variety*, Colour, int>, std::optional<Origin>> origins_;
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_BOOK_ASSEMBLY_STARTS_H_
