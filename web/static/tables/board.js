// Any game on a board.

import { h, numbered } from "../parts/dom.js";
import { dragging } from "../parts/drag.js";
import { listen } from "../parts/entry.js";
import { iconButton, tool } from "../parts/icons.js";
import { dialog, say, sentence, showDialog, showMenu, showText } from "../parts/shell.js";
import {
  board,
  boardTile,
  cursorKeys,
  keepInView,
  rack,
  tileName,
  unseenTiles,
} from "../parts/squares.js";
import { confetti, keyboard, shake } from "../parts/tiles.js";
import { reviewing } from "./review.js";
import { Table } from "./table.js";

const REPLY_DELAY = 450; // milliseconds, in which a player sees their own play land
const WELCOME = "Drag tiles to the board, or tap a square and then the tiles.";
const OFFERS = { exchange: "Exchange", pass: "Pass", challenge: "Challenge" };

export default class BoardGame extends Table {
  lifted = null; // the place of a tile that was tapped, and waits for a square
  isAimed = false; // once a square was chosen first, tapped tiles go to the cursor
  isZoomed = false;

  start() {
    const aimed = (...step) => ((this.isAimed = true), this.send(...step));
    const commands = {
      ...cursorKeys(aimed),
      Enter: () => this.send("confirm"),
      Escape: () => this.send("cancel"),
      Backspace: () => this.scene.mode === "lay" && this.send("erase"),
      " ": () => aimed("turn"),
    };
    listen(commands, (sign) => aimed("type", sign));
    super.start();
  }

  arrived(before, step) {
    const { mode, news, meaning, refusal, ending, history, review } = this.scene;
    if (
      history.length !== before?.history.length ||
      ["cancel", "offer", "shuffle", "undo"].includes(step[0])
    ) {
      Object.assign(this, { lifted: null, isAimed: false });
    }
    if (mode === "thinking" && (before?.mode !== mode || !step.length)) this.awaitReply();
    if (mode === "blank" && before?.mode !== mode) this.askForLetter();
    else if (before?.mode === "blank" && mode !== "blank") dialog.close();
    if (refusal && step.length) shake(document.querySelector(".talk"));
    if (step.length || !before)
      say(sentence(refusal), !review && [news, meaning, ending?.text ?? this.advice()].join(" "));
    requestAnimationFrame(
      () =>
        step.length &&
        !["put", "rack"].includes(step[0]) &&
        keepInView([".cursor", ".new", ".last"]),
    );
  }

  awaitReply() {
    this.thinking ??= setTimeout(
      () => this.send("think").then(() => (this.thinking = null)),
      REPLY_DELAY,
    );
  }

  askForLetter() {
    const name = (letter) => this.send("blank", letter);
    showDialog("The blank’s letter", keyboard(this.about.keyboard, name));
    dialog.firstChild.addEventListener("keydown", ({ key }) => /^\p{L}$/u.test(key) && name(key));
    dialog.onclose = () => this.scene.mode === "blank" && this.send("cancel");
  }

  tapTile(place) {
    if (this.scene.mode === "exchange" || this.isAimed) return this.send("pick", place);
    this.lifted = this.lifted === place ? null : place;
    return this.redraw();
  }

  tapSquare(row, column) {
    const { lifted, isAimed } = this;
    const { mode, picture, rack: held } = this.scene;
    if (mode !== "lay") return null;
    const isAt = (place) => String(place) === String([row, column]);
    this.lifted = null;
    if (lifted !== null) return this.send("put", lifted, row, column);
    if (held.some((it) => isAt(it.at))) return this.send("point", row, column);
    this.isAimed = true;
    return !isAimed && isAt(picture.cursor.place) ? this.redraw() : this.send("point", row, column);
  }

  /** What lets a tile of the rack be dragged, and glide to where it goes. */
  movable(place) {
    const drop = ({ square, place: to }) => {
      this.lifted = null;
      return square
        ? this.send("put", place, ...square.split(",").map(Number))
        : this.send("rack", place, Number(to));
    };
    const name = numbered(this.scene.rack.map((it) => it.tile))[place];
    return {
      "data-glides": name,
      onpointerdown: this.scene.mode === "lay" ? dragging(drop) : null,
    };
  }

  board() {
    const { picture, rack: held } = this.scene;
    const propsAt = (square) => {
      const place = held.findIndex((it) => String(it.at) === square);
      return place < 0 ? {} : this.movable(place);
    };
    const shown = { ...picture, cursor: this.isAimed ? picture.cursor : null };
    return board(this.about, shown, {
      onSquare: (...square) => this.tapSquare(...square),
      propsAt,
      isZoomed: this.isZoomed,
    });
  }

  rack() {
    const held = ({ tile, isChosen }, place) =>
      boardTile(this.about, tile, {
        tag: "button",
        "aria-label": tileName(this.about, tile),
        "aria-pressed": isChosen || this.lifted === place,
        onclick: () => this.tapTile(place),
        ...this.movable(place),
      });
    const places = this.scene.rack.map((it, place) =>
      h("span.place", { "data-place": place }, !it.at && held(it, place)),
    );
    return rack(this.about, places);
  }

