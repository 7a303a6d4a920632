#include "corpus/book/diagrams/situations.h"

#include <re2/re2.h>
#include <algorithm>
#include <bit>
#include <optional>
#include <utility>
#include "corpus/book/diagrams/lettering.h"
#include "corpus/book/layout/take_pattern.h"
#include "corpus/document/board_field.h"
#include "corpus/language/sides.h"
#include "notation/notation.h"

namespace checkrook {
namespace {

constexpr size_t kMostSituationBytes = 1600;

// False if the words name no one square, or one that is taken.
bool PlaceListed(const MoveSpec& spec, Colour side, std::string& squares) {
  const FileSet files = spec.to_files & 0xFF;
  if (!std::has_single_bit(files) || spec.to_rank == kAnyRank || spec.form != Form::kMove)
    return false;
  // A pawn's own square is on the second rank.
  const int rank = spec.man == 'P' && spec.to_rank == 0 ? 1 : spec.to_rank;
  const int row = side == kBlack && spec.ranks_from_mover ? rank : 7 - rank;
  const int index = row * 8 + std::countr_zero(files);
  char& square = squares[static_cast<size_t>(index)];
  return std::exchange(square, side == kWhite ? spec.man : ToLower(spec.man)) == '.';
}

std::optional<PieceList> SituationAt(std::string_view book, size_t begin,
                                     const Notation& notation) {
  static const RE2 side_name(R"((?i)(?:(?:situation|position) of the )?(white|black)[.:,]?)");
  static const RE2 parting(R"(((?:[\s.,;]|\([a-z]\)|and\b)*))");
  Cursor text(book.substr(begin, kMostSituationBytes));
  std::string squares(64, '.');
  std::string name;
  std::string between;
  bool whole = true;
  size_t end = begin;
  for (int sides = 0; sides < 2; ++sides) {
    if (!TakePattern(text, side_name, &name)) return std::nullopt;
    MoveSpec spec;
    while (TakePattern(text, parting, &between) && TakeMove(notation, Chess(), text, spec)) {
      whole &= PlaceListed(spec, ToUpper(name[0]) == 'W' ? kWhite : kBlack, squares);
      end = static_cast<size_t>(text.at() - book.data());
    }
  }
  if (std::ranges::count(squares, 'K') != 1 || std::ranges::count(squares, 'k') != 1)
    return std::nullopt;
  // More words in the same paragraph may be of a man that was not read.
  whole &= text.AtEnd() || !IsLetter(text.Peek()) || std::ranges::count(between, '\n') > 1 ||
           SideToMoveIn(text.Rest().substr(0, 20)).has_value();
  return PieceList{whole ? BoardOf(squares) : "", begin, end};
}

}  // namespace

std::vector<PieceList> FindSituations(std::string_view text) {
  static const RE2 opening(
      R"(((?i:(?:situation|position) of the (?:white|black)[.:,]))|((?:White|Black)[.:,]\s+E ?[a-h] ?[1-8]))");
  std::vector<PieceList> lists;
  re2::StringPiece rest(text.data(), text.size());
  for (re2::StringPiece told, lettered; RE2::FindAndConsume(&rest, opening, &told, &lettered);) {
    const auto begin = static_cast<size_t>((told.empty() ? lettered : told).data() - text.data());
    if (!lists.empty() && begin < lists.back().end) continue;
    if (std::optional<PieceList> list =
            SituationAt(text, begin, **FindNotation(told.empty() ? "stamma" : "descriptive")))
      lists.push_back(*std::move(list));
  }
  return lists;
}

}  // namespace checkrook
