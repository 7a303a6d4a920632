#include "corpus/book/book_reader.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "base/shared_work.h"
#include "base/text.h"
#include "corpus/book/assembly/bare_diagrams.h"
#include "corpus/book/assembly/listed_positions.h"
#include "corpus/book/assembly/period_starts.h"
#include "corpus/book/assembly/play_memory.h"
#include "corpus/book/assembly/structure.h"
#include "corpus/book/assembly/tally.h"
#include "corpus/book/assembly/tree_to_game.h"
#include "corpus/book/citation/citation.h"
#include "corpus/book/citation/commentary.h"
#include "corpus/book/diagrams/pictured.h"
#include "corpus/book/diagrams/piece_lists.h"
#include "corpus/book/diagrams/reports.h"
#include "corpus/book/diagrams/settling.h"
#include "corpus/book/findings.h"
#include "corpus/book/laid_out_book.h"
#include "corpus/book/moves/move_tokens.h"
#include "corpus/book/moves/outline.h"
#include "corpus/book/murray/murray_outline.h"
#include "corpus/book/ocr/move_slots.h"
#include "corpus/book/ocr/table_order.h"
#include "corpus/book/ocr/worn_moves.h"
#include "corpus/corrections/bound_moves.h"
#include "corpus/corrections/forest_entries.h"
#include "corpus/corrections/locality.h"
#include "corpus/corrections/tag_entries.h"

namespace checkrook {
namespace {

std::vector<Passage> PieceListsOf(const BookText& text) {
  std::vector<Passage> passages;
  for (const PieceList& list : FindPieceLists(text.all()))
    passages.push_back({list.begin, list.end});
  return passages;
}

bool IsMostlyDescriptive(std::span<const MoveToken> tokens) {
  return 2 * std::ranges::count(tokens, true, &MoveToken::descriptive) > std::ssize(tokens);
}

// Moves from all through the book.
std::vector<std::string> SpecimensOf(const BookText& text, std::span<const MoveToken> tokens) {
  constexpr size_t kSpecimens = 200;
  std::vector<std::string> specimens;
  for (size_t i = 0; i < tokens.size(); i += tokens.size() / kSpecimens + 1)
    specimens.emplace_back(text.Between(tokens[i].move.begin, tokens[i].move.end));
  return specimens;
}

// Those that stand in some lines, which are made to count them from 0.
std::vector<Diagram> DiagramsIn(BookLines& lines, const std::vector<Diagram>& all) {
  std::vector<Diagram> own;
  for (BookLine& line : lines) {
    if (line.diagram == BookLine::kNoDiagram) continue;
    own.push_back(all[static_cast<size_t>(line.diagram)]);
    line.diagram = static_cast<int>(own.size()) - 1;
  }
  return own;
}

// The moves of a book whose diagrams have been taken out.
class MovesOfBook {
 public:
  MovesOfBook(const LaidOutBook& book, std::map<int64_t, std::string> positions,
              const ReadOptions& options)
      : book_(&book),
        given_(book.text.get()),
        periods_(book.periods ? &*book.periods : nullptr),
        diagrams_(book.diagrams),
        corrections_{.positions = std::move(positions)},
        ends_(book.ends),
        options_(options),
        scanner_(*given_, options),
        lists_(PieceListsOf(*given_)),
        sound_(FindMoveTokens(*given_, scanner_, lists_)),
        wear_(IsOrthodox(options.variety_or_chess()) && periods_ == nullptr
                  ? ocr::ScriptOf(scanner_.notation(), IsMostlyDescriptive(sound_))
                  : std::nullopt,
              SpecimensOf(*given_, sound_)) {}

  bool SeemsWorn() {
    Mark();
    return wear_.IsWorn();
  }

