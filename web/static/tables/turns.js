// Any game with turns, and a sitting.

import { h } from "../parts/dom.js";
import { Entry, listen, split } from "../parts/entry.js";
import { capitalised, say } from "../parts/shell.js";
import { confetti, keyboard, shake, spoken, tile, wideKey } from "../parts/tiles.js";
import { clockFace, Table, warning } from "./table.js";

const GAP = " ";
const HINT = "?";
const SHUFFLE = "/shuffle";
const NOTE_WIDTH = 0.2; // of a character, in tiles
const LONGEST_NOTE = 12; // characters; a longer one goes below its row
const CHARACTERS_A_TILE = 3.5; // in a long cell
const MOST_ACROSS = 9; // tiles; a longer row has smaller ones of its own

const widthOf = ({ faces }) =>
  faces.reduce((sum, face) => sum + Math.max(1, face.length / CHARACTERS_A_TILE), 0);
const inWords = ({ faces, marks, note }) =>
  [...faces.flatMap((face, n) => (face === GAP ? [] : spoken(face, marks[n]))), note]
    .filter(Boolean)
    .join(", ");

export default class Turns extends Table {
  entry = new Entry();
  isWholeWord = false; // in a game whose turns are single letters
  isRefused = false; // such a turn stays to be mended, or gives way to a new letter

  start() {
    const commands = {
      Enter: () => this.submit(),
      Backspace: () => this.erase(),
      Escape: () => this.restart(),
      [HINT]: () => this.scene.ending || this.press(HINT),
      " ": () => this.space(),
    };
    listen(commands, (text) => this.type(text));
    super.start();
  }

  get length() {
    return this.isWholeWord ? null : this.scene.length;
  }

  /** The cells that type something other than their letter. */
  get keys() {
    const cells = (row) =>
      row.types.map((key, n) => ({ text: key.trim(), face: row.faces[n].trim() || key }));
    return this.scene.rows
      .filter((row) => row.hasKeys)
      .flatMap(cells)
      .filter((key) => key.text);
  }

  tilesOf(text) {
    const { keys } = this;
    return keys.length
      ? split(text, keys).filter((it) => it.text !== " ")
      : split(text, this.scene.keyboard.flat());
  }

  type(text, isKey = false) {
    if (this.scene.ending) return;
    if (this.isRefused) this.entry.text = "";
    this.isRefused = false;
    const isBegun = (last) =>
      this.keys.some((key) => key.text !== last.text && key.text.startsWith(last.text));
    const isAdded = this.entry.add(
      { text },
      (whole) => this.tilesOf(whole).length <= (this.length ?? Infinity),
    );
    const tiles = this.tilesOf(this.entry.text);
    const isFull = isAdded && tiles.length === this.length;
    if (isFull && (isKey || (this.length === 1 && !isBegun(tiles.at(-1))))) this.submit();
    else this.redraw();
  }

  space() {
    if (this.scene.offersWord && !this.isWholeWord) this.restart(true);
    else if (this.scene.buttons.some(([turn]) => turn === SHUFFLE)) this.press(SHUFFLE);
    else this.type(" ");
  }

  erase() {
    this.entry.pieces.pop();
    this.isRefused = false;
    this.redraw();
  }

  restart(isWholeWord = false) {
    Object.assign(this, { isWholeWord, isRefused: false });
    this.entry.text = "";
    this.redraw();
  }

  /** The entry is cleared at once for the next turn, and comes back if this one is not taken. */
  async submit() {
    const { pieces, text } = this.entry;
    if (!text.trim() || this.scene.ending) return;
    const staysToBeMended = this.length !== 1 && !this.keys.length;
    this.entry.text = "";
    const isTaken = (await this.send("turn", text)) && !this.scene.refused;
    if (!isTaken && staysToBeMended && !this.entry.text && !this.scene.ending) {
      this.entry.pieces = pieces;
      this.isRefused = true;
    }
    this.isWholeWord &&= !isTaken;
    this.redraw();
    if (!isTaken) shake(document.querySelector(".line.active"));
  }

  press(turn) {
    if (turn !== SHUFFLE && this.scene.buttons.some(([own]) => own === turn)) this.restart();
    this.send("turn", turn);
  }

  arrived(before, step) {
    const { rows, message, status, ending } = this.scene;
    const old = new Set(before?.rows.map(inWords));
    const news = rows
      .filter((row) => row.faces.some(Boolean) || row.note)
      .map(inWords)
      .filter((it) => !old.has(it));
    const hasChanged =
      step.length || news.length || message !== before?.message || !ending !== !before.ending;
    if (hasChanged && before && !step.length) this.entry.text = ""; // the time has run out
    if (hasChanged) say(message, news.join(". "), ending ? ending.text : status);
    else say(warning(before, this.scene));
  }

  redraw() {
    super.redraw();
    document.querySelector(".line.active")?.scrollIntoView({ block: "nearest" });
  }

  /** The game's rows, with what is being typed in the first that has room for it, or else below. */
  lines() {
    const { rows, room, ending } = this.scene;
    if (ending || this.length === 1) return rows;
    const typed = this.tilesOf(this.entry.text).map((it) => it.face);
    const faces = Array.from({ length: this.length ?? typed.length + 1 }, (_, n) => typed[n] ?? "");
    if (!room || !this.length)
      return [...rows, { faces, marks: [], types: [], isActive: true, isEntry: true }];
    const [number, starts] = room;
    const filled = [...rows[number].faces];
    for (const start of starts) filled.splice(start, faces.length, ...faces);
    return rows.map((row, n) => (n === number ? { ...row, faces: filled, isActive: true } : row));
  }

