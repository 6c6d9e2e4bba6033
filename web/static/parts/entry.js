// What a player is typing. The server judges it; this only has to draw it.

import { h } from "./dom.js";
import { dialog, onSubmit, textBox } from "./shell.js";

const LONGEST = 200;

/** A text as tiles. `known` has each tile's `text` and `face`, and any other sign stands alone. */
export function split(text, known) {
  const longestFirst = [...known].sort((a, b) => b.text.length - a.text.length);
  const tiles = [];
  for (let rest = text.toLowerCase(); rest;) {
    const [sign] = rest;
    const whole = longestFirst.find((it) => rest.startsWith(it.text));
    const plain = known.find((it) => it.text === sign.normalize("NFD")[0]);
    tiles.push(whole ?? plain ?? { text: sign, face: sign.toUpperCase() });
    rest = rest.slice((whole?.text ?? sign).length);
  }
  return tiles;
}

export class Entry {
  pieces = []; // each as it was typed or tapped, with the place of a tapped tile

  get text() {
    return this.pieces.map((piece) => piece.text).join("");
  }

  set text(text) {
    this.pieces = [...text].map((sign) => ({ text: sign }));
  }

  /** Whether it was added, which it is if the whole text then fits. */
  add(piece, fits) {
    const text = this.text + piece.text;
    return text.length <= LONGEST && fits(text) && Boolean(this.pieces.push(piece));
  }

  /** For a screen reader, and for what the page's keyboard lacks. It shows while it has the focus. */
  field(label, table) {
    const oninput = ({ target }) => ((this.text = target.value), table.redraw());
    const box = textBox({
      "aria-label": label,
      placeholder: label,
      maxlength: LONGEST,
      value: this.text,
      oninput,
    });
    return h("form.free-text", { onsubmit: onSubmit(() => table.submit()) }, box);
  }

  static openField() {
    document.querySelector(".free-text input").focus();
  }
}

/** The keys of a real keyboard: `commands` by name, and every other sign for `type`. */
export function listen(commands, type) {
  document.onkeydown = (event) => {
    const { key, target } = event;
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isControls = target.matches("button, a, summary") && (key === "Enter" || key === " ");
    if (dialog.open || isShortcut || isControls || target.matches("input, select, textarea"))
      return;
    const isCommand = Object.hasOwn(commands, key);
    if (!isCommand && [...key].length > 1) return;
    event.preventDefault();
    if (target.matches("button, a")) target.blur(); // or Enter would press it
    if (isCommand) commands[key]();
    else type(key);
  };
}
