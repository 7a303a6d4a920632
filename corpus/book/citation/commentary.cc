#include "corpus/book/citation/commentary.h"

#include <algorithm>

#include "base/text.h"
#include "corpus/language/letters.h"

namespace checkrook {
namespace {

// In bytes.
constexpr size_t kAfterwordReach = 1500;  // After a game's last move, or a diagram.
constexpr size_t kForewordReach = 500;
constexpr size_t kMostQuotedParagraph = 6000;

constexpr size_t kMostSubjectsOfParagraph = 64;
constexpr std::string_view kOmission = "[…]";

// From here on, the prose is about a node.
struct Subject {
  size_t offset = 0;
  ForestSpot spot;
  bool opens_tree = false;
};

bool IsFirm(const Forest& forest, const Placing& placing) {
  return !forest.trees[placing.tree][placing.nodes[0]].provisional;
}

std::vector<Subject> SubjectsOf(const Outline& outline, const Forest& forest) {
  std::vector<Subject> subjects;
  for (size_t index = 0; index < outline.runs.size(); ++index) {
    const MoveRun& run = outline.runs[index];
    for (const Placing& placing : forest.placings[index]) {
      const LineTree& tree = forest.trees[placing.tree];
      if (!IsFirm(forest, placing)) continue;
      const bool quoted = !run.displayed && tree.resumes.has_value();
      if (tree.first_offset == run.begin() && !quoted)
        subjects.push_back({run.begin(), {placing.tree, kRootNode}, true});
      if (!IsDisplayed(outline, run) && (tree.displayed || quoted)) continue;
      for (size_t i = 0; i < run.moves.size(); ++i)
        subjects.push_back({run.moves[i].begin + 1, {placing.tree, placing.nodes[i]}});
    }
  }
  for (const auto& [diagram, tree] : forest.diagram_trees) {
    if (!forest.shown.contains(diagram))
      subjects.push_back({outline.diagrams[diagram].offset, {tree, kRootNode}, true});
  }
  std::ranges::stable_sort(subjects, {}, &Subject::offset);
  return subjects;
}

class Commentator {
 public:
  Commentator(const Outline& outline, Forest& forest)
      : outline_(outline), forest_(forest), subjects_(SubjectsOf(outline, forest)) {}

  void AddAll() {
    for (const Passage& sentence : outline_.sentences) {
      const std::string text = WithoutDisplayedMoves(sentence);
      if (CountLetters(text).all() == 0 || HeadsColumns(text)) continue;
      std::optional<ForestSpot> spot = FirstNewMoveIn(sentence);
      if (!spot) spot = Footnoted(sentence);
      if (!spot) spot = SubjectOf(sentence);
      Quote(sentence, text, spot);
    }
  }

 private:
  std::string& ProseAt(ForestSpot spot) { return forest_.trees[spot.tree][spot.node].prose.Edit(); }

  bool IsInLastParagraph(const Passage& sentence) const {
    const BookText& text = *outline_.text;
    return last_end_ > 0 && sentence.begin >= last_end_ &&
           text.IndexAt(sentence.begin) <= text.IndexAt(last_end_ - 1) + 1 &&
           IsBlank(text.Between(last_end_, sentence.begin)) &&
           !outline_.HasHeading(last_end_ - 1, sentence.begin, HeadlineKind::kVariation);
  }

  // A paragraph that has begun is quoted to its end. Wherever a quotation leaves out what the
  // author goes on with, or has just said, a mark shows it.
  void Quote(const Passage& sentence, const std::string& text, std::optional<ForestSpot> spot) {
    const bool goes_on = IsInLastParagraph(sentence);
    if (!goes_on) {
      paragraph_ = sentence.begin;
      quoted_.clear();
    }
    if (!spot && last_ && goes_on && sentence.end < paragraph_ + kMostQuotedParagraph) spot = last_;
    if (!spot && last_ && sentence.begin < last_end_ + kForewordReach &&
        !outline_.HasHeading(last_end_ - 1, sentence.end, HeadlineKind::kVariation))
      AppendComment(kOmission, ProseAt(*last_));
    if (spot && goes_on && spot != last_ && (!last_ || std::ranges::count(quoted_, *spot) > 0) &&
        !ProseAt(*spot).ends_with(kOmission))
      AppendComment(kOmission, ProseAt(*spot));
    if (spot) AppendComment(Squeezed(text), ProseAt(*spot));
    if (spot && (spot != last_ || !goes_on) && quoted_.size() < kMostSubjectsOfParagraph)
      quoted_.push_back(*spot);
    last_ = spot;
    last_end_ = sentence.end;
  }

