// The style sheet and the script of a game's page.
#ifndef CHECKROOK_QUERY_SHOW_PAGE_ASSETS_H_
#define CHECKROOK_QUERY_SHOW_PAGE_ASSETS_H_

#include <string_view>

namespace checkrook {

inline constexpr std::string_view kGamePageCss = R"css(
main { display: grid; grid-template-columns: minmax(0, 27rem) minmax(0, 1fr); gap: 2rem;
  align-items: start; padding-top: 1.25rem }
figure { position: sticky; top: 1rem; margin: 0; background: #fbf8f1 }
figure .board { max-height: 75vh }
figcaption, nav { text-align: center }
nav { margin: .5rem 0 }
button { font: inherit; min-width: 3.2rem; padding: .2rem; cursor: pointer; color: inherit;
  background: #f0e6d3; border: 1px solid #b9ab94; border-radius: 4px }
button:hover, .move[data-changes]:hover { background: #e6d5b5 }
#moves { line-height: 1.7 }
.move { padding: .1em .15em; border-radius: 3px; font-weight: bold; white-space: nowrap }
.move[data-changes] { cursor: pointer }
.move:not([data-changes]) { font-weight: normal; color: #6b6156; white-space: normal }
.move.current, .move.current:hover { background: #26211c; color: #fbf8f1 }
.note { color: #35533a }
.remark { color: #9a3412; font-style: italic }
.variation { margin: .2rem 0 .2rem .2rem; padding-left: .8rem; border-left: 2px solid #ddd3c2 }
.variation .move { font-weight: normal }
dl { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: 0 1rem;
  margin-top: 1.5rem; padding-top: .75rem; border-top: 1px solid #ddd3c2; font-size: .85rem }
dt { color: #6b6156 } dd { margin: 0 }
@media screen and (max-width: 46rem) {
  main { display: block }
  figure { top: 0 } figure .board { max-height: 45vh } .move { scroll-margin-top: 70vh }
}
@media print {
  main { display: block } nav { display: none }
  figure { position: static; float: right; width: 75mm; margin: 0 0 4mm 6mm; background: none }
  .move.current { background: none; color: inherit; text-decoration: underline }
}
)css";

// Each played move is an element with its parent, the squares that it changes ("square:man", 0 for
// none), the squares to mark, its caption and its FEN. The start is a hidden move from an empty
// board.
inline constexpr std::string_view kGamePageScript = R"js(
"use strict";
const board = document.querySelector(".board");
const moves = [...document.querySelectorAll(".move[data-changes]")];
const parentOf = (move) => document.getElementById(move.dataset.parent);
const children = new Map(moves.map((move) => [move, []]));
for (const move of moves.slice(1)) children.get(parentOf(move)).push(move);
const listOf = (text) => text.split(" ").filter(Boolean);
let current = document.querySelector(".current");

function onSquare(square, tag, attributes) {
  const element = document.createElementNS(board.namespaceURI, tag);
  const { files, ranks } = board.dataset;
  const place = { x: 40 * (square % files), y: 40 * (ranks - 1 - Math.floor(square / files)) };
  for (const pair of Object.entries({ ...attributes, ...place })) element.setAttribute(...pair);
  return element;
}

function show(move) {
  if (!move) return;
  const men = new Map();
  for (let step = move; step; step = parentOf(step)) {
    for (const [square, man] of listOf(step.dataset.changes).map((pair) => pair.split(":"))) {
      if (!men.has(square)) men.set(square, man);
    }
  }
  board.querySelector(".men").replaceChildren(...[...men].filter(([, man]) => man !== "0")
    .map(([square, man]) => onSquare(square, "use", { href: `#${board.dataset.men}${man}` })));
  board.querySelector(".marks").replaceChildren(...listOf(move.dataset.marks)
    .map((square) => onSquare(square, "rect", { width: 40, height: 40 })));
  board.querySelectorAll(".hand").forEach((hand, side) => {
    hand.textContent = side ? move.dataset.blackHand : move.dataset.whiteHand;
  });
  board.setAttribute("aria-label", move.dataset.fen.split(" ")[0]);
  document.getElementById("caption").textContent = move.dataset.caption;
  document.getElementById("fen").textContent = move.dataset.fen;
  current.classList.remove("current");
  current = move;
  move.classList.add("current");
  move.scrollIntoView({ block: "nearest" });
}

const next = (move) => children.get(move)[0];
const lineOf = (move) => move.closest(".variation");
function endOfLine(move) {
  while (next(move) && lineOf(next(move)) === lineOf(move)) move = next(move);
  return move;
}
function alternative(step) {
  const siblings = children.get(parentOf(current)) ?? [];
  return siblings[siblings.indexOf(current) + step];
}
const targets = {
  Home: () => moves[0],
  ArrowLeft: () => parentOf(current),
  ArrowRight: () => next(current),
  End: () => endOfLine(current),
  ArrowUp: () => alternative(-1),
  ArrowDown: () => alternative(1),
};

document.addEventListener("keydown", (event) => {
  const target = !event.altKey && !event.ctrlKey && !event.metaKey && targets[event.key]?.();
  if (!target) return;
  event.preventDefault();
  show(target);
});
for (const move of moves) move.addEventListener("click", () => show(move));
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => show(targets[button.value]()));
}
)js";

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_SHOW_PAGE_ASSETS_H_
