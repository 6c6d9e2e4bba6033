// Any game of finding a puzzle's words.

import { h, numbered } from "../parts/dom.js";
import { Entry, listen, split } from "../parts/entry.js";
import { iconButton, tool } from "../parts/icons.js";
import { capitalised, dialog, say, showDialog } from "../parts/shell.js";
import { confetti, keyboard, shake, tile } from "../parts/tiles.js";
import { clockFace, Table, warning } from "./table.js";

const BLANK = "?";
const SHORTEST_ENTRY = 7; // tiles that there is room for, so that they keep their size

export default class Guessing extends Table {
  entry = new Entry();
  lastGuess = "";
  wantsKeys = null; // until the player says

  start() {
    const commands = {
      Enter: () => this.submit(),
      Backspace: () => this.erase(),
      Escape: () => ((this.entry.text = ""), this.redraw()),
      " ": () => this.isPlaying && this.scene.canTwist && this.send("twist"),
      "?": () => this.isPlaying && this.send("hint"),
    };
    listen(commands, (text) => /\p{L}|·/u.test(text) && this.type({ text }));
    super.start();
  }

  get isPlaying() {
    return Boolean(this.scene.clue) && !this.scene.ending;
  }

  /** Each of its tiles has a name that it keeps through a twist. */
  get rack() {
    const tiles = this.scene.clue?.shape === "rack" ? this.scene.clue.rows[0] : [];
    const names = numbered(tiles.map((it) => it.text));
    return tiles.map((it, n) => ({ ...it, name: names[n] }));
  }

  /** The tiles of a text, each with the name of the rack's tile that it takes. */
  spell(text) {
    const tapped = new Set(this.entry.pieces.map((piece) => piece.name));
    const free = this.rack.sort((a, b) => tapped.has(b.name) - tapped.has(a.name));
    return split(text, this.about.keyboard.flat()).map((typed) => {
      const place = [typed.text, BLANK]
        .map((it) => free.findIndex((own) => own.text === it))
        .find((n) => n >= 0);
      return { ...typed, name: place === undefined ? null : free.splice(place, 1)[0].name };
    });
  }

  type(piece) {
    if (!this.isPlaying) return;
    const { rack } = this;
    const isHeld = (typed) =>
      typed.name || rack.some((own) => own.text !== typed.text && own.text.startsWith(typed.text));
    const isAdded = this.entry.add(
      piece,
      (text) => !rack.length || piece.name || isHeld(this.spell(text).at(-1)),
    );
    this.redraw();
    if (!isAdded) shake(document.querySelector(".clue"));
  }

  erase(count = 1) {
    this.entry.pieces.splice(-count);
    this.redraw();
  }

  /** With nothing typed, it brings the last guess back. */
  async submit() {
    if (!this.isPlaying) return;
    const { text } = this.entry;
    this.entry.text = text ? "" : this.lastGuess;
    this.lastGuess = text || this.lastGuess;
    this.redraw();
    if (text && (await this.send("guess", text)) && this.scene.refused)
      shake(document.querySelector(".talk"));
  }

  arrived(before, step) {
    const { message, ending, goal, round, clue, slots } = this.scene;
    const isNewRound = round !== before?.round;
    if (isNewRound) this.lastGuess = this.entry.text = "";
    this.changedSlot = isNewRound
      ? -1
      : slots.findIndex((it, n) => String(it.faces) !== String(before.slots[n]?.faces));
    if (ending && !before?.ending) say(message, ending.text, ending.outlook);
    else if (ending && step.length) say(ending.meaning);
    else if (isNewRound || step[0] === "twist")
      say(
        goal,
        "Letters:",
        clue?.rows
          .flat()
          .map((it) => it.face)
          .join(" "),
      );
    else say(step.length && message, warning(before, this.scene));
  }

  redraw() {
    super.redraw();
    if (!this.scene.ending)
      document.querySelectorAll(".slot")[this.changedSlot]?.scrollIntoView({ block: "nearest" });
    this.changedSlot = -1;
  }

  slots() {
    const { slots, extras, ending, round } = this.scene;
    const slot = ({ faces, state }, place) => {
      const known = faces.join("");
      const label =
        state === "open"
          ? `${faces.length} letters${known && `, starting ${known}`}`
          : `${known}, ${state}`;
      const boxes = faces.map((face, n) =>
        h("i", { class: face.length > 1 && "long", style: { "--n": n } }, face),
      );
      const props = { class: state, "aria-label": label };
      if (!ending) return h("span.slot", { ...props, role: "img" }, boxes);
      const onclick = () => this.send("explain", place);
      return h(
        "button.slot",
        { ...props, "aria-pressed": place === ending.explained, onclick },
        boxes,
      );
    };
    const boxes = slots.reduce((sum, { faces }) => sum + faces.length + 1, 0);
    const list = h(
      "div.slots",
      { key: round, style: { "--boxes-a-side": Math.sqrt(boxes) } },
      slots.map(slot),
    );
    const more = extras.length > 0 && h("p.extras", {}, h("b", {}, "Extras "), extras.join(" "));
    return h(
      "div.felt",
      { role: "group", "aria-label": "Words to find", tabindex: 0 },
      h("div.lines", {}, list, more),
    );
  }

