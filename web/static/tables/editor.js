// A board to think on.

import { h } from "../parts/dom.js";
import { listen } from "../parts/entry.js";
import { icon, iconButton } from "../parts/icons.js";
import {
  dialog,
  labelled,
  menuOf,
  notice,
  onSubmit,
  say,
  sentence,
  showDialog,
  showMenu,
  showText,
  textBox,
} from "../parts/shell.js";
import {
  board,
  boardTile,
  cursorKeys,
  keepInView,
  rack,
  tileName,
  unseenTiles,
} from "../parts/squares.js";
import { keyboard, tile, wideKey } from "../parts/tiles.js";
import { Table } from "./table.js";

const POLL = 250; // milliseconds
const HEADINGS = {
  score: ["Leave", "Equity"],
  equity: ["Leave", "Equity"],
  analysis: ["Win", "Spread"],
};

export default class Editor extends Table {
  part = null; // which is being typed on: "board" or "rack"
  isZoomed = false;

  /** `open` puts another board in this one's place, or throws a refusal. `keep` is given each position. */
  constructor(opened, { open, keep }) {
    super(opened);
    Object.assign(this, { open, keep });
  }

  get nextLook() {
    return this.scene.isAnalysing ? POLL : null;
  }

  start() {
    const onBoard = (...step) => ((this.part = "board"), this.send(...step));
    const commands = {
      ...cursorKeys((...step) => this.arrow(...step)),
      Enter: () => this.typeOn(this.part === "rack" ? null : "rack"),
      Escape: () => this.typeOn(null),
      Backspace: () => this.erase(),
      Delete: () => onBoard("clear"),
      " ": () => onBoard("turn"),
    };
    listen(commands, (sign) => this.type(sign));
    document.onpaste = ({ target, clipboardData }) =>
      target.matches("input, textarea") || this.paste(clipboardData.getData("text"));
    // A tap has chosen the part already.
    document.onkeyup = ({ key, target }) => {
      if (key === "Tab" && target.matches(".squares")) onBoard("shift", 0, 0);
    };
    super.start();
  }

  arrived(before, [verb]) {
    const { message, refusal, typed, chosen, moves, rack: held } = this.scene;
    if (verb === "rack" && held.length === this.about.rackSize && before.rack.length < held.length)
      this.part = null;
    const best =
      chosen && `${moves[chosen.place].move}, ${moves[chosen.place].score}. ${chosen.remark}`;
    this.keep(this.scene.cgp);
    if (verb || !before) say(sentence(refusal), message, typed, best);
    requestAnimationFrame(() => {
      if (verb) keepInView([".cursor", ".new"]);
      if (verb === "next-move")
        document.querySelector(".chosen")?.parentNode.scrollIntoView({ block: "nearest" });
    });
  }

  /** Up and down go through the moves, while one is chosen. */
  arrow(verb, rows, columns) {
    if (this.part !== "board" && this.scene.chosen && rows) return this.send("next-move", rows);
    this.part = "board";
    return this.send(verb, rows, columns);
  }

  typeOn(part) {
    this.part = part;
    return this.send("theirs");
  }

  /** On a rack, a tile of several letters goes in brackets. */
  type(text) {
    this.part ??= "rack";
    if (this.part === "board") this.send("type", text);
    else this.send("rack", text.length > 1 ? `[${text}]` : text);
  }

  erase() {
    if (this.part === "board") this.send("erase");
    else this.send("take-off", -1);
  }

  tapSquare(row, column) {
    const isThere =
      this.part !== "board" && String(this.scene.picture.cursor.place) === String([row, column]);
    this.part = "board";
    return isThere ? this.send("shift", 0, 0) : this.send("point", row, column);
  }

  rack() {
    const place = (_, n) => {
      const text = this.scene.rack[n];
      const onclick = () =>
        this.part === "rack" && text ? this.send("take-off", n) : this.typeOn("rack");
      const isNext = this.part === "rack" && n === this.scene.rack.length;
      const props = {
        tag: "button",
        onclick,
        "aria-label": text ? tileName(this.about, text) : "Add a tile",
      };
      return h(
        "span.place",
        {},
        text ? boardTile(this.about, text, props) : tile("", { ...props, class: isNext && "next" }),
      );
    };
    return rack(this.about, Array.from({ length: this.about.rackSize }, place), {
      class: this.part === "rack" && "active",
    });
  }