  // Reads the lines in the order in which they stand. If that leaves tables unplayed, and a search
  // can put them in order, it reads them again. Reread may follow only if `rereads`.
  MoveCounts Read(bool rereads, Findings& findings) {
    MarkAndAssemble();
    if (options_.IsInterrupted()) return {};
    // Prose can look like damaged moves, but it is not played.
    if (wear_.IsWorn() && periods_ == nullptr && ReadsAsClean(forest_)) {
      wear_.DenyWear();
      MarkAndAssemble();
    }
    if (SettlePictures(outline_, forest_, diagrams_)) Assemble(MarkedLines());
    if (options_.IsInterrupted()) return {};
    sound_ = std::vector<MoveToken>();
    ordered_ = PutTablesInOrder(findings);
    if (ordered_) {
      Assemble(rereads ? BookLines(*ordered_) : *std::move(ordered_));
    } else if (outline_.text == nullptr) {
      Assemble(MarkedLines());
    }
    memory_.Clear();
    if (!rereads) std::string().swap(marked_);
    return Finish(findings);
  }

  // After Read, whose findings it changes, as corrections/locality.h tells. `book` is the same as
  // before, or has the corrected text.
  MoveCounts Reread(const LaidOutBook& book, const Corrections& corrections,
                    const CorrectedLines& corrected, Findings& findings) {
    const std::vector<Stretch> stretches = StretchesWith(corrected, forest_);
    BookLines lines = ordered_ ? *std::move(ordered_) : MarkedLines();
    const std::vector<Diagram> diagrams = book.text.get() == given_ ? diagrams_ : book.diagrams;
    book_ = &book;
    Findings second;
    BoundText bound = BindMoves(*book.text, book.moves, options_.variety_or_chess(), second);
    const BookText text(std::move(bound.lines));
    lore_.bound = bound.moves;
    lore_.learnt = true;
    wear_.KeepShare();
    std::vector<BookLines> again;
    std::vector<int64_t> fresh_starts;
    for (const Stretch stretch : stretches) {
      corrections_.positions = {corrections.positions.lower_bound(stretch.begin),
                                corrections.positions.lower_bound(stretch.end)};
      again.push_back(ReadStretch(LinesIn(text, stretch), diagrams, second));
      fresh_starts.push_back(stretch.begin);
    }
    lines = WithStretchesReplaced(std::move(lines), stretches, std::move(again), text);
    corrections_.positions = corrections.positions;
    diagrams_ = diagrams;
    Assemble(lines, fresh_starts);
    if (SettlePictures(outline_, forest_, diagrams_)) Assemble(lines, fresh_starts);
    const MoveCounts counts = Finish(second);
    if (options_.IsInterrupted()) return {};
    ReportUnplayedMoves(bound.moves, outline_, forest_, findings.games, second);
    findings.games =
        WithOtherGamesKept(std::move(findings.games), std::move(second.games), corrected);
    findings.faults = WithOtherFaultsKept(std::move(findings.faults), second.faults, stretches);
    findings.diagrams = std::move(second.diagrams);
    return counts;
  }

 private:
  BookLines MarkedLines() const { return given_->Reworded(marked_); }

  void Mark() {
    memory_.Clear();
    marked_ = given_->Edited(SparingBoundMoves(
        ocr::MarkWornMoves(*given_, scanner_, sound_, lists_, wear_, options_), *given_));
    if (!wear_.script() || wear_.script()->descriptive) return;
    const BookText marked(MarkedLines());
    marked_ = marked.Edited(SparingBoundMoves(ocr::FillMoveSlots(marked, scanner_, wear_), marked));
  }

  void MarkAndAssemble() {
    Mark();
    if (options_.IsInterrupted()) return;
    const auto count_moves = [this] {
      const BookText marked(MarkedLines());
      const std::vector<MoveToken> tokens =
          marked_ == given_->all() ? sound_
                                   : FindMoveTokens(marked, scanner_, PieceListsOf(marked));
      if (!lore_.learnt) printed_moves_ = std::ssize(tokens);
      first_.emplace(marked, tokens);
    };
    const auto assemble = [this] { Assemble(MarkedLines()); };
    if (options_.pool != nullptr) return ShareTasks(options_.pool, {assemble, count_moves});
    count_moves();  // First, so that its copy of the lines is gone before the forest grows.
    assemble();
  }

