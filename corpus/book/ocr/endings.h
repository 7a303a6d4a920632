// The words that close a game's table, as OCR leaves them.
#ifndef CHECKROOK_CORPUS_BOOK_OCR_ENDINGS_H_
#define CHECKROOK_CORPUS_BOOK_OCR_ENDINGS_H_

#include <cstdint>
#include <string_view>

namespace checkrook::ocr {

enum class Ending : uint8_t {
  kNone,
  kUnstated,  // The game is over, but the words do not say who won: "and wins".
  kResigns,   // Whoever is to move.
  kWhiteWins,
  kBlackWins,
  kDrawn,
};

// For a short line, or what is left of a line beside its moves.
Ending EndingIn(std::string_view text);

}  // namespace checkrook::ocr

#endif  // CHECKROOK_CORPUS_BOOK_OCR_ENDINGS_H_
