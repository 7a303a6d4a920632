#include "corpus/book/moves/book_notations.h"

#include <algorithm>
#include <map>
#include <span>

#include "base/text.h"
#include "corpus/book/moves/letter_case.h"
#include "corpus/book/moves/move_scanner.h"
#include "notation/grammars/variety_notations.h"
#include "notation/resolve/fit.h"
#include "rules/any_position.h"

namespace checkrook {
namespace {

// The notations of xiangqi, janggi and shogi would read draughts moves and page numbers.
bool Serves(const Notation& notation, const Variety& variety) {
  return !IsOrthodox(variety) ||
         std::ranges::count(VarietyNotations(), notation.name, &Notation::name) == 0;
}

constexpr size_t kMostMixedShare = 6;  // One move in so many.
constexpr size_t kLeastMixedMoves = 4;

struct NotationUses {
  // How many numbered moves each notation reads at least as far as any other does.
  std::map<const Notation*, size_t> counts;
  std::map<const Notation*, size_t> foreign_counts;  // Of those that no English one reads.
  std::vector<size_t> first_moves;                   // Offsets of those numbered 1.
};

NotationUses CountUses(std::string_view text, bool caseless, const ReadOptions& options) {
  constexpr size_t kEnoughMoves = 3000;  // Of the rest, only some are looked at.
  constexpr size_t kLaterShare = 8;
  const Variety& variety = options.variety_or_chess();
  NotationUses uses;
  std::vector<size_t> lengths;
  size_t seen = 0;
  for (size_t at = 0; at < text.size() && !options.IsInterrupted(); ++at) {
    if (!IsDigit(text[at]) || (at > 0 && IsAlphanumeric(text[at - 1]))) continue;
    Cursor move(text.substr(at));
    const int number = TakeMoveNumber(move);
    if (number == 0 || (seen > kEnoughMoves && ++seen % kLaterShare != 0)) continue;
    TakeGap(move);
    // Draughts squares, whose numbers stop at 50, are also squares in figures.
    if (move.Peek() >= '1' && move.Peek() <= '4' && IsOrthodox(variety)) continue;
    lengths.clear();
    const MoveText printed(move);
    for (const Notation& notation : Notations())
      lengths.push_back(
          Serves(notation, variety) ? ReadInCase(notation, variety, printed, caseless).length : 0);
    const size_t longest = std::ranges::max(lengths);
    if (longest == 0) continue;
    seen += seen > kEnoughMoves ? 0 : 1;
    if (number == 1) uses.first_moves.push_back(at);
    bool english = false;
    for (size_t i = 0; i < lengths.size(); ++i) english |= lengths[i] > 0 && Notations()[i].english;
    for (size_t i = 0; i < lengths.size(); ++i) {
      if (lengths[i] != longest) continue;
      ++uses.counts[&Notations()[i]];
      if (!english) ++uses.foreign_counts[&Notations()[i]];
    }
  }
  return uses;
}

// How many moves of pieces can be played from the array, by a text that begins with move 1.
int PiecesMovedBy(const Notation& notation, std::string_view opening, bool caseless) {
  AnyPosition position = InitialPosition(Chess());
  int pieces = 0;
  Fits fits;
  bool adjoins = false;
  Cursor text(opening);
  for (int ply = 0; !text.AtEnd();) {
    Cursor move = text;
    const int number = TakeMoveNumber(move);
    TakeGap(move);
    const bool due = number == ply / 2 + 1 || (number == 0 && ply % 2 == 1 && adjoins);
    if (const auto [length, spec, rival] =
            due ? ReadInCase(notation, Chess(), MoveText(move), caseless) : CasedMove();
        length > 0) {
      FindFits(position, spec, kNoSquare, fits);
      if (fits.empty() && rival) FindFits(position, *rival, kNoSquare, fits);
      if (!fits.empty()) {
        pieces += position.ManAt(fits[0].move.from()).kind() == kPawn ? 0 : 1;
        position.Play(fits[0].move);
        ++ply;
        move.Skip(length);
        text = move;
        adjoins = true;
        continue;
      }
    }
    adjoins = adjoins && !IsAlphanumeric(text.Peek());
    do {
      text.Skip();
    } while (IsAlphanumeric(*(text.at() - 1)) && IsAlphanumeric(text.Peek()));
  }
  return pieces;
}

int PiecesMovedBy(const Notation& notation, std::string_view text, std::span<const size_t> openings,
                  bool caseless) {
  constexpr size_t kOpeningsTried = 40;
  constexpr size_t kOpeningBytes = 1200;
  int pieces = 0;
  for (size_t i = 0; i < openings.size(); i += openings.size() / kOpeningsTried + 1)
    pieces += PiecesMovedBy(notation, text.substr(openings[i], kOpeningBytes), caseless);
  return pieces;
}

}  // namespace

std::vector<const Notation*> NotationsOf(const BookText& text, bool caseless,
                                         const ReadOptions& options) {
  const Variety& variety = options.variety_or_chess();
  NotationUses uses = CountUses(text.all(), caseless, options);
  std::vector<const Notation*> used;
  for (const Notation& notation : Notations()) {
    if ((notation.english && Serves(notation, variety)) || uses.counts[&notation] > 0)
      used.push_back(&notation);
  }
  // Where the openings do not tell, another language must lead clearly.
  std::ranges::stable_sort(used, std::greater(), [&](const Notation* notation) {
    return uses.counts[notation] * (notation->english ? 11 : 10);
  });
  auto best = used.begin();
  int most = -1;
  for (auto rival = used.begin(); IsOrthodox(variety) && rival != used.end(); ++rival) {
    if (uses.counts[*rival] * 2 < uses.counts[used[0]]) break;
    if (rival != used.begin() && (*rival)->english && (*best)->english) continue;
    const int pieces = PiecesMovedBy(**rival, text.all(), uses.first_moves, caseless);
    if (pieces * 10 > most * 11) {
      best = rival;
      most = pieces;
    }
  }
  std::rotate(used.begin(), best, best + 1);
  // Notes in English letters may quote a game in the writer's own.
  const auto foreign = std::ranges::max_element(used, {}, [&](const Notation* notation) {
    return notation->english ? 0 : uses.foreign_counts[notation];
  });
  const Notation* second =
      used[0]->english && uses.foreign_counts[*foreign] * kMostMixedShare >=
                              std::max(uses.counts[used[0]], kMostMixedShare * kLeastMixedMoves)
          ? *foreign
          : nullptr;
  used.erase(std::remove_if(used.begin() + 1, used.end(),
                            [second](const Notation* notation) {
                              return !notation->english && notation != second;
                            }),
             used.end());
  return used;
}

}  // namespace checkrook