  // A worn book is nearly sure to be assembled again, so its first assembly makes room for the
  // search. So does a long one's, if the search will learn nothing that could change it.
  std::optional<BookLines> PutTablesInOrder(GameSink& sink) {
    constexpr size_t kLongBookBytes = 1 << 20;
    ocr::FirstReading first = *std::exchange(first_, std::nullopt);
    TallyLines(outline_, forest_, first);
    if (!lore_.learnt) lore_.orderly = !wear_.IsWorn() && first.IsOrderly();
    const std::vector<const BookLine*> troubled =
        first.TroubledLines(given_->lines(), wear_.IsWorn());
    if (troubled.empty() || !wear_.script()) return std::nullopt;
    if (wear_.IsWorn() || (lore_.orderly && given_->all().size() > kLongBookBytes)) DropAssembly();
    if (!lore_.orderly) memory_.Clear();
    return ocr::WithTablesInOrder(*given_, marked_, troubled, first, wear_, lore_, options_, sink);
  }

  // Gives its lines as they are to be assembled. What the search learns of it is forgotten.
  BookLines ReadStretch(BookLines lines, const std::vector<Diagram>& diagrams, GameSink& sink) {
    diagrams_ = DiagramsIn(lines, diagrams);
    given_ = &stretch_.emplace(std::move(lines));
    lists_ = PieceListsOf(*given_);
    sound_ = FindMoveTokens(*given_, scanner_, lists_);
    MarkAndAssemble();
    if (options_.IsInterrupted()) return {};
    ocr::Repertoire of_book = lore_.repertoire;
    std::optional<BookLines> ordered = PutTablesInOrder(sink);
    lore_.repertoire = std::move(of_book);
    return ordered ? *std::move(ordered) : MarkedLines();
  }

  void DropAssembly() {
    forest_ = {};
    assembled_ = {};
    outline_ = {};
  }

  void Assemble(BookLines lines, std::span<const int64_t> fresh_starts = {}) {
    DropAssembly();
    outline_ = periods_ == nullptr
                   ? OutlineOf(std::move(lines), diagrams_, scanner_, options_, assembled_)
                   : OutlineOfMurray(std::move(lines), diagrams_, scanner_, *periods_, options_,
                                     assembled_);
    GiveSpecs();
    if (periods_ != nullptr) {
      const auto [worn, printed] = CountWornMoves(outline_);
      wear_.SetShare(worn, printed);
      SettleListedPositions(outline_, wear_, options_);
      PassInOneSidedOpenings(outline_);
    }
    // A worn book's confusions change before it is assembled again, so only scouts would use it.
    const bool remembers = periods_ == nullptr && (!wear_.IsWorn() || options_.pool != nullptr);
    forest_ = GrowForest(outline_, corrections_,
                         {.wear = &wear_, .memory = remembers ? &memory_ : nullptr}, options_,
                         assembled_, fresh_starts);
  }

  // To the moves that no grammar has read.
  void GiveSpecs() {
    std::vector<PrintedMove*> worn;
    for (MoveRun& run : outline_.runs) {
      for (PrintedMove& move : run.moves) {
        if (move.asides->bound_index && *move.asides->bound_index < lore_.bound.size()) {
          move.asides.Edit().bound = &lore_.bound[*move.asides->bound_index];
          move.written.spec = move.asides->bound->given.spec;
          move.worn = false;
        }
        if (move.worn) worn.push_back(&move);
      }
    }
    ShareMaking(
        options_.pool, worn.size(),
        [&](size_t i) { return wear_.NearestSpec(worn[i]->written.printed); },
        [&worn](size_t i, const MoveSpec& spec) { worn[i]->written.spec = spec; });
  }

  MoveCounts Finish(Findings& findings) {
    if (options_.IsInterrupted()) return {};
    findings.faults.insert(findings.faults.end(), assembled_.faults.begin(),
                           assembled_.faults.end());
    EndGames(ends_, forest_, findings);
    Cite(findings);
    const int64_t played = CountPlayedMoves(forest_);
    return {.printed = std::max(played, printed_moves_), .played = played};
  }

  const Variety& VarietyAt(size_t offset) const {
    return periods_ == nullptr ? options_.variety_or_chess()
                               : *periods_->At(outline_.text->NumberAt(offset))[0].variety;
  }

