#include "notation/movetext/plain_game.h"

#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "base/processor.h"
#include "notation/grammars/san.h"
#include "notation/resolve/fit.h"
#include "notation/resolve/plain_fit.h"

namespace checkrook {
namespace {

// Up to seven bytes of text in one number, the first byte lowest.
using PackedWord = uint64_t;
static_assert(std::endian::native == std::endian::little);

constexpr size_t kMostPlainMoves = 400;
// Words are looked at eight bytes at a time, so the end of a text is left to the long way.
constexpr ptrdiff_t kPlainReach = 8;

PackedWord EightBytes(const char* text) {
  PackedWord bytes = 0;
  std::memcpy(&bytes, text, sizeof(bytes));
  return bytes;
}

constexpr PackedWord kScatter = 0x9E3779B97F4A7C15;

// What a word says of its move, in two bytes.
class PlainStep {
 public:
  static constexpr int kBits = 16;

  explicit PlainStep(uint64_t bits = 0) : bits_(static_cast<uint16_t>(bits)) {}
  static PlainStep OfOtherMove() { return PlainStep(kIsMove); }
  static PlainStep Of(const MoveSpec& spec) {
    const Kind kind = PlainKind(spec, Chess());
    const auto files = static_cast<uint8_t>(spec.from_files);
    if (kind == kNoKind || (spec.checks & ~kCheck) != 0 ||
        (kind == kPawn && (Bit(PlainTarget(spec)) & (RankBits(0) | RankBits(7))) != 0) ||
        (files != kEveryFile && !std::has_single_bit(files)))
      return OfOtherMove();
    const int file = files == kEveryFile ? 8 : std::countr_zero(files);
    return PlainStep(kIsMove | static_cast<unsigned>(PlainTarget(spec) | kind << 6 | file << 9) |
                     (spec.capture == Capture::kYes ? kTakes : 0) |
                     (spec.checks != 0 ? kChecks : 0));
  }

  uint16_t bits() const { return bits_; }
  bool is_move() const { return (bits_ & kIsMove) != 0; }
  Square to() const { return bits_ & 63; }
  Kind kind() const { return bits_ >> 6 & 7; }  // None, unless it is an ordinary move.
  uint8_t files() const {
    static constexpr std::array<uint8_t, 16> kFiles = {1, 2, 4, 8, 16, 32, 64, 128, kEveryFile};
    return kFiles[bits_ >> 9 & 15U];
  }
  bool takes() const { return (bits_ & kTakes) != 0; }
  bool checks() const { return (bits_ & kChecks) != 0; }

 private:
  static constexpr uint8_t kEveryFile = 0xFF;
  static constexpr unsigned kTakes = 1 << 13;
  static constexpr unsigned kChecks = 1 << 14;
  static constexpr unsigned kIsMove = 1 << 15;

  uint16_t bits_;
};

struct ListedMove {
  PackedWord word;
  PlainStep step;
};

// Collections use a few thousand words over and over, so TakeSan reads each only once. The tables
// are small, since the text and the postings keep pushing them out of the processor's cache.
class KnownWords {
 public:
  PlainStep StepOf(PackedWord word) {
    uint64_t& known = steps_[word * kScatter >> (64 - kStepBits)];
    if (known >> PlainStep::kBits == word) [[likely]]
      return PlainStep(known);
    const std::optional<MoveSpec>& spec = SpecOf(word);
    const PlainStep step = spec ? PlainStep::Of(*spec) : PlainStep();
    if (word >> (64 - PlainStep::kBits) == 0) known = word << PlainStep::kBits | step.bits();
    return step;
  }

  // Nothing unless the word is one move. It lasts until the next call.
  [[gnu::noinline]] const std::optional<MoveSpec>& SpecOf(PackedWord word) {
    auto& [known, spec] = specs_[word * kScatter >> (64 - kSpecBits)];
    if (std::exchange(known, word) == word) return spec;
    Cursor text({reinterpret_cast<const char*>(&word),
                 static_cast<size_t>(71 - std::countl_zero(word)) / 8});
    if (!TakeSan(text, Chess(), spec.emplace()) || !text.AtEnd() || spec->form == Form::kNull)
      spec.reset();
    return spec;
  }

