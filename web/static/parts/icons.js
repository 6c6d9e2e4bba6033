// Line drawings on a square of 24.

import { h } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18h.1",
  games: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14 13l6 3.5-6 3.5z",
  find: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  study: "M4 8h13v12H4zM8 4h12v12",
  options: "M4 8h16M4 16h16M9 5v6M15 13v6",
  shuffle: "M4 7h3l9 10h4M4 17h3l9-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  recall: "M12 4v12M7 11l5 5 5-5M5 20h14",
  exchange: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  pause: "M9 5v14M15 5v14",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  zoom: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  done: "M5 13l5 5 9-11",
};

export const icon = (name) =>
  h(
    "svg.icon",
    { class: name, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );

/** A button that shows only its icon. */
export const iconButton = (name, label, onclick, props = {}) =>
  h(
    "button.round",
    { key: label, type: "button", "aria-label": label, title: label, onclick, ...props },
    icon(name),
  );

/** A button with its label under its icon. */
export const tool = (name, label, onclick, props = {}) =>
  h("button.tool", { key: label, type: "button", onclick, ...props }, icon(name), label);
