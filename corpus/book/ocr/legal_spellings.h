// The legal moves of a position, each with the spellings that a book might give it.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LEGAL_SPELLINGS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LEGAL_SPELLINGS_H_

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "corpus/book/ocr/likeness.h"
#include "corpus/book/ocr/plausibility.h"
#include "rules/chess_position.h"

namespace checkrook::ocr {

ChessPosition InitialChessPosition();

// One object serves many positions in turn, and keeps its memory.
class LegalSpellings {
 public:
  using Labels = absl::InlinedVector<int16_t, 6>;

  explicit LegalSpellings(const Script& script);

  // The position must outlast the calls below, which take the index of a legal move.
  void SetPosition(const ChessPosition& position, Square last_target);

  size_t size() const { return size_; }
  Move move(size_t i) const { return prospects_[i].move; }
  // The cost of a player's choosing the move.
  int ChoiceCost(size_t i) {
    if (!std::exchange(judged_, true))
      JudgeProspects(*position_, last_target_, std::span(prospects_).first(size_));
    return prospects_[i].cost;
  }

  // Quick, and no more than the next.
  int LeastSpellingCost(size_t i, const MoveLikeness& printed) const {
    return printed.by_mover[gists_[i].mover] + printed.by_deed[gists_[i].deed];
  }
  // How far a printed move is from the move's nearest spelling. May give any cost over `limit` for
  // one that is.
  int SpellingCost(size_t i, const MoveLikeness& printed, int limit) {
    const int bound = LeastSpellingCost(i, printed);
    return bound > limit ? bound : ExactCost(i, printed.labels, limit);
  }
  Labels NearestSpelling(Move move, const LabelCosts& printed);

 private:
  // Enough of a move to tell that most cells are not it. Castling has no mover.
  struct Gist {
    Kind mover;
    Kind victim;
    uint8_t deed;
    uint8_t kin;  // Moves of one kind of man may share a spelling only if they agree in this.
    bool spelt = false;  // Its Parts have been worked out.
  };
  // A way to spell one part, and the cost of a writer's choosing it.
  struct Choice {
    int16_t label;
    int16_t cost;
  };
  class Choices {
   public:
    void Add(int label, int cost) {
      choices_[size_++] = {static_cast<int16_t>(label), static_cast<int16_t>(cost)};
    }
    void Clear() { size_ = 0; }
    const Choice* begin() const { return choices_.data(); }
    const Choice* end() const { return begin() + size_; }
    bool HasPlainly(int label) const;

   private:
    std::array<Choice, 5> choices_;
    uint8_t size_ = 0;
  };
  struct Parts {
    Choices movers;
    Choices deeds;
  };

  void AddNames(Square square, int label, Choices& names) const;
  void AddSquare(Square square, int label, Choices& names) const;
  const Parts& PartsOf(size_t i);
  bool IsAmbiguous(size_t i, Choice mover, Choice deed);
  int ExactCost(size_t i, const LabelCosts& printed, int limit);
  template <class Visit>
  void ForEachSpelling(size_t i, const LabelCosts& printed, int limit, Visit visit);

  bool descriptive_;
  const ChessPosition* position_ = nullptr;
  Square last_target_ = kNoSquare;
  bool judged_ = false;
  size_t size_ = 0;
  std::array<uint64_t, kKing + 1> shared_kin_{};  // By mover, as bits.
  std::vector<Prospect> prospects_;
  std::vector<Gist> gists_;
  std::vector<Parts> parts_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LEGAL_SPELLINGS_H_
