#ifndef CHECKROOK_QUERY_BOARDS_SVG_BOARD_H_
#define CHECKROOK_QUERY_BOARDS_SVG_BOARD_H_

#include <string>
#include <string_view>
#include <vector>

#include "query/boards/board_picture.h"

namespace checkrook {

// Draws the boards of one HTML page. A variety's empty board and its men are defined with its first
// diagram, and later ones refer to them.
//
// For a script that moves the men: the <svg> has data-files, data-ranks and data-men, which with
// Man::code() makes the id of a man's drawing. Its groups are ".marks", ".men" and ".hand".
class SvgBoards {
 public:
  // The rules that the page's style sheet needs.
  static std::string_view Css();

  std::string Draw(const BoardPicture& picture);

 private:
  std::vector<const Variety*> defined_;
};

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_BOARDS_SVG_BOARD_H_