  typed(tiles) {
    const length = Math.max(this.rack.length, tiles.length + !this.rack.length);
    const box = (_, n) => {
      const { face = "", name } = tiles[n] ?? {};
      const onclick = face ? () => this.erase(tiles.length - n) : null;
      return tile(face, {
        key: name ?? face,
        class: face && "typed",
        "data-glides": name,
        onclick,
      });
    };
    const style = { "--across": Math.max(length, this.rack.length ? 1 : SHORTEST_ENTRY) };
    const label = `Your word: ${this.entry.text || "empty"}`;
    return h("div.word", { role: "img", "aria-label": label, style }, Array.from({ length }, box));
  }

  clue(tiles) {
    const { shape, rows, names } = this.scene.clue;
    const taken = new Set(tiles.map((it) => it.name));
    const glides = numbered(rows.flat().map((it) => it.text));
    const letter = ({ text, face }, isSpecial) => {
      const name = glides.shift();
      if (taken.has(name)) return tile("", { key: name });
      const onclick = () =>
        text === BLANK
          ? this.askForLetter(name)
          : this.type({ text, name: shape === "rack" && name });
      const label = isSpecial ? `${face}, the centre` : face;
      return tile(face, {
        tag: "button",
        key: name,
        class: isSpecial && "special",
        "aria-label": label,
        "data-glides": name,
        onclick,
      });
    };
    const line = (row, n) => {
      const letters = row.map((it, place) =>
        letter(it, shape === "flower" && n === 1 && place === 1),
      );
      return h("div", {}, names && h("span.note", {}, names[n]), letters);
    };
    const style = { "--across": Math.max(...rows.map((row) => row.length)), "--down": rows.length };
    return h(
      "div.clue",
      { class: `as-${shape}`, role: "group", "aria-label": "Letters", style },
      rows.map(line),
    );
  }

  askForLetter(name) {
    showDialog(
      "The blank’s letter",
      keyboard(this.about.keyboard, (text) => (dialog.close(), this.type({ text, name }))),
    );
  }

  showKeys(wantsKeys) {
    this.wantsKeys = wantsKeys;
    this.redraw();
  }

  get hasKeys() {
    return this.wantsKeys ?? this.scene.clue?.shape === "inputs";
  }

  dock() {
    const tiles = this.spell(this.entry.text);
    return h(
      "div.dock",
      {},
      this.entry.field("Type a word", this),
      this.typed(tiles),
      this.clue(tiles),
      this.hasKeys && keyboard(this.about.keyboard, (text) => this.type({ text })),
      h(
        "div.tools",
        {},
        tool("hint", "Hint", () => this.send("hint")),
        this.scene.canTwist && tool("shuffle", "Twist", () => this.send("twist")),
        tool("erase", "Erase", () => this.erase()),
        h("button.primary", { onclick: () => this.submit() }, "Enter"),
      ),
    );
  }

  ending({ text, outlook, meaning, canGoOn, isFull }) {
    const share = () => this.share(`${this.about.title}: score ${this.scene.score}`);
    const onward = canGoOn
      ? h("button.primary", { onclick: () => this.send("next-round") }, "Next round")
      : [h("button", { onclick: share }, "Share"), this.playAgainButton()];
    const advice = isFull
      ? "Tap a word for its meaning."
      : "Tap a missed word, in lower case, for its meaning.";
    const words = [
      h("p.meaning", {}, meaning),
      h("p.verdict", {}, text),
      h("p", {}, outlook),
      h("p.muted", {}, advice),
    ];
    return h("div.ending", {}, isFull && confetti(), words, h("div.buttons", {}, onward));
  }

  controls() {
    return h(
      "p.muted",
      {},
      "With a keyboard: type, Enter guesses, Space twists, Esc clears and ? is a hint.",
    );
  }

  view() {
    const { round, score, filled, total, goal, clock, clue, message, refused, ending } = this.scene;
    const pause = () => this.send("pause");
    const items = this.isPlaying && [
      ["End the round and see the words", () => this.send("give-up")],
      [this.hasKeys ? "Hide the keyboard" : "Show a keyboard", () => this.showKeys(!this.hasKeys)],
    ];
    const figure = (label, value) =>
      h("span", {}, h("small", {}, label), " ", h("b", { key: value }, value));
    const paused = h(
      "div.curtain",
      {},
      h("p.verdict", {}, "Paused"),
      h("button.primary", { onclick: pause }, "Go on"),
    );
    const talk = h(
      "div.talk",
      {},
      h("p.message", { class: refused && "refused" }, capitalised(message)),
    );
    return h(
      "div.game.guessing",
      {},
      this.bar(`round ${round}`, {
        buttons: clock && clue && iconButton("pause", "Pause", pause),
        items: items || [],
      }),
      h(
        "div.figures",
        {},
        figure("Score", score),
        clock && clockFace(clock),
        figure("Words", `${filled}/${total}`),
      ),
      goal && h("p.rules", {}, goal),
      clue ? [this.slots(), ending ? this.ending(ending) : [talk, this.dock()]] : paused,
    );
  }
}
