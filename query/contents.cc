#include "query/contents.h"

#include <set>

#include "schema/spans.h"

namespace checkrook {
namespace {

absl::Status AddContents(Volume& volume, Contents& contents) {
  ASSIGN_OR_RETURN(const std::vector<SeenSpan> spans, AllSeenSpans(volume.connection()));
  std::set<const SourceRow*> sources;
  for (const SeenSpan& span : spans) {
    sources.insert(span.source.get());
    contents.games += span.ids.size();
  }
  contents.sources += std::ssize(sources);
  ASSIGN_OR_RETURN(const std::vector<IdRange> unseen, UnseenRanges(volume.connection()));
  for (const Segment& segment : volume.segments) {
    ASSIGN_OR_RETURN(const std::vector<Summary> summaries,
                     LoadSummaries(volume.connection(), segment));
    auto summary = summaries.begin();
    for (const IdRange range : segment.ranges) {
      for (GameId id = range.first; id <= range.last; ++id, ++summary) {
        if ((summary->facts & (Summary::kPartial | Summary::kUnanchored)) == 0) continue;
        if (!AnyContains(unseen, id))
          ++((summary->facts & Summary::kPartial) != 0 ? contents.partial : contents.unanchored);
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Contents> CountContents(Library& library) {
  Contents contents;
  for (const auto& volume : library.volumes()) RETURN_IF_ERROR(AddContents(*volume, contents));
  return contents;
}

}  // namespace checkrook
