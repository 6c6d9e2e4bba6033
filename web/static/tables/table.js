// What every table shares: its steps go in order, its clock is kept up, and it has a bar on top.

import { drawGliding, h } from "../parts/dom.js";
import { icon, iconButton } from "../parts/icons.js";
import { showNotes, takeStep } from "../parts/server.js";
import { isOwner, main, notice, sentence, showDialog, showMenu, showText } from "../parts/shell.js";

const SECOND = 1000;
const JUST_AFTER = 15; // milliseconds
const HURRY = 10; // seconds
const GONE = 410;

/** A kind of table supplies `view`, and may follow each new scene in `arrived`. */
export class Table {
  #token;
  #queue = Promise.resolve();
  #failures = 0;
  #timer;
  #isClosed = false;

  constructor({ table, about, scene }) {
    this.#token = table;
    this.about = about;
    this.scene = scene;
  }

  start() {
    document.body.classList.add("at-a-table");
    document.onvisibilitychange = () => document.hidden || this.send();
    // A button that kept the focus after a click would take the next Enter.
    main.onmousedown = (event) => {
      if (event.target.closest("button") && !document.activeElement.matches("input"))
        event.preventDefault();
    };
    this.#show(this.scene, null, []);
  }

  close() {
    this.#isClosed = true;
  }

  arrived() {}

  /** In how many milliseconds to look again. The server's clock runs only while a page does so. */
  get nextLook() {
    const { clock } = this.scene;
    return clock && !clock.isStopped ? ((clock.left ?? 1) % 1 || 1) * SECOND + JUST_AFTER : null;
  }

  redraw() {
    if (!this.#isClosed) drawGliding(main, this.view());
  }

  /** Resolves to whether the step was taken. Those that wait behind one that fails are dropped. */
  send(...step) {
    const failures = this.#failures;
    this.#queue = this.#queue.then(() => failures === this.#failures && this.#take(step));
    return this.#queue;
  }

  async #take(step) {
    if (this.#isClosed) return false;
    let answer;
    try {
      answer = await takeStep(this.#token, step);
    } catch (refusal) {
      this.#failures += 1;
      await this.#complain(refusal, step);
      return false;
    }
    for (const kind of step.length ? ["fault", "note"] : []) notice(kind, "");
    showNotes(answer);
    this.#show(answer.scene, this.scene, step);
    return true;
  }

  #show(scene, before, step) {
    this.scene = scene;
    this.arrived(before, step);
    this.redraw();
    clearTimeout(this.#timer);
    if (this.nextLook)
      this.#timer = setTimeout(() => document.hidden || this.send(), this.nextLook);
  }

  /** A fault may have ended the game, which a look shows. */
  async #complain({ message }, step) {
    const isGone = await takeStep(this.#token).then(
      () => false,
      ({ status }) => status === GONE,
    );
    const again = isGone
      ? () => location.reload()
      : () => (notice("fault", ""), this.send(...step));
    notice(
      "fault",
      sentence(message),
      h("button", { onclick: again }, isGone ? "Open it again" : "Try again"),
    );
  }

  /** `items` are for the menu, which shows `content` too. */
  bar(subtitle, { buttons = [], items = [], content = () => [] } = {}) {
    const { title, day, back = "/", link, another } = this.about;
    const usual = [
      link && ["Send to a friend", () => this.share()],
      another && ["New game", () => this.playAgain()],
    ];
    const all = [...items, ...usual].filter(Boolean);
    return h(
      "header.bar",
      {},
      h("a.round", { href: back, "aria-label": "Back" }, icon("back")),
      h(
        "h1",
        {},
        title,
        " ",
        h("small", {}, [day && "daily", subtitle].filter(Boolean).join(" · ")),
      ),
      buttons,
      iconButton("help", "How to play", () => this.help()),
      all.length > 0 && iconButton("more", "Menu", () => showMenu(title, all, content())),
    );
  }

  help() {
    showDialog(
      "How to play",
      (this.about.rules ?? []).map((text) => h("p", {}, text)),
      this.controls(),
    );
  }

  share(...result) {
    const link = new URL(this.about.link, location).href;
    const who = isOwner
      ? " A friend needs a way in too: wordrack serve --host --guests gives one."
      : "";
    showText(
      "Send to a friend",
      `This link deals the same game.${who}`,
      [...result, link].join("\n"),
    );
  }

  /** At a game's end. */
  playAgainButton() {
    return h("button.primary", { onclick: () => this.playAgain() }, "Play again");
  }

  playAgain() {
    location.assign(this.about.another);
  }
}

export function clockFace({ left, whole }) {
  const seconds = Math.ceil(left);
  const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const isShort = seconds <= Math.min(HURRY, whole / 2);
  const props = {
    class: isShort && "short",
    role: "timer",
    "aria-label": `${face} left`,
    style: { "--left": left / whole },
  };
  return h("span.clock", props, face);
}

/** What a screen reader is told as the time gets short. */
export function warning(before, scene) {
  const [then, now] = [before?.clock?.left, scene.clock?.left];
  return then > HURRY && now <= HURRY && scene.clock.whole > 2 * HURRY
    ? `${HURRY} seconds left.`
    : "";
}
