#ifndef CHECKROOK_QUERY_BOARDS_SVG_MEN_H_
#define CHECKROOK_QUERY_BOARDS_SVG_MEN_H_

#include <string>

#include "rules/variety.h"

namespace checkrook {

// The side of a square, in a board's own units.
inline constexpr int kSquareSide = 40;

// SVG elements that draw a man in one square. The six orthodox figures are drawn here and need no
// font; any other man is his glyph on a disc or, in shogi, on a wedge.
std::string SvgMan(const Variety& variety, Man man);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_BOARDS_SVG_MEN_H_
