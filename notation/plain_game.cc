#include "notation/plain_game.h"

#include <bit>
#include <cstring>

#include "notation/fit.h"
#include "notation/plain_fit.h"
#include "notation/san.h"

namespace checkrook {
namespace {

// Up to seven bytes of text in one number, the first byte lowest.
using PackedWord = uint64_t;
static_assert(std::endian::native == std::endian::little);

constexpr size_t kMostPlainMoves = 400;
// A move with its number and its spaces is shorter than this.
constexpr ptrdiff_t kPlainReach = 32;

PackedWord EightBytes(const char* text) {
  PackedWord bytes = 0;
  std::memcpy(&bytes, text, sizeof(bytes));
  return bytes;
}

// What TakeSan makes of a word. Collections use a few thousand words over and over.
struct KnownWord {
  PackedWord word = 0;
  std::array<Bitboard, 2> origins{};  // By colour. None, unless it is an ordinary move.
  Kind kind = kNoKind;
  uint8_t to = 0;
  bool takes = false;
  bool checks = false;
};

bool ReadWholeWord(std::string_view word, MoveSpec& spec) {
  Cursor text(word);
  return TakeSan(text, Chess(), spec) && text.AtEnd() && spec.form != Form::kNull;
}

[[gnu::noinline]] KnownWord LearnWord(PackedWord word, std::string_view text) {
  MoveSpec spec;
  const Kind kind = ReadWholeWord(text, spec) ? PlainKind(spec, Chess()) : kNoKind;
  if (kind == kNoKind || (spec.checks & ~kCheck) != 0) return {.word = word};
  const Square to = PlainTarget(spec);
  const bool takes = spec.capture == Capture::kYes;
  const auto files = static_cast<uint8_t>(spec.from_files);
  return {word,
          {PlainOrigins(Man(kWhite, kind), files, to, takes),
           PlainOrigins(Man(kBlack, kind), files, to, takes)},
          kind,
          static_cast<uint8_t>(to),
          takes,
          spec.checks != 0};
}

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
  static constexpr int kWordBits = 13;

  std::array<KnownWord, 1 << kWordBits> words;
  std::array<Node, 2 * kMostPlainMoves + 1> nodes;
  std::array<Key, 2 * kMostPlainMoves + 1> keys;
};

class PlainGameReader {
 public:
  PlainGameReader(std::string_view text, int64_t line, const ChessPosition& start,
                  PlainGameTables& tables, Trace& trace)
      : at_(text.data()),
        end_(text.data() + text.size()),
        line_(line),
        position_(start),
        tables_(tables),
        trace_(trace) {}

  // Stops before the first word that is not the next move or its number.
  bool ReadMoves() {
    for (size_t number = 1; number <= kMostPlainMoves && SkipToWord(); ++number) {
      const size_t length = kMoveNumbers[number] >> 56;
      if (((EightBytes(at_) ^ kMoveNumbers[number]) << (64 - 8 * length)) != 0) break;
      at_ += length;
      at_ += *at_ == ' ' ? 1 : 0;
      if (!ReadMove<kWhite>()) return false;
      if (!SkipToWord() || !ReadMove<kBlack>()) break;
    }
    return !spoilt_;
  }

  std::string_view Rest() const { return {at_, end_}; }
  int64_t line() const { return line_; }
  NodeId plies() const { return plies_; }
  const ChessPosition& position() const { return position_; }

 private:
  bool SkipToWord() {
    if (end_ - at_ < kPlainReach) return false;
    at_ += *at_ == ' ' ? 1 : 0;
    for (; IsSpace(*at_); ++at_) {
      if (end_ - at_ < kPlainReach) return false;
      line_ += *at_ == '\n' ? 1 : 0;
    }
    return true;
  }

  template <Colour Mover>
  bool ReadMove() {
    constexpr PackedWord kEachByte = 0x0101010101010101;
    constexpr PackedWord kScatter = 0x9E3779B97F4A7C15;
    const PackedWord bytes = EightBytes(at_);
    const PackedWord spaces = (bytes - kEachByte * (' ' + 1)) & ~bytes & kEachByte * 0x80;
    if (spaces == 0) return false;
    const PackedWord word = bytes & (spaces ^ (spaces - 1)) >> 8;
    const std::string_view text(at_, static_cast<size_t>(std::countr_zero(spaces)) / 8);
    KnownWord& known = tables_.words[word * kScatter >> (64 - PlainGameTables::kWordBits)];
    if (known.word != word) [[unlikely]]
      known = LearnWord(word, text);

    const Kind kind = known.kind;
    const Square to = known.to;
    const Square from = position_.SoleOrigin(Mover, kind, known.origins[Mover], to, known.takes);
    Move move(from, to);
    if (from != kNoSquare) [[likely]] {
      position_.PlayPlain(Mover, kind, from, to);
      trace_.visits[kind - 1U] |= Bit(to);
      if (position_.InCheck()) {
        trace_.main_line_checks |= position_.ChecksBy(move);
      } else {
        spoilt_ |= known.checks;
      }
    } else if (move = PlayOtherMove(text, position_, trace_); move == Move()) {
      return false;
    }
    ++plies_;
    tables_.nodes[plies_].move = move;
    tables_.keys[plies_] = position_.key();
    at_ += text.size();
    return true;
  }

  // The null move if the word is not one sound move; the position is then of no more use, unless
  // the word is no move at all.
  [[gnu::noinline]] static Move PlayOtherMove(std::string_view word, ChessPosition& position,
                                              Trace& trace) {
    MoveSpec spec;
    Fits fits;
    if (ReadWholeWord(word, spec)) FindFits(position, spec, kNoSquare, fits);
    if (fits.size() != 1) return {};
    const Move move = fits[0].move;
    if (move.kind() != kNoKind) trace.NoteMaterial(position);
    position.Play(move);
    trace.NoteAllVisits(position);
    trace.main_line_checks |= position.ChecksBy(move);
    return ChecksHold(spec, position.ChecksBy(move)) ? move : Move();
  }

  const char* at_;
  const char* const end_;
  int64_t line_;
  NodeId plies_ = 0;
  bool spoilt_ = false;  // A move marked as a check gave none.
  ChessPosition position_;
  PlainGameTables& tables_;
  Trace& trace_;
};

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

[[gnu::flatten]] std::optional<MovetextEnd> ReadPlainGame(std::string_view text, int64_t line,
                                                          const AnyPosition& start, Score& score,
                                                          Game& game) {
  const ChessPosition* board = start.orthodox();
  if (board == nullptr || board->side_to_move() != kWhite) return std::nullopt;
  PlainGameTables& tables = TablesOfThisThread();
  game.trace.Start(*board);
  PlainGameReader reader(text, line, *board, tables, game.trace);
  const bool sound = reader.ReadMoves();
  Cursor rest(reader.Rest());
  const std::string_view result = sound ? TakePlainResult(rest) : "";
  if (result.empty()) return std::nullopt;

  game.trace.NoteMaterial(reader.position());
  tables.keys[kRootNode] = board->key();
  game.trace.keys.assign(tables.keys.begin(), tables.keys.begin() + reader.plies() + 1);
  game.nodes.assign(tables.nodes.begin(), tables.nodes.begin() + reader.plies() + 1);
  game.main_plies = reader.plies();
  score.Clear();
  score.result = result;
  return MovetextEnd{.length = text.size() - rest.Rest().size(),
                     .line = reader.line(),
                     .last_line = reader.line()};
}

}  // namespace checkrook
