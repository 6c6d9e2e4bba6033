// A board, its racks and its unseen tiles, for a game, a review and the editor alike.

import { h } from "./dom.js";
import { counted } from "./shell.js";
import { tile } from "./tiles.js";

const TIMES = ["", "", "double", "triple", "quadruple"];
const MARKS = { new: "new", last: "just played", phony: "in a word that is not valid" };
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const columnName = (column) => String.fromCharCode("A".charCodeAt(0) + column);

/** The keys that move the cursor, each given to `send` as a step. */
export const cursorKeys = (send) =>
  Object.fromEntries(
    Object.entries(ARROWS).map(([key, shift]) => [key, () => send("shift", ...shift)]),
  );

export function tileName(about, text) {
  const { face, value, isBlank } = about.tiles[text] ?? { face: text };
  return isBlank ? `blank ${face}`.trim() : [face, value].filter(Boolean).join(", worth ");
}

export function boardTile(about, text, { class: more = [], ...props } = {}) {
  const { face, value, isBlank } = about.tiles[text] ?? { face: text };
  return tile(face || " ", { value, class: [more, isBlank && "blank"].flat(), ...props });
}

function premium([letter, word]) {
  if (word > 1) return { sign: `${word}W`, class: `word-${word}`, name: `${TIMES[word]} word` };
  return letter > 1
    ? { sign: `${letter}L`, class: `letter-${letter}`, name: `${TIMES[letter]} letter` }
    : {};
}

/** `propsAt` gives more properties for the tile on a square. */
export function board(about, { rows, marks, cursor }, { onSquare, propsAt, isZoomed } = {}) {
  const centre = Math.floor(rows.length / 2);
  const marked = Object.entries(marks).map(([mark, places]) => [mark, new Set(places.map(String))]);

  function square(text, row, column) {
    const place = String([row, column]);
    const kind = premium(about.premiums[row][column]);
    const own = marked.filter(([, places]) => places.has(place)).map(([mark]) => mark);
    const way = String(cursor?.place) === place && (cursor.across ? "across" : "down");
    const holds = text
      ? [tileName(about, text), ...own.map((mark) => MARKS[mark])]
      : [kind.name ?? "empty"];
    const props = {
      id: `square-${row}-${column}`,
      class: [kind.class, way && "cursor", way],
      role: "gridcell",
      "aria-label": [`${columnName(column)}${row + 1}`, ...holds, way && `going ${way}`]
        .filter(Boolean)
        .join(", "),
      "data-square": place,
      "data-sign": row === centre && column === centre ? "★" : kind.sign,
      onclick: onSquare && (() => onSquare(row, column)),
    };
    return h(
      "div.square",
      props,
      text &&
        boardTile(about, text, { key: text, class: own, "aria-hidden": true, ...propsAt?.(place) }),
    );
  }

  const lines = rows.map((texts, row) =>
    h(
      "div",
      { role: "row" },
      texts.map((text, n) => square(text, row, n)),
    ),
  );
  const focus = cursor && `square-${cursor.place.join("-")}`;
  const grid = h(
    "div.squares",
    { role: "grid", tabindex: 0, "aria-label": "Board", "aria-activedescendant": focus },
    lines,
  );
  const labels = (name, textOf) =>
    h(
      `div.${name}`,
      { "aria-hidden": true },
      rows.map((_, n) => h("i", {}, textOf(n))),
    );
  const all = h(
    "div.board",
    { class: isZoomed && "zoomed" },
    labels("columns", columnName),
    labels("rows", (n) => n + 1),
    grid,
  );
  return h("div.window", { style: { "--squares": rows.length } }, all);
}

/** The first of these that a board has, if it is zoomed in. */
export function keepInView(selectors, where = "nearest") {
  const found = selectors.map((it) => document.querySelector(`.zoomed ${it}`)).find(Boolean);
  found?.closest(".square").scrollIntoView({ block: where, inline: where });
}

export const rack = (about, places, props = {}) =>
  h(
    "div.rack",
    { role: "group", "aria-label": "Rack", style: { "--tiles": about.rackSize }, ...props },
    places,
  );

export function unseenTiles({ unseen, bag }) {
  const total = unseen.reduce((sum, [, count]) => sum + count, 0);
  const each = ([text, count]) => h("li", {}, h("b", {}, text), count > 1 && `×${count}`);
  const heading = h("h2", {}, `${counted(total, "tile")} unseen, ${bag} in the bag`);
  return total > 0 && h("section.hidden-tiles", {}, heading, h("ul", {}, unseen.map(each)));
}