  keys() {
    const { typed, blankIsNext, picture } = this.scene;
    const button = (label, onclick, props) => h("button", { key: label, onclick, ...props }, label);
    const settle = (verb) => () => ((this.part = "rack"), this.send(verb));
    const onBoard = [
      button(picture.cursor.across ? "Across" : "Down", () => this.send("turn")),
      button("Clear", () => this.send("clear"), { "aria-label": "Clear this square" }),
      typed
        ? [button("Their play", settle("theirs")), button("Mine", settle("mine"))]
        : button("Done", () => this.typeOn(null)),
    ];
    const onRack = [
      button("New rack", () => this.send("new-rack")),
      button("Done", () => this.typeOn(null)),
    ];
    const before = h(
      "button.key.wide",
      { "aria-pressed": blankIsNext, onclick: () => this.type("?") },
      "Blank",
    );
    const after = wideKey("Erase", () => this.erase(), "erase");
    const letters = keyboard(this.about.keyboard, (text) => this.type(text), { before, after });
    return h(
      "div.typing",
      {},
      h("div.buttons.small", {}, this.part === "board" ? onBoard : onRack),
      letters,
    );
  }

  moves() {
    const { moves, chosen, order, isAnalysing } = this.scene;
    const cells = (texts) => texts.map((text) => h("span", {}, text));
    const row = ({ move, score, figures, wasPlayed }, place) => {
      const label = `${move}, score ${score}, ${figures.map((it, n) => `${HEADINGS[order][n]} ${it || "none"}`).join(", ")}`;
      const props = {
        "aria-pressed": place === chosen?.place,
        "aria-label": label,
        tabindex: place === (chosen?.place ?? 0) ? 0 : -1,
        onclick: () => this.choose(place),
      };
      const name = [move, wasPlayed && h("small", {}, " played")];
      return h(
        "li",
        {},
        h("button.move", props, cells([name, score, ...figures])),
        place === chosen?.place && this.chosen(chosen),
      );
    };
    const analyse = () => this.send(isAnalysing ? "stop" : "analyse");
    const tools = [
      h(
        "button",
        { onclick: () => this.send("order") },
        order === "analysis" ? "Analysed" : `By ${order}`,
      ),
      h(
        "button",
        { onclick: analyse, class: isAnalysing && "busy" },
        isAnalysing ? "Stop" : "Analyse",
      ),
    ];
    const head = h(
      "div.move.head",
      {},
      h("span.buttons.small", {}, tools),
      cells(["Score", ...HEADINGS[order]]),
    );
    return (
      moves.length > 0 &&
      h(
        "section.moves",
        { "aria-label": "Best moves" },
        head,
        h("ol", { key: [this.scene.cgp, order, this.scene.refused] }, moves.map(row)),
      )
    );
  }

  choose(place) {
    this.part = null;
    this.send("choose", place);
  }

  chosen({ meaning, words, remark }) {
    const refuse = (word) => [word, () => this.send("refuse", word)];
    const ask =
      words.length > 1
        ? () => showMenu("Which word did it refuse?", words.map(refuse).reverse())
        : refuse(words[0])[1];
    const buttons = [
      h("button.primary", { onclick: () => this.send("play") }, "Play it"),
      words.length > 0 && h("button", { onclick: ask }, "The app refused this word"),
    ];
    const told = [this.scene.order === "analysis" && sentence(remark), meaning]
      .filter(Boolean)
      .join(" ");
    return h(
      "div.chosen",
      {},
      h("div.buttons.small", {}, buttons),
      told && h("p.meaning", {}, told),
    );
  }

  talk() {
    const { refusal, message, typed, doubts, rack: held, blankIsNext } = this.scene;
    const invitation =
      held.length || this.part
        ? ""
        : "Tap a square and type what is there, then tap the rack. Or paste a game.";
    const text =
      sentence(refusal) ||
      (blankIsNext && "Type the blank’s letter.") ||
      [typed || message, doubts].join(" ").trim();
    return h("div.talk", {}, h("p.message", { class: refusal && "refused" }, text || invitation));
  }

