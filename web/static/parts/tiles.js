// Tiles, and a keyboard of them.

import { h, isCalm } from "./dom.js";
import { icon } from "./icons.js";

const SHAKE = { translate: [0, "-7px", "7px", "-4px", "4px", 0] };
const CONFETTI = 24;

/** An empty face is a place for a tile. */
export function tile(face, { tag = "span", value, class: more = [], ...props } = {}) {
  const classes = [more, !face && "empty", [...face].length > 1 && "long"].flat();
  const type = tag === "button" ? "button" : null;
  return h(`${tag}.tile`, { class: classes, type, ...props }, face, value && h("small", {}, value));
}

export const spoken = (face, mark) => [face || "empty", mark].filter(Boolean).join(" ");

/** `before` and `after` are the keys at the ends of the last row. */
export function keyboard(rows, type, { marks = {}, before, after } = {}) {
  const key = ({ text, face }) => {
    const mark = Object.hasOwn(marks, text) ? marks[text] : "";
    return h(
      "button.key",
      { class: mark, "aria-label": spoken(face, mark), onclick: () => type(text) },
      face,
    );
  };
  const last = rows.length - 1;
  const lines = rows.map((row, n) =>
    h("div", {}, n === last && before, row.map(key), n === last && after),
  );
  return h("div.keyboard", { role: "group", "aria-label": "Keyboard" }, lines);
}

export const wideKey = (label, onclick, picture) =>
  h("button.key.wide", { "aria-label": label, onclick }, picture ? icon(picture) : label);

export function shake(element) {
  if (!isCalm()) element?.animate(SHAKE, 320);
}

export function confetti() {
  const piece = (_, n) => h("i", { style: { "--n": n, "--late": (n * 7) % 5 } });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: CONFETTI }, piece));
}
