// The part of a run that writes nothing: which roots, which files, and what to do about each.
#ifndef CHECKROOK_INDEXER_SURVEY_H_
#define CHECKROOK_INDEXER_SURVEY_H_

#include <string>
#include <vector>

#include "indexer/plan.h"
#include "schema/runs.h"

namespace checkrook {

// What the user asked `index` to look at.
struct Targets {
  std::vector<std::string> paths;  // None: every known root.
  NamedValues settings;            // Laid over those that each root remembers,
  bool forget_settings = false;    // or in their place.
  Shard shard;
};

struct Survey {
  Roots roots;                      // To be saved.
  std::vector<std::string> walked;  // The outermost roots that were listed.
  std::vector<Failure> bad_roots;
  int64_t skipped = 0;
  std::vector<std::string> stray_corrections;
  Plan plan;
};

absl::StatusOr<Survey> SurveyFiles(const Targets& targets, const std::string& database,
                                   Roots known_roots, std::vector<Generation> known_files);

}  // namespace checkrook

#endif  // CHECKROOK_INDEXER_SURVEY_H_