  advice() {
    const { mode, draft, players, history, openPlay, hasGoneOut, picture } = this.scene;
    const prompts = {
      exchange: "Tap the tiles to exchange.",
      pass: "Pass this turn?",
      challenge: `Challenge ${openPlay}?`,
      thinking: "The computer is thinking…",
      paused: "Paused.",
      handover: `Hand over to ${players.find((it) => it.toMove)?.name}.`,
    };
    if (mode !== "lay") return prompts[mode] ?? "";
    if (hasGoneOut) return "That play went out. Challenge it, or pass to end the game.";
    if (draft) return draft.move ? `${draft.move} scores ${draft.score}.` : sentence(draft.fault);
    if (this.lifted !== null) return "Tap a square for it.";
    if (this.isAimed)
      return `Going ${picture.cursor.across ? "across" : "down"}. Tap the square again to turn.`;
    return history.length ? "" : WELCOME;
  }

  talk() {
    const { news, meaning, refusal, draft } = this.scene;
    const [first, second] = refusal
      ? [sentence(refusal)]
      : [draft && this.advice(), news, this.advice(), meaning].filter(Boolean);
    return h(
      "div.talk",
      {},
      h("p.message", { class: refusal && "refused" }, first),
      h("p.meaning", {}, second !== first && second),
    );
  }

  helpWith(verb) {
    const take = () => this.send(verb);
    if (this.scene.setsARecord)
      showMenu("This game will then set no record", [
        [verb === "hint" ? "Show the hint" : "Take it back", take],
      ]);
    else take();
  }

  tools() {
    const { mode, draft, openPlay, rack: held } = this.scene;
    const step =
      (...parts) =>
      () =>
        this.send(...parts);
    const confirm = (label, isIdle) =>
      h("button.primary", { "aria-disabled": isIdle, onclick: step("confirm") }, label);
    if (mode === "handover" || mode === "paused")
      return confirm(mode === "paused" ? "Go on" : "Ready", false);
    if (mode in OFFERS) {
      const count = held.filter((it) => it.isChosen).length;
      const label = mode === "exchange" ? `Exchange ${count}` : OFFERS[mode];
      return [
        h("button", { onclick: step("cancel") }, "Cancel"),
        confirm(label, mode === "exchange" && !count),
      ];
    }
    return [
      draft
        ? tool("recall", "Recall", step("cancel"))
        : tool("shuffle", "Shuffle", step("shuffle")),
      tool("exchange", "Exchange", step("offer", "exchange")),
      tool("next", "Pass", step("offer", "pass")),
      openPlay
        ? tool("help", "Challenge", step("offer", "challenge"))
        : tool("hint", "Hint", () => this.helpWith("hint")),
      confirm(draft?.move ? `Play ${draft.score}` : "Play", !draft?.move),
    ];
  }

  scores() {
    const player = ({ name, score, clock, toMove }) =>
      h(
        "p",
        { "aria-current": toMove },
        h("span", {}, name),
        clock && h("time", {}, clock),
        h("b", { key: score }, score),
      );
    const [first, second] = this.scene.players.map(player);
    return h(
      "div.scores",
      {},
      first,
      h("span.bag", {}, h("b", {}, this.scene.bag), h("small", {}, "in bag")),
      second,
    );
  }

  sheet() {
    const { history, players } = this.scene;
    const turn = ([player, what, points]) =>
      h("li", {}, h("small", {}, players[player].name), h("span", {}, what), h("b", {}, points));
    const turns = h("ol", { reversed: true }, history.map(turn).reverse());
    return [
      history.length > 0 && h("section.history", {}, h("h2", {}, "Turns"), turns),
      unseenTiles(this.scene),
    ];
  }

  ending({ text, standing, won, record }) {
    const copy = () =>
      showText("The game as GCG", "Other programs read this, and so does the Board page.", record);
    return h(
      "div.ending",
      {},
      won && confetti(),
      h("p.verdict", {}, text),
      standing && h("p.muted", {}, standing),
      h(
        "div.buttons",
        {},
        h("button", { onclick: () => this.send("review", 1, 0) }, "Review"),
        record && h("button", { onclick: copy }, "GCG"),
        this.playAgainButton(),
      ),
    );
  }

  controls() {
    const keys =
      "the arrows move, Space turns, letters lay tiles, ? lays a blank, Enter plays and Esc recalls.";
    return [
      h("p", {}, `${WELCOME} Tap a tile on the board to take it back.`),
      h("p.muted", {}, `With a keyboard: ${keys}`),
    ];
  }

  zoom() {
    this.isZoomed = !this.isZoomed;
    this.redraw();
    keepInView([".cursor", ".new", ".last", "[data-sign=★]"], "center");
  }

  view() {
    const { subtitle, clock, ending, review } = this.scene;
    const items = ending
      ? []
      : [
          ["Hint", "hint"],
          ["Take my last turn back", "undo"],
          ...(clock ? [["Pause", "pause"]] : []),
        ];
    const bar = this.bar(subtitle, {
      buttons: iconButton("zoom", "Zoom", () => this.zoom(), { "aria-pressed": this.isZoomed }),
      items: items.map(([label, verb]) => [
        label,
        () => (verb === "pause" ? this.send(verb) : this.helpWith(verb)),
      ]),
      content: () => this.sheet(),
    });
    const side = h(
      "aside.side",
      { tabindex: 0, "aria-label": "Turns and unseen tiles" },
      this.sheet(),
    );
    if (review) return h("div.game.on-a-board", {}, bar, reviewing(this), side);
    const dock = ending
      ? this.ending(ending)
      : h("div.dock", {}, this.talk(), this.rack(), h("div.tools", {}, this.tools()));
    return h(
      "div.game.on-a-board",
      {},
      bar,
      this.scores(),
      h("div.felt", {}, this.board()),
      dock,
      side,
    );
  }
}
