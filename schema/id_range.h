#ifndef CHECKROOK_SCHEMA_ID_RANGE_H_
#define CHECKROOK_SCHEMA_ID_RANGE_H_

#include <algorithm>
#include <cstdint>
#include <vector>

namespace checkrook {

using GameId = int64_t;  // Never reused, and never shown.
// Only a damaged database has a larger one.
inline constexpr GameId kLargestId = GameId{1} << 42;

// The games from `first` to `last`, both included.
struct IdRange {
  GameId first = 0;
  GameId last = -1;

  int64_t size() const { return last - first + 1; }
  bool Contains(GameId id) const { return id >= first && id <= last; }
  bool operator==(const IdRange&) const = default;

  std::vector<GameId> Ids() const {
    std::vector<GameId> ids(static_cast<size_t>(size()));
    for (GameId next = first; GameId & id : ids) id = next++;
    return ids;
  }
};

inline constexpr IdRange kEveryGame = {1, kLargestId};

// The ranges ascend.
inline bool AnyContains(const std::vector<IdRange>& ranges, GameId id) {
  const auto range = std::ranges::lower_bound(ranges, id, {}, &IdRange::last);
  return range != ranges.end() && range->Contains(id);
}

// Adds a later range to an ascending list, joining it to the last if they touch.
inline void AppendRange(IdRange range, std::vector<IdRange>& ranges) {
  if (!ranges.empty() && ranges.back().last + 1 == range.first) {
    ranges.back().last = range.last;
  } else {
    ranges.push_back(range);
  }
}

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_ID_RANGE_H_