  scores() {
    const { players, turn } = this.scene;
    const [first, second] = players.map(([name, score]) =>
      h("p", {}, h("span", {}, name), h("b", {}, score)),
    );
    const step = (name, label, turns) =>
      iconButton(name, label, () => ((this.part = null), this.send("step", turns)));
    const where = turn && h("small", {}, turn[0] > turn[1] ? "end" : `${turn[0]}/${turn[1]}`);
    return h(
      "div.scores",
      {},
      first,
      turn && [step("back", "Turn before", -1), where, step("next", "Next turn", 1)],
      second,
    );
  }

  askForScores() {
    const boxes = this.scene.players.map(([name, value], n) =>
      labelled(name, textBox({ name: n, value, inputmode: "decimal" })),
    );
    const onsubmit = onSubmit(
      (scores) => (dialog.close(), this.send("scores", Object.values(scores).join(" "))),
    );
    showDialog("Scores", h("form", { onsubmit }, boxes, h("button.primary", {}, "Set")));
  }

  askForText(text = "", fault = "") {
    const box = h("textarea", {
      name: "text",
      rows: 7,
      value: text,
      required: true,
      autofocus: true,
      spellcheck: "false",
    });
    const onsubmit = onSubmit((fields) => this.paste(fields.text));
    const refusal = fault && h("p.message.refused", { role: "alert" }, sentence(fault));
    showDialog(
      "Paste",
      h(
        "form",
        { onsubmit },
        labelled("A CGP line, a GCG game or a grid", box),
        refusal,
        h("button.primary", {}, "Open"),
      ),
    );
  }

  paste(text) {
    if (text.trim())
      this.open({ text, usual: this.about.game }).catch((refusal) =>
        this.askForText(text, refusal.message),
      );
  }

  menu() {
    const { refused, cgp } = this.scene;
    const allow = (word) => [`Advise ${word} again`, () => this.send("allow", word)];
    const items = [
      ["Set the scores", () => this.askForScores()],
      [
        "Copy the position",
        () =>
          showText(
            "The position as CGP",
            "Paste it here later, or give it to wordrack moves.",
            cgp,
          ),
      ],
      refused.length > 0 && [
        "Refused words",
        () => showMenu("Refused words", refused.map(allow).reverse()),
      ],
      [
        this.isZoomed ? "Zoom out" : "Zoom in",
        () => ((this.isZoomed = !this.isZoomed), this.redraw()),
      ],
      ["Start an empty board", () => this.open({ game: this.about.game, fresh: "1" })],
    ];
    const keys =
      "With a keyboard: the arrows move, Space turns, ? is a blank, Delete clears and Enter goes on to the rack and the moves.";
    const words =
      this.about.words && h("p.muted", {}, `The words are those of ${this.about.words}.`);
    showMenu("Board", items, unseenTiles(this.scene), words, h("p.muted", {}, keys));
  }

  view() {
    const { picture } = this.scene;
    const onchange = ({ target }) =>
      this.open({ game: target.value }).catch(({ message }) => notice("fault", sentence(message)));
    const bar = h(
      "header.bar",
      {},
      h("a.round", { href: "/", "aria-label": "Back" }, icon("back")),
      h(
        "h1",
        { "aria-label": "Board" },
        menuOf(this.about.games, { "aria-label": "Game", value: this.about.game, onchange }),
      ),
      h("button.plain", { onclick: () => this.askForText() }, "Paste"),
      iconButton("undo", "Undo", () => this.send("undo")),
      iconButton("more", "Menu", () => this.menu()),
    );
    const shown = { ...picture, cursor: this.part === "board" ? picture.cursor : null };
    const squares = board(this.about, shown, {
      onSquare: (...square) => this.tapSquare(...square),
      isZoomed: this.isZoomed,
    });
    const dock = h("div.dock", {}, this.rack(), this.talk());
    const work = h(
      "div.work",
      { class: this.part && "is-typing" },
      this.part && this.keys(),
      this.moves(),
    );
    return h(
      "div.game.on-a-board.editor",
      {},
      bar,
      this.scores(),
      h("div.felt", {}, squares),
      dock,
      work,
    );
  }
}
