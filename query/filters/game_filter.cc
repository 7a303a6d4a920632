#include "query/filters/game_filter.h"

#include <re2/re2.h>

#include <algorithm>
#include <memory>

#include "absl/container/flat_hash_set.h"
#include "base/text.h"
#include "notation/date.h"
#include "notation/result.h"
#include "query/filters/eco_range.h"
#include "query/filters/name_filter.h"
#include "schema/rosters.h"

namespace checkrook {
namespace {

constexpr int64_t kLargestYearOrRating = 9999;

absl::StatusOr<NumberRange> ParseYears(std::string_view option, std::string_view text) {
  const std::optional<NumberRange> years = NumberRange::Parse(text, kLargestYearOrRating);
  if (!years || years->last == 0) {
    return BadInput(
        option,
        " takes a year or a range from early to late, as 1858, 1850..1899 or 1990.., not \"", text,
        '"');
  }
  // A year that is not known is 0.
  return NumberRange{std::max<int64_t>(years->first, 1), years->last};
}

}  // namespace

void GameTest::AddNames(const std::vector<std::string>& names,
                        const std::vector<TagColumn>& columns) {
  for (const std::string& name : names) {
    tag_tests_.push_back(
        {.columns = columns, .accepts = [test = NameTest(name)](std::string_view value) {
           return test.Accepts(value);
         }});
  }
}

absl::Status GameTest::AddResult(std::string_view result) {
  const std::string_view wanted = StandardResult(result);
  if (wanted == "*" && (result.empty() || !IsOpenResult(result))) {
    return BadInput("--result takes 1-0, 0-1, 1/2-1/2 or *, not \"", result,
                    "\"; --tag Result=REGEX finds any other");
  }
  tag_tests_.push_back(
      {.columns = {kResultTag},
       .accepts = [wanted](std::string_view value) { return StandardResult(value) == wanted; },
       .accepts_none = wanted == "*"});
  return absl::OkStatus();
}

absl::Status GameTest::AddEco(std::string_view text) {
  const std::optional<EcoRange> range = EcoRange::Parse(text);
  if (!range)
    return BadInput("--eco takes a code or a range, as B90, B9 or B90..B99, not \"", text, '"');
  tag_tests_.push_back(
      {.columns = {kEcoTag}, .accepts = std::bind_front(&EcoRange::Contains, *range)});
  return absl::OkStatus();
}

absl::Status GameTest::AddElo(std::string_view text) {
  const std::optional<NumberRange> range = NumberRange::Parse(text, kLargestYearOrRating);
  if (!range)
    return BadInput("--elo takes a range from low to high, as 2000..2200 or 2700.., not \"", text,
                    '"');
  const auto accepts = [range](std::string_view value) {
    const int64_t rating = ParseInteger(Trim(value)).value_or(0);
    return rating > 0 && range->Contains(rating);
  };
  for (const TagColumn column : {kWhiteEloTag, kBlackEloTag})
    tag_tests_.push_back({.columns = {column}, .accepts = accepts});
  return absl::OkStatus();
}

absl::Status GameTest::AddRegex(std::string_view assignment) {
  const size_t equals = assignment.find('=');
  if (equals == 0 || equals == std::string_view::npos)
    return BadInput("--tag takes NAME=REGEX, as Site=^Wijk, not \"", assignment, '"');
  auto regex = std::make_shared<RE2>(std::string(assignment.substr(equals + 1)), RE2::Quiet);
  if (!regex->ok()) return BadInput("bad regular expression in --tag: ", regex->error());
  TagTest& test =
      tag_tests_.emplace_back(TagTest{.other_tag = std::string(assignment.substr(0, equals))});
  test.accepts = [regex](std::string_view value) {
    return RE2::PartialMatch({value.data(), value.size()}, *regex);
  };
  for (size_t column = 0; column < kColumnTags.size(); ++column) {
    if (EqualIgnoringCase(kColumnTags[column], test.other_tag))
      test.columns = {static_cast<TagColumn>(column)};
  }
  return absl::OkStatus();
}

absl::StatusOr<GameTest> GameTest::Compile(const GameFilters& filters, Library& library) {
  GameTest test;
  ASSIGN_OR_RETURN(test.sources_, SourceChoice::Of(filters.sources, library, filters.citation));
  if (filters.year) {
    ASSIGN_OR_RETURN(test.years_, ParseYears("--year", *filters.year));
  }
  if (filters.published) {
    ASSIGN_OR_RETURN(test.published_, ParseYears("--published", *filters.published));
  }
  test.AddNames(filters.players, {kWhiteTag, kBlackTag});
  test.AddNames(filters.white, {kWhiteTag});
  test.AddNames(filters.black, {kBlackTag});
  test.AddNames(filters.events, {kEventTag});
  if (filters.result) RETURN_IF_ERROR(test.AddResult(*filters.result));
  if (filters.eco) RETURN_IF_ERROR(test.AddEco(*filters.eco));
  if (filters.elo) RETURN_IF_ERROR(test.AddElo(*filters.elo));
  for (const std::string& assignment : filters.tags) RETURN_IF_ERROR(test.AddRegex(assignment));
  return test;
}

bool GameTest::Admits(const SourceRow& source) const {
  return (!published_ || published_->Contains(source.published)) && sources_.Takes(source.path);
}

bool GameTest::TagTest::IsOfPlayers() const {
  return !columns.empty() && (columns.front() == kWhiteTag || columns.front() == kBlackTag);
}

bool GameTest::TestsPlayers() const {
  return std::ranges::any_of(tag_tests_, &TagTest::IsOfPlayers);
}

bool GameTest::TestsOnlyPlayers() const {
  return !years_ && std::ranges::all_of(tag_tests_, &TagTest::IsOfPlayers);
}

absl::StatusOr<std::vector<GameId>> GameTest::GamesOfThePlayers(Connection& connection) const {
  std::vector<const TagTest*> tests;
  for (const TagTest& test : tag_tests_) {
    if (test.IsOfPlayers()) tests.push_back(&test);
  }
  // For each test, the names that pass.
  std::vector<absl::flat_hash_set<NameId>> passing(tests.size());
  ASSIGN_OR_RETURN(const size_t names,
                   ForEachPlayerName(connection, [&](NameId id, std::string_view name) {
                     for (size_t i = 0; i < tests.size(); ++i) {
                       if (tests[i]->accepts(name)) passing[i].insert(id);
                     }
                   }));
  std::vector<uint8_t> passes_first(names + 1);
  for (const NameId id : passing.front()) passes_first[static_cast<size_t>(id)] = 1;
  const auto passes_all = [&](Opponents pairing) {
    for (size_t i = 0; i < tests.size(); ++i) {
      const auto passes = [&](TagColumn column) {
        return passing[i].contains(column == kWhiteTag ? pairing.white : pairing.black);
      };
      if (std::ranges::none_of(tests[i]->columns, passes)) return false;
    }
    return true;
  };
  std::vector<GameId> games;
  RETURN_IF_ERROR(ForEachRoster(connection, [&](GameId id, std::span<const Opponents> pairings) {
    const auto may_pass = [passes = passes_first.data(), end = names](Opponents pairing) {
      return (passes[std::min<size_t>(pairing.white, end)] |
              passes[std::min<size_t>(pairing.black, end)]) != 0;
    };
    for (auto at = pairings.begin();
         (at = std::find_if(at, pairings.end(), may_pass)) != pairings.end(); ++at) {
      if (passes_all(*at)) games.push_back(id + (at - pairings.begin()));
    }
  }));
  return games;
}

absl::StatusOr<bool> GameTest::Passes(TagTest& test, const GameRow& row, GameReader& reader) {
  for (const TagColumn column : test.columns) {
    if (row.names[column] == 0 && test.accepts_none) return true;
    if (row.names[column] == 0) continue;
    const auto [verdict, is_new] = test.verdicts[&reader].try_emplace(row.names[column]);
    if (is_new) {
      ASSIGN_OR_RETURN(const std::string_view value, reader.Name(row.names[column]));
      verdict->second = test.accepts(value);
    }
    if (verdict->second) return true;
  }
  if (!test.columns.empty()) return false;
  std::vector<Tag> tags;
  ASSIGN_OR_RETURN(const std::string_view more_names, reader.Name(row.names[kMoreNames]));
  RETURN_IF_ERROR(DecodeMoreTags(more_names, row.more_values, tags));
  return std::ranges::any_of(tags, [&](const Tag& tag) {
    return EqualIgnoringCase(tag.name, test.other_tag) && test.accepts(tag.value);
  });
}

absl::StatusOr<bool> GameTest::Admits(const GameRow& row, GameReader& reader) {
  if (years_ && !years_->Contains(YearOf(row.day))) return false;
  for (TagTest& test : tag_tests_) {
    ASSIGN_OR_RETURN(const bool passes, Passes(test, row, reader));
    if (!passes) return false;
  }
  return true;
}

absl::StatusOr<std::vector<GameId>> GameTest::Admitted(std::span<const GameId> ids,
                                                       GameReader& reader) {
  if (!TestsTags()) return std::vector(ids.begin(), ids.end());
  std::vector<GameId> admitted;
  RETURN_IF_ERROR(reader.ForEachHeading(ids, [&](const GameRow& row) -> absl::Status {
    ASSIGN_OR_RETURN(const bool passes, Admits(row, reader));
    if (passes) admitted.push_back(row.id);
    return absl::OkStatus();
  }));
  return admitted;
}

}  // namespace checkrook
