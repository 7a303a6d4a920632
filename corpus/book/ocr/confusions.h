// How a book prints each sign of its notation, and what OCR makes of it.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_CONFUSIONS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_CONFUSIONS_H_

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "rules/types.h"

namespace checkrook::ocr {

// A family of notations. Within one, a book's own dialect is learnt along with its confusions.
struct Script {
  bool descriptive = true;
  std::string_view men = "PNBRQK";  // Algebraic letters, in the order of the kinds.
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

// The most glyphs that stand for one sign.
inline constexpr size_t kMaxSignGlyphs = 8;

inline constexpr uint8_t kNotThisSign = 255;
using SignCosts = std::array<uint8_t, kSignCount>;

// Not safe to share between threads: it remembers what it is asked.
class Confusions {
 public:
  explicit Confusions(Script script);

  const Script& script() const { return script_; }

  // The cost of each sign's coming out as these glyphs; null if none could. Valid until Refine.
  const SignCosts* CostsOf(std::string_view glyphs);
  // Whether some printer would have set the sign so.
  bool IsProper(Sign sign, std::string_view glyphs) const;

  // Notes a sign that was read with confidence.
  void Observe(Sign sign, std::string_view glyphs);
  // From now on costs follow what has been observed since the last call.
  void Refine();

 private:
  struct Form {
    Sign sign;
    std::string glyphs;
    int cost;
  };
  using Counts = std::array<int, kSignCount>;

  void AddForms(Sign sign, std::string_view forms, int cost);
  void AddMen();
  SignCosts WorkOut(std::string_view glyphs, const Counts* seen) const;

  Script script_;
  std::vector<Form> forms_;
  absl::flat_hash_map<uint64_t, Counts> observed_;
  absl::flat_hash_map<uint64_t, Counts> learnt_;
  Counts totals_{};
  absl::flat_hash_map<uint64_t, const SignCosts*> known_;
  std::deque<SignCosts> costs_;
};

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_CONFUSIONS_H_
