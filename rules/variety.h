#ifndef CHECKROOK_RULES_VARIETY_H_
#define CHECKROOK_RULES_VARIETY_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.h"
#include "rules/types.h"

namespace checkrook {

// Which letters a text uses for the men. Murray's follow function: his Q in shatranj is the firzan.
enum class Lettering : uint8_t { kNative, kMurray };

struct KindOfMan {
  std::string name;
  std::string fen_letter;  // White's, as Fairy-Stockfish writes it.
  char letter = 0;         // As a MoveSpec names it, in Lettering::kNative,
  char murray_letter = 0;  // and in Lettering::kMurray. His Kt is 'N'.
  bool royal = false;
  bool pawn = false;
  bool rook = false;  // What a checkrook attacks besides the king.
};

// A game of the chess family. Varieties are immutable and live as long as the process, so they are
// compared by address.
class Variety {
 public:
  Variety(std::string name, int files, int ranks, std::string start_fen,
          std::vector<KindOfMan> men);
  Variety(const Variety&) = delete;
  Variety& operator=(const Variety&) = delete;

  const std::string& name() const { return name_; }
  int files() const { return files_; }
  int ranks() const { return ranks_; }
  const std::string& start_fen() const { return start_fen_; }
  // The text that defined a user's variety, which a database stores; empty for a built-in one.
  const std::string& definition() const { return definition_; }

  // Kinds run from 1 to last_kind().
  Kind last_kind() const { return static_cast<Kind>(men_.size()); }
  const KindOfMan& man(Kind kind) const { return men_[kind - 1U]; }
  KindSet KindsCalled(char letter, Lettering lettering) const {
    return kinds_called_[static_cast<size_t>(lettering)][static_cast<size_t>(letter & 127)];
  }

  int FileOf(Square square) const { return files_ == 8 ? square & 7 : square % files_; }
  int RankOf(Square square) const { return files_ == 8 ? square >> 3 : square / files_; }
  Square SquareAt(int file, int rank) const { return rank * files_ + file; }
  std::string SquareName(Square square) const;

 private:
  std::string name_;
  int files_;
  int ranks_;
  std::string start_fen_;
  std::string definition_;
  std::vector<KindOfMan> men_;
  std::array<std::array<KindSet, 128>, 2> kinds_called_{};
};

const Variety& Chess();
const Variety& Chess960();

// Orthodox chess and Chess960 share a board, their keys and their move encoding.
inline bool IsOrthodox(const Variety& variety) {
  return &variety == &Chess() || &variety == &Chess960();
}

// By any of its names, ignoring case, spaces and hyphens. The error lists the known varieties.
absl::StatusOr<const Variety*> FindVariety(std::string_view name);

// The variety that a database stored as its name() and definition().
absl::StatusOr<const Variety*> StoredVariety(std::string_view name, std::string_view definition);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_VARIETY_H_