  void Cite(Findings& findings) {
    PlantBareDiagrams(outline_, forest_);
    AddCommentary(outline_, forest_);
    std::vector<std::vector<Tag>> tags =
        TagsOfTrees(outline_, forest_, {*book_->text, book_->title, wear_.IsWorn(), options_.pool});
    for (size_t index = 0; index < forest_.trees.size(); ++index) {
      const LineTree& tree = forest_.trees[index];
      if (tree.size() > 1 && !tree.HasFirmMove()) continue;
      findings.games.push_back(GameOfTree(tree, outline_, VarietyAt(tree.first_offset)));
      if (tree.origin().diagram != Origin::kNoDiagram) {
        const Diagram& diagram = outline_.diagrams[tree.origin().diagram];
        AddPictureTags(diagram, tags[index]);
        tags[index].insert(tags[index].end(), diagram.conditions.begin(), diagram.conditions.end());
      }
      findings.games.back().tags = std::move(tags[index]);
    }
    findings.diagrams = ReportsOfDiagrams(outline_, forest_);
  }

  const LaidOutBook* book_;
  const BookText* given_;  // The book's, or the stretch that is being read again.
  const Periods* periods_;
  std::optional<BookText> stretch_;
  std::vector<Diagram> diagrams_;
  Corrections corrections_;
  std::vector<const LineCorrection*> ends_;
  const ReadOptions& options_;
  MoveScanner scanner_;
  std::vector<Passage> lists_;
  std::vector<MoveToken> sound_;  // Of the given text.
  ocr::BookWear wear_;
  ocr::BookLore lore_;
  std::string marked_;                      // The given text, with its worn moves marked.
  std::optional<ocr::FirstReading> first_;  // Of that.
  PlayMemory memory_;
  std::optional<BookLines> ordered_;
  int64_t printed_moves_ = 0;
  // Of the latest reading.
  Outline outline_;
  Forest forest_;
  Findings assembled_;
};

// Nothing if the corrections change neither its text nor its positions.
std::optional<FlatDocument> AsPrinted(const FlatDocument& corrected,
                                      const Corrections& corrections) {
  if (corrections.as_printed.empty() && corrections.positions.empty()) return std::nullopt;
  FlatDocument printed = corrected;
  for (const auto& [index, line] : corrections.as_printed) printed.lines[index] = line;
  return printed;
}

}  // namespace

void ReadBook(FlatDocument document, const Corrections& corrections, const ReadOptions& given,
              GameSink& sink) {
  std::optional<FlatDocument> printed = AsPrinted(document, corrections);
  LaidOutBook book = LayOut(std::move(document), corrections, given, sink);
  ReadOptions options = given;
  options.variety = book.variety;
  if (options.IsInterrupted()) return;
  CorrectedLines corrected;
  for (const LineCorrection* entry : book.moves) corrected.moves.insert(entry->first_line);
  LaidOutBook uncorrected;
  std::optional<MovesOfBook> moves(std::in_place, book, corrections.positions, options);
  if (printed && moves->SeemsWorn()) {
    for (const auto& [index, line] : corrections.as_printed) corrected.text.insert(line.number);
    for (const auto& [line, fen] : corrections.positions) corrected.text.insert(line);
    Findings unheeded;
    uncorrected = LayOut(*std::move(printed), {.pages = corrections.pages}, given, unheeded);
    if (options.IsInterrupted()) return;
    uncorrected.ends = book.ends;
    moves.emplace(uncorrected, Corrections().positions, options);
  }
  Findings findings;
  const bool rereads = !corrected.moves.empty() || !corrected.text.empty();
  MoveCounts counts = moves->Read(rereads, findings);
  if (rereads && !options.IsInterrupted())
    counts = moves->Reread(book, corrections, corrected, findings);
  if (options.IsInterrupted()) return;
  moves.reset();
  book.findings.Add(std::move(findings));
  std::ranges::stable_sort(book.findings.games, {}, &Game::first_line);
  CorrectTagsOfBook(corrections.tags, book.findings.games, book.findings);
  book.findings.PassOn(sink);
  sink.OnMoveCounts(counts);
}

}  // namespace checkrook
