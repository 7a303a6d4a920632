// What a cell's glyphs look like: each spelling of a move, each move number.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_LIKENESS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_LIKENESS_H_

#include <array>
#include <cstdint>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/node_hash_map.h"
#include "corpus/book/ocr/spellings.h"
#include "rules/bitboard.h"

namespace checkrook::ocr {

// No game is read beyond this move.
inline constexpr int kMaxMoveNumber = 199;

// Each is the first of a run: by square (with its rank as printed), or by kind.
enum Deed : uint8_t {
  kGoesDeed = 0,
  kTakesOnDeed = kGoesDeed + 64,
  kTakesManDeed = kTakesOnDeed + 64,
  kCastlesDeed = kTakesManDeed + kKing + 1,
  kDeeds,
};

struct MoveLikeness {
  int cost = 0;  // Of the nearest spelling of any move, legal or not.
  LabelCosts labels{};
  // The least of the labels that name a kind of man (none for castling), or a deed.
  std::array<uint8_t, kKing + 1> by_mover{};
  std::array<uint8_t, kDeeds> by_deed{};
  MoveSpec nearest;
};

struct NumberLikeness {
  int nearest = 0;
  std::array<uint8_t, kMaxMoveNumber + 1> extra{};  // By number: the cost above the nearest's.
};

// A sign of a spelling, and the glyphs that stand for it.
struct PrintedSign {
  Sign sign;
  std::string_view glyphs;
};

// Remembers its answers, so it must not outlive a Refine of the confusions. Threads may share it.
class Likenesses {
 public:
  explicit Likenesses(const Confusions& confusions);

  const Script& script() const { return confusions_.script(); }

  const MoveLikeness& OfMove(const std::string& glyphs);
  const NumberLikeness& OfNumber(const std::string& glyphs);

  // Whether the men, files and ranks of a spelling are all there as some printer would set them.
  bool IsProper(const std::string& glyphs, std::span<const int16_t> labels);
  bool IsProper(std::string_view glyphs);  // Of its nearest spelling.

  // How glyphs line up with one spelling, or one number. Empty if they cannot.
  std::vector<PrintedSign> AlignMove(std::string_view glyphs, std::span<const int16_t> labels);
  std::vector<PrintedSign> AlignNearest(std::string_view glyphs);
  std::vector<PrintedSign> AlignNumber(std::string_view glyphs, int number);

 private:
  bool AreProper(std::span<const PrintedSign> signs) const;
  const SignGraph& GraphFor(std::string_view glyphs) const;
  std::vector<PrintedSign> Align(const SignGraph& graph, std::string_view glyphs);

  const Confusions& confusions_;
  SignGraph plain_moves_;
  SignGraph all_moves_;
  SignGraph numbers_;
  std::mutex mutex_;  // For all that is known.
  absl::node_hash_map<std::string, MoveLikeness> known_moves_;
  absl::node_hash_map<std::string, NumberLikeness> known_numbers_;
  absl::node_hash_map<std::string, bool> known_proper_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_LIKENESS_H_
