// FEN for orthodox chess and Chess960 (X-FEN and Shredder's file letters).
#ifndef CHECKROOK_RULES_CHESS_FEN_H_
#define CHECKROOK_RULES_CHESS_FEN_H_

#include <string>
#include <string_view>
#include <vector>

#include "base/status.h"
#include "rules/chess_position.h"

namespace checkrook {

// As PositionsOf in any_position.h. Castling rights that the board rules out are dropped.
absl::StatusOr<std::vector<ChessPosition>> ChessPositionsOf(const Variety& variety,
                                                            std::string_view fen);

// Chess960 if only that variety can honour the FEN's castling rights, else chess.
const Variety& OrthodoxVarietyOf(std::string_view fen);

std::string WriteChessFen(const ChessSetup& setup);

}  // namespace checkrook

#endif  // CHECKROOK_RULES_CHESS_FEN_H_
