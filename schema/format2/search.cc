#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/date.h"
#include "schema/format2/steps.h"
#include "schema/format2/wide_rows.h"
#include "schema/game_reader.h"
#include "schema/grades.h"
#include "schema/notes_codec.h"
#include "schema/prose.h"
#include "schema/segments.h"
#include "schema/tree_codec.h"

namespace checkrook {
namespace {

constexpr std::string_view kSearchTables = R"sql(
CREATE TABLE game_grades (id INTEGER PRIMARY KEY, worst INT, main_line INT, certain_checks INT,
  probable_checks INT);

DROP TABLE prose;
CREATE VIRTUAL TABLE prose USING fts5(plain, spelled_out, content='', columnsize=0, tokenize=ascii);

DROP VIEW games;
CREATE VIEW games AS
SELECT game, source, number, first_line, first_line + lines AS last_line, title, author, published,
  (SELECT name FROM varieties WHERE id = variety) AS variant,
  CASE status WHEN 0 THEN 'ok' WHEN 1 THEN 'partial' ELSE 'unanchored' END AS status,
  start_fen, plies, day / 10000 AS year,
  (SELECT text FROM names WHERE id = event) AS event,
  (SELECT text FROM names WHERE id = site) AS site,
  (SELECT text FROM names WHERE id = date) AS date,
  (SELECT text FROM names WHERE id = round) AS round,
  (SELECT text FROM names WHERE id = white) AS white,
  (SELECT text FROM names WHERE id = black) AS black,
  (SELECT text FROM names WHERE id = result) AS result,
  (SELECT text FROM names WHERE id = eco) AS eco,
  CASE (SELECT main_line FROM game_grades WHERE id = seen.id)
    WHEN 1 THEN 'probable' WHEN 2 THEN 'doubtful' ELSE 'certain' END AS grade
FROM seen;

DROP VIEW symbols;
CREATE VIEW symbols AS
SELECT game, value ->> 0 AS ply, value ->> 1 AS in_variation, value ->> 2 AS symbol, value ->> 3 AS nag,
  coalesce(value ->> 4, 'certain') AS grade
FROM seen, json_each(marks)
UNION ALL
SELECT game, NULL, NOT checks >> key & 1, value, NULL,
  CASE WHEN worst IS NULL OR certain_checks >> key & 1 THEN 'certain'
    WHEN probable_checks >> key & 1 THEN 'probable' ELSE 'doubtful' END
FROM seen LEFT JOIN game_grades USING (id),
  json_each('["check","double-check","discovered-check","checkrook","mate"]')
WHERE checks >> key & 33;
)sql";

// Rows are changed only between readings, so this many are held at once.
constexpr int64_t kGamesPerRemaking = 1024;

// Works out again what format 1 derived from a segment's games.
class Remaker {
 public:
  Remaker(Connection& connection, const Segment& segment)
      : connection_(connection), segment_(segment), reader_(connection) {}

  absl::Status Run() {
    ASSIGN_OR_RETURN(const std::vector<Summary> summaries, LoadSummaries(connection_, segment_));
    ASSIGN_OR_RETURN(const std::vector<GameOutcome> outcomes, LoadOutcomes(connection_, segment_));
    RETURN_IF_ERROR(ForEachBatch([this](IdRange /*ids*/, std::span<const GameRow> rows) {
      for (const GameRow& row : rows) RETURN_IF_ERROR(RemakeRow(row));
      return absl::OkStatus();
    }));
    const auto had_prose = [](const Summary& summary) {
      return (summary.facts & Summary::kHasProse) != 0;
    };
    const bool holds =
        outcomes == outcomes_ && std::ranges::equal(summaries, has_prose_, {}, had_prose);
    return holds ? absl::OkStatus() : RemakeSegment();
  }

