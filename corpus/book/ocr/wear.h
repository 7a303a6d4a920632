// How a book spells its moves, and how far its text has been damaged.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_WEAR_H_
#define CHECKROOK_CORPUS_BOOK_OCR_WEAR_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mutex>
#include "corpus/book/ocr/confusions.h"
#include "corpus/book/ocr/likeness.h"
#include "notation/notation.h"

namespace checkrook::ocr {

// The signs of a notation; nothing for one whose damaged moves cannot be read. The English
// notations are all read together, so `descriptive` says which kind a book mostly has.
std::optional<Script> ScriptOf(const Notation& notation, bool descriptive);

// Works nothing out until it is asked, so that a clean book pays nothing.
class BookWear {
 public:
  // The specimens are sound moves of the book, which show its printer's dialect.
  BookWear(std::optional<Script> script, std::vector<std::string> specimens);

  const std::optional<Script>& script() const { return script_; }
  // These four need a script. Threads may share the last three.
  Confusions& confusions();
  Likenesses& likenesses();
  const MoveLikeness& LikenessOf(std::string_view printed);
  MoveSpec NearestSpec(std::string_view printed);  // Illegible if it is like no move.
  // Call it when the confusions have been refined.
  void ForgetLikenesses() { likenesses_.reset(); }

  // Notes how many of the book's moves are visibly damaged.
  void SetShare(size_t worn, size_t moves);
  // From now on the book is clean, whatever share seems damaged.
  void DenyWear();
  // From now on the share is what it is, whatever a part of the book seems to show.
  void KeepShare() { settled_ = true; }
  // Whether a move that reads well may be a misreading all the same.
  bool IsWorn() const;
  bool IsMuchWorn() const;
  // What that costs, besides the confusion of the characters.
  int hidden_cost() const { return hidden_cost_; }

 private:
  static constexpr int kHiddenCostIfClean = 35;

  std::optional<Script> script_;
  std::vector<std::string> specimens_;
  std::unique_ptr<Confusions> confusions_;
  std::mutex mutex_;  // For making the next.
  std::unique_ptr<Likenesses> likenesses_;
  bool settled_ = false;
  int hidden_cost_ = kHiddenCostIfClean;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_WEAR_H_