  std::string WithoutDisplayedMoves(const Passage& sentence) const {
    const auto& runs = outline_.runs;
    std::string text;
    size_t from = sentence.begin;
    for (auto run = std::ranges::lower_bound(runs, sentence.begin, {}, &MoveRun::begin);
         run != runs.end() && run->begin() < sentence.end; ++run) {
      const std::vector<Placing>& placings =
          forest_.placings[static_cast<size_t>(run - runs.begin())];
      if (!run->displayed || placings.empty()) continue;
      const LineTree& tree = forest_.trees[placings[0].tree];
      // A variation in bold type is part of its sentence, and so is one in brackets.
      const bool brackets = run + 1 != runs.end() && (run + 1)->begin() < run->end();
      if (brackets || !tree.Leads(placings[0].nodes.back(), tree.main_end)) continue;
      text += outline_.text->Between(from, run->begin());
      from = std::max(from, run->end());
    }
    return Cat(text, outline_.text->Between(from, sentence.end));
  }

  std::optional<ForestSpot> FirstNewMoveIn(const Passage& sentence) const {
    const auto& runs = outline_.runs;
    for (auto run = std::ranges::lower_bound(runs, sentence.begin, {}, &MoveRun::begin);
         run != runs.end() && run->begin() < sentence.end; ++run) {
      const auto index = static_cast<size_t>(run - runs.begin());
      for (const Placing& placing : forest_.placings[index]) {
        if (run->displayed) return ForestSpot{placing.tree, placing.nodes.back()};
        for (const NodeId id : placing.nodes) {
          const LineNode& node = forest_.trees[placing.tree][id];
          if (node.run == index && !node.provisional) return ForestSpot{placing.tree, id};
        }
      }
    }
    return std::nullopt;
  }

  std::optional<ForestSpot> Footnoted(const Passage& sentence) const {
    const Footnote* note = outline_.FootnoteAt(sentence.begin);
    const auto found =
        note == nullptr ? forest_.footnoted.end() : forest_.footnoted.find(note->offset);
    return found == forest_.footnoted.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<ForestSpot> SubjectOf(const Passage& sentence) const {
    const size_t count = CountBefore(subjects_, sentence.begin + 1);
    if (count > 0) {
      const Subject& last = subjects_[count - 1];
      const bool goes_on = count < subjects_.size() && subjects_[count].spot.tree == last.spot.tree;
      const HeadlineKind parting = goes_on ? HeadlineKind::kGame : HeadlineKind::kSection;
      if (!outline_.HasHeading(last.offset, sentence.begin, parting) &&
          (goes_on || sentence.begin < last.offset + kAfterwordReach)) {
        return last.spot;
      }
    }
    if (count == subjects_.size()) return std::nullopt;
    const Subject& next = subjects_[count];
    const bool leads_up = next.opens_tree && next.offset < sentence.end + kForewordReach &&
                          !outline_.HasHeading(sentence.begin, next.offset, HeadlineKind::kGame);
    return leads_up ? std::optional(next.spot) : std::nullopt;
  }

  const Outline& outline_;
  Forest& forest_;
  std::vector<Subject> subjects_;
  // Of the sentence before, and of its paragraph.
  std::optional<ForestSpot> last_;
  size_t last_end_ = 0;
  size_t paragraph_ = 0;
  std::vector<ForestSpot> quoted_;
};

}  // namespace

void AddCommentary(const Outline& outline, Forest& forest) {
  Commentator(outline, forest).AddAll();
}

}  // namespace checkrook
