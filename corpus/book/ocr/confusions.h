// How a book prints each sign of its notation, and what OCR makes of it.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_CONFUSIONS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_CONFUSIONS_H_

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include <mutex>
#include <utility>
#include "absl/container/flat_hash_map.h"
#include "corpus/book/ocr/form_finder.h"
#include "notation/grammars/alphabets.h"
#include "rules/types.h"

namespace checkrook::ocr {

// A family of notations. Within one, a book's own dialect is learnt along with its confusions.
struct Script {
  bool descriptive = true;
  bool rank_first = false;  // As in the descriptive of Spain and France: "C3AR".
  bool wordy = false;       // As in Victorian books: "P. to K's 4th", "K. P. two squares".
  MenLetters men = {"K", "Q", "R", "B", "Kt|N", "P"};
};

// The parts of which moves are spelt. Men, ranks, files and digits are runs, reached by SignOf*.
enum Sign : uint8_t {
  kFirstManSign = 0,
  kFirstRankSign = kFirstManSign + 6,
  kFirstFileSign = kFirstRankSign + 8,
  kFirstDigitSign = kFirstFileSign + 8,
  kToSign = kFirstDigitSign + 10,
  kTakesSign,
  kOpenSign,
  kCloseSign,
  kBecomesSign,
  kQueensSign,
  kPassingSign,
  kCheckSign,
  kCastlesSign,
  kNoughtSign,
  kHyphenSign,
  kDotSign,
  kOneSign,  // Of the steps of a pawn.
  kTwoSign,
  // These are of wordy scripts.
  kManTailSign,   // The ".'s" of "K.'s".
  kRankTailSign,  // The "th." of "4th.".
  kSquareSign,
  kAdverseSign,  // The rank is counted from the other side.
  kSameSign,
  kAndSign,
  kSideSign,
  kSpeckSign,     // One character after a move: "!", a footnote's number, dirt.
  kNoteMarkSign,  // "(a)"
  // The rest are never learnt. Each "any" costs the least of its group.
  kAnyManSign,
  kAnyWingSign,
  kAnyPieceSign,
  kAnyRankSign,
  kAnyFileSign,
  kAnyDigitSign,
  kAnyLeadingDigitSign,
  kJunkSign,  // One character that belongs to no move.
  kNoSign,
  kGapSign,  // Nothing, which costs less at a space.
  kSignCount,
};

constexpr Sign SignOfMan(Kind kind) { return static_cast<Sign>(kFirstManSign + kind - kPawn); }
constexpr Sign SignOfRank(int rank) { return static_cast<Sign>(kFirstRankSign + rank); }
constexpr Sign SignOfFile(int file) { return static_cast<Sign>(kFirstFileSign + file); }
constexpr Sign SignOfDigit(int digit) { return static_cast<Sign>(kFirstDigitSign + digit); }

inline constexpr uint8_t kNotThisSign = 255;
using SignCosts = std::array<uint8_t, kSignCount>;

// Threads may share its const methods.
class Confusions {
 public:
  explicit Confusions(Script script);

  const Script& script() const { return script_; }

  // The cost of each sign's coming out as these glyphs; null if none could. Valid until Refine.
  const SignCosts* CostsOf(std::string_view glyphs) const;
  // Whether some printer would have set the sign so.
  bool IsProper(Sign sign, std::string_view glyphs) const;

  // Notes a sign that was read with confidence.
  void Observe(Sign sign, std::string_view glyphs);
  // From now on costs follow what has been observed since the last call.
  void Refine();
  // Prices each proper form of a sign, and so its misreadings, by how often it has been observed.
  void AdoptDialect();

 private:
  struct Form {
    Sign sign;
    std::string glyphs;
    int cost;
    bool proper;
  };
  using Counts = std::array<int, kSignCount>;
  struct Known {
    uint64_t glyphs;
    bool possible;
    SignCosts costs;
  };
  static constexpr int kRecentBits = 14;

  void AddForms(Sign sign, std::string_view forms, int cost);
  void AddMen();
  void AddRanks();
  SignCosts UsualCosts(std::string_view glyphs) const;  // Before anything is learnt of its sign.
  const Known& Recall(std::string_view glyphs) const;
  uint8_t LearntCost(size_t sign, int count, uint8_t usual) const;
  const Form* FormMisreadAs(Sign sign, std::string_view glyphs) const;
  void LearnGlyphs();

  Script script_;
  std::vector<Form> forms_;
  FormFinder finder_;
  absl::flat_hash_map<uint64_t, Counts> observed_;
  absl::flat_hash_map<uint64_t, Counts> learnt_;
  Counts totals_{};
  // By the glyph that was printed and the one that was read: how much less than usual it costs.
  std::vector<std::array<uint8_t, 256>> discounts_;
  // By sign and usual cost: the cost of glyphs that have never been observed for it.
  std::array<std::array<uint8_t, 256>, kAnyManSign> unobserved_{};

  mutable std::mutex mutex_;  // For the next two.
  mutable std::deque<Known> known_;
  mutable absl::flat_hash_map<uint64_t, const Known*> by_glyphs_;
  mutable std::vector<std::atomic<const Known*>> recent_{size_t{1} << kRecentBits};
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_CONFUSIONS_H_
