#include "query/planner.h"

#include <algorithm>
#include <iterator>

#include "base/text.h"
#include "query/sieve.h"

namespace checkrook {
namespace {

// A look-up costs about as much as replaying this many games.
constexpr size_t kGamesPerLookUp = 2;

void SortIds(std::vector<GameId>& ids) {
  if (!std::ranges::is_sorted(ids)) std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

void AppendIds(const std::vector<GameId>& more, std::vector<GameId>& ids) {
  ids.insert(ids.end(), more.begin(), more.end());
}

std::vector<Key> KeysOf(const Matcher& matcher) {
  std::vector<Key> keys;
  for (const auto& test : matcher.tests()) {
    for (const auto& [key, line] : *test->keys) keys.push_back(key);
  }
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

// Whether the test asks anything that neither the position index nor a summary can prove.
bool HasUnindexedPart(const PlaceTest& test) {
  return test.board.TestsSquares() || test.board.TestsCensus() || test.pattern || test.regex ||
         test.side || test.certain || test.TestsProse();
}

absl::Status LookUpKeys(const std::vector<Key>& keys, const PlaceTest& test, Volume& volume,
                        Candidates& found) {
  std::vector<GameId>& exact =
      HasUnindexedPart(test) || !test.symbols.empty() ? found.unproven : found.proven;
  for (const Segment& segment : volume.segments) {
    for (const Key key : keys) {
      ASSIGN_OR_RETURN(const KeyEntry<GameId> entry, FindKey(volume.connection(), segment, key));
      AppendIds(entry.main_line, exact);
      if (!test.main_line_only) AppendIds(entry.variations_only, exact);
      AppendIds(entry.candidates, found.unproven);
    }
  }
  SortIds(found.proven);
  SortIds(found.unproven);
  std::erase_if(found.unproven,
                [&](GameId id) { return std::ranges::binary_search(found.proven, id); });
  found.method = Cat("position index: ", Counted(std::ssize(keys), "key"), " in ",
                     Counted(std::ssize(volume.segments), "segment"));
  return absl::OkStatus();
}

absl::Status LookUpText(const std::string& words, Volume& volume, Candidates& found) {
  ASSIGN_OR_RETURN(found.text_notes, FindProse(volume.connection(), words));
  std::vector<GameId> games;
  for (const NoteId note : found.text_notes) games.push_back(note.game);
  SortIds(games);
  if (found.method.empty()) {
    found.unproven = std::move(games);
  } else {
    std::erase_if(found.unproven,
                  [&](GameId id) { return !std::ranges::binary_search(games, id); });
  }
  found.method += Cat(found.method.empty() ? "" : ", and ",
                      "full-text index: ", Counted(std::ssize(found.text_notes), "note"));
  return absl::OkStatus();
}

absl::Status SiftSummaries(const Sieve& sieve, const PlaceTest& test, Volume& volume,
                           Candidates& found) {
  const bool one_check = test.symbols.size() == 1 && test.symbols[0].check != 0 &&
                         !HasUnindexedPart(test) && !test.keys;
  std::vector<GameId>& passed = one_check ? found.proven : found.unproven;
  for (const Segment& segment : volume.segments) {
    ASSIGN_OR_RETURN(const std::vector<uint32_t> games, sieve.Sift(volume.connection(), segment));
    AppendIds(segment.IdsOf(games), passed);
  }
  SortIds(passed);
  found.method = "summaries of the games";
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Candidates> FindCandidates(const Query& query, const Matcher& matcher,
                                          Volume& volume) {
  Candidates found;
  const PlaceTest& first = *matcher.tests().front();
  if (first.keys) {
    size_t games = 0;
    for (const Segment& segment : volume.segments) games += segment.shape.games;
    const std::vector<Key> keys = KeysOf(matcher);
    const bool scan_is_cheaper =
        query.place.fen_list && keys.size() * volume.segments.size() * kGamesPerLookUp > games;
    if (!scan_is_cheaper) RETURN_IF_ERROR(LookUpKeys(keys, first, volume, found));
  }
  if (query.place.text) RETURN_IF_ERROR(LookUpText(*query.place.text, volume, found));
  if (!found.method.empty()) return found;
  if (const Sieve sieve(matcher); sieve.RulesOutAnything()) {
    RETURN_IF_ERROR(SiftSummaries(sieve, first, volume, found));
    return found;
  }
  return Candidates{.all = true, .method = "a scan of every game"};
}

}  // namespace checkrook
