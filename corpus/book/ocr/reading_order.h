// Which cell may hold a game's next move. OCR gives out a table by rows, by columns or by patches
// of each, so White's moves and Black's are followed as two streams.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_READING_ORDER_H_
#define CHECKROOK_CORPUS_BOOK_OCR_READING_ORDER_H_

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "corpus/book/ocr/bookmark.h"
#include "corpus/book/ocr/cells.h"
#include "corpus/book/ocr/likeness.h"
#include "corpus/book/ocr/move_numbers.h"
#include "corpus/book/ocr/order_costs.h"

namespace checkrook::ocr {

struct NextCell {
  CellId cell;
  int cost;
};

struct NextCells {
  static constexpr size_t kMost = 8;

  absl::InlinedVector<NextCell, kMost> cells;  // The cheapest first.
  int loss_cost = 0;  // Of the move's being in none of them: OCR drops whole lines.
  int end_cost = 0;   // Of there being no more moves.
};

// How a cell stands on its line.
enum class Slot : uint8_t { kAlone, kLeads, kReplies };

// A copy is cheap, and has its own record of which cells are taken. Each thread needs one.
class ReadingOrder {
 public:
  // What the search asks of a cell, packed.
  struct Facts {
    int openings = 0;  // Up to and with this cell.
    CellId next_headline = 0;
    int headlines = 0;
    int prose_lines = 0;
    const NumberLikeness* number_likeness = nullptr;
    uint8_t number = 0;
    uint8_t adrift = 0;
    Slot slot = Slot::kAlone;
    Break before = Break::kText;
    std::optional<Colour> column;
    bool numbered : 1 = false;  // Firmly.
    bool in_prose : 1 = false;
    bool faint : 1 = false;
    bool opens_line : 1 = false;
    bool under_headings : 1 = false;
    bool comma : 1 = false;
    bool ends : 1 = false;
    bool bound : 1 = false;
  };

  // The cells of one word that have each property.
  struct Sorts {
    uint64_t numbered = 0;
    uint64_t in_prose = 0;
    uint64_t faint = 0;
    uint64_t opens_line = 0;
    uint64_t opens_game = 0;
    uint64_t alone = 0;
    uint64_t replies = 0;
    uint64_t adrift = 0;
    uint64_t after_text = 0;
    uint64_t after_gap = 0;  // A blank line, where the line before had none.
    std::array<uint64_t, kMaxMoveNumber + 1> like_number{};
  };

  ReadingOrder(std::span<const Cell> cells, Likenesses& likenesses, OrderCosts& order_costs);

  const Script& script() const { return likenesses_.script(); }
  CellId size() const { return static_cast<CellId>(cells_.size()); }
  const Cell& cell(CellId id) const { return cells_[static_cast<size_t>(id)]; }
  const Facts& facts(CellId id) const { return facts_[static_cast<size_t>(id)]; }
  // From the word before the first cell's, and likewise the next.
  const Sorts& sorts(int word) const { return sorts_[static_cast<size_t>(word) + 1]; }
  uint64_t OpenIn(int word, const Bookmark& bookmark) const {
    return untaken_[static_cast<size_t>(word) + 1] & ~bookmark.UsedIn(word);
  }

  const MoveLikeness& LikenessOf(CellId id) const;

  // The cost of taking a cell's number for `value`; kNotThisSign if it has none.
  int NumberCost(CellId id, int value) const {
    return NumberOf(id) == 0 || value > kMaxMoveNumber
               ? kNotThisSign
               : facts(id).number_likeness->extra[static_cast<size_t>(value)];
  }
  // What its number most looks like; 0 if it has none.
  int NumberOf(CellId id) const { return facts(id).number; }
  bool IsNumbered(CellId id) const { return facts(id).numbered; }
  bool IsInProse(CellId id) const { return facts(id).in_prose; }
  bool IsFaint(CellId id) const { return facts(id).faint; }
  // The first cell past the next headline, or size().
  CellId NextHeadline(CellId id) const { return facts(id).next_headline; }
  Slot SlotOf(CellId id) const { return facts(id).slot; }

  bool LooksLikeFirstMove(CellId id) const;
  // It is numbered 1, in a table, and looks like a first move.
  bool OpensGame(CellId id) const { return OpeningsUpTo(id) != OpeningsUpTo(id - 1); }
  int OpeningsUpTo(CellId id) const { return id < 0 ? 0 : facts(id).openings; }

  // A cell that a game has taken is closed to all others.
  void SetTaken(CellId id, bool taken) {
    uint64_t& word = untaken_[static_cast<size_t>(WordOf(id)) + 1];
    word = taken ? word & ~BitOf(id) : word | BitOf(id);
  }
  void TakeAsIn(const ReadingOrder& copy) { untaken_ = copy.untaken_; }
  bool IsTaken(CellId id) const {
    return (untaken_[static_cast<size_t>(WordOf(id)) + 1] & BitOf(id)) == 0;
  }

  NextCells Next(const Bookmark& bookmark) const;
  // How many of the next few move numbers are close at hand.
  int NumbersAhead(const Bookmark& bookmark) const;

  // Tell the order costs where a game went on (kNoCell for a lost move), or that it ended.
  void ObserveStep(const Bookmark& bookmark, CellId next);
  void ObserveEnd(const Bookmark& bookmark);

 private:
  struct Shared {
    std::vector<CellNumber> numbers;
    std::vector<Facts> facts;
    std::vector<Sorts> sorts;
    std::vector<std::atomic<const MoveLikeness*>> moves;  // Null until asked for.
  };

  void FindOpenings();
  bool IsAmongLaterMoves(CellId id) const;
  void SortCells();

  std::span<const Cell> cells_;
  Likenesses& likenesses_;
  OrderCosts& order_costs_;
  std::shared_ptr<Shared> shared_;
  std::span<Facts> facts_;  // Those are shared; these spare a step.
  std::span<Sorts> sorts_;
  std::vector<uint64_t> untaken_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_READING_ORDER_H_