 private:
  static constexpr int kStepBits = 14;
  static constexpr int kSpecBits = 7;

  std::array<uint64_t, 1 << kStepBits> steps_{};  // A word of up to six bytes, above its step.
  std::array<std::pair<PackedWord, std::optional<MoveSpec>>, 1 << kSpecBits> specs_{};
};

// "1." to "400.", each with its length in the top byte.
constexpr auto kMoveNumbers = [] {
  std::array<PackedWord, kMostPlainMoves + 1> numbers{};
  for (size_t number = 1; number < numbers.size(); ++number) {
    PackedWord word = '.';
    PackedWord length = 1;
    for (size_t rest = number; rest > 0; rest /= 10, ++length) word = word << 8 | ('0' + rest % 10);
    numbers[number] = word | length << 56;
  }
  return numbers;
}();

// Memory that a thread keeps from game to game.
struct PlainGameTables {
  KnownWords words;
  std::array<ListedMove, 2 * kMostPlainMoves> moves;
  std::array<Node, 2 * kMostPlainMoves + 1> nodes;
  std::array<Key, 2 * kMostPlainMoves + 1> keys;
};

// Listing all the moves before playing any lets the processor wait for many words at once.
class PlainMoveLister {
 public:
  PlainMoveLister(std::string_view text, int64_t line, PlainGameTables& tables)
      : at_(text.data()),
        end_(text.data() + text.size()),
        line_(line),
        tables_(tables),
        next_(tables.moves.data()) {}

  // Stops before the first word that is not the next move or its number. False if a number has no
  // move.
  bool List() {
    for (size_t number = 1; number <= kMostPlainMoves && SkipToWord(); ++number) {
      const size_t length = kMoveNumbers[number] >> 56;
      if (((EightBytes(at_) ^ kMoveNumbers[number]) << (64 - 8 * length)) != 0) break;
      at_ += length;
      if (!SkipToWord() || !ListMove()) return false;
      if (!SkipToWord() || !ListMove()) break;
    }
    return true;
  }

  std::string_view Rest() const { return {at_, end_}; }
  int64_t line() const { return line_; }
  std::span<const ListedMove> moves() const { return {tables_.moves.data(), next_}; }

 private:
  bool SkipToWord() {
    for (; end_ - at_ >= kPlainReach; ++at_) {
      if (!IsSpace(*at_)) return true;
      line_ += *at_ == '\n' ? 1 : 0;
    }
    return false;
  }

  bool ListMove() {
    constexpr PackedWord kEachByte = 0x0101010101010101;
    const PackedWord bytes = EightBytes(at_);
    const PackedWord spaces = (bytes - kEachByte * (' ' + 1)) & ~bytes & kEachByte * 0x80;
    if (spaces == 0) return false;
    const PackedWord word = bytes & (spaces ^ (spaces - 1)) >> 8;
    const PlainStep step = tables_.words.StepOf(word);
    if (!step.is_move()) return false;
    // Field by field: g++ builds a whole one on the stack, and copying that stalls the processor.
    ListedMove& listed = *next_++;
    listed.word = word;
    listed.step = step;
    at_ += std::countr_zero(spaces) / 8;
    return true;
  }

