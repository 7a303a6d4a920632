// A stored game as the leaves of a predicate see it, and what they note as they test it.
#ifndef CHECKROOK_QUERY_PREDICATES_TESTED_GAME_H_
#define CHECKROOK_QUERY_PREDICATES_TESTED_GAME_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "query/filters/pattern_automaton.h"
#include "query/query.h"
#include "schema/game_row.h"
#include "schema/plain_board.h"
#include "schema/prose.h"

namespace checkrook {

class CqlGame;

// Some places of a plain game, by their plies.
class PlySet {
 public:
  static constexpr NodeId kSize = 512;

  static PlySet Below(NodeId end) {
    PlySet plies;
    plies.words_.fill(~uint64_t{0});
    plies.KeepBelow(end);
    return plies;
  }
  static PlySet OfParity(unsigned parity) {
    PlySet plies;
    plies.words_.fill(uint64_t{0x5555555555555555} << parity);
    return plies;
  }

  bool empty() const {
    uint64_t any = 0;
    for (const uint64_t word : words_) any |= word;
    return any == 0;
  }
  bool Has(NodeId ply) const { return (words_[ply / 64] >> ply % 64 & 1) != 0; }
  void Add(NodeId ply) { words_[ply / 64] |= uint64_t{1} << ply % 64; }
  void Add(const PlySet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  }
  void Keep(const PlySet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
  }
  void Remove(const PlySet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
  }
  void KeepBelow(NodeId end) {
    for (NodeId first = 0; uint64_t & word : words_) {
      if (end < first + 64) word &= end <= first ? 0 : (uint64_t{1} << (end - first)) - 1;
      first += 64;
    }
  }

  // Tests them in order. If the first that passes suffices, it alone is kept.
  template <class Test>
  void KeepIf(const Test& test, bool first_suffices) {
    const PlySet tried = std::exchange(*this, {});
    for (NodeId first = 0; uint64_t word : tried.words_) {
      for (; word != 0; word &= word - 1) {
        const NodeId ply = first + static_cast<NodeId>(std::countr_zero(word));
        if (!test(ply)) continue;
        Add(ply);
        if (first_suffices) return;
      }
      first += 64;
    }
  }

  // The same for 64 plies at a time: `test(first, bits)` returns those of the bits that pass.
  template <class Test>
  void KeepWords(const Test& test, bool first_suffices) {
    bool found = false;
    for (NodeId first = 0; uint64_t & word : words_) {
      if (word != 0) word = found ? 0 : test(first, word);
      if (first_suffices) word &= -word;
      found |= first_suffices && word != 0;
      first += 64;
    }
  }

 private:
  std::array<uint64_t, kSize / 64> words_{};
};

// What a test may need of a game that its row does not hold.
struct GameExtras {
  std::span<const NoteId> text_notes;       // Those that --text found.
  std::span<const std::string_view> names;  // By TagColumn, if a leaf needs the tags.
  int64_t number = 0;                       // In its source.
};

// For a Finding's order. A place that has no value takes kLastInOrder.
std::string OrderOf(int64_t number, bool ascends);
std::string OrderOf(std::string_view text, bool ascends);
inline constexpr std::string_view kLastInOrder = "\2";

// One serves a thread for game after game, which spares allocations.
//
// A plain game, with only a certain main line on the orthodox board, is first tested from its
// bytes. Any other is decoded, and so is one that cannot be settled so.
class TestedGame {
 public:
  // Each begins with a row, which must outlive the tests. The first is false if it is not plain.
  bool TakePlain(const GameRow& game_row, const GameExtras& game_extras);
  absl::Status TakeDecoded(const GameRow& game_row, const GameExtras& game_extras);
  // For a decoded game, before its tests: one of its starts, or null if it has none.
  void StartFrom(const AnyPosition* position);
  // Before each test. It forgets what the last one noted.
  void BeginTest(Grade worst_grade, bool only_main_line);

  bool IsPlain() const { return plain_start_ != nullptr; }

  // For a plain game, as PlainBoard::Replay.
  template <class Before, class After>
  void ReplayPlain(const Before& before, const After& after) {
    PlainBoard board = *plain_start_;
    ByteReader bytes(row->moves);
    known_plies_ = std::max(known_plies_, board.Replay(bytes, before, after));
    end_is_known_ |= bytes.AtEnd();
    if (!bytes.ok()) NoteDamage();
  }
  template <class Before>
  void ReplayPlain(const Before& before) {
    ReplayPlain(before, [](NodeId /*ply*/, const PlainBoard& /*board*/) { return true; });
  }
  const PlainBoard& plain_start() const { return *plain_start_; }
  NodeId Plies();
  bool Reaches(NodeId ply) { return ply <= known_plies_ || ply <= Plies(); }
  // Whether the rules can play its moves. If not, that is its status.
  bool HasSaneMoves();
  void NoteDamage();

  // For a decoded game: whether the test may look at a node, and what can be asked of each move.
  bool Allows(NodeId node) const;
  const std::vector<MoveRecord>& Moves();

  // Ignores the case of the name.
  std::optional<std::string_view> TagCalled(std::string_view name);

  // The hit at a place is to name this move from it.
  void CiteMove(NodeId place, NodeId move);
  NodeId MoveCitedAt(NodeId place) const;

  const GameRow* row = nullptr;
  GameExtras extras;
  const AnyPosition* start = nullptr;
  DecodedGame decoded;
  Grade worst = Grade::kProbable;
  bool main_line_only = false;

  absl::Status status;
  absl::flat_hash_map<NodeId, int64_t> input_lines;
  absl::flat_hash_map<NodeId, Finding> findings;

  std::shared_ptr<CqlGame> cql;
  bool cql_is_loaded = false;

 private:
  void Take(const GameRow& game_row, const GameExtras& game_extras);
  void ReadUnplayedMoves();

  const PlainBoard* plain_start_ = nullptr;
  std::vector<AnyPosition> set_ups_;
  std::optional<PlainBoard> set_up_board_;
  NodeId known_plies_ = 0;
  bool end_is_known_ = false;
  PlySet plain_cited_;
  absl::flat_hash_map<NodeId, NodeId> cited_;
  std::vector<MoveRecord> moves_;  // Empty until they are needed.
  std::vector<MoveSpec> stated_;
  std::vector<Tag> more_tags_;  // The same.
};

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_PREDICATES_TESTED_GAME_H_