  line(row, chosen) {
    if (!row.faces.length) return h("p.paragraph", {}, row.note);
    const cell = (face, n) => {
      if (face === GAP) return h("span.gap");
      const [text, mark] = [row.types[n], row.marks[n]];
      const isTyped = row.isActive && face && !text;
      const onclick = isTyped
        ? () => this.erase()
        : text
          ? () => this.type(text, row.hasKeys)
          : null;
      const props = { key: face, class: [mark, isTyped && "typed"], style: { "--n": n }, onclick };
      if (!row.hasKeys || !text) return tile(face, props);
      const label = `${spoken(face, mark)}, ${text}`;
      return tile(face, {
        ...props,
        key: null,
        tag: "button",
        "aria-label": label,
        "aria-pressed": chosen.has(text.trim()),
      });
    };
    const role = row.hasKeys ? { role: "group" } : { role: "img", "aria-label": inWords(row) };
    const tiles = h("div.cells", { style: { "--own": widthOf(row) } }, row.faces.map(cell));
    const classes = [
      row.isActive && "active",
      row.isEntry && "entry",
      row.note?.length > LONGEST_NOTE && "wordy",
    ];
    return h(
      "div.line",
      { class: classes, ...role },
      tiles,
      row.note && h("span.note", {}, row.note),
    );
  }

  felt() {
    const lines = this.lines();
    const { picture, rows } = this.scene;
    const chosen = new Set(this.tilesOf(this.entry.text).map((it) => it.text));
    const tiled = rows.filter((row) => row.faces.length);
    const note =
      Math.max(0, ...tiled.map((row) => row.note.length).filter((it) => it <= LONGEST_NOTE)) *
      NOTE_WIDTH;
    const across = Math.min(Math.max(this.length ?? 1, ...tiled.map(widthOf)) + note, MOST_ACROSS);
    const strokes = picture.split("\n");
    const columns = Math.max(1, ...strokes.map((it) => it.length));
    const style = {
      "--across": across,
      "--down": lines.length + strokes.length / 2,
      "--note": note,
      "--columns": columns,
    };
    const drawing =
      picture && h("pre.picture", { role: "img", "aria-label": "A drawing", tabindex: 0 }, picture);
    return h(
      "div.felt",
      {},
      h(
        "div.lines",
        { style },
        drawing,
        lines.map((row) => this.line(row, chosen)),
      ),
    );
  }

  talk() {
    const { status, message, refused, ending } = this.scene;
    const [first, ...details] = capitalised(message).split("\n");
    return h(
      "div.talk",
      {},
      h("p.message", { class: refused && "refused" }, first),
      details.length > 0 &&
        h(
          "p.details",
          { tabindex: 0, class: /\S {2}/.test(message) && "in-columns" },
          details.join("\n"),
        ),
      !ending && status && h("p.status", {}, status),
    );
  }

  buttons() {
    return this.scene.buttons.map(([turn, label]) =>
      h("button", { key: turn, onclick: () => this.press(turn) }, label),
    );
  }

  dock() {
    const { hasHints, offersWord, marks } = this.scene;
    const before = wideKey("Enter", () => this.submit());
    const after = wideKey("Erase", () => this.erase(), "erase");
    const wholeWord = {
      "aria-pressed": this.isWholeWord,
      onclick: () => this.restart(!this.isWholeWord),
    };
    const isByKeys = this.keys.length > 0 && this.length;
    return h(
      "div.dock",
      {},
      this.entry.field("Type your turn", this),
      h(
        "div.buttons.small",
        {},
        hasHints && h("button", { onclick: () => this.press(HINT) }, "Hint"),
        offersWord && h("button", wholeWord, "Whole word"),
        this.buttons(),
        isByKeys && h("button", { onclick: () => this.restart() }, "Clear"),
        h("button", { onclick: Entry.openField }, "Other keys"),
      ),
      !isByKeys &&
        keyboard(this.scene.keyboard, (text) => this.type(text), { marks, before, after }),
    );
  }

  ending({ won, text, meaning, brief, grid }) {
    const { title, day, another, back } = this.about;
    const share = () => this.share(`${[title, day].filter(Boolean).join(" ")}: ${brief}`, ...grid);
    const onward = another
      ? [h("button", { onclick: share }, "Share"), this.playAgainButton()]
      : h("a.button.primary", { href: back }, "Done");
    const words = [h("p.verdict", {}, text), meaning && h("p.meaning", {}, meaning)];
    return h(
      "div.ending",
      {},
      won && confetti(),
      words,
      h("div.buttons", {}, this.buttons(), onward),
    );
  }

  controls() {
    const example = (mark) =>
      h("li", {}, tile("A", { class: mark, "aria-hidden": true }), capitalised(mark));
    return [
      h("ul.legend", {}, ["right", "near", "wrong"].map(example)),
      h("p.muted", {}, "With a keyboard: type, Enter plays, Esc clears and ? is a hint."),
    ];
  }

  view() {
    const { subtitle, clock, ending } = this.scene;
    const bar = this.bar(subtitle, { buttons: clock && clockFace(clock) });
    const rules = h("p.rules", {}, this.about.rules[0]);
    return h(
      "div.game.turns",
      {},
      bar,
      rules,
      this.felt(),
      this.talk(),
      ending ? this.ending(ending) : this.dock(),
    );
  }
}