  const char* at_;
  const char* const end_;
  int64_t line_;
  PlainGameTables& tables_;
  ListedMove* next_;
};

// The null move if the word is not one sound move.
[[gnu::noinline]] Move PlayOtherMove(const std::optional<MoveSpec>& spec, ChessPosition& position,
                                     Trace& trace) {
  if (!spec) return {};
  Fits fits;
  FindFits(position, *spec, kNoSquare, fits);
  if (fits.size() != 1) return {};
  const Move move = fits[0].move;
  if (move.kind() != kNoKind) trace.NoteMaterial(position);
  position.Play(move);
  trace.NoteAllVisits(position);
  const CheckSet checks = position.ChecksBy(move);
  trace.main_line_checks |= checks;
  return ChecksHold(*spec, checks) ? move : Move();
}

// Likewise.
Move PlayListedMove(Colour mover, const ListedMove& listed, KnownWords& words,
                    ChessPosition& position, Trace& trace) {
  const PlainStep step = listed.step;
  const Bitboard origins = kLines.origins[step.takes()][Man(mover, step.kind()).code()][step.to()] &
                           step.files() * kFirstFile;
  const Square from = position.SoleOrigin(mover, step.kind(), origins, step.to(), step.takes());
  if (from == kNoSquare) [[unlikely]]
    return PlayOtherMove(words.SpecOf(listed.word), position, trace);
  const Move move(from, step.to());
  trace.visits[step.kind() - 1U] |= Bit(step.to());
  position.PlayPlain(mover, step.kind(), from, step.to());
  if (!position.InCheck()) return step.checks() ? Move() : move;
  trace.main_line_checks |= position.ChecksBy(move);
  return move;
}

// Fills the tables' nodes and keys; false if a move is not sound.
bool PlayListedMoves(std::span<const ListedMove> moves, ChessPosition position,
                     PlainGameTables& tables, Trace& trace) {
  trace.Start(position);
  tables.keys[kRootNode] = position.key();
  const auto play = [&](Colour mover, size_t ply) {
    tables.nodes[ply + 1].move = PlayListedMove(mover, moves[ply], tables.words, position, trace);
    tables.keys[ply + 1] = position.key();
    return tables.nodes[ply + 1].move != Move();
  };
  for (size_t ply = 0; ply < moves.size(); ply += 2) {
    if (!play(kWhite, ply) || (ply + 1 < moves.size() && !play(kBlack, ply + 1))) return false;
  }
  trace.NoteMaterial(position);
  return true;
}

PlainGameTables& TablesOfThisThread() {
  thread_local const auto tables = [] {
    auto made = std::make_unique<PlainGameTables>();
    for (NodeId id = 1; id < made->nodes.size(); ++id) made->nodes[id].parent = id - 1;
    return made;
  }();
  return *tables;
}

// Empty unless it is one of PGN's four, with no comment after it.
std::string_view TakePlainResult(Cursor& text) {
  for (const std::string_view result : {"1-0", "1/2-1/2", "0-1", "*"}) {
    if (!IsSpace(text.Peek(result.size())) || !text.Take(result)) continue;
    while (text.Take(' ')) {
    }
    return text.Peek() == '{' ? "" : result;
  }
  return {};
}

}  // namespace

std::optional<MovetextEnd> ReadPlainGame(std::string_view text, int64_t line,
                                         const AnyPosition& start, Score& score, Game& game) {
  const ChessPosition* board = start.orthodox();
  if (board == nullptr || board->side_to_move() != kWhite) return std::nullopt;
  PlainGameTables& tables = TablesOfThisThread();
  PlainMoveLister lister(text, line, tables);
  if (!RunHot([&] { return lister.List(); })) return std::nullopt;
  Cursor rest(lister.Rest());
  const std::string_view result = TakePlainResult(rest);
  const auto play = [&] { return PlayListedMoves(lister.moves(), *board, tables, game.trace); };
  if (result.empty() || !RunHot(play)) return std::nullopt;

  game.main_plies = static_cast<NodeId>(lister.moves().size());
  game.trace.keys.assign(tables.keys.begin(), tables.keys.begin() + game.main_plies + 1);
  game.nodes.assign(tables.nodes.begin(), tables.nodes.begin() + game.main_plies + 1);
  score.Clear();
  score.result = result;
  return MovetextEnd{.length = text.size() - rest.Rest().size(),
                     .line = lister.line(),
                     .last_line = lister.line()};
}

}  // namespace checkrook