 private:
  absl::Status ForEachBatch(
      const std::function<absl::Status(IdRange, std::span<const GameRow>)>& visit) {
    ASSIGN_OR_RETURN(const std::vector<const Variety*> varieties, reader_.Varieties());
    for (const IdRange range : segment_.ranges) {
      for (GameId first = range.first; first <= range.last; first += kGamesPerRemaking) {
        const IdRange ids = {first, std::min(range.last, first + kGamesPerRemaking - 1)};
        Arena arena;
        std::vector<GameRow> rows;
        RETURN_IF_ERROR(ForEachWideRow(connection_, ids, [&](const GameRow& row, int64_t variety) {
          if (variety < 0 || variety > std::ssize(varieties)) return Damaged("a game's variety");
          rows.push_back(KeepRow(row, arena));
          if (variety != 0) rows.back().variety = varieties[static_cast<size_t>(variety - 1)];
          return absl::OkStatus();
        }));
        if (std::ssize(rows) != ids.size()) return Damaged("a game is missing");
        RETURN_IF_ERROR(visit(ids, rows));
      }
    }
    return absl::OkStatus();
  }

  absl::Status RemakeRow(const GameRow& row) {
    ASSIGN_OR_RETURN(const int day, RemakeDay(row));
    ASSIGN_OR_RETURN(const std::string_view result, reader_.Name(row.names[kResultTag]));
    outcomes_.push_back(OutcomeOf(result, day));
    has_prose_.push_back(false);
    if (IsPlainTree(row.moves) && row.notes.empty()) return absl::OkStatus();
    RETURN_IF_ERROR(DecodeRow(row, decoded_));
    for (const Note& note : decoded_.game.notes) {
      const std::string prose = ProseOf(note);
      if (prose.empty()) continue;
      has_prose_.back() = true;
      RETURN_IF_ERROR(AddProse(connection_, {row.id, note.node}, prose));
    }
    return RemakeGrades(row.id);
  }

  absl::StatusOr<int> RemakeDay(const GameRow& row) {
    if (row.day != 0 || row.more_values.empty()) return row.day;
    ASSIGN_OR_RETURN(decoded_.game.tags, reader_.Tags(row));
    const int day = DayPlayed(decoded_.game);
    if (day != 0)
      RETURN_IF_ERROR(connection_.Run("UPDATE game_rows SET day = ? WHERE id = ?", day, row.id));
    return day;
  }

  // The buckets hold tallies of results and years, so the whole segment is made anew.
  absl::Status RemakeSegment() {
    SegmentBuilder builder;
    PostingCollector postings;
    auto outcome = outcomes_.begin();
    RETURN_IF_ERROR(ForEachBatch([&](IdRange ids, std::span<const GameRow> rows) {
      for (const GameRow& row : rows) {
        RETURN_IF_ERROR(DecodeRow(row, decoded_));
        postings.Add(decoded_.game, decoded_.starts);
        postings.SetOutcome(*outcome++);
      }
      builder.Add(ids, postings.Finish());
      return absl::OkStatus();
    }));
    RETURN_IF_ERROR(DeleteSegment(connection_, segment_.id));
    RETURN_IF_ERROR(InsertSegmentHead(connection_, segment_.id, builder));
    for (size_t slice = 0; slice < SegmentBuilder::kSlices; ++slice)
      RETURN_IF_ERROR(InsertSlice(connection_, segment_.id, builder.Pack(slice)));
    return absl::OkStatus();
  }

  absl::Status RemakeGrades(GameId id) {
    const GameGrades grades =
        GradesOfGame(decoded_.game, decoded_.starts.empty() ? nullptr : &decoded_.starts.front());
    if (grades.worst == Grade::kCertain) return absl::OkStatus();
    RETURN_IF_ERROR(InsertGrades(connection_, id, grades));
    return connection_.Run("UPDATE game_rows SET marks = ? WHERE id = ? AND marks IS NOT NULL",
                           MarksJson(decoded_.game), id);
  }

  Connection& connection_;
  const Segment& segment_;
  GameReader reader_;
  DecodedGame decoded_;
  // By the games' numbers.
  std::vector<GameOutcome> outcomes_;
  std::vector<bool> has_prose_;
};

}  // namespace

absl::Status MigrateSearchToFormat2(Connection& connection) {
  RETURN_IF_ERROR(connection.RunScript(std::string(kSearchTables)));
  ASSIGN_OR_RETURN(const std::vector<Segment> segments, LoadSegments(connection));
  for (const Segment& segment : segments) RETURN_IF_ERROR(Remaker(connection, segment).Run());
  return absl::OkStatus();
}

}  // namespace checkrook
